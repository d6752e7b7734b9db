"""What counts as a yes: a whole utterance made of phrases from a closed list, and nothing else."""

import re
import unicodedata

from helen_brain.language.words import plain

YES = (
    "yes", "yeah", "yep", "yup", "sure", "sure thing", "ok", "okay", "all right", "alright", "affirmative",
    "absolutely", "certainly", "definitely", "of course", "correct", "that's right", "that's correct", "confirm",
    "confirmed", "I confirm", "proceed", "go ahead", "go for it", "do it", "do that", "let's do it", "run it",
    "please do",
)  # fmt: skip
NO = (
    "no", "nope", "nah", "nay", "negative", "no way", "not now", "not yet", "not today", "not really", "not at all",
    "absolutely not", "certainly not", "definitely not", "of course not", "better not", "I'd rather not", "don't",
    "do not", "don't do it", "don't do that", "don't bother", "cancel", "cancel it", "cancel that", "stop", "abort",
    "wait", "hold on", "never mind", "nevermind", "forget it", "leave it", "skip it", "that's wrong",
    "that's not right", "that's not it", "incorrect", "I don't think so", "I think not", "I changed my mind",
)  # fmt: skip
# These may stand beside a yes or a no, and mean nothing alone.
COURTESIES = (
    "please", "thanks", "thank you", "oh", "well", "and", "then", "just", "now", "actually", "sir", "ma'am", "uh", "um",
)  # fmt: skip

_LONGEST_ANSWER = 120  # characters


def _spelled(text: str) -> str:
    return plain(text).replace("'", "").replace("o k", "ok").replace("that is", "thats")


_MEANING = {
    _spelled(phrase): meaning for meaning, row in ((True, YES), (False, NO), (None, COURTESIES)) for phrase in row
}
# The longest phrase wins, except that "please do not" and "please do it" divide after "please".
_PHRASE = re.compile(rf"\b(?:{'|'.join(sorted(_MEANING, key=len, reverse=True))})\b(?<!please do(?= not| it| that))")
_FORBIDS_THE_DEED = re.compile(r"\b(?:dont|do not) (?:run|do|start|open|unlock|disarm) (?:it|that|the \w+(?: \w+)?)\b")


def answer(text: str) -> bool | None:
    """True for a yes, False for a no, and None for anything else. A no anywhere in the answer outweighs a yes."""
    if len(text) > _LONGEST_ANSWER:
        return None
    words = _FORBIDS_THE_DEED.sub("no", _spelled(text))
    if _PHRASE.sub("", words).strip():
        return None
    meanings = {_MEANING[phrase] for phrase in _PHRASE.findall(words)}
    if False in meanings:
        return False
    is_question = "?" in unicodedata.normalize("NFKC", text)
    return True if True in meanings and not is_question else None
