"""What a sentence asks of the timers, in any language."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, NamedTuple, Self

from helen_brain.core.layout import Area
from helen_brain.core.plan import Topic
from helen_brain.language.assist import Recognition
from helen_brain.language.spelling import DAY, HOUR, MINUTE
from helen_brain.language.when import When
from helen_brain.skills.timers.actions import Verb
from helen_brain.skills.timers.record import Kind
from helen_brain.skills.timers.repeats import Cycle

_MOST_BARE_HOURS = 4


class Amount(NamedTuple):
    """A length without its unit. "12" may be minutes or seconds, and "1:30" is 1.5 hours or minutes."""

    size: float
    units: tuple[int, int]  # in seconds

    def in_unit_of(self, seconds: int) -> When | None:
        """ "Twenty" after ten minutes is twenty minutes, but after an hour it is not twenty hours."""
        unit = unit_of(seconds)
        is_plausible = HOUR not in self.units and (unit < HOUR or self.size <= _MOST_BARE_HOURS)
        return When(delay=round(self.size * unit)) if is_plausible else None


def unit_of(seconds: int) -> int:
    """The largest of which it is a whole number."""
    return next(unit for unit in (DAY, HOUR, MINUTE, 1) if seconds % unit == 0)


@dataclass(frozen=True)
class NewTimer:
    """Something to set, as far as it has been said."""

    kind: Kind
    name: str = ""
    when: When = field(default_factory=When)
    amount: Amount | None = None
    is_waking: bool = False  # "wake me at 7" is never the evening
    recognition: Recognition | None = None  # if the sentence was Assist's, so is the reply
    area: Area | None = None  # where it is asked to ring
    rings_in: str | None = None  # the room that was found for that
    cycle: Cycle | None = None
    last: date | None = None  # of a repeat
    skipped: tuple[date, ...] = ()


@dataclass(frozen=True)
class Order:
    """About what is already set."""

    verb: Verb | Literal["status", "change"]
    target: str = ""  # spelled words that say which, without the noun
    kinds: tuple[Kind, ...] = ()  # empty when no noun was said
    every: bool = False  # all that fit are meant
    seconds: int = 0  # to add, which may be negative, or to snooze for
    days: tuple[date, ...] = ()  # that alone are meant, of what repeats
    to: NewTimer | None = None  # the time of a change
    silences: bool = False  # "stop" or "turn off", which first of all mean whatever is ringing
    resumes_if_paused: bool = False  # "start it again"
    is_doubtful: bool = False  # the words could be about something else, so they are ours only if something fits
    recognition: Recognition | None = None


@dataclass(frozen=True)
class Mentioned(Topic):
    """The timers that "it" means, and the request that the next words may complete or repeat.

    As a question, an order lacks which of them it means, and a new timer lacks its time.
    """

    ids: tuple[str, ...] = ()
    request: NewTimer | Order | None = None

    def mid_sentence(self) -> Self:
        return replace(self, request=None)
