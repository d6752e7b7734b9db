"""Every satellite that the running brain knows of: paired, stock and waiting."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

from helen_brain.adapters.credentials_roster import Member, Roster, is_label
from helen_brain.adapters.standing import satellite_credential
from helen_brain.core.origin import Origin
from helen_brain.surfaces.pairing.waiting import WaitingRoom
from helen_brain.surfaces.rooms.hub import Hub
from helen_brain.surfaces.rooms.wyoming_links import StockSatellite


class ChangedError(ConnectionError):
    """The owner has revoked or moved a satellite."""


class Fleet:
    def __init__(self, hub: Hub, roster: Roster, stock: Sequence[StockSatellite]) -> None:
        self.hub, self.roster, self.stock = hub, roster, stock
        self.waiting = WaitingRoom(roster)
        # By member id, as last reported.
        self.addresses: dict[str, str] = {}
        self.versions: dict[str, str | None] = {}
        self.levels: dict[str, int] = {}
        hub.expected = self.origins

    def origins(self) -> list[Origin]:
        stock = [Origin(satellite.origin_id, satellite.room) for satellite in self.stock]
        return [*map(member_origin, self.roster.members.values()), *stock]

    def note_arrival(self, member: Member, address: str, version: object) -> None:
        self.addresses[member.id] = address
        self.versions[member.id] = version if isinstance(version, str) and is_label(version) else None

    def is_muted(self, member: Member) -> bool:
        current = self.roster.members.get(member.id)
        return current is None or current.muted

    @contextmanager
    def watching(self, on_change: Callable[[], None]) -> Iterator[None]:
        self.roster.on_change.add(on_change)
        try:
            yield
        finally:
            self.roster.on_change.discard(on_change)

    @asynccontextmanager
    async def while_unchanged(self, member: Member) -> AsyncIterator[None]:
        """The block ends with ChangedError the moment that the member is revoked or moved to another room."""
        try:
            async with asyncio.timeout(None) as cut:

                def check() -> None:
                    current = self.roster.members.get(member.id)
                    if (current is None or current.room != member.room) and cut.when() is None:
                        cut.reschedule(0)

                with self.watching(check):
                    yield
        except TimeoutError as error:
            if cut.expired():
                raise ChangedError from error
            raise


def member_origin(member: Member) -> Origin:
    """Prefixed, so that no satellite can pass for a page or a command line."""
    return Origin(f"satellite:{member.id}", member.room, satellite_credential(member))
