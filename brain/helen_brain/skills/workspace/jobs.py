"""Jobs that have been given: how they stand, their results, their changes and their end."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from helen_brain.core.plan import Plan, propose, shall_i
from helen_brain.core.skill import Situation
from helen_brain.core.things import Job, Step
from helen_brain.language.names import singular
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.spelling import spelled
from helen_brain.language.spoken import split
from helen_brain.language.yes_no import phrases_for
from helen_brain.skills.workspace.facts import change_in
from helen_brain.skills.workspace.locations import move
from helen_brain.skills.workspace.orders import CancelJobs, ReadResult, Settle
from helen_brain.skills.workspace.sentences import Handlers, Said, Wording, may_hear, seats_named

_MOST_NAMED, _LONGEST_GIST = 5, 200
_MARKUP = re.compile(r"[*_`#|<\[\n]|^(?:-|\d+[.)]) ")
JOBS = Wording("jobs")
Decide = Callable[[Job, Situation], Plan]


def describe(job: Job) -> str:
    return JOBS.say("job", job=job)


def shortfall(job: Job, step: Step, why: str = "") -> str:
    return JOBS.say("shortfall", words=step.words or job.task, why=why)


def abandoned(job: Job, reason: str) -> Job:
    """Each deed that it has not come to is named, and the reason follows the last."""
    left = [at for at, step in enumerate(job.steps) if step.is_a_deed and step.state != "done"]
    lacks = {at: shortfall(job, job.steps[at], reason if at == left[-1] else "") for at in left}
    steps = (step.model_copy(update={"shortfall": lacks.get(at, step.shortfall)}) for at, step in enumerate(job.steps))
    return job.but(steps=tuple(steps))


def joined(posts: Iterable[str]) -> str:
    """A report may repeat a reading, which is then given once."""
    texts = list(dict.fromkeys(post.strip() for post in posts))
    return " ".join(text for text in texts if not any(text in other for other in texts if other != text))


def announcement(job: Job, result: str) -> str:
    """With the result's first sentence, unless a microphone could take some of that for the operator's yes."""
    pieces = (piece for piece in split(result) if piece.spoken)
    first = next(
        (piece.spoken if _MARKUP.search(piece.written.strip()) else piece.written.strip() for piece in pieces), ""
    )
    sounds_like_yes = any(f" {phrase} " in f" {spelled(first)} " for phrase in phrases_for("yes"))
    is_fit = first.endswith((".", "!")) and len(first) <= _LONGEST_GIST and not sounds_like_yes
    return JOBS.say("ended", job=job, gist=first if is_fit else "")


def about(job: Job, decide: Decide, situation: Situation) -> Plan:
    return replace(decide(job, situation), scopes=frozenset({job.actor.seat}))


def result(job: Job, situation: Situation) -> Plan:
    has_report = any((step.kind, step.state) == ("report", "done") for step in job.steps)
    if job.state in ("done", "partly done") or has_report or job.at == len(job.steps):
        return JOBS.plan("read_result", ReadResult(job.id), number=job.number)
    return _state(job, situation)


def cancel(job: Job, situation: Situation) -> Plan:
    return JOBS.plan("cancel_job", CancelJobs((job.id,)), number=job.number) if job.is_open else _state(job, situation)


def review(job: Job, situation: Situation) -> Plan:
    """The change becomes an ordinary proposal, to the operator who asked and at that origin."""
    if job.state != "waiting":
        return result(job, situation)
    words = job.steps[job.at].subject
    found = situation.afresh(read(words), job.origin.room)
    if found is None or (change := change_in(found)) is None:
        reason = found.reply if found and not found.awaits_answer else ""
        return JOBS.plan("change_impossible", words=words, reason=reason)
    agreed = JOBS.plan("settle_change", Settle(job.id, job.at, change), scopes=[job.actor.seat], number=job.number)
    agreed = replace(agreed, on_no=Settle(job.id, job.at, None), targets=change.targets)
    cost = found.reply.removesuffix(shall_i()) if found.on_yes else ""
    return propose(agreed, JOBS.say("change_cost", number=job.number, words=words, cost=cost))


def _state(job: Job, _: Situation) -> Plan:
    return JOBS.plan("job_state", job=job, described=describe(job))


def _go(job: Job, situation: Situation) -> Plan:
    return move(situation.workspace.things.locations[job.id], situation.workspace)


def _of_seat(said: Said) -> list[Job]:
    seat = said.seat
    return [job for job in said.view.jobs if not said["seat"] or job.actor.seat == seat]


def _of_one_job(decide: Decide, *states: str) -> Callable[[Said], Plan | None]:
    """Finds the job that is meant. Without a number, that is the only one in `states`, or else the latest."""

    def handle(said: Said) -> Plan | None:
        jobs = _of_seat(said)
        if subject := said["subject"]:
            jobs = [job for job in jobs if may_hear([job.actor.seat], said.situation) and _is_about(job, subject)]
        if said["number"] is not None:
            jobs = [job for job in jobs if job.number == said["number"]]
        elif not jobs and (decide is not cancel or subject or (said["seat"] and not said.seat)):
            return None  # "is the cron job done" and "how is my job going" are about other work
        else:
            here = [job for job in jobs if job.id == said.view.here.id]
            jobs = here or [job for job in jobs if job.state in states] or jobs[-1:]
        if len(jobs) != 1:
            return JOBS.plan("several_jobs" if jobs else "no_such_job")
        return about(jobs[0], decide, said.situation)

    return handle


def _is_about(job: Job, subject: str) -> bool:
    return set(map(singular, subject.split())) <= set(map(singular, spelled(job.task).split()))


def facts(question: Sentence, situation: Situation) -> list[Plan]:
    """Of the job whose number is said, or else of those of the seat that is named, or else of them all."""
    if number := JOBS.find(question.words, "job_number"):
        numbered = [job for job in situation.workspace.jobs if job.number == number["number"]]
        return [about(numbered[0], _state, situation) if numbered else JOBS.plan("no_such_job")]
    if not (situation.meaning and situation.meaning.subject == "job_progress"):
        return []
    seats = seats_named(question, situation.cast)
    jobs = [job for job in situation.workspace.jobs if not seats or job.actor.seat in seats]
    return [_listing(jobs[-1:] if JOBS.find(question.words, "latest") else jobs, situation)] if jobs else []


def offers(order: Sentence, situation: Situation) -> list[str]:
    number = JOBS.find(order.words, "job_number")
    if not (number or JOBS.find(order.words, "some_job")):
        return []
    jobs = [job for job in situation.workspace.jobs if not number or job.number == number["number"]]
    fitting = [job for job in jobs if job.is_open and may_hear([job.actor.seat], situation)]
    key = next((key for key in ("offer_cancel", "offer_review") if JOBS.find(order.words, key)), None)
    return [JOBS.say(key, number=job.number) for job in fitting[-_MOST_NAMED:]] if key else []


def _cancel_all(said: Said) -> Plan:
    keys = tuple(job.id for job in said.view.jobs if job.is_open)
    return JOBS.plan("cancel_all_jobs", CancelJobs(keys), count=len(keys)) if keys else JOBS.plan("no_open_job")


def _list(said: Said) -> Plan:
    return _listing(_of_seat(said), said.situation)


def _listing(jobs: list[Job], situation: Situation) -> Plan:
    jobs = [job for job in jobs if may_hear([job.actor.seat], situation)]
    named = sorted(jobs, key=lambda job: (not job.is_open, -job.number))[:_MOST_NAMED]
    scopes = (job.actor.seat for job in named)
    return JOBS.plan("list_jobs", scopes=scopes, named=[describe(job) for job in named], count=len(jobs))


HANDLERS: Handlers = {
    "CancelAllJobs": _cancel_all,
    "CancelJob": _of_one_job(cancel, "running", "waiting"),
    "ReviewJob": _of_one_job(review, "waiting"),
    "JobResult": _of_one_job(result),
    "JobState": _of_one_job(_state),
    "GoToJob": _of_one_job(_go),
    "ListJobs": _list,
    "WorkingOn": lambda said: _list(said) if any(job.is_open for job in _of_seat(said)) else None,
}
