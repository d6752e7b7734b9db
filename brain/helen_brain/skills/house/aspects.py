"""What a device tells beside its state: its mode, tilt, target, source and the like. See `aspects.yaml`."""

from collections.abc import Mapping
from typing import Any

from helen_brain.language.grammar import Grammar
from helen_brain.language.replies import listed
from helen_brain.skills.house.choices import MOST_LISTED, say_of
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.values import rounded, say_amount
from helen_brain.skills.house.wording import as_sentence, phrase, say, word

ASPECTS = Grammar("house/aspects")


def aspect_called(name: str) -> Mapping[str, Any]:
    found: Mapping[str, Any] = ASPECTS.data("aspects").get(name, {}) if name else {}
    return found


def attribute_for(name: str, entity: Entity, state: State) -> tuple[str, Any] | None:
    """The attribute that tells of the aspect, and its value."""
    aspect = aspect_called(name)
    if entity.domain not in aspect.get("of", [entity.domain]):
        return None
    known = {**state.attributes, "hvac_mode": state.value} if entity.domain == "climate" else state.attributes
    return next(((key, known[key]) for key in aspect["attributes"] if known.get(key) is not None), None)


def say_aspect(name: str, entity: Entity, state: State) -> str:
    aspect, found = aspect_called(name), attribute_for(name, entity, state)
    if not found or state.is_silent:
        return say("no_reading", setting=aspect["said"], name=entity.label)
    key, value = found
    if "so" in aspect:
        is_so = value in aspect["so"]
        fact = say_of([entity], phrase("is" if is_so else "is_not", state=aspect["said"]))
        return say("yes" if is_so else "no", fact=fact)
    if key == "target_temp_low":
        return as_sentence(
            say_of([entity], phrase("goal_range", low=float(value), high=state.number("target_temp_high")))
        )
    if key in ("hvac_action", "action"):
        return as_sentence(say_of([entity], phrase("is", state=word("states", value))))
    return as_sentence(say("attribute", name=entity.label, attribute=aspect["said"], amount=_amount(key, value, state)))


def _amount(key: str, value: object, state: State) -> str:
    if isinstance(value, list):
        named = [word("options", one) for one in value[:MOST_LISTED]]
        return listed([*named, say("others", count=unsaid)] if (unsaid := len(value) - len(named)) else named, "or")
    if not isinstance(value, int | float):
        return word("options", value)
    units = (unit for unit, keys in ASPECTS.data("units").items() if key in keys)
    return say_amount(rounded(value), next(units, str(state.attributes.get("unit_of_measurement") or "")))
