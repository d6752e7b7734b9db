"""Answers a question from the live state of the house."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from helen_brain.language.spelling import spelled
from helen_brain.skills.house.choices import MOST_LISTED, Chosen, names_of, say_of
from helen_brain.skills.house.choosing import can_tell
from helen_brain.skills.house.colours import nearest_colour
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.forecasts import say_weather
from helen_brain.skills.house.now_playing import say_playing
from helen_brain.skills.house.request import Change, Setting
from helen_brain.skills.house.setting import SETTINGS, level_of
from helen_brain.skills.house.values import figure_of, rounded, say_value, say_when
from helen_brain.skills.house.view import House
from helen_brain.skills.house.wording import Phrase, as_sentence, phrase, say, word

_SAFE_STATES = ("locked", "closed", "off")  # asked of several, these mean all of them
_IDLE_STATES = ("off", "standby", "docked", "closed", "disarmed")
_PERCENTAGES = (Setting.BRIGHTNESS, Setting.VOLUME, Setting.SPEED, Setting.POSITION)
_OF_ITS_DOOR = {"open": "unlocked", "closed": "locked"}
_IMPLIED = (("armed", "armed"), ("open", "opening"), ("off", "standby"), ("unlocked", "open"))  # asked, and the state
_VALUES = ("sensor", "number", "input_number", "counter", "select", "input_select", "text", "input_text")
_MOST_DESCRIBED = 5
# What a binary sensor's on and off stand for, by its class.
_BINARY = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), ("open", "closed")),
    **dict.fromkeys(("motion", "smoke", "gas", "sound", "vibration", "carbon_monoxide"), ("triggered", "clear")),
    **dict.fromkeys(("occupancy", "presence"), ("occupied", "clear")),
    "lock": ("unlocked", "locked"),
    "problem": ("faulty", "fine"),
    "running": ("running", "stopped"),
    "plug": ("plugged_in", "unplugged"),
    "moisture": ("wet", "dry"),
    "battery": ("low", "fine"),
    "connectivity": ("connected", "disconnected"),
}


def answer(change: Change, chosen: Chosen, house: House, now: datetime) -> str:
    if change.setting is Setting.MEDIA and (playing := say_playing(change.detail, chosen, house)):
        return playing
    entities, first = chosen.entities, chosen.entities[0]
    comparable = [entity for entity in entities if settles(entity, house.state(entity), change.value)]
    if change.value is None or len(comparable) < len(entities):
        said = " ".join(describe(change, entity, house.state(entity), now) for entity in entities[:_MOST_DESCRIBED])
    elif len(entities) > 1 or (first.domain == "person" and change.detail != "is"):
        said = _about_several(change, entities, house)
    elif house.state(first).is_silent:
        said = describe(change, first, house.state(first), now)
    else:
        said = _about_one(change, first, house.state(first))
    is_guessed = any(state.is_assumed and not state.is_silent for state in map(house.state, entities))
    return f"{said} {say('assumed')}" if is_guessed else said


def settles(entity: Entity, state: State, asked: object) -> bool:
    """Whether its state is a yes or a no. A lock cannot tell if its door is shut, nor a wattage if a machine is on."""
    if state.is_silent or is_in_state(entity, state, asked):
        return True
    if asked in ("open", "closed"):
        return entity.domain in ("cover", "valve", "binary_sensor") and not entity.is_a_lock
    return entity.domain not in _VALUES and entity.is_a_lock == (asked in ("locked", "unlocked"))


def is_in_state(entity: Entity, state: State, asked: object) -> bool:
    if asked in (state.value, spelled(state.value), _meaning(entity, state.value)):
        return True
    if asked == "on":
        return not (state.value in _IDLE_STATES or state.is_silent or entity.domain in _VALUES or entity.is_a_lock)
    return (asked, state.value.partition("_")[0]) in _IMPLIED


def as_a_lock_shows_it(change: Change, entities: Sequence[Entity]) -> Change:
    """A lock cannot tell when its door moves, so to wait for that, or to look back for it, would find nothing."""
    shown = _OF_ITS_DOOR.get(str(change.value)) if all(entity.is_a_lock for entity in entities) else None
    return replace(change, value=shown) if shown else change


def _meaning(entity: Entity, value: str) -> str:
    if entity.domain == "binary_sensor" and value in ("on", "off"):
        return _BINARY.get(entity.device_class or "", ("on", "off"))[value == "off"]
    if entity.domain == "update":
        return {"on": "waiting_to_be_installed", "off": "up_to_date"}.get(value, value)
    return value


def state_word(entity: Entity, value: str) -> str:
    if entity.domain in ("person", "device_tracker") and value not in ("home", "not_home", "unavailable", "unknown"):
        return say("at_zone", zone=value)
    return word("states", _meaning(entity, value))


def _about_one(change: Change, entity: Entity, state: State) -> str:
    fact = say_of([entity], phrase("is", state=state_word(entity, state.value)))
    is_so = is_in_state(entity, state, change.value)
    if change.detail in ("which", "count"):
        return as_sentence(fact)
    return say("yes" if is_so else "no", fact=fact)


def _about_several(change: Change, entities: Sequence[Entity], house: House) -> str:
    silent: list[Entity] = []
    matching: list[Entity] = []
    others: list[Entity] = []
    for entity, state in zip(entities, map(house.state, entities), strict=True):
        (silent if state.is_silent else matching if is_in_state(entity, state, change.value) else others).append(entity)
    form, asked = change.detail, state_word(entities[0], str(change.value))
    if not matching:
        reply = say("nobody_is" if entities[0].domain == "person" else "none_is", state=asked) if others else ""
        if reply and not silent and form in ("is", "any", "all") and entities[0].domain != "person":
            reply = say("no", fact=reply[0].lower() + reply[1:-1])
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


def describe(change: Change, entity: Entity, state: State, now: datetime) -> str:
    if state.is_secret:
        return as_sentence(say("secret", name=entity.label))
    if entity.domain == "weather" and change.setting is not Setting.HUMIDITY and not state.is_silent:
        return say_weather(entity, state)
    if change.setting and not (state.is_silent or can_tell(entity, change, state)):
        return say("no_reading", setting=word("settings", change.setting), name=entity.label)
    reading = None if state.is_silent else _reading(change, entity, state, now)
    return as_sentence(say_of([entity], reading or phrase("is", state=state_word(entity, state.value))))


def _reading(change: Change, entity: Entity, state: State, now: datetime) -> Phrase | None:
    """None if there is no more to say than its state."""
    setting, attributes = change.setting, state.attributes
    if setting is Setting.BATTERY and (charge := state.number("battery_level")) is not None:
        return phrase("battery", percent=round(charge))
    if entity.domain in _VALUES or say_when(state.value, now):
        amount = say_value(figure_of(entity, state), attributes.get("unit_of_measurement") or "", now)
        return phrase("value", amount=amount)
    has_a_goal = entity.domain in ("humidifier", "climate")
    if setting is Setting.HUMIDITY or (entity.domain == "humidifier" and change.detail == "goal"):
        if change.detail != "goal" and (humidity := state.number("current_humidity" if has_a_goal else "humidity")):
            return phrase("humidity", percent=round(humidity))
        if has_a_goal and (goal := state.number("humidity")):
            return phrase("humidity_goal", percent=round(goal))
    if entity.domain in ("climate", "water_heater"):
        return _thermostat(state, goal_only=change.detail == "goal")
    if state.value == "playing" and setting is not Setting.VOLUME and (title := attributes.get("media_title")):
        return phrase("playing", title=str(title), artist=str(attributes.get("media_artist") or ""))
    if setting is Setting.COLOUR and (colour := attributes.get("hs_color")):
        return phrase("is", state=word("colours", nearest_colour(*colour)))
    if change.detail == "goal" and not setting:  # "what is the fan set to"
        setting = next(iter(SETTINGS.get(entity.domain, ())), None)
    if setting in _PERCENTAGES and state.value != "off" and (level := level_of(state, setting)) is not None:
        return phrase("is", state=phrase("at_level", percent=round(level)))
    return None


def _thermostat(state: State, *, goal_only: bool) -> Phrase | None:
    numbers = map(state.number, ("current_temperature", "temperature", "target_temp_low", "target_temp_high"))
    current, goal, low, high = (None if number is None else float(rounded(number)) for number in numbers)
    if current is not None and not goal_only:
        return phrase("temperature", degrees=current)
    if state.value == "off":
        return None
    if goal is not None:
        return phrase("goal", degrees=goal)
    return None if low is None or high is None else phrase("goal_range", low=low, high=high)
