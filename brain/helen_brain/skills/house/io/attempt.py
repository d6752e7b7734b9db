"""Makes one change to one entity, and follows it until its state shows the result."""

import asyncio
from contextlib import suppress
from datetime import datetime

import structlog

from helen_brain.skills.house import reports
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.fetching import query_for
from helen_brain.skills.house.io.link import HouseError, Link, UnreachableError
from helen_brain.skills.house.io.mirror import Mirror
from helen_brain.skills.house.jobs import step_for
from helen_brain.skills.house.reports import Result, Status
from helen_brain.skills.house.request import FREE_TEXT, Change
from helen_brain.skills.house.safety import opens_a_way_in
from helen_brain.skills.house.steps import Cannot, Step
from helen_brain.skills.house.wording import phrase, reason

log = structlog.get_logger()

PATIENCE_SECONDS = 10.0
SLOW_PATIENCE_SECONDS = 90.0
_SLOW_DOMAINS = {"cover", "valve", "lock", "alarm_control_panel", "vacuum", "lawn_mower", "climate", "media_player"}
_IN_MOTION = {"opening", "closing", "locking", "unlocking", "arming", "disarming"}
_BROKEN = {"jammed", "unavailable", "error"}
# A device that says it is moving need not use up the whole wait; this much lets a quick one finish or fail.
_MOTION_GRACE_SECONDS = 0.06
_SHOWING_SECONDS = 2.0


class Attempt:
    def __init__(
        self, link: Link, mirror: Mirror, entity: Entity, change: Change, *, confirmed: bool, now: datetime
    ) -> None:
        self._link, self._mirror, self._entity, self._change = link, mirror, entity, change
        self._confirmed, self._now = confirmed, now
        self._shown = asyncio.Event()
        self._overtaken = False
        self.after: Attempt | None = None  # an earlier change to the same entity, whose result this one starts from
        self.reportable = asyncio.Event()  # set once there is something true to say
        self.delivered = asyncio.Event()  # set once Home Assistant has answered the call
        self.result = Result(entity, Status.SENT, phrase("still_asking"))

    def yield_to(self, entity: Entity, change: Change) -> None:
        """A blind that was stopped halfway never shows as closed, and that is no failure."""
        rivals = change.setting in (None, self._change.setting) or entity.domain in ("cover", "valve")
        if entity.id == self._entity.id and rivals and self._change.act not in FREE_TEXT:
            self._overtaken = True

    async def run(self) -> Result:
        try:
            if (after := self.after) and after._change.act not in FREE_TEXT:
                await after.delivered.wait()
                with suppress(TimeoutError):
                    await asyncio.wait_for(after.reportable.wait(), _SHOWING_SECONDS)
                after.yield_to(self._entity, self._change)
            self.result = await self._run()
        except Cannot as cannot:
            self.result = Result(self._entity, Status.FAILED, cannot.why)
        finally:
            self.reportable.set()
            self.delivered.set()
        return self.result

    async def _run(self) -> Result:
        entity, before = self._entity, self._mirror.state(self._entity.id)
        step = step_for(self._change, entity, before)
        if before.value == "unavailable":
            return reports.failed(entity, step.deed, reason("unavailable"))
        if opens_a_way_in(entity, step) and not self._confirmed:
            return reports.failed(entity, step.deed, reason("needs_yes"))
        try:
            async with asyncio.timeout(SLOW_PATIENCE_SECONDS if entity.domain in _SLOW_DOMAINS else PATIENCE_SECONDS):
                if query := query_for(self._change, before, self._now):
                    found = await self._link.query(entity.id, query.service, query.data)
                    step = step_for(self._change, entity, before, found)
                return await self._carry_out(step, before)
        except TimeoutError:
            can_show = step.always_shows and self._mirror.state(entity.id).value != "unknown"
            if self._overtaken or (self.delivered.is_set() and not can_show):
                return reports.sent(entity)
            return reports.failed(entity, step.deed, reason("timeout"))
        except UnreachableError:
            return Result(entity, Status.FAILED, phrase("lost"))
        except HouseError as error:
            log.info("house_call_refused", entity=entity.id, message=str(error))
            return reports.failed(entity, step.deed, error.reason)

    async def _carry_out(self, step: Step, before: State) -> Result:
        entity, already = self._entity, step.reached(before)
        self.result = reports.sent(entity)
        if before.is_assumed:  # whatever its state says, now or later, is a guess
            await self._link.call(entity.id, step.service, step.data)
            return self.result
        with self._mirror.watching(entity.id, lambda state: self._see(step, state, before)):
            call = asyncio.create_task(self._link.call(entity.id, step.service, step.data))
            call.add_done_callback(lambda _: self.delivered.set())
            shown = asyncio.create_task(self._shown.wait())
            try:
                # The state may show success long before a slow integration returns.
                await asyncio.wait([call] if already else [call, shown], return_when=asyncio.FIRST_COMPLETED)
                if call.done():
                    call.result()
                if step.proof:
                    return await self._prove(step)
                if not step.reached(self._mirror.state(entity.id)):
                    await asyncio.wait([shown, self._link.reader], return_when=asyncio.FIRST_COMPLETED)
                    if not shown.done():
                        raise UnreachableError
            finally:
                call.cancel()
                shown.cancel()
        if (state := self._mirror.state(entity.id).value) in _BROKEN:
            return reports.failed(entity, step.deed, reason(state))
        return reports.done(entity, step.deed, already=already)

    def _see(self, step: Step, state: State, before: State) -> None:
        if state.value in _BROKEN or step.reached(state):
            self._shown.set()
        elif state.value in _IN_MOTION and state.value != before.value:
            self.result = reports.moving(self._entity, state.value)
            asyncio.get_running_loop().call_later(_MOTION_GRACE_SECONDS, self.reportable.set)

    async def _prove(self, step: Step) -> Result:
        assert step.proof
        query, holds = step.proof
        while not holds(await self._link.query(self._entity.id, query.service, query.data)):
            await asyncio.sleep(1)  # a list kept in the cloud shows the change late
        return reports.done(self._entity, step.deed)
