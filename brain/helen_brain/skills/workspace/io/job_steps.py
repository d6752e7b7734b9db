"""Takes a job's reading and writing steps, and says of each whether it did what was asked."""

from dataclasses import dataclass, replace

from helen_brain.adapters.backend import Backend
from helen_brain.core.facts import Fact
from helen_brain.core.notes import Passage
from helen_brain.core.origin import Origin
from helen_brain.core.persona import HOME
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.record import SOURCES_HEADING, Record
from helen_brain.core.scope import Audience, note_scopes, scopes_of
from helen_brain.core.things import Actor, Job, Mandate, Step
from helen_brain.errors import HelenError
from helen_brain.language.sentence import read
from helen_brain.skills.workspace import prompts
from helen_brain.skills.workspace.clauses import as_a_question, clauses_of, is_enquiry, question_in
from helen_brain.skills.workspace.facts import facts_for
from helen_brain.skills.workspace.findings import excerpt, mentions, quotation, sought_in
from helen_brain.skills.workspace.io.gathering import gather, situation_of
from helen_brain.skills.workspace.io.posts import Manner, Posts, Result, room_in
from helen_brain.skills.workspace.io.reading import Notebook
from helen_brain.skills.workspace.jobs import JOBS, shortfall
from helen_brain.skills.workspace.sentences import TASKS
from helen_brain.turns.draft import Brief
from helen_brain.turns.engine import Engine
from helen_brain.turns.turn import Part, Turn

MOST_NOTES = 40
_SEARCHED_PASSAGES = 5
_FINDING_CHARACTERS, _REPORT_CHARACTERS = 200, 1500


@dataclass(frozen=True)
class Taken:
    post: Turn
    shortfall: str = ""
    notes: tuple[Step, ...] = ()  # the steps that come next
    unread_notes: int = 0


