"""What the engine itself says."""

from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence

REPLIES = Grammar("engine")


def is_asking(sentence: Sentence) -> bool:
    return sentence.has_question_mark or REPLIES.at_start(sentence.words, "question_word") is not None
