"""Repeats beyond days of the week: "every other Tuesday", "every 4 hours", "on the 1st of every month, until May"."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from helen_brain.language.days import find_days
from helen_brain.language.delay import cut
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import DAY, MINUTE
from helen_brain.language.when import EVERY_DAY, on_the_wall
from helen_brain.skills.timers.repeats import Cycle, Repeat
from helen_brain.skills.timers.requests import NewTimer

CYCLES = Grammar("timers/cycles")
_SHORTEST, _LONGEST = MINUTE, 366 * DAY
_SECONDS = {"second": 1, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": 365 * DAY}


def split_cycle(sentence: Sentence) -> tuple[Sentence, Cycle | None]:
    """The words that are left name the days, if any do: "Tuesday", of "every other Tuesday"."""
    if not (found := CYCLES.find(sentence.words, "Cycle")):
        return sentence, None
    unit, count = found["unit"], found.slots.get("count", 1)
    if (seconds := found["duration"]) is not None:
        unit = next(unit for unit in ("week", "day", "second") if seconds % _SECONDS[unit] == 0)
        count = seconds // _SECONDS[unit]
    kept = found.spans.get("kept", slice(found.end, found.end))
    for start, end in ((kept.stop, found.end), (found.start, kept.start)):
        sentence = cut(sentence, start, end) if start < end else sentence
    return sentence, Cycle(unit, count, found["nth"], bool(found["counts_weekdays"]))


def split_bounds(sentence: Sentence, today: date) -> tuple[Sentence, date | None, date | None]:
    """Without its "starting on Monday" and "until Friday", and the first and the last day that they give."""
    sentence, first = _split_day(sentence, "starting", today)
    sentence, last = _split_day(sentence, "until", first or today)
    if not last and (found := CYCLES.find(sentence.words, "lasting")) and 0 < found["duration"] <= _LONGEST:
        days, rest = divmod(found["duration"], DAY)
        if not rest:
            return cut(sentence, found.start, found.end), first, (first or today) + timedelta(days - bool(first))
    return sentence, first, last


def _split_day(sentence: Sentence, rule: str, today: date) -> tuple[Sentence, date | None]:
    for lead in CYCLES.find_all(sentence.words, rule):
        for day in find_days(sentence[lead.end :].words, today):
            if day.start == 0 and day.date:
                return cut(sentence, lead.start, lead.end + day.end), day.date
    return sentence, None


def with_its_start(new: NewTimer, now: datetime) -> NewTimer | None:
    """What a cycle leaves unsaid is as on its first day. None if it cannot be kept."""
    if not (cycle := new.cycle):
        return new
    when, first = new.when, new.when.day or now.date()
    if not _SHORTEST <= cycle.count * _SECONDS[cycle.unit] <= _LONGEST or cycle.nth not in (None, *range(32)):
        return None
    if cycle.unit == "second":
        if when.is_definite:
            return new
        return None if when.part else new if when.day else replace(new, when=replace(when, delay=cycle.count))
    if when.delay is not None or (cycle.counts_weekdays and (cycle.nth or 0) > 4):
        return None
    if cycle.unit == "week" or cycle.counts_weekdays:
        when = replace(when, repeat=when.repeat or (first.weekday(),))
    elif cycle.unit != "day":
        if when.by_weekday or set() < set(when.repeat) < set(EVERY_DAY):  # "every month on Friday"
            return None
        month = cycle.month or first.month if cycle.unit == "year" else None
        cycle = replace(cycle, nth=first.day if cycle.nth is None else cycle.nth, month=month)
    if cycle.count == 1 and cycle.unit in ("day", "week"):
        when = replace(when, repeat=when.repeat or EVERY_DAY, day=None if when.by_weekday else when.day)
        return replace(new, when=when, cycle=None)
    return replace(new, when=when, cycle=cycle)


def repeat_of(new: NewTimer, minutes: int, due: datetime, now: datetime) -> Repeat:
    """`due` is the moment that the words give without their cycle."""
    cycle, day = new.cycle, new.when.day
    repeat = Repeat(weekdays=new.when.repeat or EVERY_DAY, minutes=minutes, last=new.last)
    first: datetime | None = None
    if cycle and cycle.unit == "second":
        first = due
    elif cycle or day:
        # The first that fits begins the count.
        day = min(max(day or now.date(), now.date()), now.date() + timedelta(seconds=2 * _LONGEST))
        since = max(now, on_the_wall(day, 0, now), key=datetime.timestamp)
        first = repeat.model_copy(update={"cycle": cycle and replace(cycle, count=1)}).next_after(since)
    return repeat.model_copy(update={"cycle": cycle, "first": first, "skipped": new.skipped})
