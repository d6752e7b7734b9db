"""The persona branch: what the model is shown, and which of its sentences are let through."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

import structlog

from helen_brain.adapters.backend import Backend, BackendError
from helen_brain.adapters.corpus import Corpus
from helen_brain.adapters.journal import Journal, JournalError
from helen_brain.core import prompt
from helen_brain.core.persona import Persona
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.record import DEFAULT_EMPLOYEE, SOURCES_HEADING, Record
from helen_brain.core.scope import Audience, Scopes, note_scopes, scopes_of
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.language.spelling import spelled
from helen_brain.language.time_wording import clock_line
from helen_brain.turns.actions import Consult
from helen_brain.turns.backends import Backends
from helen_brain.turns.draft import Brief, Draft
from helen_brain.turns.fact_check import FactCheck
from helen_brain.turns.opener import Openers
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.router import Route
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.turn_state import TurnEvent
from helen_brain.turns.writer import Writer, closing, projected

log = structlog.get_logger()

_MOST_TURNS = 60
_MOST_HISTORY_CHARACTERS = 24_000


@dataclass(kw_only=True)
class PersonaResponder:
    backends: Backends
    perform: Callable[[Plan, Mandate], Awaitable[Outcome]]
    openers: Openers
    journal: Journal
    writer: Writer
    now: Callable[[], datetime]
    notes_ready: asyncio.Task[None] | None = None  # a brain that serves one command waits for its first indexing
    history_changes: int = 0  # a draft made before the latest is out of date

    def draft_early(self, route: Route, snapshot: Snapshot, just_before: Record | None) -> Draft | None:
        """Not where it would run a command, or send unfinished words to another machine."""
        backend = self._backend(route, snapshot)
        if not backend.is_local or not backend.is_ready or self._reads(route):
            return None
        return self._draft(route, snapshot, just_before, None)

    def fits(self, draft: Draft | None, route: Route, snapshot: Snapshot, just_before: Record | None) -> bool:
        return draft is not None and draft.key == self._key(route, snapshot, just_before)

    async def answer(self, turn: Turn, route: Route, just_before: Record | None, early: Draft | None) -> bool:
        """False if the model gave no whole answer, which has then been said."""
        snapshot = turn.snapshot
        persona, backend = snapshot.cast[route.speaker], self._backend(route, snapshot)
        if self.notes_ready:
            await asyncio.shield(self.notes_ready)
        if not Audience(snapshot.cast, is_frontier=backend.is_frontier).may_have([persona.key]):
            turn.record.conclude("refused")
            await self.writer.say(turn, REPLIES.say("may_not_leave", name=persona.name, backend=backend.name))
            return True
        if lack := _lack_of_notes(persona, route.words, snapshot.corpus):
            turn.record.conclude("failed")
            await self.writer.say(turn, lack)
            return True
        usable = early if self.fits(early, route, snapshot, just_before) else None
        draft = usable or self._draft(route, snapshot, just_before, turn)
        turn.record.backend = draft.backend.name
        try:
            await self._open(turn, persona, draft)
            await self._write(turn, draft)
        except JournalError:
            raise
        except BackendError as error:
            await self.writer.say(turn, str(error))
        except HelenError as error:
            await self.writer.say(turn, REPLIES.say("no_model"))
            await self.writer.write(turn, Part(f"\n\n{error}", ""))
        else:
            return True
        finally:
            draft.drop()
        return False

    async def warm(self, snapshot: Snapshot, seats: list[str], conversation: str) -> None:
        """Have the model read now what these seats' next prompts begin with."""
        for seat in seats:
            backend = self.backends.chosen(seat, DEFAULT_EMPLOYEE) or snapshot.backend
            if backend.is_local and backend.is_ready:
                anywhere = Audience(snapshot.cast)
                opening, _ = await self._prompt(seat, backend, conversation, anywhere, clock_line(self.now()))
                await backend.warm(opening, seat)

    def _backend(self, route: Route, snapshot: Snapshot) -> Backend:
        return self.backends.chosen(route.speaker, route.employee.id) or snapshot.backend

    def _key(self, route: Route, snapshot: Snapshot, just_before: Record | None) -> tuple[object, ...]:
        last = just_before and just_before.turn
        asked = route.speaker, route.words, route.conversation, route.employee, route.rules
        return *asked, last, snapshot, self._backend(route, snapshot), clock_line(self.now()), self.history_changes

    def _draft(self, route: Route, snapshot: Snapshot, just_before: Record | None, turn: Turn | None) -> Draft:
        """There is no turn yet for an early draft, which takes no readings."""
        persona, backend, settings = snapshot.cast[route.speaker], self._backend(route, snapshot), snapshot.settings
        is_aloud = turn is None or turn.is_aloud
        return Draft(
            self._key(route, snapshot, just_before),
            backend,
            persona.key,
            brief=self._brief(route, snapshot, just_before, backend, turn),
            opener=self.openers.choose(settings.opener, persona, route.words) if is_aloud else None,
            stall_seconds=settings.stall_seconds,
        )

    def _reads(self, route: Route) -> tuple[Plan, ...]:
        return route.plan.action.facts if isinstance(route.plan.action, Consult) else ()

    async def _prompt(
        self,
        seat: str,
        backend: Backend,
        conversation: str,
        room: Audience,
        last_words: str,
        just_before: Record | None = None,
    ) -> tuple[prompt.Prompt, Scopes]:
        """It holds only what this persona may read, this backend may be sent and this room may hear."""
        persona = room.cast[seat]
        history = await self.journal.model_turns(conversation, persona.scope.history, _MOST_TURNS)
        council = self.backends.state.things.councils.get(conversation)
        shared = council.seats if council and persona.key in council.seats else ()
        audience = replace(room, is_frontier=backend.is_frontier, reads={*persona.scope.history, *shared})
        history, before = audience.share_of(history), audience.share_of(filter(None, [just_before]))
        # A character of history for each token of context leaves about three quarters for the rest.
        budget = min(backend.context_tokens, _MOST_HISTORY_CHARACTERS)
        assembled = prompt.assemble(persona, room.cast, history, budget, last_words, *before)
        return assembled, scopes_of([*history, *before], room.cast)

    async def _brief(
        self, route: Route, snapshot: Snapshot, just_before: Record | None, backend: Backend, turn: Turn | None
    ) -> Brief:
        persona, words, room = snapshot.cast[route.speaker], route.words, Audience(snapshot.cast, route.rules)
        reads = [self.perform(plan, turn.mandate) for plan in self._reads(route)] if turn else []
        passages, outcomes = await asyncio.gather(
            snapshot.corpus.search(words, persona.scope.slices), asyncio.gather(*reads)
        )
        readings = [outcome.text for outcome in outcomes]
        question = prompt.question(words, clock=clock_line(self.now()), passages=passages, readings=readings)
        shown, scopes = await self._prompt(persona.key, backend, route.conversation, room, question, just_before)
        return Brief(shown, passages, readings, scopes | note_scopes(persona) if passages else scopes)

    async def _open(self, turn: Turn, persona: Persona, draft: Draft) -> None:
        if draft.opener is None:
            return
        begun = asyncio.create_task(draft.begun.wait())
        try:
            await asyncio.wait([draft.opener, begun], return_when=asyncio.FIRST_COMPLETED)
        finally:
            begun.cancel()
        if draft.begun.is_set():
            draft.opener.cancel()
        elif failure := draft.opener.exception():
            log.warning("opener_failed", reason=str(failure))
        elif opener := draft.opener.result():
            self.openers.said(persona, opener)
            turn.record.opener = opener
            turn.mark("opener")
            await self.writer.write(turn, Part("", opener))

    async def _write(self, turn: Turn, draft: Draft) -> None:
        brief = await draft.brief
        turn.record.sources = brief.sources
        turn.record.widen(brief.scopes)
        if brief.facts:
            await self.writer.say(turn, " ".join(brief.facts) + " ")
        check, projection = FactCheck(turn, brief, facts_are_said=True), turn.projection
        async for piece in draft.pieces():
            await self.writer.write(turn, *projected(projection, check.passed(piece)))
            if projection.is_over and not turn.is_all_said:
                await self.writer.write(turn, *closing(projection))
                turn.apply(TurnEvent.ALL_SAID)
        if not turn.record.written.strip():
            raise BackendError(REPLIES.say("no_answer"))
        ending = [] if turn.is_all_said else closing(projection)
        if brief.sources:
            ending.append(Part(SOURCES_HEADING + ", ".join(f"`{source}`" for source in brief.sources), ""))
        elif failure := turn.snapshot.corpus.status().failure:
            ending.append(Part(SOURCES_HEADING + REPLIES.say("no_sources", failure=failure), ""))
        await self.writer.write(turn, *ending)


def _lack_of_notes(persona: Persona, words: str, corpus: Corpus) -> str | None:
    """What is said to a question about the notes, if there are none to search."""
    status, slices = corpus.status(), persona.scope.slices
    has_none = not status.indexing and not any(status.notes.get(name) for name in slices)
    if not (status.failure or has_none) or not REPLIES.find(spelled(words), "the_notes"):
        return None
    if status.failure:
        return REPLIES.say("index_failed")
    folders = [REPLIES.say("folder", name=name) for name in slices]
    return REPLIES.say("no_notes_yet", folders=folders) if folders else REPLIES.say("no_notes")
