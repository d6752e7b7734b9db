"""The actions of the workspace's branch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from helen_brain.core.plan import Plan
from helen_brain.core.things import Location, Permission, Seat, Step

Steering = Literal["post", "pause", "stop", "resume", "sum up", "cancel"]


@dataclass(frozen=True)
class Move:
    to: Location  # made first, if its id is empty


@dataclass(frozen=True)
class SetSeat:
    seat: Seat


@dataclass(frozen=True)
class SwapModel:
    seat: str
    backend: str | None


@dataclass(frozen=True)
class OpenCouncil:
    seats: tuple[str, ...]
    topic: str
    rounds: int


@dataclass(frozen=True)
class Steer:
    council: str
    how: Steering


@dataclass(frozen=True)
class Delegate:
    seat: str
    task: str
    steps: tuple[Step, ...]
    caveat: str = ""  # where the job falls short of the task


@dataclass(frozen=True)
class Settle:
    """The operator's answer to the change that a job waits at. No `plan` means no."""

    job: str
    step: int
    plan: Plan | None


@dataclass(frozen=True)
class CancelJobs:
    jobs: tuple[str, ...]


@dataclass(frozen=True)
class ReadResult:
    work: str  # a job or a council


@dataclass(frozen=True)
class HearCouncil:
    council: str
    is_aloud: bool


@dataclass(frozen=True)
class SetEmployee:
    """Only what changes, so that a late yes undoes nothing that happened while it waited."""

    name: str
    grant: frozenset[Permission] = frozenset()
    withdraw: frozenset[Permission] = frozenset()
    fields: Mapping[str, str | None] = field(default_factory=dict)
    is_new: bool = False


@dataclass(frozen=True)
class Dismiss:
    employee: str


@dataclass(frozen=True)
class WorkAs:
    employee: str


@dataclass(frozen=True)
class ChooseBackend:
    name: str


@dataclass(frozen=True)
class EraseHistory:
    pass


@dataclass(frozen=True)
class EndRevoked:
    """A token or a satellite has just been revoked."""


Administrative = SetEmployee | Dismiss | ChooseBackend | EraseHistory | EndRevoked


def employee_target(name: str) -> str:
    return f"employee:{name}"
