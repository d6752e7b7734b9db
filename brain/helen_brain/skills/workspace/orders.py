"""The actions of the workspace's branch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from helen_brain.core.plan import Action, Needs, Permission, Plan, Topic
from helen_brain.core.things import Location, Seat, Step

Steering = Literal["post", "pause", "stop", "resume", "sum up", "cancel"]


class Order(Action):
    @property
    def needs(self) -> Needs:
        return frozenset()


class _Managing(Order):
    @property
    def needs(self) -> Needs:
        return frozenset({"manage"})


class _Delegating(Order):
    @property
    def needs(self) -> Needs:
        return frozenset({"delegate"})


@dataclass(frozen=True)
class Move(Order):
    to: Location  # made first, if its id is empty


@dataclass(frozen=True)
class SetSeat(_Managing):
    seat: Seat


@dataclass(frozen=True)
class SwapModel(_Managing):
    seat: str
    backend: str | None


@dataclass(frozen=True)
class OpenCouncil(_Delegating, Topic):
    seats: tuple[str, ...]
    topic: str
    rounds: int


@dataclass(frozen=True)
class Steer(_Delegating):
    council: str
    how: Steering

    @property
    def silences(self) -> bool:
        return self.how in ("stop", "pause")

    @property
    def is_talk(self) -> bool:
        return self.how == "post"


@dataclass(frozen=True)
class Delegate(_Delegating):
    seat: str
    task: str
    steps: tuple[Step, ...]
    caveat: str = ""  # where the job falls short of the task


@dataclass(frozen=True)
class Settle(_Delegating):
    """The operator's answer to the change that a job waits at. No `plan` means no."""

    job: str
    step: int
    plan: Plan | None

    @property
    def needs(self) -> Needs:
        return super().needs | (self.plan.needs if self.plan else frozenset())


@dataclass(frozen=True)
class CancelJobs(_Delegating):
    jobs: tuple[str, ...]


@dataclass(frozen=True)
class ReadResult(_Delegating):
    work: str  # a job or a council


@dataclass(frozen=True)
class HearCouncil(_Delegating):
    council: str
    is_aloud: bool


@dataclass(frozen=True)
class SetEmployee(_Managing):
    """Only what changes, so that a late yes undoes nothing that happened while it waited."""

    name: str
    grant: frozenset[Permission] = frozenset()
    withdraw: frozenset[Permission] = frozenset()
    fields: Mapping[str, str | None] = field(default_factory=dict)
    is_new: bool = False


@dataclass(frozen=True)
class Dismiss(_Managing):
    employee: str


@dataclass(frozen=True)
class WorkAs(Order):
    employee: str


@dataclass(frozen=True)
class ChooseBackend(_Managing):
    name: str


@dataclass(frozen=True)
class EraseHistory(_Managing):
    pass


@dataclass(frozen=True)
class EndRevoked(Order):
    """A token or a satellite has just been revoked."""


Administrative = SetEmployee | Dismiss | ChooseBackend | EraseHistory | EndRevoked


def employee_target(name: str) -> str:
    return f"employee:{name}"
