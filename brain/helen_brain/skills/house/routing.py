"""The house branch's entry point."""

import re
from dataclasses import replace

from helen_brain.core.plan import Context, Ending, Plan, propose
from helen_brain.language.catalog import ENGLISH, base_language
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.absence import is_for_absent_house
from helen_brain.skills.house.asking import Pending, gives_up, take_answer
from helen_brain.skills.house.follow_ups import UP_OR_DOWN, follow_up
from helen_brain.skills.house.other_languages import read_other_language, with_assist_replies
from helen_brain.skills.house.own_sentences import OwnAction, Trigger
from helen_brain.skills.house.planning import Planner
from helen_brain.skills.house.plausibility import concerns_house
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.safety import own_sentence_cost, refuse_own_sentence
from helen_brain.skills.house.spelling import spelled
from helen_brain.skills.house.understanding import Reading, understand
from helen_brain.skills.house.view import Absent, House

LONGEST_REQUEST = 300  # characters; anything longer is prose
_MUDDLED = "I didn't follow all of that, so I changed nothing."
_ONE_AT_A_TIME = "I changed nothing. Ask me for the part now and the part later, one at a time."
_TRAILS_OFF = re.compile(r" (?:the|my|in|of|for|and|except|but|at)$")


def route_house(
    sentence: Sentence, context: Context, house: House | Absent, *, barred: bool = False, in_dialogue: bool = False
) -> Plan | None:
    """What the house would do with these words. None if they are not about the house."""
    text, is_english = sentence.whole.free_text, base_language() == ENGLISH
    if len(text) > LONGEST_REQUEST:
        return None
    if isinstance(house, Absent):
        if not (
            is_for_absent_house(text, context, house) if is_english else read_other_language(sentence, House(), context)
        ):
            return None
        return Plan(branch="house", why="a house request, with no house to ask", reply=house.reply, ending=Ending.OPEN)
    reading = None
    if isinstance(context.question, Pending):
        if gives_up(text):
            return Plan(branch="house", why="the question was dropped", reply="Okay.")
        reading = take_answer(text, context.question, house, context.now)
    if not reading:
        own = _own_sentence(sentence, house)
        if own and not isinstance(own[0], Request):
            return _plan_own_sentence(own[0], Ending.OPEN if own[1] else Ending.COMPLETE, context, house, barred)
        if own and isinstance(own[0], Request):
            reading = Reading((own[0],))
        elif not is_english:
            reading = read_other_language(sentence, house, context)
        elif isinstance(context.topic, Recent) and (sequel := follow_up(text, context.topic, house, context.now)):
            if isinstance(sequel, str):
                question = context.topic if sequel == UP_OR_DOWN else None
                return Plan(branch="house", why="a follow-up", reply=sequel, question=question, topic=context.topic)
            reading = sequel
        else:
            reading = _read(text, house, context)
            reading = _beside_a_persona(reading) if reading and in_dialogue else reading
    if reading and reading.muddled:
        ending = Ending.UNFINISHED if _TRAILS_OFF.search(spelled(text)) else Ending.OPEN
        return Plan(branch="house", why="an order to a device that is not clear", reply=_MUDDLED, ending=ending)
    plan = Planner(house, context, reading, barred, text).plan() if reading else None
    if plan and not is_english:
        return with_assist_replies(plan, sentence, house, context)
    return _with_sequel(plan, reading.then, context, house, barred) if plan and reading and reading.then else plan


def route_halt(context: Context, house: House | Absent) -> Plan | None:
    """A bare "stop" is for the covers that the last command set moving, while they still move."""
    if isinstance(house, Absent) or not isinstance(context.topic, Recent):
        return None
    known = (house.entities[entity.id] for _, entity, _ in context.topic.before if entity.id in house.entities)
    if not (moving := tuple(entity for entity in known if house.state(entity).value in ("opening", "closing"))):
        return None
    reading = Reading((Request(Change(act=Act.STOP), Target(entities=moving, every=True)),))
    return Planner(house, context, reading, barred=False).plan()


def _beside_a_persona(reading: Reading) -> Reading | None:
    """Just after a persona's answer, "make it warmer" is about the answer, and "make it darker" may be."""
    vague = {one.change.setting for one in reading.requests if one.target.pronoun and one.target.is_blank}
    if vague & {Setting.TEMPERATURE, Setting.COLOUR}:
        return None
    if Setting.BRIGHTNESS in vague:
        return replace(reading, requests=tuple(replace(request, doubtful=True) for request in reading.requests))
    return reading


def _with_sequel(first: Plan, sequel: Reading, context: Context, house: House, barred: bool) -> Plan:
    """A plan holds one action, so the part that is for later is offered once the first has run."""
    offered = replace(sequel, requests=tuple(replace(request, doubtful=True) for request in sequel.requests))
    second = Planner(house, replace(context, topic=first.topic), offered, barred).plan()
    if not first.action or first.on_yes or first.question or not (second and second.on_yes):
        declined = first.reply if not (first.on_yes or first.question) else ""
        reply, refused = declined or _ONE_AT_A_TIME, bool(declined) and first.refused
        return Plan(branch="house", why="one part now and one later", reply=reply, ending=Ending.OPEN, refused=refused)
    targets = tuple(dict.fromkeys(first.targets + second.targets))
    reply = f"{first.reply} {second.reply}".strip()
    return replace(second, action=first.action, deed=first.deed, refused=first.refused, targets=targets, reply=reply)


def _read(text: str, house: House, context: Context) -> Reading | None:
    reading = understand(text, house, context.now)
    return reading if reading and (reading.muddled or any(map(concerns_house, reading.requests))) else None


def _own_sentence(sentence: Sentence, house: House) -> tuple[OwnAction | Request, bool] | None:
    own = house.own_sentences
    return own.trigger(sentence) or (own.custom.match(sentence, house.names) if own.custom else None)


def _plan_own_sentence(action: OwnAction, ending: Ending, context: Context, house: House, barred: bool) -> Plan:
    deed = "Run a sentence trigger" if isinstance(action, Trigger) else f"Run the intent {action.name}"
    plan = Plan(branch="house", why="one of the owner's own sentences", action=action, deed=deed, ending=ending)
    if (guard := house.own_sentences.guard(action)) is None:
        return plan
    why = f"{plan.why}, which {guard.why}"
    if barred:
        return replace(plan, why=why, action=None, reply=refuse_own_sentence(guard, context.room), refused=True)
    agreed = replace(plan, why=why, action=replace(action, confirmed=True))
    return propose(agreed, own_sentence_cost(guard))
