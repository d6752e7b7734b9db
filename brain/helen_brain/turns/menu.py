"""One thing that Helen may offer, and a menu of them."""

from dataclasses import dataclass

from helen_brain.core.facts import HOUSE
from helen_brain.core.plan import NO_TOPIC, Ending, Plan
from helen_brain.turns.actions import TurnAction
from helen_brain.turns.mending import OFFERS


@dataclass(frozen=True)
class Offer:
    words: str
    plan: Plan  # that those words would get

    @property
    def asking(self) -> Plan:
        """A yes to this counts as saying the words, so what has a cost goes on to state it and to ask again."""
        return Plan(
            branch=self.plan.branch,
            why=f'it is close to "{self.words}"',
            reply=OFFERS.say("did_you_mean", words=self.words.rstrip(".?!")),
            scopes=self.plan.scopes,
            targets=self.plan.targets,
            ending=Ending.OPEN,
            on_yes=self.plan,
            topic=NO_TOPIC,
        )

    @property
    def effect(self) -> object:
        plan = self.plan
        return plan.action, plan.question, plan.on_yes and plan.on_yes.action

    @property
    def scopes(self) -> frozenset[str]:
        return self.plan.scopes | ({HOUSE} if "house" in self.plan.needs else set())


@dataclass(frozen=True)
class Select(TurnAction):
    """Letting a capable model pick an offer, in place of the plan's refusal."""

    menu: tuple[Offer, ...]
