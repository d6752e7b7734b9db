"""Sentences about jobs that have been given: how they stand, their results, their changes and their end."""

import re
from collections.abc import Callable
from dataclasses import replace

from helen_brain.core.plan import Plan, propose, shall_i
from helen_brain.core.things import Job
from helen_brain.language.spoken import split
from helen_brain.language.words import plain
from helen_brain.language.yes_no import phrases_for
from helen_brain.skills.workspace.asking import NUMBER, Asked, Rule, listing, number, plan
from helen_brain.skills.workspace.locations import move
from helen_brain.skills.workspace.orders import CancelJobs, ReadResult, Settle
from helen_brain.skills.workspace.steps import change_in

_MOST_NAMED, _LONGEST_GIST = 5, 200
_STATES = {
    "running": "is running",
    "waiting": "waits for your yes",
    "done": "is done",
    "cancelled": "was cancelled",
    "failed": "has failed",
}
_JOB = (
    rf"(?:job (?:number )?(?P<number>{NUMBER})"
    r"|(?:the|that|this|my|(?P<seat>\w+(?:'s|s))) (?:last |latest |(?P<subject>\w+(?: \w+)?) )?job)"
)
_MARKUP = re.compile(r"[*_`#|<\[\n]|^(?:-|\d+[.)]) ")


def describe(job: Job) -> str:
    return f'Job {job.number}, "{job.task}", {_STATES[job.state]}.'


def announcement(job: Job, result: str) -> str:
    """With the result's first sentence, unless a microphone could take some of that for the operator's yes."""
    pieces = (piece for piece in split(result) if piece.spoken)
    first = next(
        (piece.spoken if _MARKUP.search(piece.written.strip()) else piece.written.strip() for piece in pieces), ""
    )
    sounds_like_yes = any(f" {plain(phrase)} " in f" {plain(first)} " for phrase in phrases_for("yes"))
    is_fit = first.endswith((".", "!")) and len(first) <= _LONGEST_GIST and not sounds_like_yes
    return f"Job {job.number} is done. {f'{first} ' if is_fit else ''}The result is in its thread."


def _about(decide: Callable[[Job, Asked], Plan], *states: str) -> Callable[[re.Match[str], Asked], Plan | None]:
    """Finds the job that is meant. Without a number, that is the only one in `states`, or else the latest."""

    def find(match: re.Match[str], asked: Asked) -> Plan | None:
        named, jobs = match.groupdict(), asked.view.jobs
        if named.get("seat"):
            if (seat := asked.seat(named["seat"])) is None:
                return None
            jobs = [job for job in jobs if job.actor.seat == seat]
        if subject := named.get("subject"):
            jobs = [job for job in jobs if asked.may_hear([job.actor.seat]) and _is_about(job, subject)]
            if not jobs:
                return None  # "is the cron job done"
        if named.get("number"):
            jobs = [job for job in jobs if job.number == number(named["number"])]
        elif not jobs and decide is not _cancel:
            return None  # "how is my job going" is then about work
        elif here := [job for job in jobs if job.id == asked.view.here.id]:
            jobs = here
        else:
            jobs = [job for job in jobs if job.state in states] or jobs[-1:]
        if len(jobs) != 1:
            reply = 'Several jobs fit. Say "list the jobs", then give its number.' if jobs else "There is no such job."
            return plan("no one job is meant", reply)
        return replace(decide(jobs[0], asked), scopes=frozenset({jobs[0].actor.seat}))

    return find


def _is_about(job: Job, subject: str) -> bool:
    return {word.removesuffix("s") for word in subject.split()} <= {
        word.removesuffix("s") for word in plain(job.task).split()
    }


def _state(job: Job, _: Asked) -> Plan:
    progress = f" It is at step {job.at + 1} of {len(job.steps)}." if job.at < len(job.steps) else ""
    more = {"running": progress, "waiting": f' Say "review job {job.number}".'}
    return plan("it asks about a job", describe(job) + more.get(job.state, ""))


def _result(job: Job, asked: Asked) -> Plan:
    has_report = any((step.kind, step.state) == ("report", "done") for step in job.steps)
    if job.state == "done" or has_report or job.at == len(job.steps):
        return plan(
            "it asks for a job's result", action=ReadResult(job.id), deed=f"Read the result of job {job.number}"
        )
    return _state(job, asked)


def _go(job: Job, asked: Asked) -> Plan:
    return move(asked.view.things.locations[job.id], asked.view)


