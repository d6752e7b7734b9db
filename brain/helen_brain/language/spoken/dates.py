"""Dates, years and clock times as words."""

import re

from helen_brain.language.spoken.numbers import cardinal, ordinal, pair, year

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_BY_SHORT_NAME = {month[:3]: month for month in _MONTHS}
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})\b|(?:Sept|{'|'.join(_BY_SHORT_NAME)})\b(?:\.(?= \d))?)"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_AND_YEAR = r"(?:(?P<comma>,?) (?P<year>[12]\d{3})\b)?"
_HALF_DAY = r" ?(?P<half>[AaPp])(?:\.[Mm](?:\.(?!$))?|[Mm])(?!\w)"
_CLOCK = r"(?<![\d:])(?P<hour>2[0-4]|[01]?\d):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?!\d|:\d)"
_NOT_PLURALS = "was|is|has|as|its|this|his|does|marks|seems|looks|brings|starts|begins|ends"


def _iso_date(match: re.Match[str]) -> str:
    date = f"the {ordinal(int(match['day']))} of {_MONTHS[int(match['month']) - 1]} {year(int(match['year']))}"
    return f"{date} at " if match["time"] else date


def _with_year(date: str, match: re.Match[str]) -> str:
    return f"{date}{match['comma']} {year(int(match['year']))}" if match["year"] else date


def _day_first(match: re.Match[str]) -> str:
    day = ordinal(int(match["day"]))
    return _with_year(f"{match['the'] or 'the '}{day} of {_BY_SHORT_NAME[match['month'][:3]]}", match)


def _month_first(match: re.Match[str]) -> str:
    return _with_year(f"{_BY_SHORT_NAME[match['month'][:3]]} {ordinal(int(match['day']))}", match)


def _slashed_date(match: re.Match[str]) -> str:
    # Which of the two is the month depends on the writer's country, so they are read as written.
    return f"{cardinal(int(match[1]))}, {cardinal(int(match[2]))}, {year(int(match[3]))}"


def _clock(match: re.Match[str]) -> str:
    hour, minute, second = int(match["hour"]), int(match["minute"]), int(match["second"] or 0)
    words = cardinal(hour)
    if minute or (not match["half"] and not 1 <= hour <= 12):
        words += f" {pair(minute)}" if hour or minute else " hundred hours"
    elif not match["half"]:
        words += " o'clock"
    if second:
        words += f" and {cardinal(second)} second{'s' * (second > 1)}"
    return f"{words} {match['half'].upper()}M" if match["half"] else words


def _decade(match: re.Match[str]) -> str:
    words = year(int(match[1])) if len(match[1]) == 4 else cardinal(int(match[1]))
    return f"{words[:-1]}ies" if words.endswith("y") else f"{words}s"


DATE_RULES = [
    (r"\b(?P<year>[12]\d{3})-(?P<month>0[1-9]|1[0-2])-(?P<day>3[01]|[12]\d|0[1-9])(?P<time>[T ](?=\d\d:))?", _iso_date),
    (rf"(?P<the>\b[Tt]he )?(?<![\w.:]){_DAY} (?:of )?{_MONTH}{_AND_YEAR}", _day_first),
    (rf"\b{_MONTH} {_DAY}\b(?![.:,]\d){_AND_YEAR}", _month_first),
    (r"\b(\d\d?)/(\d\d?)/([12]\d{3})\b", _slashed_date),
    (rf"{_CLOCK}(?:{_HALF_DAY}| o'clock)?", _clock),
    (rf"(?<![\w.])(1[0-2]|0?[1-9]){_HALF_DAY}", lambda match: f"{cardinal(int(match[1]))} {match['half'].upper()}M"),
    (r"(?:\b(?=\d{4})|'|(?<=[Tt]he )|(?<=your )|(?<=their ))([12]\d\d0|[2-9]0)'?s\b", _decade),
]

# Tried after amounts with units. Before a plural, four digits are a count ("2048 files") unless "in" leads them.
_YEAR = r"(1[1-9]\d\d|20\d\d)\b(?![.,]\d)"
YEAR_RULES = [
    (rf"(?:(?<=\b[Ii]n )|(?<=\b[Ss]ince )){_YEAR}", lambda match: year(int(match[1]))),
    (rf"(?<![\w.]){_YEAR}(?! (?!(?:{_NOT_PLURALS})\b)(?:[a-z]+s|people|feet)\b)", lambda match: year(int(match[1]))),
]
