"""Leaving out some days of what repeats, and putting them back."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from helen_brain.language.days import TIME, find_days
from helen_brain.language.delay import cut
from helen_brain.language.periods import split_period
from helen_brain.language.sentence import read_whole
from helen_brain.language.spelling import DAY
from helen_brain.skills.timers.picking import ORDERS
from helen_brain.skills.timers.record import FARTHEST_AHEAD, Timer
from helen_brain.skills.timers.repeats import day_of
from helen_brain.skills.timers.starting import SMALL_HOURS

_MOST_PERIODS = 7


def split_days(target: str, now: datetime) -> tuple[str, list[date]]:
    """The words that say which one, and the days that the others name."""
    said, today, days = read_whole(target), now.date(), set[date]()
    if span := ORDERS.find(said.words, "from_to"):
        first, last = _day(span["first"], today) if span["first"] else today, None
        if first and (last := _day(span["last"], first)):
            # "Until Monday" is when it rings again.
            return cut(said, span.start, span.end).words, _run(first, last - timedelta(not span["first"]))
    if (length := ORDERS.find(said.words, "for_days")) and length["duration"] % DAY == 0:
        count = min(length["duration"], FARTHEST_AHEAD) // DAY
        return cut(said, length.start, length.end).words, _run(today, today + timedelta(count))
    if week := ORDERS.find(said.words, "this_week"):  # it ends on Sunday, unless that is today
        return cut(said, week.start, week.end).words, _run(today, today + timedelta(6 - today.weekday() or 7))
    for _ in range(_MOST_PERIODS):
        said, period = split_period(said, today)
        if period is None:
            break
        # In the small hours, tomorrow's alarm is the one that is coming.
        is_early = now.hour < SMALL_HOURS and period.first == today + timedelta(1) and ORDERS.find(target, "tomorrow")
        days |= {today} if is_early else set(_run(period.first, period.last))
        said = read_whole(f"{said.words} {period.part}") if period.part else said
    return ORDERS.without(said.words, "beside_days") if days else target, sorted(days)


def _day(words: str, today: date) -> date | None:
    return next((day.date for day in find_days(words, today) if day.end - day.start == len(words.split())), None)


def _run(first: date, last: date) -> list[date]:
    return [first + timedelta(step) for step in range(min((last - first).days, FARTHEST_AHEAD // DAY) + 1)]


def with_next_weeks(days: list[date], target: str, timers: Sequence[Timer], now: datetime) -> list[date]:
    """Said on a Monday whose alarm has rung, "Monday" is the next."""
    today = now.date()
    is_named = any(TIME.table("weekday").get(word) == today.weekday() for word in target.split())
    if today in days and is_named and not any(rings_on(_unbroken(timer, now), [today], now) for timer in timers):
        return sorted({*days, today + timedelta(7)} - {today})
    return days


def _unbroken(timer: Timer, now: datetime) -> Timer:
    return timer.model_copy(update={"repeat": timer.repeat and timer.repeat.skipping(set(), now)})


def rings_on(timer: Timer, days: Sequence[date], now: datetime) -> bool:
    if timer.repeat:
        return any(timer.repeat.rings_on(day, now) for day in days)
    return next_day(timer, now) in days


def next_day(timer: Timer, now: datetime) -> date:
    return day_of(timer.due.astimezone(now.tzinfo))


def skipped_among(timer: Timer, days: Sequence[date], now: datetime) -> list[date]:
    """With no days, all that are still to come."""
    skipped = timer.repeat.skipped if timer.repeat else ()
    return [day for day in skipped if (not days or day in days) and rings_on(_unbroken(timer, now), [day], now)]
