"""Judges one entity by what it is, is called and is part of."""

from collections.abc import Iterable

from helen_brain.skills.house.devices import Entity, Guard, Risk
from helen_brain.skills.house.guards.naming import (
    EVERYDAY,
    cues,
    names_a_way_in,
    names_only,
    readings,
    speaks_of_opening,
)
from helen_brain.skills.house.guards.words import Cue, can_read_names

PROGRAMS = frozenset({"script", "scene", "automation"})
HELPERS = frozenset(
    {"input_boolean", "input_button", "input_number", "input_select", "input_text", "input_datetime"}
    | {"counter", "timer"}
)
RELAYS = frozenset({"switch", "button", "cover"})  # can be wired to anything, so they must show that they are harmless
_BY_NAME = RELAYS | HELPERS | {"valve", "select", "number", "remote", "text", "date", "time", "datetime"}
_BY_KIND = frozenset({"light", "fan", "siren"})  # a "Front Door" light is a light
_DOOR_COVERS = {"door", "garage", "gate"}
_DOOR_SENSORS = {"door", "garage_door", "lock"}
_SOFT_COVERS = {"awning", "blind", "curtain", "damper", "shade"}
_HARMLESS_CLASSES = _SOFT_COVERS | {"shutter", "window", "outlet", "restart", "identify", "update"}
# Whoever stands under a moving door must be able to stop it.
STOPPING = frozenset({"stop_cover", "stop_cover_tilt"})
_SECURING = {
    "lock": frozenset({"lock"}),
    "cover": STOPPING | {"close_cover", "close_cover_tilt"},
    "alarm_control_panel": frozenset(f"alarm_arm_{mode}" for mode in ("away", "home", "night", "vacation")),
}


def guard_by_nature(
    entity: Entity, *, other_names: Iterable[str] = (), siblings: Iterable[Entity] = ()
) -> Guard | None:
    """`other_names` are its device's and its icon's. They and its siblings count unless its name says what it works."""
    names, safe = (entity.name, *entity.aliases), _SECURING.get(entity.domain, frozenset())
    if kind := _kind_of_way_in(entity):
        return Guard(Risk.WAY_IN, f"is {kind}", safe)
    if any(_is_named_as_a_way_in(entity, name) for name in names):
        return Guard(Risk.WAY_IN, "is named like a way in", safe)
    if entity.domain not in _BY_NAME or entity.device_class in _SOFT_COVERS:
        return None
    said = {cue for name in names for cue in cues(name)}
    if said & ({Cue.COVERING, Cue.SHUTTER} if entity.domain == "cover" else EVERYDAY):
        return None
    if name := next(filter(names_a_way_in, (entity.id.partition(".")[2], *other_names)), None):
        return Guard(Risk.WAY_IN, f'also goes by "{name}"', safe)
    if door := next((other for other in siblings if _kind_of_way_in(other) or _senses_a_door(other)), None):
        return Guard(Risk.WAY_IN, f"is on one device with {door.id}", safe)
    if Cue.OTHER in said and not can_read_names():
        return Guard(Risk.UNKNOWN, "has a name that cannot be read in this language", safe)
    if entity.domain not in RELAYS or (entity.device_class in _HARMLESS_CLASSES and Cue.RELAY not in said):
        return None
    places = (Cue.ROOM, Cue.GROUNDS) if entity.domain == "switch" else (Cue.ROOM,)
    if entity.domain != "button" and names_only(entity.name, *places):
        return None
    return Guard(Risk.UNKNOWN, "has no class or name that says what it works", safe)


def _kind_of_way_in(entity: Entity) -> str | None:
    if entity.domain == "cover" and entity.device_class in _DOOR_COVERS:
        return f"a cover of class {entity.device_class}"
    return {"lock": "a lock", "alarm_control_panel": "an alarm"}.get(entity.domain)


def _senses_a_door(entity: Entity) -> bool:
    return entity.domain == "binary_sensor" and entity.device_class in _DOOR_SENSORS


def _is_named_as_a_way_in(entity: Entity, name: str) -> bool:
    if entity.domain in PROGRAMS:
        return speaks_of_opening(name)
    if entity.domain in _BY_KIND or entity.device_class in _SOFT_COVERS:
        heads = {next((cue for cue in reversed(one) if cue is not Cue.FILLER), None) for one in readings(name)}
        return bool(heads & {Cue.OPENER, Cue.RELAY}) and names_a_way_in(name)
    return entity.domain in _BY_NAME and names_a_way_in(name)
