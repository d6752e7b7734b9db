"""Finds names as a recogniser spells them: however they are spaced, and by sound."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import Indel

from helen_brain.language.catalog import cached_by_language
from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import spelled
from helen_brain.language.words import plain

CLEAR = 0.88  # a heard name this like a real one is taken for it
POSSIBLE = 0.72  # and one this like it is asked about
LEAD = 0.08  # by which the best name must beat the next
_SHORTLIST = 8
_GRAMMAR = Grammar("common")
Thing = TypeVar("Thing")


@lru_cache(maxsize=16384)
def sound(text: str) -> str:
    """A key that words share when they sound alike, however they are spaced."""
    return str(metaphone(plain(text).replace(" ", "")))


def likeness(heard: str, meant: str) -> float:
    """From 0 to 1, by spelling and by sound in equal parts."""
    spelling = Indel.normalized_similarity(plain(heard).replace(" ", ""), plain(meant).replace(" ", ""))
    return (spelling + Indel.normalized_similarity(sound(heard), sound(meant))) / 2


def singular(word: str) -> str:
    """Also "hank" of "hanks", which is how a possessive is spelled."""
    if word.endswith("ches"):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


def name_words(name: str) -> list[str]:
    words = spelled(name).split()
    return words[1:] if len(words) > 1 and _GRAMMAR.match(words[0], "the") else words


@cached_by_language
def name_key(name: str) -> str:
    """The same for "Kid's Room", "kids_room" and "the kids room"."""
    return _key(name_words(name))


def _key(words: Iterable[str]) -> str:
    """Spacing is a recogniser's guess ("bed room", "eco bee"), but "1 2" is not "12"."""
    return "".join(f"{word}|" if word.isdigit() else word for word in words)


@dataclass(frozen=True)
class Named(Generic[Thing]):
    """All that goes by one name."""

    words: tuple[str, ...]
    things: list[Thing]


class NameIndex(Generic[Thing]):
    """`words` are spelled ones."""

    def __init__(self, names: Iterable[tuple[str, Thing]]) -> None:
        self._named: dict[str, Named[Thing]] = {}
        self._beginnings: set[str] = set()
        self._whole_word_beginnings: set[str] = set()
        seen: dict[str, set[int]] = defaultdict(set)
        for name, thing in names:
            words = name_words(name)
            if (key := _key(words)) and id(thing) not in seen[key]:
                seen[key].add(id(thing))
                self._named.setdefault(key, Named(tuple(words), [])).things.append(thing)
                self._beginnings.update(key[:length] for length in range(1, len(key) + 1))
                self._whole_word_beginnings.update(_key(words[:count]) for count in range(1, len(words)))
        self._keys = list(self._named)
        self._sounds = [sound(key) for key in self._keys]

    def exactly(self, name: str) -> Named[Thing] | None:
        return self._named.get(name_key(name))

    def closest(self, name: str, bar: float = CLEAR) -> list[Thing]:
        """What goes by that name, or else by the one name that it is surely a mishearing of."""
        if named := self.exactly(name):
            return named.things
        scored = self.sounding_like(name_words(name))
        is_sure = scored and scored[0][0] >= bar and all(scored[0][0] - other >= LEAD for other, _ in scored[1:])
        return scored[0][1].things if is_sure else []

    def starting(self, words: Sequence[str], start: int = 0) -> list[tuple[int, Named[Thing]]]:
        """The names that begin at `start`, each with its length in words, longest first."""
        found, key = [], ""
        for length, word in enumerate(words[start:], 1):
            key += _key([word])
            if key not in self._beginnings:
                break
            if key in self._named:
                found.append((length, self._named[key]))
        return found[::-1]

    def begins_another(self, words: Sequence[str]) -> bool:
        return _key(words) in self._whole_word_beginnings

    def sounding_like(self, words: Sequence[str]) -> list[tuple[float, Named[Thing]]]:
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
        scored = [(resemblance(words, named.words), named) for named in names]
        return sorted((pair for pair in scored if pair[0] >= POSSIBLE), key=lambda pair: -pair[0])


def resemblance(heard: Sequence[str], meant: Sequence[str]) -> float:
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
