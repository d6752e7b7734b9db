"""The layout of the home, from Home Assistant's areas and the satellites' rooms."""

from collections.abc import Iterable

from helen_brain.core.layout import Area, Layout
from helen_brain.core.origin import Origin
from helen_brain.skills.house import Absent, House

_SOUNDING = ("playing", "buffering", "on")  # many a television says no more than "on"


def layout_of(house: House | Absent, satellites: Iterable[Origin]) -> Layout:
    if isinstance(house, Absent):
        return Layout(satellites=tuple(satellites))
    rooms = [place for place in house.places.values() if not place.is_floor]
    areas = []
    for place in house.places.values():
        inside = [room for room in rooms if room.floor_id == place.id] if place.is_floor else [place]
        names = tuple(name for room in inside for name in (room.name, *room.aliases, room.id))
        areas.append(Area(place.name, names, place.aliases))
    players = house.of_domains(["media_player"])
    playing = (house.area_of(player) for player in players if house.state(player).value in _SOUNDING)
    return Layout(tuple(areas), tuple(satellites), tuple(area.name if area else "" for area in playing), bool(players))
