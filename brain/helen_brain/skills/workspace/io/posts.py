"""The turns of councils and jobs. They are written first and cancelled by id like any other, behind live turns."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, nullcontext
from dataclasses import dataclass
from typing import Literal

import structlog

from helen_brain.adapters.backend import Backend, BackendError
from helen_brain.adapters.journal import JournalError
from helen_brain.adapters.llama import LocalModel
from helen_brain.adapters.worker import Priority
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Verdict
from helen_brain.core.record import SOURCES_HEADING
from helen_brain.core.things import Actor
from helen_brain.errors import HelenError
from helen_brain.language.spoken import Piece, split
from helen_brain.turns.draft import Brief
from helen_brain.turns.engine import Engine
from helen_brain.turns.evidence import Evidence, statements
from helen_brain.turns.fact_check import FactCheck
from helen_brain.turns.model_output import pieces_of
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.sessions import Sessions, wait_while
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.writer import closing, projected

log = structlog.get_logger()

_MOST_CHARACTERS = 24_000
Result = Verdict | Literal["answered", "partly done"]


@dataclass(frozen=True)
class Manner:
    most: int  # characters, or thereabouts
    opener: str = ""  # it waits for the first words, so that it never stands before an error
    otherwise: str = ""  # said if nothing else is
    only_advice: bool = False  # it may say what to do, but of how things are only what the facts say


class Posts:
    def __init__(self, engine: Engine, sessions: Sessions) -> None:
        self._engine, self._sessions = engine, sessions
        # Two writers at once would copy the local model's cache at every token. A council goes before a job.
        self._council_writer, self._job_writer = asyncio.Lock(), asyncio.Lock()

    def backend(self, actor: Actor) -> Backend:
        chosen = self._engine.personas.backends.chosen(actor.seat, actor.employee, is_work=True)
        return chosen or self._engine.snapshot.backend

    async def tell(self, thread: str, origin: Origin, actor: Actor, text: str, outcome: Result = "answered") -> Turn:
        """A whole post, made by code. `outcome` is what the audit says of the work that it reports."""
        turn = await self._engine.begin_post(thread, origin, actor)
        turn.record.outcome = outcome
        await self._engine.writer.write(turn, Part(text, ""))
        await self._engine.end_post(turn)
        return turn

    async def write(self, turn: Turn, backend: Backend, brief: Brief, manner: Manner) -> bool:
        """Have the model write the turn. False if it failed, which the turn then says.

        If none of its words stand and no facts take their place, the turn is code's, and has no backend.
        """
        if turn.is_cancelled:
            return True
        turn.record.backend, turn.record.sources = backend.name, brief.sources
        turn.record.widen(brief.scopes)
        return await turn.write_with(self._write(turn, backend, brief, manner))

    async def _write(self, turn: Turn, backend: Backend, brief: Brief, manner: Manner) -> bool:
        is_job = turn.record.conversation in self._engine.state.things.jobs
        writer, check = self._engine.writer, FactCheck(turn, brief)
        lock = self._job_writer if is_job else self._council_writer
        slot = "(job)" if is_job else f"({turn.record.seat} in council)"  # so that no live prompt is read afresh
        has_facts = brief.only_facts and bool(brief.facts)

        async def write(pieces: list[Piece]) -> None:
            if manner.opener and not turn.record.written.strip() and any(piece.written.strip() for piece in pieces):
                await writer.say(turn, manner.opener)
            await writer.write(turn, *projected(turn.projection, pieces))

        try:
            await backend.ready()
            async with (
                lock if backend.is_local else nullcontext(),
                aclosing(self._pieces(backend, brief, slot, manner.most, is_job)) as pieces,
            ):
                async for piece in pieces:
                    if manner.only_advice and not brief.only_facts and _asserts_more(piece, brief):
                        check.has_withheld = True
                    else:
                        await write(check.passed(piece))
            if not (check.has_passed or check.has_withheld):
                raise BackendError(REPLIES.say("no_answer"))
            if not (check.has_passed or has_facts):
                turn.record.backend, turn.record.sources = "", []
            await write(split(manner.otherwise) if manner.otherwise and not turn.record.backend else check.rest())
        except JournalError:
            raise
        except HelenError as error:
            await writer.say(turn, str(error))
            return False
        except Exception:
            log.exception("turn_failed", turn=turn.id)
            await writer.say(turn, REPLIES.say("went_wrong"))
            return False
        sources = ", ".join(f"`{source}`" for source in turn.record.sources)
        await writer.write(turn, *closing(turn.projection), Part(sources and SOURCES_HEADING + sources, ""))
        return True

    def _pieces(
        self, backend: Backend, brief: Brief, slot: str, most: int, is_job: bool
    ) -> AsyncGenerator[Piece, None]:
        if isinstance(backend, LocalModel):
            stream = backend.stream(brief.prompt, slot, Priority.WORKING)
        else:
            stream = backend.stream(brief.prompt, slot)
        return pieces_of(
            stream,
            self._engine.snapshot.settings.stall_seconds,
            longest=2 * most,
            enough=most,
            before_token=lambda: wait_while(lambda: backend.is_local and self._must_wait(is_job)),
        )

    def _must_wait(self, is_job: bool) -> bool:
        return self._sessions.is_anyone_waiting or (is_job and self._council_writer.locked())


def _asserts_more(piece: Piece, brief: Brief) -> bool:
    is_a_statement = any(statement.predicate for statement in statements(piece.written))
    return is_a_statement and not Evidence([*brief.facts, brief.notes]).supports(piece.written)


def room_in(backend: Backend) -> int:
    """How many characters of notes or of a thread a prompt may hold."""
    return min(backend.context_tokens, _MOST_CHARACTERS)
