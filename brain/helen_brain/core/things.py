"""What the workspace holds. Each thing is frozen, and is stored whole under its id."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints

from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER, Cast
from helen_brain.core.plan import Permission
from helen_brain.core.record import DEFAULT_EMPLOYEE, MAIN_CONVERSATION, OWNER, Record
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import name_key
from helen_brain.language.words import plain

PERMISSIONS: tuple[Permission, ...] = get_args(Permission)
NAME = r"[a-z][a-z0-9]{1,19}"  # of a seat or an employee: one word, so that it can be said and found
ROUNDS, MOST_ROUNDS = 2, 6
NORMAL_VOLUME, NORMAL_SPEED, _WHISPER_VOLUME = 70, 100, 20
_MOST_POSTS = 50
_TITLES = Grammar("workspace/locations")


class Thing(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Location(Thing):
    """A channel, or a thread of one. Its id is the `conversation` of its turns."""

    name: str
    channel: str | None = None
    scopes: tuple[str, ...] = ()  # of a thread's name: the seat to which it was said

    def is_called(self, name: str) -> bool:
        """However it is spelled: a recogniser may write "back-ups", and older names were stored as plain words."""
        return name_key(self.name) in (name_key(name), name_key(plain(name)))

    @property
    def channel_id(self) -> str:
        return self.channel or self.id

    @property
    def title(self) -> str:
        return _TITLES.say("thread_title" if self.channel else "channel_title", name=self.name)


class Attachment(Thing):
    """Where an origin's words land, and who acts on them. Its id is the origin's."""

    location: str = MAIN_CONVERSATION
    previous: str = MAIN_CONVERSATION  # never a council's thread, since a room returns here when one ends
    employee: str = DEFAULT_EMPLOYEE


class Seat(Thing):
    """Stored only for a seat that was added, or given a backend of its own."""

    persona: str
    backend: str | None = None
    is_removed: bool = False  # it is kept, so that its name never gives its history to another persona


class Employee(Thing):
    id: Annotated[str, StringConstraints(pattern=f"^{NAME}$")]
    voice: str | None = None  # a Piper voice, in place of Helen's
    voice_model: str | None = None  # the backend that answers while someone waits
    working_model: str | None = None  # the backend of its jobs and councils
    may: tuple[Permission, ...] = ("reads", "delegate")


class Voice(Thing):
    """How Helen speaks in one room. Its id is an `Origin.place`."""

    volume: int = NORMAL_VOLUME  # percent
    speed: int = NORMAL_SPEED
    is_whispering: bool = False  # `volume` is kept for afterwards
    do_not_disturb: bool = False
    until: datetime | None = None  # when that ends by itself

    @property
    def level(self) -> int:
        return min(self.volume, _WHISPER_VOLUME) if self.is_whispering else self.volume

    def is_undisturbed(self, now: datetime) -> bool:
        return self.do_not_disturb and (self.until is None or now.timestamp() < self.until.timestamp())


@dataclass(frozen=True)
class Actor:
    """The four identities of a turn or an action."""

    operator: str
    employee: str
    seat: str
    voice_session: str | None

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.operator, record.employee, record.seat, record.voice_session)


HOUSEHOLD_ACTOR = Actor(OWNER, DEFAULT_EMPLOYEE, DUTY_OFFICER, None)


@dataclass(frozen=True)
class Mandate:
    """Who asks for an action, from where, and in which turn if in any."""

    origin: Origin
    actor: Actor
    turn: str = ""


HELENS_OWN = Mandate(Origin(DUTY_OFFICER), HOUSEHOLD_ACTOR)  # for what the brain does unasked


class Dismissal(Thing):
    """An employee that was removed, so that a restore does not bring it back."""


class Council(Thing):
    """Its id is its thread's."""

    topic: str
    seats: tuple[str, ...]
    actor: Actor  # who opened it
    origin: Origin  # where it is heard
    is_aloud: bool = False
    last_steered: datetime | None = None
    turns: int  # how many it takes before the summary
    taken: int = 0
    next_seat: int = 0
    posts: tuple[str, ...] = ()  # the ids of the operator's turns that were said to it
    state: Literal["running", "paused", "done", "cancelled"] = "running"

    @property
    def is_open(self) -> bool:
        return self.state in ("running", "paused")

    @property
    def is_summing_up(self) -> bool:
        return self.taken >= self.turns

    @property
    def takes_posts(self) -> bool:
        return self.state != "cancelled" and self.taken < MOST_ROUNDS * len(self.seats)

    def after_turn(self) -> Self:
        return self.but(taken=self.taken + 1, next_seat=(self.next_seat + 1) % len(self.seats))

    def after_post(self, turn: str, addressed: str) -> Self:
        """Every seat gets to answer the operator, beginning with the one addressed, within the bound on rounds."""
        size = len(self.seats)
        return self.but(
            state="running",
            posts=(*self.posts, turn)[-_MOST_POSTS:],
            turns=min(max(self.turns, self.taken + size), MOST_ROUNDS * size),
            next_seat=self.seats.index(addressed) if addressed in self.seats else self.next_seat,
        )


