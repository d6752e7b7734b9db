"""Finds the house's names in a sentence: as written, by some of their words, or by sound."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Indel

from helen_brain.language.names import likeness, sound
from helen_brain.skills.house.devices import Entity, Place, singular
from helen_brain.skills.house.spelling import tokens

CLEAR = 0.88  # a heard name this like a real one is taken for it
POSSIBLE = 0.72  # and one this like it is asked about
LEAD = 0.08  # by which the best name must beat the next
_SHORTLIST = 8


@dataclass
class Named:
    """All that goes by one name."""

    words: tuple[str, ...]
    entities: list[Entity] = field(default_factory=list)
    place: Place | None = None


def _key(words: Iterable[str]) -> str:
    """Spacing is a recogniser's guess ("bed room", "eco bee"), but "1 2" is not "12"."""
    return "".join(f"{word}|" if word.isdigit() else word for word in words)


def _words_of(name: str) -> list[str]:
    words = tokens(name)
    return words[1:] if len(words) > 1 and words[0] in ("the", "my", "our") else words


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for "Kid's Room", "kids_room" and "the kids room"."""
    return _key(_words_of(name))


def areas_called(name: str, places: Collection[Place]) -> set[str]:
    """The ids of the areas with this name or alias, or else of the one that it is the id of."""
    key, areas = name_key(name), [place for place in places if not place.is_floor]
    named = {area.id for area in areas if key and key in map(name_key, (area.name, *area.aliases))}
    return named or {area.id for area in areas if name_key(area.id) == key}


class Names:
    def __init__(self, entities: Iterable[Entity], places: Iterable[Place]) -> None:
        self._named: dict[str, Named] = {}
        self._beginnings: set[str] = set()
        self._whole_word_beginnings: set[str] = set()
        self._by_word: dict[str, list[Entity]] = defaultdict(list)
        self._by_id = {entity.id: entity for entity in entities}
        for place in places:
            for named in self._entries(place):
                named.place = named.place or place
        for entity in self._by_id.values():
            for named in self._entries(entity):
                named.entities.append(entity)
            for word in entity.words:
                self._by_word[word].append(entity)
        self._keys = list(self._named)
        self._sounds = [sound(key) for key in self._keys]

    def _entries(self, thing: Entity | Place) -> list[Named]:
        entries = {}
        for name in (thing.name, *thing.aliases):
            words = _words_of(name)
            if key := _key(words):
                entries[key] = self._named.setdefault(key, Named(tuple(words)))
                self._beginnings.update(key[:length] for length in range(1, len(key) + 1))
                self._whole_word_beginnings.update(_key(words[:count]) for count in range(1, len(words)))
        return list(entries.values())

    def exactly(self, name: str) -> Named | None:
        return self._named.get(_key(tokens(name)))

    def entities_called(self, name: str) -> tuple[Entity, ...]:
        """By name, alias or entity id."""
        if name in self._by_id:
            return (self._by_id[name],)
        return tuple(named.entities) if (named := self.exactly(name)) else ()

    def starting(self, words: Sequence[str], start: int = 0) -> list[tuple[int, Named]]:
        """The names that begin at `start`, each with its length in words, longest first."""
        found = []
        key = ""
        for length, word in enumerate(words[start:], 1):
            key += _key([word])
            if key not in self._beginnings:
                break
            if key in self._named:
                found.append((length, self._named[key]))
        return found[::-1]

    def leading_place(self, words: Sequence[str]) -> Place | None:
        return next((named.place for _, named in self.starting(words) if named.place), None)

    def begins_another(self, words: Sequence[str]) -> bool:
        return _key(words) in self._whole_word_beginnings

    def holding(self, words: Sequence[str]) -> list[Entity]:
        """The entities that have all these words in their names."""
        wanted = {singular(word) for word in words}
        rarest: list[Entity] = min((self._by_word.get(word, []) for word in wanted), key=len, default=[])
        return [entity for entity in rarest if wanted <= entity.words]

    def sounding_like(self, words: Sequence[str]) -> list[tuple[float, Named]]:
        """The names that `words` may be a mishearing of, likeliest first."""
        key = _key(words)
        shortlist = {
            index
            for query, choices in ((key, self._keys), (sound(key), self._sounds))
            for _, _, index in process.extract(
                query, choices, scorer=Indel.normalized_similarity, limit=_SHORTLIST, score_cutoff=0.6
            )
        }
        names = (self._named[self._keys[index]] for index in sorted(shortlist))
        scored = [(_resemblance(words, named.words), named) for named in names]
        return sorted((pair for pair in scored if pair[0] >= POSSIBLE), key=lambda pair: -pair[0])


def _resemblance(heard: Sequence[str], meant: Sequence[str]) -> float:
    # Only the words that differ count, or "back door lock" would pass for "front door lock".
    shared = {singular(word) for word in heard} & {singular(word) for word in meant}
    ours, theirs = ("".join(word for word in words if singular(word) not in shared) for words in (heard, meant))
    if not ours or not theirs:
        return float(ours == theirs)
    if [*filter(str.isdigit, ours)] != [*filter(str.isdigit, theirs)]:
        return 0.0
    spelling = Indel.normalized_similarity(ours, theirs)
    if spelling >= 0.9 or (sound(ours) == sound(theirs) and spelling >= 0.6):
        return max(CLEAR, spelling)
    part = likeness(ours, theirs)
    if len(sound(ours)) >= 3 and sorted(sound(ours)) == sorted(sound(theirs)) and ours[-2:] == theirs[-2:]:
        part = max(part, POSSIBLE)  # sounds that changed places: "chicken" for "kitchen"
    if part >= 0.5 and likeness("".join(heard), "".join(meant)) >= 0.85:
        part = max(part, POSSIBLE)
    return min(part, CLEAR - 0.01)
