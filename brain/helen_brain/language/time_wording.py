"""Times, dates and lengths as Helen writes them."""

from datetime import date, datetime, time, timedelta

from helen_brain.language.grammar import Grammar
from helen_brain.language.replies import listed, locale
from helen_brain.language.spelling import DAY, HOUR, MINUTE
from helen_brain.language.when import seconds_until

_say = Grammar("time_wording").say
_A_MONDAY = date(2024, 1, 1)


def length_parts(seconds: int) -> list[tuple[int, str]]:
    days, rest = divmod(seconds, DAY) if seconds >= 2 * DAY else (0, seconds)
    parts = [(days, "day"), (rest // HOUR, "hour"), (rest % HOUR // MINUTE, "minute"), (rest % MINUTE, "second")]
    return [part for part in parts if part[0]] or [(0, "second")]


def say_length(seconds: int, *, dative: bool = False) -> str:
    """`dative` is for languages that have one, after their "in" or "ago"."""
    return listed([say_amount(count, unit, dative=dative) for count, unit in length_parts(seconds)])


def say_length_before_noun(seconds: int) -> str:
    """The "1-hour 5-minute" of a timer."""
    return _say("length_before_noun", parts=length_parts(seconds))


def say_amount(count: int, unit: str, *, dative: bool = False) -> str:
    """Of days, hours, minutes or seconds, as `length_parts` names them."""
    from babel.units import format_unit

    amount = " ".join(format_unit(count, f"duration-{unit}", format="0", locale=locale()).split())
    return _say("amount", amount=amount, count=count, unit=unit, dative=dative)


def say_time(moment: datetime | time) -> str:
    return _say("time", hour=moment.hour, minute=moment.minute)


def say_weekday(day: date | int) -> str:
    """Of a date, or by its number, Monday being 0."""
    return _written(_A_MONDAY + timedelta(day) if isinstance(day, int) else day, "EEEE")


def say_month(day: date) -> str:
    return _written(day, "LLLL")


def say_date(day: date, *, year: bool = True) -> str:
    return _written(day, _say("date_pattern", day=day.day, year=year))


def say_day(day: date, today: date) -> str:
    """ "today", "tomorrow", "on Friday", "on Friday, March 5"."""
    ahead = (day - today).days
    name = say_weekday(day) if 0 < ahead < 7 else say_date(day, year=day.year != today.year)
    return _say("day", ahead=ahead, name=name)


def say_moment(moment: datetime, now: datetime) -> str:
    """ "at 7:00 in the evening" for today, and with its day otherwise. Midnight ends a day."""
    moment = moment.astimezone(now.tzinfo)
    day = moment.date() - timedelta(days=moment.hour == moment.minute == 0 and moment > now)
    return _say("moment", day="" if day == now.date() else say_day(day, now.date()), time=say_time(moment))


def describe_due(due: datetime, now: datetime) -> str:
    """ "in 10 minutes" or "at 7:00 in the evening", whichever the person is likelier to have said."""
    left = max(seconds_until(due, now), 0)
    on_the_minute = due.second == due.microsecond == 0
    if left >= DAY or (on_the_minute and (left >= HOUR or left % MINUTE)):
        return say_moment(due, now)
    # The moments between hearing and answering must not turn ten minutes into 9 minutes and 58 seconds.
    to_whole = -round(left) % MINUTE
    return _say("from_now", length=say_length(round(left) + (to_whole if to_whole <= 3 else 0), dative=True))


def clock_line(now: datetime) -> str:
    """The line of a model's prompt that tells it the time, so that it never has to guess."""
    return _say("clock_line", date=_written(now, "EEEE d MMMM y"), time=f"{now:%H:%M}", zone=now.tzinfo)


def _written(day: date, pattern: str) -> str:
    from babel.dates import format_date

    return format_date(date(day.year, day.month, day.day), pattern, locale())
