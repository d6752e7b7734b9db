"""Names to bias the recogniser with."""

from helen_brain.skills.house.devices import Entity, Place
from helen_brain.skills.house.view import Absent, House

MOST_HINTS = 60
_MOST_SPOKEN_FIRST = (
    "light", "scene", "script", "lock", "climate", "cover", "media_player", "fan", "switch", "weather", "todo",
    "vacuum",
)  # fmt: skip


def hearing_hints(house: House | Absent, room: str | None) -> list[str]:
    """The room's devices, then the areas, then the rest of what people command. Sensors are left out."""
    if isinstance(house, Absent):
        return []
    area = house.room(room)
    local = [entity for entity in (house.within(area) if area else ()) if entity.domain in _MOST_SPOKEN_FIRST]
    # One from each domain in turn, so that a house of many lights still gets its lock and its thermostat heard.
    ranked = [
        (rank, entity)
        for domain in _MOST_SPOKEN_FIRST
        for rank, entity in enumerate(
            sorted(
                house.of_domains([domain]),
                key=lambda entity: (not entity.aliases, not entity.area_id, len(entity.name)),
            )[:MOST_HINTS]
        )
    ]
    elsewhere = [entity for _, entity in sorted(ranked, key=lambda pair: pair[0])]
    things: list[Entity | Place] = [*local, *house.places.values(), *elsewhere]
    return list(dict.fromkeys(name for thing in things for name in (thing.name, *thing.aliases)))[:MOST_HINTS]