class Step(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Literal["survey", "search", "note", "read", "change", "report", "omitted"]
    subject: str = ""  # a note's source, or the operator's own words for a change. Older reads hold a catalogue key
    asked: str = ""  # the words of the task that any other step is for
    only_facts: bool = False  # a report may say nothing but what the notes and readings say
    state: Literal["new", "sent", "done"] = "new"
    turn: str = ""  # the post that holds what came of it
    shortfall: str = ""  # a sentence that says what was not done, and why

    @property
    def is_a_deed(self) -> bool:
        """Reading the notes only prepares for a report."""
        return self.kind in ("read", "report", "change")

    @property
    def words(self) -> str:
        return self.subject if self.kind == "change" else self.asked


class Job(Thing):
    """Its id is its thread's."""

    number: int
    task: str
    actor: Actor
    origin: Origin
    steps: tuple[Step, ...]
    unread_notes: int = 0  # of those that it was asked to go through
    state: Literal["running", "waiting", "done", "partly done", "cancelled", "failed"] = "running"

    @property
    def is_open(self) -> bool:
        return self.state in ("running", "waiting")

    @property
    def shortfalls(self) -> list[str]:
        return list(dict.fromkeys(step.shortfall for step in self.steps if step.shortfall))

    @property
    def verdict(self) -> Literal["done", "partly done", "failed"]:
        if not self.shortfalls:
            return "done"
        has_done_some = any(step.is_a_deed and step.state == "done" and not step.shortfall for step in self.steps)
        return "partly done" if has_done_some else "failed"

    @property
    def at(self) -> int:
        """The place of the first step that is not done."""
        return sum(step.state == "done" for step in self.steps)

    def with_step(self, **changes: Any) -> Self:
        """With its present step changed."""
        at = self.at
        return self.but(steps=(*self.steps[:at], self.steps[at].model_copy(update=changes), *self.steps[at + 1 :]))


FIRST_CHANNEL = Location(id=MAIN_CONVERSATION, name="general")
HOUSEHOLD = Employee(id=DEFAULT_EMPLOYEE, may=PERMISSIONS)
KINDS: dict[str, type[Thing]] = {
    kind.__name__.lower(): kind for kind in (Location, Attachment, Seat, Employee, Dismissal, Council, Job, Voice)
}


@dataclass
class Things:
    locations: dict[str, Location] = field(default_factory=lambda: {FIRST_CHANNEL.id: FIRST_CHANNEL})
    attachments: dict[str, Attachment] = field(default_factory=dict)
    seats: dict[str, Seat] = field(default_factory=dict)
    employees: dict[str, Employee] = field(default_factory=lambda: {HOUSEHOLD.id: HOUSEHOLD})
    dismissals: dict[str, Dismissal] = field(default_factory=dict)
    councils: dict[str, Council] = field(default_factory=dict)
    jobs: dict[str, Job] = field(default_factory=dict)
    voices: dict[str, Voice] = field(default_factory=dict)

    @classmethod
    def from_rows(cls, rows: Iterable[tuple[str, str]]) -> Self:
        """From each stored thing's kind and JSON."""
        things = cls()
        for kind, body in rows:
            if kind in KINDS:  # a journal that no brain has migrated yet has others
                thing = KINDS[kind].model_validate_json(body)
                things.like(thing)[thing.id] = thing
        return things

    def like(self, thing: Thing) -> dict[str, Any]:
        found: dict[str, Any] = getattr(self, f"{kind_of(thing)}s")
        return found

    def attachment(self, origin: str) -> Attachment:
        return self.attachments.get(origin) or Attachment(id=origin)

    def seat(self, key: str) -> Seat:
        return self.seats.get(key) or Seat(id=key, persona=key)

    def voice(self, place: str) -> Voice:
        return self.voices.get(place) or Voice(id=place)

    def location_of(self, origin: str) -> Location:
        attachment = self.attachments.get(origin)
        return self.locations.get(attachment.location, FIRST_CHANNEL) if attachment else FIRST_CHANNEL

    def employee_of(self, origin: str) -> Employee:
        attachment = self.attachments.get(origin)
        return self.employees.get(attachment.employee, HOUSEHOLD) if attachment else HOUSEHOLD

    def scopes_of(self, location: Location) -> frozenset[str]:
        """Of its name, and of the council or job that it holds."""
        council, job = self.councils.get(location.id), self.jobs.get(location.id)
        return frozenset(council.seats if council else [job.actor.seat] if job else location.scopes)

    def seated(self, personas: Cast) -> Cast:
        """The personas, and the seats that were added. An added seat has its persona's notes, and its own history."""
        cast = dict(personas)
        for seat in self.seats.values():
            if seat.id not in personas and not seat.is_removed and (persona := personas.get(seat.persona)):
                scope = persona.scope.model_copy(update={"history": (seat.id,)})
                own = {"name": seat.id.title(), "heard_as": (), "topics": (), "scope": scope}
                cast[seat.id] = persona.model_copy(update=own)
        return cast

    def as_json(self, cast: Cast) -> dict[str, Any]:
        jobs = [
            {"id": job.id, "number": job.number, "task": job.task, "state": job.state}
            | {"step": job.at, "steps": len(job.steps), "not_done": job.shortfalls, **vars(job.actor)}
            for job in self.jobs.values()
        ]
        councils = (
            council.model_dump(include={"id", "topic", "seats", "state", "is_aloud"}) | {"origin": council.origin.id}
            for council in self.councils.values()
        )
        return {
            "locations": [location.model_dump() for location in self.locations.values()],
            "attachments": {key: found.model_dump(exclude={"id"}) for key, found in self.attachments.items()},
            "seats": [self.seat(key).model_dump() for key in cast],
            "councils": list(councils),
            "jobs": jobs,
            "employees": [found.model_dump() for found in self.employees.values() if found is not HOUSEHOLD],
        }


@dataclass(frozen=True)
class View:
    """The workspace as routing sees it from one origin."""

    things: Things = field(default_factory=Things)
    origin: str = ""
    employee: Employee = HOUSEHOLD
    backends: Mapping[str, bool] = field(default_factory=lambda: {"local": False})  # true for a frontier one
    is_pinned: bool = False  # the surface has named the employee, so no words can choose another

    @property
    def here(self) -> Location:
        return self.things.location_of(self.origin)

    @property
    def council(self) -> Council | None:
        """The one whose thread this is."""
        found = self.things.councils.get(self.here.id)
        return found if found and self._may_see(found.actor) else None

    @property
    def councils(self) -> list[Council]:
        return [council for council in self.things.councils.values() if self._may_see(council.actor)]

    @property
    def jobs(self) -> list[Job]:
        return [job for job in self.things.jobs.values() if self._may_see(job.actor)]

    def _may_see(self, actor: Actor) -> bool:
        """The household sees all the work, and any other employee its own."""
        return self.employee.id in (HOUSEHOLD.id, actor.employee)


def kind_of(thing: Thing) -> str:
    return type(thing).__name__.lower()
