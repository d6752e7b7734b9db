"""What is wrong in the house, by the word of its exposed sensors. The gravest comes first."""

from contextlib import suppress
from datetime import datetime, timedelta

from helen_brain.core.plan import Plan
from helen_brain.language.grammar import Grammar
from helen_brain.skills.house.answers import describe
from helen_brain.skills.house.choices import names_of
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.view import Absent, House

_TROUBLES = Grammar("house/troubles")
_DANGERS = ("smoke", "carbon_monoxide", "gas", "moisture", "safety", "tamper", "problem")
_FAILED = {"lock": "jammed", "vacuum": "error", "lawn_mower": "error", "alarm_control_panel": "triggered"}
_LOW_BATTERY = 15  # percent
_MOST_SAID = 6
_MATTERS_FOR = timedelta(days=1)


def troubles(house: House | Absent, ahead: timedelta) -> list[Plan]:
    """Silence would pass for "all is well", so a house that cannot be reached is a trouble too."""
    if house is Absent.NOT_SET_UP or ahead > _MATTERS_FOR:
        return []
    said = [house.reply] if isinstance(house, Absent) else _found_in(house)
    return [Plan(branch="house", why="something is wrong", reply=" ".join(said))] if said else []


def say_all_troubles(house: House, now: datetime) -> str:
    """For "is anything down?". It never says that all is well, since much may not be exposed."""
    links = (one for kind in ("connectivity", "running") for one in house.of_class(kind) if not one.is_of_an_appliance)
    down = [one for one in links if one.domain == "binary_sensor" and house.state(one).value == "off"]
    said = _found_in(house) + [describe(Change(act=Act.ASK), one, house.state(one), now) for one in down[:_MOST_SAID]]
    if silent := [one for one in house.entities.values() if house.state(one).value == "unavailable"]:
        said.append(_TROUBLES.say("silent", names=names_of(silent, _MOST_SAID)))
    return " ".join(said) or _TROUBLES.say("none_seen")


def is_failing(entity: Entity, state: State) -> bool:
    word = state.value.lower()
    is_a_problem = entity.device_class == "problem" and word == "on"
    return is_a_problem or word == _FAILED.get(entity.domain) or word in _TROUBLES.table("failing")


def _found_in(house: House) -> list[str]:
    faults = [
        _TROUBLES.say("danger", name=entity.label, kind=kind)
        for kind in _DANGERS
        for entity in house.of_class(kind)
        if entity.domain == "binary_sensor" and house.state(entity).value == "on"
    ]
    for entity in house.of_domains([*_FAILED, "sensor"]):
        if is_failing(entity, state := house.state(entity)):
            faults.append(_TROUBLES.say("failing", name=entity.label, state=state.value.lower()))
    said, unsaid = faults[:_MOST_SAID], len(faults) - _MOST_SAID
    if unsaid > 0:
        said.append(_TROUBLES.say("more", count=unsaid))
    low = [entity for entity in house.of_class("battery") if _is_low(entity, house.state(entity))]
    return [*said, _TROUBLES.say("batteries", names=names_of(low))] if low else said


def _is_low(entity: Entity, state: State) -> bool:
    with suppress(ValueError):
        return float(state.value) <= _LOW_BATTERY and state.attributes.get("unit_of_measurement") == "%"
    return entity.domain == "binary_sensor" and state.value == "on"
