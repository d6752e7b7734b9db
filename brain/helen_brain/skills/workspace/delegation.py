"""Sentences that hand work to a seat."""

import re

from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import Ending, Plan, free_speech_ending
from helen_brain.language.words import JOINT, WRITTEN_WORD, plain
from helen_brain.skills.workspace.asking import Asked, Rule, plan, refusal
from helen_brain.skills.workspace.steps import WORK, closed_notes, job_of
from helen_brain.turns.refusals import route_refusal

MOST_OPEN_JOBS, LONGEST_TASK = 8, 600


def _have(match: re.Match[str], asked: Asked) -> Plan | None:
    """The words of an order that may also be something else, so the task must sound like work."""
    seat, task = _seat_and_task(match["rest"], asked)
    if seat is None:
        return None
    found = asked.by_code(JOINT.split(task)[0], asked.context.room)
    if found and found.branch != "catalogue" and not JOINT.search(task):  # "ask Helen to set a timer" is no job
        is_whole = found.action or found.on_yes or found.branch == "clock"
        if is_whole or not WORK.match(plain(task)):
            return found if seat == DUTY_OFFICER and not route_refusal(task) else None
    return _job(seat, task, asked) if found or WORK.match(plain(task)) else None


def _delegate(match: re.Match[str], asked: Asked) -> Plan | None:
    """The words can only be an order, so any task will do."""
    name = match.groupdict().get("seat")
    seat = asked.seat(name) if name else asked.floor
    return _job(seat, _as_said(match["task"], asked.text), asked) if seat else None


def _in_the_background(match: re.Match[str], asked: Asked) -> Plan | None:
    is_work = WORK.match(match["task"]) and re.search(
        r"\bnotes\b|^(?:research|draft|look into|work out)", match["task"]
    )
    return _delegate(match, asked) if is_work else None


def _no_task(match: re.Match[str], asked: Asked) -> Plan | None:
    if (seat := asked.seat(match["seat"])) is None:
        return None
    reply = f'Give the task too, as in "have {asked.cast[seat].name} go through the notes".'
    return plan("a job with no task", reply, ending=Ending.UNFINISHED)


def _seat_and_task(words: str, asked: Asked) -> tuple[str | None, str]:
    names = (name for persona in asked.cast.values() for name in persona.spellings if words.startswith(f"{name} "))
    if not (name := max(names, key=len, default="")):
        return None, ""
    return asked.seat(name), _as_said(words.removeprefix(f"{name} ").removeprefix("to "), asked.text)


def _as_said(words: str, text: str) -> str:
    """Those plain words with the capitals and commas that they have in `text`."""
    tokens = list(WRITTEN_WORD.finditer(text))
    first, *_ = wanted = words.split()
    for start in (token.start() for token in tokens if plain(token[0]) == first):
        if plain(text[start:]).startswith(words):
            ends = (token.end() for token in tokens[len(wanted) - 1 :] if plain(token[0]) == wanted[-1])
            return next((text[start:end] for end in ends if plain(text[start:end]) == words), words)
    return words


def _job(seat: str, task: str, asked: Asked) -> Plan:
    if forbidden := route_refusal(task):
        return forbidden
    if len(task) > LONGEST_TASK:
        return plan("a task that is too long", f"A task can have {LONGEST_TASK} characters. Shorten it.")
    if sum(job.is_open for job in asked.view.things.jobs.values()) >= MOST_OPEN_JOBS:
        return plan("too many jobs", f"{MOST_OPEN_JOBS} jobs are open already. Wait for one, or cancel it.")
    if reason := closed_notes(task, seat, asked):
        return refusal("notes outside the seat's scope", reason)
    order = job_of(task, seat, asked)
    if not order.steps:
        return plan("a task that no job can do", f"I started no job. {order.caveat}")
    deed = f"Give {asked.cast[seat].name} a job"
    return plan(f"a job for {seat}", action=order, ending=free_speech_ending(asked.text), deed=deed, scopes=[seat])


_HAVE = r"have|half|(?:of|if)(?= \w+ go through)"  # as it is heard
_ASK_TO = r"(?:ask|get|tell)(?= (?:\w+ ){1,2}to )"
_SEAT, _TASK = r"(?P<seat>\w+)", r"(?:to )?(?P<task>.+)"
RULES: list[Rule] = [
    (re.compile(rf"(?:have|ask|get|tell|delegate to) {_SEAT} to"), _no_task),
    (re.compile(rf"have {_SEAT}"), _no_task),
    (re.compile(rf"(?:{_HAVE}|{_ASK_TO}) (?P<rest>.+?)(?: in the background)?"), _have),
    (re.compile(rf"delegate (?:this )?to {_SEAT} {_TASK}"), _delegate),
    (re.compile(rf"delegate (?P<task>.+) to {_SEAT}"), _delegate),
    (re.compile(rf"give {_SEAT} (?:a|the|this) job (?:of )?{_TASK}"), _delegate),
    (re.compile(rf"(?:start|create|add) a (?:new )?job for {_SEAT} {_TASK}"), _delegate),
    (re.compile(r"(?:start|create) a (?:new )?job to (?P<task>.+)"), _delegate),
    (re.compile(r"(?P<task>.+) in the background"), _in_the_background),
]
