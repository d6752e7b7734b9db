"""What routing takes in and gives back. Every branch speaks in these terms."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from typing import Literal, Self

from helen_brain.language.words import plain

Branch = Literal["persona", "clock", "timer", "house", "catalogue", "confirm", "refusal", "workspace", "none"]
Verdict = Literal["done", "refused", "failed"]
SHALL_I = "Shall I?"
PAGE_PREFIX = "page:"


class Ending(IntEnum):
    """What the words say about whether the speaker has finished. A later member waits longer."""

    COMPLETE = 0  # "what time is it"
    NARROWABLE = 1  # more words could change what is done: "turn off all the lights"
    OPEN = 2  # free speech, where only silence tells
    UNFINISHED = 3  # "set a timer for"


@dataclass(frozen=True)
class Origin:
    """Where words come from: a satellite, a page or one user's command line."""

    id: str
    room: str | None = None
    # The token or pairing that let it in, if one did. What it schedules ends when that is revoked.
    credential: str = field(default="", compare=False, repr=False)

    @classmethod
    def of(cls, caller: str, room: str | None = None) -> Self:
        """The same caller in another room is another origin: a yes or an "it" does not cross rooms."""
        place = plain(room or "")
        return cls(f"{caller}@{place}" if place else caller, room or None)

    @property
    def caller(self) -> str:
        return self.id.partition("@")[0]

    @property
    def place(self) -> str:
        """A key that origins in one room share. An origin with no room is a place of its own."""
        return plain(self.room) if self.room else self.id

    @property
    def is_tab(self) -> bool:
        return self.id.startswith(PAGE_PREFIX)


def cli_origin(user: str, room: str) -> Origin:
    return Origin.of(f"cli:{user}", room)


@dataclass(frozen=True, kw_only=True)
class Context:
    """What a branch may know beside the words."""

    now: datetime  # in the household's zone
    room: str | None = None
    question: object = None  # `Plan.question` of this origin's last turn, while it awaits an answer
    topic: object = None  # `Plan.topic` of this origin's last turn that set one, while it is recent


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a turn would do. Making one changes nothing, so it may be made early and thrown away.

    The engine performs `action`, writes its outcome, and then writes `reply`.
    """

    branch: Branch
    why: str
    action: object = None  # frozen data for the branch's performer
    deed: str = ""  # the action in plain words, for the audit: "Unlock the Front Door"
    reply: str = ""
    refused: bool = False  # `reply` says that what was asked is not allowed
    scopes: frozenset[str] = frozenset()  # of the councils, jobs and threads that it tells of or enters
    targets: tuple[str, ...] = ()  # entity ids or catalogue keys that it acts on or proposes
    seconds: int | None = None  # of a timer that it starts
    ending: Ending = Ending.COMPLETE
    on_yes: "Plan | None" = None  # what a yes to `reply` sets off
    on_no: object = None  # on an `on_yes` plan: the action that a no sets off
    question: object = None  # set when `reply` asks which, or how long
    topic: object = None  # what "it" means after this turn


@dataclass(frozen=True)
class Together:
    """The action of carrying out other plans, each by its own branch."""

    plans: tuple[Plan, ...]


@dataclass(frozen=True)
class Outcome:
    """What came of an action, in sentences made by code from a checked result."""

    text: str
    ok: bool = True
    refused: bool = False  # it was not allowed, so nothing was tried
    count: int = 0  # of things that it deleted

    @property
    def verdict(self) -> Verdict:
        return "done" if self.ok else "refused" if self.refused else "failed"


def propose(plan: Plan, cost: str) -> Plan:
    """Hold `plan` back until the person has heard `cost` and said yes."""
    return Plan(
        branch=plan.branch,
        why=f"{plan.why}; it needs a yes",
        reply=f"{cost} {SHALL_I}",
        scopes=plan.scopes,
        targets=plan.targets,
        ending=plan.ending,
        on_yes=plan,
    )
