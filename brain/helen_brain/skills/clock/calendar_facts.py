"""Questions about the calendar itself: the weekend, leap years, week numbers, midnight and the clocks' next change."""

import calendar
import re
from datetime import UTC, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from helen_brain.language.time_wording import say_date

_WEEKEND = re.compile(r"is (?:it|today) (?:the|a) (weekend|weekday|work ?day)(?: yet| today)?")
_LEAP_YEAR = re.compile(r"is (?:it|this|this year|(\d{4})) a leap year")
_WEEK = re.compile(r"(?:what|which) week(?: number| of the year)? is (?:it|this)|what is the week number")
_OTHER_MONTH = re.compile(r"(?:what|which)(?: month)? (?:is|was)(?: it)? (next|last) month")
_UNTIL = re.compile(r"how (?:long|many hours)(?: is it| is left)? (?:until|till|to) (midnight|noon|midday)")
_CLOCKS = re.compile(r"when (?:do|will) the clocks (?:next )?change(?: next)?")


def calendar_fact(words: str, now: datetime) -> str | None:
    if match := _WEEKEND.fullmatch(words):
        return f"{'Yes' if (now.weekday() >= 5) == (match[1] == 'weekend') else 'No'}, it's {now:%A}."
    if match := _LEAP_YEAR.fullmatch(words):
        year = int(match[1] or now.year)
        return f"Yes, {year} is a leap year." if calendar.isleap(year) else f"No, {year} is not a leap year."
    if _WEEK.fullmatch(words):
        return f"It's week {now.isocalendar().week}."
    if match := _OTHER_MONTH.fullmatch(words):
        step, verb = (1, "is") if match[1] == "next" else (-1, "was")
        return f"{match[1].title()} month {verb} {now + relativedelta(months=step):%B}."
    if match := _UNTIL.fullmatch(words):
        return _until(match[1], now)
    return _next_change(now) if _CLOCKS.fullmatch(words) else None


def _until(name: str, now: datetime) -> str:
    moment = datetime.combine(now.date(), time(0 if name == "midnight" else 12), now.tzinfo)
    moment += timedelta(days=moment <= now)
    hours, minutes = divmod(-((now.astimezone(UTC) - moment.astimezone(UTC)) // timedelta(minutes=1)), 60)
    parts = [f"{count} {unit}{'s' * (count != 1)}" for count, unit in ((hours, "hour"), (minutes, "minute")) if count]
    return f"It's {' and '.join(parts)} until {name}."


def _next_change(now: datetime) -> str:
    for days in range(370):
        evening = datetime.combine(now.date() + timedelta(days=days), time(23), now.tzinfo)
        if shift := (evening.utcoffset() or timedelta()) - (now.utcoffset() or timedelta()):
            return f"The clocks go {'forward' if shift > timedelta() else 'back'} on {say_date(evening)}."
    return "The clocks don't change in this time zone."
