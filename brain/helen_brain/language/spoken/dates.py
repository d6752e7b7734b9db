"""Dates, years and clock times as words."""

import re
from collections.abc import Callable

from helen_brain.language.catalog import base_language
from helen_brain.language.spoken.lexicon import any_of, entry, per_language, say
from helen_brain.language.spoken.numbers import cardinal, ordinal, year

Rule = tuple[str, str | Callable[[re.Match[str]], str]]
CLOCK = r"(?<![\d:])(?P<hour>2[0-4]|[01]?\d):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?(?!\d|:\d)"
_HALF_DAY = r" ?(?P<half>[AaPp])(?:\.[Mm](?:\.(?!$))?|[Mm])(?!\w)"
_YEAR = r"(1[1-9]\d\d|20\d\d)\b(?![.,]\d)"


@per_language
def months() -> list[str]:
    from babel.dates import get_month_names

    names = get_month_names(locale=base_language())
    return [names[number] for number in range(1, 13)]


def preceded_by(key: str) -> str:
    """A pattern for the place after any of a list of words."""
    return "(?:" + "|".join(rf"(?<=\b{word} )" for word in entry(key)) + ")"


def _date(match: re.Match[str], template: str, month: str) -> str:
    parts = match.groupdict()
    said = say(
        template,
        day=ordinal(int(match["day"])),
        month=month,
        article=parts.get("article"),
        time=parts.get("time"),
        year=f"{parts.get('comma', '')} {year(int(match['year']))}" if match["year"] else "",
    )
    return f"{said} " if parts.get("time") else said


def _in_full(month: str) -> str:
    return next(name for name in months() if name[:3] == month[:3])


def _slashed_date(match: re.Match[str]) -> str:
    # Which of the two is the month depends on the writer's country, so they are read as written.
    return f"{cardinal(int(match[1]))}, {cardinal(int(match[2]))}, {year(int(match[3]))}"


def _clock(match: re.Match[str]) -> str:
    hour, minute, second = (int(match.groupdict().get(part) or 0) for part in ("hour", "minute", "second"))
    return say("clock", hour=hour, minute=minute, second=second, half=(match["half"] or "").upper(), said=cardinal)


def _decade(match: re.Match[str]) -> str:
    return say("decade", words=year(int(match[1])) if len(match[1]) == 4 else cardinal(int(match[1])))


def date_rules() -> list[Rule]:
    short = any_of([*(name[:3] for name in months()), *entry("short_months")])
    month = rf"(?P<month>{any_of(months())}\b|{short}\b(?:\.(?= \d))?)"
    day = rf"(?P<day>3[01]|[12]\d|0?[1-9]){any_of(entry('ordinal_endings'))}?"
    and_year, words = r"(?:(?P<comma>,?) (?P<year>[12]\d{3})\b)?", entry("words")
    article = rf"(?:\b(?P<article>{any_of(entry('before_a_day'))}) )?"
    return [
        (
            r"\b(?P<year>[12]\d{3})-(?P<month>0[1-9]|1[0-2])-(?P<day>3[01]|[12]\d|0[1-9])(?P<time>[T ](?=\d\d:))?",
            lambda match: _date(match, "day_first", months()[int(match["month"]) - 1]),
        ),
        (
            rf"{article}(?<![\w.:]){day} (?:{words['of']} )?{month}{and_year}",
            lambda match: _date(match, "day_first", _in_full(match["month"])),
        ),
        (
            rf"\b{month} {day}\b(?![.:,]\d){and_year}",
            lambda match: _date(match, "month_first", _in_full(match["month"])),
        ),
        (r"\b(\d\d?)/(\d\d?)/([12]\d{3})\b", _slashed_date),
        (rf"{CLOCK}(?:{_HALF_DAY}| {any_of(entry('hour_marks'))})?", _clock),
        (rf"(?<![\w.])(?P<hour>1[0-2]|0?[1-9]){_HALF_DAY}", _clock),
        (rf"(?:\b(?=\d{{4}})|'|{preceded_by('before_a_decade')})([12]\d\d0|[2-9]0)'?s\b", _decade),
    ]


def year_rules() -> list[Rule]:
    """Tried after amounts with units. Before a plural, four digits are a count ("2048 files"), but not after "in"."""
    plural = rf"(?!{any_of(entry('not_plurals'))}\b)(?:[a-z]+s|{any_of(entry('other_plurals'))})\b"
    return [
        (pattern, lambda match: year(int(match[1])))
        for pattern in (preceded_by("before_a_year") + _YEAR, rf"(?<![\w.]){_YEAR}(?! {plural})")
    ]
