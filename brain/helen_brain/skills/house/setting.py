"""Steps that set or nudge a value: brightness, colour, volume, temperature and the like."""

from collections.abc import Callable
from dataclasses import replace

from helen_brain.language.names import name_key
from helen_brain.language.volume import as_percent
from helen_brain.skills.house.colours import COLOURS, hue_distance
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.holding import (
    ENTRIES,
    MOMENTS,
    NUMBERS,
    SELECTS,
    TEXTS,
    moment_step,
    number_step,
    text_step,
)
from helen_brain.skills.house.media_steps import BARE
from helen_brain.skills.house.request import Act, Change, Setting
from helen_brain.skills.house.steps import Cannot, Step, differs, near
from helen_brain.skills.house.switching import switching_step
from helen_brain.skills.house.wording import Phrase, deed, phrase, word

# Each domain's settings. The first is what a bare number or "up" refers to.
SETTINGS = {
    "light": (Setting.BRIGHTNESS, Setting.COLOUR, Setting.WARMTH, Setting.MODE),
    "fan": (Setting.SPEED, Setting.MODE, Setting.OSCILLATION, Setting.DIRECTION),
    "cover": (Setting.POSITION, Setting.TILT),
    "valve": (Setting.POSITION,),
    "media_player": (Setting.VOLUME, Setting.MODE),
    "climate": (
        Setting.TEMPERATURE,
        Setting.HUMIDITY,
        Setting.MODE,
        Setting.FAN_MODE,
        Setting.OSCILLATION,
        Setting.RANGE,
    ),
    "water_heater": (Setting.TEMPERATURE, Setting.MODE, Setting.AWAY),
    "humidifier": (Setting.HUMIDITY, Setting.MODE),
    **dict.fromkeys(("vacuum", *SELECTS), (Setting.MODE,)),
    **dict.fromkeys(NUMBERS, (Setting.VALUE,)),
    **dict.fromkeys(TEXTS, (Setting.TEXT,)),
    **dict.fromkeys(MOMENTS, (Setting.MOMENT,)),
}
# The attribute that lists the options, the service that picks one, and its field.
_MODES = [
    ("hvac_modes", "set_hvac_mode", "hvac_mode"),
    ("preset_modes", "set_preset_mode", "preset_mode"),
    ("available_modes", "set_mode", "mode"),
    ("operation_list", "set_operation_mode", "operation_mode"),
    ("source_list", "select_source", "source"),
    ("effect_list", "turn_on", "effect"),
    ("fan_speed_list", "set_fan_speed", "fan_speed"),
    ("options", "select_option", "option"),
]
_FAN_MODES = [("fan_modes", "set_fan_mode", "fan_mode")]
_SWING_MODES = [("swing_modes", "set_swing_mode", "swing_mode")]
# The attribute that holds each setting, and what makes a spoken value of it.
_LEVELS: dict[Setting | None, tuple[str, float]] = {
    Setting.BRIGHTNESS: ("brightness", 1 / 2.55),
    Setting.VOLUME: ("volume_level", 100),
    Setting.SPEED: ("percentage", 1),
    Setting.POSITION: ("current_position", 1),
    Setting.TILT: ("current_tilt_position", 1),
    Setting.TEMPERATURE: ("temperature", 1),
    Setting.HUMIDITY: ("humidity", 1),
}
_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_NEUTRAL_KELVIN = 3500
_LARGEST_NUDGE = 10  # degrees Celsius


def setting_step(change: Change, entity: Entity, state: State) -> Step:
    own = SETTINGS.get(entity.domain, ())
    setting = own[0] if own and change.setting is Setting.LEVEL else change.setting
    if change.setting is Setting.LEVEL and not _takes_a_level(setting, change, state):
        setting = Setting.LEVEL
    if setting is None or setting not in own:
        raise Cannot("no_setting", setting=word("settings", setting))
    return _MAKERS[setting](replace(change, setting=setting), entity, state)


def _takes_a_level(setting: Setting | None, change: Change, state: State) -> bool:
    """ "Half" and "full" come as percentages."""
    if setting is Setting.VALUE:
        return change.value is None or state.attributes.get("unit_of_measurement") == "%"
    return setting not in (Setting.MODE, Setting.TEXT, Setting.MOMENT)


