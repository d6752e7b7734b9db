"""What the engine needs from whatever hears and speaks, and what all synthesizers do with their audio."""

import threading
from collections.abc import Sequence
from typing import Protocol

import numpy as np
import soxr
from cachetools import LRUCache

from helen_brain.adapters.worker import Priority
from helen_brain.speech.transcript import Transcript
from helen_proto.link import SPEAKER_RATE

BYTES_A_SECOND = SPEAKER_RATE * 2
_CACHED_BYTES = 32 * 1024 * 1024
_QUIET = 150
_LEAD_SECONDS, _TAIL_SECONDS = 0.005, 0.06


class Recognizer(Protocol):
    name: str

    def device(self) -> str:
        """Where it runs."""

    async def ready(self) -> None:
        """Raises HelenError, with the remedy, if it cannot be used."""

    async def transcribe(self, pcm: bytes, hints: Sequence[str]) -> Transcript:
        """Up to 30 s of 16 kHz audio. `hints` are names to expect, the most useful first."""


class Synthesizer(Protocol):
    async def ready(self, voice: str) -> object:
        """Raises HelenError, with the remedy, if this voice cannot be used."""

    async def speak(self, voice: str, text: str, priority: Priority = Priority.SPEAKING) -> bytes:
        """16-bit mono at `SPEAKER_RATE`, beginning with the first sound."""


class AudioCache:
    """The audio of recent sentences, for any thread."""

    def __init__(self) -> None:
        self._audio: LRUCache[tuple[str, str], bytes] = LRUCache(_CACHED_BYTES, getsizeof=len)
        self._lock = threading.Lock()

    def get(self, voice: str, text: str) -> bytes | None:
        with self._lock:
            return self._audio.get((voice, text))

    def keep(self, voice: str, text: str, audio: bytes) -> None:
        if 0 < len(audio) <= _CACHED_BYTES:
            with self._lock:
                self._audio[voice, text] = audio


def milliseconds(pcm: bytes) -> int:
    return len(pcm) * 1000 // BYTES_A_SECOND


def for_speaker(pcm: bytes, rate: int) -> bytes:
    """16-bit mono audio at `SPEAKER_RATE`, less the silence that it begins with."""
    samples = np.frombuffer(pcm, np.int16, len(pcm) // 2)
    if not len(sounding := np.flatnonzero(np.abs(samples.astype(np.int32)) > _QUIET)):
        return b""
    samples = samples[max(sounding[0] - int(_LEAD_SECONDS * rate), 0) :]
    if rate != SPEAKER_RATE:
        samples = soxr.resample(samples, rate, SPEAKER_RATE)
    return samples.tobytes()


def without_tail(pcm: bytes) -> bytes:
    """Audio at `SPEAKER_RATE`, less most of the quiet that it ends with."""
    sounding = np.flatnonzero(np.abs(np.frombuffer(pcm, np.int16).astype(np.int32)) > 4 * _QUIET)
    return pcm[: 2 * (sounding[-1] + int(_TAIL_SECONDS * SPEAKER_RATE))] if len(sounding) else pcm
