"""Words that name a day: "tomorrow", "a week from Friday", "the 3rd of March", "Christmas"."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

# Spelled out here, because the standard library's names follow the machine's locale.
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY = "|".join(WEEKDAYS)

_NEAR = {
    "day after tomorrow": 2,
    "day before yesterday": -2,
    "day after today": 1,
    "day before today": -1,
    "tomorrow": 1,
    "yesterday": -1,
    "today": 0,
}
_FEASTS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
    "new year's day": (1, 1),
    "valentine's day": (2, 14),
    "halloween": (10, 31),
}
_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS) + "|sept"
_NTH = r"(?P<nth>\d\d?(?:st|nd|rd|th)?|second|20s)"  # "twenty second" is respelled as a length
_YEAR = r"(?:(?: in| of)? (?P<year>\d\d ?\d\d|(?:this|next|last) year)\b(?! [ap]m))?"
_SPAN = r"(?:(?P<days>\d+)d|(?P<count>\d+|a) (?P<unit>month|year)s?)"
_YEARS_ON = {"this year": 0, "next year": 1, "last year": -1}


class NoSuchDayError(ValueError):
    """The words have the form of a date, but the calendar lacks it: "February 30"."""


def _near(match: re.Match[str], today: date, past: bool) -> date:
    return today + timedelta(days=_NEAR[match["near"]])


def _weekday(match: re.Match[str], today: date, past: bool) -> date:
    ahead = WEEKDAYS.index(match["weekday"]) - today.weekday()
    if match["next_week"]:
        return today + timedelta(days=ahead + 7)
    if match["which"] == "last" or (past and match["which"] != "next"):
        return today - timedelta(days=-ahead % 7 or 7)
    return today + timedelta(days=ahead % 7 or (7 if match["which"] == "next" else 0))


def _in_year(match: re.Match[str], today: date, past: bool, day_of: Callable[[int], date]) -> date:
    """The day in the year that was said, or else the nearest one in the direction of the tense."""
    if said := match["year"]:
        return day_of(today.year + _YEARS_ON[said] if said in _YEARS_ON else int(said.replace(" ", "")))
    for step in range(9):  # the longest wait for a February 29
        try:
            day = day_of(today.year - step if past else today.year + step)
        except ValueError:
            continue
        if day <= today if past else day >= today:
            return day
    raise ValueError(match[0])


def _nth(match: re.Match[str]) -> int:
    return {"second": 2, "20s": 22}.get(match["nth"]) or int(match["nth"].rstrip("stndrh"))


def _month(match: re.Match[str]) -> int:
    return [name[:3] for name in MONTHS].index(match["month"][:3]) + 1


def _date(match: re.Match[str], today: date, past: bool) -> date:
    return _in_year(match, today, past, lambda year: date(year, _month(match), _nth(match)))


def _feast(match: re.Match[str], today: date, past: bool) -> date:
    fixed = _FEASTS.get(match["feast"])
    return _in_year(match, today, past, lambda year: date(year, *fixed) if fixed else easter(year))


def _day_of_month(match: re.Match[str], today: date, past: bool) -> date:
    months_on = {"this": 0, "next": 1, "last": -1}.get(match["which"])
    if months_on is None:
        months_on = -(_nth(match) > today.day) if past else int(_nth(match) < today.day)
    return (today + relativedelta(months=months_on)).replace(day=_nth(match))


def _nth_weekday(match: re.Match[str], today: date, past: bool) -> date:
    def in_month(first: date) -> date:
        days = (first + timedelta(days=step) for step in range(31))
        named = [day for day in days if day.month == first.month and WEEKDAYS[day.weekday()] == match["weekday"]]
        return named[-1 if match["nth"] == "last" else _nth(match) - 1]

    if match["month"]:
        return _in_year(match, today, past, lambda year: in_month(date(year, _month(match), 1)))
    return in_month(today + relativedelta(day=1, months=int(match["which"] == "next")))


def _counted(match: re.Match[str], today: date, past: bool) -> date:
    if match["days"]:
        step = relativedelta(days=int(match["days"]))
    else:
        count = 1 if match["count"] == "a" else int(match["count"])
        step = relativedelta(months=count * (12 if match["unit"] == "year" else 1))
    start = today
    if named := match.groupdict().get("start"):
        start = today if named == "now" else (find_day(named, today) or (today,))[0]
    return start - step if re.search(r"\b(ago|before|back)\b", match[0]) else start + step


_START = rf"(?P<start>now|today|tomorrow|yesterday|{WEEKDAY})"
_NTH_WEEKDAY = rf"(?:the )?(?P<nth>1st|second|2nd|3rd|4th|last) (?P<weekday>{WEEKDAY}) (?:of|in)"
_FORMS = [
    (re.compile(rf"\b(?:{pattern})(?:'s)?(?!\S)"), read)
    for pattern, read in (
        (rf"(?:in )?{_SPAN} (?:from|after|before|on) {_START}", _counted),
        (rf"{_SPAN} (?:ago|back|later)", _counted),
        (rf"(?:in|after) {_SPAN}(?:'?s? time)?", _counted),
        (rf"{_NTH_WEEKDAY} (?:(?P<which>this|next|the) month|(?P<month>{_MONTH}){_YEAR})", _nth_weekday),
        (rf"(?P<month>{_MONTH}) (?:the )?{_NTH}{_YEAR}", _date),
        (rf"(?:the )?{_NTH} (?:of )?(?P<month>{_MONTH}){_YEAR}", _date),
        (rf"(?P<feast>{'|'.join(_FEASTS)}|easter(?: sunday)?){_YEAR}", _feast),
        (r"the (?P<nth>\d\d?(?:st|nd|rd|th))(?:(?: of)? (?P<which>this|next|last) month)?", _day_of_month),
        (rf"(?:the )?(?P<near>{'|'.join(_NEAR)})", _near),
        (rf"(?:this )?(?:(?P<which>next|last|coming) )?(?P<weekday>{WEEKDAY})(?P<next_week> next week)?", _weekday),
    )
]


def find_day(
    words: str, today: date, *, past: bool = False, at_start: bool = False
) -> tuple[date, re.Match[str]] | None:
    """The day that respelled `words` name, and where. With `past`, "March 3" is the last one and not the next."""
    for pattern, read in _FORMS:
        if match := pattern.match(words) if at_start else pattern.search(words):
            try:
                return read(match, today, past), match
            except (ValueError, OverflowError) as error:
                raise NoSuchDayError(match[0]) from error
    return None
