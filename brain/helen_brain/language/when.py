"""Words that name a moment: "in ten minutes", "tomorrow at half past seven", "at 6 on weekdays"."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from helen_brain.language.days import MONTHS, WEEKDAY, WEEKDAYS, NoSuchDayError, find_day
from helen_brain.language.respelling import DAY, SPAN, seconds_in

NOON, MIDNIGHT = 12 * 60, 24 * 60
EVERY_DAY, WORKING_DAYS, WEEKEND = (0, 1, 2, 3, 4, 5, 6), (0, 1, 2, 3, 4), (5, 6)

_LINK = re.compile(r"(?:at|on|for|by|around|about|and|sharp|exactly)\b")
_DELAY = re.compile(rf"(?:in |after |for )?(?:about )?({SPAN})(?: from now| time| later)?")
_PART_OF_DAY = re.compile(
    r"(?:(?:in the|(?P<this>this)|(?P<every>every|each)) )?(?P<part>morning|afternoon|evening|night)s?\b"
)
_CLOCK = re.compile(
    r"(?:(?P<offset>half|(?:a )?quarter|\d\d?|\d+s) (?P<way>past|after|to|till|before) |(?P<half>half ))?"
    r"(?:(?:12 )?(?P<named>noon|midday|midnight)|(?P<hour>\d\d?)(?:(?P<joint>[:. ]?)(?P<minute>\d\d))?)"
    r"(?: oclock)?(?: (?P<meridiem>[ap]m))?(?!\S)"
)
_A_DAY = rf"(?:{WEEKDAY})"
_REPEATS = [
    (re.compile(rf"(?:{pattern})\b"), days)
    for pattern, days in (
        (r"(?:every|each) (?:single )?day|everyday|daily", EVERY_DAY),
        (r"(?:every |each )?(?:week ?|work ?|working )days?|during the week", WORKING_DAYS),
        (r"(?:every|each) weekend|(?:the )?weekends", WEEKEND),
    )
]
_DAY_RANGE = re.compile(rf"(?:every |from )?({WEEKDAY})s? (?:to|through|thru|till) ({WEEKDAY})s?\b")
_NAMED_DAYS = re.compile(
    rf"(?:(?:every|each) {_A_DAY}s?|{_A_DAY}s|{_A_DAY}(?= (?:and )?{_A_DAY}))(?: (?:and )?{_A_DAY}s?)*\b"
)


@dataclass(frozen=True)
class When:
    delay: int | None = None  # seconds from now; stands alone
    day: date | None = None
    by_weekday: bool = False  # "Friday", said on a Friday, may be a week away
    repeat: tuple[int, ...] = ()  # weekdays, Monday being 0
    clock: int | None = None  # minutes after midnight, as said
    certain: bool = False  # the clock time needs no "am" or "pm"
    part: str = ""  # morning, afternoon, evening or night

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


def parse_when(words: str, today: date) -> When | None:
    """What respelled `words` say, provided that every one of them is about when."""
    if delay := _DELAY.fullmatch(words):
        return When(delay=seconds_in(delay[1]))
    when = When()
    while words:
        if link := _LINK.match(words):
            end = link.end()
        elif piece := _read_piece(words, when, today):
            when, end = piece
        else:
            return None
        words = words[end:].lstrip()
    return when if when != When() else None


def days_as_words(when: When) -> str:
    """The days of `when`, in words that can be added to those of another time."""
    if when.day:
        return f"on {MONTHS[when.day.month - 1]} {when.day.day} {when.day.year}"
    return " ".join(f"{WEEKDAYS[day]}s" for day in when.repeat)


def _read_piece(words: str, when: When, today: date) -> tuple[When, int] | None:
    """`when` with the first piece of `words` added, and where that piece ends."""
    days = _read_repeat(words, when) or _read_part(words, when, today) or _read_day(words, when, today)
    return days or _read_clock(words, when)


def _read_repeat(words: str, when: When) -> tuple[When, int] | None:
    days: tuple[int, ...]
    if match := _DAY_RANGE.match(words):
        first, last = WEEKDAYS.index(match[1]), WEEKDAYS.index(match[2])
        days = tuple((first + step) % 7 for step in range((last - first) % 7 + 1))
    elif match := _NAMED_DAYS.match(words):
        days = tuple(number for number, name in enumerate(WEEKDAYS) if name in match[0])
    else:
        match, days = next(((found, days) for form, days in _REPEATS if (found := form.match(words))), (None, ()))
    return (replace(when, repeat=tuple(sorted({*when.repeat, *days}))), match.end()) if match else None


def _read_part(words: str, when: When, today: date) -> tuple[When, int] | None:
    if when.part:
        return None
    if words.split(" ", 1)[0] == "tonight":
        return replace(when, day=today, part="night"), len("tonight")
    if not (match := _PART_OF_DAY.match(words)):
        return None
    day, repeat = today if match["this"] else when.day, EVERY_DAY if match["every"] else when.repeat
    return replace(when, day=day, repeat=repeat, part=match["part"]), match.end()


def _read_day(words: str, when: When, today: date) -> tuple[When, int] | None:
    try:
        found = find_day(words, today, at_start=True)
    except NoSuchDayError:
        return None
    if found is None:
        return None
    day, match = found
    # "Friday the 8th" names one day twice; "tomorrow and Friday" names two.
    if when.day is not None and not (when.by_weekday and when.day.weekday() == day.weekday()):
        return None
    return replace(when, day=day, by_weekday="next_week" in match.groupdict()), match.end()


def _read_clock(words: str, when: When) -> tuple[When, int] | None:
    if when.clock is not None or not (match := _CLOCK.match(words)):
        return None
    if match["named"]:
        clock, certain = MIDNIGHT if match["named"] == "midnight" else NOON, True
    else:
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if hour > 23 or minute > 59 or (hour > 12 and match["meridiem"] == "am"):
            return None
        certain = bool(match["meridiem"]) or hour > 12 or match["hour"].startswith("0")
        if match["meridiem"]:
            hour = hour % 12 + (12 if match["meridiem"] == "pm" else 0)
        clock = hour * 60 + minute
    if offset := "half" if match["half"] else match["offset"]:
        named = {"half": 30, "quarter": 15, "a quarter": 15}.get(offset)
        minutes = named or (seconds_in(offset) // 60 if offset.endswith("s") else int(offset))
        if match["minute"] or minutes > 30:
            return None
        clock += -minutes if match["way"] in ("to", "till", "before") else minutes
    return replace(when, clock=clock if clock >= 0 else clock + MIDNIGHT, certain=certain), match.end()


def after(now: datetime, seconds: float) -> datetime:
    """That much real time later. Adding to a local time would count on the wall, across daylight saving."""
    return (now.astimezone(UTC) + timedelta(seconds=seconds)).astimezone(now.tzinfo)


def seconds_until(due: datetime, now: datetime) -> float:
    return due.timestamp() - now.timestamp()


def on_the_wall(day: date, minutes: int, now: datetime) -> datetime:
    """A time that the clocks skip comes an hour later; one that they repeat is the first of the two."""
    return after(datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minutes), 0)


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
