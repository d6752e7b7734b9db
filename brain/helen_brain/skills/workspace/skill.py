"""Locations, seats, councils, jobs and employees, as a skill."""

from collections.abc import Callable
from dataclasses import dataclass

from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.workspace.asking import Asked
from helen_brain.skills.workspace.councils import free_talk
from helen_brain.skills.workspace.orders import Order
from helen_brain.skills.workspace.routing import route_workspace, workspace_hints


@dataclass
class WorkspaceSkill(Skill[Order]):
    name, summary = "workspace", "a location, seat, council or job"
    actions = (Order,)
    goes_first = True

    catalogue: Callable[[], Catalogue]
    performer: Performer[Order] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        return route_workspace(self._asked(sentence, situation))

    async def perform(self, action: Order, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        return free_talk(self._asked(sentence, situation))

    def hints(self, situation: Situation) -> list[str]:
        return workspace_hints(situation.workspace.things, situation.workspace.origin)

    def _asked(self, sentence: Sentence, situation: Situation) -> Asked:
        return Asked(
            text=sentence.source,
            context=situation.context,
            view=situation.workspace,
            cast=situation.cast,
            catalogue=self.catalogue(),
            rules=situation.rules,
            floor=situation.floor,
            by_code=lambda text, room: situation.afresh(read(text), room),
        )
