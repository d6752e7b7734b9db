"""Questions about the calendar itself, and those that set two clocks or two days side by side."""

import calendar
import math
from collections.abc import Callable
from datetime import datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from helen_brain.language.days import parse_day
from helen_brain.language.grammar import Match
from helen_brain.language.replies import capital, listed
from helen_brain.language.spelling import MINUTE
from helen_brain.language.time_wording import say_amount, say_date, say_length, say_month, say_time, say_weekday
from helen_brain.language.when import EVERY_DAY, WEEKEND, next_on, on_the_wall, seconds_until
from helen_brain.skills.clock.answers import say_lead
from helen_brain.skills.clock.places import Clock, find_place
from helen_brain.skills.clock.question import CLOCK, readings_in
from helen_brain.skills.clock.zones import offset_of


def fact(words: str, now: datetime) -> str | None:
    return next(filter(None, (_ANSWERS[match.name](match, now) for match in CLOCK.matches(words, *_ANSWERS))), None)


def _compare(match: Match, now: datetime) -> str | None:
    readings = readings_in(match, now.date()) if match["hour"] else ()
    if match["hour"] and len(readings) != 1:
        return None
    sources, targets = _clocks(match["source"], now), _clocks(match["target"], now)
    if not (sources and targets):
        name = match["target" if sources else "source"]
        return CLOCK.say("unknown_place", name=name) if match["surely_places"] else None
    if len(sources) > 1:
        return CLOCK.say("which_place", places=[clock.label for clock in sources])
    source, there = sources[0], now.astimezone(sources[0].zone)
    if not readings:
        leads = [CLOCK.say("difference", target=t.label, lead=say_lead(t, there), source=source.label) for t in targets]
        return f"{capital(listed(leads))}."
    moment = on_the_wall(there.date(), readings[0], there)
    return CLOCK.say("conversion", source=_shown(source, moment), targets=[_shown(one, moment) for one in targets])


def _clocks(name: str | None, now: datetime) -> tuple[Clock, ...]:
    if now.tzinfo and (not name or CLOCK.match(name, "this_house")):
        return (Clock(CLOCK.say("this_house"), now.tzinfo),)
    place = find_place(CLOCK.without_trailing(name or "", "clock_word"), now)
    return place.clocks if place else ()


def _shown(clock: Clock, moment: datetime) -> str:
    local = moment.astimezone(clock.zone)
    return CLOCK.say("converted", time=say_time(local), days=(local.date() - moment.date()).days, place=clock.label)


def _until_day(match: Match, now: datetime) -> str | None:
    if not (day := parse_day(match["day"], now.date())):
        return None
    if day.date is None:
        return CLOCK.say("no_such_day")
    days = (day.date - now.date()).days
    length = _length_until(on_the_wall(day.date, 0, now), now) if days == 1 else say_amount(abs(days), "day")
    return CLOCK.say("until_day", days=days, length=length, day=say_date(day.date))


def _length_until(due: datetime, now: datetime) -> str:
    return say_length(math.ceil(seconds_until(due, now) / MINUTE) * MINUTE)


def _until_hour(match: Match, now: datetime) -> str:
    due = next_on(EVERY_DAY, readings_in(match, now.date())[0], now)
    return CLOCK.say("until_hour", length=_length_until(due, now), name=match["hour"])


def _leap_year(match: Match, now: datetime) -> str:
    year = match["year"] or now.year
    return CLOCK.say("leap_year", year=year, is_leap=calendar.isleap(year))


def _next_change(match: Match, now: datetime) -> str:
    for days in range(370):
        evening = datetime.combine(now.date() + timedelta(days), time(23), now.tzinfo)
        if shift := offset_of(evening) - offset_of(now):
            return CLOCK.say("clocks_change", forward=shift > 0, day=say_date(evening))
    return CLOCK.say("clocks_stay")


def _weekend(match: Match, now: datetime) -> str:
    return CLOCK.say("weekend", is_right=(now.weekday() in WEEKEND) == match["is_weekend"], day=say_weekday(now))


def _other_month(match: Match, now: datetime) -> str:
    return CLOCK.say("other_month", step=match["step"], month=say_month(now + relativedelta(months=match["step"])))


_ANSWERS: dict[str, Callable[[Match, datetime], str | None]] = {
    "UntilHour": _until_hour,
    "UntilDay": _until_day,
    "Convert": _compare,
    "Difference": _compare,
    "Weekend": _weekend,
    "LeapYear": _leap_year,
    "Week": lambda _, now: CLOCK.say("week", week=now.isocalendar().week),
    "OtherMonth": _other_month,
    "ClocksChange": _next_change,
}
