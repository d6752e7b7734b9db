"""Spots a figure, date or name of the person's own that a model has made up, in an answer that is otherwise free."""

import re
from collections.abc import Iterator

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read, read_whole
from helen_brain.language.spelling import spelled
from helen_brain.turns.figures import stated_clauses

_GRAMMAR = Grammar("particulars")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")


def invents_particular(sentence: str, known: str, question: str = "") -> bool:
    said, asked = read_whole(sentence), read(question).words
    if said.has_question_mark or _GRAMMAR.find(said.words, "of_anyone") or _GRAMMAR.at_start(asked, "asks_to_compose"):
        return False
    held = set(_ORDINAL.sub("", spelled(f"{known}\n{question}")).split())
    is_a_sum = any(word[0].isdigit() for word in asked.split())  # "I weigh 80 kilos, so what is that in pounds?"
    asks_own = _GRAMMAR.at_start(asked, "asks_own") and not _GRAMMAR.find(asked, "of_anyone")
    is_own = False
    for clause in stated_clauses(said):
        found = list(_particulars(clause))
        goes_on = is_own and len(clause) - len(found) <= 1  # "on Monday, March 5th, at noon"
        is_own = bool(asks_own or goes_on or _GRAMMAR.at_start(clause.words, "own"))
        if is_own and any(word not in held and not (is_a_sum and word[0].isdigit()) for word in found):
            return True
    return False


def _particulars(clause: Sentence) -> Iterator[str]:
    """A name, a day or a month is known by its capital, which the first word has anyway."""
    for token in clause.tokens:
        is_name = clause.source[token.start : token.end].istitle() and re.search(r"\w", clause.source[: token.start])
        if (is_name or token.word[0].isdigit()) and token.word not in _GRAMMAR.table("no_particular"):
            yield _ORDINAL.sub("", token.word)
