"""What the page's buttons and forms send: ids, and free text that is never read as a sentence.

Each gives the words that stand for it in the conversation, and the plan that its sentence would have.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints

from helen_brain.core.plan import Plan
from helen_brain.core.skill import Situation
from helen_brain.core.things import ROUNDS, Thing
from helen_brain.errors import HelenError
from helen_brain.language.replies import listed
from helen_brain.language.words import fold
from helen_brain.skills.workspace import controls, councils, delegation, employees, jobs, locations, orders, seats

FreeText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000, pattern=r"[\p{L}\p{N}]")]
Shown = TypeVar("Shown")
Work = TypeVar("Work", bound=Thing)


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @abstractmethod
    def read(self, situation: Situation) -> tuple[str, Plan]:
        """Raises HelenError at an id of something that is gone."""


class StartLocation(Form):
    do: Literal["start_location"]
    kind: Literal["channel", "thread"]
    name: FreeText

    def read(self, situation: Situation) -> tuple[str, Plan]:
        return f"Start a {self.kind} called {self.name}", locations.start(self.kind, self.name, situation)


class OpenCouncil(Form):
    do: Literal["open_council"]
    seats: tuple[str, ...]
    topic: FreeText
    rounds: int = ROUNDS

    def read(self, situation: Situation) -> tuple[str, Plan]:
        order = orders.OpenCouncil(tuple(dict.fromkeys(self.seats)), self.topic, self.rounds)
        names = listed([_find("seat", seat, situation.cast).name for seat in order.seats])
        return f"Open a council with {names} about {self.topic}", councils.opening(order, situation)


class SteerCouncil(Form):
    do: Literal["steer_council"]
    council: str
    how: Literal["pause", "stop", "resume", "cancel"]

    def read(self, situation: Situation) -> tuple[str, Plan]:
        council = _find("council", self.council, _by_id(situation.workspace.councils))
        return f"{self.how.capitalize()} the council", councils.steering(council, self.how, situation)


class Delegate(Form):
    do: Literal["delegate"]
    seat: str
    task: FreeText

    def read(self, situation: Situation) -> tuple[str, Plan]:
        name = _find("seat", self.seat, situation.cast).name
        return f"Delegate to {name}: {self.task}", delegation.delegation(self.seat, self.task, situation)


class OnJob(Form):
    do: Literal["cancel_job", "review_job", "read_job"]
    job: str

    def read(self, situation: Situation) -> tuple[str, Plan]:
        job = _find("job", self.job, _by_id(situation.workspace.jobs))
        words, decide = {
            "cancel_job": ("Cancel", jobs.cancel),
            "review_job": ("Review", jobs.review),
            "read_job": ("Read the result of", jobs.result),
        }[self.do]
        return f"{words} job {job.number}", jobs.about(job, decide, situation)


class AddSeat(Form):
    do: Literal["add_seat"]
    name: FreeText
    like: str

    def read(self, situation: Situation) -> tuple[str, Plan]:
        like = _find("seat", self.like, situation.cast).name
        return f"Add a seat called {self.name} for {like}", seats.addition(fold(self.name), self.like, situation)


class SwapModel(Form):
    do: Literal["swap_model"]
    seat: str
    backend: str | None

    def read(self, situation: Situation) -> tuple[str, Plan]:
        name = _find("seat", self.seat, situation.cast).name
        if self.backend is not None:
            _find("model", self.backend, situation.workspace.backends)
        return f"Swap {name}'s model to {self.backend or 'default'}", seats.swap(self.seat, self.backend, situation)


class OnEmployee(Form):
    do: Literal["work_as", "stop_working_as", "remove_employee"]
    employee: str

    def read(self, situation: Situation) -> tuple[str, Plan]:
        view = situation.workspace
        name = _find("employee", self.employee, view.things.employees).id.title()
        if self.do == "remove_employee":
            return f"Remove the employee {name}", controls.remove_employee(self.employee, view)
        plan = employees.work_as(self.employee, view, is_leaving=self.do != "work_as")
        return f"{self.do.replace('_', ' ').capitalize()} {name}", plan


WorkspaceForm = StartLocation | OpenCouncil | SteerCouncil | Delegate | OnJob | AddSeat | SwapModel | OnEmployee


def _by_id(works: Iterable[Work]) -> dict[str, Work]:
    return {work.id: work for work in works}


def _find(kind: str, key: str, shown: Mapping[str, Shown]) -> Shown:
    if key not in shown:
        raise HelenError(f"That {kind} is not there for you any more, so nothing was done.")
    return shown[key]
