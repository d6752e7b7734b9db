"""The catalogue of commands, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from helen_brain.core.persona import LAB
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.commands.index import Catalogue
from helen_brain.skills.commands.readings import relevant_reads
from helen_brain.skills.commands.routing import RunEntry, route_catalogue


@dataclass
class CommandsSkill(Skill[RunEntry]):
    name, summary = "catalogue", "a catalogue entry"
    actions = (RunEntry,)

    catalogue: Callable[[], Catalogue]
    performer: Performer[RunEntry] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        plan = route_catalogue(sentence.whole.free_text, situation.context, self.catalogue())
        return plan and replace(plan, informs=True)

    async def perform(self, action: RunEntry, mandate: Mandate) -> Outcome:
        if action.entry.tier == "change" and action.entry not in self.catalogue().entries:
            changed = "That command has been changed since I offered it, so I left it. Ask again."
            return Outcome(changed, ok=False, refused=True)
        return await self.performer(action, mandate)

    def describe(self, action: RunEntry) -> str:
        return f"Run {action.entry.title}"

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        may_know = LAB in situation.cast[situation.floor].scope.slices
        entries = relevant_reads(question.source, self.catalogue()) if may_know else []
        return [Plan(branch=self.name, why="a reading", action=RunEntry(one), targets=(one.key,)) for one in entries]
