"""Works through jobs. Each step is stored as it ends, and an action is marked as sent before it is."""

from contextlib import suppress
from dataclasses import replace

from helen_brain.adapters.journal import JournalError
from helen_brain.core.notes import Passage
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience, Scopes, note_scopes, scopes_of
from helen_brain.core.things import Actor, Job, Mandate, Step
from helen_brain.errors import HelenError
from helen_brain.skills.workspace import prompts
from helen_brain.skills.workspace.io.posts import Posts, room_in
from helen_brain.skills.workspace.io.reading import Notebook
from helen_brain.skills.workspace.io.runs import Runs
from helen_brain.skills.workspace.jobs import JOBS, announcement
from helen_brain.skills.workspace.orders import Delegate, Settle
from helen_brain.skills.workspace.sentences import COMMON, name_of
from helen_brain.skills.workspace.steps import readings
from helen_brain.turns.draft import Brief
from helen_brain.turns.engine import Engine
from helen_brain.turns.sessions import Sessions
from helen_brain.turns.turn import Part, Turn

MOST_NOTES = 40
_SEARCHED_PASSAGES = 5
_FINDING_CHARACTERS, _REPORT_CHARACTERS = 200, 1500


class Jobs:
    def __init__(self, engine: Engine, posts: Posts, sessions: Sessions, notebook: Notebook) -> None:
        self._engine, self._state, self._posts, self._sessions = engine, engine.state, posts, sessions
        self._notebook = notebook
        self.runs = Runs(self._work, self._broken)
        self._writing: dict[str, Turn] = {}  # by job

    def load(self) -> None:
        for job in self._state.things.jobs.values():
            if job.state == "running":
                self.runs.wake(job.id)

    async def begin(self, turn: Turn, order: Delegate) -> Outcome:
        number = max((job.number for job in self._state.things.jobs.values()), default=0) + 1
        thread = self._state.new_thread(JOBS.say("thread_name", number=number), turn.origin)
        actor = replace(Actor.of(turn.record), seat=order.seat)
        job = Job(id=thread.id, number=number, task=order.task, actor=actor, origin=turn.origin, steps=order.steps)
        self._state.floors[thread.id] = order.seat  # so that a question there goes to the seat that did the work
        await self._state.put(thread, job)
        await self._tell(job, JOBS.say("first_post", number=number, task=order.task, caveat=order.caveat))
        self.runs.wake(job.id)
        name = name_of(order.seat, self._engine.cast)
        return Outcome(JOBS.say("started", name=name, number=number, caveat=order.caveat))

    async def cancel(self, key: str) -> None:
        if (job := self._job(key)).is_open:
            if turn := self._writing.get(key):
                self._engine.cancel(turn.id)
            await self._state.put(job.but(state="cancelled"))
            await self._tell(job, JOBS.say("cancel_job", number=job.number))

    async def settle(self, turn: Turn, order: Settle) -> Outcome:
        """The only way on from a change: a turn of the operator's that answered its proposal."""
        job = self._state.things.jobs.get(order.job)
        if job is None or job.state != "waiting" or job.at != order.step:
            return Outcome(JOBS.say("not_waiting"), ok=False)
        if order.plan is None:
            await self._state.put(job.with_step(state="done").but(state="running"))
            outcome = Outcome(JOBS.say("change_skipped", number=job.number, words=job.steps[job.at].subject))
        else:
            await self._state.put(job.with_step(state="sent").but(state="running"))
            actor = replace(job.actor, operator=turn.record.operator, voice_session=turn.record.voice_session)
            try:
                outcome = await self._engine.responder.perform(order.plan, Mandate(turn.origin, actor, turn.id))
            except Exception:
                self.runs.wake(job.id)  # it finds the step sent, and says that its end is unknown
                raise
        with suppress(JournalError):  # whoever said yes must still learn the outcome
            post = await self._tell(job, outcome.text)
            steps = list(self._job(job.id).steps)
            steps[order.step] = steps[order.step].model_copy(update={"state": "done", "turn": post.id})
            await self._state.put(self._job(job.id).but(steps=tuple(steps)))
        self.runs.wake(job.id)
        return outcome

    async def result(self, key: str) -> tuple[str, Scopes]:
        """The report, or the readings if there is none, and what came of each change."""
        steps, unread = self._job(key).steps, self._job(key).unread_notes
        kinds = ("report" if any(step.kind == "report" for step in steps) else "read", "change")
        records = await self._posts_of([step for step in steps if step.kind in kinds])
        text = " ".join(record.body.strip() for record in records)
        return JOBS.say("result", text=text, unread=unread, most=MOST_NOTES), scopes_of(records, self._engine.cast)

    def _job(self, key: str) -> Job:
        return self._state.things.jobs[key]

    async def _work(self, key: str) -> None:
        while self._job(key).state == "running":
            await self._sessions.lull()
            if (job := self._job(key)).state != "running":
                return
            try:
                await (self._finish(job) if job.at == len(job.steps) else self._take(job, job.steps[job.at]))
            except JournalError:
                raise
            except HelenError as error:
                await self._close(key, "failed", JOBS.say("failed", number=job.number, reason=str(error)))

    async def _take(self, job: Job, step: Step) -> None:
        if job.actor.seat not in self._engine.cast:
            raise HelenError(COMMON.say("seat_gone", name=job.actor.seat.title()))
        if step.state == "sent":
            await self._done(job.id, await self._tell(job, JOBS.say("step_interrupted")))
        elif step.kind == "change":
            await self._close(job.id, "waiting", JOBS.say("needs_yes", number=job.number, words=step.subject))
        elif step.kind == "read":
            await self._read(job, step.subject)
        elif step.kind in ("survey", "search"):
            await self._choose_notes(job, every=step.kind == "survey")
        else:
            await self._think(job, step)

    async def _read(self, job: Job, key: str) -> None:
        situation = self._engine.routes.situation(job.origin)
        if (reading := readings(job.task, job.actor.seat, situation).get(key)) is None:
            raise HelenError(JOBS.say("reading_gone", key=key))
        await self._state.put(job.with_step(state="sent"))
        turn = await self._engine.begin_post(*_poster(job))
        turn.record.targets = list(reading.targets)
        outcome = await self._engine.responder.perform(reading, Mandate(job.origin, job.actor, turn.id))
        turn.record.conclude(outcome.verdict)
        await self._engine.writer.write(turn, Part(outcome.text, ""))
        await self._engine.end_post(turn)
        await self._done(job.id, turn)

    async def _choose_notes(self, job: Job, *, every: bool) -> None:
        slices = self._engine.cast[job.actor.seat].scope.slices
        sources = all_sources = await self._notebook.sources(slices)
        if every and not sources:
            raise HelenError(JOBS.say("no_notes"))
        if not every or len(sources) > MOST_NOTES:
            limit = 3 * MOST_NOTES if every else _SEARCHED_PASSAGES
            corpus = self._engine.snapshot.corpus
            if corpus.status().indexing:  # a search now would miss notes, and a job can wait
                await corpus.refresh()
            found = [passage.source for passage in await corpus.search(job.task, slices, limit)]
            sources = list(dict.fromkeys([*found, *(all_sources if every else ())]))[:MOST_NOTES]
        post = await self._tell(job, JOBS.say("notes_to_read", count=len(sources), total=len(all_sources)))
        unread = len(all_sources) - len(sources) if every else 0
        job = self._job(job.id).with_step(state="done", turn=post.id).but(unread_notes=unread)
        notes = (Step(kind="note", subject=source) for source in sources)
        await self._state.put(job.but(steps=(*job.steps[: job.at], *notes, *job.steps[job.at :])))

    async def _think(self, job: Job, step: Step) -> None:
        cast, backend = self._engine.cast, self._posts.backend(job.actor)
        persona, room, remark = cast[job.actor.seat], room_in(backend), ""
        audience = Audience(cast, is_frontier=backend.is_frontier, reads=[persona.key])
        if not audience.may_have([persona.key]):
            raise HelenError(JOBS.say("notes_may_not_leave", name=persona.name, backend=backend.name))
        if step.kind == "note":
            if (text := await self._notebook.read(step.subject, persona.scope.slices)) is None:
                return await self._done(job.id, await self._tell(job, JOBS.say("note_unreadable", source=step.subject)))
            note = Passage(step.subject, text[:room])
            remark = JOBS.say("note_cut", length=room, source=step.subject) if len(text) > room else ""
            prompt = prompts.job_note(persona, cast, job.task, note.text)
            brief, most = Brief(prompt, [note], [], note_scopes(persona)), _FINDING_CHARACTERS
        else:
            taken = [record.body for record in await self._posts_of([s for s in job.steps if s.kind == "read"])]
            noted = audience.share_of(await self._posts_of([one for one in job.steps if one.kind == "note"]))
            passages = [Passage(source, record.body) for record in noted for source in record.sources]
            findings = [*taken, *(f"{found.source.rpartition('/')[2]}: {found.text}" for found in passages)]
            prompt = prompts.job_report(persona, cast, job.task, findings, 2 * room)
            brief, most = Brief(prompt, passages, taken, scopes_of(noted, cast)), _REPORT_CHARACTERS
        turn = self._writing[job.id] = await self._engine.begin_post(*_poster(job))
        try:
            if not self._job(job.id).is_open:
                self._engine.cancel(turn.id)
            is_whole = await self._posts.write(turn, backend, brief, most=most)
            await self._engine.end_post(turn, is_whole=is_whole)
        finally:
            del self._writing[job.id]
        if turn.is_cancelled:  # unless the job was cancelled too, the step is taken again
            return None
        if not is_whole:
            raise HelenError(JOBS.say("answer_cut"))
        if remark:
            await self._tell(job, remark)
        return await self._done(job.id, turn)

    async def _finish(self, job: Job) -> None:
        result, scopes = await self.result(job.id)
        await self._close(job.id, "done", announcement(job, result), scopes)

    async def _broken(self, key: str) -> None:
        await self._close(key, "failed", JOBS.say("failed", number=self._job(key).number, reason=""))

    async def _close(self, key: str, state: str, news: str, scopes: Scopes = frozenset()) -> None:
        """The job stops, for now or for good, and whoever asked for it is told."""
        if (job := self._job(key)).state == "running":
            await self._state.put(job.but(state=state))
            actor = replace(job.actor, voice_session=None)
            self._engine.announce(job.origin, news, actor=actor, scopes={actor.seat, *scopes})
            if state != "done" and self._state.things.location_of(job.origin.id).id != job.id:
                await self._tell(job, news)

    async def _done(self, key: str, post: Turn) -> None:
        await self._state.put(self._job(key).with_step(state="done", turn=post.id))

    async def _tell(self, job: Job, text: str) -> Turn:
        return await self._posts.tell(*_poster(job), text)

    async def _posts_of(self, steps: list[Step]) -> list[Record]:
        return [record for step in steps if step.turn and (record := await self._engine.journal.find(step.turn))]


def _poster(job: Job) -> tuple[str, Origin, Actor]:
    """A job's posts are in no room and no voice session, so that ending those leaves them alone."""
    return job.id, Origin(job.origin.id), replace(job.actor, voice_session=None)
