"""What the other skills know, or would do, for some words of a task or a topic."""

from dataclasses import replace

from helen_brain.core.facts import HOUSE
from helen_brain.core.meaning import Meaning
from helen_brain.core.plan import Context, Needs, Plan
from helen_brain.core.skill import Situation, told_by
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.workspace.sentences import TASKS
from helen_brain.turns.unmatched import meaning_of


def plan_of(clause: Sentence, situation: Situation) -> Plan | None:
    """What the other skills make of it, as if it were all that had been said."""
    return situation.afresh(read(clause.text), situation.context.room)


def all_needs(plan: Plan) -> Needs:
    return plan.needs | (all_needs(plan.on_yes) if plan.on_yes else frozenset())


def is_reading(plan: Plan | None) -> bool:
    return bool(plan and plan.action and plan.action.only_reads and not plan.awaits_answer)


def change_in(found: Plan | None) -> Plan | None:
    """The plan that would change the house or the lab, if these words surely ask for one."""
    change = found and (found.on_yes or found)
    if change is None or change.action is None or change.on_yes or change.action.only_reads:
        return None
    return change if change.action.needs & {"house", "changes"} else None


def facts_for(question: Sentence, situation: Situation) -> list[Plan]:
    """As for a spoken question: the plan of the skill whose grammar takes it, or else the facts of them all."""
    whether = TASKS.at_start(question.words, "whether")  # a skill's grammar knows it only after "tell me"
    found = plan_of(read(TASKS.say("tell_me", words=question.text)) if whether else question, situation)
    if found and (is_reading(found) or not (found.action or found.awaits_answer)):
        return [_scoped(found)]
    context = Context(now=situation.context.now, room=situation.context.room)
    alone = replace(situation, context=context, last=None, latest=None, meaning=meaning_in(question, situation))
    told = (told_by(skill, plan) for skill in situation.skills for plan in skill.facts(question, alone))
    return [_scoped(plan) for plan in told if is_reading(plan) or not (plan.action or plan.on_yes)]


def meaning_in(words: Sentence, situation: Situation) -> Meaning:
    """What cannot be sorted is not left to a model."""
    return meaning_of(words, situation) or Meaning("question", is_sure=False)


def has_facts(question: Sentence, situation: Situation) -> bool:
    """Plain talk has none, though "how do backups work" may touch a reading."""
    meaning = meaning_in(question, situation)
    is_plain_talk = meaning.kind == "talk" and meaning.is_sure
    return not is_plain_talk and any(not plan.falls_short for plan in facts_for(question, situation))


def seeks_advice(question: Sentence) -> bool:
    return bool(TASKS.at_start(question.words, "advice"))


def is_live(matter: Sentence, situation: Situation) -> bool:
    """Whether only facts may be said of a council's topic. A bare "my knee" is a subject for advice."""
    if seeks_advice(matter):
        return False
    meaning = meaning_in(matter, situation)
    asks = meaning.reply or TASKS.at_start(matter.words, "asking") or TASKS.find(matter.words, "condition_of")
    return bool(meaning.kind == "question" and asks) or has_facts(matter, situation)


def _scoped(plan: Plan) -> Plan:
    return replace(plan, scopes=plan.scopes | {HOUSE}) if "house" in plan.needs else plan
