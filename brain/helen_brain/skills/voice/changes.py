"""What the skill does, and what it leaves for "a bit more" to lean on."""

from dataclasses import dataclass
from typing import Literal

from helen_brain.core.plan import Action, Needs, Topic
from helen_brain.core.things import Voice
from helen_brain.language.grammar import Grammar

BRANCH, GRAMMAR = "voice", Grammar("rooms/voice")
Setting = Literal["volume", "speed"]


@dataclass(frozen=True)
class Adjust(Action):
    changes: tuple[Voice, ...]  # of each, only the fields that were set

    @property
    def needs(self) -> Needs:
        return frozenset({"house"})


@dataclass(frozen=True)
class Adjusted(Topic):
    setting: Setting
    way: int = 0
