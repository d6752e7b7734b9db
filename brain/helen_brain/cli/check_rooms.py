"""What `helen check` says of the `[rooms]` tables. One that covers no room limits nothing."""

import asyncio
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from itertools import combinations

from wyoming.event import Event

from helen_brain.adapters.credentials_roster import read_members
from helen_brain.cli.findings import Finding, fault, note, ok
from helen_brain.core.rooms import RoomSettings
from helen_brain.home import Home
from helen_brain.settings import Settings, split_address
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.room_rules import is_same_room
from helen_brain.surfaces.rooms.wyoming_links import Link
from helen_proto.link import DEAD_LINK_SECONDS


async def satellite_rooms(home: Home, settings: Settings) -> tuple[list[str], list[str]]:
    """Their rooms, and the stock satellites that did not say."""
    addresses = settings.network.stock_satellites
    stock = await asyncio.gather(*map(_stock_room, addresses))
    rooms = [*(member.room for member in read_members(home).values()), *stock]
    silent = [address for address, room in zip(addresses, stock, strict=True) if room is None]
    return list(filter(None, rooms)), silent


async def _stock_room(address: str) -> str | None:
    """Asking for a description does not take the satellite from the brain that it serves."""
    try:
        async with asyncio.timeout(DEAD_LINK_SECONDS):
            link = Link(*await asyncio.open_connection(*split_address(address)), DEAD_LINK_SECONDS)
            with link.closing():
                await link.send(Event("describe"))
                return (await link.introduction()).area or ""
    except (OSError, ValueError):
        return None


def room_findings(
    tables: Mapping[str, RoomSettings], places: Collection[Place], satellites: list[str], unasked: list[str]
) -> Iterator[Finding]:
    """`unasked` are the house and the satellites that could not tell their rooms."""
    rooms = list(dict.fromkeys([*(place.name for place in places if not place.is_floor), *satellites]))
    for name in tables:
        if covered := [room for room in rooms if is_same_room(name, room, places)]:
            yield ok("rooms", f"[rooms.{name}] covers {', '.join(covered)}")
        elif unasked or not rooms:
            why = f"{', '.join(unasked)} did not answer" if unasked else "there are no areas or satellites yet"
            yield note("rooms", f"[rooms.{name}] matches no room that is known now; {why}.")
        else:
            near = get_close_matches(name, rooms, n=3, cutoff=0)
            remedy = f"Name it after an area or a satellite's room, such as {', '.join(near)}."
            yield fault("rooms", f"[rooms.{name}] matches no room, so its limits hold for no satellite. {remedy}")
    for one, other in combinations(tables, 2):
        if is_same_room(one, other, places):
            yield note("rooms", f"[rooms.{one}] and [rooms.{other}] are one room, where the stricter wins. Join them.")
