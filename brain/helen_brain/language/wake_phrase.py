"""Takes the wake phrase off the front of a request."""

import re
from collections.abc import Sequence
from itertools import islice

from helen_brain.language.names import likeness
from helen_brain.language.words import WRITTEN_WORD, without_leading_marks

WAKE_PHRASES = ("okay nabu", "ok nabu", "hey jarvis", "hey mycroft", "hey rhasspy", "alexa")
_SURE_LIKENESS = 0.82
_KNOWN_LIKENESS = 0.55  # enough when the audio is known to begin with the wake word


def strip_wake(text: str) -> str:
    return _without_phrase(text, WAKE_PHRASES, _SURE_LIKENESS, latest_start=0)


def strip_detected_wake(text: str, wake_word: str) -> str:
    """For audio that is known to hold the wake word, perhaps after a word or two meant for someone else."""
    phrase = re.sub(r"[_-]?v?\d[\d.]*$", "", wake_word).replace("_", " ")
    return _without_phrase(text, [phrase], _KNOWN_LIKENESS, latest_start=3)


def _without_phrase(text: str, phrases: Sequence[str], bar: float, latest_start: int) -> str:
    longest = max(len(phrase.split()) for phrase in phrases) + 1
    tokens = list(islice(WRITTEN_WORD.finditer(text), latest_start + longest))
    matches = [
        (score, -start, last.end())
        for start, first in enumerate(tokens[: latest_start + 1])
        for last in tokens[start : start + longest]
        for phrase in phrases
        # Further in, a loose match is more likely a word of the request.
        if (score := likeness(text[first.start() : last.end()], phrase)) >= (max(bar, 0.75) if start else bar)
    ]
    return without_leading_marks(text[max(matches)[2] :]) if matches else text.strip()