def level_of(state: State, setting: Setting | None) -> float | None:
    attribute, scale = _LEVELS.get(setting, ("", 1))
    level = state.number(attribute)
    return None if level is None else level * scale


def _wanted(change: Change, current: float | None, step: float, low: float, high: float, unit: str = "%") -> float:
    if change.act is Act.SET:
        wanted, lowest = float(change.value or 0), 0 if unit == "%" else low
        if not lowest <= wanted <= high:
            raise Cannot("out_of_range", amount=phrase("amount", value=wanted, unit=unit), low=lowest, high=high)
        return wanted
    if current is None:
        raise Cannot("no_current_value", setting=word("settings", change.setting))
    amount = change.steps * step if change.value is None else float(change.value)
    return min(max(current + amount, low), high)


def _set_to(value: float, unit: str = "%") -> Phrase:
    return deed("set", value=phrase("amount", value=value, unit=unit))


def _needs(state: State, feature: int, setting: Setting | None) -> None:
    if not state.supports(feature):
        raise Cannot("unsupported_setting", setting=word("settings", setting))


def _colour_modes(state: State) -> set[str]:
    return set(state.attributes.get("supported_color_modes") or ("hs", "color_temp"))


def can_dim(light: State) -> bool:
    return not _colour_modes(light) <= {"onoff"}


def _is_up(change: Change) -> bool:
    return (change.steps or float(change.value or 0)) > 0


def _brightness(change: Change, entity: Entity, state: State) -> Step:
    nudged, off = change.act is Act.ADJUST, state.value == "off"
    if nudged and off and not _is_up(change):
        raise Cannot("dim_while_off")
    if not can_dim(state):
        if off and (nudged or change.value == 100):
            return switching_step(Change(act=Act.ON), entity, state)
        raise Cannot("no_dimming")
    current = 20.0 if off else (state.number("brightness") or 255) / 2.55
    percent = round(wanted := _wanted(change, current, 20, 1, 100)) or int(wanted > 0)
    if percent == 0:
        return switching_step(Change(act=Act.OFF), entity, state)
    to_do = deed("brighten" if _is_up(change) else "dim") if nudged else _set_to(percent)
    return Step("turn_on", to_do, near("brightness", percent * 2.55, 2.6), {"brightness_pct": percent})


def _colour(change: Change, entity: Entity, state: State) -> Step:
    name = str(change.value)
    if name not in COLOURS:
        raise Cannot("unknown_colour", colour=word("colours", name))
    if not _colour_modes(state) & _COLOUR_MODES:
        if name == "white" and "color_temp" in _colour_modes(state):
            return _warmth(replace(change, value=4000), entity, state)
        raise Cannot("only_white")
    hue, saturation = COLOURS[name]

    def reached(now: State) -> bool:
        shown_hue, shown_saturation = now.attributes.get("hs_color") or (0, -100)
        # A bulb shows the nearest colour that it can make.
        hue_is_near = not saturation or hue_distance(shown_hue, hue) <= 25
        return hue_is_near and abs(shown_saturation - saturation) <= 30

    return Step("turn_on", deed("set", value=word("colours", name)), reached, {"hs_color": [hue, saturation]})


def _warmth(change: Change, entity: Entity, state: State) -> Step:
    modes = _colour_modes(state)
    if not modes & {"color_temp", *_COLOUR_MODES}:
        raise Cannot("no_warmth")
    kelvin = _wanted(change, state.number("color_temp_kelvin") or _NEUTRAL_KELVIN, 700, 1000, 10000, "kelvin")
    kelvin = max(kelvin, state.number("min_color_temp_kelvin") or 1000)
    kelvin = round(min(kelvin, state.number("max_color_temp_kelvin") or 10000))
    to_do = deed("cooler" if _is_up(change) else "warmer") if change.act is Act.ADJUST else _set_to(kelvin, "kelvin")
    data = {"color_temp_kelvin": kelvin}
    if "color_temp" in modes:
        return Step("turn_on", to_do, near("color_temp_kelvin", kelvin, kelvin * 0.04), data)
    return Step("turn_on", to_do, differs(state, "hs_color"), data, always_shows=False)


