"""What Helen knows, and so may say."""

from dataclasses import dataclass

HOUSE = "house"  # the scope of whatever tells of the house


@dataclass(frozen=True)
class Fact:
    text: str  # whole sentences, made by code or quoted, and fit to be said as they are
    source: str  # a note's path, or the name of a skill
    scopes: frozenset[str] = frozenset()
