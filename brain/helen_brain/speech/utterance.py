"""An utterance as it grows: where the speech is, and how long the speaker has paused. Time is counted in frames."""

import heapq
import math
from itertools import groupby
from typing import NamedTuple

import numpy as np

FRAME_SECONDS = 0.032
FRAME_BYTES = 1024
LONGEST_SECONDS = 120

_SPEECH_BEGINS, _SPEECH_GOES_ON = 0.5, 0.35
_BACKGROUND_DB = 14  # speech this far below the speaker's is someone else's
_LOUDEST_FRAMES = 8
_FRAMES_BEFORE = 10  # the detector is late at a soft first sound
_FRAMES_AFTER = 5
_WINDOW_FRAMES = round(26 / FRAME_SECONDS)


class Span(NamedTuple):
    start: int
    end: int


class Utterance:
    def __init__(self, wake_seconds: float = 0) -> None:
        """The first `wake_seconds` hold the wake word, up to the moment that it was detected."""
        self._wake_frames = round(wake_seconds / FRAME_SECONDS)
        self._pcm = bytearray()
        self._speech: list[bool] = []
        self._levels: list[float] = []

    def add(self, frame: bytes, speech_probability: float) -> None:
        going_on = self._speech[-1:] == [True]
        self._speech.append(speech_probability >= (_SPEECH_GOES_ON if going_on else _SPEECH_BEGINS))
        power = float(np.square(np.frombuffer(frame, np.int16), dtype=np.float32).mean())
        self._levels.append(10 * math.log10(power + 1))
        self._pcm += frame

    @property
    def seconds(self) -> float:
        """Since the wake word."""
        return (len(self._speech) - self._wake_frames) * FRAME_SECONDS

    def after_wake_word(self, seconds: float = 4) -> bytes:
        start = self._wake_frames * FRAME_BYTES
        return bytes(self._pcm[start : start + round(seconds / FRAME_SECONDS) * FRAME_BYTES])

    def speech(self) -> Span | None:
        """From the first speech of the request to its latest."""
        start = self._request_start()
        if True not in self._speech[start:]:
            return None
        return Span(self._speech.index(True, start), len(self._speech) - self._speech[::-1].index(True))

    def foreground(self, speech: Span) -> Span:
        """The part of `speech` that the nearest voice fills."""
        bar = self.level(speech) - _BACKGROUND_DB
        near = [at for at in range(*speech) if self._speech[at] and self._levels[at] >= bar]
        return Span(near[0], near[-1] + 1)

    def level(self, span: Span) -> float:
        loudest = heapq.nlargest(_LOUDEST_FRAMES, (self._levels[at] for at in range(*span) if self._speech[at]))
        return sum(loudest) / len(loudest)

    def seconds_after(self, span: Span) -> float:
        return (len(self._speech) - span.end) * FRAME_SECONDS

    def voiced_seconds(self, span: Span) -> float:
        return sum(self._speech[slice(*span)]) * FRAME_SECONDS

    def holds_wake_word(self, span: Span) -> bool:
        return self._wake_frames > 0 and self._request_start() == 0 and span.start < self._wake_frames

    def audio(self, span: Span) -> bytes:
        start = max(span.start - _FRAMES_BEFORE, self._request_start())
        return bytes(self._pcm[start * FRAME_BYTES : (span.end + _FRAMES_AFTER) * FRAME_BYTES])

    def windows(self, span: Span) -> list[Span]:
        """`span` in parts that fit the recogniser, cut at the longest pauses. A part stays as more speech is added."""
        parts, start = [], span.start
        while span.end - start > _WINDOW_FRAMES:
            late = Span(start + _WINDOW_FRAMES // 3, start + _WINDOW_FRAMES)
            quietest = min(range(*late), key=self._levels.__getitem__)
            pause = max(self._pauses(late), key=lambda run: run.end - run.start, default=Span(quietest, quietest))
            cut = (pause.start + pause.end) // 2
            # Drawn in by the margins that `audio` adds, so that the parts meet and no word is heard twice.
            parts.append(Span(start, cut - _FRAMES_AFTER))
            start = cut + _FRAMES_BEFORE
        return [*parts, Span(start, max(start, span.end))]

    def _pauses(self, within: Span) -> list[Span]:
        pauses, at = [], within.start
        for is_speech, run in groupby(self._speech[slice(*within)]):
            length = len(list(run))
            if not is_speech:
                pauses.append(Span(at, at + length))
            at += length
        return pauses

    def _request_start(self) -> int:
        """After the wake word if a pause sets it apart. In one breath the recogniser must tell them apart."""
        detected, now = self._wake_frames, len(self._speech)
        if not detected:
            return 0
        if now <= detected + 3:
            return now
        for pause in self._pauses(Span(0, min(now, detected + 8))):
            at_detection = pause.start <= detected + 3 and pause.end >= detected - 1
            if at_detection and (pause.end - pause.start >= 4 or pause.end == now):
                return pause.start
        return 0
