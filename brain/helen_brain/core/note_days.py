"""The day that a note, or a part of one, is dated: by its file's name, a heading, or the start of a line."""

import re
from contextlib import suppress
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from helen_brain.language.days import TIME, find_days
from helen_brain.language.spelling import spelled

_YEAR = r"(?:19|20)\d\d"
_YEAR_FIRST = re.compile(rf"(?<!\d)({_YEAR})(?:[-_./ ](\d\d?)[-_./ ](\d\d?)|(\d\d)(\d\d))(?!\d)")
_YEAR_LAST = re.compile(rf"(?<!\d)(\d\d?)([-_./])(\d\d?)\2({_YEAR})(?!\d)")
_ANY_YEAR = re.compile(rf"(?<!\d){_YEAR}(?!\d)")
_LONG_AGO = date(1004, 1, 1)  # a leap year that no note means, which a date without a year is counted from
_LONGEST_DATE = 40


class NoteDay(NamedTuple):
    month: int
    day: int
    year: int | None

    @property
    def key(self) -> str:
        """One word for the index, the same in every year."""
        return f"day{self.month:02}{self.day:02}"


def day_of_file(path: str) -> NoteDay | None:
    """Of 2026-03-03.md, 2026/03/03.md, 2026/March/3.md or 2026-03-03/walk.md."""
    file = PurePath(path)
    folders = file.parent.parts[-2:]
    with_folders = [" ".join([*folders, file.stem])] if file.stem.replace("-", "").isdigit() else []
    days = (_day_in(text) for text in (file.stem, *with_folders, file.parent.name))
    return _with_year(next(filter(None, days), None), " ".join(folders))


def name_of(path: str) -> str:
    """The title of a note that gives none. That of 2026/03/03.md is not "03"."""
    stem = PurePath(path).stem
    day = day_of_file(path) if stem.replace("-", "").isdigit() else None
    return f"{day.year}-{day.month:02}-{day.day:02}" if day and day.year else stem


def day_of_section(path: str, headings: tuple[str, ...]) -> NoteDay | None:
    """The innermost date counts, but a heading in a daily note such as "Plans for 5 March" is no date."""
    of_file = day_of_file(path)
    for depth in reversed(range(len(headings))):
        if day := _day_in(headings[depth], alone=of_file is not None):
            return _with_year(day, " ".join([*PurePath(path).parent.parts[-2:], name_of(path), *headings[:depth]]))
    return of_file


def day_of_entry(line: str) -> NoteDay | None:
    """Of a log's line that begins as "2026-03-03 flea treatment" does."""
    return _in_figures(start[0]) if (start := _YEAR_FIRST.match(line)) and "-" in start[0] else None


def is_a_date(line: str) -> bool:
    return len(line) <= _LONGEST_DATE and _day_in(line, alone=True) is not None


def _with_year(day: NoteDay | None, above: str) -> NoteDay | None:
    years = _ANY_YEAR.findall(above)
    return day._replace(year=int(years[-1])) if day and not day.year and years else day


def _day_in(text: str, *, alone: bool = False) -> NoteDay | None:
    """`alone`, it may have no other words beside it than its weekday."""
    if not any(map(str.isdigit, text)):
        return None
    if figures := _YEAR_FIRST.search(text) or _YEAR_LAST.search(text):
        return None if alone and _words(text.replace(figures[0], " ")) else _in_figures(figures[0])
    words = _words(text)
    for found in find_days(" ".join(words), _LONG_AGO):
        if found.date and found.form == "date" and not (alone and found.end - found.start < len(words)):
            year = found.date.year
            return NoteDay(found.date.month, found.date.day, year if _ANY_YEAR.fullmatch(str(year)) else None)
    return None


def _words(text: str) -> list[str]:
    weekdays = TIME.table("weekday")
    return [word for word in spelled(re.sub(r"[-_*]", " ", text)).split() if word not in weekdays]


def _in_figures(text: str) -> NoteDay | None:
    if first := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, filter(None, first.groups()))
    else:
        day, month, year = map(int, re.findall(r"\d+", text))
        if month > 12:
            day, month = month, day
        elif day <= 12 and day != month and "." not in text:
            return None  # 03/04/2026 is in March for some, and in April for others
    with suppress(ValueError):
        date(year, month, day)
        return NoteDay(month, day, year)
    return None
