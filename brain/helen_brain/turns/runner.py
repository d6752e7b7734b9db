"""Carries a turn that has begun to its end, whatever goes wrong on the way."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import structlog

from helen_brain.adapters.journal import JournalError
from helen_brain.core.origin import Origin
from helen_brain.core.rooms import RoomSettings
from helen_brain.language.spoken import speakable
from helen_brain.turns.actions import Consult, GoOn, Repeat, Stop
from helen_brain.turns.consultant import Consultant
from helen_brain.turns.memory import Memory
from helen_brain.turns.origins import Origins
from helen_brain.turns.prompt_warming import Warmth
from helen_brain.turns.responder import Responder
from helen_brain.turns.router import Route
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.writer import Scribe

log = structlog.get_logger()

SOMETHING_WENT_WRONG = "Something went wrong, and I couldn't finish that."
_NO_JOURNAL = "I can't write to my journal, so I've stopped. The disk may be full."


@dataclass(kw_only=True)
class Runner:
    scribe: Scribe
    responder: Responder
    consultant: Consultant
    origins: Origins
    warmth: Warmth
    rules: Callable[[Origin], RoomSettings]
    hush: Callable[[Origin], None]

    async def run(self, turn: Turn, routed: Route, before: Memory) -> None:
        record, status = turn.record, "done"
        try:
            if record.status == "running" and not await self._respond(turn, routed, before):
                status = "failed"
        except JournalError as error:
            fail_unwritten(turn, error)
        except Exception:
            log.exception("turn_failed", turn=turn.id)
            status = "failed"
            with suppress(JournalError):
                await self.scribe.say(turn, SOMETHING_WENT_WRONG)
        finally:
            if before.draft:
                before.draft.drop()
        if record.status == "running":
            record.status = "done" if status == "done" else "failed"
        turn.mark("finished")
        with suppress(JournalError):
            await self.scribe.save(turn)
            turn.end_speech()  # the sound does not wait for the disk
            await self.scribe.flush()
        turn.finish()
        self.warmth.history_changed(turn.record)
        log.info("turn_ended", turn=turn.id, status=record.status, **record.timings)

    async def _respond(self, turn: Turn, routed: Route, before: Memory) -> bool:
        memory, action = self.origins.memory(turn.origin), routed.plan.action
        if isinstance(action, Repeat):
            await self.responder.repeat(turn, before.recent, self.rules(turn.origin))
        elif isinstance(action, GoOn):
            await self.responder.go_on(turn, memory, self.rules(turn.origin))
        elif isinstance(action, Consult):
            memory.long_answer, memory.continued = turn, 0
            self.warmth.stop()
            answering = asyncio.create_task(self.consultant.answer(turn, routed, before.code_reply, before.draft))
            turn.writing = answering
            await asyncio.wait([answering])
            turn.writing = None
            return answering.cancelled() or answering.result()
        else:
            if isinstance(action, Stop):
                self.hush(turn.origin)
            await self.responder.carry_out(turn, routed.plan)
        return True


def fail_unwritten(turn: Turn, error: JournalError) -> None:
    """The one reply that is said without being written first. It includes the outcome of an action that has run."""
    log.error("journal_failed", turn=turn.id, reason=str(error))
    record, before = turn.record, turn.published.written
    outcome = record.written[len(before) :] if "acted" in record.timings else ""
    text = f"{outcome} {_NO_JOURNAL}".strip()
    turn.publish(Part(f" {text}" if before[-1:].strip() else text, speakable(text)))
    record.status, record.asks = "failed", False
    record.written, record.spoken = turn.published.written, turn.published.spoken
