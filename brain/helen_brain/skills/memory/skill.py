"""Remembering, telling and forgetting, as a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.record import Record
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.memory.actions import Forget, Keep, MemoryAction, Unsay
from helen_brain.skills.memory.entries import Page
from helen_brain.skills.memory.forgetting import plan_forgetting, plan_standing
from helen_brain.skills.memory.keeping import as_a_reminder, offer_keeping, plan_keeping
from helen_brain.skills.memory.shelf import Shelf
from helen_brain.skills.memory.telling import is_seen_now, plan_answer, plan_listing
from helen_brain.skills.memory.words import BRANCH, GRAMMAR

_LONGEST_QUESTION = 30  # words


@dataclass
class MemorySkill(Skill[MemoryAction]):
    name, summary = BRANCH, "something to remember, tell or forget"
    actions = (Keep, Forget, Unsay)
    goes_first = True  # a note's words are no order, and "forget it" after one is more than "stop"

    page_of: Callable[[str], Page] = lambda _: Page()  # by slice
    remarks: Callable[[], Sequence[Record]] = tuple  # the latest turns in which someone told of themselves
    performer: Performer[MemoryAction] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if not GRAMMAR.has_sentences:
            return None
        shelf = Shelf(situation, self.page_of, self.remarks)
        if len(sentence) > _LONGEST_QUESTION:
            return plan_keeping(sentence, shelf)
        planners = plan_forgetting, plan_listing, plan_keeping, plan_standing, plan_answer
        return next(filter(None, (planner(sentence, shelf) for planner in planners)), None)

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if not GRAMMAR.has_sentences or len(sentence) > _LONGEST_QUESTION:
            return None
        shelf = Shelf(situation, self.page_of, self.remarks)
        if plan := plan_forgetting(sentence, shelf) or plan_answer(sentence, shelf):
            return plan
        if (words := as_a_reminder(sentence)) and (plan := situation.afresh(read(words), situation.context.room)):
            return plan if plan.action else None  # with no time, it may be an order for now
        offer = offer_keeping(sentence, shelf)
        return offer if offer and not is_seen_now(sentence, shelf) else None

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        return list(filter(None, [as_a_reminder(order)]))

    async def perform(self, action: MemoryAction, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def describe(self, action: MemoryAction) -> str:
        return GRAMMAR.say(f"deed_{type(action).__name__.lower()}")
