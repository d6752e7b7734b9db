"""What the person has said of themselves: "my name is Sam", for "what's my name?"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from helen_brain.core.record import Record
from helen_brain.language.catalog import cached_by_language
from helen_brain.language.sentence import Sentence, read
from helen_brain.skills.history.words import GRAMMAR, key_words

_LONGEST = 60  # words


class Statement(NamedTuple):
    text: str
    subject: frozenset[str]  # a question must name all of it, or "my dog's name" would answer for "my name"
    words: frozenset[str]


def statement_for(question: Sentence, remarks: Sequence[Record]) -> tuple[Record, str] | None:
    """The latest that answers it, and its words."""
    if not GRAMMAR.match((asked := question.enquiry() or question).words, "about_oneself"):
        return None
    words = frozenset(key_words(GRAMMAR.without(asked.words, "question_word")))
    for record in reversed(remarks):
        for statement in reversed(statements_in(record.heard)):
            if statement.subject <= words < statement.words:
                return record, statement.text
    return None


@cached_by_language
def statements_in(text: str) -> list[Statement]:
    sentence = read(text)
    return list(_statements(sentence)) if len(sentence) <= _LONGEST else []


def _statements(sentence: Sentence) -> Iterator[Statement]:
    for clause in sentence.clauses():
        for part in (clause, *clause.clauses(at_commas=True)[1:]):
            if not part.has_question_mark and (found := GRAMMAR.match(part.words, "statement")):
                words = key_words(found["text"] if found["subject"] is None else part.words)
                if subject := key_words(found["subject"] or "") or words[:1]:
                    yield Statement(part.text, frozenset(subject), frozenset([*subject, *words]))
                    break
