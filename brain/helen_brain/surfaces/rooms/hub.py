"""The satellites that are connected now."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import structlog

from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.core.things import HOUSEHOLD_ACTOR, Mandate
from helen_brain.errors import HelenError
from helen_brain.language.replies import listed
from helen_brain.language.words import plain
from helen_brain.skills.timers import Rehome
from helen_brain.surfaces.pace import Pace, Rate
from helen_brain.surfaces.rooms.announcer import Announcer
from helen_brain.surfaces.rooms.arbiter import Arbiter
from helen_brain.surfaces.rooms.fallback import Fallback
from helen_brain.surfaces.rooms.playback import Send
from helen_brain.surfaces.rooms.room import Room
from helen_brain.turns.turn import Turn

log = structlog.get_logger()
ANNOUNCEMENTS = Rate(1, burst=200)  # each waits its turn in memory, and an automation may be stuck in a loop
_QUESTION_SECONDS = 90


class Hub:
    def __init__(self, brain: Brain) -> None:
        self.brain = brain
        self.rooms: dict[str, Room] = {}
        self.silencers: dict[str, Callable[[str], None]] = {}  # by satellite: its way to hear of a cancel
        self.deaf: set[str] = set()  # satellites whose microphone has failed
        self.other_origins: Callable[[], list[Origin]] = list  # devices that Home Assistant speaks through
        self.expected: Callable[[], list[Origin]] = list  # paired and stock satellites, connected or not
        self._arrivals = asyncio.Condition()
        self._arbiter = Arbiter()
        self._announcements = Pace(ANNOUNCEMENTS)
        self._announcer = Announcer(brain, self.room_for, lambda: self.other_origins())
        self._fallback = Fallback(
            brain, lambda: [room.origin for room in self.rooms.values()], lambda: self.other_origins()
        )
        brain.engine.on_announcement.add(self._fallback.announce)
        brain.engine.on_cancel.add(self._cancelled)
        brain.engine.on_announcement.add(self._announcer.announce)
        brain.engine.on_hush.add(self._announcer.hush)

    @asynccontextmanager
    async def attach(self, origin: Origin, send: Send, *, is_stock: bool = False) -> AsyncIterator[Room]:
        """A room for as long as its link lasts. A new link with a known id takes the old one's place."""

        def silence(turn_id: str) -> None:
            if silencer := self.silencers.get(origin.id):
                silencer(turn_id)

        room = Room(origin, self.brain, self._arbiter, send, None if is_stock else silence)
        replaced, self.rooms[origin.id] = self.rooms.get(origin.id), room
        try:
            if replaced:
                await replaced.close()
            if any(timer.origin.id == origin.id for timer in self.brain.scheduler.timers):
                await self.brain.scheduler.perform(Rehome(), Mandate(origin, HOUSEHOLD_ACTOR))  # it may have moved
            async with self._arrivals:
                self._arrivals.notify_all()
            yield room
        finally:
            if self.rooms.get(origin.id) is room:
                del self.rooms[origin.id]
            await room.close()

    def cancel(self, satellite: str, turn_id: str, heard_ms: int) -> None:
        if room := self.rooms.get(satellite):
            room.cancel(turn_id, heard_ms)
        else:
            self.brain.engine.cancel(turn_id, by=satellite, heard_ms=heard_ms)

    def report_hearing(self, satellite: str, can_hear: bool) -> None:
        if can_hear == (satellite in self.deaf):
            log.warning("satellite_hearing", satellite=satellite, can_hear=can_hear)
            self.deaf ^= {satellite}

    def say(self, text: str, room: str | None) -> list[str]:
        """Announce in one room, or in all. Returns the rooms where it will be heard; quiet hours keep it written."""
        chosen = _places_to_tell(text, room, [*self.other_origins(), *(found.origin for found in self.rooms.values())])
        self._count_announcement()
        for origin in chosen:
            self.brain.engine.announce(origin, text)
        now, rules = self.brain.now().time(), self.brain.rules
        return [origin.room or origin.id for origin in chosen if not rules(origin).is_quiet(now)]

    async def put_question(self, text: str, room: str) -> str | None:
        """The words heard in answer, which set nothing off, or None if nobody answered."""
        (origin,) = _places_to_tell(text, room, [found.origin for found in self.rooms.values()])
        if self.rooms[origin.id].is_stock:
            raise HelenError(f"The satellite in {room} cannot listen without its wake word. Ask in another room.")
        self._count_announcement()
        answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        self.brain.engine.announce(origin, text, answer=answer)
        with suppress(TimeoutError):
            return await asyncio.wait_for(answer, _QUESTION_SECONDS)
        return None

    async def room_for(self, origin: Origin) -> Room:
        """That satellite, or else one in its room, once it is connected."""

        def find() -> Room | None:
            neighbours = (room for room in self.rooms.values() if room.origin.place == origin.place)
            return self.rooms.get(origin.id) or next(neighbours, None)

        async with self._arrivals:
            room = await self._arrivals.wait_for(find)
        assert room is not None
        return room

    async def close(self) -> None:
        await self._fallback.close()
        await self._announcer.close()

    def _count_announcement(self) -> None:
        if not self._announcements.admits():
            raise HelenError("Announcements are coming faster than they can be said. Wait a second, and send fewer.")

    def _cancelled(self, turn: Turn) -> None:
        if room := self.rooms.get(turn.origin.id):
            room.speaker.silence(turn.id)


def _places_to_tell(text: str, room: str | None, origins: list[Origin]) -> list[Origin]:
    """One origin for that room, or for each room."""
    if not plain(text):
        raise HelenError("There are no words to say. Give the announcement's text.")
    places = {origin.place: origin for origin in origins if not origin.is_tab}  # a page shows what any room is told
    chosen = [origin for place, origin in places.items() if room is None or plain(place) == plain(room)]
    if not chosen:
        named = sorted(origin.room for origin in places.values() if origin.room)
        known = f"Choose {listed(named, 'or')}." if named else "Start one with helen-satellite."
        raise HelenError(f"No satellite is connected{f' in {room}' if room else ''}. {known}")
    return chosen
