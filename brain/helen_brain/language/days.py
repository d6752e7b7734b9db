"""Words that name a day: "tomorrow", "a week from Friday", "the 3rd of March", "Christmas"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.spelling import DAY

TIME = Grammar("time")
_LONGEST_WAIT = 8  # years, for a February 29


@dataclass(frozen=True)
class Day:
    """Positions count words."""

    date: date | None  # None for "February 30", which has the form of a date
    form: str  # as `time.yaml` names it
    start: int
    end: int

    @property
    def is_relative(self) -> bool:
        """It is counted from today."""
        return self.form in ("near", "counted")


def find_day(words: str, today: date, *, past: bool = False) -> Day | None:
    """With `past`, "March 3" is the last one and not the next."""
    return next(find_days(words, today, past=past), None)


def find_days(words: str, today: date, *, past: bool = False) -> Iterator[Day]:
    """Each reading of spelled `words`, the fullest forms first. They may overlap."""
    for match in TIME.find_all(words, "Day"):
        if (match["nth"] or 0) > 31 or _is_in_seconds(match, words) or (match["year"] or 1000) < 1000:
            continue
        year, end = match["year"], match.end
        if year is None and (match["month"] or match["form"] == "feast"):
            year, size = _year_at_start(" ".join(words.split()[end:]), today)
            end += size
        try:
            day = _FORMS[match["form"]](match, _Viewpoint(today, past, year))
        except (ValueError, OverflowError, IndexError):
            day = None
        if match["on_a"] is None or (day and day.weekday() == match["on_a"]):
            yield Day(day, match["form"], match.start, end)


def parse_day(words: str, today: date, *, past: bool = False) -> Day | None:
    """Provided that every word is part of it."""
    return next((day for day in find_days(words, today, past=past) if day.end - day.start == len(words.split())), None)


def _is_in_seconds(match: Match, words: str) -> bool:
    """ "In 24 hours" names a moment, which need not be on the next day."""
    return "duration" in match.spans and words.split()[match.spans["duration"].start].endswith("s")


def _year_at_start(words: str, today: date) -> tuple[int | None, int]:
    if not (match := TIME.at_start(words, "Year")):
        return None, 0
    if match["which"] is not None:
        return today.year + match["which"], match.end
    year = int(match["century"]) * 100 + match["of_century"] if match["century"] else match["year"]
    return (year, match.end) if year and 1000 <= year <= 9999 else (None, 0)


@dataclass(frozen=True)
class _Viewpoint:
    today: date
    past: bool
    year: int | None

    def nearest(self, day_in: Callable[[int], date]) -> date:
        """The day in the year that was said, or else the nearest one in the direction of the tense."""
        if self.year:
            return day_in(self.year)
        for step in range(_LONGEST_WAIT + 1):
            try:
                day = day_in(self.today.year + (-step if self.past else step))
            except ValueError:
                continue
            if day <= self.today if self.past else day >= self.today:
                return day
        raise ValueError("no year has that day")


def _weekday(match: Match, seen: _Viewpoint) -> date:
    ahead = match["weekday"] - seen.today.weekday()
    if match["form"] == "weekday_next_week":
        return seen.today + timedelta(ahead + 7)
    if match["which"] == -1 or (seen.past and match["which"] != 1):
        return seen.today - timedelta(-ahead % 7 or 7)
    return seen.today + timedelta(ahead % 7 or (7 if match["which"] == 1 else 0))


def _feast(match: Match, seen: _Viewpoint) -> date:
    when = match["feast"]
    return seen.nearest(lambda year: easter(year) + timedelta(when) if isinstance(when, int) else date(year, *when))


def _day_of_month(match: Match, seen: _Viewpoint) -> date:
    nth, months_on = match["nth"], match["which"]
    if months_on is None:
        months_on = -(nth > seen.today.day) if seen.past else int(nth < seen.today.day)
    return (seen.today + relativedelta(months=months_on)).replace(day=nth)


def _nth_weekday(match: Match, seen: _Viewpoint) -> date:
    def in_month(first: date) -> date:
        days = (first + timedelta(step) for step in range((match["weekday"] - first.weekday()) % 7, 31, 7))
        return [day for day in days if day.month == first.month][int(match["nth"]) - 1]

    if match["month"]:
        return seen.nearest(lambda year: in_month(date(year, match["month"], 1)))
    return in_month(seen.today + relativedelta(day=1, months=match["which"] or 0))


def _counted(match: Match, seen: _Viewpoint) -> date:
    months = match.slots.get("count", 1) * (match["months"] or 0)
    origin = find_day(match["origin"] or "", seen.today)
    step = relativedelta(days=(match["duration"] or 0) // DAY, months=months) * int(match["sign"])
    return ((origin and origin.date) or seen.today) + step


_FORMS: dict[str, Callable[[Match, _Viewpoint], date]] = {
    "near": lambda match, seen: seen.today + timedelta(match["near"]),
    "date": lambda match, seen: seen.nearest(lambda year: date(year, int(match["month"]), match["nth"])),
    "weekday": _weekday,
    "weekday_next_week": _weekday,
    "feast": _feast,
    "day_of_month": _day_of_month,
    "nth_weekday": _nth_weekday,
    "counted": _counted,
}
