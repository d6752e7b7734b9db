"""Spells a word aloud, and counts its letters."""

import re

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.spoken.numbers import cardinal
from helen_brain.language.words import fold

LETTERS = Grammar("sums/letters")
_LONGEST = 50  # letters
_WORD = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def answer_letters(sentence: Sentence) -> str | None:
    if not (match := LETTERS.match(sentence.words)):
        return None
    word = sentence.part(match, "word").text.strip("\"'“”‘’").replace("’", "'")
    if word.isdecimal() and len(word) < 10:  # the recogniser writes "forty" so
        word = cardinal(int(word))
    if not _WORD.fullmatch(word):
        return None
    if len(word) > _LONGEST:
        return LETTERS.say("too_long")
    if match.name == "Spell":
        alike = [one for row in LETTERS.data("sound_alike") if word.lower() in row.split() for one in row.split()]
        others = [_letters(other) for other in alike if other != word.lower()]
        return LETTERS.say("spelled", word=word, letters=_letters(word), others=others)
    letter = match["letter"] or ""
    if letter[1:] not in ("", "s") or letter[:1].isdigit():
        return None
    count = fold(word).lower().count(letter[0]) if letter else sum(map(str.isalpha, word))
    return LETTERS.say("counted", count=count, letter=letter[:1].upper(), word=word)


def _letters(word: str) -> str:
    return ", ".join(LETTERS.data("signs").get(sign, sign.upper()) for sign in word)
