"""The catalogue of commands, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass

from helen_brain.core.persona import LAB
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.commands.index import Catalogue
from helen_brain.skills.commands.matching import near_changes
from helen_brain.skills.commands.readings import relevant_reads
from helen_brain.skills.commands.routing import BRANCH, RunEntry, plan_run, route_catalogue
from helen_brain.skills.commands.vocabulary import GRAMMAR


@dataclass
class CommandsSkill(Skill[RunEntry]):
    name, summary = BRANCH, "a catalogue entry"
    actions = (RunEntry,)

    catalogue: Callable[[], Catalogue]
    performer: Performer[RunEntry] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        return route_catalogue(sentence, self.catalogue())

    async def perform(self, action: RunEntry, mandate: Mandate) -> Outcome:
        if action.entry.tier == "change" and action.entry not in self.catalogue().entries:
            return Outcome(GRAMMAR.say("changed"), ok=False, refused=True)
        return await self.performer(action, mandate)

    def describe(self, action: RunEntry) -> str:
        return f"Run {action.entry.title}"

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        may_know = LAB in situation.cast[situation.floor].scope.slices
        entries = relevant_reads(question, self.catalogue().index) if may_know else []
        return [plan_run(entry, "a reading") for entry in entries]

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        index = self.catalogue().index
        return [entry.phrasings[0] for entry in (*near_changes(order, index), *relevant_reads(order, index))]

    def warm_up(self) -> None:
        self.catalogue().index.mended("")
