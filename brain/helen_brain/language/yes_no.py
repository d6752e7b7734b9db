"""What counts as a yes: a whole utterance made of phrases from a closed list, and nothing else."""

import unicodedata

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled

_GRAMMAR = Grammar("yes_no")
_LONGEST_ANSWER = 120  # characters


def answer(text: str) -> bool | None:
    """True for a yes, False for a no, and None for anything else. A no anywhere in the answer outweighs a yes."""
    if len(text) > _LONGEST_ANSWER:
        return None
    words, meanings = spelled(text), set()
    while found := _GRAMMAR.at_start(words, "forbidding", "answer"):
        meanings.add(found["answer"] if found.name == "answer" else "no")
        words = " ".join(words.split()[found.end :])
    if words:
        return None
    if "no" in meanings:
        return False
    return True if "yes" in meanings and "?" not in unicodedata.normalize("NFKC", text) else None


def knows_a_yes() -> bool:
    """False in a language whose own folder is missing, where nothing can be confirmed."""
    return bool(phrases_for("yes"))


def phrases_for(meaning: str) -> list[str]:
    return [phrase for phrase, means in _GRAMMAR.table("answer").items() if means == meaning]


def seems_to_agree(sentence: Sentence) -> bool:
    return bool(_GRAMMAR.at_start(sentence.whole.words, "agreeing"))
