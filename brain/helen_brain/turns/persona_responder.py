"""The persona branch: code answers where the facts settle it, and otherwise the model writes, checked."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import structlog

from helen_brain.adapters.backend import Backend, BackendError
from helen_brain.adapters.journal import JournalError
from helen_brain.core.facts import Fact
from helen_brain.core.persona import Persona
from helen_brain.core.plan import TALK, Outcome, Plan
from helen_brain.core.record import DEFAULT_EMPLOYEE, SOURCES_HEADING, Record
from helen_brain.core.scope import Audience
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.language.time_wording import clock_line
from helen_brain.turns.actions import Consult
from helen_brain.turns.backends import Backends
from helen_brain.turns.briefing import Briefing
from helen_brain.turns.draft import Brief, Draft
from helen_brain.turns.fact_check import FactCheck
from helen_brain.turns.findings import Enquiry, Findings
from helen_brain.turns.opener import Openers
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.router import Route
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.turn_state import TurnEvent
from helen_brain.turns.writer import Writer, closing, projected

log = structlog.get_logger()


@dataclass(kw_only=True)
class PersonaResponder:
    backends: Backends
    perform: Callable[[Plan, Mandate], Awaitable[Outcome]]
    openers: Openers
    briefing: Briefing
    writer: Writer
    notes_ready: asyncio.Task[None] | None = None  # a brain that serves one command waits for its first indexing
    history_changes: int = 0  # a draft made before the latest is out of date

    def draft_early(self, route: Route, snapshot: Snapshot, just_before: Record | None) -> Draft | None:
        """Not where it would run a command, or send unfinished words to another machine."""
        backend, enquiry = self._backend(route, snapshot), _enquiry(route, snapshot, just_before)
        if not backend.is_local or not backend.is_ready or any(plan.action for plan in enquiry.consult.facts):
            return None
        return self._draft(enquiry, route, snapshot, None)

    def fits(self, draft: Draft | None, route: Route, snapshot: Snapshot, just_before: Record | None) -> bool:
        return draft is not None and draft.key == self._key(route, snapshot, just_before)

    async def answer(self, turn: Turn, route: Route, just_before: Record | None, early: Draft | None) -> bool:
        """False if the model gave no whole answer, which has then been said."""
        snapshot, enquiry = turn.snapshot, _enquiry(route, turn.snapshot, just_before)
        if self.notes_ready:
            await asyncio.shield(self.notes_ready)
        if not enquiry.consult.facts and (lack := enquiry.lack_of_notes()):
            turn.record.conclude("failed")
            await self.writer.say(turn, lack)
            return True
        usable = early if self.fits(early, route, snapshot, just_before) else None
        draft = usable or self._draft(enquiry, route, snapshot, turn)
        try:
            found, brief = await draft.prepared
            if objection := Audience(snapshot.cast, route.rules).objection(found.scopes):
                turn.record.conclude("refused")
                await self.writer.say(turn, objection)
            elif brief or found.only_facts:
                await self._reply(turn, enquiry, draft, found, brief)
            else:
                turn.record.conclude("refused")
                refusal = REPLIES.say("may_not_leave", name=enquiry.persona.name, backend=draft.backend.name)
                await self.writer.say(turn, refusal)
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
            self.briefing.history.shun(draft.echoed)
        return False

    async def warm(self, snapshot: Snapshot, seats: list[str], conversation: str) -> None:
        """Have the model read now what these seats' next prompts begin with."""
        for seat in seats:
            backend = self.backends.chosen(seat, DEFAULT_EMPLOYEE) or snapshot.backend
            if backend.is_local and backend.is_ready:
                await backend.warm(await self.briefing.opening(seat, conversation, snapshot, backend), seat)

    def _backend(self, route: Route, snapshot: Snapshot) -> Backend:
        return self.backends.chosen(route.speaker, route.employee.id) or snapshot.backend

    def _key(self, route: Route, snapshot: Snapshot, just_before: Record | None) -> tuple[object, ...]:
        last, clock = just_before and just_before.turn, clock_line(self.briefing.now())
        asked = route.speaker, route.words, route.plan.action, route.conversation, route.employee, route.rules
        return *asked, last, snapshot, self._backend(route, snapshot), clock, self.history_changes

    def _draft(self, enquiry: Enquiry, route: Route, snapshot: Snapshot, turn: Turn | None) -> Draft:
        """There is no turn yet for an early draft, which takes no readings."""
        backend, settings, persona = self._backend(route, snapshot), snapshot.settings, enquiry.persona

        async def prepare() -> tuple[Findings, Brief | None]:
            perform = (lambda plan: self.perform(plan, turn.mandate)) if turn else None
            found = await enquiry.findings(perform, snapshot.audience(backend))
            return found, await self.briefing.brief(enquiry, found, route, snapshot, backend)

        is_aloud = turn is None or turn.is_aloud
        return Draft(
            self._key(route, snapshot, enquiry.just_before),
            backend,
            persona.key,
            prepare=prepare,
            opener=(lambda: self.openers.choose(settings.opener, persona, route.words)) if is_aloud else None,
            stall_seconds=settings.stall_seconds,
        )

    async def _reply(self, turn: Turn, enquiry: Enquiry, draft: Draft, found: Findings, brief: Brief | None) -> None:
        record, failure = turn.record, enquiry.corpus.status().failure
        record.sources = found.sources
        record.widen(found.scopes | (brief.scopes if brief else frozenset()))
        if found.failures and brief:
            record.outcome = "partly done"
        elif found.failures and not found.facts:
            record.conclude("failed")
        first = [*found.failures, *(() if brief and brief.only_facts else found.facts)]
        if first:
            await self.writer.say(turn, _text(first) + " " * bool(brief))
        if brief:
            record.backend = draft.backend.name
            if not first:
                await self._open(turn, enquiry.persona, draft)
            await self._write(turn, draft, FactCheck(turn, brief, facts_are_said=bool(first)), brief.only_facts)
        elif not first:
            await self.writer.say(turn, enquiry.consult.lack or TALK.say("cannot_see"))
        if found.sources:
            listed = ", ".join(f"`{source}`" for source in found.sources)
            await self.writer.write(turn, Part(SOURCES_HEADING + listed, ""))
        elif failure and (brief or first):
            await self.writer.write(turn, Part(SOURCES_HEADING + REPLIES.say("no_sources", failure=failure), ""))
        elif failure:  # the answer may be in a note after all
            await self.writer.say(turn, REPLIES.say("index_failed"))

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

    async def _write(self, turn: Turn, draft: Draft, check: FactCheck, only_facts: bool) -> None:
        projection, has_failed = turn.projection, False
        try:
            async for piece in draft.pieces():
                await self.writer.write(turn, *projected(projection, check.passed(piece)))
                if only_facts and check.has_withheld:  # the facts need not wait for the rest of it
                    break
                if projection.is_over and not turn.is_all_said:
                    await self.writer.write(turn, *closing(projection))
                    turn.apply(TurnEvent.ALL_SAID)
        except HelenError as error:
            if isinstance(error, JournalError) or not only_facts:
                raise
            log.warning("model_failed", turn=turn.id, reason=type(error).__name__)
            has_failed = True
        if not check.has_passed and (only_facts or check.has_withheld):
            turn.record.backend = ""  # every word is code's
        await self.writer.write(turn, *projected(projection, check.rest(has_failed=has_failed)))
        if not turn.record.written.strip():
            raise BackendError(REPLIES.say("no_answer"))
        if not turn.is_all_said:
            await self.writer.write(turn, *closing(projection))


def _enquiry(route: Route, snapshot: Snapshot, just_before: Record | None) -> Enquiry:
    consult, persona = route.plan.action, snapshot.cast[route.speaker]
    assert isinstance(consult, Consult)
    return Enquiry(
        words=route.words,
        consult=consult,
        persona=persona,
        employee=route.employee,
        room=Audience(snapshot.cast, route.rules),
        corpus=snapshot.corpus,
        just_before=just_before,
    )


def _text(facts: list[Fact]) -> str:
    return " ".join(fact.text for fact in facts)
