"""Answers a question from the live state of the house."""

from collections.abc import Sequence

from helen_brain.language.spelling import spelled
from helen_brain.skills.house.choices import MOST_LISTED, Chosen, names_of, say_of
from helen_brain.skills.house.colours import nearest_colour
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.forecasts import say_weather
from helen_brain.skills.house.request import Change, Setting
from helen_brain.skills.house.setting import level_of
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import Phrase, as_sentence, phrase, say, with_decimal_mark, word

_SAFE_STATES = ("locked", "closed", "off")  # asked of several, these mean all of them
_IDLE_STATES = ("off", "standby", "docked", "closed", "disarmed")
_PERCENTAGES = (Setting.BRIGHTNESS, Setting.VOLUME, Setting.SPEED, Setting.POSITION)
_MOST_DESCRIBED = 5
# What a binary sensor's on and off stand for, by its class.
_BINARY = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), ("open", "closed")),
    **dict.fromkeys(("motion", "smoke", "gas", "sound", "vibration", "carbon_monoxide"), ("triggered", "clear")),
    **dict.fromkeys(("occupancy", "presence"), ("occupied", "clear")),
    "lock": ("unlocked", "locked"),
    "moisture": ("wet", "dry"),
    "battery": ("low", "fine"),
    "connectivity": ("connected", "disconnected"),
}


def answer(change: Change, chosen: Chosen, house: House) -> str:
    entities, first = chosen.entities, chosen.entities[0]
    if change.value is not None and (len(entities) > 1 or (first.domain == "person" and change.detail != "is")):
        said = _about_several(change, entities, house)
    elif change.value is not None and not house.state(first).is_silent:
        said = _about_one(change, first, house.state(first))
    else:
        said = " ".join(_described(change, entity, house.state(entity)) for entity in entities[:_MOST_DESCRIBED])
    is_guessed = any(state.is_assumed and not state.is_silent for state in map(house.state, entities))
    return f"{said} {say('assumed')}" if is_guessed else said


def is_in_state(entity: Entity, state: State, asked: object) -> bool:
    if asked in (state.value, spelled(state.value), _meaning(entity, state.value)):
        return True
    if asked == "on":
        return not (state.value in _IDLE_STATES or state.is_silent)
    return (asked, state.value.partition("_")[0]) in (("armed", "armed"), ("open", "opening"), ("off", "standby"))


def _meaning(entity: Entity, value: str) -> str:
    if entity.domain == "binary_sensor" and value in ("on", "off"):
        return _BINARY.get(entity.device_class or "", ("on", "off"))[value == "off"]
    return value


def _state_word(entity: Entity, value: str) -> str:
    if entity.domain in ("person", "device_tracker") and value not in ("home", "not_home", "unavailable", "unknown"):
        return say("at_zone", zone=value)
    return word("states", _meaning(entity, value))


def _about_one(change: Change, entity: Entity, state: State) -> str:
    fact = say_of([entity], phrase("is", state=_state_word(entity, state.value)))
    is_so = is_in_state(entity, state, change.value)
    # A lock cannot tell whether its door is shut.
    comparable = is_so or (entity.domain == "lock") == (change.value in ("locked", "unlocked"))
    if change.detail in ("which", "count") or not comparable:
        return as_sentence(fact)
    return say("yes" if is_so else "no", fact=fact)


def _about_several(change: Change, entities: Sequence[Entity], house: House) -> str:
    silent: list[Entity] = []
    matching: list[Entity] = []
    others: list[Entity] = []
    for entity, state in zip(entities, map(house.state, entities), strict=True):
        (silent if state.is_silent else matching if is_in_state(entity, state, change.value) else others).append(entity)
    form, asked = change.detail, _state_word(entities[0], str(change.value))
    if not matching:
        reply = say("nobody_is" if entities[0].domain == "person" else "none_is", state=asked) if others else ""
    elif form == "count":
        reply = say("count", count=len(matching), total=len(entities), name=names_of(matching, MOST_LISTED))
    elif others and (form == "all" or (form == "is" and change.value in _SAFE_STATES)):
        reply = say("no", fact=say_of(others, phrase("is_not", state=asked), MOST_LISTED))
    elif len(matching) > 1 and not others and not silent and form != "which":
        reply = say("all_are", state=asked)
    else:
        fact = say_of(matching, phrase("is", state=asked), MOST_LISTED)
        reply = say("yes", fact=fact) if form in ("any", "all") and not silent else as_sentence(fact)
    unheard = as_sentence(say_of(silent, phrase("is", state=word("states", "unavailable")))) if silent else ""
    return f"{reply} {unheard}".strip()


def _described(change: Change, entity: Entity, state: State) -> str:
    if entity.domain == "weather" and change.setting is not Setting.HUMIDITY and not state.is_silent:
        return say_weather(entity, state)
    reading = None if state.is_silent else _reading(change, entity, state)
    return as_sentence(say_of([entity], reading or phrase("is", state=_state_word(entity, state.value))))


def _reading(change: Change, entity: Entity, state: State) -> Phrase | None:
    """None if there is no more to say than its state."""
    setting, attributes = change.setting, state.attributes
    if setting is Setting.BATTERY and (charge := state.number("battery_level")) is not None:
        return phrase("battery", percent=charge)
    if entity.domain in ("sensor", "number", "input_number"):
        amount = phrase("amount", value=_rounded(state.value), unit=attributes.get("unit_of_measurement") or "")
        return phrase("value", amount=amount)
    if setting is Setting.HUMIDITY and (humidity := state.number("current_humidity") or state.number("humidity")):
        return phrase("humidity", percent=humidity)
    if entity.domain in ("climate", "water_heater"):
        return _thermostat(state, goal_only=change.detail == "goal")
    if state.value == "playing" and setting is not Setting.VOLUME and (title := attributes.get("media_title")):
        return phrase("playing", title=str(title), artist=str(attributes.get("media_artist") or ""))
    if setting is Setting.COLOUR and (colour := attributes.get("hs_color")):
        return phrase("is", state=word("colours", nearest_colour(*colour)))
    if setting in _PERCENTAGES and state.value != "off" and (level := level_of(state, setting)) is not None:
        return phrase("is", state=phrase("at_level", percent=round(level)))
    return None


def _rounded(value: str) -> str:
    if not (value.lstrip("-").replace(".", "", 1).isdecimal() and "." in value):
        return value
    return with_decimal_mark(f"{float(value):.{1 if abs(float(value)) >= 1 else 3}f}".rstrip("0").rstrip("."))


def _thermostat(state: State, *, goal_only: bool) -> Phrase | None:
    current, goal = state.number("current_temperature"), state.number("temperature")
    low, high = state.number("target_temp_low"), state.number("target_temp_high")
    if current is not None and not goal_only:
        return phrase("temperature", degrees=current)
    if state.value == "off":
        return None
    if goal is not None:
        return phrase("goal", degrees=goal)
    return None if low is None or high is None else phrase("goal_range", low=low, high=high)
