"""What a surface hands to the engine."""

from collections.abc import Callable
from dataclasses import dataclass

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan
from helen_brain.core.record import OWNER
from helen_brain.core.skill import Situation
from helen_brain.errors import HelenError

LONGEST_NAME = 128


@dataclass(frozen=True, kw_only=True)
class Request:
    turn: str
    origin: Origin
    text: str = ""
    voice_session: str | None = None  # set when the reply is played to someone
    ended: float | None = None  # the event loop's time at the last speech
    answers: str | None = None  # the turn whose proposal a Yes or No button showed
    verdict: bool | None = None  # which of those buttons was pressed, so `text` only describes it
    is_relayed: bool = False  # it answers a script's question, so it is recorded and not routed
    form: Callable[[Situation], tuple[str, Plan]] | None = None  # a button or form: gives `heard` and the plan
    operator: str = OWNER
    employee: str | None = None  # set by a surface that decides who acts, such as a call

    def check(self) -> None:
        if self.verdict is not None and self.answers is None:
            raise HelenError("A verdict needs the proposal that it answers. Name its turn in `answers`.")
        for name, value in (("turn id", self.turn), ("origin", self.origin.id), ("room", self.origin.room)):
            check_size(name, value or "", LONGEST_NAME)


def check_size(name: str, text: str, limit: int) -> None:
    if len(text) > limit:
        raise HelenError(f"The {name} has {len(text):,} characters, and the limit is {limit:,}. Shorten it.")
