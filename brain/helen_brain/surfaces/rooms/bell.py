"""The sound that opens each ring of a timer."""

from functools import cache

import numpy as np

from helen_proto.link import SPEAKER_RATE


@cache
def bell() -> bytes:
    seconds = np.arange(round(SPEAKER_RATE * 0.3)) / SPEAKER_RATE
    envelope = np.minimum(seconds / 0.005, 1) * np.exp(-seconds * 14)
    strikes = [np.sin(2 * np.pi * pitch * seconds) * envelope for pitch in (880, 1175, 880, 1175)]
    return bytes((np.concatenate(strikes) * 20000).astype(np.int16).data)
