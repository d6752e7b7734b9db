"""Labels each word of a sentence with its part in a house command. A word with no label can only be a name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import Any

from helen_brain.language.catalog import language
from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import NUMBER, number_in
from helen_brain.skills.house.kinds import KINDS, PLAYER, Kind
from helen_brain.skills.house.names import Named, Names
from helen_brain.skills.house.request import Act, Setting

WORDS = Grammar("house/words")
PAUSE = ","  # among spelled words, it stands for an "and"
_NAMELESS = Named((), (), None)
_NUMBER, _TIME = re.compile(NUMBER), re.compile(r"\d+(?:[sd]|:\d\d)")


class Role(StrEnum):
    """Each is a list in a language's files. A phrase that is in two has the later role."""

    VERB = auto()
    SWITCH = auto()  # on, off
    DIRECTION = auto()
    DEGREE = auto()  # a bit, a lot
    SETTING = auto()
    VALUE = auto()
    NUMBER = auto()
    UNIT = auto()
    MARKER = auto()  # to, by, from, at
    NAME = auto()
    KIND = auto()
    CONTENT = auto()  # music, song
    HERE = auto()
    EVERYWHERE = auto()
    EVERY = auto()
    PRONOUN = auto()
    PREPOSITION = auto()
    DETERMINER = auto()
    UNKNOWN = auto()
    AND = auto()
    EXCEPT = auto()
    FILLER = auto()
    BLOCKER = auto()  # a negation, condition, time or tense
    # Only in loose talk about the lights.
    WISH = auto()
    STATEMENT = auto()
    COMPLAINT = auto()
    QUALITY = auto()  # bright, weak
    STRESS = auto()  # too, very


NAMING = {Role.NAME, Role.KIND, Role.UNKNOWN}
DESCRIBING = {Role.VALUE, Role.DIRECTION, Role.DEGREE}


@dataclass(frozen=True)
class Word:
    text: str
    role: Role
    act: Act | None = None
    sign: int = 0
    setting: Setting | None = None
    value: float | str | None = None
    kind: Kind | None = None
    named: Named = _NAMELESS
    loose: bool = False  # it is as often said in another sense
    hint: bool = False  # it only suggests a wish
    tells: bool = False  # it tells what is so, unless it stands in a wish

    @property
    def is_definite(self) -> bool:
        return self.role is Role.DETERMINER and self.value == "the"

    @property
    def is_indefinite(self) -> bool:
        return self.role is Role.DETERMINER and self.value == "a"

    @property
    def is_plain_verb(self) -> bool:
        """ "Turn" and "set" leave it to other words to say what is wanted."""
        return self.role is Role.VERB and self.act in (None, Act.SET) and not self.sign

    def cast(self, role: Role) -> "Word":
        """In another part, and without its meaning."""
        return self if role is self.role else Word(self.text, role)


EDGE = Word("", Role.AND)  # what stands before the first word and after the last


