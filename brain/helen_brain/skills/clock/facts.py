"""Questions about the calendar itself, and those that set two clocks or two days side by side."""

import calendar
import math
from collections.abc import Callable
from datetime import datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from helen_brain.language.days import TIME, parse_day
from helen_brain.language.grammar import Match
from helen_brain.language.replies import capital, listed
from helen_brain.language.spelling import MINUTE
from helen_brain.language.sun import Sun, on_the_clock
from helen_brain.language.time_wording import (
    say_amount,
    say_date,
    say_length,
    say_moment,
    say_month,
    say_time,
    say_weekday,
)
from helen_brain.language.when import WEEKEND, on_the_wall, parse_when, resolve, seconds_until
from helen_brain.skills.clock.answers import say_lead
from helen_brain.skills.clock.places import Clock, find_place
from helen_brain.skills.clock.question import CLOCK, readings_in
from helen_brain.skills.clock.zones import offset_of


def fact(words: str, now: datetime) -> str | None:
    return next(filter(None, (_ANSWERS[match.name](match, now) for match in CLOCK.matches(words, *_ANSWERS))), None)


def of_the_sun(words: str, now: datetime, sun: Sun) -> str | None:
    """With no sun to see, the question is left to the house's sensors and the notes."""
    if not (match := CLOCK.match(words, "SunTime")):
        return None
    asked = parse_when(f"{match['sun']} {match['day'] or ''}".strip(), now.date())
    if not (asked and asked.sun and not asked.from_sun and (when := on_the_clock(asked, now, sun))):
        return None
    moment = resolve(when, now)
    left = _length_until(moment, now) if seconds_until(moment, now) > 0 else ""
    return CLOCK.say("sun", event=asked.sun, moment=say_moment(moment, now), left=left, how_long=match["how_long"])


def _compare(match: Match, now: datetime) -> str | None:
    readings = readings_in(match, now.date()) if match["hour"] else ()
    if match["hour"] and len(readings) != 1:
        return None
    sources, targets = (_clocks(match[slot], now, is_inside=bool(readings)) for slot in ("source", "target"))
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


def _clocks(name: str | None, now: datetime, *, is_inside: bool) -> tuple[Clock, ...]:
    """ "Ahead of us" is this house, and "in us" the country."""
    is_here = not name or (CLOCK.match(name, "this_house") and not (is_inside and CLOCK.match(name, "a_country_too")))
    if now.tzinfo and is_here:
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
    if match["in_weeks"] and days >= 7:
        weeks, rest = divmod(days, 7)
        length = listed([say_amount(weeks, "week"), *[say_amount(rest, "day")] * bool(rest)])
    elif match["in_sleeps"] and days > 0:
        length = CLOCK.say("sleeps", count=days)
    return CLOCK.say("until_day", days=days, length=length, day=say_date(day.date))


def _falls_on(match: Match, now: datetime) -> str | None:
    if not ((day := parse_day(match["day"], now.date())) and day.date):
        return None
    is_right = TIME.table("weekday")[match["weekday"]] == day.date.weekday()
    return CLOCK.say("falls_on", is_right=is_right, day=say_date(day.date))


def _is_today(match: Match, now: datetime) -> str | None:
    if not (day := parse_day(match["day"], now.date())) or day.is_relative:
        return None
    return CLOCK.say("is_today", is_right=day.date == now.date(), day=say_date(now))


def _days_in(match: Match, now: datetime) -> str:
    today, is_year = now.date(), match["span"] == "year"
    first = today + relativedelta(day=1, month=1 if is_year else None)
    length = (first + relativedelta(months=12 if is_year else 1) - first).days
    count = length - (today - first).days - 1 if match["are_left"] else length
    name = today.year if is_year else say_month(today)
    return CLOCK.say("days_in", length=say_amount(count, "day"), name=name, are_left=match["are_left"])


def _length_until(due: datetime, now: datetime) -> str:
    return say_length(math.ceil(seconds_until(due, now) / MINUTE) * MINUTE)


def _until_hour(match: Match, now: datetime) -> str | None:
    when = parse_when(match["hour"], now.date())
    if not when or when.clock is None or when.repeat or seconds_until(due := resolve(when, now), now) <= 0:
        return None
    name = match["hour"] if CLOCK.match(match["hour"], "named_hour") else say_moment(due, now).removeprefix("at ")
    return CLOCK.say("until_hour", length=_length_until(due, now), name=name.removeprefix("on "))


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
    return CLOCK.say("is_today", is_right=(now.weekday() in WEEKEND) == match["is_weekend"], day=say_weekday(now))


def _other_month(match: Match, now: datetime) -> str:
    return CLOCK.say("other_month", step=match["step"], month=say_month(now + relativedelta(months=match["step"])))


_ANSWERS: dict[str, Callable[[Match, datetime], str | None]] = {
    "UntilHour": _until_hour,
    "UntilDay": _until_day,
    "FallsOn": _falls_on,
    "IsToday": _is_today,
    "DaysIn": _days_in,
    "Convert": _compare,
    "Difference": _compare,
    "Weekend": _weekend,
    "LeapYear": _leap_year,
    "Week": lambda _, now: CLOCK.say("week", week=now.isocalendar().week),
    "OtherMonth": _other_month,
    "ClocksChange": _next_change,
}
