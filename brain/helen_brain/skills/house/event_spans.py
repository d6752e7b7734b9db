"""Works out an event's start and end from what was said of them."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from helen_brain.language.spelling import DAY, HOUR
from helen_brain.language.when import MIDNIGHT, When, after, likeliest_reading, on_the_wall, resolve, seconds_until
from helen_brain.skills.house.event_times import Times
from helen_brain.skills.house.values import local_moment

_MORNING_FROM = 7  # o'clock; "at five" is in the afternoon
_LONGEST = 366 * DAY


@dataclass(frozen=True)
class Span:
    """As Home Assistant has it: whole days end at the start of the next."""

    start: datetime
    end: datetime
    all_day: bool = False

    @staticmethod
    def read(start: str, end: str, now: datetime) -> "Span":
        first = local_moment(start, now)
        return Span(first, local_moment(end, now) if end else after(first, HOUR), "T" not in start)

    @staticmethod
    def of_days(first: date, count: int, now: datetime) -> "Span":
        return Span(on_the_wall(first, 0, now), on_the_wall(first + timedelta(count), 0, now), all_day=True)

    @property
    def written(self) -> tuple[str, str]:
        start, end = (self.start.date(), self.end.date()) if self.all_day else (self.start, self.end)
        return start.isoformat(), end.isoformat()

    @property
    def seconds(self) -> float:
        return seconds_until(self.end, self.start)

    @property
    def is_possible(self) -> bool:
        return 0 < self.seconds <= _LONGEST

    def has_passed(self, now: datetime) -> bool:
        return seconds_until(self.end if self.all_day else self.start, now) <= 0


def hours_of(times: Times) -> tuple[int, int | None]:
    """In minutes from the start of the first day. "Two till four pm" starts in the half of the day that fits."""
    start, ends = likeliest_reading(times.start, _MORNING_FROM), times.end.readings
    if len(ends) == 1 and not times.end.day:
        start = max((one for one in times.start.readings if one < ends[0]), default=times.start.readings[-1])
    later = (end + day for day in (0, MIDNIGHT, 2 * MIDNIGHT) for end in ends if end + day > start)
    return start, next(later, None)


def new_span(times: Times, now: datetime) -> Span | None:
    """None while the day or the hour is still to be said."""
    start, end = times.start, times.end
    seconds = min(times.seconds, 2 * _LONGEST)
    if times.is_vague or (start.day and start.day.year > now.year + 100):
        return None
    if start.clock is None:
        if not start.day or start.part or not (times.all_day or end.day or seconds >= DAY):
            return None
        return Span.of_days(start.day, (end.day - start.day).days + 1 if end.day else max(seconds // DAY, 1), now)
    if end.clock is not None or min(start.readings) < _MORNING_FROM * 60:
        start = replace(start, clock=hours_of(times)[0], certain=True, part="")
    begins = resolve(start, now, morning_from=_MORNING_FROM)
    if end.clock is None:
        return Span(begins, after(begins, seconds or HOUR))
    if end.day and end.day != times.start.day:
        return Span(begins, on_the_wall(end.day, likeliest_reading(end, _MORNING_FROM), now))
    ends = (on_the_wall(begins.date(), minutes + day, now) for day in (0, MIDNIGHT) for minutes in end.readings)
    return Span(begins, next(moment for moment in ends if seconds_until(moment, begins) > 0))


def moved(span: Span, times: Times, now: datetime) -> Span | None:
    """What is not said stays: the day, the hour and the length. None if the words are too vague."""
    if (shift := times.start.delay) is not None:
        if shift % DAY:
            return None if span.all_day else Span(after(span.start, shift), after(span.end, shift))
        return replace(span, start=span.start + timedelta(seconds=shift), end=span.end + timedelta(seconds=shift))
    start, old = (
        replace(times.start, day=times.start.day or span.start.date()),
        span.start.hour * 60 + span.start.minute,
    )
    if span.all_day:
        days = (span.end.date() - span.start.date()).days if start.clock is None else 0
        return new_span(replace(times, start=start, seconds=times.seconds or days * DAY), now)
    if start.clock is None and not times.all_day:
        if start.part and When(clock=old, part=start.part).readings != (old,):
            return None  # "to the afternoon", of an event in the morning
        start = replace(start, clock=old, certain=True, part="")
    elif len(start.readings) > 1 and times.end.clock is None:
        waking = (one for one in start.readings if one >= (_MORNING_FROM - 1) * 60)
        start = replace(start, clock=min(waking, key=lambda one: abs(one - old)), certain=True)
    return new_span(replace(times, start=start, seconds=times.seconds or round(span.seconds)), now)
