"""The steps that code makes of a task. Every clause is in one, if only to say that it is left out."""

from collections.abc import Iterator
from itertools import groupby

from helen_brain.core.skill import Situation
from helen_brain.core.things import Step
from helen_brain.language.delay import split_when
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.workspace.clauses import Ask, Clause, clauses_of, is_survey, leans
from helen_brain.skills.workspace.orders import Delegate
from helen_brain.skills.workspace.sentences import TASKS


def job_of(task: str, seat: str, situation: Situation) -> Delegate:
    """Readings and writing in the task's own order, and then each change that the operator's own words ask for."""
    clauses = clauses_of(task, situation)
    work = [
        *_with_notes(list(_work(clauses)), clauses),
        *(Step(kind="change", subject=clause.words.text) for clause in clauses if clause.ask is Ask.CHANGE),
    ]
    commands = [clause.words.text for clause in clauses if clause.ask is Ask.COMMAND]
    impossible = [clause.words.text for clause in clauses if clause.ask is Ask.IMPOSSIBLE]
    is_for_later = bool(work) and any(_is_for_later(clause.words, situation) for clause in clauses)
    shortfalls = [TASKS.say("left_out", words=words) for words in (*commands, *impossible)]
    shortfalls += [TASKS.say("not_later")] if is_for_later else []
    omitted = [Step(kind="omitted", state="done", shortfall=shortfall) for shortfall in shortfalls]
    caveat = TASKS.say("caveat", commands=_quoted(commands), impossible=_quoted(impossible), is_for_later=is_for_later)
    return Delegate(seat, task, (*omitted, *work) if work else (), caveat)


def _quoted(clauses: list[str]) -> list[str]:
    return [TASKS.say("quoted", words=words) for words in clauses]


def _work(clauses: list[Clause]) -> Iterator[Step]:
    has_a_report = any(clause.ask in (Ask.REPORT, Ask.WRITING) for clause in clauses)
    for is_free, group in groupby(clauses, lambda clause: clause.ask in (Ask.WRITING, Ask.ASIDE)):
        run = list(group)
        if is_free and any(clause.ask is Ask.WRITING for clause in run):
            yield Step(kind="report", asked=TASKS.say("together", parts=[clause.words.free_text for clause in run]))
        for clause in run:
            if clause.ask is Ask.ANSWER:
                yield Step(kind="read", asked=clause.words.text)
            elif clause.ask is Ask.REPORT or (clause.ask is Ask.SURVEY and not has_a_report):
                yield Step(kind="report", asked=clause.words.text, only_facts=True)


def _with_notes(steps: list[Step], clauses: list[Clause]) -> list[Step]:
    """The notes are read once, before the first writing that needs more than the readings."""
    survey = next((one for one in clauses if one.ask in (Ask.SURVEY, Ask.REPORT) and is_survey(one.words)), None)
    reports = (at for at, step in enumerate(steps) if step.kind == "report" and (survey or not leans(read(step.asked))))
    if (first := next(reports, None)) is None:
        return steps
    notes = Step(kind="survey", asked=survey.words.text) if survey else Step(kind="search")
    return [*steps[:first], notes, *steps[first:]]


def _is_for_later(clause: Sentence, situation: Situation) -> bool:
    timed = split_when(clause, situation.context.now.date())
    return bool(timed and (timed.when.repeat or TASKS.at_start(timed.rest.request().words, "looking")))
