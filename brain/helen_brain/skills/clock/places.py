"""From the name of a place to the clocks that it may mean."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

from helen_brain.language.names import NameIndex, likeness
from helen_brain.skills.clock.gazetteer import ARTICLE, PLACES, WELL_KNOWN, Region, Town, gazetteer, key
from helen_brain.skills.clock.zones import named_zone

_MOST_OF = 0.85  # of a region's people
_RIVAL = 0.25  # a town with this share of its largest namesake's people may be the one meant
_MOST_CLOCKS = 4  # in one reply
_SLIP = 0.9  # the likeness of a name with one slip in it


@dataclass(frozen=True)
class Clock:
    label: str  # follows "in"
    zone: tzinfo


@dataclass(frozen=True)
class Place:
    clocks: tuple[Clock, ...]
    note: str = ""  # a sentence that must come before the answer
    well_known: bool = True


def find_place(name: str, now: datetime, *, may_be_possessive: bool = False) -> Place | None:
    """What spelled `name` means: a zone, a region, a town, or a town with its state or country."""
    if zone := named_zone(name.removeprefix(f"{ARTICLE} ")):
        return Place((Clock(*zone),))
    return (
        _by_name(key(name), now)
        or (_by_name(key(name).removesuffix("s"), now) if may_be_possessive else None)
        or _each_of(name.split(f" {PLACES.data('and')} "), now)
        or _within_region(name, now)
        or _misspelt(key(name), now)
    )


def _each_of(names: list[str], now: datetime) -> Place | None:
    places = [place for name in names if (place := find_place(name, now))] if len(names) > 1 else []
    if len(places) < len(names):
        return None
    return Place(tuple(clock for place in places for clock in place.clocks), " ".join(p.note for p in places).strip())


def _offset(zone: str, now: datetime) -> timedelta | None:
    return now.astimezone(ZoneInfo(zone)).utcoffset()


def _towns_called(name: str) -> list[Town]:
    towns = {*gazetteer().towns.get(name, ())}
    # An old or foreign name of a great city ("Calcutta") outweighs only a small town that bears it now.
    if all(town.people < WELL_KNOWN / 10 for town in towns):
        towns.update(gazetteer().other_names.get(name, ()))
    return sorted(towns, key=lambda town: (-town.people, town.zone))


def _by_name(name: str, now: datetime) -> Place | None:
    regions = gazetteer().regions.get(name, [])
    towns = _towns_called(name)
    if not regions:
        if not towns and name in gazetteer().state_codes and not PLACES.match(name, "no_state_code"):
            return _region(gazetteer().state_codes[name], now)
        return _towns(towns, now) if towns else None
    towns = [town for town in towns if town.people >= WELL_KNOWN and key(town.name) == name]
    towns = [town for town in towns if not {town.country, town.province} & {*regions}]
    if len(regions) + len(towns) == 1:
        return _region(regions[0], now)
    clocks = [Clock(_tell_apart(region), _region(region, now).clocks[0].zone) for region in regions]
    return Place((*clocks, *(Clock(_in_full(town), ZoneInfo(town.zone)) for town in towns)))


def _tell_apart(region: Region) -> str:
    return PLACES.say("which_region", name=region.name, is_country=region.towns[0].country is region)


def _in_full(town: Town) -> str:
    region = town.province or town.country
    return PLACES.say("in_full", town=town.name, region=region.name.removeprefix(f"{ARTICLE} "))


def _towns(towns: list[Town], now: datetime, *, in_full: bool = False) -> Place:
    largest = towns[0]
    by_offset: dict[timedelta | None, Town] = {}
    for town in towns:
        near_home = town.zone == str(now.tzinfo) and town.people >= largest.people * _RIVAL / 10
        if near_home or town.people >= largest.people * _RIVAL:
            by_offset.setdefault(_offset(town.zone, now), town)
    meant = list(by_offset.values())[:_MOST_CLOCKS]
    alone = len(meant) == 1 and largest.people >= WELL_KNOWN and all(t.people < largest.people / 50 for t in towns[1:])
    clocks = tuple(Clock(town.name if alone and not in_full else _in_full(town), ZoneInfo(town.zone)) for town in meant)
    return Place(clocks, well_known=largest.people >= WELL_KNOWN)


def _region(region: Region, now: datetime) -> Place:
    people: Counter[timedelta | None] = Counter()
    largest: dict[timedelta | None, Town] = {}
    for town in region.towns:
        offset = _offset(town.zone, now)
        people[offset] += region.people_by_zone[town.zone]
        largest.setdefault(offset, town)
    ranked = [largest[offset] for offset, _ in people.most_common(_MOST_CLOCKS)]
    if max(people.values()) >= _MOST_OF * people.total():
        label = region.name if len(people) == 1 else PLACES.say("most_of", name=region.name)
        return Place((Clock(label, ZoneInfo(ranked[0].zone)),))
    clocks = tuple(Clock(town.name, ZoneInfo(town.zone)) for town in ranked)
    return Place(clocks, note=PLACES.say("several_zones", name=region.name))


def _within_region(said: str, now: datetime) -> Place | None:
    """ "Paris Texas", "Houston TX", "Perth in Scotland", "Washington state"."""
    if match := PLACES.match(said, "State"):
        name = key(match["name"])
        states = [region for region in gazetteer().regions.get(name, []) if region.towns[0].province is region]
        return _region(states[0], now) if states and match["is_state"] else _by_name(name, now)
    words = said.split()
    for cut in range(1, len(words)):
        outer, inner = "".join(words[cut:]), PLACES.without_trailing(" ".join(words[:cut]), "in")
        state = gazetteer().state_codes.get(outer)
        regions = [state] if state else gazetteer().regions.get(key(" ".join(words[cut:])), [])
        if not regions:
            continue
        names = (key(inner), key(f"{inner} {PLACES.data('town_suffix')}"))
        towns = [town for name in names for town in _towns_called(name) if {town.country, town.province} & {*regions}]
        if towns:
            return _towns(towns, now, in_full=True)
        if len(regions) == 1:
            whole = _region(regions[0], now)
            note = PLACES.say("unknown_town", name=inner, region=regions[0].name, note=whole.note)
            return Place(whole.clocks, note, well_known=False)
    return None


def _misspelt(name: str, now: datetime) -> Place | None:
    """One slip in a well-known name, which leaves its sound alone. The reply gives the name as it was taken."""
    alike = _well_known(name[0], len(name)).closest(name) if len(name) >= 6 else []
    place = _by_name(alike[0], now) if alike and likeness(name, alike[0]) >= _SLIP else None
    return place and Place(place.clocks, place.note, well_known=False)


@cache
def _well_known(initial: str, length: int) -> NameIndex[str]:
    """Only those within a slip, since an index of them all would hold up the first answer."""
    near = (name for name in gazetteer().well_known if name.startswith(initial) and abs(len(name) - length) <= 1)
    return NameIndex((name, name) for name in near)
