"""Which words of a note bear on a task. They are given where a model's account of the note is withheld."""

from pathlib import PurePosixPath

from helen_brain.core.note_questions import NOTES
from helen_brain.core.notes import keywords
from helen_brain.language.names import singular
from helen_brain.language.sentence import read
from helen_brain.language.spoken import split
from helen_brain.skills.workspace.clauses import leans
from helen_brain.skills.workspace.sentences import TASKS

_STEM = 4  # letters, so that "backed up" bears on "backups"
_MOST_SENTENCES = 3


def sought_in(task: str) -> frozenset[str]:
    """The stems of what it names. "Go through the lab notes" and "sum them up" name nothing."""
    clauses = (clause.words for clause in read(task).clauses(at_commas=True) if not leans(clause))
    named = (TASKS.without(TASKS.without_leading(words, "work"), "some_notes", "vague") for words in clauses)
    return _stems(" ".join(named))


def mentions(text: str, sought: frozenset[str]) -> frozenset[str]:
    return sought & _stems(text)


def excerpt(note: str, sought: frozenset[str]) -> list[str]:
    """The sentences that mention the most of what is sought, in the note's order. With nothing sought, the first."""
    pieces = (piece.written.strip() for piece in split(note) if piece.spoken and piece.kind != "code")
    sentences = [sentence for sentence in pieces if not sentence.startswith("#")]
    bearing = [sentence for sentence in sentences if not sought or mentions(sentence, sought)]
    best = sorted(bearing, key=lambda sentence: -len(mentions(sentence, sought)))[:_MOST_SENTENCES]
    return [sentence for sentence in dict.fromkeys(bearing) if sentence in best]


def quotation(source: str, words: str) -> str:
    """Of these a report may give only some, where it must give every reading."""
    title = PurePosixPath(source).stem.replace("-", " ").replace("_", " ")
    return NOTES.say("quote", title=title, heading="", words=words, is_cut=False)


def _stems(text: str) -> frozenset[str]:
    words = (word for token in text.split() for word in keywords(token))
    return frozenset(singular(word)[:_STEM] for word in words)
