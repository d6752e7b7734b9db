"""What the memory skill does. Their deeds and outcomes hold none of a note's words, since the audit outlives it."""

from dataclasses import dataclass

from helen_brain.core.plan import Action, Needs
from helen_brain.skills.memory.entries import Entry


@dataclass(frozen=True)
class Keep(Action):
    slice: str
    text: str


@dataclass(frozen=True)
class Forget(Action):
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Unsay(Action):
    """Deleting one turn from the history."""

    turn: str

    @property
    def needs(self) -> Needs:
        return frozenset({"manage"})


MemoryAction = Keep | Forget | Unsay
