"""The rooms and floors that a sentence may name."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from helen_brain.core.origin import Origin
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import NameIndex, name_key
from helen_brain.language.replies import listed
from helen_brain.language.sentence import Sentence
from helen_brain.language.words import plain

PLACES = Grammar("rooms/places")
_LONGEST_NAME = 8  # words


@dataclass(frozen=True)
class Area:
    """A room, or a floor."""

    name: str
    rooms: tuple[str, ...] = ()  # every name of every room in it. Empty for one that nobody has heard of
    aliases: tuple[str, ...] = ()

    def holds(self, room: str | None) -> bool:
        return room is not None and name_key(room) in map(name_key, self.rooms)


@dataclass(frozen=True)
class Layout:
    of_the_house: tuple[Area, ...] = ()
    satellites: tuple[Origin, ...] = ()  # of any kind, connected or not
    playing: tuple[str, ...] = ()  # the area of each media player that is playing, or "" if it has none
    has_players: bool = False

    def is_playing_in(self, room: str | None) -> bool:
        """For words from no room, any player counts."""
        if room is None:
            return bool(self.playing)
        return any(area.name in self.playing and area.holds(room) for area in self.of_the_house)

    def places_in(self, area: Area) -> list[str]:
        """Each is an `Origin.place`."""
        places = [origin.place for origin in self.satellites if area.holds(origin.room)]
        return list(dict.fromkeys(places)) or [plain(area.name)] * area.holds(area.name)

    def area_at(self, sentence: Sentence, start: int) -> tuple[Area, int] | None:
        """The one whose name begins there, and where that ends. Only a whole name counts, so "Sam" is no room."""
        said = sentence[start : start + _LONGEST_NAME]
        article = found.end if (found := PLACES.at_start(said.words, "the")) else 0
        known = self._index.starting(said.words.split(), article)
        end = article + known[0][0] if known else 0
        if (unknown := PLACES.at_start(said.words, "some_area")) and unknown.end > end:
            area, end = Area(said[article : unknown.end].text), unknown.end
        elif known:
            area = known[0][1].things[0]
        else:
            return None
        speaker = PLACES.at_start(said[end:].words, "player_ordered", "its_speaker")
        return area, start + end + (speaker.end if speaker and speaker.name == "its_speaker" else 0)

    def areas_at(self, sentence: Sentence, start: int) -> tuple[tuple[Area, ...], int]:
        """A list ends with an "and": "the kitchen, the garage is open" names one room."""
        areas: list[Area] = []
        count, end, at, is_joined = 0, start, start, True
        while found := self.area_at(sentence, at):
            areas.append(found[0])
            at = found[1]
            if is_joined:
                count, end = len(areas), at
            joint = PLACES.at_start(sentence[at : at + 2].words, "and_also")
            at, is_joined = at + (joint.end if joint else 0), joint is not None
        return tuple(dict.fromkeys(areas[:count])), end

    def areas_last(self, sentence: Sentence) -> tuple[tuple[Area, ...], int] | None:
        """Those that it ends with, as in "… in the hall" or "… upstairs", and where those words begin."""
        for found in PLACES.find_all(sentence.words, "at", "storey"):
            areas, end = self.areas_at(sentence, found.end if found.name == "at" else found.start)
            if areas and end == len(sentence):
                return areas, found.start
        return None

    @cached_property
    def _index(self) -> NameIndex[Area]:
        rooms = dict.fromkeys(origin.room for origin in self.satellites if origin.room)
        areas = (*self.of_the_house, *(Area(room, (room,)) for room in rooms))
        return NameIndex((name, area) for area in areas for name in (area.name, *area.aliases))


def say_rooms(names: Iterable[str | None], joint: str = "and") -> str:
    """ "the hall, Sam's room and upstairs". None is the room of a satellite that was given none."""
    return listed([PLACES.say("room", name=name or "", key=plain(name or "")) for name in dict.fromkeys(names)], joint)


def say_where(names: Iterable[str | None], joint: str = "and") -> str:
    """ "in the hall and upstairs"."""
    places = (PLACES.say("where", room=say_rooms([name]), key=plain(name or "")) for name in dict.fromkeys(names))
    return listed(list(places), joint)
