"""Several requests in one sentence, for more than one skill."""

from dataclasses import replace
from itertools import islice
from typing import Any

from helen_brain.core.plan import TALK, Ending, Plan, Together
from helen_brain.core.skill import Situation, Skill
from helen_brain.language.sentence import Sentence

_MOST_JOINTS = 4
_MOST_REQUESTS = 4


def plan_compound(sentence: Sentence, situation: Situation) -> Plan | None:
    if not _needs_parting(sentence, situation) or not (parts := _parted(sentence, situation, _MOST_REQUESTS)):
        return None
    plans, first = [plan for _, plan in parts], parts[0][0]
    only_asks = all(skill is first and not (plan.action or plan.on_yes) for skill, plan in parts)
    if only_asks and first.plan(sentence, situation):  # "what's the date and time" has one answer
        return None
    asking, branch = [plan for plan in plans if plan.awaits_answer], plans[0].branch
    if len(asking) > 1:
        return Plan(branch=branch, why="requests that each need an answer", reply=TALK.say("one_at_a_time"))
    return replace(
        asking[0] if asking else replace(plans[-1], branch=branch, reply=""),
        why=f"several requests: {'; '.join(plan.why for plan in plans)}",
        action=Together(tuple(replace(plan, reply="") if plan.awaits_answer else plan for plan in plans)),
        refused=False,
        scopes=frozenset().union(*(plan.scopes for plan in plans)),
        targets=tuple(target for plan in plans for target in plan.targets),
        seconds=next((plan.seconds for plan in reversed(plans) if plan.seconds), None),
        ending=max(plan.ending for plan in plans),
        may_cut_in=plans[0].may_cut_in,
        informs=all(plan.informs for plan in plans),
    )


def _needs_parting(sentence: Sentence, situation: Situation) -> bool:
    """Not if every part is left to a skill that parts its own sentences, whose plans would be made twice."""
    own_reader = next((skill for skill in situation.skills if skill.reads_clauses), None)
    others = [skill for skill in situation.skills if skill is not own_reader and not skill.goes_first]
    halves = list(islice(sentence.splits(), _MOST_JOINTS))
    middles = sentence.clauses()[1:-1][:_MOST_JOINTS] if len(halves) > 1 else []
    parts = [(start, situation) for start, _ in halves]
    parts += [(part, _mid_sentence(situation)) for part in (*(rest for _, rest in halves), *middles)]
    return any(skill.plan(part, known) for part, known in parts for skill in others)


def _parted(sentence: Sentence, situation: Situation, most: int) -> list[tuple[Skill[Any], Plan]]:
    """Empty unless it holds two requests or more."""
    for start, rest in islice(sentence.splits(), _MOST_JOINTS if most > 1 else 0):
        first = situation.skills.taking(start, situation)
        if first is None or _runs_on(first[1].on_yes or first[1]):
            continue
        later = _mid_sentence(situation)
        others = _parted(rest, later, most - 1) or list(filter(None, [situation.skills.taking(rest, later)]))
        if others and not (first[0].reads_clauses and others[0][0] is first[0]):
            return [first, *others]
    return []


def _runs_on(plan: Plan) -> bool:
    """Free text runs on past a joint: "remind me to shop and lock the door" locks nothing."""
    return plan.action is not None and plan.ending >= Ending.OPEN


def _mid_sentence(situation: Situation) -> Situation:
    topic = situation.context.topic
    return replace(situation, context=replace(situation.context, question=None, topic=topic and topic.mid_sentence()))
