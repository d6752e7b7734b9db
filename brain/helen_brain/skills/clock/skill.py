"""The time and the date, as a skill."""

from dataclasses import replace

from helen_brain.core.plan import Action, Plan
from helen_brain.core.skill import Situation, Skill
from helen_brain.language.sentence import Sentence
from helen_brain.skills.clock.gazetteer import gazetteer
from helen_brain.skills.clock.route import route_clock


class ClockSkill(Skill[Action]):
    name, summary = "clock", "the time or date"

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        plan = route_clock(sentence.whole.free_text, situation.context)
        return plan and replace(plan, informs=True)

    def warm_up(self) -> None:
        gazetteer()
