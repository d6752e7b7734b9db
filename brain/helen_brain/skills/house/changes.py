"""Reads what is to change from a verb and the words that say how: "on", "up a bit", "to 20 percent"."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.skills.house import kinds
from helen_brain.skills.house.media_steps import BARE
from helen_brain.skills.house.request import Act, Change, Setting, Target
from helen_brain.skills.house.vocabulary import EDGE, LEXICON, Role, Word, around

_ALL_THE_WAY = 100
_SEPARATE_SETTINGS = {Setting.COLOUR, Setting.WARMTH, Setting.BRIGHTNESS, Setting.LEVEL}
_MODE_OF_KELVIN: dict[float | str | None, str] = {2700: "heat", 4000: "cool"}  # "warm" and "cool", of a thermostat


def read_changes(verb: Word | None, how: Sequence[Word], target: Target) -> list[Change]:
    """None if the words make no sense together."""
    return [_fit(change, target) for change in _changes(verb or EDGE, how, target)]


def _changes(verb: Word, how: Sequence[Word], target: Target) -> list[Change]:
    directions = [*(word for word in how if word.role is Role.DIRECTION), verb]
    switches = {word.act for word in how if word.role is Role.SWITCH}
    signs = {word.sign for word in directions if word.value != "more"} - {0}  # "dim it a bit more" goes down
    signs = signs or {word.sign for word in directions} - {0}
    named = {word.setting for word in how if word.role is Role.SETTING}
    if max(len(switches), len(signs), len(named)) > 1:
        return []
    switch, sign, said = next(iter(switches), None), sum(signs), next(iter(named), None)
    implied = next((word.setting for word in directions if word.setting), None)
    if said is Setting.COLOUR and implied:  # "a warmer colour"
        said, sign = (Setting.WARMTH, -sign) if implied is Setting.TEMPERATURE else (implied, sign)
    setting, is_plain = said or implied or Setting.LEVEL, verb.act in (None, Act.SET)
    degree = next((float(word.value or 0) for word in how if word.role is Role.DEGREE), 1.0)
    to_what = [Change(act=Act.SET, setting=setting)]

    if (values := _values(how, verb, setting, sign)) != []:
        return _as_verb_means(values, verb, sign, target) if values and switch is not Act.OFF else []
    if setting is Setting.COLOUR and verb is not EDGE and (is_plain or verb.act is Act.ON) and switch is not Act.OFF:
        return to_what
    if how and how[-1].role is Role.MARKER:
        return to_what if is_plain and not switch else []
    if verb.act and not is_plain:
        return _plain_act(verb.act, switch, sign, degree, said)
    if switch and said is Setting.VOLUME:
        return [Change(act=Act.MUTE if switch is Act.OFF else Act.UNMUTE)]
    if switch:
        return [] if said or sign else [Change(act=switch)]
    if sign and setting is not Setting.COLOUR:
        return [Change(act=Act.ADJUST, setting=setting, steps=sign * degree)]
    if verb.act is not Act.SET or target.partly_named:
        return []
    if not said and target.domains == {"scene"}:
        return [Change(act=Act.START)]
    return to_what if said or target.kind in (kinds.LIGHT, kinds.THERMOSTAT) else []


def _plain_act(act: Act, switch: Act | None, sign: int, degree: float, said: Setting | None) -> list[Change]:
    if said and not (said is Setting.VOLUME and act in (Act.MUTE, Act.UNMUTE)):
        return []
    if act in (Act.OPEN, Act.CLOSE) and degree < 1 and not switch:
        return [Change(act=Act.ADJUST, setting=Setting.POSITION, steps=degree * (1 if act is Act.OPEN else -1))]
    if switch is Act.OFF and act in (Act.CLOSE, Act.STOP, Act.OFF):  # "shut the fan off"
        return [Change(act=Act.OFF)]
    if switch and act in (Act.SHUFFLE, Act.REPEAT):
        return [Change(act=act, value=switch.value)]
    spare_direction = not sign or act in (Act.OPEN, Act.CLOSE, Act.LOCK, Act.START, Act.CLEAN)  # "close it down"
    return [Change(act=act)] if spare_direction and switch in (None, act) and degree in (1, _ALL_THE_WAY) else []


def _values(how: Sequence[Word], verb: Word, setting: Setting, sign: int) -> list[Change] | None:
    """The values said, each as a change. None if they make no sense together."""
    changes = []
    for word, before, after in around(how):
        marker, is_number = before.value if before.role is Role.MARKER else None, word.role is Role.NUMBER
        if word.role is Role.UNIT and before.role is not Role.NUMBER:
            return None
        if not (is_number or word.role is Role.VALUE) or marker == "from":
            continue
        unit = word.setting or (after.setting if after.role is Role.UNIT else None)
        is_a_time = not unit and marker == "at" and verb.act is not Act.SET  # "turn on the lights at 7"
        is_unwanted = unit is Setting.COLOUR and before.sign < 0 and not before.setting  # "less green"
        if is_a_time or is_unwanted or (unit is Setting.LEVEL and setting in (Setting.TEMPERATURE, Setting.WARMTH)):
            return None
        if unit in (None, Setting.LEVEL):
            unit = Setting.LEVEL if setting is Setting.COLOUR else setting
        scale = str(after.value or "") if after.role is Role.UNIT else ""
        is_bare = is_number and after.role is not Role.UNIT and unit in (Setting.LEVEL, Setting.VOLUME)
        change = Change(act=Act.SET, setting=unit, value=word.value, unit=scale, detail=BARE if is_bare else "")
        if marker == "by" or (is_number and sign and not marker and not verb.setting):
            if not sign or isinstance(word.value, str):
                return None
            changes.append(replace(change, act=Act.ADJUST, value=sign * float(word.value or 0)))
        else:
            changes.append(replace(change, way=sign))
    separate = {change.setting for change in changes if change.act is Act.SET} & _SEPARATE_SETTINGS
    return changes if len(changes) in (0, 1, len(separate)) else None


def _as_verb_means(values: list[Change], verb: Word, sign: int, target: Target) -> list[Change]:
    if verb.act in (Act.OPEN, Act.CLOSE):
        values = [replace(change, setting=Setting.POSITION) for change in values if change.setting is Setting.LEVEL]
    if verb.act is Act.CLOSE or (sign < 0 and target.domains and target.domains <= {"cover", "valve"}):
        values = [replace(change, detail=Act.CLOSE) for change in values]
    return values if verb.act in (None, Act.SET, Act.ON, Act.OPEN, Act.CLOSE) else []


def _fit(change: Change, target: Target) -> Change:
    """Words mean different things for different devices: a warmer light, a warmer room."""
    lights = target.domains == {"light"} and not target.namesake
    if lights and change.setting is Setting.TEMPERATURE:
        return replace(change, setting=Setting.WARMTH, steps=-change.steps)  # warmer light is fewer kelvin
    if lights and change.setting is Setting.VOLUME and change.steps < 0:
        return replace(change, setting=Setting.BRIGHTNESS)  # "softer"
    if change.setting is Setting.WARMTH and target.domains == {"climate"} and change.value in _MODE_OF_KELVIN:
        return Change(act=Act.SET, setting=Setting.MODE, value=_MODE_OF_KELVIN[change.value])
    if change.act in (Act.ON, Act.OFF) and target.kind is kinds.PLAYER and not (target.noun or target.entities):
        return Change(act=Act.RESUME if change.act is Act.ON else Act.PAUSE)  # the music, not the player
    if change.act is Act.CLOSE and target.domains == {"switch"}:
        return Change(act=Act.OFF)  # "shut the plug down"
    if change.act is Act.ON and not target.entities and (noun := LEXICON.get(target.noun)) and noun.value:
        # "Turn on the heating": plain "on" would resume the last mode, which may be the opposite one.
        return Change(act=Act.SET, setting=Setting.MODE, value=noun.value)
    return change
