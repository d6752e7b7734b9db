"""A call for emergency help, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass

from helen_brain.core.plan import Action, Ending, Plan
from helen_brain.core.skill import Situation, Skill
from helen_brain.language.countries import countries
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.skills.emergency.numbers import numbers_in

_GRAMMAR = Grammar("emergency")
_LONGEST_CALL = 60  # words


@dataclass
class EmergencySkill(Skill[Action]):
    name, summary = "emergency", "a call for emergency help"
    goes_first = True

    number: Callable[[], str | None]  # the owner's, which wins over the country's

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if len(sentence) > _LONGEST_CALL or not _is_meant_now(sentence):
            return None
        for part in (sentence.whole, sentence.enquiry() or sentence, *sentence.clauses(at_commas=True)):
            # A lone "fire" may also end a list, or answer "which one?".
            is_alone = len(part) >= len(sentence) and situation.context.question is None
            if (found := _GRAMMAR.match(part.words)) and (is_alone or not found["only_alone"]):
                return self._answer(found.name, situation)
        return None

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        subject = situation.meaning.subject if situation.meaning else ""
        return self._answer(subject, situation) if subject in (_GRAMMAR.data("intents") or ()) else None

    def warm_up(self) -> None:
        countries()

    def _answer(self, subject: str, situation: Situation) -> Plan:
        numbers = [own] if (own := self.number()) else numbers_in(situation.context.now.tzinfo)
        whom = _GRAMMAR.say("whom", numbers=numbers)
        reply = _GRAMMAR.say(subject, whom=whom)
        why = "it asks for emergency help"
        return Plan(branch=self.name, why=why, reply=reply, ending=Ending.NARROWABLE, is_urgent=True)


def _is_meant_now(sentence: Sentence) -> bool:
    """Not the words of a reminder or a story."""
    return not _GRAMMAR.at_start(sentence.words, "only_quoting")