class Lexicon:
    """The phrases of some files. A verb is one only at the start, or after a word with a role in `before_a_verb`."""

    def __init__(self, *grammars: Grammar, before_a_verb: frozenset[Role] = frozenset({Role.AND})) -> None:
        self._grammars, self._before_a_verb, self._tables = grammars, before_a_verb, cache(self._read)
        self._labelled = lru_cache(maxsize=16)(self._label)  # several readers ask for the same words

    def load(self) -> None:
        self._tables(language())

    def get(self, phrase: str, *, verb: bool = False) -> Word | None:
        return self._tables(language())[verb].get(phrase)

    def at(self, words: Sequence[str], start: int = 0, *, verb: bool = False) -> Word | None:
        """The longest phrase that begins there."""
        table, phrase, found = self._tables(language())[verb], "", None
        for word in words[start:]:
            phrase = f"{phrase} {word}".lstrip()
            if phrase not in table:
                break
            found = table[phrase] or found
        return found

    def label(self, said: str, names: Names, *, verbs: bool = True, everyday_names: bool = True) -> list[Word]:
        """The longest name or phrase wins. Without `everyday_names`, a scene called "Lights Off" is just words."""
        return [*self._labelled(said, names, verbs, everyday_names, language())]

    def _label(self, said: str, names: Names, verbs: bool, everyday_names: bool, code: str) -> list[Word]:
        words, labelled, start = said.split(), [EDGE], 0
        while start < len(words):
            verb = self.at(words, start, verb=True) if verbs and labelled[-1].role in self._before_a_verb else None
            word = max(filter(None, (verb, self.at(words, start))), key=_length, default=None)
            found = (pair for pair in names.starting(words, start) if everyday_names or not self._is_everyday(pair[1]))
            span, named = next(found, (0, None))
            if named and (not word or span >= _length(word) + (word is verb)):
                word = as_name(named)
            else:
                word = word or _unlisted(words[start])
                span = _length(word)
            labelled.append(word)
            start += span
        return [
            word.cast(Role.UNKNOWN) if _is_in_a_name(word, *beside) else word for word, *beside in around(labelled[1:])
        ]

    def _is_everyday(self, named: Named) -> bool:
        return all(self.get(word) or self.get(word, verb=True) for word in named.words)

    def _read(self, code: str) -> tuple[dict[str, Word | None], ...]:
        """Other words, and verbs. What only begins a phrase is there too, as None."""
        tables: tuple[dict[str, Word | None], ...] = {}, {}
        for grammar in self._grammars:
            for role in Role:
                table = tables[role is Role.VERB]
                for phrase, fields in grammar.table(role).items():
                    table[phrase] = _listed(phrase, role, fields if isinstance(fields, dict) else {})
                    while phrase := phrase.rpartition(" ")[0]:
                        table.setdefault(phrase, None)
        return tables


LEXICON = Lexicon(WORDS)
label = LEXICON.label


def around(words: Sequence[Word]) -> Iterator[tuple[Word, Word, Word]]:
    """Each word, the one before it and the one after it."""
    return zip(words, [EDGE, *words], [*words[1:], EDGE], strict=False)


def as_name(named: Named) -> Word:
    return Word(" ".join(named.words), Role.NAME, named=named)


def kind_called(noun: str) -> Kind | None:
    return word.kind if (word := LEXICON.get(noun)) else None


def is_household_name(said: str) -> bool:
    return bool(WORDS.match(said, "household_name"))


def _length(word: Word) -> int:
    return word.text.count(" ") + 1


def _listed(phrase: str, role: Role, fields: Mapping[str, Any]) -> Word:
    typed: dict[str, Any] = {"act": Act, "setting": Setting, "kind": KINDS.__getitem__}
    word = Word(phrase, role, **{name: typed[name](one) if name in typed else one for name, one in fields.items()})
    colour = WORDS.at_end(phrase, "colour") if role is Role.VALUE and word.value is None else None
    return replace(word, value=colour["colour"]) if colour else word


def _unlisted(word: str) -> Word:
    if not _NUMBER.fullmatch(word):
        return Word(word, Role.BLOCKER if _TIME.fullmatch(word) else Role.AND if word == PAUSE else Role.UNKNOWN)
    if "/" in word:
        return Word(word, Role.VALUE, setting=Setting.LEVEL, value=round(number_in(word) * 100))
    return Word(word, Role.NUMBER, value=number_in(word))


def _is_in_a_name(word: Word, before: Word, after: Word) -> bool:
    """Dropping such a word would widen the target: "the back door", "the floor lamp", "the blue room"."""
    if word.role is Role.FILLER and word.loose:
        if after.role in (*NAMING, Role.HERE):
            return not (before.named.place and before.named.place.is_floor)
        return before.role in (Role.DETERMINER, Role.PRONOUN) and after.role not in (*DESCRIBING, Role.SWITCH)
    if word.role is Role.CONTENT and after.kind:
        return after.kind.domains != PLAYER.domains
    describes = word.role in (*DESCRIBING, Role.CONTENT) and before.role in (
        Role.DETERMINER,
        Role.PREPOSITION,
        Role.SWITCH,
    )
    return describes and not before.is_indefinite and bool(WORDS.match(after.text, "named_by_a_word"))
