"""The house, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from helen_brain.core.facts import HOUSE
from helen_brain.core.plan import NO_TOPIC, Outcome, Plan
from helen_brain.core.skill import Performer, Situation, Skill, plan_by, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.event_edits import EventEdit
from helen_brain.skills.house.facts import asks_of_a_room, find_fact
from helen_brain.skills.house.hints import hearing_hints
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.lighting import LOOSE_LEXICON
from helen_brain.skills.house.offers import house_offers
from helen_brain.skills.house.own_sentences import CustomIntent, Trigger
from helen_brain.skills.house.precedence import plan_if_owners
from helen_brain.skills.house.routing import route_halt, route_house, route_idle_player, route_taking_back
from helen_brain.skills.house.troubles import troubles
from helen_brain.skills.house.view import Absent, House
from helen_brain.skills.house.vocabulary import LEXICON

HouseAction = Job | EventEdit | Trigger | CustomIntent
_SCOPES = frozenset({HOUSE})


@dataclass
class HouseSkill(Skill[HouseAction]):
    name, summary = "house", "a house command or question"
    actions = (Job, EventEdit, Trigger, CustomIntent)
    needs = frozenset({"house"})
    reads_clauses = True

    view: Callable[[], House | Absent]
    performer: Performer[HouseAction] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        barred, in_dialogue = not situation.rules.may_unlock, situation.in_dialogue
        context, house = situation.context, self.view()
        plan = route_house(sentence, context, house, barred=barred, in_dialogue=in_dialogue)
        if (plan.falls_short and not (plan.action or plan.awaits_answer)) if plan else asks_of_a_room(sentence, house):
            # The grammar knows no "dishwasher" in a house that has a "Dishwasher status".
            fact = find_fact(sentence, None, context, house)
            plan = fact if fact and not (fact.falls_short or fact.action) else plan
        return plan and _finished(plan)

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        return (plan := route_idle_player(sentence, self.view())) and _finished(plan)

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        plan = find_fact(question, situation.meaning, situation.context, self.view())
        return [_finished(plan)] if plan else []

    def notices(self, day: date, situation: Situation) -> list[Plan]:
        return [_finished(plan) for plan in troubles(self.view(), day - situation.context.now.date())]

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        return house_offers(order, situation.context, house) if isinstance(house := self.view(), House) else []

    async def perform(self, action: HouseAction, mandate: Mandate) -> Outcome:
        return replace(await self.performer(action, mandate), scopes=_SCOPES)

    def plan_owners_sentence(self, sentence: Sentence, situation: Situation) -> Plan | None:
        return plan_if_owners(sentence, situation, self.view(), partial(plan_by, self, sentence))

    def plan_taking_back(self, situation: Situation) -> Plan | None:
        plan = situation.last and route_taking_back(situation.last.plan, situation.context, self.view())
        return _finished(plan) if plan else None

    def plan_stop(self, situation: Situation) -> Plan | None:
        return route_halt(situation.context, self.view())

    def warm_up(self) -> None:
        LEXICON.load()
        LOOSE_LEXICON.load()

    def hints(self, situation: Situation) -> list[str]:
        return hearing_hints(house, situation.context.room) if isinstance(house := self.view(), House) else []


def _finished(plan: Plan) -> Plan:
    # A model that is shown a house action is apt to report one of its own.
    return replace(plan, topic=plan.topic or NO_TOPIC, informs=not plan.targets, scopes=_SCOPES)
