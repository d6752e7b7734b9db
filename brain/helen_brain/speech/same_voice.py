"""Whether two microphones heard one person, or two people who happened to speak at once."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

_WINDOW, _HOP = 512, 256
_BAND_EDGES = np.geomspace(4, 160, 17).astype(int)  # 125 Hz to 5 kHz
_MOST_LAG = 60  # hops: about a second, for the detectors, the pre-rolls and the network
_LEAST_OVERLAP = 20
_SAME = 0.3  # in simulated rooms one speaker scores 0.38 or more, and two score 0.2 or less


def same_voice(first: bytes, second: bytes) -> bool:
    return resemblance(first, second) >= _SAME


def resemblance(first: bytes, second: bytes) -> float:
    """The best correlation, at any lag, of where in the spectrum each sound begins. Echo changes that little."""
    if min(len(first), len(second)) < 2 * (_WINDOW + _HOP * (_LEAST_OVERLAP + 3)):
        return 0.0
    a, b = _onsets(first), _onsets(second)
    least = max(_LEAST_OVERLAP, min(len(a), len(b)) // 2)
    best = 0.0
    for lag in range(-_MOST_LAG, _MOST_LAG + 1):
        x, y = a[max(lag, 0) :], b[max(-lag, 0) :]
        if (overlap := min(len(x), len(y))) >= least:
            x, y = x[:overlap].ravel(), y[:overlap].ravel()
            best = max(best, float(x @ y / (np.linalg.norm(x) * np.linalg.norm(y) + 1e-9)))
    return best


def _onsets(pcm: bytes) -> NDArray[np.float64]:
    frames = sliding_window_view(np.frombuffer(pcm, np.int16).astype(np.float32), _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW))) ** 2
    bands = np.add.reduceat(power[:, : _BAND_EDGES[-1]], _BAND_EDGES[:-1], axis=1)
    levels = np.log(bands + 0.02 * np.percentile(bands, 90, axis=0) + 1)
    rises = np.maximum(levels[3:] - levels[:-3], 0)
    centred: NDArray[np.float64] = rises - 0.7 * rises.mean(axis=1, keepdims=True)
    centred -= centred.mean(axis=0)
    return centred
