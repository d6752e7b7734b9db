"""The house branch's entry point."""

from dataclasses import replace

from helen_brain.core.plan import Context, Ending, Plan, propose
from helen_brain.language.catalog import ENGLISH, base_language
from helen_brain.language.delay import split_when, sun_out_of_sight
from helen_brain.language.follow_ups import withdraws
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.absence import is_for_absent_house
from helen_brain.skills.house.asking import FOLLOW_UPS, Pending, take_answer
from helen_brain.skills.house.conditions import CONDITIONS
from helen_brain.skills.house.exceptions import refusal_of_exception
from helen_brain.skills.house.follow_ups import UP_OR_DOWN, follow_up
from helen_brain.skills.house.other_languages import read_other_language, with_assist_replies
from helen_brain.skills.house.own_sentences import OwnAction, Trigger
from helen_brain.skills.house.planning import Planner
from helen_brain.skills.house.plausibility import concerns_house
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target, offered
from helen_brain.skills.house.safety import own_sentence_cost, refuse_own_sentence
from helen_brain.skills.house.sequels import taken_back
from helen_brain.skills.house.sun import sun_of
from helen_brain.skills.house.understanding import Reading, understand
from helen_brain.skills.house.view import Absent, House
from helen_brain.skills.house.vocabulary import WORDS
from helen_brain.skills.house.watches import plan_watch
from helen_brain.skills.house.wording import say

LONGEST_REQUEST = 300  # characters; anything longer is prose


def route_house(
    sentence: Sentence, context: Context, house: House | Absent, *, barred: bool = False, in_dialogue: bool = False
) -> Plan | None:
    """What the house would do with these words. None if they are not about the house."""
    is_english, question = base_language() == ENGLISH, context.question
    if not sentence or len(sentence.whole.text) > LONGEST_REQUEST:
        return None
    if isinstance(house, Absent):
        meant = (
            is_for_absent_house(sentence, context, house)
            if is_english
            else read_other_language(sentence, House(), context)
        )
        return _declined(house.reply, "a house request, with no house to ask") if meant else None
    if isinstance(question, Pending) and withdraws(sentence):
        return _reply(say("okay"), "the question was dropped", Ending.COMPLETE)
    reading = take_answer(sentence, question, house, context.now) if isinstance(question, Pending) else None
    if not reading and (own := _own_sentence(sentence, house)):
        if not isinstance(own[0], Request):
            return _plan_own_sentence(own[0], Ending.OPEN if own[1] else Ending.COMPLETE, context, house, barred)
        reading = Reading((own[0],))
    if not reading and is_english and (watch := plan_watch(sentence, context, house)):
        return watch
    if not reading and is_english and isinstance(recent := context.topic, Recent):
        if isinstance(sequel := follow_up(sentence, recent, house, context.now), str):
            plan = _reply(FOLLOW_UPS.say(sequel), "a follow-up", Ending.COMPLETE)
            return replace(plan, question=recent if sequel == UP_OR_DOWN else None, topic=recent)
        reading = sequel
    if not reading:
        reading = (
            _read(sentence, house, context, in_dialogue)
            if is_english
            else read_other_language(sentence, house, context)
        )
    if reading and reading.muddled:
        ending = Ending.UNFINISHED if WORDS.at_end(sentence.words, "cut_off") else Ending.OPEN
        if (timed := split_when(sentence, context.now.date())) and timed.when.repeat:
            return _declined(CONDITIONS.say("repeats"), "an order that is to repeat")
        reply = sun_out_of_sight(sentence, context.now, sun_of(house)) or say("muddled")
        return _declined(reply, "an order to a device that is not clear", ending)
    if reading and is_english and (refusal := refusal_of_exception(sentence, reading)):
        return replace(_reply(refusal, "an exception that cannot be followed"), refused=True)
    if not reading or not (planned := Planner(house, context, reading, barred, sentence.text).plan()):
        return None
    if reading.then:
        return _with_sequel(planned, reading.then, context, house, barred)
    return planned if is_english else with_assist_replies(planned, sentence, house, context)


