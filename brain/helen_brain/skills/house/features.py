"""Reads an order for a device's further settings: tilt, oscillation, direction, a range, a way of arming."""

from dataclasses import replace

from helen_brain.language.grammar import Grammar, Match
from helen_brain.skills.house import kinds
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.setting import SETTINGS
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House

_FEATURES = Grammar("house/features")


def read_feature(said: str, house: House) -> list[Request]:
    for match in _FEATURES.matches(said):
        target = target_in(match["thing"] or "", house)
        if requests := _READERS[match.name](match, target):
            return requests
    return []


def _feature(match: Match, target: Target) -> list[Request]:
    setting, value = Setting(match["setting"]), match["value"]
    if target.unknown:
        return []
    if target.namesake or not target.domains:
        if setting is Setting.DIRECTION or (setting is Setting.RANGE and target.pronoun):
            return []  # "reverse that", "keep it between 5 and 10"
        target = replace(target, entities=(), namesake=False, kind=kinds.KINDS[match["kind"]])
    if not any(setting in SETTINGS.get(domain, ()) for domain in target.domains):
        return []
    if setting is Setting.RANGE and value >= match["upper"]:
        return []
    change = Change(
        act=Act.SET,
        setting=setting,
        value=value if isinstance(value, str) else float(value),
        upper=None if match["upper"] is None else float(match["upper"]),
        unit=match["scale"] or "",
    )
    modes = [Change(act=Act.SET, setting=Setting.MODE, value=match["mode"])] if match["mode"] else []
    return [Request(one, target) for one in (*modes, change)]


def _arm(match: Match, target: Target) -> list[Request]:
    is_the_alarm = _FEATURES.match(match["thing"] or "", "the_alarm") or not match["thing"]
    target = Target(kind=kinds.ALARM) if is_the_alarm else target
    is_an_alarm = target.domains == set(kinds.ALARM.domains)
    return [Request(Change(act=Act.ARM, value=match["value"]), target)] if is_an_alarm else []


_READERS = {"Feature": _feature, "Arm": _arm}
