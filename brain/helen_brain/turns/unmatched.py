"""What words get that no grammar knows. Only talk reaches a model unchecked."""

from collections.abc import Iterable
from dataclasses import replace

from helen_brain.core.daily_notes import DayQuestion, another_day, day_question
from helen_brain.core.meaning import LONGEST_FOLLOW_UP, Meaning
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import NO_TOPIC, NONE, PERSONA, TALK, UNSUPPORTED, Plan, free_speech_ending
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation, told_by
from helen_brain.errors import HelenError
from helen_brain.language.follow_ups import is_elliptical, points_back
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.spelling import spelled
from helen_brain.turns.actions import Consult
from helen_brain.turns.offers import declined, nearest_offer, plain_offer, what_is_lacking
from helen_brain.turns.replies import REPLIES, is_asking

_MOST_CLAUSES = 3
_OPINION = "opinion"  # the subject of "is that a lot?"


def meaning_of(sentence: Sentence, situation: Situation) -> Meaning | None:
    """None if the sorter's model cannot be had."""
    sort = situation.skills.sort
    try:
        whole = sort(sentence)
    except HelenError:
        return None
    if _is_doubtful_talk_like(sentence, whole, "own_state"):
        return replace(whole, kind="question")
    if whole.kind == "talk" and len(clauses := sentence.clauses()) > 1:  # "tell me a joke and text it to Sam"
        parts = (sort(clause) for clause in clauses[-_MOST_CLAUSES:] if len(clause) > 2)
        return next((part for part in parts if part.is_sure and part.kind in ("order", "question")), whole)
    return whole


def is_only_talk(sentence: Sentence, situation: Situation) -> bool:
    meaning = meaning_of(sentence, situation)
    return bool(meaning and meaning.kind == "talk" and meaning.is_sure)


def leftover(sentence: Sentence, situation: Situation) -> Plan | None:
    by_skills = (skill.plan_leftover(sentence, situation) for skill in situation.skills)
    return next(filter(None, by_skills), None) or _daily_note(sentence, situation)


def _daily_note(sentence: Sentence, situation: Situation) -> Plan | None:
    today, before = situation.context.now.date(), situation.last.plan.action if situation.last else None
    day = day_question(sentence.words, today)
    if not day and isinstance(before, Consult) and before.day:
        day = another_day(before.day, sentence.words, today)
    if not day or not day.is_of_notes:
        return None
    return referral(sentence, situation) or _consulting("it asks for a day's notes", lack=day.lack, day=day)


def unsorted(sentence: Sentence, situation: Situation) -> Plan | None:
    reply = TALK.say("cannot_sort")
    return None if situation.meaning else Plan(branch=NONE, why="the sentence model did not load", reply=reply)


def follow_up(sentence: Sentence, situation: Situation) -> Plan | None:
    meaning, last = _meaning(situation), situation.last
    if meaning.kind != "follow_up" and not _leans_on_the_last(sentence, situation):
        return None
    asks_advice = situation.floor != DUTY_OFFICER and sentence.has_question_word
    if asks_advice and last and last.record.seat != situation.floor:  # "Hank, what about Thursday?" begins anew
        situation, last = replace(situation, last=None), None
    if asked := _asked_of_the_persona(situation):
        return _consulting("it follows up the persona's answer", asked.facts, asked.lack, asked.lead)
    if last is None and asks_advice:
        return question(sentence, situation) if meaning.kind == "question" else talk(sentence, situation)
    if last is None:
        nothing = Plan(branch=NONE, why="it follows up nothing", reply=TALK.say("nothing_before"))
        return plain_offer(sentence, situation) or nothing
    if meaning.subject == _OPINION and last.plan.informs:
        return _consulting("it asks for an opinion of the last reply")
    if len(told := _told(sentence, situation)) == 1:
        return told[0]
    goes_on_asking = is_asking(read(last.words)) and is_elliptical(sentence)
    if not goes_on_asking and (offer := nearest_offer(sentence, situation)):
        return offer
    if meaning.kind == "question":
        return None
    if (meaning.kind == "order" and not goes_on_asking) or last.plan.branch == UNSUPPORTED:
        return declined(meaning)
    return Plan(branch=last.plan.branch, why="a follow-up that it cannot take", reply=TALK.say("ask_in_full"))


def order(sentence: Sentence, situation: Situation) -> Plan | None:
    """A doubtful one that begins as a question does is left to the facts, which are as safe as a refusal."""
    if (meaning := _meaning(situation)).kind != "order":
        return None
    if (offer := nearest_offer(sentence, situation)) or (sentence.has_question_word and not meaning.is_sure):
        return offer
    return what_is_lacking(sentence, situation) or declined(meaning)


