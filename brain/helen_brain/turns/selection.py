"""An offer, and a model's choice of one from a menu that code wrote. None of the model's words is ever said."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import structlog

from helen_brain.adapters.backend import Backend, Chooser
from helen_brain.core.facts import HOUSE
from helen_brain.core.plan import NO_TOPIC, Ending, Plan
from helen_brain.core.prompt import Message
from helen_brain.errors import HelenError
from helen_brain.models.profiles import PROFILES
from helen_brain.turns.actions import TurnAction
from helen_brain.turns.mending import OFFERS
from helen_brain.turns.turn import Turn

log = structlog.get_logger()
_PATIENCE_SECONDS = 5  # a plain refusal is better than a long silence
_SLOT = "offers"  # apart from the personas', whose prompts stay evaluated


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


async def selected(menu: Sequence[Offer], turn: Turn, backend: Backend) -> Offer | None:
    audience, seat = turn.snapshot.audience(backend), turn.record.seat
    offers = {offer.words: offer for offer in menu if audience.may_have({seat, *offer.scopes})}
    if not offers or not isinstance(backend, Chooser) or backend.name == PROFILES["tiny"].heavy:
        return None
    none = OFFERS.say("none")
    prompt = Message("system", OFFERS.say("task", lines=list(offers), none=none)), Message("user", turn.words)
    try:
        async with asyncio.timeout(min(turn.snapshot.settings.stall_seconds, _PATIENCE_SECONDS)):
            return offers.get(await backend.choose(prompt, _SLOT, [*offers, none]))
    except (HelenError, TimeoutError) as error:
        log.warning("nothing_selected", backend=backend.name, cause=type(error).__name__)
        return None
