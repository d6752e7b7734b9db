"""Chooses the sound that the brain gets, and keeps the last of it as the pre-roll.

AEC3's output is free of Helen's voice, but it also bites pieces out of a person's. So while someone speaks, the brain
gets the sound from before AEC3, from which only the predicted echo has been taken.
"""

from collections import deque

import numpy as np

from helen_proto.link import MICROPHONE_RATE
from helen_satellite.audio import FRAME, FRAME_MS, SECOND, Floats, as_samples
from helen_satellite.echo import AEC3_DELAY, Removed
from helen_satellite.tones import CHIME_PITCHES

PRE_ROLL_FRAMES = 2 * SECOND // FRAME
FRAMES_BEFORE_ONSET = 12  # a word has begun by the time it is noticed
CHIME_FRAMES = 50  # with the speaker's delay and the room's ringing
CHIME_SHARE = 0.1  # of a frame's power. With less at its pitches a voice drowns it, and the filter would harm the voice


def _notches(pitches: list[float], width_hz: float) -> Floats:
    """A filter that delays by just as much as AEC3 does, so that the two sounds can be spliced."""
    time = np.arange(-AEC3_DELAY, AEC3_DELAY + 1) / MICROPHONE_RATE
    low_pass = np.sinc(width_hz * time) * np.hanning(len(time))
    bands = sum(2 * np.cos(2 * np.pi * pitch * time) * low_pass / low_pass.sum() for pitch in pitches)
    return np.asarray((time == 0) - bands, np.float32)


# The first chime comes before the echo's path is known, so it cannot be predicted.
WITHOUT_CHIME = _notches(CHIME_PITCHES, 200)


class RequestSound:
    def __init__(self) -> None:
        self._chosen: deque[bytes] = deque(maxlen=PRE_ROLL_FRAMES)
        self._undistorted: deque[bytes] = deque(maxlen=FRAMES_BEFORE_ONSET)
        self._stretch: Floats = np.zeros(FRAME + 2 * AEC3_DELAY, np.float32)
        self._chime_frames = 0

    def expect_chime(self) -> None:
        self._chime_frames = CHIME_FRAMES

    def add(self, removed: Removed, speech_age: int | None) -> None:
        self._stretch = np.concatenate([self._stretch[FRAME:], removed.undistorted])
        frame = self._stretch[AEC3_DELAY:-AEC3_DELAY]
        if self._chime_frames:
            self._chime_frames -= 1
            without = np.correlate(self._stretch, WITHOUT_CHIME)
            if np.var(frame - without) > CHIME_SHARE * np.var(frame):
                frame = without
        self._undistorted.append(pcm := as_samples(frame).tobytes())
        self._chosen.append(
            pcm if removed.suppressed is None or speech_age is not None else removed.suppressed.tobytes()
        )
        if speech_age == 0:
            for back in range(1, len(self._undistorted) + 1):
                self._chosen[-back] = self._undistorted[-back]

    def last(self, milliseconds: int) -> bytes:
        return b"".join(list(self._chosen)[-milliseconds // FRAME_MS :])
