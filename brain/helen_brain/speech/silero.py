"""How likely each 32 ms of audio is to be speech."""

from functools import cache
from typing import Any

import numpy as np

from helen_brain.adapters.worker import Priority, Worker
from helen_brain.speech.utterance import FRAME_BYTES

_CONTEXT_SAMPLES = 64  # the model sees each frame with the end of the one before


class Silero:
    """For one utterance: the detector remembers what it has heard."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)
        self._state = dict.fromkeys("hc", np.zeros((1, 1, 128), np.float32))

    async def probabilities(self, frames: bytes) -> list[float]:
        return await self._worker.run(Priority.HEARING, lambda: self._score(frames))

    def _score(self, frames: bytes) -> list[float]:
        samples = np.concatenate([self._context, np.frombuffer(frames, np.int16) / np.float32(32768)])
        step = FRAME_BYTES // 2
        windows = np.lib.stride_tricks.sliding_window_view(samples, step + _CONTEXT_SAMPLES)[::step]
        scores, self._state["h"], self._state["c"] = _session().run(None, {"input": windows.copy(), **self._state})
        self._context = samples[-_CONTEXT_SAMPLES:]
        return list(map(float, scores.ravel()))


@cache
def _session() -> Any:
    """faster-whisper's copy of the model. Its own wrapper forgets its state between calls, so it cannot stream."""
    from faster_whisper.vad import get_vad_model

    return get_vad_model().session