def _volume(change: Change, entity: Entity, state: State) -> Step:
    level = state.number("volume_level")
    if change.detail == BARE:
        change = replace(change, value=as_percent(float(change.value or 0), is_step=change.act is Act.ADJUST))
    if change.act is Act.ADJUST and (level is None or not state.supports(4)):
        _needs(state, 4 | 1024, change.setting)
        service = "volume_up" if _is_up(change) else "volume_down"
        return Step(service, deed(service), differs(state, "volume_level"), always_shows=False)
    _needs(state, 4, change.setting)
    percent = round(_wanted(change, (level or 0) * 100, 10, 0, 100))
    if level is not None and (percent - round(level * 100)) * change.way < 0:
        raise Cannot("would_be_louder" if change.way < 0 else "would_be_quieter", percent=percent)
    to_do = deed("set_volume", percent=percent)
    return Step("volume_set", to_do, near("volume_level", percent / 100, 0.025), {"volume_level": percent / 100})


def _speed(change: Change, entity: Entity, state: State) -> Step:
    _needs(state, 1, change.setting)
    notch = state.number("percentage_step") or 1
    step = max(notch, 25)
    if change.act is Act.SET and notch >= 10 and float(change.value or 0) <= round(100 / notch):
        change = replace(change, value=min(float(change.value or 0) * notch + 0.01, 100))  # "speed 2" of three
    whole_notches = (
        replace(change, steps=round(change.steps) or (1 if _is_up(change) else -1)) if change.steps else change
    )
    current = 0.0 if state.value == "off" else state.number("percentage")
    percent = int(_wanted(whole_notches, current, step, 0 if state.value == "off" else notch, 100))
    if percent == 0:
        return switching_step(Change(act=Act.OFF), entity, state)
    # A fan with few speeds takes the next one up.
    return Step(
        "set_percentage",
        _set_to(percent),
        lambda now: -1 <= (now.number("percentage") or -9) - percent < notch,
        {"percentage": percent},
    )


def _position(change: Change, entity: Entity, state: State) -> Step:
    if change.act is Act.ADJUST and change.value is None and abs(change.steps) >= 1:
        return switching_step(Change(act=Act.OPEN if _is_up(change) else Act.CLOSE), entity, state)
    percent = round(_wanted(change, state.number("current_position"), 40, 0, 100))
    current = state.number("current_position") or (0 if state.value == "closed" else 100)
    if change.detail == Act.CLOSE and percent > current:
        raise Cannot("would_open", percent=percent)
    if percent in (0, 100):
        return switching_step(Change(act=Act.OPEN if percent else Act.CLOSE), entity, state)
    _needs(state, 4, change.setting)
    to_do = deed("set_position", percent=percent)
    return Step(f"set_{entity.domain}_position", to_do, near("current_position", percent, 5), {"position": percent})


def _temperature(change: Change, entity: Entity, state: State) -> Step:
    if abs(change.steps) > 2:
        raise Cannot("need_temperature")
    low, high = state.number("target_temp_low"), state.number("target_temp_high")
    current, spread = state.number("temperature"), 0.0
    if current is None and low is not None and high is not None:
        current, spread = (low + high) / 2, (high - low) / 2
    bounds = (state.number("min_temp") or 0, state.number("max_temp") or 100)
    step = 2 if bounds[1] > 70 else 1
    if change.act is Act.ADJUST and (amount := abs(float(change.value or 0))) > _LARGEST_NUDGE * step:
        # "Turn the heat down 18" has most likely lost its "to".
        raise Cannot("large_nudge", degrees=amount)
    degrees = _wanted(change, current, step, *bounds, "°")
    if not spread:
        to_do = _set_to(degrees, "°")
        return Step("set_temperature", to_do, near("temperature", degrees, 0.3), {"temperature": degrees})
    return _band(max(degrees - spread, bounds[0]), min(degrees + spread, bounds[1]))


def _humidity(change: Change, entity: Entity, state: State) -> Step:
    _needs(state, 4 if entity.domain == "climate" else 0, change.setting)
    low, high = state.number("min_humidity") or 0, state.number("max_humidity") or 100
    if change.act is Act.SET and not low <= float(change.value or 0) <= high:
        raise Cannot("out_of_range", amount=phrase("amount", value=change.value, unit="%"), low=low, high=high)
    percent = round(_wanted(change, state.number("humidity"), 5, low, high))
    to_do = deed("set_humidity", percent=percent)
    return Step("set_humidity", to_do, near("humidity", percent, 0.5), {"humidity": percent})


