"""The plain sentence for an everyday request that no skill could read."""

from collections.abc import Iterator
from datetime import date

from helen_brain.language.delay import split_when
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.turns.mending import OFFERS

_PURPOSES = Grammar("purposes")


def plain_sentences(purpose: str, sentence: Sentence, today: date) -> Iterator[str]:
    """With the time that was said, if all of it was found, and then without it."""
    is_negated = OFFERS.find(OFFERS.without(sentence.words, "idiom"), "negation")
    if _PURPOSES.find(sentence.words, "no_plain_sentence") or (
        is_negated and purpose.replace("_", " ") in _PURPOSES.table("undone_by_not")
    ):
        return
    timed = split_when(sentence, today, inside=True)
    rest = timed.rest if timed else sentence
    found = _PURPOSES.find(rest.words, "errand")
    errand = found and f"{found['joint']} {rest.part(found, 'errand').text}"
    is_whole = not (OFFERS.find(rest.words, "time") or _PURPOSES.find(rest.words, "number", "ordinal"))
    for when in [timed.text, ""] if timed and is_whole else [""]:
        said = _PURPOSES.say(purpose, when=when, errand=errand or "", is_a_chore=_PURPOSES.find(rest.words, "chores"))
        yield " ".join(said.split())
