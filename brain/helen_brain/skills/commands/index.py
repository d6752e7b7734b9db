"""The entries, indexed by their terms and by the sound of their words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz, process

from helen_brain.language.names import likeness, sound
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.vocabulary import (
    COMMON,
    FILLERS,
    HARMLESS,
    MEANINGS,
    request_in,
    terms,
    terms_of,
    words_of,
)

_SURE = 0.9  # likeness at which a word that sounds the same is the same
_SURE_IF_LONG = 0.8  # long words seldom sound the same by chance
_LONG_WORD = 6
_GUESS = 0.78  # likeness that is worth a "Did you mean"
_OFTEN_SAID = frozenset({"done", "loud", "interest", "restore", "restored"})  # yet close to "down", "load" and so on
_KNOWN_WORDS = FILLERS | {word for phrase in MEANINGS for word in phrase.split()}


class MenuRow(NamedTuple):
    key: str
    tier: str
    phrasings: tuple[str, ...]
    cost: str


class Phrasing(NamedTuple):
    written: str
    request: str
    terms: tuple[str, ...]


@dataclass(frozen=True)
class Indexed:
    entry: Entry
    phrasings: tuple[Phrasing, ...]
    allowed: frozenset[str]  # every term that a request for it may hold
    subjects: tuple[frozenset[str], ...]

    @classmethod
    def of(cls, entry: Entry) -> "Indexed":
        phrasings = tuple(Phrasing(text, request_in(text), terms_of(text)) for text in entry.phrasings)
        own = frozenset(term for phrasing in phrasings for term in phrasing.terms)
        named = [frozenset(terms_of(subject)) for subject in entry.subjects]
        subjects = tuple(filter(None, named)) or tuple(frozenset({term}) for term in sorted(own - COMMON))
        return cls(entry, phrasings, own.union(HARMLESS[entry.tier], *subjects), subjects)

    def is_subject_of(self, said: Iterable[str]) -> bool:
        heard = set(said)
        return any(subject <= heard for subject in self.subjects)


class Catalogue:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = tuple(entries)
        self.indexed = tuple(Indexed.of(entry) for entry in self.entries)
        phrasings = [words_of(text).split() for entry in self.entries for text in (*entry.phrasings, *entry.subjects)]
        words = sorted({word for phrasing in phrasings for word in phrasing} - FILLERS)
        pairs = [pair for phrasing in phrasings for pair in pairwise(phrasing) if FILLERS.isdisjoint(pair)]
        self._words = words
        self._known_terms = COMMON.union(*(indexed.allowed for indexed in self.indexed))
        self._by_letters = {"".join(pair): " ".join(pair) for pair in pairs} | {word: word for word in words}
        self._by_sound: dict[str, list[str]] = {}
        for spelling in self._by_letters.values():
            self._by_sound.setdefault(sound(spelling), []).append(spelling)

    def menu(self) -> list[MenuRow]:
        return [MenuRow(entry.key, entry.tier, entry.phrasings, entry.cost_sentence) for entry in self.entries]

    def respell(self, words: Sequence[str], *, guess: bool = False) -> list[str]:
        """Spell words as the catalogue does where they sound the same: "in jest" becomes "ingest".

        With `guess`, also where they are merely close.
        """
        respelled: list[str] = []
        at = 0
        while at < len(words):
            spellings = ((size, self._same_word(words[at : at + size], guess)) for size in (3, 2, 1))
            size, spelling = next((found for found in spellings if found[1]), (1, None))
            if guess and not spelling:
                spelling = self._close_word(words[at])
            respelled += (spelling or words[at]).split()
            at += size
        return respelled

    def _is_known(self, word: str) -> bool:
        return word in _KNOWN_WORDS or word in self._by_letters or self._known_terms.issuperset(terms([word]))

    def _same_word(self, pieces: Sequence[str], guess: bool) -> str | None:
        letters = "".join(pieces)
        if letters in self._by_letters:
            return self._by_letters[letters]
        for spelling in self._by_sound.get(sound(letters), ()):
            alike = likeness(letters, spelling) >= (_SURE_IF_LONG if len(spelling) >= _LONG_WORD else _SURE)
            makes_sense_as_heard = all(self._is_known(piece) for piece in pieces) and not (guess and len(pieces) > 1)
            if alike and _may_stand_for(pieces, spelling) and not makes_sense_as_heard:
                return spelling
        return None

    def _close_word(self, word: str) -> str | None:
        if self._is_known(word) or word in _OFTEN_SAID:
            return None
        nearest = process.extract(word, self._words, scorer=fuzz.ratio, score_cutoff=60, limit=3)
        score, spelling = max(((likeness(word, found[0]), found[0]) for found in nearest), default=(0, ""))
        return spelling if score >= _GUESS and _may_stand_for([word], spelling) else None


def _may_stand_for(pieces: Sequence[str], spelling: str) -> bool:
    """False where the difference is the meaning: "unmount" and "mount", "node2" and "node3", "node b" and "node a"."""
    heard = "".join(pieces)
    has_prefix = heard.endswith(spelling) or spelling.endswith(heard)
    swallows_a_word = len(pieces) > 1 and any(sound(piece) == sound(heard) for piece in pieces)
    ends_in_a_letter = len(spelling.split()[-1]) == 1
    return (heard + spelling).replace(" ", "").isalpha() and not (has_prefix or swallows_a_word or ends_in_a_letter)
