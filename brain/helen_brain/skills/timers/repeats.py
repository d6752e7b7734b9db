"""On which days, and at which moments, something repeats. It is stored with its timer."""

import calendar
import math
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from helen_brain.language.when import after, on_the_wall, seconds_until

LAST = 0  # of a month's days, or of its Fridays
_FARTHEST = 3 * 366  # days in which the next time is looked for


@dataclass(frozen=True)
class Cycle:
    """Every `count` of a unit."""

    unit: Literal["second", "day", "week", "month", "year"]
    count: Annotated[int, Field(gt=0)] = 1
    nth: int | None = None  # day of the month. A month that is too short has it on its last
    counts_weekdays: bool = False  # `nth` is that of "the second Tuesday"
    month: int | None = None

    def takes(self, day: date, first: date) -> bool:
        passed = {
            "day": (day - first).days,
            "week": ((day - first).days + first.weekday()) // 7,
            "month": (day.year - first.year) * 12 + day.month - first.month,
            "year": day.year - first.year,
        }
        return passed.get(self.unit, 0) % self.count == 0 and self.month in (None, day.month) and self._is_nth(day)

    def _is_nth(self, day: date) -> bool:
        if self.nth is None:
            return True
        length = calendar.monthrange(day.year, day.month)[1]
        if self.counts_weekdays:
            return day.day + 7 > length if self.nth == LAST else math.ceil(day.day / 7) == self.nth
        return day.day == min(self.nth or length, length)


class Repeat(BaseModel):
    """A time on the household's wall clock, so that it holds across daylight saving."""

    model_config = ConfigDict(frozen=True)

    weekdays: tuple[Annotated[int, Field(ge=0, le=6)], ...] = Field(min_length=1)  # Monday is 0
    minutes: int = Field(ge=0, lt=2 * 24 * 60)  # after midnight
    cycle: Cycle | None = None
    first: AwareDatetime | None = None  # which a cycle is counted from
    last: date | None = None
    skipped: tuple[date, ...] = ()  # as `day_of` gives them

    def next_after(self, now: datetime, within: int = _FARTHEST) -> datetime | None:
        """None once it has run its course, or if that is not within so many days."""
        days = (now.date() + timedelta(step) for step in range(-1, within))
        moments = (self._first_of(day, now) for day in days if self._takes(day, now))
        return next((moment for moment in moments if moment and day_of(moment) not in self.skipped), None)

    def rings_on(self, day: date, now: datetime) -> bool:
        """At some time after `now`."""
        start = max(now, on_the_wall(day, 0, now), key=datetime.timestamp)
        return (moment := self.next_after(start, within=2)) is not None and day_of(moment) == day

    def skipping(self, days: set[date], now: datetime) -> Self:
        """Those days and no others."""
        return self.model_copy(update={"skipped": tuple(sorted(day for day in days if day >= day_of(now)))})

    def _takes(self, day: date, now: datetime) -> bool:
        first = day
        if self.first:  # the small hours of a night belong to the day before
            first = (self.first.astimezone(now.tzinfo) - timedelta(days=self.minutes // (24 * 60))).date()
        is_in_cycle = self.cycle is None or self.cycle.takes(day, first)
        return first <= day <= (self.last or day) and day.weekday() in self.weekdays and is_in_cycle

    def _first_of(self, day: date, now: datetime) -> datetime | None:
        """That day's first ringing after `now`."""
        if not (self.cycle and self.cycle.unit == "second" and self.first):
            return moment if seconds_until(moment := on_the_wall(day, self.minutes, now), now) > 0 else None
        since = max(now, on_the_wall(day, 0, now), key=datetime.timestamp)
        steps = max(math.floor(seconds_until(since, self.first) / self.cycle.count) + 1, 0)
        moment = after(self.first.astimezone(now.tzinfo), steps * self.cycle.count)
        return moment if day_of(moment) == day else None


def day_of(moment: datetime) -> date:
    """Of a local moment. Midnight ends a day."""
    return (moment - timedelta(seconds=1)).date()
