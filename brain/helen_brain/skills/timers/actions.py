"""What a plan may ask the scheduler to do."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from helen_brain.skills.timers.record import Kind, Repeat

Verb = Literal["cancel", "pause", "resume", "restart", "add", "snooze"]


@dataclass(frozen=True)
class Later:
    """A house command to run at `due`. `label` says it in words; `payload` is the house branch's own."""

    due: datetime
    label: str
    payload: str
    replaces: "Later | None" = None  # as first given, which is what its id comes from


@dataclass(frozen=True, kw_only=True)
class Draft:
    """One thing to set. Without `due`, its `seconds` count from when it is performed."""

    id: str  # the id of one that is already set replaces it
    kind: Kind
    name: str = ""
    seconds: int | None = None
    due: datetime | None = None
    repeat: Repeat | None = None
    payload: str = ""


@dataclass(frozen=True)
class Start:
    drafts: tuple[Draft, ...]


@dataclass(frozen=True)
class Adjust:
    verb: Verb
    ids: tuple[str, ...]
    seconds: int = 0  # to add, which may be negative, or to snooze for


@dataclass(frozen=True)
class Rehome:
    """An origin has arrived, perhaps in another room than when it set things."""


Action = Start | Adjust | Later | Rehome
