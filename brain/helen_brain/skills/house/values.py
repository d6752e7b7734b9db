"""A state's value as a person would say it: figures rounded, lengths of time in words, and moments in local time."""

import math
import re
from contextlib import suppress
from datetime import date, datetime, time

from helen_brain.language.replies import locale
from helen_brain.language.spelling import DAY, HOUR, MINUTE
from helen_brain.language.time_wording import say_day, say_length
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.units import SECONDS
from helen_brain.skills.house.wording import say, with_decimal_mark

_DATE, _CLOCK = re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"\d\d:\d\d:\d\d")
_BARE_FRACTION = re.compile(r"-?\d+\.\d{1,3}")


def as_number(value: object) -> float | None:
    with suppress(ValueError):
        return number if math.isfinite(number := float(str(value))) else None
    return None


def rounded(number: float, decimals: int | None = None) -> str:
    if decimals is None:
        decimals = 0 if abs(number) >= 1000 else 1 if abs(number) >= 1 else 3
    return f"{round(number, decimals) + 0.0:.{decimals}f}".rstrip("0" if decimals else "").rstrip(".")


def figure_of(entity: Entity, state: State) -> str:
    """With no unit, "007" may be a code and "2024.10" a version, so they stay as they are."""
    number, unit = as_number(state.value), state.attributes.get("unit_of_measurement")
    is_a_code = not unit and entity.domain == "sensor" and entity.precision is None
    if number is None or (is_a_code and ("." not in state.value or _BARE_FRACTION.fullmatch(state.value))):
        return state.value
    is_money = entity.precision is None and entity.device_class == "monetary"
    return rounded(number, 2 if is_money else entity.precision)


def say_clock(moment: datetime | time) -> str:
    return say("clock", hour=moment.hour, minute=moment.minute)


def say_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale=locale())


def local_moment(text: str, now: datetime) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.astimezone(now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)


def say_when(text: str, now: datetime) -> str | None:
    """None unless it is a date, a time of day or both, as Home Assistant writes them."""
    with suppress(ValueError, OverflowError):
        if _DATE.fullmatch(text):
            return say_day(date.fromisoformat(text), now.date())
        if _CLOCK.fullmatch(text):
            return say_clock(time.fromisoformat(text))
        if _DATE.match(text):
            moment = local_moment(text, now)
            return say("event", title="", day=say_day(moment.date(), now.date()), time=say_clock(moment))
    return None


def say_value(text: str, unit: str, now: datetime) -> str:
    """Of a figure that is already rounded, or of any other text."""
    return say_when(text, now) or text.replace("_", " ") if as_number(text) is None else say_amount(text, unit)


def say_amount(text: str, unit: str) -> str:
    if unit in SECONDS and (seconds := float(text) * SECONDS[unit]) >= 1:
        step = HOUR if seconds >= 2 * DAY else MINUTE if seconds >= 5 * MINUTE else 1
        return say_length(round(seconds / step) * step)
    return say("amount", value=with_decimal_mark(text), unit=unit).strip()
