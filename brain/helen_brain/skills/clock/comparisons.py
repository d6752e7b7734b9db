"""Questions that set two things side by side: two clocks, or today and another day."""

import re
from datetime import datetime

from helen_brain.language.replies import listed
from helen_brain.language.time_wording import capital, counted, say_date, say_time
from helen_brain.language.when import on_the_wall, parse_when
from helen_brain.skills.clock.answers import NO_SUCH_DAY, say_lead, unknown_place
from helen_brain.skills.clock.old_days import NoSuchDayError, find_day
from helen_brain.skills.clock.places import Clock, find_place

_AT = r"(?P<at>\d[\d:. ]*(?:oclock )?(?:[ap]m|in the (?:morning|afternoon|evening))|\d\d:\d\d|noon|midnight)"
_SOURCE = r"(?: (?:in |on )?(?P<source>.+?))?"
_WHAT_TIME = r"what (?:time (?:is it|is that|will it be|would it be)|is the time|will the time be)"
_CONVERSIONS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:if|when) it is {_AT}{_SOURCE} {_WHAT_TIME} (?:in |on )?(?P<target>.+)",
        rf"{_WHAT_TIME} (?:in |on )?(?P<target>.+) (?:if it is|when it is|at) {_AT}{_SOURCE}",
        rf"(?:convert|what is|what time is) {_AT}{_SOURCE} (?:to|in|into) (?P<target>.+)",
    )
]
_DIFFERENCES = [
    re.compile(pattern)
    for pattern in (
        r"(?:what is )?(?:the )?time(?:zone)? difference (?:between|from) (?P<target>.+?) (?:and|to) (?P<source>.+)",
        r"(?:what is )?(?:the )?time(?:zone)? difference (?:with|to|in|for) (?P<target>.+?)(?: from (?P<source>.+))?",
        r"how (?:many hours|far) (?:ahead|behind|ahead or behind)(?: of)?(?: us)? is (?P<target>.+?)"
        r"(?: (?:from|of|than) (?P<source>.+))?",
    )
]
_DAYS_UNTIL = re.compile(
    r"how (?:many (?:more )?days|long)(?: is it| are there| are left| left)? (?:until|till|to) (.+)"
)
_HERE = re.compile(r"|here|us|me|home|(?:my|our|local)(?: local)?(?: time| timezone| location)?")


def compare(words: str, now: datetime) -> str | None:
    """`words` are a bare request without its lead-in."""
    if match := _DAYS_UNTIL.fullmatch(words):
        return _days_until(match[1], now)
    match = next((found for form in _CONVERSIONS + _DIFFERENCES if (found := form.fullmatch(words))), None)
    if match is None:
        return None
    names = match["source"] or "", match["target"]
    sources, targets = (_clocks(name, now) for name in names)
    if not (sources and targets):
        surely_places = "difference" not in words and re.search(_WHAT_TIME, words)
        return unknown_place(names[bool(sources)]) if surely_places else None
    if len(sources) > 1:
        return f"That depends on which you mean: {listed([clock.label for clock in sources], 'or')}."
    if "at" in match.groupdict():
        return _convert(match["at"], sources[0], targets, now)
    source = now.astimezone(sources[0].zone)
    leads = [f"{clock.label} is {say_lead(now.astimezone(clock.zone), source)} {sources[0].label}" for clock in targets]
    return f"{capital(listed(leads))}."


def _clocks(name: str, now: datetime) -> tuple[Clock, ...]:
    if _HERE.fullmatch(name) and now.tzinfo:
        return (Clock("this house", now.tzinfo),)
    place = find_place(re.sub(r" time(?:zone)?$", "", name), now)
    return place.clocks if place else ()


def _convert(at: str, source: Clock, targets: tuple[Clock, ...], now: datetime) -> str | None:
    there = now.astimezone(source.zone)
    if (when := parse_when(at, there.date())) is None or len(when.readings) != 1:
        return None
    moment = on_the_wall(there.date(), when.readings[0], there)
    readings = []
    for clock in targets:
        local = moment.astimezone(clock.zone)
        day = (
            ""
            if local.date() == moment.date()
            else " the next day"
            if local.date() > moment.date()
            else " the day before"
        )
        readings.append(f"{say_time(local)}{day} in {clock.label}")
    return f"{say_time(moment)} in {source.label} is {listed(readings)}."


def _days_until(words: str, now: datetime) -> str | None:
    try:
        found = find_day(words, now.date(), at_start=True)
    except NoSuchDayError as error:
        return NO_SUCH_DAY if str(error) == words else None
    if not found or found[1][0] != words or words == "tomorrow":
        return None
    days = (found[0] - now.date()).days
    if days <= 0:
        return f"That was {counted(-days, 'day')} ago." if days else "That's today."
    return f"It's {counted(days, 'day')} until {say_date(found[0])}."