def _range(change: Change, entity: Entity, state: State) -> Step:
    _needs(state, 2, change.setting)
    bounds = (state.number("min_temp") or 0, state.number("max_temp") or 100)
    ends = (change, replace(change, value=change.upper))
    return _band(*(_wanted(end, None, 1, *bounds, "°") for end in ends))


def _band(low: float, high: float) -> Step:
    band = {"target_temp_low": low, "target_temp_high": high}

    def reached(now: State) -> bool:
        return all(near(end, degrees, 0.3)(now) for end, degrees in band.items())

    return Step("set_temperature", deed("set_range", low=low, high=high), reached, band)


def _tilt(change: Change, entity: Entity, state: State) -> Step:
    percent = round(_wanted(change, state.number("current_tilt_position"), 25, 0, 100))
    to_do, reached = deed("set_tilt", percent=percent), near("current_tilt_position", percent, 5)
    service, feature = {0: ("close_cover_tilt", 32), 100: ("open_cover_tilt", 16)}.get(percent, ("", 0))
    if service and state.supports(feature):
        return Step(service, to_do, reached)
    _needs(state, 128, change.setting)
    return Step("set_cover_tilt_position", to_do, reached, {"tilt_position": percent})


def _oscillation(change: Change, entity: Entity, state: State) -> Step:
    if entity.domain == "climate":
        return _mode(change, entity, state)
    _needs(state, 2, change.setting)
    swings = change.value == "on"
    return Step("oscillate", _set_part(change), _shows("oscillating", swings), {"oscillating": swings})


def _direction(change: Change, entity: Entity, state: State) -> Step:
    _needs(state, 4, change.setting)
    if change.value not in ("forward", "reverse"):
        change = replace(change, value="forward" if state.attributes.get("direction") == "reverse" else "reverse")
    return Step("set_direction", _set_part(change), _shows("direction", change.value), {"direction": change.value})


def _away(change: Change, entity: Entity, state: State) -> Step:
    _needs(state, 4, change.setting)
    data = {"away_mode": change.value == "on"}
    return Step("set_away_mode", _set_part(change), _shows("away_mode", change.value), data)


def _set_part(change: Change) -> Phrase:
    return deed("set_part", setting=word("settings", change.setting), value=word("options", change.value))


def find_option(said: str, state: State, setting: Setting | None = None) -> tuple[str, str, str] | None:
    """The service that picks it, that service's field, and the option as the device writes it."""
    listings = {Setting.FAN_MODE: _FAN_MODES, Setting.OSCILLATION: _SWING_MODES}.get(setting or Setting.MODE, _MODES)
    for name in (said, ENTRIES.table("also_called").get(said, said)):
        for listing, service, field in listings:
            for option in state.attributes.get(listing) or ():
                if name_key(str(option)) == name_key(name):
                    return service, field, option
    return None


def _mode(change: Change, entity: Entity, state: State) -> Step:
    if not (found := find_option(str(change.value), state, change.setting)):
        raise Cannot("no_option", option=word("options", change.value))
    service, field, option = found
    to_do = deed("set_fan" if field == "fan_mode" else "set", value=word("options", option))
    return Step(service, _set_part(change) if field == "swing_mode" else to_do, _shows(field, option), {field: option})


def _shows(field: str, option: object) -> Callable[[State], bool]:
    return lambda now: now.attributes.get(field, now.value) == option


_MAKERS: dict[Setting, Callable[[Change, Entity, State], Step]] = {
    Setting.BRIGHTNESS: _brightness,
    Setting.COLOUR: _colour,
    Setting.WARMTH: _warmth,
    Setting.VOLUME: _volume,
    Setting.SPEED: _speed,
    Setting.POSITION: _position,
    Setting.TEMPERATURE: _temperature,
    Setting.HUMIDITY: _humidity,
    Setting.MODE: _mode,
    Setting.FAN_MODE: _mode,
    Setting.TILT: _tilt,
    Setting.OSCILLATION: _oscillation,
    Setting.DIRECTION: _direction,
    Setting.RANGE: _range,
    Setting.AWAY: _away,
    Setting.VALUE: number_step,
    Setting.TEXT: text_step,
    Setting.MOMENT: moment_step,
}
