"""Questions in looser words, to which the time or the date here and now is the answer."""

from helen_brain.core.meaning import Meaning
from helen_brain.language.sentence import Sentence
from helen_brain.skills.clock.question import CLOCK, Question

_SUBJECTS = {"time_now": "time", "date_now": "date"}  # by the subject of the examples


def about_the_present(sentence: Sentence, meaning: Meaning) -> Question | None:
    """Likeness to the examples is not enough: one word more, such as "dinner" or "did", makes it about an event."""
    words = sentence.words
    if meaning.kind != "question" or not CLOCK.has_sentences or CLOCK.find(words, "of_an_event"):
        return None
    named = frozenset(found["of_the_present"] for found in CLOCK.find_all(words, "of_the_present"))
    if CLOCK.without((sentence.enquiry() or sentence).words, "plain") or not CLOCK.find(words, "now"):
        return None
    if meaning.subject in _SUBJECTS:
        return Question(named or frozenset({_SUBJECTS[meaning.subject]}))
    return Question(named) if named and not meaning.subject else None
