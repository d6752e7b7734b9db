"""Lets a template stand one word for a name that code has found, wherever in the sentence that is."""

from dataclasses import replace

from helen_brain.language.sentence import Sentence


def with_placeholder(sentence: Sentence, start: int, end: int, word: str) -> Sentence:
    """The other words keep their places in the text."""
    tokens = sentence.tokens
    one = tokens[end - 1]._replace(word=word, start=tokens[start].start)
    return replace(sentence, tokens=(*tokens[:start], one, *tokens[end:]))
