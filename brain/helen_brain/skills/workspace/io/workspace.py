"""Carries out the workspace's orders."""

from collections.abc import Callable
from typing import Any

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.things import Location, Mandate
from helen_brain.errors import HelenError
from helen_brain.skills.workspace import orders
from helen_brain.skills.workspace.io.councils import Councils
from helen_brain.skills.workspace.io.jobs import Jobs
from helen_brain.skills.workspace.io.posts import Posts
from helen_brain.skills.workspace.io.reading import Notebook
from helen_brain.skills.workspace.seats import SEATS
from helen_brain.skills.workspace.sentences import COMMON
from helen_brain.turns.engine import Engine
from helen_brain.turns.gate import NotPermittedError
from helen_brain.turns.sessions import Sessions
from helen_brain.turns.state import new_id
from helen_brain.turns.turn import Turn


class Workspace:
    def __init__(self, engine: Engine, sessions: Sessions, notebook: Notebook, *, reseat: Callable[[], None]) -> None:
        """`reseat` is called when the seats have changed."""
        self._engine, self.state, self.sessions, self._reseat = engine, engine.state, sessions, reseat
        self.on_change = self.state.on_change
        posts = Posts(engine, sessions)
        self.councils = Councils(engine, posts, sessions)
        self.jobs = Jobs(engine, posts, sessions, notebook)
        engine.on_forget.add(self._forget)

    async def load(self) -> None:
        await self.state.load()
        self._reseat()
        await self.councils.load()
        self.jobs.load()

    def start(self) -> None:
        """Run jobs and councils, for a brain that stays."""
        self.councils.runs.start()
        self.jobs.runs.start()

    async def close(self) -> None:
        await self.councils.runs.close()
        await self.jobs.runs.close()

    def as_json(self) -> dict[str, Any]:
        return self.state.things.as_json(self._engine.cast) | {"floors": dict(self.state.floors)}

    def location_of(self, origin: Origin) -> Location:
        return self.state.things.location_of(origin.id)

    async def drop_expired(self) -> None:
        """Old history has been deleted, and with it the threads that it leaves empty."""
        things, kept = self.state.things, await self._engine.journal.thread_ids()
        for key in [key for key, found in things.locations.items() if found.channel and key not in kept]:
            for table in (things.locations, things.councils, things.jobs):
                table.pop(key, None)
        self.state.changed()

    async def perform(self, order: orders.Order, mandate: Mandate) -> Outcome:
        """The gate has let it through. What it names may have changed since it was offered, so that is read again."""
        state, origin, turn = self.state, mandate.origin, self._engine.find(mandate.turn)
        match order, turn:
            case orders.Move(to), _:
                await self._move(to if to.id else to.but(id=new_id()), origin, turn)
            case orders.SetSeat(seat), _:
                await state.put(seat)
                self._reseat()
            case orders.SwapModel(seat, backend), _:
                await self._swap_model(seat, backend)
            case orders.CancelJobs(jobs), _:
                for job in jobs:
                    await self.jobs.cancel(job)
            case orders.HearCouncil(council, is_aloud), _:
                await self.councils.hear(council, origin, is_aloud)
            case orders.WorkAs(name), _:
                await state.put(state.things.attachment(origin.id).but(employee=name))
            case orders.OpenCouncil() as opening, Turn() as turn:
                self._land(turn, await self.councils.open(turn, opening))
            case orders.Steer() as steer, Turn() as turn:
                await self.councils.steer(turn, steer)
            case orders.Delegate() as delegation, Turn() as turn:
                return await self.jobs.begin(turn, delegation)
            case orders.Settle() as answer, Turn() as turn:
                return await self.jobs.settle(turn, answer)
            case orders.ReadResult(work), Turn() as turn:
                await self._read_result(work, turn)
            case _:
                raise HelenError(COMMON.say("history_deleted"))
        return Outcome("")

    async def _move(self, to: Location, origin: Origin, turn: Turn | None) -> None:
        if objection := self._engine.audience(origin).objection(self.state.things.scopes_of(to)):
            raise NotPermittedError(objection)
        await self.state.put(to, self.state.moved(origin, to))
        if turn:
            self._land(turn, to)

    async def _swap_model(self, key: str, backend: str | None) -> None:
        persona, backends = self._engine.cast.get(key), self.state.backends()
        if persona is None or backend not in (None, *backends):
            raise HelenError(SEATS.say("seat_or_model_gone"))
        if backend and backends[backend] and not persona.scope.frontier:
            raise NotPermittedError(SEATS.say("may_not_leave", name=persona.name, backend=backend))
        await self.state.put(self.state.things.seat(key).but(backend=backend))
        self._reseat()

    async def _read_result(self, work: str, turn: Turn) -> None:
        read = self.councils.summary if work in self.state.things.councils else self.jobs.result
        text, scopes = await read(work)
        if objection := self._engine.audience(turn.origin).objection(scopes):
            raise NotPermittedError(objection)
        turn.record.widen(scopes)
        await self._engine.writer.read_out(turn, text)

    def _land(self, turn: Turn, location: Location) -> None:
        """The turn that moves someone is the first that they find there."""
        turn.record.conversation, turn.record.persona = location.id, self._engine.routes.floor(location.id)

    def _forget(self) -> None:
        """Threads, councils and jobs hold the operator's words, so they go with the history."""
        self.councils.runs.abandon()
        self.jobs.runs.abandon()
        things = self.state.things
        things.councils.clear()
        things.jobs.clear()
        things.locations = {key: found for key, found in things.locations.items() if not found.channel}
        self.state.changed()
