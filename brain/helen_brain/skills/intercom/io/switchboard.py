"""Sends a message to the rooms that can take it, and says which could not."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from helen_brain.core.layout import say_rooms, say_where
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import Outcome
from helen_brain.core.things import Mandate
from helen_brain.language.replies import capital
from helen_brain.skills.intercom.messages import BRANCH, GRAMMAR, Announce, Message
from helen_brain.turns.engine import Engine
from helen_brain.turns.tasks import Tasks

_WAIT_SECONDS = 90  # for a busy room. After that, "dinner is ready" is better left unsaid
_MOST_KEPT = 100


class Switchboard:
    def __init__(self, engine: Engine, tasks: Tasks) -> None:
        self._engine, self._announcements, self._tasks = engine, engine.announcements, tasks
        self.sent: deque[Message] = deque(maxlen=_MOST_KEPT)
        engine.on_forget.add(self.sent.clear)

    async def perform(self, action: Announce, mandate: Mandate) -> Outcome:
        """It does not wait for the rooms to hear. If one then does not, the sender is told."""
        reachable = self._announcements.reachable()
        rooms = _meant(action, mandate, reachable)
        silent = {room: why for room in rooms if (why := self._announcements.silence_at(room))}
        awake = tuple(room for room in rooms if room not in silent)
        missed: defaultdict[str, list[str | None]] = defaultdict(list)
        for room, why in silent.items():
            missed[why].append(room.room)
        for name in self._out_of_reach(action, mandate, rooms):
            missed["no_satellite"].append(name)
        self._send(
            Message(self._engine.now(), mandate.origin, _as_heard(action, mandate.origin), awake, (*silent,)), mandate
        )
        told = [GRAMMAR.say("announcing", where=say_where(room.room for room in awake))] if awake else []
        told += [GRAMMAR.say(why, where=say_where(names, "or")) for why, names in missed.items()]
        if action.to and not rooms and (others := sorted({origin.room for origin in reachable if origin.room})):
            told.append(GRAMMAR.say("within_reach", rooms=say_rooms(others)))
        return Outcome(" ".join(told) or GRAMMAR.say("nowhere"), ok=bool(awake))

    def _out_of_reach(self, action: Announce, mandate: Mandate, rooms: list[Origin]) -> Iterator[str | None]:
        places = {room.place for room in rooms}
        away = [one for one in _meant(action, mandate, self._announcements.expected()) if one.place not in places]
        yield from (origin.room for origin in away)
        yield from (area.name for area in action.to if not any(area.holds(one.room) for one in (*rooms, *away)))

    def _send(self, message: Message, mandate: Mandate) -> None:
        self.sent.append(message)
        actor = replace(mandate.actor, seat=DUTY_OFFICER, voice_session=None)
        receipts = {room: asyncio.Future[bool]() for room in message.said_in}
        for room, receipt in receipts.items():
            self._engine.announce(room, message.text, branch=BRANCH, actor=actor, receipt=receipt)
        if receipts:
            self._tasks.start(self._follow(receipts, mandate.origin))

    async def _follow(self, receipts: Mapping[Origin, asyncio.Future[bool]], sender: Origin) -> None:
        await asyncio.wait(receipts.values(), timeout=_WAIT_SECONDS)
        if unheard := [room.room for room, receipt in receipts.items() if receipt.cancel() or not receipt.result()]:
            self._engine.announce(sender, GRAMMAR.say("unheard", where=say_where(unheard)), branch=BRANCH)


def _meant(action: Announce, mandate: Mandate, origins: Iterable[Origin]) -> list[Origin]:
    """One for each room. Whoever says it aloud to everyone has already been heard in their own."""
    rooms = {origin.place: origin for origin in origins}
    if action.to:
        return [origin for origin in rooms.values() if any(area.holds(origin.room) for area in action.to)]
    if mandate.actor.voice_session:
        rooms.pop(mandate.origin.place, None)
    return [origin for origin in rooms.values() if not any(area.holds(origin.room) for area in action.but)]


def _as_heard(action: Announce, sender: Origin) -> str:
    words = " ".join(action.words.split())
    words += "" if words.rstrip("\"'”’").endswith((".", "!", "?")) else "."
    room = say_rooms([sender.room]) if sender.room else ""
    if action.is_asking:
        return GRAMMAR.say("question", sender=room, words=words)
    return GRAMMAR.say("message", sender=room, words=capital(words))
