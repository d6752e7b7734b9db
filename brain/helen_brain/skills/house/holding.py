"""Steps for entities whose state is the value that they were given: numbers, counters, texts, dates and times."""

from contextlib import suppress
from datetime import datetime

from helen_brain.language.grammar import Grammar
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.request import Act, Change, Setting
from helen_brain.skills.house.steps import Cannot, Step
from helen_brain.skills.house.units import converted
from helen_brain.skills.house.values import as_number, rounded, say_amount, say_clock, say_date
from helen_brain.skills.house.wording import deed, phrase, say, word

ENTRIES = Grammar("house/entries")
NUMBERS = frozenset({"number", "input_number", "counter"})
SELECTS = frozenset({"select", "input_select"})
TEXTS = frozenset({"text", "input_text"})
MOMENTS = frozenset({"date", "time", "datetime", "input_datetime"})
_NO_LIMIT = 1e12


def number_step(change: Change, entity: Entity, state: State) -> Step:
    unit, notch = str(state.attributes.get("unit_of_measurement") or ""), state.number("step") or 1
    limits = {
        key: next((limit for name in names if (limit := state.number(name)) is not None), None)
        for key, names in (("min", ("min", "minimum")), ("max", ("max", "maximum")), ("initial", ("initial",)))
    }
    low = -_NO_LIMIT if limits["min"] is None else limits["min"]
    high = _NO_LIMIT if limits["max"] is None else limits["max"]
    if isinstance(change.value, str):
        amount = limits.get(change.value)
    elif change.value is None:
        amount = (round(change.steps) or (1 if change.steps > 0 else -1)) * notch
    else:
        amount = converted(change.value, change.unit, unit, is_difference=change.act is Act.ADJUST)
    if amount is None or (entity.domain == "counter" and amount % 1):
        said = change.value if isinstance(change.value, str) else f"{change.value:g} {change.unit}".strip()
        raise Cannot("no_option", option=said)
    if change.act is Act.ADJUST:
        if (current := as_number(state.value)) is None:
            raise Cannot("no_current_value", setting=word("settings", Setting.VALUE))
        amount = min(max(current + amount, low), high)
    wanted = round(amount, 4)
    if not low <= wanted <= high:
        raise Cannot("out_of_range", amount=phrase("amount", value=float(wanted), unit=unit), low=low, high=high)

    def reached(now: State) -> bool:
        return (shown := as_number(now.value)) is not None and abs(shown - wanted) < 0.01

    value = int(wanted) if entity.domain == "counter" else wanted
    return Step("set_value", deed("set", value=say_amount(rounded(wanted, 4), unit)), reached, {"value": value})


def text_step(change: Change, entity: Entity, state: State) -> Step:
    if state.is_secret:
        raise Cannot("secret")
    text = str(change.value)
    if len(text) > (longest := round(state.number("max") or 255)):
        raise Cannot("too_long", most=longest)
    return Step("set_value", deed("set", value=f'"{text}"'), lambda now: now.value == text, {"value": text})


def moment_parts(entity: Entity, state: State) -> tuple[bool, bool]:
    """Whether it holds a date, and whether a time."""
    if entity.domain == "input_datetime":
        return bool(state.attributes.get("has_date")), bool(state.attributes.get("has_time"))
    return entity.domain != "time", entity.domain != "date"


def moment_step(change: Change, entity: Entity, state: State) -> Step:
    text, parts = str(change.value), moment_parts(entity, state)
    field = {(True, False): "date", (False, True): "time"}.get(parts, "datetime")
    if ("-" in text[:5], ":" in text) != parts:
        raise Cannot(f"needs_{field}")
    moment = datetime.fromisoformat(f"2000-01-01T{text}" if field == "time" else text)
    day, clock = say_date(moment.date()) if parts[0] else "", say_clock(moment) if parts[1] else ""
    to_do = deed("set", value=say("event", title="", day=day, time=clock).strip() if day else clock)
    if entity.domain == "input_datetime":  # it knows no time zones
        text = text[:19].replace("T", " ")
        return Step("set_datetime", to_do, lambda now: now.value == text, {field: text})

    def reached(now: State) -> bool:
        with suppress(ValueError):
            return now.value == text or datetime.fromisoformat(now.value) == moment
        return False

    return Step("set_value", to_do, reached, {field: text})
