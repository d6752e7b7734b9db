"""Words that name a moment: "in ten minutes", "tomorrow at half past seven", "at 6 on weekdays"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from helen_brain.language.days import TIME, find_days
from helen_brain.language.grammar import Match
from helen_brain.language.spelling import DAY, HOUR, MINUTE

NOON, MIDNIGHT = 12 * 60, 24 * 60
EVERY_DAY, WORKING_DAYS, WEEKEND = (0, 1, 2, 3, 4, 5, 6), (0, 1, 2, 3, 4), (5, 6)
LONGEST_PHRASE = 18  # words
_FIGURES = re.compile(r"(\d\d?)(?:[:.]?([0-5]\d))?")


@dataclass(frozen=True)
class When:
    delay: int | None = None  # seconds from now; stands alone
    day: date | None = None
    by_weekday: bool = False  # "Friday", said on a Friday, may be a week away
    by_tomorrow: bool = False  # "tomorrow", said in the small hours, may be today
    repeat: tuple[int, ...] = ()  # weekdays, Monday being 0
    clock: int | None = None  # minutes after midnight, as said
    certain: bool = False  # the clock time needs no "am" or "pm"
    part: str = ""  # morning, afternoon, evening or night
    sun: str | None = None  # sunrise, sunset, dawn or dusk, in place of `clock`. See `sun.py`
    from_sun: int = 0  # seconds after it

    @property
    def readings(self) -> tuple[int, ...]:
        """The minutes after midnight that may be meant. The small hours of a night lie past 24:00."""
        if self.clock is None:
            return ()
        early = self.clock % NOON
        if self.part == "night" and early < 5 * 60 and (not self.certain or self.clock < NOON):
            return (early + MIDNIGHT,)
        if self.certain:
            return (self.clock,)
        if self.part:
            return (early if self.part == "morning" else early + NOON,)
        return early, early + NOON

    @property
    def is_definite(self) -> bool:
        return self.delay is not None or self.clock is not None

    @property
    def has_a_time(self) -> bool:
        """Perhaps one that only the sun can make definite."""
        return self.is_definite or self.sun is not None


def parse_when(words: str, today: date, onto: When | None = None) -> When | None:
    """What spelled `words` say, provided that every one of them is about when, and that they add to `onto`."""
    if onto and onto != When():
        return _go_on(onto, words, today) if onto.delay is None else None
    delay = TIME.match(words, "Delay")
    if delay and not (delay["may_be_a_clock_time"] and _hundred_hours(delay["duration"])):
        return When(delay=delay["duration"])
    when = _read(words.split(), When(), today) if words.count(" ") < LONGEST_PHRASE else None
    return None if when == When() else when


def _go_on(when: When, words: str, today: date) -> When | None:
    """After "seven" may come "thirty" or "pm", as well as all that could have stood beside it."""
    rest = TIME.at_start(words, "RestOfClock")
    if when.clock is None or not rest or (rest["minute"] and when.clock % 60):
        return _read(words.split(), when, today)
    when = replace(when, clock=(clock := when.clock + int(rest["minute"] or 0)))
    if rest["meridiem"] is not None and not when.certain:
        when = replace(when, clock=clock % NOON + rest["meridiem"], certain=True)
    return _read(words.split()[rest.end :], when, today)


def _read(words: list[str], when: When, today: date) -> When | None:
    if not words:
        return when
    readings = (_read(words[size:], fuller, today) for fuller, size in _pieces(" ".join(words), when, today))
    return next(filter(None, readings), None)


def _pieces(words: str, when: When, today: date) -> Iterator[tuple[When, int]]:
    """Each way to add the start of `words` to `when`, and how many words it takes."""
    if match := TIME.at_start(words, "Repeat"):
        repeat = tuple(sorted({*when.repeat, *_weekdays(match, words)}))
        yield replace(when, repeat=repeat, part=match["part"] or when.part), match.end
        return
    if when.repeat and (match := TIME.at_start(words, "Except")):
        if repeat := tuple(day for day in when.repeat if day not in _weekdays(match, words)):
            yield replace(when, repeat=repeat), match.end
        return
    if not when.part and (match := TIME.at_start(words, "PartOfDay")):
        day, repeat = today if match["today"] else when.day, EVERY_DAY if match["daily"] else when.repeat
        yield replace(when, day=day, repeat=repeat, part=match["part"]), match.end
    for found in find_days(words, today) if when.day is None or when.by_weekday else ():
        # "Friday, on the 8th" names one day twice; "tomorrow and Friday" names two.
        if found.start == 0 and found.date and (when.day or found.date).weekday() == found.date.weekday():
            by_tomorrow = found.form == "near" and found.date - today == timedelta(1)
            yield replace(when, day=found.date, by_weekday=found.form == "weekday", by_tomorrow=by_tomorrow), found.end
    lacks_its_time = when.clock is None and when.sun is None
    if lacks_its_time and (match := TIME.at_start(words, "Sun")):
        yield replace(when, sun=match["sun"], from_sun=(match["duration"] or 0) * (match["side"] or 1)), match.end
    if lacks_its_time and (match := TIME.at_start(words, "Clock")) and (clock := _clock(match)):
        yield replace(when, clock=clock[0], certain=clock[1]), match.end
    if match := TIME.at_start(words, "link"):
        yield when, match.end


def _weekdays(match: Match, words: str) -> list[int]:
    if match["listed"]:
        numbers = TIME.table("weekday")
        return [numbers[word] for word in words.split()[: match.end] if word in numbers]
    return match["repeat"] or [(match["first"] + step) % 7 for step in range((match["last"] - match["first"]) % 7 + 1)]


def _clock(match: Match) -> tuple[int, bool] | None:
    """Minutes after midnight, and whether they need no "am" or "pm"."""
    if match["hundred_hours"] is not None:
        return _hundred_hours(match["hundred_hours"])
    clock, certain = match["named_time"], True
    if clock is None:
        if not (figures := _FIGURES.fullmatch(match["figures"] + (match["minute"] or ""))):
            return None
        clock, meridiem = int(figures[1]) * 60 + int(figures[2] or 0), match["meridiem"]
        if clock >= MIDNIGHT or (clock >= NOON + 60 and meridiem == 0):
            return None
        certain = meridiem is not None or clock >= NOON + 60 or figures[1].startswith("0")
        clock = clock if meridiem is None else clock % NOON + meridiem
    offset = match["offset"] or (match["offset_seconds"] or 0) // MINUTE
    if offset > 30 or (offset and clock % 60):
        return None
    clock += offset * (match["way"] or 1)
    return clock + MIDNIGHT * (clock < 0), certain


def _hundred_hours(seconds: int) -> tuple[int, bool] | None:
    """ "Six hundred hours" is spelled as a length."""
    hour, minute = divmod(seconds // HOUR, 100)
    return (hour * 60 + minute, True) if 0 < hour < 24 and minute < 60 and not seconds % HOUR else None


def after(now: datetime, seconds: float) -> datetime:
    """That much real time later. Adding to a local time would count on the wall, across daylight saving."""
    return (now.astimezone(UTC) + timedelta(seconds=seconds)).astimezone(now.tzinfo)


def seconds_until(due: datetime, now: datetime) -> float:
    return due.timestamp() - now.timestamp()


def on_the_wall(day: date, minutes: int, now: datetime) -> datetime:
    """A time that the clocks skip comes an hour later; one that they repeat is the first of the two."""
    return after(datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minutes), 0)


class Weekly(NamedTuple):
    weekdays: tuple[int, ...]
    minutes: int  # after midnight


def next_on(weekdays: tuple[int, ...], minutes: int, now: datetime) -> datetime:
    days = (now.date() + timedelta(days=step) for step in range(-1, 9))
    moments = (on_the_wall(day, minutes, now) for day in days if day.weekday() in weekdays)
    return next(moment for moment in moments if seconds_until(moment, now) > 0)


def likeliest_reading(when: When, morning_from: int) -> int:
    """With no "am" or "pm", the hours from `morning_from` to 11 are taken as morning."""
    return when.readings[0] if when.readings[0] >= morning_from * 60 else when.readings[-1]


def resolve(when: When, now: datetime, *, morning_from: int = 7) -> datetime:
    """The moment that a definite `when` means. It is in the past only if the words insist."""
    if when.delay is not None:
        return after(now, min(when.delay, 36500 * DAY))
    reading = likeliest_reading(when, morning_from)
    if when.repeat:
        return next_on(when.repeat, reading, now)
    if when.day is None or (when.day == now.date() and when.part == "night" and reading >= MIDNIGHT):
        return min((next_on(EVERY_DAY, minutes, now) for minutes in when.readings), key=datetime.timestamp)
    day = min(max(when.day, date(1900, 1, 1)), date(9000, 1, 1))  # clear of the ends of the calendar
    if day != now.date():
        return on_the_wall(day, reading, now)
    moments = [on_the_wall(day, minutes, now) for minutes in when.readings]
    if when.by_weekday:
        moments = [on_the_wall(day + timedelta(days=step), reading, now) for step in (0, 7)]
    return next((moment for moment in moments if seconds_until(moment, now) > 0), moments[-1])
