"""The workspace's things and floors, kept in memory and written through to the journal."""

import uuid
from collections.abc import Callable, Container, Mapping, Sequence
from datetime import UTC, datetime

from helen_brain.adapters.journal import Journal
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.record import Record
from helen_brain.core.things import Actor, Location, Thing, Things, View, kind_of
from helen_brain.errors import HelenError


class State:
    def __init__(self, journal: Journal, backends: Callable[[], Mapping[str, bool]]) -> None:
        self._journal, self.backends = journal, backends
        self.things = Things()
        self.floors: dict[str, str] = {}  # by location
        self.latest: dict[str, Record] = {}  # the last request, by location
        self.revision = 0  # counts the changes to the things
        self.on_change: set[Callable[[], None]] = set()

    async def load(self) -> None:
        self.things = Things.from_rows(await self._journal.load_things())
        self.floors = await self._journal.floors()
        replies = [await self._journal.last_reply(location) for location in self.floors]
        self.latest = {reply.conversation: reply for reply in replies if reply}

    async def put(self, *things: Thing, removing: Sequence[Thing] = ()) -> None:
        """All or none. Memory changes at once, so that the next decision sees it, and back if the write fails."""
        changes = [*((thing, thing) for thing in things), *((thing, None) for thing in removing)]
        before = [(thing, self.things.like(thing).get(thing.id)) for thing, _ in changes]
        self._hold(changes)
        try:
            await self._journal.save_things(
                [(kind_of(key), key.id, new.model_dump_json() if new else None) for key, new in changes]
            )
        except HelenError:
            self._hold(before)
            raise
        self.changed()

    def _hold(self, changes: Sequence[tuple[Thing, Thing | None]]) -> None:
        self.revision += 1
        for key, thing in changes:
            if thing:
                self.things.like(key)[key.id] = thing
            else:
                self.things.like(key).pop(key.id, None)

    def changed(self) -> None:
        self.revision += 1
        for listener in list(self.on_change):
            listener()

    def view(self, origin: Origin, employee: str | None = None) -> View:
        """`employee` is the one that the surface names, if it does."""
        acting = self.things.employees.get(employee) if employee else self.things.employee_of(origin.id)
        if acting is None:
            raise HelenError(f"There is no employee '{employee}'. Choose one that `helen workspace` lists.")
        return View(self.things, origin.id, acting, self.backends(), is_pinned=employee is not None)

    def floor(self, location: str) -> str:
        return self.floors.get(location, DUTY_OFFICER)

    def keep_floors_of(self, seats: Container[str]) -> None:
        self.floors = {location: seat for location, seat in self.floors.items() if seat in seats}

    def new_thread(self, name: str, origin: Origin) -> Location:
        here = self.things.location_of(origin.id)
        return Location(id=new_id(), name=name, channel=here.channel or here.id)

    def moved(self, origin: Origin, to: Location) -> Thing:
        attachment = self.things.attachment(origin.id)
        if attachment.location == to.id or attachment.location in self.things.councils:
            return attachment.but(location=to.id)
        return attachment.but(location=to.id, previous=attachment.location)

    def record(self, turn: str, origin: Origin, actor: Actor, branch: str, location: str = "") -> Record:
        """A turn's beginning, in that location or else where the origin is."""
        location = location or self.things.location_of(origin.id).id
        return Record(
            turn=turn,
            at=datetime.now(UTC).isoformat(timespec="milliseconds"),
            origin=origin.id,
            room=origin.room,
            conversation=location,
            heard="",
            branch=branch,
            persona=self.floor(location),
            **vars(actor),
        )


def new_id() -> str:
    return str(uuid.uuid4())
