"""The entries, indexed by their terms and by the sound of their words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from helen_brain.language.catalog import language
from helen_brain.language.names import CLEAR, NameIndex, likeness, name_key
from helen_brain.language.sentence import read
from helen_brain.skills.commands.entry import Entry
from helen_brain.skills.commands.vocabulary import GRAMMAR, request_in, term_list, terms, terms_of, words_of

# A read runs unasked and its words are everyday ones, so these are stricter than for a name: "desk" is not "disk".
_SURE, _WORTH_ASKING = 0.9, 0.78
_MOST_MISHEARD = 2  # words. A sentence with more strange ones is about something else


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
        phrasings = tuple(Phrasing(text, request_in(read(text)), terms_of(text)) for text in entry.phrasings)
        own = frozenset(term for phrasing in phrasings for term in phrasing.terms)
        named = tuple(filter(None, (frozenset(terms_of(subject)) for subject in entry.subjects)))
        subjects = named or tuple(frozenset({term}) for term in own - term_list("common") if _is_a_word(term))
        return cls(entry, phrasings, own.union(term_list(f"harmless_in_a_{entry.tier}"), *subjects), subjects)

    def is_subject_of(self, said: set[str]) -> bool:
        return any(subject <= said for subject in self.subjects)

    def is_named_by(self, said: set[str]) -> bool:
        """Unless the owner chose its subjects, "the disk" is not enough for "the disk on Boulder"."""
        wanted = ({*phrasing.terms} - term_list("common") for phrasing in self.phrasings)
        return self.is_subject_of(said) and (bool(self.entry.subjects) or any(terms <= said for terms in wanted))


def _is_a_word(text: str) -> bool:
    return len(text) > 1 and text.isalpha()


def _is_telling(host: str) -> bool:
    """A machine may be called "kitchen", which still means the room."""
    return bool(set(terms_of(host)) - term_list("common"))


class Index:
    def __init__(self, entries: Sequence[Entry], host: str) -> None:
        names = (host, GRAMMAR.say("possessive", name=host)) if _is_telling(host) else ()
        self._host = NameIndex((words_of(read(name)), name) for name in names)
        self.entries = tuple(map(Indexed.of, entries))
        self.as_written = {name_key(read(text).words): (entry, text) for entry in entries for text in entry.phrasings}
        self._known_terms = term_list("common").union(*(indexed.allowed for indexed in self.entries))
        phrases = (phrase for name in ("synonym", "filler", "never_misheard") for phrase in GRAMMAR.table(name))
        self._known_words = {word for phrase in phrases for word in phrase.split()}
        fillers = GRAMMAR.table("filler").keys()
        texts = [words_of(read(text)).split() for entry in entries for text in (*entry.phrasings, *entry.subjects)]
        groups = [group for words in texts for group in (*zip(words), *pairwise(words)) if fillers.isdisjoint(group)]
        spellings = sorted({" ".join(group) for group in groups}, key=len)
        self._spellings = NameIndex((spelling, spelling) for spelling in spellings)

    def respaced(self, words: str) -> str:
        """As the catalogue spaces them: "jelly fin", "c p u"."""
        heard = words.split()
        for at in reversed(range(len(heard))):
            for length, named in self._spellings.starting(heard, at)[:1]:
                heard[at : at + length] = named.things[0].split()
        return " ".join(heard)

    def as_this_machine(self, words: str) -> str:
        """With "the server" in place of this machine's name."""
        heard = words.split()
        for at in range(len(heard)):
            for length, _ in self._host.starting(heard, at)[:1]:
                return " ".join([*heard[:at], GRAMMAR.data("this_machine"), *heard[at + length :]])
        return words

    def mended(self, words: str) -> tuple[str, bool] | None:
        """With what was misheard as the catalogue spells it, and whether that is sure. None if nothing was."""
        heard, sure = words.split(), []
        for choices in self._doubtful(heard):
            for span in choices:
                if found := self._sounding_like(heard[span]):
                    heard[span] = found[0].split()
                    sure.append(found[1])
                    break
        return (" ".join(heard), all(sure)) if sure else None

    def _doubtful(self, heard: list[str]) -> list[list[slice]]:
        """Each strange word, the last first: alone, and with the word on either side."""
        strange = [at for at, word in enumerate(heard) if self._is_strange(word)]
        if len(strange) > _MOST_MISHEARD:
            return []
        others = set(terms(" ".join(word for at, word in enumerate(heard) if at not in strange)))
        if not any(others <= indexed.allowed for indexed in self.entries):
            return []
        if not strange and GRAMMAR.table("filler").keys() >= {*heard[-2:]}:
            return [[slice(-2, None)]]  # small words seldom end a request: "run the weekly in just"
        return [[slice(at, at + 1), slice(max(0, at - 1), at + 1), slice(at, at + 2)] for at in reversed(strange)]

    def _is_strange(self, word: str) -> bool:
        return word not in self._known_words and not self._known_terms.issuperset(terms(word))

    def _sounding_like(self, pieces: list[str]) -> tuple[str, bool] | None:
        heard = "".join(pieces)
        for score, named in self._spellings.sounding_like(pieces):
            meant = "".join(named.words)
            # There the difference is the meaning: "unmount" and "mount", "node b" and "node a".
            is_another = heard.endswith(meant) or meant.endswith(heard) or not _is_a_word(named.words[-1])
            if (alike := likeness(heard, meant)) >= _WORTH_ASKING and not is_another:
                return named.things[0], alike >= _SURE and score >= CLEAR
        return None


class Catalogue:
    def __init__(self, entries: Iterable[Entry] = (), host: str = "") -> None:
        """`host` is this machine's name."""
        self.entries = tuple(entries)
        self._index_in = cache(lambda _language: Index(self.entries, host))

    @property
    def index(self) -> Index:
        return self._index_in(language())

    def menu(self) -> list[MenuRow]:
        return [MenuRow(entry.key, entry.tier, entry.phrasings, entry.cost_sentence) for entry in self.entries]
