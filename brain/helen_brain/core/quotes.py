"""Which statements could answer a question, which one does, and how it is said."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from helen_brain.core.facts import Fact
from helen_brain.core.note_questions import NOTES, NoteQuestion
from helen_brain.core.notes import Passage, keywords
from helen_brain.core.statements import Statement, statements

# Weights are in log odds, set from logistic regressions on the sample questions.
_CLOSENESS = 6.0
_KINSHIP = 3.5
_PASSAGE = 2.0
_BEHIND = 8.0
_MARGIN = 0.13
_WORDS = 1.5
_LEAD = 0.5
_ECHO = 1.5  # the span only repeats the question
_WRONG_KIND = 2.0
_OTHER_ITEM = 0.7  # an item that lacks a word of the question is usually about something else
_WORDS_ELSEWHERE = 1.0
LEAST_CONFIDENCE = 5.0

_KINSHIP_OF_SYNONYMS = 0.45
_SURE_MARGIN = 5.0
_SUREST_MARGIN = 15.0
_CLEAR_LEAD = 3.0
_NEAR_TIE = 0.8
_MOST_SAID = 12
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T,:]+\d\d:\d\d)?")


@dataclass(frozen=True)
class Span:
    """The words that a reader takes for the answer."""

    text: str
    margin: float  # the log of their odds against there being no answer


@dataclass
class Candidate:
    statement: Statement
    section: tuple[Statement, ...]
    found: frozenset[str]  # the question's words that its paragraph or its headings hold
    share: float  # of the question's words, in itself or its headings
    passage_score: float
    behind: float  # how far its passage is behind the best
    closeness: float = 0.0  # in meaning to the question
    span: Span = Span("", -_SUREST_MARGIN)

    @property
    def promise(self) -> float:
        """Before it is read."""
        return _CLOSENESS * self.closeness + _WORDS * self.share - _BEHIND * self.behind


def candidates(question: NoteQuestion, passages: Sequence[tuple[Passage, float]]) -> Iterator[Candidate]:
    """`passages` have their scores, and the best is first."""
    for passage, score in passages:
        for headings, group in groupby(statements(passage), lambda each: each.headings):
            section = tuple(group)
            for each in section:
                context = " ".join([*headings, *(other.text for other in section if other.line == each.line)])
                if question.allows(each.in_full, context):
                    share = len(question.found_in(each.in_full)) / len(question.words)
                    yield Candidate(each, section, question.found_in(context), share, score, passages[0][1] - score)


def section_asked_for(question: NoteQuestion, among: Sequence[Candidate]) -> list[Statement]:
    """All of a routine or a procedure, when the question says no more than its headings do."""
    if question.kinds or not (question.wants_steps or question.wants_all):
        return []
    # "How do I restore a file on the server?" may say one word more than the title of its steps.
    needed = len(question.words) - (question.wants_steps and len(question.words) > 2)
    titled = [each.statement for each in among if len(question.found_in(" ".join(each.statement.headings))) >= needed]
    steps = [each for each in titled if each.step]
    if not (first := next(iter(steps or titled), None)):
        return []
    whole = [each for each in steps or titled if (each.source, each.headings) == (first.source, first.headings)]
    return sorted(whole, key=lambda each: each.step)


def ranked(question: NoteQuestion, read: Iterable[Candidate]) -> list[Candidate]:
    return sorted(read, key=lambda each: -_score(question, each))


def confidence(question: NoteQuestion, best_first: Sequence[Candidate], alone: Span, kinship: float) -> float:
    """That the first one answers.

    `alone` is what the reader finds in it without the rest of its section, and `kinship` is its closeness to the
    words of the question that it lacks.
    """
    best, *rest = best_first
    is_partial = len(best.found) < len(question.words)
    if is_partial and question.needs_every_word:
        return 0.0
    # Rows that tie are all equally wrong, unless they are entries of one log.
    others = [each for each in rest if not _is_peer(best, each) or is_partial]
    lead = min(_CLEAR_LEAD, _score(question, best) - _score(question, others[0])) if others else _CLEAR_LEAD
    return (
        _score(question, best)
        - _WORDS * best.share  # a near miss shares as many words as an answer does
        + _MARGIN * (_bounded(alone) - _bounded(best.span)) / 2
        + _PASSAGE * best.passage_score
        - _BEHIND * best.behind
        + _LEAD * lead
        + _KINSHIP * min(kinship, _KINSHIP_OF_SYNONYMS)
        - _OTHER_ITEM * (is_partial and best.statement.is_item and len(best.section) > 1)
        - _WORDS_ELSEWHERE * any(each.found - best.found for each in rest)
    )


def quotes(question: NoteQuestion, best_first: Sequence[Candidate], among: Sequence[Candidate]) -> list[Fact]:
    """The first one, with what else is as good an answer."""
    best, *rest = best_first
    if question.wants_latest and best.found:
        entries = [each.statement for each in among if _is_peer(best, each)]
        if dated := [(date[0], each) for each in entries if (date := _DATE.search(each.in_full))]:
            return [quote([max(dated, key=lambda pair: pair[0])[1]])]
        # Without dates there is no telling which end of a log is the newer.
        log = [each for each in entries if each in best.section and each.is_item]
        if len(log) > 1:
            return [quote([log[0], log[-1]])]
    tied = [each for each in rest[:1] if _score(question, best) - _score(question, each) < _NEAR_TIE]
    beside = [each.statement for each in tied if each.section == best.section and not each.statement.is_item]
    elsewhere = (each for each in rest if each.statement.source != best.statement.source and each.share == 1)
    rivals = [
        each for each in elsewhere if each.span.margin > _SURE_MARGIN and each.span.text not in best.statement.text
    ]
    said = [each for each in best.section if each in (best.statement, *beside)]
    return [quote(said), *(quote([each.statement]) for each in rivals[:1])]


def quote(said: Sequence[Statement]) -> Fact:
    """They are of one section."""
    title, *headings = said[0].headings
    words = " ".join(each.sentence for each in said[:_MOST_SAID])
    text = NOTES.say("quote", title=title, heading=", ".join(headings), words=words, is_cut=len(said) > _MOST_SAID)
    return Fact(text, said[0].source)


def _score(question: NoteQuestion, candidate: Candidate) -> float:
    span = candidate.span
    is_echo = all(question.found_in(word) for word in keywords(span.text))
    return candidate.promise + _MARGIN * _bounded(span) - _ECHO * is_echo - _WRONG_KIND * (not question.fits(span.text))


def _bounded(span: Span) -> float:
    return max(-_SUREST_MARGIN, min(span.margin, _SUREST_MARGIN))


def _is_peer(one: Candidate, other: Candidate) -> bool:
    return (one.found, one.share) == (other.found, other.share) and one.statement.is_item and other.statement.is_item
