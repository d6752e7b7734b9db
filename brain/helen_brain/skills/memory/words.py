"""As much of a sentence's build as it takes to tell the car from the car key."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from helen_brain.language.grammar import Grammar
from helen_brain.language.names import singular
from helen_brain.language.sentence import Sentence, read_whole

BRANCH = "memory"
GRAMMAR = Grammar(BRANCH)
MOST_ENTRIES = 2000  # in one slice

Role = Literal["noun", "owner", "number", "verb", "copula", "determiner", "preposition", "small"]


class Word(NamedTuple):
    said: str
    stem: str
    role: Role


class Phrase(NamedTuple):
    """Nouns in a row, of which the last is what they name."""

    words: tuple[Word, ...]
    start: int
    is_aside: bool  # a preposition leads it
    is_bounded: bool  # a determiner leads it or a verb follows, so its last word is surely a noun


def words_of(sentence: Sentence) -> tuple[Word, ...]:
    said, roles, same = sentence.words.split(), GRAMMAR.table("role"), GRAMMAR.table("same")
    found: list[Word] = []
    for at, token in enumerate(sentence.tokens):
        word, before, after = token.word, said[at - 1] if at else "", "".join(said[at + 1 : at + 2])
        if f"{before} {word}" in same:
            found[-1] = Word(word, _stem(f"{before} {word}"), "noun")
        elif word not in roles and re.search(r"\w(['’]s|s['’])\W?$", sentence.source[token.start : token.end + 1]):
            is_short_for_is = roles.get(after) in ("preposition", "determiner")
            found.append(Word(word, _stem(word[:-1]), "noun" if is_short_for_is else "owner"))
            found += [Word("is", "is", "copula")] * is_short_for_is
        else:
            found.append(Word(word, _stem(word), _role(word, found[-1] if found else None, after)))
    return tuple(found) if any(map(is_verb, found)) else _with_a_verb(found)


def _with_a_verb(words: list[Word]) -> tuple[Word, ...]:
    """In "Ella plays the violin" and "the kids swim on Monday", it follows a noun, and one of the two has an "s"."""
    for at, (noun, word) in enumerate(pairwise(words[:-1]), 1):
        has_one_s = (singular(noun.said) == noun.said) != (singular(word.said) == word.said)
        if noun.role == word.role == "noun" and has_one_s and words[at + 1].role in ("determiner", "preposition"):
            return (*words[:at], word._replace(role="verb"), *words[at + 1 :])
    return tuple(words)


@lru_cache(4 * MOST_ENTRIES)
def words_in(text: str) -> tuple[Word, ...]:
    return words_of(read_whole(text))


def clauses_of(words: tuple[Word, ...]) -> list[tuple[Word, ...]]:
    """Parted at each "and" that has a statement on both sides."""
    for at, word in enumerate(words):
        if word.said in GRAMMAR.table("joining") and is_statement(words[:at]) and is_statement(words[at + 1 :]):
            return [words[:at], *clauses_of(words[at + 1 :])]
    return [words]


def phrases_of(words: Sequence[Word]) -> list[Phrase]:
    found = []
    for is_noun, run in groupby(range(len(words)), lambda at: words[at].role in ("noun", "owner")):
        if is_noun:
            start, end = (places := list(run))[0], places[-1] + 1
            before = [word.role for word in words[:start]]
            is_aside = [role for role in before if role != "determiner"][-1:] == ["preposition"]
            is_bounded = before[-1:] == ["determiner"] or any(map(is_verb, words[end : end + 1]))
            found.append(Phrase(tuple(words[start:end]), start, is_aside, is_bounded))
    return found


def is_verb(word: Word) -> bool:
    return word.role in ("verb", "copula")


def is_statement(words: Sequence[Word]) -> bool:
    """It has a subject, and then a verb."""
    if len(words) < 2 or is_verb(words[0]) or GRAMMAR.at_start(spelling_of(words), "no_statement"):
        return False
    if words[0].said in GRAMMAR.table("speaker"):
        return True
    verb = next((at for at, word in enumerate(words) if is_verb(word)), None)
    # "That song we heard" has a verb too.
    return verb is not None and (verb < 2 or words[verb - 1].said not in GRAMMAR.table("clause_opener"))


def spelling_of(words: Sequence[Word]) -> str:
    return " ".join(word.said for word in words)


def _role(word: str, before: Word | None, after: str) -> Role:
    roles = GRAMMAR.table("role")
    role: Role | None = roles.get(word)
    follows = before.role if before else None
    if role == "verb" and follows in ("determiner", "owner"):
        return "noun"
    if role or word[0].isdigit():
        return role or "number"
    if before and before.said in GRAMMAR.table("before_a_verb"):
        return "verb"
    is_inflected = re.search(r"\w{2}[^e]ed$", word) or (singular(word) != word and after and after not in roles)
    return "verb" if (follows == "noun" and is_inflected) or (follows == "copula" and word.endswith("ing")) else "noun"


def _stem(word: str) -> str:
    same = GRAMMAR.table("same")
    return re.sub(GRAMMAR.data("ending"), "", same.get(word) or same.get(singular(word)) or singular(word))
