"""Puts the statements that could answer a question before the models, as few as will do."""

from collections.abc import Sequence
from functools import cache

from helen_brain.adapters.corpus.embedder import Embedder
from helen_brain.adapters.corpus.reader import Reader, shared_reader
from helen_brain.core import quotes
from helen_brain.core.facts import Fact
from helen_brain.core.note_questions import NOTES, NoteQuestion
from helen_brain.core.notes import Passage
from helen_brain.core.quotes import Candidate, Span
from helen_brain.core.statements import Statement

# The search is wider than for a prompt, since what follows is stricter.
MOST_PASSAGES = 8
LEAST_PASSAGE_SCORE = 0.12
_MOST_COMPARED = 8
_MOST_READ = 2  # sections
_OUT_OF_REACH = 2.5  # in promise, which no reading makes up


class Quoter:
    def __init__(self, embedder: Embedder, reader: str) -> None:
        self._embedder, self._reader = embedder, reader

    def load(self) -> Reader:
        return shared_reader(self._reader)

    def quote(self, question: NoteQuestion, passages: Sequence[tuple[Passage, float]]) -> list[Fact]:
        among = list(quotes.candidates(question, passages))
        if whole := quotes.section_asked_for(question, among):
            return [quotes.quote(whole)]
        if not among:
            return []
        embed = cache(self._embedder.embed)
        compared = sorted(among, key=lambda each: -each.promise)[:_MOST_COMPARED]
        for each in compared:
            each.closeness = float(embed(each.statement.in_full) @ embed(question.text))
        best_first = quotes.ranked(question, self._read_sections(question, compared))
        best = best_first[0]
        (alone,) = self._read(question, [best.statement]) if len(best.section) > 1 else [best.span]
        lacking = " ".join(word for word in question.words if word not in best.found)
        kinship = float(embed(lacking) @ embed(best.statement.in_full)) if lacking else 1
        if quotes.confidence(question, best_first, alone, kinship) < quotes.LEAST_CONFIDENCE:
            return []
        return quotes.quotes(question, best_first, among)

    def _read_sections(self, question: NoteQuestion, compared: Sequence[Candidate]) -> list[Candidate]:
        closest = sorted(compared, key=lambda each: -each.promise)
        in_reach = (each.section for each in closest if closest[0].promise - each.promise < _OUT_OF_REACH)
        spans: dict[Statement, Span] = {}
        for section in list(dict.fromkeys(in_reach))[:_MOST_READ]:
            spans |= zip(section, self._read(question, section), strict=True)
        for each in closest:
            each.span = spans.get(each.statement, each.span)
        return [each for each in closest if each.statement in spans]

    def _read(self, question: NoteQuestion, section: Sequence[Statement]) -> list[Span]:
        """Notes seldom say whose they are, and the reader finds no answer to "my" in what may be anyone's."""
        parts = [NOTES.say("to_read"), f"{', '.join(section[0].headings)}.", *(each.sentence for each in section)]
        _, in_headings, *spans = self.load().read(question.text, parts)
        # The day of "which day do I bench?" may be the heading.
        is_answered_above = bool(question.fits(in_headings.text) and not question.found_in(in_headings.text))
        return [max(span, in_headings, key=lambda each: each.margin) if is_answered_above else span for span in spans]
