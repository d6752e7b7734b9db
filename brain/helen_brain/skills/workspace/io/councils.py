"""Holds councils: the seats speak in turn, and the operator outranks them all."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from helen_brain.core.audit import is_post
from helen_brain.core.origin import Origin
from helen_brain.core.scope import Scopes, scopes_of
from helen_brain.core.things import Actor, Council, Location
from helen_brain.errors import HelenError
from helen_brain.skills.workspace import prompts
from helen_brain.skills.workspace.councils import COUNCILS
from helen_brain.skills.workspace.io.council_briefs import Briefing
from helen_brain.skills.workspace.io.posts import Manner, Posts
from helen_brain.skills.workspace.io.runs import Runs
from helen_brain.skills.workspace.locations import LONGEST_LOCATION_NAME
from helen_brain.skills.workspace.orders import OpenCouncil, Steer
from helen_brain.skills.workspace.sentences import COMMON
from helen_brain.turns.engine import Engine
from helen_brain.turns.sessions import Sessions, VoiceSession, wait_while
from helen_brain.turns.turn import Turn

_MOST_TURNS_READ, _TURN_CHARACTERS = 80, 350
_RETRY_SECONDS = 0.5


class Councils:
    def __init__(self, engine: Engine, posts: Posts, sessions: Sessions) -> None:
        self._engine, self._state, self._posts, self._sessions = engine, engine.state, posts, sessions
        self.runs = Runs(self._hold, self._broken)
        self.answer_seconds = 10.0
        self._speaking: dict[str, Turn] = {}  # by council
        self._cut: set[str] = set()  # turns that were stopped here, and not by their id from outside
        engine.on_cancel.add(self._silence)

    async def load(self) -> None:
        """A council does not start talking in a room just because the brain has started."""
        running = [council for council in self._state.things.councils.values() if council.state == "running"]
        if running:
            await self._state.put(*(council.but(state="paused") for council in running))

    async def open(self, turn: Turn, order: OpenCouncil) -> Location:
        name = COUNCILS.say("thread_name", topic=order.topic)[:LONGEST_LOCATION_NAME].strip()
        thread = self._state.new_thread(name, turn.origin)
        council = Council(
            id=thread.id,
            topic=order.topic,
            seats=order.seats,
            actor=Actor.of(turn.record),
            origin=turn.origin,
            is_aloud=turn.is_aloud,
            last_steered=self._engine.now(),
            turns=order.rounds * len(order.seats),
        )
        await self._state.put(thread, council, self._state.moved(turn.origin, thread))
        self.runs.wake(council.id)
        return thread

    async def steer(self, turn: Turn, order: Steer) -> None:
        council = self._state.things.councils[order.council].but(last_steered=self._engine.now())
        if order.how == "cancel":
            return await self.cancel(council)
        if order.how in ("post", "stop"):
            self._cut_short(council.id)
        if order.how in ("pause", "stop"):
            self._engine.announcements.hush(turn.origin)
            return await self._state.put(council.but(state="paused"))
        # Typed words do not take a council away from those who are listening to it.
        is_heard = turn.origin.id == council.origin.id or (council.state == "running" and self._audience(council))
        if turn.is_aloud or not is_heard:
            council = council.but(origin=turn.origin, is_aloud=turn.is_aloud)
        if order.how == "sum up":
            council = council.but(turns=council.taken)
        council = council.after_post(turn.id, turn.record.seat) if order.how == "post" else council.but(state="running")
        await self._state.put(council, self._state.moved(turn.origin, self._state.things.locations[council.id]))
        return self.runs.wake(council.id)

    async def summary(self, key: str) -> tuple[str, Scopes]:
        """Only its last turn can be one: an earlier summary knows nothing of what was said since."""
        last = [record for record in await self._engine.journal.latest(key, _MOST_TURNS_READ) if is_post(record)][-1:]
        if not (last and prompts.is_a_seats(last[0]) and last[0].body.startswith(COUNCILS.say("summary_opener"))):
            return COUNCILS.say("summary_missing"), frozenset()
        return last[0].body, scopes_of(last, self._engine.cast)

    async def hear(self, key: str, origin: Origin, is_aloud: bool) -> None:
        """From its next turn, the council is spoken at that origin, or from now on only written."""
        if (council := self._state.things.councils.get(key)) is None:
            raise HelenError(COUNCILS.say("council_gone"))
        await self._state.put(council.but(origin=origin, is_aloud=is_aloud))
        if (turn := self._speaking.get(key)) and (not is_aloud or origin.id != turn.origin.id):
            self._silence(turn)

    async def cancel(self, council: Council) -> None:
        self._cut_short(council.id)
        await self._end(council.but(state="cancelled"))

    async def _end(self, council: Council) -> None:
        """A room shows no thread, so it returns to where it was."""
        attachment = self._state.things.attachment(council.origin.id)
        goes_back = council.origin.room and council.is_aloud and attachment.location == council.id
        await self._state.put(council, *([attachment.but(location=attachment.previous)] if goes_back else []))

    def _cut_short(self, key: str) -> None:
        if turn := self._speaking.get(key):
            self._cut.add(turn.id)
            self._engine.cancel(turn.id)

    def _silence(self, turn: Turn) -> None:
        if session := self._sessions.open.get(turn.origin.id):
            session.drop(turn)

    async def _hold(self, key: str) -> None:
        while self._council(key).state == "running":
            if session := self._audience(self._council(key)):
                await session.idle.wait()
            await self._sessions.lull()
            if self._council(key).state == "running":
                await self._take_turn(self._council(key))

    async def _take_turn(self, council: Council) -> None:
        key, session = council.id, self._audience(council)
        seat = self._chair(council) if council.is_summing_up else council.seats[council.next_seat]
        actor = replace(council.actor, seat=seat, voice_session=session.session if session else None)
        turn = self._speaking[key] = await self._engine.begin_post(key, council.origin, actor)
        try:
            if self._council(key) is not council:  # the operator came in just then
                self._cut_short(key)
            elif not council.is_summing_up:
                await self._state.put(council.after_turn())
            await self._speak(turn, council, session)
        finally:
            del self._speaking[key]
            was_cut_here = turn.id in self._cut
            self._cut.discard(turn.id)
        if turn.is_cancelled:
            if not was_cut_here and self._council(key).state == "running":
                await self._state.put(self._council(key).but(state="paused"))
        elif council.is_summing_up:
            await self._sessions.lull()  # whoever spoke over the summary may have more for the seats
            if (now := self._council(key)).is_open and now.posts == council.posts:
                await self._end(now.but(state="done"))

    async def _broken(self, key: str) -> None:
        await self._state.put(self._council(key).but(state="paused"))

    def _council(self, key: str) -> Council:
        return self._state.things.councils[key]

    def _audience(self, council: Council) -> VoiceSession | None:
        """Where it is heard. With nobody there, it goes on in writing."""
        is_there = self._state.things.location_of(council.origin.id).id == council.id
        session = self._sessions.open.get(council.origin.id) if council.is_aloud and is_there else None
        return session if session and self._engine.audience(session.origin).may_have(council.seats) else None

    def _chair(self, council: Council) -> str:
        return next((seat for seat in council.seats if not self._obstacle(council, seat)), council.seats[0])

    def _obstacle(self, council: Council, seat: str) -> str | None:
        cast = self._engine.cast
        if seat not in cast:
            return COMMON.say("seat_gone", name=seat.title())
        backend = self._posts.backend(replace(council.actor, seat=seat))
        if not self._engine.snapshot.audience(backend).may_have(council.seats):
            return COUNCILS.say("passing", backend=backend.name)
        return None

    async def _speak(self, turn: Turn, council: Council, session: VoiceSession | None) -> None:
        playing = asyncio.create_task(self._play(turn, session)) if session else None
        try:
            is_whole = await self._write(turn, council)
            await self._engine.end_post(turn, is_whole=is_whole)
            if playing:
                self._engine.played(turn, await playing)
        finally:
            if playing:
                playing.cancel()

    async def _write(self, turn: Turn, council: Council) -> bool:
        engine, seat = self._engine, turn.record.seat
        if obstacle := self._obstacle(council, seat):
            await engine.writer.say(turn, obstacle)
            return True
        backend = self._posts.backend(Actor.of(turn.record))
        records = prompts.shared(council, await engine.journal.latest(council.id, _MOST_TURNS_READ))
        briefing = Briefing(engine, council, turn.mandate, backend, engine.snapshot.audience(backend).share_of(records))
        if council.is_summing_up:
            brief, opener, lack = briefing.for_the_summary(), COUNCILS.say("summary_opener"), "nothing_said"
        else:
            brief, opener, lack = await briefing.for_a_turn(), "", "unseen"
        if brief is None:
            await engine.writer.say(turn, COUNCILS.say(lack))
            return True
        return await self._posts.write(turn, backend, brief, Manner(_TURN_CHARACTERS, opener))

    async def _play(self, turn: Turn, session: VoiceSession) -> int | None:
        """The room is taken only once there are words, and a turn that lost it before its first word tries again."""
        await anext(turn.spoken(), None)
        while True:
            await self._wait_for_the_floor(turn, session)
            if turn.is_cancelled or self._audience(self._council(turn.record.conversation)) is not session:
                return 0
            if not self._engine.audience(session.origin).may_have(turn.record.scopes):
                return 0
            # A yes after this would be for the seat, or would be the seat's own voice.
            self._engine.routes.change_subject(session.origin)
            if (heard_ms := await session.play(turn)) != 0:
                return heard_ms
            turn.forget_audio()
            await asyncio.sleep(0 if turn.is_cancelled else _RETRY_SECONDS)

    async def _wait_for_the_floor(self, turn: Turn, session: VoiceSession) -> None:
        """Until nobody is talking, and a question that Helen has put there has had time for its answer."""
        routes, waited_for = self._engine.routes, None
        while not turn.is_cancelled:
            while not session.idle.is_set():
                await session.idle.wait()
            if (question := routes.open_question(session.origin)) in (None, waited_for):
                return
            waited_for = question
            with suppress(TimeoutError):
                async with asyncio.timeout(self.answer_seconds):
                    await wait_while(lambda: routes.open_question(session.origin) is not None)
