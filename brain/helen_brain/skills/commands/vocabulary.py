"""Reduces a request to its terms: the words that matter, with one spelling for all that mean the same."""

import re

from helen_brain.language.catalog import cached_by_language
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import name_key, singular
from helen_brain.language.sentence import Sentence, read

GRAMMAR = Grammar("commands")
_SHORTEST_STEM = 3


def knows_paraphrases() -> bool:
    """Without its synonyms and moods, a language can tell neither a paraphrase nor an order from a question."""
    return bool(GRAMMAR.table("synonym"))


def words_of(sentence: Sentence) -> str:
    """With letters and digits apart, since "node2" is said as "node 2" is."""
    return " ".join(re.findall(r"\d+|[^\d ]+", sentence.words))


def request_in(sentence: Sentence) -> str:
    """Without the words that lead up to it, and with its verb in one piece: "back up the journal"."""
    while (found := GRAMMAR.at_start(sentence.words, "lead_in")) and found.end < len(sentence):
        sentence = sentence[found.end :].request()
    if not GRAMMAR.at_start(sentence.words, "tell_me_about"):
        sentence = sentence.enquiry() or sentence
    words = words_of(sentence)
    found = GRAMMAR.match(words, "rewording")
    return found["as"].format_map(found.slots) if found else words


@cached_by_language
def terms(words: str) -> tuple[str, ...]:
    found = GRAMMAR.find_all(words, "synonym_or_word")
    meanings = (_meaning(one["word"]) if one["word"] else one["synonym"] for one in found)
    return tuple(_stem(word) for meaning in meanings for word in meaning.split())


def terms_of(text: str) -> tuple[str, ...]:
    """Phrasings that have the same cannot be told apart."""
    sentence = read(text)
    return terms(request_in(sentence)) if knows_paraphrases() else tuple(name_key(sentence.words).split())


@cached_by_language
def term_list(name: str) -> frozenset[str]:
    return frozenset(term for word in GRAMMAR.table(name) for term in terms(word))


@cached_by_language
def _meaning(word: str) -> str:
    """Also that of "crashes" and "launching", which the synonyms do not list."""
    synonyms = GRAMMAR.table("synonym")
    return "" if word in GRAMMAR.table("filler") else synonyms.get(singular(word)) or synonyms.get(_stem(word), word)


@cached_by_language
def _stem(word: str) -> str:
    word = singular(word)
    stems = (word.removesuffix(ending) for ending in GRAMMAR.data("endings") if word.endswith(ending))
    return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), word)
