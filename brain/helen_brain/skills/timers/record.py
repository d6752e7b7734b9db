"""The stored form of everything that falls due. Fields may be added with defaults, and never renamed."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict

from helen_brain.core.origin import Origin
from helen_brain.core.things import HOUSEHOLD_ACTOR, Actor
from helen_brain.language.spelling import DAY, MINUTE
from helen_brain.language.when import seconds_until
from helen_brain.skills.timers.repeats import Repeat

Kind = Literal["timer", "alarm", "reminder", "later", "watch"]
EVERY_KIND: tuple[Kind, ...] = ("later", "watch", "timer", "alarm", "reminder")

LONGEST_TIMER = 7 * DAY
FARTHEST_AHEAD = 366 * DAY
MOST_AT_ONCE = 100
SNOOZE = 9 * MINUTE
RUNG_KEPT = 15 * MINUTE  # how long "snooze" and "stop the alarm" can still mean one that rang
_ANY_DEVICE = "satellite:"
_FIRING = 5  # seconds past its time in which a running scheduler will have got to a timer


class Timer(BaseModel):
    """A timer, an alarm, a reminder, a command for later or a watch on the house."""

    model_config = ConfigDict(frozen=True)

    id: str
    kind: Kind
    origin: Origin
    set_at: AwareDatetime
    due: AwareDatetime  # means nothing while paused
    name: str = ""  # "pizza", "to call Mum", "turn off the Bed Light"
    seconds: int | None = None  # the length asked for, if it counts down
    paused_left: float | None = None
    repeat: Repeat | None = None
    payload: str = ""  # the house's: a command for later, an alarm's music, or what a watch waits for
    rang: bool = False  # it has rung, at `due`, and is kept a while only to be snoozed
    is_ringing: bool = False  # nobody has stopped it yet, so a restart takes it up again
    actor: Actor = HOUSEHOLD_ACTOR  # who set it, and in which turn
    turn: str = ""
    scopes: tuple[str, ...] = ()  # the seats to which its name was said
    rings_in: str | None = None  # the room that was asked for

    @property
    def room(self) -> str | None:
        return self.rings_in or self.origin.room

    @property
    def heard_at(self) -> Origin:
        """Where it rings. `origin` stays whoever set it, since it ends when their access does."""
        return Origin.of(_ANY_DEVICE, self.rings_in) if self.rings_in else self.origin

    def within(self, may_have: Callable[[Iterable[str]], bool]) -> Self:
        """As a room knows it: without its name, if that room may not hear that."""
        return self if may_have(self.scopes) else self.model_copy(update={"name": "", "scopes": ()})

    def left(self, now: datetime) -> float:
        return self.paused_left if self.paused_left is not None else seconds_until(self.due, now)

    def up_to_date(self, now: datetime) -> Self:
        """With no brain running, a repeating alarm's stored time may have gone by."""
        return self.model_copy(update={"due": self.repeat.next_after(now) or self.due}) if self.repeat else self

    def is_pending(self, now: datetime) -> bool:
        """False once it has rung, or has run out while no brain was running."""
        return not self.rang and (self.repeat is not None or self.left(now) > -_FIRING)


def scopes_of(timers: Iterable[Timer]) -> frozenset[str]:
    return frozenset(scope for timer in timers for scope in timer.scopes)
