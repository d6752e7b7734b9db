"""Handing work to a seat."""

from dataclasses import replace

from helen_brain.core.persona import DUTY_OFFICER, slices_of
from helen_brain.core.plan import Ending, Plan
from helen_brain.core.skill import Situation
from helen_brain.language.names import NameIndex
from helen_brain.language.sentence import read
from helen_brain.language.words import plain
from helen_brain.skills.workspace.clauses import is_work
from helen_brain.skills.workspace.facts import all_needs, plan_of
from helen_brain.skills.workspace.sentences import TASKS, Handlers, Said, possessive, seat_called, seat_names
from helen_brain.skills.workspace.steps import job_of
from helen_brain.turns.refusals import route_refusal

MOST_OPEN_JOBS, LONGEST_TASK = 8, 600


def delegation(seat: str, task: str, situation: Situation, ending: Ending = Ending.OPEN) -> Plan:
    if forbidden := route_refusal(read(task)):
        return forbidden
    if len(task) > LONGEST_TASK:
        return TASKS.plan("task_too_long", most=LONGEST_TASK)
    if sum(job.is_open for job in situation.workspace.things.jobs.values()) >= MOST_OPEN_JOBS:
        return TASKS.plan("too_many_jobs", most=MOST_OPEN_JOBS)
    if closed := _closed_notes(seat, task, situation):
        return closed
    if not (order := job_of(task, seat, replace(situation, floor=seat))).steps:
        return TASKS.refusal("no_steps", caveat=order.caveat)
    return TASKS.plan("new_job", order, ending=ending, scopes=[seat], name=situation.cast[seat].name)


def _closed_notes(seat: str, task: str, situation: Situation) -> Plan | None:
    """A seat that may not read the notes that the task names would report on its own in their place."""
    cast = situation.cast
    for found in TASKS.find_all(read(task).words, "whose_notes"):
        owner = cast.get(seat_called(found["whose"], cast) or "")
        wanted = set(owner.scope.slices if owner else [found["whose"]])
        readers = [other.name for other in cast.values() if wanted <= set(slices_of(other, cast))]
        if readers and (name := cast[seat].name) not in readers:
            whose = {"owner": owner and owner.name, "slice": found["whose"]}
            return TASKS.refusal("closed_notes", name=name, readers=readers, **whose)
    return None


def _if_work(seat: str, task: str, said: Said) -> Plan | None:
    """What Helen can do at once is no job: "ask Helen to set a timer"."""
    first, *others = read(task).clauses(at_commas=True)
    found = plan_of(first, said.situation)
    if found and not others and not all_needs(found) & {"reads", "changes"}:
        is_whole = found.action or found.on_yes or not (found.needs or found.question)
        if is_whole or not is_work(first):
            return found if seat == DUTY_OFFICER and not route_refusal(read(task)) else None
    return delegation(seat, task, said.situation, said.ending) if found or is_work(first) else None


def _ask(said: Said) -> Plan | None:
    return _if_work(seat, said.free_text(said.part("task")), said) if (seat := said.seat) else None


def _have(said: Said) -> Plan | None:
    rest = said.part("rest")
    size, named = next(iter(NameIndex(seat_names(said.situation.cast)).starting(rest.words.split())), (0, None))
    task = rest[size + bool(TASKS.at_start(rest[size:].words, "to")) :]
    if not (named and task) or plain(rest[:size].text).endswith(possessive()):  # "have Hank's results come?"
        return None
    if said["is_misheard"] and not TASKS.at_start(task.words, "sure_work"):
        return None
    return _if_work(named.things[0], said.free_text(task), said)


def _delegate(said: Said) -> Plan | None:
    """The words can only be an order, so any task will do."""
    seat = said.seat if said["seat"] else said.situation.floor
    return delegation(seat, said.free_text(said.part("task")), said.situation, said.ending) if seat else None


def _no_task(said: Said) -> Plan | None:
    seat = said.seat
    return TASKS.plan("task_missing", ending=Ending.UNFINISHED, name=said.situation.cast[seat].name) if seat else None


HANDLERS: Handlers = {
    "NoTask": _no_task,
    "Ask": _ask,
    "Have": _have,
    "Delegate": _delegate,
    "Background": lambda said: _delegate(said) if TASKS.match(said["task"], "background_work") else None,
}
