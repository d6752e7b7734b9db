"""The house, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from helen_brain.core.plan import NO_TOPIC, Outcome, Plan
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.hints import hearing_hints
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.lighting import LOOSE_LEXICON
from helen_brain.skills.house.own_sentences import CustomIntent, Trigger
from helen_brain.skills.house.routing import route_halt, route_house
from helen_brain.skills.house.view import Absent, House
from helen_brain.skills.house.vocabulary import LEXICON

HouseAction = Job | Trigger | CustomIntent


@dataclass
class HouseSkill(Skill[HouseAction]):
    name, summary = "house", "a house command or question"
    actions = (Job, Trigger, CustomIntent)
    needs = frozenset({"house"})
    reads_clauses = True

    view: Callable[[], House | Absent]
    performer: Performer[HouseAction] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        barred, in_dialogue = not situation.rules.may_unlock, situation.in_dialogue
        plan = route_house(sentence, situation.context, self.view(), barred=barred, in_dialogue=in_dialogue)
        # A model that is shown a house action is apt to report one of its own.
        return plan and replace(plan, topic=plan.topic or NO_TOPIC, informs=not plan.targets)

    async def perform(self, action: HouseAction, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def plan_stop(self, situation: Situation) -> Plan | None:
        return route_halt(situation.context, self.view())

    def warm_up(self) -> None:
        LEXICON.load()
        LOOSE_LEXICON.load()

    def hints(self, situation: Situation) -> list[str]:
        return hearing_hints(house, situation.context.room) if isinstance(house := self.view(), House) else []