def referral(sentence: Sentence, situation: Situation) -> Plan | None:
    if situation.floor != DUTY_OFFICER:
        return None
    padded = f" {sentence.whole.words} "
    for key, persona in situation.cast.items():
        topic = next((topic for topic in persona.topics if f" {spelled(topic)} " in padded), None)
        if topic and key != DUTY_OFFICER:
            reply, why = TALK.say("referral", name=persona.name), f"'{topic}' is one of {persona.name}'s topics"
            return Plan(branch=PERSONA, why=why, reply=reply)
    return None


def question(sentence: Sentence, situation: Situation) -> Plan | None:
    """Doubtful talk of which a skill has facts counts too, since the sorter does not know the owner's names."""
    meaning = _meaning(situation)
    if meaning.kind == "talk" and meaning.is_sure:
        return None
    told = _told(sentence, situation)
    if settling := _settling(told):
        return settling
    if not told and (offer := plain_offer(sentence, situation)):
        return offer
    if meaning.kind == "talk" and all(plan.falls_short for plan in told):
        return None
    reasons = told or filter(None, [what_is_lacking(sentence, situation)])
    excuse = next((plan.reply for plan in reasons if plan.falls_short and not plan.action), "")
    lack = excuse or (meaning.kind == "question" and meaning.reply) or TALK.say("cannot_see")
    why = "it asks about something live or personal, so only facts may answer"
    return _consulting(why, _facts(told), lack, day=day_question(sentence.words, situation.context.now.date()))


def talk(sentence: Sentence, situation: Situation) -> Plan:
    facts = tuple(plan for plan in _told(sentence, situation) if not plan.falls_short)
    consult = Consult(facts, may_be_own=_is_doubtful_talk_like(sentence, _meaning(situation), "one_thing"))
    return replace(_consulting("it is general talk"), action=consult)


def as_unmatched(plan: Plan, sentence: Sentence) -> Plan:
    """With no grammar to say that the words are whole, only silence tells."""
    return replace(plan, ending=free_speech_ending(sentence.source), is_by_meaning=True)


def _meaning(situation: Situation) -> Meaning:
    assert situation.meaning
    return situation.meaning


def _is_doubtful_talk_like(sentence: Sentence, meaning: Meaning, form: str) -> bool:
    is_doubtful = meaning.kind == "talk" and not meaning.is_sure
    return bool(
        is_doubtful and REPLIES.at_start(sentence.words, form) and not REPLIES.find(sentence.words, "wants_advice")
    )


def _leans_on_the_last(sentence: Sentence, situation: Situation) -> bool:
    """ "And the eggs?" does, whatever eggs are like. After a persona, a plain order or live question is still one."""
    meaning, last = _meaning(situation), situation.last
    if len(sentence) > LONGEST_FOLLOW_UP:
        return False
    if last is None:
        return is_elliptical(sentence) and sentence.has_question_word and not meaning.is_sure
    if last.plan.is_for_persona and meaning.kind in ("order", "question"):
        return is_elliptical(sentence) and not meaning.is_sure
    return is_elliptical(sentence) or (points_back(sentence) and not meaning.is_sure)


def _asked_of_the_persona(situation: Situation) -> Consult | None:
    """For going on from the persona's own last answer, which is held to the same rule as that one was."""
    if last := situation.last:
        asked = last.plan.action
        if not isinstance(asked, Consult):
            return Consult() if last.plan.is_for_persona and asked else None  # it repeated or read on
        return replace(asked, lead=asked.lead or last.words)
    latest, reads = situation.latest, situation.cast[situation.floor].scope.history
    if not (
        latest
        and latest.branch == PERSONA
        and Audience(situation.cast, situation.rules, reads=reads).share_of([latest])
    ):
        return None
    before = meaning_of(read(latest.heard), situation)
    is_free = latest.backend and before and before.kind != "question"
    return Consult(lack="" if is_free else TALK.say("cannot_see"), lead=latest.heard)


def _told(question: Sentence, situation: Situation) -> list[Plan]:
    """What the skills know that may be told here. A read is all that a question may cause unasked."""
    may, room = situation.workspace.employee.may, Audience(situation.cast, situation.rules)
    plans = (told_by(skill, plan) for skill in situation.skills for plan in skill.facts(question, situation))
    reads = (plan for plan in plans if (plan.action is None or plan.action.only_reads) and not plan.on_yes)
    return [plan for plan in reads if plan.needs.issubset(may) and room.may_have(plan.scopes)]


def _facts(told: list[Plan]) -> list[Plan]:
    return [plan for plan in told if plan.action or not plan.falls_short]


def _settling(told: list[Plan]) -> Plan | None:
    """The one fact, unless it may come to nothing, and leave the question to the notes."""
    facts = _facts(told)
    return facts[0] if len(facts) == 1 and not facts[0].falls_short else None


def _consulting(
    why: str, facts: Iterable[Plan] = (), lack: str = "", lead: str = "", day: DayQuestion | None = None
) -> Plan:
    return Plan(branch=PERSONA, why=why, action=Consult(tuple(facts), lack, lead, day=day), topic=NO_TOPIC)
