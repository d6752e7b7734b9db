"""The country that a time zone is in."""

from datetime import tzinfo
from functools import cache
from importlib.resources import files


def country_of(zone: tzinfo | None) -> str | None:
    return countries().get(getattr(zone, "key", ""))


@cache
def countries() -> dict[str, str]:
    """By the name of each zone, also an old one such as US/Eastern."""
    by_zone = {row[2]: row[0] for row in _rows("zone.tab")}
    links = (row[1:] for row in _rows("tzdata.zi") if row[0] == "L")
    return {old: by_zone[zone] for zone, old in links if zone in by_zone} | by_zone


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]
