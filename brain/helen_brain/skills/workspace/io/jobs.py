"""Works through jobs. Each step is stored as it ends, and an action is marked as sent before it is."""

from contextlib import suppress
from dataclasses import replace

from helen_brain.adapters.journal import JournalError
from helen_brain.core.plan import Outcome
from helen_brain.core.scope import Scopes, scopes_of
from helen_brain.core.things import Actor, Job, Mandate, Step
from helen_brain.errors import HelenError
from helen_brain.skills.workspace.io.job_steps import MOST_NOTES, JobSteps, Taken
from helen_brain.skills.workspace.io.posts import Posts
from helen_brain.skills.workspace.io.reading import Notebook
from helen_brain.skills.workspace.io.runs import Runs
from helen_brain.skills.workspace.jobs import JOBS, abandoned, announcement, joined, shortfall
from helen_brain.skills.workspace.orders import Delegate, Settle
from helen_brain.skills.workspace.sentences import COMMON, name_of
from helen_brain.turns.engine import Engine
from helen_brain.turns.sessions import Sessions
from helen_brain.turns.turn import Turn


class Jobs:
    def __init__(self, engine: Engine, posts: Posts, sessions: Sessions, notebook: Notebook) -> None:
        self._engine, self._state, self._sessions = engine, engine.state, sessions
        self._steps = JobSteps(engine, posts, notebook)
        self._tell = self._steps.tell
        self.runs = Runs(self._work, self._broken)
        self._changes: dict[str, tuple[Outcome, Turn]] = {}  # by job: one that was still under way, and its post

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
            if turn := self._steps.writing.get(key):
                self._engine.cancel(turn.id)
            await self._state.put(job.but(state="cancelled"))
            await self._tell(job, JOBS.say("cancel_job", number=job.number))

    async def settle(self, turn: Turn, order: Settle) -> Outcome:
        """The only way on from a change: a turn of the operator's that answered its proposal."""
        job = self._state.things.jobs.get(order.job)
        if job is None or job.state != "waiting" or job.at != order.step:
            return Outcome(JOBS.say("not_waiting"), ok=False)
        step = job.steps[job.at]
        if order.plan is None:
            lack = shortfall(job, step, JOBS.say("why_declined"))
            await self._state.put(job.with_step(state="done", shortfall=lack).but(state="running"))
            outcome = Outcome(JOBS.say("change_skipped", number=job.number, words=step.subject))
            with suppress(JournalError):
                await self._tell(job, outcome.text)
            self.runs.wake(job.id)
            return outcome
        await self._state.put(job.with_step(state="sent").but(state="running"))
        actor = replace(job.actor, operator=turn.record.operator, voice_session=turn.record.voice_session)
        try:
            outcome = await self._engine.responder.perform(order.plan, Mandate(turn.origin, actor, turn.id))
        except Exception:
            self.runs.wake(job.id)  # it finds the step sent, and says that its end is unknown
            raise
        whole = outcome
        if outcome.ok and (order.plan.falls_short or order.plan.refused):  # it was for only some of what was named
            whole = replace(outcome, text=f"{outcome.text} {order.plan.reply}", ok=False, refused=order.plan.refused)
        with suppress(JournalError):  # whoever said yes must still learn the outcome
            post = await self._tell(job, whole.text, whole.verdict)
            if whole.ok and whole.ending:
                self._changes[job.id] = whole, post
            else:
                await self._done(job.id, self._changed(job, whole, post))
        self.runs.wake(job.id)
        return whole

    async def result(self, key: str) -> tuple[str, Scopes]:
        """What was not done, and then the readings, the reports and what came of each change."""
        job = self._job(key)
        text, scopes = await self._findings(job)
        return JOBS.say("result", job=job, text=text, most=MOST_NOTES), scopes

    async def _findings(self, job: Job, *, only_done: bool = False) -> tuple[str, Scopes]:
        steps = [step for step in job.steps if step.is_a_deed and not (only_done and step.shortfall)]
        records = await self._steps.posts_of(steps)
        return joined(record.body for record in records), scopes_of(records, self._engine.cast)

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
                await self._give_up(key, str(error))

    async def _take(self, job: Job, step: Step) -> None:
        if job.actor.seat not in self._engine.cast:
            raise HelenError(COMMON.say("seat_gone", name=job.actor.seat.title()))
        if step.state == "sent":
            return await self._done(job.id, await self._follow(job, step))
        if step.kind == "change":
            return await self._close(job.id, "waiting", JOBS.say("needs_yes", number=job.number, words=step.subject))
        if step.kind == "read":
            await self._state.put(job.with_step(state="sent"))
        take = {"read": self._steps.answer, "note": self._steps.study, "report": self._steps.report}
        taken = await take.get(step.kind, self._steps.choose_notes)(job, step)
        if step.kind == "read" or not taken.post.is_cancelled:  # else, unless the job was too, it is taken again
            await self._done(job.id, taken)
        return None

    async def _follow(self, job: Job, step: Step) -> Taken:
        """To the end of an action that was sent: a lock may jam after it has begun to turn."""
        outcome, post = self._changes.pop(job.id, (None, None))
        if outcome is None or outcome.ending is None or post is None:
            unknown = JOBS.say("outcome_unknown", words=step.words or job.task)
            return Taken(await self._tell(job, JOBS.say("step_interrupted")), unknown)
        if await outcome.ending():
            return Taken(post)
        return self._changed(job, replace(outcome, ok=False), await self._tell(job, JOBS.say("why_failed"), "failed"))

    def _changed(self, job: Job, outcome: Outcome, post: Turn) -> Taken:
        return Taken(post, "" if outcome.ok else shortfall(job, job.steps[job.at], JOBS.say(f"why_{outcome.verdict}")))

    async def _finish(self, job: Job) -> None:
        findings, scopes = await self._findings(job, only_done=True)
        await self._close(job.id, job.verdict, announcement(job, findings), scopes)

    async def _broken(self, key: str) -> None:
        await self._give_up(key, JOBS.say("why_broken"))

    async def _give_up(self, key: str, reason: str) -> None:
        if (job := self._job(key)).state == "running":
            await self._state.put(job := abandoned(job, reason))
            await self._finish(job)

    async def _close(self, key: str, state: str, news: str, scopes: Scopes = frozenset()) -> None:
        """The job stops, for now or for good, and whoever asked for it is told."""
        if (job := self._job(key)).state == "running":
            await self._state.put(job.but(state=state))
            actor = replace(job.actor, voice_session=None)
            self._engine.announce(job.origin, news, actor=actor, scopes={actor.seat, *scopes})
            if state != "done" and self._state.things.location_of(job.origin.id).id != job.id:
                await self._tell(job, news, "answered" if state == "waiting" else job.verdict)

    async def _done(self, key: str, taken: Taken) -> None:
        job = self._job(key).with_step(state="done", turn=taken.post.id, shortfall=taken.shortfall)
        steps = (*job.steps[: job.at], *taken.notes, *job.steps[job.at :])
        await self._state.put(job.but(steps=steps, unread_notes=job.unread_notes + taken.unread_notes))