class JobSteps:
    def __init__(self, engine: Engine, posts: Posts, notebook: Notebook) -> None:
        self._engine, self._posts, self._notebook = engine, posts, notebook
        self.writing: dict[str, Turn] = {}  # by job

    async def tell(self, job: Job, text: str, outcome: Result = "answered") -> Turn:
        return await self._posts.tell(*_poster(job), text, outcome)

    async def posts_of(self, steps: list[Step]) -> list[Record]:
        return [record for step in steps if step.turn and (record := await self._engine.journal.find(step.turn))]

    async def answer(self, job: Job, step: Step) -> Taken:
        """From the skills' facts, or else in a note's own words. No model is asked."""
        plans, turn = self._facts_for(job, step), await self._engine.begin_post(*_poster(job))
        turn.record.targets = [target for plan in plans for target in plan.targets]
        found = await gather(self._engine, plans, Mandate(job.origin, job.actor, turn.id))
        quotes = await self._quotes(job, step) if is_enquiry(read(step.asked)) and not found.facts else []
        lacks = [] if quotes else found.lacks if plans else [Outcome(JOBS.say("unseen"), ok=False)]
        outcomes = [*(Outcome(fact.text, scopes=fact.scopes) for fact in (*found.facts, *quotes)), *lacks]
        for outcome in outcomes:
            turn.record.conclude(outcome.verdict)
            turn.record.widen(outcome.scopes)
        turn.record.sources = list(dict.fromkeys(quote.source for quote in quotes))
        sources = ", ".join(f"`{source}`" for source in turn.record.sources)
        text = " ".join(outcome.text for outcome in outcomes) + (sources and SOURCES_HEADING + sources)
        await self._engine.writer.write(turn, Part(text, ""))
        await self._engine.end_post(turn)
        why = "why_refused" if any(lack.refused for lack in lacks) else "why_unseen"
        return Taken(turn, shortfall(job, step, JOBS.say(why)) if lacks else "")

    async def choose_notes(self, job: Job, step: Step) -> Taken:
        slices, every = self._slices_to_study(job), step.kind == "survey"
        sources = all_sources = await self._notebook.sources(slices)
        if every and not sources:
            raise HelenError(JOBS.say("no_notes"))
        if not every or len(sources) > MOST_NOTES:
            await self._await_the_index()
            limit = 3 * MOST_NOTES if every else _SEARCHED_PASSAGES
            found = [passage.source for passage in await self._engine.snapshot.corpus.search(job.task, slices, limit)]
            sources = list(dict.fromkeys([*found, *(all_sources if every else ())]))[:MOST_NOTES]
        post = await self.tell(job, JOBS.say("notes_to_read", count=len(sources), total=len(all_sources)))
        unread = len(all_sources) - len(sources) if every else 0
        notes = tuple(Step(kind="note", subject=source, asked=step.asked) for source in sources)
        return Taken(post, JOBS.say("notes_missed") if unread else "", notes, unread)

    async def study(self, job: Job, step: Step) -> Taken:
        """One note. Where the model does not keep to it, the finding is the note's own words on the task."""
        cast, backend = self._engine.cast, self._backend(job)
        persona, source, room = cast[job.actor.seat], step.subject, room_in(backend)
        missed = JOBS.say("notes_missed") if step.asked else ""  # a search promises no particular note
        if (note := await self._notebook.read(source, self._slices_to_study(job))) is None:
            return Taken(await self.tell(job, JOBS.say("note_unreadable", source=source)), missed)
        (slice_name, text), sought = note, sought_in(job.task)
        is_on_the_subject = not step.asked or mentions(quotation(source, ""), sought)  # by the search, or by its name
        facts = excerpt(text, sought) or (excerpt(text, frozenset()) if is_on_the_subject else [])
        prompt = prompts.job_note(persona, cast, job.task, text[:room])
        brief = Brief(prompt, [Passage(source, text[:room])], facts, note_scopes(slice_name), only_facts=True)
        manner = Manner(_FINDING_CHARACTERS, otherwise=JOBS.say("nothing_in_note", source=source))
        post = await self._write(job, backend, brief, manner)
        if len(text) <= room or post.is_cancelled:
            return Taken(post)
        await self.tell(job, JOBS.say("note_cut", length=room, source=source))
        return Taken(post, missed)

    async def report(self, job: Job, step: Step) -> Taken:
        cast, backend, task = self._engine.cast, self._backend(job), step.asked or job.task
        findings, sought = await self._findings(job, step), sought_in(task)
        lacks_data = any(one.shortfall and (one.kind == "read" or one.only_facts) for one in job.steps[: job.at])
        if not findings if step.only_facts else lacks_data:  # a model would make up what is missing
            return Taken(
                await self.tell(job, JOBS.say("unseen"), "failed"), shortfall(job, step, JOBS.say("why_unseen"))
            )
        audience = replace(self._engine.snapshot.audience(backend), reads=[job.actor.seat])
        shown = [fact for fact in findings if audience.may_have(fact.scopes)]
        facts = findings if step.only_facts else shown
        prompt = prompts.job_report(
            cast[job.actor.seat], cast, task, [fact.text for fact in shown], 2 * room_in(backend), step.only_facts
        )
        passages = [Passage(fact.source, fact.text) for fact in facts if fact.source]
        scopes = frozenset().union(*(fact.scopes for fact in facts))
        brief = Brief(prompt, passages, [fact.text for fact in facts], scopes, step.only_facts, told=job.task)
        follows_a_reading = any(one.kind in ("read", "survey") for one in job.steps[: job.at])
        post = await self._write(job, backend, brief, Manner(_REPORT_CHARACTERS, only_advice=follows_a_reading))
        if not post.record.backend:
            return Taken(post, shortfall(job, step, JOBS.say("why_withheld")))
        is_beside_the_point = step.only_facts and sought and not any(mentions(fact.text, sought) for fact in findings)
        return Taken(post, shortfall(job, step, JOBS.say("why_not_in_notes")) if is_beside_the_point else "")

    async def _findings(self, job: Job, step: Step) -> list[Fact]:
        """What the job has read. Only a note is named as a source."""
        cast, earlier = self._engine.cast, job.steps[: job.at]
        readings = await self.posts_of([one for one in earlier if one.kind == "read" and not one.shortfall])
        noted = await self.posts_of([one for one in earlier if one.kind == "note"])
        findings = [Fact(one.body.strip(), next(iter(one.sources), ""), scopes_of([one], cast)) for one in readings]
        findings += [
            Fact(quotation(source, one.body.strip()), source, scopes_of([one], cast))
            for one in noted
            for source in one.sources
        ]
        if not step.only_facts:
            plans = facts_for(read(step.asked or job.task), situation_of(self._engine, job.origin, job.actor))
            found = await gather(self._engine, plans, Mandate(job.origin, job.actor))
            return [*findings, *(replace(fact, source="") for fact in found.facts)]
        if any(one.kind == "survey" for one in earlier):
            return findings
        # A search finds what is merely near the subject, and a report on that would pass for the one that was asked.
        sought = sought_in(step.asked)
        return [fact for fact in findings if mentions(fact.text, sought) == sought]

    def _facts_for(self, job: Job, step: Step) -> list[Plan]:
        situation = situation_of(self._engine, job.origin, job.actor)
        if step.asked:
            return facts_for(clause := read(step.asked), situation) or facts_for(question_in(clause), situation)
        plans = (plan for clause in clauses_of(job.task, situation) for plan in facts_for(clause.words, situation))
        return [plan for plan in plans if plan.targets == (step.subject,)][:1]

    async def _quotes(self, job: Job, step: Step) -> list[Fact]:
        await self._await_the_index()
        return await self._engine.snapshot.corpus.quote(as_a_question(read(step.asked)), self._slices(job))

    def _slices(self, job: Job) -> list[str]:
        cast, situation = self._engine.cast, situation_of(self._engine, job.origin, job.actor)
        return Audience(cast).slices(cast[job.actor.seat], situation.workspace.employee)

    def _slices_to_study(self, job: Job) -> list[str]:
        """Those that the task names, or else the seat's own. A model is shown them."""
        slices, own = self._slices(job), self._engine.cast[job.actor.seat].scope.slices
        named = {found["whose"] for found in TASKS.find_all(read(job.task).words, "whose_notes")}
        wanted = [name for name in slices if name in named] or list(own)
        if HOME in wanted and (backend := self._backend(job)).is_frontier:
            wanted.remove(HOME)
            if HOME in named or not wanted:
                raise HelenError(JOBS.say("home_may_not_leave", backend=backend.name))
        return wanted

    async def _await_the_index(self) -> None:
        """A search now would miss notes, and a job can wait."""
        if (corpus := self._engine.snapshot.corpus).status().indexing:
            await corpus.refresh()

    def _backend(self, job: Job) -> Backend:
        backend, persona = self._posts.backend(job.actor), self._engine.cast[job.actor.seat]
        if not self._engine.snapshot.audience(backend).may_have([persona.key]):
            raise HelenError(JOBS.say("notes_may_not_leave", name=persona.name, backend=backend.name))
        return backend

    async def _write(self, job: Job, backend: Backend, brief: Brief, manner: Manner) -> Turn:
        turn = self.writing[job.id] = await self._engine.begin_post(*_poster(job))
        try:
            if not self._engine.state.things.jobs[job.id].is_open:
                self._engine.cancel(turn.id)
            is_whole = await self._posts.write(turn, backend, brief, manner)
            await self._engine.end_post(turn, is_whole=is_whole)
        finally:
            del self.writing[job.id]
        if not (is_whole or turn.is_cancelled):
            raise HelenError(JOBS.say("answer_cut"))
        return turn


def _poster(job: Job) -> tuple[str, Origin, Actor]:
    """A job's posts are in no room and no voice session, so that ending those leaves them alone."""
    return job.id, Origin(job.origin.id), replace(job.actor, voice_session=None)
