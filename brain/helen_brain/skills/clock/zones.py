"""Time zones that people call by name."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from helen_brain.language.time_wording import say_offset

# "EST" in July means the time in New York, so each name stands for a place's clock and not for a fixed offset.
_ZONES = {
    "Eastern time": ("America/New_York", "eastern, est, edt, et, east coast, us eastern, eastern us"),
    "US Central time": ("America/Chicago", "central, cst, cdt, ct, us central"),
    "Mountain time": ("America/Denver", "mountain, mst, mdt, us mountain"),
    "Pacific time": ("America/Los_Angeles", "pacific, pst, pdt, pt, west coast, pacific coast, us pacific"),
    "Alaska time": ("America/Anchorage", "alaska, alaskan, akst, akdt"),
    "Hawaii time": ("Pacific/Honolulu", "hawaiian, hawaii aleutian, hst"),
    "Atlantic time": ("America/Halifax", "atlantic, ast, adt"),
    "Newfoundland time": ("America/St_Johns", "nst, ndt"),
    "UK time": ("Europe/London", "british, bst, greenwich"),
    "Western European time": ("Europe/Lisbon", "western european, western europe"),
    "Central European time": ("Europe/Paris", "central european, central europe, cet, cest"),
    "Eastern European time": ("Europe/Athens", "eastern european, eet, eest"),
    "Moscow time": ("Europe/Moscow", "msk"),
    "South African time": ("Africa/Johannesburg", "south african, sast"),
    "India time": ("Asia/Kolkata", "indian, ist"),
    "China time": ("Asia/Shanghai", "chinese"),
    "Japan time": ("Asia/Tokyo", "japanese, jst"),
    "Korea time": ("Asia/Seoul", "korean, kst"),
    "Australian Western time": ("Australia/Perth", "australian western, awst"),
    "Australian Central time": ("Australia/Adelaide", "australian central, acst, acdt"),
    "Australian Eastern time": ("Australia/Sydney", "australian eastern, aest, aedt"),
    "New Zealand time": ("Pacific/Auckland", "nzst, nzdt"),
    "UTC": ("UTC", "utc, zulu, universal, coordinated universal"),
    "GMT": ("UTC", "gmt, greenwich mean"),
}
_BY_NAME = {name: (label, key) for label, (key, names) in _ZONES.items() for name in names.split(", ")}
_OFFSET = re.compile(r"(?:utc|gmt) (plus|minus) (0?\d|1[0-4])(?::([0-5]\d))?")


def named_zone(name: str) -> tuple[str, tzinfo] | None:
    name = re.sub(r" (?:standard|daylight savings?|daylight|summer|zone|region)$", "", name)
    if name in _BY_NAME:
        label, key = _BY_NAME[name]
        return label, ZoneInfo(key)
    if offset := _OFFSET.fullmatch(name):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        zone = timezone(size if offset[1] == "plus" else -size)
        return say_offset(datetime(2000, 1, 1, tzinfo=zone)), zone
    return None


def say_zone(moment: datetime) -> str:
    """The common name of the zone that `moment` is in, where it has one, and its offset."""
    for label, (key, _) in _ZONES.items():
        there = moment.astimezone(ZoneInfo(key))
        if key != "UTC" and (there.tzname(), there.utcoffset()) == (moment.tzname(), moment.utcoffset()):
            # Accra shares London's abbreviation and offset in winter, and not its time zone.
            if moment.tzname() == "GMT":
                return "Greenwich Mean Time"
            return f"{label} ({say_offset(moment)})"
    return say_offset(moment)
