"""Spots a persona's sentence that claims, or promises, to have done something. Only code may say that."""

from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import spelled

_GRAMMAR = Grammar("claims")


def claims_house_action(sentence: str) -> bool:
    return _states(sentence, "claim")


def claims_deed(sentence: str) -> bool:
    """A timer, a message, an announcement, a note, a purchase or a command."""
    return _states(sentence, "deed")


def _states(sentence: str, rule: str) -> bool:
    return not sentence.rstrip().endswith("?") and _GRAMMAR.find(spelled(sentence), rule) is not None
