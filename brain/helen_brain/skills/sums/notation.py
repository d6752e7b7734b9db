"""A sentence read again with its signs as words, since a sum cannot do without them."""

import re

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read_whole

_NOTATION = Grammar("sums/notation")


def in_words(sentence: Sentence) -> Sentence | None:
    """None if it has a sign that would be lost."""
    text = sentence.text.lower()
    for pattern, words in _NOTATION.data("rewrites"):
        text = re.sub(pattern, words, text)
    return None if re.search(_NOTATION.data("unread"), text) else read_whole(text)


def without_lead_in(sentence: Sentence) -> Sentence:
    while True:
        sentence = sentence.enquiry() or sentence
        found = _NOTATION.at_start(sentence.words, "lead_in")
        if not found or found.end == len(sentence):
            return sentence
        sentence = sentence[found.end :].request()
