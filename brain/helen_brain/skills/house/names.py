"""Finds the house's names in a sentence: as written, by some of their words, or by sound."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from helen_brain.language import names
from helen_brain.language.names import NameIndex, name_key, singular
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.devices import Entity, Place


class Named(NamedTuple):
    """All that goes by one name."""

    words: tuple[str, ...]
    entities: tuple[Entity, ...]
    place: Place | None


def areas_called(name: str, places: Collection[Place]) -> set[str]:
    """The ids of the areas with this name or alias, or else of the one that it is the id of."""
    key, areas = name_key(name), [place for place in places if not place.is_floor]
    named = {area.id for area in areas if key and key in map(name_key, (area.name, *area.aliases))}
    return named or {area.id for area in areas if name_key(area.id) == key}


class Names:
    def __init__(self, entities: Iterable[Entity], places: Collection[Place]) -> None:
        self._by_id = {entity.id: entity for entity in entities}
        self._by_word: dict[str, list[Entity]] = defaultdict(list)
        for entity in self._by_id.values():
            for word in entity.words:
                self._by_word[word].append(entity)
        self._places = {tuple(spelled(place.name).split()): place for place in places}
        things: list[Entity | Place] = [*places, *self._by_id.values()]
        self._index = NameIndex((name, thing) for thing in things for name in (thing.name, *thing.aliases))
        self.begins_another = self._index.begins_another

    def exactly(self, name: str) -> Named | None:
        return _sorted_out(named) if (named := self._index.exactly(name)) else None

    def entities_called(self, name: str) -> tuple[Entity, ...]:
        """By name, alias or entity id."""
        if name in self._by_id:
            return (self._by_id[name],)
        return named.entities if (named := self.exactly(name)) else ()

    def starting(self, words: Sequence[str], start: int = 0) -> list[tuple[int, Named]]:
        return [(length, _sorted_out(named)) for length, named in self._index.starting(words, start)]

    def leading_place(self, words: Sequence[str]) -> Place | None:
        return next((named.place for _, named in self.starting(words) if named.place), None)

    def place_ending_in(self, words: Sequence[str]) -> Place | None:
        """ "The porch" is the Back Porch, if the house has no other."""
        found = [place for name, place in self._places.items() if words and name[-len(words) :] == tuple(words)]
        return found[0] if len(found) == 1 else None

    def holding(self, words: Sequence[str]) -> list[Entity]:
        """The entities that have all these words in their names."""
        wanted = {singular(word) for word in words}
        rarest: list[Entity] = min((self._by_word.get(word, []) for word in wanted), key=len, default=[])
        return [entity for entity in rarest if wanted <= entity.words]

    def sounding_like(self, words: Sequence[str]) -> list[tuple[float, Named]]:
        return [(score, _sorted_out(named)) for score, named in self._index.sounding_like(words)]


def _sorted_out(named: names.Named[Entity | Place]) -> Named:
    entities = tuple(thing for thing in named.things if isinstance(thing, Entity))
    return Named(named.words, entities, next((thing for thing in named.things if isinstance(thing, Place)), None))
