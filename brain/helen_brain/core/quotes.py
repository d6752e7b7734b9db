"""Which statements could answer a question, which one does, and how it is said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from helen_brain.core.facts import Fact
from helen_brain.core.note_questions import NOTES, NoteQuestion
from helen_brain.core.notes import Passage
from helen_brain.core.statements import Statement, statements

# Weights are in log odds, from a logistic regression on the sample questions.
_ENTAILMENT = 0.34
_RELEVANCE = 0.22
_BEHIND = 17.0
_OTHER_ITEM = 1.9  # an item that lacks a word of the question is usually about something else
_WORDS_ELSEWHERE = 0.83
_SURE, _POSSIBLE = 0.4, -2.25

_WORDS = 1.0  # for the shortlist alone: a near miss shares as many words as an answer does
_NEAR_TIE = 0.2
MOST_SAID = 12
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T,:]+\d\d:\d\d)?")


@dataclass
class Candidate:
    statement: Statement
    section: tuple[Statement, ...]
    found: frozenset[str]  # the question's words that its paragraph or its headings hold
    share: float  # of the question's words, in itself or its headings
    behind: float  # how far its passage is behind the best
    relevance: float = 0.0
    entailment: float = 0.0  # the log odds that it holds the answer

    @property
    def promise(self) -> float:
        """Before it is verified."""
        return _RELEVANCE * self.relevance + _WORDS * self.share - _BEHIND * self.behind


def candidates(question: NoteQuestion, passages: Sequence[tuple[Passage, float]]) -> Iterator[Candidate]:
    """`passages` have their scores, and the best is first."""
    for passage, score in passages:
        for headings, group in groupby(statements(passage), lambda each: each.headings):
            section = tuple(group)
            for each in section:
                context = " ".join([*headings, *(other.text for other in section if other.line == each.line)])
                if question.allows(each.in_full, context):
                    share = len(question.found_in(each.in_full)) / len(question.words)
                    yield Candidate(each, section, question.found_in(context), share, passages[0][1] - score)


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


def quotes(
    question: NoteQuestion, verified: Sequence[Candidate], among: Sequence[Candidate], or_closest: bool
) -> list[Fact]:
    """The one that answers, with what else is as good an answer."""
    fit = [each for each in verified if len(each.found) == len(question.words) or not question.needs_every_word]
    scored = sorted(((_confidence(question, each, verified), each) for each in fit), key=lambda pair: -pair[0])
    if not scored or scored[0][0] < (_POSSIBLE if or_closest else _SURE):
        return []
    (confidence, best), *rest = scored
    if confidence < _SURE:
        return [quote([best.statement], is_sure=False)]
    if question.wants_latest and best.found:
        entries = [each.statement for each in among if _is_peer(best, each)]
        if dated := [(date[0], each) for each in entries if (date := _DATE.search(each.in_full))]:
            return [quote([max(dated, key=lambda pair: pair[0])[1]])]
        # Without dates there is no telling which end of a log is the newer.
        log = [each for each in entries if each in best.section and each.is_item]
        if len(log) > 1:
            return [quote([log[0], log[-1]])]
    tied = [each for other, each in rest[:1] if confidence - other < _NEAR_TIE]
    beside = [each.statement for each in tied if each.section == best.section and not each.statement.is_item]
    elsewhere = (each for other, each in rest if other >= _SURE and each.statement.source != best.statement.source)
    rivals = [each for each in elsewhere if each.share == 1 and each.statement.text != best.statement.text]
    said = [each for each in best.section if each in (best.statement, *beside)]
    return [quote(said), *(quote([each.statement]) for each in rivals[:1])]


def quote(said: Sequence[Statement], *, is_sure: bool = True) -> Fact:
    """They are of one section."""
    title, *headings = said[0].headings
    words = " ".join(each.sentence for each in said[:MOST_SAID])
    reply, is_cut = "quote" if is_sure else "closest", len(said) > MOST_SAID
    return Fact(NOTES.say(reply, title=title, heading=", ".join(headings), words=words, is_cut=is_cut), said[0].source)


def _confidence(question: NoteQuestion, one: Candidate, verified: Sequence[Candidate]) -> float:
    is_partial = len(one.found) < len(question.words)
    return (
        _ENTAILMENT * one.entailment
        + _RELEVANCE * one.relevance
        - _BEHIND * one.behind
        - _OTHER_ITEM * (is_partial and one.statement.is_item)
        - _WORDS_ELSEWHERE * any(other.found - one.found for other in verified)
    )


def _is_peer(one: Candidate, other: Candidate) -> bool:
    return (one.found, one.share) == (other.found, other.share) and one.statement.is_item and other.statement.is_item