def _cancel(job: Job, asked: Asked) -> Plan:
    if not job.is_open:
        return _state(job, asked)
    return plan(
        "a job's end", f"Job {job.number} is cancelled.", CancelJobs((job.id,)), deed=f"Cancel job {job.number}"
    )


def _cancel_all(_: re.Match[str], asked: Asked) -> Plan:
    if not (keys := tuple(job.id for job in asked.view.jobs if job.is_open)):
        return plan("no job is open", "No job is open.")
    reply = f"{len(keys)} jobs are cancelled." if len(keys) > 1 else "The job is cancelled."
    return plan("the end of every job", reply, CancelJobs(keys), deed="Cancel every open job")


def _review(job: Job, asked: Asked) -> Plan:
    """The change becomes an ordinary proposal, to the operator who asked and at that origin."""
    if job.state != "waiting":
        return _result(job, asked)
    words, declined = job.steps[job.at].subject, Settle(job.id, job.at, None)
    found = asked.by_code(words, job.origin.room)
    if found is None or (change := change_in(found)) is None:
        reason = f" {found.reply}" if found and found.reply and not found.on_yes and not found.question else ""
        return plan("a change that cannot be made now", f'I can\'t "{words}" from here now.{reason}')
    settle, deed = Settle(job.id, job.at, change), f"Answer the change that job {job.number} waits at"
    agreed = replace(
        plan(f"job {job.number}'s change", action=settle, deed=deed, scopes=[job.actor.seat]), on_no=declined
    )
    cost = f" {found.reply.removesuffix(shall_i()).strip()}" if found.on_yes else ""
    return propose(replace(agreed, targets=change.targets), f'Job {job.number} would "{words}".{cost}')


def _list(_: re.Match[str], asked: Asked) -> Plan:
    return _listing(asked.view.jobs, asked)


def _listing(jobs: list[Job], asked: Asked) -> Plan:
    jobs = [job for job in jobs if asked.may_hear([job.actor.seat])]
    named = sorted(jobs, key=lambda job: (not job.is_open, -job.number))[:_MOST_NAMED]
    more = f" There are {len(jobs)} in all." if len(jobs) > len(named) else ""
    return plan(
        "it asks for the jobs",
        (" ".join(map(describe, named)) or "There are no jobs.") + more,
        scopes=(job.actor.seat for job in named),
    )


def _working_on(match: re.Match[str], asked: Asked) -> Plan | None:
    jobs = [job for job in asked.view.jobs if not match["seat"] or job.actor.seat == asked.seat(match["seat"])]
    return _listing(jobs, asked) if any(job.is_open for job in jobs) else None


_TELL = r"(?:what(?:'s|s| is| was| are| were)|(?:read|give|get|show|tell)(?: me)?)"
_ANY_RUNNING = r"(?:what|which|(?:are there )?any) jobs (?:are )?(?:running|open|waiting)|job status"
RULES: list[Rule] = [
    (re.compile(rf"(?:cancel|stop|abort) {_JOB}"), _about(_cancel, "running", "waiting")),
    (re.compile(r"(?:cancel|stop) (?:all(?: of)?(?: the| my)? jobs|every job)"), _cancel_all),
    (re.compile(rf"(?:review|approve|confirm) {_JOB}"), _about(_review, "waiting")),
    (re.compile(rf"(?:go to|open|show(?: me)?) {_JOB}(?: thread)?"), _about(_go)),
    (re.compile(rf"(?:{_TELL} )?(?:the )?results? (?:of|from|for) {_JOB}"), _about(_result)),
    (re.compile(rf"{_TELL} {_JOB}(?:'s)? results?"), _about(_result)),
    (re.compile(rf"what did {_JOB} find(?: out)?"), _about(_result)),
    (re.compile(r"what did (?P<seat>\w+) find(?: out)?"), _about(_result)),
    (re.compile(rf"how(?:'s| is) {_JOB}(?: going| doing| getting on| coming along)?"), _about(_state)),
    (re.compile(rf"(?:is|has) {_JOB} (?:done|finished|ready|still running)(?: yet)?"), _about(_state)),
    (re.compile(rf"(?:{_TELL} )?(?:the )?status of {_JOB}"), _about(_state)),
    (re.compile(rf"{listing('jobs')}|{_ANY_RUNNING}"), _list),
    (re.compile(r"what(?:'s| is) (?P<seat>\w+) working on|what are you working on"), _working_on),
    (re.compile(r"(?:is|has) (?P<seat>\w+) (?:done|finished)(?: yet)?"), _about(_state)),
]
