"""Times, dates and lengths as Helen writes them."""

from datetime import date, datetime, time, timedelta

from helen_brain.language.days import MONTHS, WEEKDAYS
from helen_brain.language.replies import listed
from helen_brain.language.respelling import DAY, HOUR, MINUTE


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def length_parts(seconds: int) -> list[tuple[int, str]]:
    days, rest = divmod(seconds, DAY) if seconds >= 2 * DAY else (0, seconds)
    parts = [(days, "day"), (rest // HOUR, "hour"), (rest % HOUR // MINUTE, "minute"), (rest % MINUTE, "second")]
    return [part for part in parts if part[0]] or [(0, "second")]


def say_length(seconds: int) -> str:
    return listed([counted(*part) for part in length_parts(seconds)])


def say_time(moment: datetime | time) -> str:
    hour, minute = moment.hour, moment.minute
    if minute == 0 and hour % 12 == 0:
        return "12:00 noon" if hour else "12:00 midnight"
    part = "in the morning" if hour < 12 else "in the afternoon" if hour < 18 else "in the evening"
    return f"{hour % 12 or 12}:{minute:02} {part}"


def say_weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()].title()


def say_month(day: date) -> str:
    return MONTHS[day.month - 1].title()


def say_date(day: date, *, year: bool = True) -> str:
    return f"{say_weekday(day)}, {say_month(day)} {day.day}" + (f", {day.year}" if year else "")


def say_moment(moment: datetime, now: datetime) -> str:
    """ "at 7:00 in the evening" for today, and with its day otherwise. Midnight ends a day."""
    moment = moment.astimezone(now.tzinfo)
    day = moment.date() - timedelta(days=moment.hour == moment.minute == 0 and moment > now)
    at, ahead = f"at {say_time(moment)}", (day - now.date()).days
    if near := {0: at, 1: f"tomorrow {at}", -1: f"yesterday {at}"}.get(ahead):
        return near
    return f"on {say_weekday(day) if 0 < ahead < 7 else say_date(day, year=day.year != now.year)} {at}"


def say_offset(moment: datetime) -> str:
    minutes = round((moment.utcoffset() or timedelta()).total_seconds() / MINUTE)
    hours, rest = divmod(abs(minutes), 60)
    if not minutes:
        return "UTC"
    return f"UTC {'plus' if minutes > 0 else 'minus'} {say_length(abs(minutes) * MINUTE) if rest else hours}"


def clock_line(now: datetime) -> str:
    """The line of a model's prompt that tells it the time, so that it never has to guess."""
    return f"(Clock: {now:%A} {now.day} {now:%B %Y, %H:%M}, {now.tzinfo})"
