"""The words that matter when a question is compared with what was said or done."""

import re

from helen_brain.language.grammar import Grammar
from helen_brain.language.names import singular

BRANCH = "history"
GRAMMAR = Grammar(BRANCH)


def key_words(words: str) -> list[str]:
    """Of spelled words, in their order. "Switched" and "turn" are one."""
    same = {**GRAMMAR.table("verb"), **GRAMMAR.table("synonym")}
    kept = (word for word in words.split() if word not in GRAMMAR.table("filler"))
    return [re.sub(GRAMMAR.data("ending"), "", singular(same.get(word, word))) for word in kept]
