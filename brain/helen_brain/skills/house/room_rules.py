"""Finds the `[rooms]` tables that cover a room, and what an origin there may do."""

from collections.abc import Collection, Mapping

from helen_brain.core.origin import PAGE_PREFIX, Origin
from helen_brain.core.rooms import RoomSettings, strictest
from helen_brain.language.names import name_key
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.names import areas_called

# The owner's own keyboards. Anyone within earshot can use any other kind of origin.
_SIGNED_IN = ("cli:", PAGE_PREFIX, "api:")


def is_same_room(one: str, other: str, places: Collection[Place] = ()) -> bool:
    return name_key(one) == name_key(other) or not areas_called(one, places).isdisjoint(areas_called(other, places))


def rules_for(origin: Origin, tables: Mapping[str, RoomSettings], places: Collection[Place]) -> RoomSettings:
    """`may_unlock` is always settled in the result."""
    room = origin.room
    rules = strictest([table for name, table in tables.items() if room and is_same_room(name, room, places)])
    if rules.may_unlock is None:
        return rules.model_copy(update={"may_unlock": origin.id.startswith(_SIGNED_IN)})
    return rules
