"""The time and the date, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from helen_brain.core.plan import Action, Context, Ending, Plan, Topic
from helen_brain.core.skill import Situation, Skill
from helen_brain.language.assist import Recognition, recognise
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.sentence import Sentence
from helen_brain.language.sun import Sun
from helen_brain.language.time_wording import say_date, say_time
from helen_brain.skills.clock.answers import answer
from helen_brain.skills.clock.facts import fact, of_the_sun
from helen_brain.skills.clock.gazetteer import gazetteer
from helen_brain.skills.clock.places import find_place
from helen_brain.skills.clock.present import about_the_present
from helen_brain.skills.clock.question import CLOCK, Question, read_question, without_lead_in

_LONGEST_QUESTION = 40  # words
_ASSIST_TIME, _ASSIST_DATE = "HassGetCurrentTime", "HassGetCurrentDate"


@dataclass(frozen=True)
class Elsewhere(Topic):
    """As a question it is "Where?". As a topic it lets "and in Tokyo?" ask the same again."""

    subject: str


@dataclass
class ClockSkill(Skill[Action]):
    name, summary = "clock", "the time or date"

    sun: Callable[[], Sun] = dict

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        now = situation.context.now
        if len(sentence) > _LONGEST_QUESTION:
            return None
        if not CLOCK.has_sentences:
            found = recognise(sentence, frozenset({_ASSIST_TIME, _ASSIST_DATE}))
            return self.plan_intent(found, situation) if found else None
        if question := _follow_up(sentence, situation.context):
            return self._answering(question, now)
        if not (":" in sentence.words or CLOCK.find(sentence.words, "keyword")):
            return None
        words = without_lead_in(sentence)
        if lacking := CLOCK.match(words, "LacksPlace"):
            why, awaited = "a clock question that lacks its place", Elsewhere(lacking["subject"])
            return Plan(branch=self.name, why=why, reply=CLOCK.say("where"), question=awaited, ending=Ending.UNFINISHED)
        if reply := fact(words, now) or of_the_sun(words, now, self.sun()):
            return self._telling("it asks about the calendar, or compares two clocks", reply, Ending.NARROWABLE)
        question = read_question(words, now, is_led_up_to=not sentence.words.startswith(words))
        return self._answering(question, now) if question else None

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        asked = situation.meaning and about_the_present(question, situation.meaning)
        return [self._answering(asked, situation.context.now)] if asked else []

    def warm_up(self) -> None:
        if CLOCK.has_sentences:
            gazetteer()

    def _answering(self, question: Question, now: datetime) -> Plan:
        # An unknown "New" may have its "York" to come.
        is_unsure = question.place_name and not (question.place and question.place.well_known)
        why = f"it asks the {' and '.join(sorted(question.subjects))}".replace("zone", "time zone")
        topic = Elsewhere("time") if question.subjects == {"time"} and question.place else None
        return self._telling(why, answer(question, now), Ending.OPEN if is_unsure else Ending.COMPLETE, topic)

    def plan_intent(self, found: Recognition, situation: Situation) -> Plan | None:
        if found.intent not in (_ASSIST_TIME, _ASSIST_DATE):
            return None
        subject, say = ("time", say_time) if found.intent == _ASSIST_TIME else ("date", say_date)
        now = situation.context.now
        if CLOCK.has_sentences:
            return self._answering(Question(frozenset({subject})), now)
        reply = found.reply({"time": now.time(), "date": now.date()}) or say(now)
        return self._telling(f"it asks the {subject}", reply, Ending.COMPLETE)

    def _telling(self, why: str, reply: str, ending: Ending, topic: Topic | None = None) -> Plan:
        return Plan(branch=self.name, why=why, reply=reply, ending=ending, topic=topic, informs=True)


def _follow_up(sentence: Sentence, context: Context) -> Question | None:
    earlier = context.question if isinstance(context.question, Elsewhere) else context.topic
    if not isinstance(earlier, Elsewhere):
        return None
    said = as_follow_up(sentence)
    if not (said.adds or said.wonders or earlier is context.question):
        return None
    name = CLOCK.without_trailing(CLOCK.without_leading(said.gist.words, "in"), "clock_word")
    place = find_place(name, context.now)
    return Question(frozenset({earlier.subject}), place_name=name, place=place) if place and place.well_known else None
