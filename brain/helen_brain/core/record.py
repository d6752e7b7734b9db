"""One turn, and one action, as the journal keeps them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from helen_brain.core.plan import Verdict

Status = Literal["running", "done", "cancelled", "failed"]
MAIN_CONVERSATION = "main"
OWNER, DEFAULT_EMPLOYEE = "owner", "default"
SOURCES_HEADING = "\n\nSources: "
# The audit keeps these rows when the rest of it is deleted.
ERASURE, EXPIRY = "Delete the history and the audit", "Delete the history and the audit up to keep_history_days"


@dataclass(kw_only=True)
class Record:
    turn: str
    at: str  # UTC, ISO 8601
    origin: str
    room: str | None = None
    conversation: str = MAIN_CONVERSATION
    operator: str = OWNER
    employee: str = DEFAULT_EMPLOYEE
    seat: str  # the persona that answered, whose history this turn belongs to
    voice_session: str | None = None
    heard: str  # empty for an announcement
    branch: str
    persona: str  # who holds the floor after it
    backend: str = ""  # the model that wrote the answer; empty when code did
    written: str = ""
    spoken: str = ""  # after a cut, only as far as it was played
    opener: str = ""
    heard_ms: int | None = None  # how much audio had played when it was cut
    targets: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    scopes: list[str] = field(default_factory=list)  # the seats and notes whose words it may hold
    asks: bool = False
    seconds: int | None = None
    status: Status = "running"
    outcome: Verdict | Literal["answered", "partly done"] = "answered"  # of what it was asked to do
    timings: dict[str, int] = field(default_factory=dict)  # ms from the end of the request to each stage
    number: int = 0  # its place in the journal

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))

    def widen(self, scopes: Iterable[str]) -> None:
        self.scopes = sorted({self.seat, *self.scopes, *scopes})

    def conclude(self, verdict: Verdict) -> None:
        """A turn is done only if every part of it is."""
        if self.outcome == "answered":
            self.outcome = verdict
        elif (self.outcome == "done") != (verdict == "done"):
            self.outcome = "partly done"

    @property
    def body(self) -> str:
        """The written answer without its list of sources."""
        return self.written.rpartition(SOURCES_HEADING)[0] if SOURCES_HEADING in self.written else self.written

    @property
    def answer(self) -> str:
        """As much of the answer as reached the person."""
        return self.body if self.heard_ms is None else self.spoken[len(self.opener) :].strip()


@dataclass(kw_only=True)
class Action:
    at: str
    turn: str  # empty for a button or a command
    origin: str = ""
    operator: str
    employee: str
    seat: str
    voice_session: str | None
    scope: str  # the permissions that its token held
    what: str
    token: str = ""  # only its beginning; empty if none was given
    outcome: Verdict | Literal["sent"] = "sent"
    result: str = ""  # what Helen said of it
    number: int | None = None
