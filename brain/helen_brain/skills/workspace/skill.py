"""Locations, seats, councils, jobs and employees, as a skill."""

from collections.abc import Iterator
from dataclasses import dataclass

from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.workspace import councils, delegation, employees, jobs, locations, seats
from helen_brain.skills.workspace.facts import change_in, is_reading
from helen_brain.skills.workspace.orders import Delegate, OpenCouncil, Order, Steer
from helen_brain.skills.workspace.sentences import BRANCH, TASKS, Said

_HINTED_CHANNELS = 3
_PARTS = (
    (councils.COUNCILS, councils.HANDLERS),
    (locations.LOCATIONS, locations.HANDLERS),
    (seats.SEATS, seats.HANDLERS),
    (employees.EMPLOYEES, employees.HANDLERS),
    (jobs.JOBS, jobs.HANDLERS),
    (TASKS, delegation.HANDLERS),
)


@dataclass
class WorkspaceSkill(Skill[Order]):
    name, summary = BRANCH, "a location, seat, council or job"
    actions = (Order,)
    goes_first = True

    performer: Performer[Order] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if plan := next(_plans(sentence, situation), None):
            return None if _belongs_elsewhere(plan, sentence, situation) else plan
        return councils.hush(sentence, situation)

    async def perform(self, action: Order, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        return councils.free_talk(sentence, situation)

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        return [plan for part in (jobs, councils, locations) for plan in part.facts(question, situation)]

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        return [*jobs.offers(order, situation), *councils.offers(order, situation)]

    def hints(self, situation: Situation) -> list[str]:
        """A recogniser mishears a lone "pause" or "resume". There are none until the workspace is used."""
        council, things = situation.workspace.council, situation.workspace.things
        channels = [found.title for found in things.locations.values() if not found.channel][1:]
        steering = councils.COUNCILS.data("hints") if council and council.is_open else None
        return [*steering, *channels[-_HINTED_CHANNELS:]] if steering else channels[-_HINTED_CHANNELS:]


def _plans(sentence: Sentence, situation: Situation) -> Iterator[Plan]:
    for asked in filter(None, (sentence, sentence.enquiry())):
        for grammar, handlers in _PARTS:
            intents = list(handlers) if asked is sentence else grammar.data("questions")
            for match in grammar.matches(asked.words, *intents) if intents else ():
                if plan := handlers[match.name](Said(asked, match, situation)):
                    yield plan


def _belongs_elsewhere(plan: Plan, sentence: Sentence, situation: Situation) -> bool:
    """An owner's own command, or a television, keeps the words that it had."""
    if plan.branch != BRANCH or isinstance(plan.action, Steer | OpenCouncil | Delegate):
        return False
    other = situation.afresh(sentence, situation.context.room)
    return bool(is_reading(other) or change_in(other))
