"""What is to be announced, and what has been."""

from dataclasses import dataclass
from datetime import datetime

from helen_brain.core.layout import Area
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Action, Needs, Topic
from helen_brain.language.grammar import Grammar

BRANCH, GRAMMAR = "intercom", Grammar("rooms/intercom")


@dataclass(frozen=True)
class Announce(Action):
    words: str = ""  # empty while they are still to be asked for
    to: tuple[Area, ...] = ()  # empty for every room
    but: tuple[Area, ...] = ()
    is_asking: bool = False  # `words` go on from "asks": "if dinner is ready"

    @property
    def needs(self) -> Needs:
        return frozenset({"house"})


@dataclass(frozen=True)
class Message:
    """One that was sent."""

    at: datetime
    sender: Origin
    text: str  # as the rooms hear it
    said_in: tuple[Origin, ...]
    kept_for: tuple[Origin, ...]  # rooms that were not to be disturbed


@dataclass(frozen=True)
class Addressed(Topic):
    """Who "them" is. As a question, it waits for the words."""

    draft: Announce


@dataclass(frozen=True)
class EitherWay(Topic):
    """The two readings of "announce there is a spider in the bathroom"."""

    there: Announce
    everywhere: Announce
