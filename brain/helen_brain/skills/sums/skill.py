"""Sums, measures, chance and spelling, as a skill."""

from dataclasses import dataclass, field, replace
from random import Random, SystemRandom

from helen_brain.core.plan import NO_TOPIC, Ending, Outcome, Plan, Topic
from helen_brain.core.skill import Situation, Skill
from helen_brain.core.things import Mandate
from helen_brain.language.countries import countries
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.sentence import Sentence
from helen_brain.skills.sums.arithmetic import Answer, answer_sum
from helen_brain.skills.sums.chance import CHANCE, Draw, OneOf, read_draw
from helen_brain.skills.sums.conversions import (
    CONVERSIONS,
    Conversion,
    Converted,
    answer_conversion,
    read_conversion,
    with_another,
    without_ingredient,
)
from helen_brain.skills.sums.letters import answer_letters
from helen_brain.skills.sums.notation import in_words, without_lead_in
from helen_brain.skills.sums.numbers import ARITHMETIC
from helen_brain.skills.sums.ovens import answer_oven
from helen_brain.skills.sums.units import load_sizes, standards_in
from helen_brain.skills.sums.values import NoAnswerError, Result

_CHANCE = "chance"  # the subject of its examples
_LONGEST, _LONGEST_TEXT = 80, 400  # words, with each sign as its own; characters


@dataclass
class SumsSkill(Skill[Draw]):
    name, summary = "sums", "a sum, a measure, chance or spelling"
    actions = (Draw,)

    random: Random = field(default_factory=SystemRandom)

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if not ARITHMETIC.has_sentences or len(sentence.text) > _LONGEST_TEXT:
            return None
        topic, asked = _topic(situation), without_lead_in(sentence)
        is_again = isinstance(topic, Draw) and CHANCE.match(sentence.words, "Again")
        if isinstance(draw := topic if is_again else read_draw(sentence), Draw):
            is_open = isinstance(draw, OneOf)
            ending = Ending.OPEN if is_open else Ending.NARROWABLE
            return Plan(
                branch=self.name, why="it asks for chance", action=draw, topic=draw, ending=ending, runs_on=is_open
            )
        if isinstance(draw, str):
            return self._telling("it cannot be drawn", Answer(draw))
        if reply := answer_letters(asked):
            return self._telling("it asks for a word's letters", Answer(reply))
        if not (words := in_words(asked)) or len(words) > _LONGEST:
            return None
        if reply := answer_oven(words):
            return self._telling("it asks about an oven's heat", Answer(reply))
        last = topic if isinstance(topic, Result) else None
        if plan := self._converting(read_conversion(words, last) or _again(sentence, situation, last), situation):
            return plan
        is_awaited = situation.context.question is not None
        words, stuff = without_ingredient(words)
        answer = answer_sum(words, last, only_if_asked=is_awaited, is_asked=asked is not sentence)
        if answer and answer.result and stuff:
            answer = replace(answer, result=replace(answer.result, stuff=stuff))
        return self._telling("it is a sum", answer) if answer else None

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        is_ours = situation.meaning and situation.meaning.subject == _CHANCE and CHANCE.has_sentences
        return [
            CHANCE.say(f"offer_{kind}") for kind in ("a_coin", "dice") if is_ours and CHANCE.find(order.words, kind)
        ]

    async def perform(self, action: Draw, mandate: Mandate) -> Outcome:
        return Outcome(action.drawn(self.random))

    def describe(self, action: Draw) -> str:
        return CHANCE.say("deed")

    def warm_up(self) -> None:
        if ARITHMETIC.has_sentences:
            load_sizes()
            countries()

    def _converting(self, asked: Conversion | None, situation: Situation) -> Plan | None:
        try:
            answer = answer_conversion(asked, standards_in(situation.context.now.tzinfo)) if asked else None
        except NoAnswerError as error:
            answer = Answer(ARITHMETIC.say(error.args[0]))
        if isinstance(answer, Conversion):
            asking = self._telling("a conversion that lacks its ingredient", Answer(CONVERSIONS.say("of_what")))
            return replace(asking, question=answer, ending=Ending.OPEN)
        return self._telling("it asks for a conversion", answer) if answer else None

    def _telling(self, why: str, answer: Answer) -> Plan:
        """More words can always lengthen a sum."""
        topic = answer.result or NO_TOPIC
        return Plan(branch=self.name, why=why, reply=answer.reply, topic=topic, informs=True, ending=Ending.NARROWABLE)


def _topic(situation: Situation) -> Topic | None:
    """A topic outlives a reading of the disk, after which "that" is the reading."""
    topic, last = situation.context.topic, situation.last
    return topic if last is None or last.plan.topic == topic else None


def _again(sentence: Sentence, situation: Situation, last: Result | None) -> Conversion | None:
    """The last conversion with one thing changed, or with the ingredient that it lacked."""
    said, waiting = as_follow_up(sentence), situation.context.question
    if isinstance(waiting, Conversion) and not waiting.stuff:
        is_known = CONVERSIONS.without_leading(said.gist.words, "of") in CONVERSIONS.table("ingredient")
        return with_another(said.gist, waiting) if is_known else None
    if not (isinstance(last, Converted) and last.asked and (said.adds or said.wonders or said.corrects)):
        return None
    return with_another(gist, last.asked) if (gist := in_words(said.gist)) else None
