"""Several requests in one sentence, for more than one skill."""

from dataclasses import replace
from itertools import islice
from typing import Any

from helen_brain.core.plan import TALK, Plan, Together, Topic
from helen_brain.core.skill import Situation, Skill
from helen_brain.language.follow_ups import as_follow_up, comes_afterwards, has_pronoun, takes_back
from helen_brain.language.sentence import Sentence

_MOST_JOINTS = 6
_MOST_REQUESTS = 4
_LONGEST = 100  # words; more is prose


def plan_compound(sentence: Sentence, situation: Situation) -> Plan | None:
    may_part = len(sentence) <= _LONGEST and _needs_parting(sentence, situation)
    if not may_part or not (parts := _parted(sentence, situation, _MOST_REQUESTS)):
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
        falls_short=any(plan.falls_short for plan in plans),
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
    others = situation.skills.only(lambda skill: skill is not own_reader)
    halves, later = _splits(sentence), _mid_sentence(situation)
    middles = sentence.clauses(at_commas=True)[1:-1][:_MOST_JOINTS] if len(halves) > 1 else []
    parts = [(start, _for_start(start, rest, situation)) for start, rest in halves]
    parts += [(part, later) for part in (*(rest for _, rest in halves), *middles)]
    return any(others.taking(*part) for part in parts)


def _parted(sentence: Sentence, situation: Situation, most: int) -> list[tuple[Skill[Any], Plan]]:
    """Empty unless it holds two requests or more."""
    for start, rest in _splits(sentence) if most > 1 else ():
        if (first := situation.skills.taking(start, _for_start(start, rest, situation))) is None:
            continue
        skill, plan = first
        # "Remind me to shop and lock the door" locks nothing, and "after that" may mean when a timer ends.
        if plan.runs_on or (plan.seconds and comes_afterwards(rest)):
            break
        later = _mid_sentence(situation, plan.topic)
        others = _requests_in(rest, later, most - 1)
        if not others or (skill.reads_clauses and others[0][0] is skill):
            continue
        # In "set a timer and pause it", the "it" is no other skill's.
        is_misled = others[0][0] is not skill and others[0][1].targets and has_pronoun(rest.clauses()[0])
        return [] if is_misled and not others[0][1].runs_on else [first, *others]
    return []


def _requests_in(sentence: Sentence, situation: Situation, most: int) -> list[tuple[Skill[Any], Plan]]:
    """In the router's order, so that a job's task or a council's topic stays whole."""
    if taken := situation.skills.only(lambda skill: skill.goes_first).taking(sentence, situation):
        return [taken]
    return _parted(sentence, situation, most) or list(filter(None, [situation.skills.taking(sentence, situation)]))


def _splits(sentence: Sentence) -> list[tuple[Sentence, Sentence]]:
    """Not where a part takes back the one before it."""
    halves = list(islice(sentence.splits(at_commas=True), _MOST_JOINTS))
    return [] if halves and (takes_back(sentence) or any(as_follow_up(rest).corrects for _, rest in halves)) else halves


def _for_start(start: Sentence, rest: Sentence, situation: Situation) -> Situation:
    """Before a mere comma, "in ten minutes" belongs to what follows, and not to the last turn."""
    return _mid_sentence(situation) if start.ends_in_a_comma and not rest.before else situation


def _mid_sentence(situation: Situation, topic: Topic | None = None) -> Situation:
    topic = topic or situation.context.topic
    return replace(situation, context=replace(situation.context, question=None, topic=topic and topic.mid_sentence()))
