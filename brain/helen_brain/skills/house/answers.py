"""Answers a question from the live state of the house."""

from collections.abc import Sequence

from helen_brain.language.spelling import spelled
from helen_brain.skills.house.choices import Chosen, names_of
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.forecasts import say_weather
from helen_brain.skills.house.kinds import is_plural
from helen_brain.skills.house.request import Change, Setting
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import COLOURS

_SILENT = ("unavailable", "unknown")
_SAFE_STATES = ("locked", "closed", "off")  # asked of several, these mean all of them
_MOST_LISTED = 8
_OPEN_OR_CLOSED = ("open", "closed")
_BINARY = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), _OPEN_OR_CLOSED),
    **dict.fromkeys(("motion", "smoke", "gas", "sound", "vibration", "carbon_monoxide"), ("triggered", "clear")),
    **dict.fromkeys(("occupancy", "presence"), ("occupied", "clear")),
    "lock": ("unlocked", "locked"),
    "moisture": ("wet", "dry"),
    "battery": ("low", "fine"),
    "connectivity": ("connected", "disconnected"),
}
_STATE_WORDS = {"not_home": "away", "heat_cool": "set to heat and cool", "heat": "set to heat", "cool": "set to cool"}
_PERCENTAGES = {
    Setting.BRIGHTNESS: ("brightness", 1 / 2.55),
    Setting.VOLUME: ("volume_level", 100),
    Setting.SPEED: ("percentage", 1),
    Setting.POSITION: ("current_position", 1),
}


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}" + ("" if text.endswith((".", "?", "!")) else ".")


def is_or_are(entities: Sequence[Entity]) -> str:
    many = len(entities) > 1 or (entities[0].domain != "person" and is_plural(entities[0].name.lower().split()[-1]))
    return "are" if many and not entities[0].name.lower().endswith("lighting") else "is"


def answer(change: Change, chosen: Chosen, house: House) -> str:
    said, states = _as_shown(change, chosen, house), map(house.state, chosen.entities)
    is_guessed = any(state.attributes.get("assumed_state") and state.value not in _SILENT for state in states)
    return f"{said} That's as far as Home Assistant knows." if is_guessed else said


def _as_shown(change: Change, chosen: Chosen, house: House) -> str:
    about_people = chosen.entities[0].domain == "person" and change.detail != "is"
    if change.value is not None and (len(chosen.entities) > 1 or about_people):
        return _about_several(change, chosen, house)
    first = chosen.entities[0]
    if change.value is not None and house.state(first).value not in _SILENT:
        return _about_one(change, first, house.state(first))
    return " ".join(sentence(_describe(change, entity, house.state(entity))) for entity in chosen.entities[:5])


def _word(entity: Entity, state: State) -> str:
    if entity.domain == "binary_sensor" and state.value in ("on", "off"):
        return _BINARY.get(entity.device_class or "", ("on", "off"))[state.value == "off"]
    if entity.domain in ("person", "device_tracker") and state.value not in ("home", "not_home", *_SILENT):
        return f"at {state.value}"
    return _STATE_WORDS.get(state.value, state.value.replace("_", " "))


def _is(entity: Entity, state: State, asked: object) -> bool:
    if asked in (spelled(state.value), _word(entity, state)):
        return True
    if asked == "on":
        return state.value not in ("off", "standby", "docked", "closed", "disarmed", *_SILENT)
    return (asked, state.value.partition("_")[0]) in (("armed", "armed"), ("open", "opening"), ("off", "standby"))


def _about_one(change: Change, entity: Entity, state: State) -> str:
    fact = f"{entity.label} {is_or_are([entity])} {_word(entity, state)}"
    # A lock cannot tell whether its door is shut.
    comparable = (entity.domain == "lock") == (change.value in ("locked", "unlocked")) or _is(
        entity, state, change.value
    )
    if change.detail in ("which", "count") or not comparable:
        return sentence(fact)
    return f"{'Yes' if _is(entity, state, change.value) else 'No'}, {fact}."


