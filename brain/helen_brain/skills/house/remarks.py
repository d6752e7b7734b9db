"""Finds the order in a sentence that also says why: "I'm boiling, turn on the fan"."""

from collections.abc import Iterator

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.lighting import LOOSE_LEXICON
from helen_brain.skills.house.vocabulary import LEXICON, Lexicon

REMARKS = Grammar("house/remarks")
_LONGEST_REMARK = 9  # words


def without_reason(sentence: Sentence) -> Sentence:
    """Drop "I can't see" before a command and "so I can read" after one."""
    reason = next((found for found in REMARKS.find_all(sentence.words, "reason_after") if found.start), None)
    if reason and not REMARKS.find(sentence[reason.end :].words, "second_thought"):
        sentence = sentence[: reason.start].request()
    reason = REMARKS.at_start(sentence.words, "reason_before")
    if not reason or reason.end == len(sentence) or REMARKS.at_start(sentence[reason.end :].words, "reason_goes_on"):
        return sentence
    return sentence[reason.end :].request()


def orders_within(sentence: Sentence) -> Iterator[tuple[Sentence, Sentence]]:
    """Each way to part it into what may be an order, and a remark."""
    for start in (found.start for found in REMARKS.find_all(sentence.words, "remark_after") if found.start):
        if not REMARKS.find(sentence[start:].words, "second_thought", "taken_back"):
            yield sentence[:start].request(), sentence[start:]
    for end in range(2, min(len(sentence) - 1, _LONGEST_REMARK + 1)):
        remark = sentence[:end]
        if REMARKS.find(remark.words, "not_a_remark"):
            return
        if REMARKS.match(remark.words, "remark_before") and not REMARKS.at_end(remark.words, "unfinished"):
            order = sentence[end:].request()
            has_a_verb = opens_an_order(order, LOOSE_LEXICON)
            if has_a_verb or REMARKS.at_end(remark.words, "arrival"):
                yield order, remark


def opens_an_order(sentence: Sentence, lexicon: Lexicon = LEXICON) -> bool:
    return bool(lexicon.at(sentence.words.split(), verb=True) or REMARKS.at_start(sentence.words, "wish"))


def opens_a_clause(sentence: Sentence) -> bool:
    """Whether what follows an "and" or a pause is a request of its own."""
    words = sentence.words
    has_a_verb = LEXICON.at(words.split(), verb=True) and not REMARKS.at_start(words, "opens_no_clause")
    is_listed = len(sentence) > 1 and sentence.tokens[0].mark  # one of several items: "eggs, dock, and tea"
    # "And order a pizza": only a verb stands so, whether or not the house knows it.
    has_some_verb = not LEXICON.at(words.split()) and REMARKS.at_start(words, "some_verb")
    return bool(has_a_verb or has_some_verb or REMARKS.at_start(words, "opens_a_clause")) and not is_listed
