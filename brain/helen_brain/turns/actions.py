"""The actions that are about the conversation itself. No skill performs them."""

from dataclasses import dataclass

from helen_brain.core.daily_notes import DayQuestion
from helen_brain.core.plan import Action, Needs, Plan


class TurnAction(Action):
    @property
    def needs(self) -> Needs:
        return frozenset()


@dataclass(frozen=True)
class Stop(TurnAction):
    @property
    def silences(self) -> bool:
        return True


@dataclass(frozen=True)
class Repeat(TurnAction):
    pass


@dataclass(frozen=True)
class GoOn(TurnAction):
    pass


@dataclass(frozen=True)
class Consult(TurnAction):
    """Having the persona answer."""

    facts: tuple[Plan, ...] = ()  # each is a `reply`, or a read that is performed first
    lack: str = ""  # set where only facts may answer: what is said if there are none
    lead: str = ""  # for a follow-up, the question whose notes it keeps
    may_be_own: bool = False  # if a note names what is asked about, only facts may answer
    day: DayQuestion | None = None  # that day's notes answer first

    @property
    def is_talk(self) -> bool:
        return True
