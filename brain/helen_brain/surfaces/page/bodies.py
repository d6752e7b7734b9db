"""What browsers and scripts send, checked before it is used."""

import uuid
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from helen_brain.adapters.history import LAST_NUMBER
from helen_brain.core.origin import PAGE_PREFIX, Origin
from helen_brain.core.plan import Permission
from helen_brain.skills.workspace.forms import WorkspaceForm
from helen_brain.turns.listening import Name
from helen_brain.turns.request import LONGEST_NAME
from helen_brain.turns.router import LONGEST_TEXT

Tab = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]{1,40}$")]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)]
Place = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class From(Body):
    tab: Tab | None = None


class RunCommand(Body):
    do: Literal["run_command"]
    command: str


class Ask(Body):
    text: Words = ""
    action: Annotated[WorkspaceForm | RunCommand, Field(discriminator="do")] | None = None
    turn: Name = Field(default_factory=lambda: str(uuid.uuid4()))
    room: Place | None = None
    wait: bool = True
    tab: Tab | None = None
    answers: Name | None = None
    verdict: bool | None = None

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if bool(self.text) == bool(self.action):
            raise ValueError("send either `text` or an `action`")
        if (self.answers and self.action) or (self.verdict is not None and not self.answers):
            raise ValueError("`answers` goes with `text`, and `verdict` with both")
        return self


class Announcement(Body):
    text: Words
    room: Place | None = None


class Question(Body):
    text: Words
    room: Place


class BackendChoice(Body):
    name: Name


class Latest(Body):
    limit: int = Field(default=40, ge=1, le=200)


class Search(Latest):
    search: str = ""
    location: str = Field(default="", max_length=LONGEST_NAME)
    before: int = Field(default=LAST_NUMBER, ge=1, le=LAST_NUMBER)


class Move(Body):
    location: Name
    room: Place | None = None
    tab: Tab | None = None


class Listening(Body):
    tab: Tab
    is_aloud: bool


class EmployeeChange(Body):
    may: tuple[Permission, ...] = ()
    voice: Name | None = None
    voice_model: Name | None = None
    working_model: Name | None = None


class Greeting(Body):
    token: str
    tab: Tab


class VoiceEvent(Body):
    type: str
    data: dict[str, Any]


class Cut(Body):
    turn: Name
    heard_ms: int = Field(ge=0, le=2**31)


def tab_origin(tab: str) -> Origin:
    return Origin(PAGE_PREFIX + tab)
