"""Reads one number from spelled words: "3/4", "2 and 5 8ths", "2.5 million", "half a dozen"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import NUMBER

ARITHMETIC = Grammar("sums/arithmetic")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)s?")
_SCALE = re.compile("100+")
_HUNDRED = 100
_THIRDS = {".33": Fraction(1, 3), ".67": Fraction(2, 3)}


@dataclass(frozen=True)
class Number:
    value: Fraction
    size: int  # in words
    is_fraction: bool = False  # it was said as one


def number_at(sentence: Sentence) -> Number | None:
    """The one that it begins with."""
    words = sentence.words.split()
    if fraction := _fraction_at(words):
        return fraction
    if not (whole := _whole_at(sentence)):
        return None
    joint = whole.size + _is(words, whole.size, "joint")
    more = _fraction_at(words[joint:])
    if more and more.value < 1 and whole.value.denominator == 1:
        return Number(whole.value + more.value, joint + more.size, is_fraction=True)
    return whole


def ordinal_in(word: str) -> int | None:
    return int(found[1]) if (found := _ORDINAL.fullmatch(word)) else None


def _is(words: Sequence[str], at: int, kind: str) -> bool:
    return at < len(words) and words[at] in ARITHMETIC.table(kind)


def _fraction_at(words: Sequence[str]) -> Number | None:
    if not words:
        return None
    parts = ARITHMETIC.table("part")
    if "/" in words[0] and re.fullmatch(NUMBER, words[0]):
        return Number(Fraction(words[0]), 1, is_fraction=True)
    if words[0] in parts:
        return Number(Fraction(1, parts[words[0]]), 1, is_fraction=True)
    count = 1 if _is(words, 0, "article") else int(words[0]) if words[0].isdecimal() else None
    below = (parts.get(words[1]) or ordinal_in(words[1])) if len(words) > 1 else None
    return Number(Fraction(count, below), 2, is_fraction=True) if count is not None and below and below > 1 else None


def _whole_at(sentence: Sentence) -> Number | None:
    words, dozen = sentence.words.split(), ARITHMETIC.table("dozen")
    if _is(words, 0, "article") and _is(words, 1, "dozen"):
        return Number(Fraction(dozen[words[1]]), 2)
    if not (words and re.fullmatch(NUMBER, words[0])):
        return None
    value, said = Fraction(words[0]), sentence[:1].text
    if (third := _THIRDS.get(words[0][-3:])) and re.search("third|3rd|/3|[⅓⅔]", said):  # the spelling has rounded it
        return Number(int(value) + third, 1, is_fraction=True)
    if _is(words, 1, "dozen"):
        return Number(value * dozen[words[1]], 2)
    size = 1
    while size < len(words) and _SCALE.fullmatch(words[size]) and _is_a_bare_scale(sentence, size):
        if value >= int(words[size]) == _HUNDRED:  # "five hundred and five hundred" is spelled "505 100"
            return None
        value, size = value * int(words[size]), size + 1
    rest = _whole_at(sentence[size:]) if size > 1 and not sentence.tokens[size - 1].mark else None
    if rest and rest.value < int(words[size - 1]):  # "2 million 500 thousand"
        return Number(value + rest.value, size + rest.size)
    return Number(value, size)


def _is_a_bare_scale(sentence: Sentence, at: int) -> bool:
    """ "Million" is, and neither "1000000" nor "one million"."""
    return sentence[at : at + 1].text.isalpha() and not sentence.tokens[at - 1].mark
