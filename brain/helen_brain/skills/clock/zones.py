"""Time zones that people call by name."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from helen_brain.language.spelling import HOUR
from helen_brain.language.time_wording import say_length
from helen_brain.skills.clock.gazetteer import PLACES

_OFFSET = re.compile(r"(0?\d|1[0-4])(?::([0-5]\d))?")


def named_zone(name: str) -> tuple[str, tzinfo] | None:
    match = PLACES.match(name, "NamedZone")
    if match and match["zone"]:
        return match["zone"][0], ZoneInfo(match["zone"][1])
    if match and (offset := _OFFSET.fullmatch(match["offset"])):
        size = timedelta(hours=int(offset[1]), minutes=int(offset[2] or 0)) * match["sign"]
        return _say_offset(round(size.total_seconds())), timezone(size)
    return None


def offset_of(moment: datetime) -> int:
    """In seconds."""
    return round((moment.utcoffset() or timedelta()).total_seconds())


def say_zone(moment: datetime) -> str:
    """The common name of the zone that `moment` is in, where it has one, and its offset."""
    if moment.tzname() == "GMT":  # Accra shares London's abbreviation and offset in winter, and not its time zone
        return PLACES.say("gmt")
    offset = _say_offset(offset_of(moment))
    for label, key in PLACES.table("zone").values():
        there = moment.astimezone(ZoneInfo(key))
        if key != "UTC" and (there.tzname(), there.utcoffset()) == (moment.tzname(), moment.utcoffset()):
            return PLACES.say("zone", name=label, offset=offset)
    return offset


def _say_offset(seconds: int) -> str:
    return PLACES.say("offset", sign=seconds, size=say_length(abs(seconds)) if seconds % HOUR else abs(seconds) // HOUR)
