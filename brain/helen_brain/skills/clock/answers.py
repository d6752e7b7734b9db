"""The reply to a question about the time or the date."""

from datetime import UTC, datetime, timedelta

from helen_brain.language.spelling import DAY
from helen_brain.language.time_wording import say_date, say_length, say_month, say_time, say_weekday
from helen_brain.language.when import after
from helen_brain.skills.clock.places import Clock, Place
from helen_brain.skills.clock.question import CLOCK, Question
from helen_brain.skills.clock.zones import offset_of, say_zone

_FARTHEST_SHIFT = 36500 * DAY


def answer(question: Question, now: datetime) -> str:
    day = question.day
    if question.place_name and question.place is None:
        return CLOCK.say("unknown_place", name=question.place_name)
    if (day and not (day.date and 1 < day.date.year < 9999)) or abs(question.shift) > _FARTHEST_SHIFT:
        return CLOCK.say("no_such_day")
    if question.subjects == {"zone"}:
        return _zones(question.place, now)
    place = question.place or Place((Clock("", now.tzinfo or UTC),))
    ahead = (day.date - now.date()).days if day and day.date else None
    return CLOCK.say(
        "answer",
        note=place.note,
        readings=[_reading(question, ahead or 0, clock, now) for clock in place.clocks],
        shift=question.shift,
        ahead=ahead,
        is_near=day and day.form == "near",
        of_time="time" in question.subjects,
    )


def _reading(question: Question, ahead: int, clock: Clock, now: datetime) -> str:
    # The same real time later, so that the hour is right across daylight saving.
    moment = after(now, question.shift + ahead * DAY).astimezone(clock.zone)
    day = moment.date()
    if question.day:  # "tomorrow" is counted from the day that it is there
        day = (now.astimezone(clock.zone) if question.day.is_relative else now).date() + timedelta(ahead)
    sayings = {"date": say_date(day), "month": f"{say_month(day)} {day.year}", "year": str(day.year)}
    calendar, time = next((said for subject, said in sayings.items() if subject in question.subjects), ""), ""
    if "time" in question.subjects:
        time = f"{moment:%H:%M}" if question.hours_24 else say_time(moment)
        if not calendar and (days := abs(moment.date() - now.date()).days):
            calendar = say_weekday(moment) if days < 7 else say_date(moment)
    return CLOCK.say("reading", time=time, day=calendar, place=clock.label)


def say_lead(clock: Clock, here: datetime) -> str:
    """How one clock stands to another: "5 hours ahead of"."""
    seconds = offset_of(here.astimezone(clock.zone)) - offset_of(here)
    return CLOCK.say("lead", seconds=seconds, length=say_length(abs(seconds)))


def _zones(place: Place | None, now: datetime) -> str:
    if place is None:
        return CLOCK.say("own_zone", city=str(now.tzinfo).rpartition("/")[2].replace("_", " "), zone=say_zone(now))
    zones = [CLOCK.say("in_zone", place=one.label, zone=say_zone(now.astimezone(one.zone))) for one in place.clocks]
    lead = say_lead(place.clocks[0], now) if len(zones) == 1 else ""
    return CLOCK.say("zones", note=place.note, zones=zones, lead=lead)
