"""What the skills and the notes have to say to some words, before any model is asked."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from helen_brain.adapters.corpus import Corpus
from helen_brain.core.facts import Fact
from helen_brain.core.note_questions import note_question
from helen_brain.core.notes import Passage, is_about_own_affairs
from helen_brain.core.persona import DUTY_OFFICER, Persona
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience, Scopes, note_scopes
from helen_brain.core.things import Employee
from helen_brain.language.sentence import read
from helen_brain.language.spelling import spelled
from helen_brain.language.spoken import split
from helen_brain.turns.actions import Consult
from helen_brain.turns.replies import REPLIES, is_asking

_MORE_SENTENCES = 3  # of a note, for a follow-up


@dataclass(frozen=True)
class Findings:
    known: Sequence[Fact] = ()  # by the skills
    failures: Sequence[Fact] = ()  # what they could not read or see. It is said, and supports nothing
    quotes: Sequence[Fact] = ()
    passages: Sequence[Passage] = ()
    only_facts: bool = False  # nothing else may answer

    @property
    def facts(self) -> list[Fact]:
        return [*self.known, *self.quotes]

    @property
    def needs_no_model(self) -> bool:
        return self.only_facts and len(self.facts) <= 1 and not self.passages

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys([*(one.source for one in self.quotes), *(one.source for one in self.passages)]))

    @property
    def scopes(self) -> Scopes:
        return frozenset(scope for fact in (*self.facts, *self.failures) for scope in fact.scopes)


@dataclass(frozen=True, kw_only=True)
class Enquiry:
    words: str
    consult: Consult
    persona: Persona
    employee: Employee
    room: Audience
    corpus: Corpus
    just_before: Record | None

    async def findings(self, perform: Callable[[Plan], Awaitable[Outcome]] | None, model: Audience) -> Findings:
        """Without `perform`, no read is made. Code may quote notes that the `model` may not be shown."""
        plans = [plan for plan in self.consult.facts if plan.action is None or (perform and plan.action.only_reads)]

        async def outcome_of(plan: Plan) -> Outcome:
            if perform is None or plan.action is None:
                return Outcome(plan.reply, ok=not (plan.refused or plan.falls_short))
            outcome = await perform(plan)
            return replace(outcome, text=f"{outcome.text} {plan.reply}".strip()) if outcome.ok else outcome

        noted, outcomes = await asyncio.gather(self._from_notes(model), asyncio.gather(*map(outcome_of, plans)))
        may_lack = noted.only_facts and not noted.quotes  # otherwise, that a skill found nothing is not worth saying
        told = {
            Fact(outcome.text, plan.branch, plan.scopes | outcome.scopes): outcome.ok
            for plan, outcome in zip(plans, outcomes, strict=True)
            if outcome.text and (outcome.ok or may_lack or not plan.falls_short)
        }
        return replace(
            noted,
            known=[fact for fact, ok in told.items() if ok],
            failures=[fact for fact, ok in told.items() if not ok],
        )

    def lack_of_notes(self) -> str | None:
        """What is said to a question about the notes, if there are none to search."""
        status = self.corpus.status()
        has_none = not status.indexing and not any(status.notes.get(name) for name in self._slices)
        if not (status.failure or has_none) or not REPLIES.find(spelled(self.words), "the_notes"):
            return None
        if status.failure:
            return REPLIES.say("index_failed")
        folders = [REPLIES.say("folder", name=name) for name in self.persona.scope.slices]
        return REPLIES.say("no_notes_yet", folders=folders) if folders else REPLIES.say("no_notes")

    @property
    def _slices(self) -> list[str]:
        return self.room.slices(self.persona, self.employee)

    async def _from_notes(self, model: Audience) -> Findings:
        lack, lead, sentence = self.consult.lack, self.consult.lead, read(self.words)
        if day := self.consult.day:
            quotes = await self.corpus.quote_day(day, self._slices)
            if quotes or day.is_settled_by_the_day:
                return Findings(quotes=quotes, only_facts=True)
        if lead:
            was_quoted = self.just_before and self.just_before.sources and not self.just_before.backend
            if lack or was_quoted:
                return await self._more()
            return Findings(passages=await self._search(model, lead, self.words))
        is_question, asked = lack or is_asking(sentence), note_question(self.words)
        passages = [] if lack else await self._search(self.room, self.words)
        is_own = lack or (self.consult.may_be_own and asked and any(asked.found_in(each.text) for each in passages))
        # Helen is asked all the general questions, and "how long should I boil it?" is none of her notes' business.
        may_be_personal = self.persona.key != DUTY_OFFICER and is_about_own_affairs(self.words)
        or_closest = bool(is_own or may_be_personal) and not self.consult.facts
        quotes = await self.corpus.quote(self.words, self._slices, or_closest=or_closest) if is_question else []
        if quotes or is_own:
            return Findings(quotes=quotes, only_facts=True)
        # Shown notes that lack the figure asked for, a model takes a neighbouring one.
        is_misleading = is_question and asked and asked.kinds and not is_about_own_affairs(self.words)
        shown = [passage for passage in passages if model.may_have(note_scopes(passage.slice))]
        return Findings(passages=() if is_misleading else shown)

    async def _more(self) -> Findings:
        """For a follow-up to a checked answer: what the notes say that has not just been said."""
        first, before = await self._quote(self.consult.lead), self.just_before
        said = spelled(" ".join([before.body if before else "", *(quote.text for quote in first)]))
        sources = before.sources if before else [quote.source for quote in first]
        quotes = await self._quote(self.words, f"{self.consult.lead} {self.words}")
        fresh = [quote for quote in quotes if spelled(quote.text) not in said]
        if fresh or not REPLIES.find(spelled(self.words), "wants_more"):  # the rest of a note is no answer to "who?"
            return Findings(quotes=fresh, only_facts=True)
        passages = [one for one in await self._search(self.room, self.consult.lead, said) if one.source in sources]
        for passage in passages:
            if unsaid := _unsaid(passage, said):
                more = _drawn_from(passage, REPLIES.say("more_of_note", words=" ".join(unsaid[:_MORE_SENTENCES])))
                return Findings(quotes=[more], passages=passages, only_facts=True)
        return Findings(quotes=[_drawn_from(one, REPLIES.say("all_of_note")) for one in passages[:1]], only_facts=True)

    async def _quote(self, *questions: str) -> list[Fact]:
        return list(dict.fromkeys([one for asked in questions for one in await self.corpus.quote(asked, self._slices)]))

    async def _search(self, audience: Audience, *queries: str) -> list[Passage]:
        slices = audience.slices(self.persona, self.employee)
        return list(dict.fromkeys([one for query in queries for one in await self.corpus.search(query, slices)]))


def _drawn_from(passage: Passage, text: str) -> Fact:
    return Fact(text, passage.source, note_scopes(passage.slice))


def _unsaid(passage: Passage, said: str) -> list[str]:
    """Its sentences that are not in `said`. Those after the last that is come first, since a reason usually follows."""
    sentences = [piece.written.strip() for piece in split(passage.text.partition("\n")[2]) if piece.spoken]
    start = max((at for at, sentence in enumerate(sentences) if spelled(sentence) in said), default=0)
    return [sentence for sentence in (*sentences[start:], *sentences[:start]) if spelled(sentence) not in said]
