"""Ends what was scheduled by a token, satellite or employee that is no longer allowed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import structlog

from helen_brain.core.origin import Origin
from helen_brain.core.things import HELENS_OWN, Actor
from helen_brain.errors import HelenError
from helen_brain.skills.timers.io.scheduler import Scheduler
from helen_brain.skills.timers.wording import title
from helen_brain.skills.workspace.io.workspace import Workspace
from helen_brain.turns.engine import Engine
from helen_brain.turns.gate import audit_row
from helen_brain.turns.replies import REPLIES

log = structlog.get_logger()


@dataclass
class Revocation:
    engine: Engine
    scheduler: Scheduler
    workspace: Workspace
    is_revoked: Callable[[str], bool]
    ended_at_start: str = ""  # for the command that had to start this brain, and so has not heard of that

    async def catch_up(self) -> None:
        """For what was revoked while no brain ran, or has come back with a restore."""
        scopes = {scope for timer in self.scheduler.timers for scope in timer.scopes}
        try:
            ended = await self._end_scheduled(HELENS_OWN.origin)
        except HelenError as error:  # the gate refuses what it cannot check, so nothing need be dropped
            log.warning("revocations_not_checked", reason=str(error))
            return
        if ended:
            self.ended_at_start = ended
            row = audit_row(HELENS_OWN, "End what was scheduled under revoked access")
            await self.engine.journal.save_action(replace(row, outcome="done", result=ended))
            await self.engine.announce(HELENS_OWN.origin, REPLIES.say("some_revoked", ended=ended), scopes=scopes)

    async def end_scheduled(self, told: Origin) -> str:
        """Says what has ended, or nothing, in words that this origin may hear."""
        earlier, self.ended_at_start = self.ended_at_start, ""
        return f"{earlier} {await self._end_scheduled(told)}".strip()

    async def _end_scheduled(self, told: Origin) -> str:
        things, room = self.engine.state.things, self.engine.audience(told)
        self.engine.routes.drop_questions(lambda turn: self._is_orphan(turn.origin, Actor.of(turn.record)))
        timers = [timer for timer in self.scheduler.timers if self._is_orphan(timer.origin, timer.actor)]
        jobs = [job for job in things.jobs.values() if job.is_open and self._is_orphan(job.origin, job.actor)]
        councils = [one for one in things.councils.values() if one.is_open and self._is_orphan(one.origin, one.actor)]
        await self.scheduler.drop(timers)
        for job in jobs:
            await self.workspace.jobs.cancel(job.id)
        for council in councils:
            await self.workspace.councils.cancel(things.councils[council.id])
        ended = [
            REPLIES.say("ended_timer", title=title(timer.within(room.may_have))) for timer in timers if not timer.rang
        ]
        ended += [REPLIES.say("ended_job", number=job.number) for job in jobs]
        ended += [REPLIES.say("ended_council") for _ in councils]
        return REPLIES.say("that_cancels", ended=ended) if ended else ""

    def _is_orphan(self, origin: Origin, actor: Actor) -> bool:
        return actor.employee not in self.engine.state.things.employees or self.is_revoked(origin.credential)
