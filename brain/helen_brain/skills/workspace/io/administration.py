"""Carries out the orders that change employees, the backend or the history. The gate has already let them through."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import structlog

from helen_brain.adapters.history import latest_turns
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.things import HOUSEHOLD, Dismissal, Mandate
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.skills.workspace import orders
from helen_brain.skills.workspace.employees import EMPLOYEES, changed, say_changed
from helen_brain.skills.workspace.sentences import COMMON
from helen_brain.turns.engine import Engine

log = structlog.get_logger()


@dataclass(kw_only=True)
class Administration:
    home: Home
    engine: Engine
    end_scheduled: Callable[[Origin], Awaitable[str]]  # what revoked access had set; it says what has ended
    use_backend: Callable[[str], None]
    load_voice: Callable[[str], Awaitable[object]]  # raises HelenError at one that is not there
    on_erased: set[Callable[[int], None]] = field(default_factory=set)  # told the number of the last turn to go

    async def perform(self, order: orders.Administrative, mandate: Mandate) -> Outcome:
        match order:
            case orders.SetEmployee():
                return await self._set_employee(order)
            case orders.Dismiss(name):
                return await self._dismiss(name, mandate.origin)
            case orders.ChooseBackend(name):
                self.use_backend(name)
                return Outcome(COMMON.say("backend_in_use", name=name))
            case orders.EraseHistory():
                return await self._erase_history()
            case orders.EndRevoked():
                return Outcome(await self.end_scheduled(mandate.origin))

    async def _set_employee(self, order: orders.SetEmployee) -> Outcome:
        state = self.engine.state
        old = state.things.employees.get(order.name)
        if (voice := order.fields.get("voice")) and voice != (old and old.voice):
            await self.load_voice(voice)
        employee = changed(order, state.things.employees, state.backends())
        await state.put(employee, removing=[Dismissal(id=employee.id)])
        return Outcome(say_changed(order, employee))

    async def _dismiss(self, name: str, told: Origin) -> Outcome:
        """Its tokens and its own work stop. Sessions, seats, history and the work of others stay."""
        engine, things = self.engine, self.engine.state.things
        if name not in things.employees:
            raise HelenError(EMPLOYEES.say("removed_already", name=name.title()))
        engine.responder.gate.revoke(name)
        for turn in engine.live_turns():
            if turn.record.employee == name and turn.plan and turn.writing:
                engine.cancel(turn.id)
        # A yes to a change of this employee must not reach a later one of the same name.
        engine.routes.drop_questions(lambda turn: turn.record.targets == [orders.employee_target(name)])
        freed = [found.but(employee=HOUSEHOLD.id) for found in things.attachments.values() if found.employee == name]
        await engine.state.put(Dismissal(id=name), *freed, removing=[things.employees[name]])
        return Outcome(EMPLOYEES.say("removed", name=name.title(), ended=await self.end_scheduled(told)))

    async def _erase_history(self) -> Outcome:
        self.engine.forget()  # first, so that no answer goes on being written
        latest = await asyncio.to_thread(latest_turns, self.home.journal, 1)
        try:
            count = await self.engine.journal.erase()
        finally:
            self.engine.forget()
            for listener in list(self.on_erased):
                listener(latest[0].number if latest else 0)
        log.info("history_deleted", turns=count)
        return Outcome(COMMON.say("history_erased", count=count), count=count)
