"""What a plan may ask the scheduler to do."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from helen_brain.core.plan import Action, Later, Needs
from helen_brain.skills.timers.record import Kind
from helen_brain.skills.timers.repeats import Repeat

BRANCH = "timer"
Verb = Literal["cancel", "pause", "resume", "restart", "add", "snooze", "skip", "unskip"]


class _OnTimers(Action):
    @property
    def needs(self) -> Needs:
        return frozenset({"timers"})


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
    rings_in: str | None = None


@dataclass(frozen=True)
class Start(_OnTimers):
    drafts: tuple[Draft, ...]
    reply: str = ""  # said in place of Helen's own words, if all of it is done


@dataclass(frozen=True)
class Adjust(_OnTimers):
    verb: Verb
    ids: tuple[str, ...]
    seconds: int = 0  # to add, which may be negative, or to snooze for
    reply: str = ""  # as in `Start`
    days: tuple[date, ...] = ()  # to skip, or to ring on after all


@dataclass(frozen=True)
class Rehome(_OnTimers):
    """An origin has arrived, perhaps in another room than when it set things."""


TimerAction = Start | Adjust | Later | Rehome
