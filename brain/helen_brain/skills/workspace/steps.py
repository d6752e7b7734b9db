"""The steps that code makes of a task, and what it must leave out. No model has a say in them."""

from dataclasses import replace

from helen_brain.core.plan import Needs, Plan
from helen_brain.core.skill import Situation
from helen_brain.core.things import Step
from helen_brain.language.delay import split_when
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.workspace.orders import Delegate
from helen_brain.skills.workspace.sentences import Wording

_LONGEST_COMMAND = 10  # words
TASKS = Wording("tasks")


def job_of(task: str, seat: str, situation: Situation) -> Delegate:
    """Readings and notes, a report on them, and then each change that the operator's own words ask for."""
    sentence, changes, left_out, needs_model = read(task), [], [], False
    for place, clause in enumerate(_clauses(sentence, situation)):
        found = _sure_plan(clause, situation)
        if is_reading(found):
            continue
        if place and _is_a_thing(clause):  # "look into the kettle and the TV" switches no TV
            needs_model = True
        elif change_in(found):
            changes.append(clause.text)
        elif _is_a_command(clause, found, situation):  # left to a model, it might be reported as done
            left_out.append(TASKS.say("quoted", words=clause.text))
        else:
            needs_model = True
            changes += _conditional_change(clause, situation)
    with_facts = needs_model and "reads" in situation.workspace.employee.may
    thinking = [Step(kind="survey" if TASKS.find(sentence.words, "all_notes") else "search"), Step(kind="report")]
    steps = (
        *(Step(kind="read", subject=key) for key in readings(task, seat, situation, with_facts=with_facts)),
        *(thinking if needs_model else ()),
        *(Step(kind="change", subject=words) for words in changes),
    )
    is_for_later = steps and any(_is_for_later(clause, situation) for clause in sentence.clauses())
    return Delegate(seat, task, steps, TASKS.say("caveat", left_out=left_out, is_for_later=is_for_later))


def readings(task: str, seat: str, situation: Situation, *, with_facts: bool = True) -> dict[str, Plan]:
    """Those that the task names, and those that a skill finds it to touch, each by the key that a step stores."""
    sentence, seated = read(task), replace(situation, floor=seat)
    plans = [_sure_plan(clause, situation) for clause in _clauses(sentence, situation)]
    plans += [plan for skill in situation.skills if with_facts for plan in skill.facts(sentence, seated)]
    return {" ".join(plan.targets) or plan.why: plan for plan in plans if plan and is_reading(plan)}


def plan_of(clause: Sentence, situation: Situation) -> Plan | None:
    """What the other skills make of it, as if it were all that had been said."""
    return situation.afresh(read(clause.text), situation.context.room)


def all_needs(plan: Plan) -> Needs:
    return plan.needs | (all_needs(plan.on_yes) if plan.on_yes else frozenset())


def is_reading(plan: Plan | None) -> bool:
    return bool(plan and plan.action and plan.needs == {"reads"})


def change_in(found: Plan | None) -> Plan | None:
    """The plan that would change the house or the lab, if these words surely ask for one."""
    change = found and (found.on_yes or found)
    if change is None or change.action is None or change.on_yes:
        return None
    return change if change.action.needs & {"house", "changes"} else None


def is_work(clause: Sentence) -> bool:
    return bool(TASKS.at_start(clause.words, "work"))


def _sure_plan(clause: Sentence, situation: Situation) -> Plan | None:
    is_unsure = clause.is_conditional or clause.is_negated or TASKS.find(clause.words, "hypothetical")
    return None if is_unsure else plan_of(clause, situation)


def _is_a_thing(clause: Sentence) -> bool:
    return bool(TASKS.match(clause.words, "thing")) and not TASKS.find(clause.words, "switching")


def _clauses(task: Sentence, situation: Situation) -> list[Sentence]:
    """The task's parts, of which "turn off the kettle and the TV" is one."""
    first, *others = task.clauses()
    clauses = [first]
    for clause in others:
        joined = read(task.source[clauses[-1].tokens[0].start : clause.tokens[-1].end])
        if _is_a_thing(clause) and change_in(plan_of(joined, situation)):
            clauses[-1] = joined
        else:
            clauses.append(clause)
    return clauses


def _is_a_command(clause: Sentence, found: Plan | None, situation: Situation) -> bool:
    """A timer, a device that can't be used now, or a change at a later time."""
    if found and found.needs & {"house", "timers"}:
        return not is_work(clause)
    timed = split_when(clause, situation.context.now.date())
    return bool(timed and change_in(_sure_plan(timed.rest, situation)))


def _conditional_change(clause: Sentence, situation: Situation) -> list[str]:
    """The X of "X if…" or "if… X". The operator judges the condition, when the job asks for their yes."""
    if not (condition := TASKS.find(clause.words, "condition")):
        return []
    end = len(TASKS.without_trailing(clause[: condition.start].words, "only").split())
    starts = [0] if end else range(max(condition.end + 1, len(clause) - _LONGEST_COMMAND), len(clause))
    for start in starts:
        if change_in(_sure_plan(change := clause[start : end or None], situation)):
            pause = max((at for at, token in enumerate(clause.tokens[:start], 1) if token.mark), default=0)
            return [] if TASKS.find(clause[pause:start].words, "forbidding") else [change.text]
    return []


def _is_for_later(clause: Sentence, situation: Situation) -> bool:
    timed = split_when(clause, situation.context.now.date())
    return bool(timed and (timed.when.repeat or TASKS.at_start(timed.rest.request().words, "looking")))
