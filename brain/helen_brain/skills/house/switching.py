"""Steps for acts that take no value: on, off, open, lock, pause and the like."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.steps import Cannot, Step, differs
from helen_brain.skills.house.wording import deed


@dataclass(frozen=True)
class _Rule:
    service: str
    ends: str = ""  # the states that mean it is done; "!x" is any state but x; none is any change of state
    feature: int = 0  # Home Assistant's supported_features bits, of which it needs one
    data: Mapping[str, Any] = field(default_factory=dict)


def _on_off(on_feature: int = 0, off_feature: int = 0) -> dict[Act, _Rule]:
    return {
        Act.ON: _Rule("turn_on", "!off", on_feature),
        Act.OFF: _Rule("turn_off", "off standby", off_feature),
    }


def _opening(noun: str) -> dict[Act, _Rule]:
    return {
        Act.OPEN: _Rule(f"open_{noun}", "open", 1),
        Act.CLOSE: _Rule(f"close_{noun}", "closed", 2),
        Act.STOP: _Rule(f"stop_{noun}", "open closed", 8),
    }


_RULES: dict[str, dict[Act, _Rule]] = {
    **dict.fromkeys(
        ("light", "switch", "input_boolean", "humidifier", "fan", "siren", "remote", "automation"), _on_off()
    ),
    "climate": _on_off(256, 128),
    "water_heater": _on_off(8, 8),
    "cover": _opening("cover"),
    "valve": _opening("valve"),
    "lock": {Act.LOCK: _Rule("lock", "locked"), Act.UNLOCK: _Rule("unlock", "unlocked open")},
    "alarm_control_panel": {
        Act.ARM: _Rule("alarm_arm_away", "armed_away", 2),
        Act.DISARM: _Rule("alarm_disarm", "disarmed"),
    },
    "scene": {Act.START: _Rule("turn_on")},
    "script": {Act.START: _Rule("turn_on"), Act.STOP: _Rule("turn_off", "off")},
    "button": {Act.PRESS: _Rule("press")},
    "input_button": {Act.PRESS: _Rule("press")},
    "vacuum": {
        Act.START: _Rule("start", "cleaning", 8192),
        Act.STOP: _Rule("stop", "!cleaning", 8),
        Act.PAUSE: _Rule("pause", "!cleaning", 4),
        Act.DOCK: _Rule("return_to_base", "returning docked", 16),
        Act.CLEAN: _Rule("clean_area", "cleaning", 16384),
    },
    "lawn_mower": {
        Act.START: _Rule("start_mowing", "mowing", 1),
        Act.PAUSE: _Rule("pause", "!mowing", 2),
        Act.DOCK: _Rule("dock", "returning docked", 4),
    },
    "media_player": _on_off(128, 256)
    | {
        Act.PAUSE: _Rule("media_pause", "!playing", 1),
        Act.STOP: _Rule("media_stop", "!playing", 4096),
        Act.RESUME: _Rule("media_play", "playing", 16384),
        Act.NEXT: _Rule("media_next_track", feature=32),
        Act.PREVIOUS: _Rule("media_previous_track", feature=16),
        Act.MUTE: _Rule("volume_mute", feature=8, data={"is_volume_muted": True}),
        Act.UNMUTE: _Rule("volume_mute", feature=8, data={"is_volume_muted": False}),
        Act.SHUFFLE: _Rule("shuffle_set", feature=32768, data={"shuffle": True}),
        Act.REPEAT: _Rule("repeat_set", feature=262144, data={"repeat": "one"}),
    },
}
# What people also say for an act. The first that the entity supports is taken.
_ALSO: dict[str, dict[Act, tuple[Act, ...]]] = {
    **{
        domain: {Act.START: (Act.ON,), Act.STOP: (Act.OFF,)}
        for domain in ("light", "switch", "input_boolean", "humidifier", "fan", "climate", "water_heater")
    },
    "lock": {Act.OPEN: (Act.UNLOCK,)},
    "valve": {Act.ON: (Act.OPEN,), Act.OFF: (Act.CLOSE,), Act.START: (Act.OPEN,), Act.STOP: (Act.CLOSE,)},
    "alarm_control_panel": {Act.ON: (Act.ARM,), Act.OFF: (Act.DISARM,)},
    "scene": {Act.ON: (Act.START,)},
    "script": {Act.ON: (Act.START,), Act.OFF: (Act.STOP,)},
    "vacuum": {Act.ON: (Act.START,), Act.RESUME: (Act.START,), Act.OFF: (Act.STOP, Act.DOCK), Act.STOP: (Act.DOCK,)},
    "lawn_mower": {Act.ON: (Act.START,), Act.RESUME: (Act.START,), Act.OFF: (Act.DOCK,), Act.STOP: (Act.DOCK,)},
    "media_player": {Act.STOP: (Act.PAUSE, Act.STOP), Act.START: (Act.RESUME,), Act.OFF: (Act.PAUSE,)},
}
_ARMING: dict[object, int] = {"home": 1, "away": 2, "night": 4, "vacation": 32}
_PLAYING = ("media_title", "media_content_id", "media_track")
_TILT_ONLY = {Act.OPEN: ("open_cover_tilt", 16, 100), Act.CLOSE: ("close_cover_tilt", 32, 0)}


def domains_that(act: Act) -> set[str]:
    act = {Act.TOGGLE: Act.OFF}.get(act, act)
    return {domain for domain, rules in _RULES.items() if act in rules or act in _ALSO.get(domain, {})}


def switching_step(change: Change, entity: Entity, state: State) -> Step:
    asked = _toggled(entity, state) if change.act is Act.TOGGLE else change.act
    rules = _RULES.get(entity.domain, {})
    if asked is Act.ARM and asked in rules and change.value in _ARMING:
        rules = {asked: _Rule(f"alarm_arm_{change.value}", f"armed_{change.value}", _ARMING[change.value])}
    also = _ALSO.get(entity.domain, {}).get(asked, ())
    for act in also if asked in also else (asked, *also):
        if (rule := rules.get(act)) and state.supports(rule.feature):
            return _step(act, rule, change, entity, state)
    if entity.domain == "cover" and asked in _TILT_ONLY and state.supports(_TILT_ONLY[asked][1]):
        service, _, tilt = _TILT_ONLY[asked]
        return Step(service, deed(asked), lambda now: now.number("current_tilt_position") == tilt)
    raise Cannot("no_action", deed=deed(asked))


def _toggled(entity: Entity, state: State) -> Act:
    if state.value == "unknown":
        raise Cannot("no_toggle")
    if entity.domain in ("cover", "valve"):
        return Act.OPEN if state.value == "closed" else Act.CLOSE
    return Act.ON if state.value == "off" else Act.OFF


def _step(act: Act, rule: _Rule, change: Change, entity: Entity, before: State) -> Step:
    to_do = deed(act)
    if rule.data:
        data = dict(rule.data)
        if change.value == "off" and act in (Act.SHUFFLE, Act.REPEAT):
            data = dict.fromkeys(data, False if act is Act.SHUFFLE else "off")
            to_do = deed(f"{act}_off")
        return Step(rule.service, to_do, lambda now: data.items() <= now.attributes.items(), data)
    if act in (Act.NEXT, Act.PREVIOUS):
        return Step(rule.service, to_do, differs(before, *_PLAYING), always_shows=False)
    if not rule.ends:
        # A scene's or button's state is the time of its last use.
        ran = differs(before, "last_triggered")
        return Step(rule.service, to_do, lambda now: now.value != before.value or ran(now))
    data = {"cleaning_area_id": [change.detail]} if act is Act.CLEAN else {}
    return Step(rule.service, to_do, lambda now: _has_ended(act, rule, now), data)


def _has_ended(act: Act, rule: _Rule, state: State) -> bool:
    if state.is_silent:
        return False
    if act is Act.OPEN and (position := state.number("current_position")) is not None and position < 95:
        return False  # a cover calls itself open at 1%
    return state.value != rule.ends[1:] if rule.ends.startswith("!") else state.value in rule.ends.split()
