"""A model's choice of an offer from a menu that code wrote. None of the model's words is ever said."""

import asyncio
from collections.abc import Sequence

import structlog

from helen_brain.adapters.backend import Backend, Chooser
from helen_brain.core.prompt import Message
from helen_brain.errors import HelenError
from helen_brain.models.profiles import PROFILES
from helen_brain.turns.mending import OFFERS
from helen_brain.turns.menu import Offer
from helen_brain.turns.turn import Turn

log = structlog.get_logger()
_PATIENCE_SECONDS = 5  # a plain refusal is better than a long silence
_SLOT = "offers"  # apart from the personas', whose prompts stay evaluated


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
