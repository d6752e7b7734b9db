"""The days that a question about the weather or the calendar is about, as "first/last" dates."""

import re
from datetime import date, datetime, timedelta

_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_PART_OF_DAY = r"(?:morning|afternoon|evening|night)"
_PERIOD = re.compile(
    rf"(?: (?:for|on|over|during))?(?: (?:the|this|later|rest of))*"
    rf" (?P<when>day after tomorrow|today|tonight|tomorrow|(?:next )?(?:weekend|week)|{'|'.join(_WEEKDAYS)}"
    rf"|(?<=this ){_PART_OF_DAY}|later)s?(?: {_PART_OF_DAY})?\b"
)


def split_period(said: str, now: datetime) -> tuple[str, str]:
    """The words without their "tomorrow" or "this weekend", and the period. With no such words the period is empty."""
    padded = f" {said}"
    if not (match := _PERIOD.search(padded)):
        return said, ""
    first, last = (now.date() + timedelta(days) for days in _days_ahead(match["when"], now.weekday()))
    return (padded[: match.start()] + padded[match.end() :]).strip(), f"{first}/{last}"


def _days_ahead(when: str, weekday: int) -> tuple[int, int]:
    if when in _WEEKDAYS:
        ahead = (_WEEKDAYS.index(when) - weekday) % 7
        return ahead, ahead
    return {
        "tomorrow": (1, 1),
        "day after tomorrow": (2, 2),
        "weekend": (max(5 - weekday, 0), 6 - weekday),
        "next weekend": (12 - weekday, 13 - weekday),
        "week": (0, 6),
        "next week": (7 - weekday, 13 - weekday),
    }.get(when, (0, 0))


def days_of(period: str) -> tuple[date, date]:
    first, last = period.split("/")
    return date.fromisoformat(first), date.fromisoformat(last)


def name_day(day: date, today: date) -> str:
    ahead = (day - today).days
    return {0: "today", 1: "tomorrow"}.get(ahead) or (f"on {day:%A}" if ahead < 7 else f"on {day:%A, %B} {day.day}")