def route_halt(context: Context, house: House | Absent) -> Plan | None:
    """A bare "stop" is for the covers that the last command set moving, while they still move."""
    if isinstance(house, Absent) or not isinstance(context.topic, Recent):
        return None
    known = (house.entities[entity.id] for _, entity, _ in context.topic.before if entity.id in house.entities)
    if not (moving := tuple(entity for entity in known if house.state(entity).value in ("opening", "closing"))):
        return None
    reading = Reading((Request(Change(act=Act.STOP), Target(entities=moving, every=True)),))
    return Planner(house, context, reading, barred=False).plan()


def route_taking_back(last: Plan, context: Context, house: House | Absent) -> Plan | None:
    """ "Never mind", straight after a change to a list or a calendar."""
    if isinstance(house, Absent) or not isinstance(recent := last.topic, Recent) or recent.due:
        return None
    if (requests := taken_back(recent, house, context.now)) is None:
        return None
    plan = Planner(house, context, Reading(tuple(requests)), barred=False).plan()
    return plan or _reply(FOLLOW_UPS.say("cannot_undo"), "it cannot be taken back", Ending.COMPLETE)


def route_idle_player(sentence: Sentence, house: House | Absent) -> Plan | None:
    """For a bare "next" or "resume" that no player in the room was ready for."""
    if not (match := FOLLOW_UPS.match(sentence.words, "bare_transport")):
        return None
    why, wanted = "a word for a player, with none ready here", "paused" if match["resume"] else "playing"
    if isinstance(house, Absent):
        return _declined(house.reply, why)
    if ready := [player for player in house.of_domains(["media_player"]) if house.state(player).value == wanted]:
        return _declined(say("which_player", name=ready[0].label), why)
    return _declined(say(f"nothing_{wanted}"), why)


def _reply(text: str, why: str, ending: Ending = Ending.OPEN) -> Plan:
    return Plan(branch="house", why=why, reply=text, ending=ending)


def _declined(text: str, why: str, ending: Ending = Ending.OPEN) -> Plan:
    return replace(_reply(text, why, ending), falls_short=True)


def _read(sentence: Sentence, house: House, context: Context, in_dialogue: bool) -> Reading | None:
    reading = understand(sentence, house, context.now)
    if not reading or not (reading.muddled or any(map(concerns_house, reading.requests))):
        return None
    # Just after a persona's answer, "make it warmer" is about the answer, and "make it darker" may be.
    vague = {
        one.change.setting for one in reading.requests if in_dialogue and one.target.pronoun and one.target.is_blank
    }
    if vague & {Setting.TEMPERATURE, Setting.COLOUR}:
        return None
    return replace(reading, requests=tuple(offered(reading.requests))) if Setting.BRIGHTNESS in vague else reading


def _with_sequel(first: Plan, sequel: Reading, context: Context, house: House, barred: bool) -> Plan:
    """A plan holds one action, so the part that is for later is offered once the first has run."""
    held = replace(sequel, requests=tuple(offered(sequel.requests)))
    second = Planner(house, replace(context, topic=first.topic), held, barred).plan()
    if not first.action or first.on_yes or first.question or not (second and second.on_yes):
        declined = first.reply if not (first.on_yes or first.question) else ""
        plan = _declined(declined or say("one_at_a_time"), "one part now and one later")
        return replace(plan, refused=bool(declined) and first.refused)
    targets = tuple(dict.fromkeys(first.targets + second.targets))
    reply = f"{first.reply} {second.reply}".strip()
    return replace(second, action=first.action, deed=first.deed, refused=first.refused, targets=targets, reply=reply)


def _own_sentence(sentence: Sentence, house: House) -> tuple[OwnAction | Request, bool] | None:
    meant, has_free_text = house.own_sentences.match(sentence, house.names) or (None, False)
    return (meant, has_free_text) if isinstance(meant, OwnAction | Request) else None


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
