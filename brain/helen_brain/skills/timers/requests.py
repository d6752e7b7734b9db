"""What a sentence asks of the timers, in any language."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from helen_brain.core.plan import Topic
from helen_brain.language.assist import Recognition
from helen_brain.language.when import When
from helen_brain.skills.timers.actions import Verb
from helen_brain.skills.timers.record import Kind


class Amount(NamedTuple):
    """A length without its unit. "12" may be minutes or seconds, and "1:30" is 1.5 hours or minutes."""

    size: float
    units: tuple[int, int]  # in seconds


@dataclass(frozen=True)
class NewTimer:
    """Something to set, as far as it has been said."""

    kind: Kind
    name: str = ""
    when: When = field(default_factory=When)
    amount: Amount | None = None
    is_waking: bool = False  # "wake me at 7" is never the evening
    recognition: Recognition | None = None  # if the sentence was Assist's, so is the reply


@dataclass(frozen=True)
class Order:
    """About what is already set."""

    verb: Verb | Literal["status", "change"]
    target: str = ""  # spelled words that say which, without the noun
    kinds: tuple[Kind, ...] = ()  # empty when no noun was said
    every: bool = False  # all that fit are meant
    seconds: int = 0  # to add, which may be negative, or to snooze for
    to: NewTimer | None = None  # the time of a change
    silences: bool = False  # "stop" or "turn off", which first of all mean whatever is ringing
    is_doubtful: bool = False  # the words could be about something else, so they are ours only if something fits
    recognition: Recognition | None = None


@dataclass(frozen=True)
class Mentioned(Topic):
    """The timers that "it" means, and the request that the next words may complete.

    As a question, an order lacks which of them it means, and a new timer lacks its time.
    """

    ids: tuple[str, ...] = ()
    request: NewTimer | Order | None = None

    def mid_sentence(self) -> Self:
        return replace(self, request=None)
