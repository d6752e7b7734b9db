"""Spots a persona's sentence that claims, or promises, to have worked a device. Only code may say that."""

from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import spelled

_GRAMMAR = Grammar("claims")


def claims_house_action(sentence: str) -> bool:
    return not sentence.rstrip().endswith("?") and _GRAMMAR.find(spelled(sentence), "claim") is not None