def _about_several(change: Change, chosen: Chosen, house: House) -> str:
    silent = [entity for entity in chosen.entities if house.state(entity).value in _SILENT]
    matching = [entity for entity in chosen.entities if _is(entity, house.state(entity), change.value)]
    others = [entity for entity in chosen.entities if entity not in matching and entity not in silent]
    asked = f"at {change.value}" if chosen.entities[0].domain == "person" and change.value != "home" else change.value
    if not matching and not others:
        reply = ""
    elif not matching:
        reply = f"{'Nobody' if chosen.entities[0].domain == 'person' else 'None of them'} is {asked}."
    elif change.detail == "count":
        reply = f"{len(matching)} of {len(chosen.entities)}: {names_of(matching, _MOST_LISTED)}."
    elif others and (change.detail == "all" or (change.detail == "is" and asked in _SAFE_STATES)):
        reply = f"No, {names_of(others, _MOST_LISTED)} {is_or_are(others)} not {asked}."
    elif len(matching) > 1 and not others and not silent and change.detail != "which":
        reply = f"Yes, they're all {asked}."
    else:
        fact = f"{names_of(matching, _MOST_LISTED)} {is_or_are(matching)} {asked}"
        reply = f"Yes, {fact}." if change.detail in ("any", "all") and not silent else sentence(fact)
    return f"{reply} {sentence(f'{names_of(silent)} {is_or_are(silent)} unavailable') if silent else ''}".strip()


def _describe(change: Change, entity: Entity, state: State) -> str:
    subject = f"{entity.label} {is_or_are([entity])}"
    if state.value in _SILENT:
        return f"{subject} {'unavailable' if state.value == 'unavailable' else 'not reporting'}"
    if change.setting is Setting.BATTERY and (charge := state.number("battery_level")) is not None:
        return f"{entity.label} has {charge:g}% of its battery left"
    if entity.domain == "weather" and change.setting is not Setting.HUMIDITY:
        return say_weather(entity, state)
    if entity.domain in ("sensor", "number", "input_number"):
        return f"{subject} {_quantity(state.value, state.attributes.get('unit_of_measurement'))}"
    if change.setting is Setting.HUMIDITY and (
        humidity := state.number("current_humidity") or state.number("humidity")
    ):
        return f"{entity.label} reads {humidity:g}% humidity"
    if entity.domain in ("climate", "water_heater"):
        return _describe_thermostat(entity, state, goal_only=change.detail == "goal")
    if entity.domain == "media_player" and change.setting is not Setting.VOLUME and state.value == "playing":
        title, artist = state.attributes.get("media_title"), state.attributes.get("media_artist")
        return f"{subject} playing" + (f" {title}" if title else "") + (f" by {artist}" if title and artist else "")
    if change.setting is Setting.COLOUR and (colour := state.attributes.get("hs_color")):
        return f"{subject} {colour_name(*colour)}"
    attribute, scale = _PERCENTAGES.get(change.setting or Setting.LEVEL, ("", 1))
    if state.value != "off" and (level := state.number(attribute)) is not None:
        return f"{subject} at {round(level * scale)}%"
    return f"{subject} {_word(entity, state)}"


def _quantity(value: str, unit: str | None) -> str:
    if value.lstrip("-").replace(".", "", 1).isdecimal() and "." in value:
        value = f"{float(value):.{1 if abs(float(value)) >= 1 else 3}f}".rstrip("0").rstrip(".")
    if unit in ("°C", "°F"):
        return f"{value} degrees"
    return f"{value}{unit}" if unit == "%" else f"{value} {unit or ''}".strip()


def _describe_thermostat(entity: Entity, state: State, *, goal_only: bool) -> str:
    current, goal = state.number("current_temperature"), state.number("temperature")
    low, high = state.number("target_temp_low"), state.number("target_temp_high")
    if current is not None and not goal_only:
        return f"{entity.label} reads {current:g} degrees"
    if state.value != "off" and goal is not None:
        return f"{entity.label} is set to {goal:g} degrees"
    if state.value != "off" and low is not None and high is not None:
        return f"{entity.label} is set to between {low:g} and {high:g} degrees"
    return f"{entity.label} is {_word(entity, state)}"


def colour_name(hue: float, saturation: float) -> str:
    def distance(name: str) -> float:
        own_hue, own_saturation = COLOURS[name]
        return abs((own_hue - hue + 180) % 360 - 180) * saturation / 100 + abs(own_saturation - saturation) / 2

    return min(COLOURS, key=distance)
