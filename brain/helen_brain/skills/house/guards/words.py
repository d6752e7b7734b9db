"""What the words in a device's name say that it works, in every language that has a list, whichever is in use."""

from enum import Enum, auto
from functools import cache
from typing import Any

from helen_brain.language.catalog import SHIPPED, language, load
from helen_brain.language.words import plain

_FILE = "house/guards"


class Cue(Enum):
    OPENER = auto()  # releases a door, whatever else the name says
    DOOR = auto()  # a way in, or what guards one
    APPROACH = auto()  # where a way in usually is
    LIGHT = auto()
    LOAD = auto()  # any other everyday thing that is switched or pressed
    DOORSIDE = auto()  # harmless, but its relay usually works the door
    COVERING = auto()
    SHUTTER = auto()  # on a door or a garage, it is the way in
    ROOM = auto()
    GROUNDS = auto()
    RELAY = auto()  # bare hardware, wired to anything
    FILLER = auto()
    OTHER = auto()  # a list holds those that only end like a cue, or that end a compound and say nothing


@cache
def cue_table() -> dict[str, Cue]:
    """Where languages disagree about a word, the cue that comes first above wins."""
    return {
        word: cue
        for cue in reversed(Cue)
        for file in _files()
        for word in plain(file["cues"].get(cue.name.lower(), "")).split()
    }


@cache
def listed_under(key: str) -> frozenset[str]:
    return frozenset(word for file in _files() for word in plain(file.get(key, "")).split())


@cache
def respellings() -> dict[str, str]:
    return {old: new for file in _files() for old, new in file.get("respelled", {}).items()}


def can_read_names() -> bool:
    """Whether the language in use has a list of its own."""
    return bool(load(language(), _FILE))


def _files() -> list[dict[str, Any]]:
    return [load(path.parents[1].name, _FILE) for path in sorted(SHIPPED.glob(f"*/{_FILE}.yaml"))]
