"""The persona branch: what the model is shown, and which of its sentences are let through."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

import structlog

from helen_brain.adapters.backend import Backend, BackendError
from helen_brain.adapters.corpus import Corpus
from helen_brain.adapters.journal import Journal, JournalError
from helen_brain.core import prompt
from helen_brain.core.persona import Cast, Persona
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.record import DEFAULT_EMPLOYEE, MAIN_CONVERSATION, SOURCES_HEADING, Record
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.scope import Audience, Scopes, note_scopes, scopes_of
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.language.replies import listed
from helen_brain.language.spoken import Piece
from helen_brain.language.time_wording import clock_line
from helen_brain.turns.actions import Consult
from helen_brain.turns.backends import Backends
from helen_brain.turns.claims import claims_house_action
from helen_brain.turns.draft import Brief, Draft
from helen_brain.turns.figures import invents_figure
from helen_brain.turns.opener import Openers
from helen_brain.turns.router import Route
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.writer import Scribe, closing, projected

log = structlog.get_logger()

_MOST_TURNS = 60
_MOST_HISTORY_CHARACTERS = 24_000
_ASKS_FOR_NOTES = re.compile(r"\b(?:my|our|your|the|lab) notes\b", re.IGNORECASE)
NO_ACTION = "I haven't changed anything in the house."
NO_FIGURE = "I have no live reading for that figure."


@dataclass(kw_only=True)
class Consultant:
    backend: Backend  # the household's
    backends: Backends
    perform: Callable[[Plan, Mandate], Awaitable[Outcome]]
    openers: Openers
    cast: Cast
    corpus: Corpus
    journal: Journal
    scribe: Scribe
    now: Callable[[], datetime]
    stall_seconds: float
    notes_ready: asyncio.Task[None] | None = None  # a brain that serves one command waits for its first indexing
    history_changes: int = 0  # a draft made before the latest is out of date

    def draft_early(self, route: Route, just_before: Record | None) -> Draft | None:
        """Not where it would run a command, or send unfinished words to another machine."""
        backend = self._backend(route)
        if not backend.is_local or not backend.is_ready or self._reads(route):
            return None
        return self._draft(route, just_before, None)

    async def answer(self, turn: Turn, route: Route, just_before: Record | None, early: Draft | None) -> bool:
        """False if the model gave no whole answer, which has then been said."""
        persona = self.cast[route.speaker]
        if self.notes_ready:
            await asyncio.shield(self.notes_ready)
        if obstacle := self._obstacle(persona, route.words, self._backend(route)):
            turn.record.conclude("refused" if self._is_barred(persona, self._backend(route)) else "failed")
            await self.scribe.say(turn, obstacle)
            return True
        usable = early if early and early.key == self._key(route, just_before) else None
        draft = usable or self._draft(route, just_before, turn)
        turn.record.backend = draft.backend.name
        try:
            await self._open(turn, persona, draft)
            await self._write(turn, route, draft)
        except JournalError:
            raise
        except BackendError as error:
            await self.scribe.say(turn, str(error))
        except HelenError as error:
            await self.scribe.say(turn, "I can't answer that: my language model isn't available.")
            await self.scribe.write(turn, Part(f"\n\n{error}", ""))
        else:
            return True
        finally:
            draft.drop()
        return False

    async def warm(self, personas: list[Persona], conversation: str = MAIN_CONVERSATION) -> None:
        """Have the model read now what these personas' next prompts begin with."""
        for persona in personas:
            backend = self.backends.chosen(persona.key, DEFAULT_EMPLOYEE) or self.backend
            if backend.is_local and backend.is_ready:
                opening, _ = await self._prompt(persona, backend, conversation, RoomSettings(), clock_line(self.now()))
                await backend.warm(opening, persona.key)

    def _backend(self, route: Route) -> Backend:
        return self.backends.chosen(route.speaker, route.employee.id) or self.backend

    def _is_barred(self, persona: Persona, backend: Backend) -> bool:
        return not Audience(self.cast, is_frontier=backend.is_frontier).may_have([persona.key])

    def _obstacle(self, persona: Persona, words: str, backend: Backend) -> str | None:
        if self._is_barred(persona, backend):
            return (
                f"{persona.name}'s notes and history may not leave this house, and the {backend.name} backend "
                "is outside it, so I sent nothing. Choose a local backend, or allow it in the persona's file."
            )
        status = self.corpus.status()
        has_none = not status.indexing and not any(status.notes.get(name) for name in persona.scope.slices)
        if _ASKS_FOR_NOTES.search(words) and status.failure:
            return "I can't search the notes, because their index failed. Run helen check to see why."
        if _ASKS_FOR_NOTES.search(words) and has_none:
            folders = listed([f"the {name} folder" for name in persona.scope.slices], "or")
            return f"I have no notes yet: {folders} of the corpus is empty." if folders else "I have no notes."
        return None

    def _key(self, route: Route, just_before: Record | None) -> tuple[object, ...]:
        last = just_before and just_before.turn
        asked = route.speaker, route.words, route.conversation, route.employee, route.rules
        return *asked, last, self._backend(route), clock_line(self.now()), self.history_changes

    def _draft(self, route: Route, just_before: Record | None, turn: Turn | None) -> Draft:
        """There is no turn yet for an early draft, which takes no readings."""
        persona, backend = self.cast[route.speaker], self._backend(route)
        return Draft(
            self._key(route, just_before),
            backend,
            persona.key,
            brief=self._brief(route, just_before, backend, turn),
            opener=self.openers.choose(persona, route.words) if turn is None or turn.is_aloud else None,
            stall_seconds=self.stall_seconds,
        )

    def _reads(self, route: Route) -> tuple[Plan, ...]:
        return route.plan.action.reads if isinstance(route.plan.action, Consult) else ()

    async def _prompt(
        self,
        persona: Persona,
        backend: Backend,
        conversation: str,
        room: RoomSettings,
        last_words: str,
        just_before: Record | None = None,
    ) -> tuple[prompt.Prompt, Scopes]:
        """It holds only what this persona may read, this backend may be sent and this room may hear."""
        history = await self.journal.model_turns(conversation, persona.scope.history, _MOST_TURNS)
        council = self.backends.state.things.councils.get(conversation)
        shared = council.seats if council and persona.key in council.seats else ()
        audience = Audience(self.cast, room, backend.is_frontier, reads={*persona.scope.history, *shared})
        history, before = audience.share_of(history), audience.share_of(filter(None, [just_before]))
        # A character of history for each token of context leaves about three quarters for the rest.
        budget = min(backend.context_tokens, _MOST_HISTORY_CHARACTERS)
        assembled = prompt.assemble(persona, self.cast, history, budget, last_words, *before)
        return assembled, scopes_of([*history, *before], self.cast)

    async def _brief(self, route: Route, just_before: Record | None, backend: Backend, turn: Turn | None) -> Brief:
        persona, words = self.cast[route.speaker], route.words
        reads = [self.perform(plan, turn.mandate) for plan in self._reads(route)] if turn else []
        passages, outcomes = await asyncio.gather(
            self.corpus.search(words, persona.scope.slices), asyncio.gather(*reads)
        )
        readings = [outcome.text for outcome in outcomes]
        question = prompt.question(words, clock=clock_line(self.now()), passages=passages, readings=readings)
        shown, scopes = await self._prompt(persona, backend, route.conversation, route.rules, question, just_before)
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
            await self.scribe.write(turn, Part("", opener))

    async def _write(self, turn: Turn, route: Route, draft: Draft) -> None:
        brief = await draft.brief
        turn.record.sources = brief.sources
        turn.record.widen(brief.scopes)
        if brief.readings:
            await self.scribe.say(turn, " ".join(brief.readings) + " ")
        evidence, projection = " ".join(brief.readings), turn.projection
        corrections: set[str] = set()
        async for piece in draft.pieces():
            if correction := correction_for(piece, evidence, brief.notes):
                log.info("sentence_withheld", turn=turn.id, instead=correction)
                if correction in corrections or (correction is NO_FIGURE and evidence):
                    continue
                corrections.add(correction)
                piece = Piece(f"{correction} " if not turn.record.written else f" {correction} ", correction, "prose")
            await self.scribe.write(turn, *projected(projection, [piece]))
            if projection.is_over and not turn.is_all_said:
                await self.scribe.write(turn, *closing(projection))
                turn.end_speech()
        if not turn.record.written.strip():
            raise BackendError("My language model gave no answer to that.")
        ending = [] if turn.is_all_said else closing(projection)
        if brief.sources:
            ending.append(Part(SOURCES_HEADING + ", ".join(f"`{source}`" for source in brief.sources), ""))
        elif failure := self.corpus.status().failure:
            ending.append(Part(f"{SOURCES_HEADING}none, as the notes could not be searched. {failure}", ""))
        await self.scribe.write(turn, *ending)


def correction_for(piece: Piece, evidence: str, notes: str) -> str | None:
    """What code says in place of a sentence that only a checked result could justify."""
    if piece.kind == "code":
        return None
    if claims_house_action(piece.written):
        return NO_ACTION
    return NO_FIGURE if invents_figure(piece.written, evidence, notes) else None
