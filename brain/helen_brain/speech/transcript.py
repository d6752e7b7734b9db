"""Whether to believe the recogniser. It finds words in silence and clatter, the more so when primed with names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from helen_brain.language.grammar import Grammar
from helen_brain.language.spelling import spelled
from helen_brain.language.words import plain

LEAST_VOICED_SECONDS = 0.12
_LEAST_SECONDS_A_LETTER = 0.03  # about twice as fast as anyone talks
# Below this, words are nearly always invented or misheard. Whisper's no-speech score is no help: turbo's is always 0.
_LEAST_MEAN_LOG_PROBABILITY = -0.8
_SOUND_EFFECT = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*|♪[^♪]*♪?")
_GRAMMAR = Grammar("hearing")
_COURTESY_SECONDS = 0.28


@dataclass(frozen=True)
class Transcript:
    text: str
    mean_log_probability: float = 0.0


def believed(transcript: Transcript, voiced_seconds: float) -> str:
    """The text, or "" when the audio is no evidence for it."""
    text = " ".join(_SOUND_EFFECT.sub("", transcript.text).split())
    words = plain(text)
    needed = max(
        LEAST_VOICED_SECONDS,
        _LEAST_SECONDS_A_LETTER * len(words.replace(" ", "")),
        _COURTESY_SECONDS if _GRAMMAR.match(spelled(text), "courtesy") else 0,
    )
    if not words or voiced_seconds < needed or _GRAMMAR.match(spelled(text), "sign_off"):
        return ""
    return text if transcript.mean_log_probability >= _LEAST_MEAN_LOG_PROBABILITY else ""


def hints_for_free_speech(text: str, hints: Sequence[str]) -> list[str] | None:
    """None if `text` is about something in `hints`. Otherwise they only bias it, save a name that it opens with."""
    first, _, rest = plain(text).partition(" ")
    if any(f" {plain(hint).removesuffix('s')}" in f" {rest}" for hint in hints):
        return None
    return [hint for hint in hints if plain(hint) == first]


def repeats_itself(text: str) -> bool:
    """Whether the same two or more words come twice running: Whisper's usual fault on a short window."""
    return bool(re.search(r"\b((?:\S+ ){2,12}?)\1", plain(text) + " "))
