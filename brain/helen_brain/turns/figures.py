"""Spots the figures about the lab that a model has made up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read_whole
from helen_brain.language.spelling import DAY, HOUR, MINUTE, spelled

_GRAMMAR = Grammar("figures")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


@dataclass(frozen=True)
class _Figure:
    value: float
    unit: str
    sense: str | None  # "free" or "used"
    topics: frozenset[str]

    def follows_from(self, known: "_Figure") -> bool:
        """The same measure of the same thing, perhaps rounded."""
        if self.unit != known.unit or (self.topics and known.topics and self.topics.isdisjoint(known.topics)):
            return False
        if self.unit == "seconds":  # "three days", of three days and twenty hours
            step = next((step for step in (DAY, HOUR, MINUTE) if self.value % step == 0), 1)
            return 0 <= known.value - self.value < step
        is_the_rest = self.sense and known.sense and self.sense != known.sense
        if is_the_rest and self.unit != "percent":
            return False
        decimals = len(f"{self.value:g}".partition(".")[2])
        return abs(self.value - (100 - known.value if is_the_rest else known.value)) <= 0.501 * 0.1**decimals


def invents_figure(sentence: str, evidence: str, notes: str = "") -> bool:
    """Whether `sentence` states a figure about the owner's machines that the readings in `evidence` do not hold.

    `notes` may vouch for what a machine is fitted with, or for its past, but never for its present state.
    """
    whole = read_whole(sentence)
    signs = _signs(whole.words)
    if _shows(signs, "about_something_else"):
        return False
    for stated in (clause.words for clause in stated_clauses(whole)):
        here = _signs(stated) | {f"{sign}_in_sentence" for sign in signs}
        claims = [figure for figure in _figures(stated, whole.words) if _is_about_the_lab(figure, here)]
        if claims and not _shows(here, "in_general"):
            known = list(_figures_in(evidence if _shows(here, "live") else f"{evidence}\n{notes}"))
            if not all(any(map(claim.follows_from, known)) for claim in claims):
                return True
    return False


def stated_clauses(sentence: Sentence) -> Iterator[Sentence]:
    """What follows "if" or "keep" is a threshold or a plan, and says nothing of the present."""
    for clause in sentence.parted(",;", _GRAMMAR.find_all(sentence.words, "new_clause")):
        advice = next((found for found in _GRAMMAR.find_all(clause.words, "advice") if not found["reporting"]), None)
        yield clause[: advice.start if advice else None]


def _signs(words: str) -> set[str]:
    return {sign for sign in _GRAMMAR.data("signs") or () if _GRAMMAR.find(words, sign)}


def _shows(signs: set[str], case: str) -> bool:
    """Each row of a case lists signs that must all be there, and after a "-" those that must not."""
    rows = (_GRAMMAR.data("cases") or {}).get(case, ())
    return any(all((sign.lstrip("-") in signs) != sign.startswith("-") for sign in row) for row in rows)


def _is_about_the_lab(figure: _Figure, signs: set[str]) -> bool:
    own = {name for name, is_there in (("sense", figure.sense), ("topic", figure.topics)) if is_there}
    return _shows(signs | own, figure.unit)


def _figures(words: str, sentence: str) -> Iterator[_Figure]:
    for found in _GRAMMAR.find_all(words, "figure"):
        topics = (frozenset(one["topic"] for one in _GRAMMAR.find_all(text, "topic")) for text in (words, sentence))
        yield _Figure(found["value"], found["unit"], found["sense"], next(filter(None, topics), frozenset()))


def _figures_in(text: str) -> Iterator[_Figure]:
    sentences = map(spelled, _SENTENCE_END.split(text))
    return (figure for sentence in sentences for figure in _figures(sentence, sentence))
