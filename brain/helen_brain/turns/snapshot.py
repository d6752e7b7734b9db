"""The owner's set-up at one moment. A reload swaps it whole, and a turn keeps the one that it began with."""

from dataclasses import dataclass

from helen_brain.adapters.backend import Backend
from helen_brain.adapters.corpus import Corpus
from helen_brain.core.persona import Cast
from helen_brain.core.scope import Audience
from helen_brain.settings import Settings


@dataclass(frozen=True, kw_only=True, eq=False)
class Snapshot:
    settings: Settings
    cast: Cast  # with the seats that were added by voice
    corpus: Corpus
    backend: Backend  # the household's

    def audience(self, backend: Backend) -> Audience:
        """What that backend may be sent."""
        house = self.settings.house
        return Audience(self.cast, is_frontier=backend.is_frontier, shares_house=bool(house and house.frontier))
