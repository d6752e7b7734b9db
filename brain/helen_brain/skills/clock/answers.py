"""The reply to a question about the time or the date."""

import re
from datetime import UTC, date, datetime, timedelta

from helen_brain.language.replies import listed
from helen_brain.language.respelling import DAY
from helen_brain.language.time_wording import capital, say_date, say_length, say_month, say_time, say_weekday
from helen_brain.language.when import after
from helen_brain.skills.clock.old_days import find_day
from helen_brain.skills.clock.places import Clock
from helen_brain.skills.clock.question import Question
from helen_brain.skills.clock.zones import say_zone

_FARTHEST_SHIFT = 36500 * DAY
NO_SUCH_DAY = "There's no such day in my calendar."


def unknown_place(name: str) -> str:
    return f"I don't know a place called {name.title().replace('The ', 'the ')}. Try a large city near it."


def answer(question: Question, now: datetime) -> str:
    if question.place_name and question.place is None:
        return unknown_place(question.place_name)
    if (question.day_words and question.day is None) or abs(question.shift) > _FARTHEST_SHIFT:
        return NO_SUCH_DAY
    clocks = question.place.clocks if question.place else (Clock("", now.tzinfo or UTC),)
    note = question.place.note if question.place else ""
    if question.subjects == {"timezone"}:
        return f"{note} {_zones(clocks, now)}".strip()
    readings = [_reading(question, clock, now) + (f" in {clock.label}" if clock.label else "") for clock in clocks]
    return f"{note} {_opening(question, now.date())} {listed(readings)}".strip().removesuffix(".") + "."


def _opening(question: Question, today: date) -> str:
    if question.shift:
        return "It will be" if question.shift > 0 else "It was"
    if question.day is None or question.day_words == "today":
        return "It's"
    if "time" in question.subjects:
        return "It was" if question.day < today else "It will be"
    if question.day_words in ("tomorrow", "yesterday"):
        return "Tomorrow is" if question.day > today else "Yesterday was"
    return "That was" if question.day < today else "That's"


def _reading(question: Question, clock: Clock, now: datetime) -> str:
    moment = after(now, question.shift).astimezone(clock.zone)
    if found := find_day(question.day_words, moment.date(), past=question.past):
        # The same real time later, so that the hour is right across daylight saving.
        moment = after(moment, (found[0] - moment.date()).days * DAY)
    day = found[0] if found else moment.date()
    calendar = ""
    if "date" in question.subjects:
        calendar = say_date(day)
    elif "month" in question.subjects:
        calendar = f"{say_month(day)} {day.year}"
    elif "year" in question.subjects:
        calendar = str(day.year)
    if "time" not in question.subjects:
        return calendar
    if not calendar and moment.date() != now.date():
        near = abs(moment.date() - now.date()) < timedelta(days=7)
        calendar = say_weekday(moment) if near else say_date(moment)
    time = f"{moment:%H:%M}" if question.hours_24 else say_time(moment)
    return f"{time} on {calendar}" if calendar else time


def say_lead(there: datetime, here: datetime) -> str:
    """How one clock stands to another: "5 hours ahead of"."""
    lead = round(((there.utcoffset() or timedelta()) - (here.utcoffset() or timedelta())).total_seconds())
    return f"{say_length(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"


def _zones(clocks: tuple[Clock, ...], now: datetime) -> str:
    if not clocks[0].label:
        name = re.sub(r".*/", "", str(now.tzinfo)).replace("_", " ")
        return f"This house keeps {name} time: {say_zone(now)}."
    zones = listed([f"{clock.label} is on {say_zone(now.astimezone(clock.zone))}" for clock in clocks])
    lead = f" That's {say_lead(now.astimezone(clocks[0].zone), now)} here." if len(clocks) == 1 else ""
    return f"{capital(zones)}.{lead}"
