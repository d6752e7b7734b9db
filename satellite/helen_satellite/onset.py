"""Notices a person: sound that neither the satellite's own echo nor the room's usual noise can explain."""

from collections import deque

import numpy as np

from helen_satellite.audio import FRAME, Floats
from helen_satellite.bands import BANDS, BandMeter, Quantile, in_bands
from helen_satellite.echo import EchoLeft

QUIETEST_ROOM = 8.0**2  # some microphones gate to digital silence, against which anything would be loud
MARGIN_DB = 6
MOST_DB_FROM_A_BAND = 10  # so that one band's whistle is not a voice
MOST_FROM_A_FRAME = 1.6  # nor one frame's click
ONSET_FRAMES = 4
ONSET_EXCESS = 3.0
PAUSE_FRAMES = 20
TALK_OVER_FRAMES = 60

VOICE_EXCESS = 0.7
WORD_FRAMES = 70
VOICED_FRAMES_IN_A_WORD = 6

LOW_BANDS = slice(0, 7)  # where speech is loud
SPREAD = np.array([0.1, 1, 0.1], np.float32)
NO_ECHO = np.zeros(BANDS, np.float32)
LEAST_LEAK = 0.03


class OnsetDetector:
    def __init__(self) -> None:
        self.speech_age: int | None = None  # while someone speaks, the samples since they began
        self._meter = BandMeter()
        self._noise = Quantile(0.15, length=250, at_first=1e9, least_rows=10)
        # Talk that went on before the wake word and has not stopped since, such as a television's.
        # The delay keeps the word itself out.
        self._background = Quantile(0.97, length=500, at_first=0, delay=100, least_rows=150)
        # The echo that is really left, as a share of what was expected. It is taken to be far louder until a voice has
        # played for so long that a slow speaker's echo must have come.
        self._leak = Quantile(0.85, length=80, at_first=30, delay=8, least_rows=22)
        self._last_expected: Floats = np.zeros(BANDS, np.float32)
        self._excesses: deque[float] = deque(maxlen=ONSET_FRAMES)
        self._quiet_frames = self._frames_without_talk = 0
        self._word: deque[Floats] = deque(maxlen=WORD_FRAMES)
        self._voiced: deque[bool] = deque(maxlen=WORD_FRAMES)
        self._frames_since_echo = WORD_FRAMES

    @property
    def voiced(self) -> bool:
        """The last frame held more than echo and noise."""
        return bool(self._voiced) and self._voiced[-1]

    @property
    def only_echo(self) -> bool:
        """The satellite has just been playing, and nothing else has been heard that could be a word."""
        return self._frames_since_echo < WORD_FRAMES and sum(self._voiced) < VOICED_FRAMES_IN_A_WORD

    def word_level_db(self) -> float:
        """How far the last word stood above the room's noise. A microphone's gain has no part in it."""
        loud = np.percentile(np.sum(self._word, axis=1), 85)
        return round(float(10 * np.log10(1 + loud / self._noise_floor().sum())), 1)

    def hear(self, frame: Floats, echo_left: EchoLeft | None, idle: bool) -> None:
        bands = self._meter.measure(frame)
        self._word.append(bands)
        self._noise.add(bands)
        if idle and not echo_left:
            self._background.add(bands)
        else:
            self._background.withdraw()
        noise = self._noise_floor()
        echo = self._echo(echo_left, bands, noise) if echo_left else NO_ECHO
        self._frames_since_echo = 0 if echo_left else self._frames_since_echo + 1
        self._voiced.append(_excess(bands, echo + noise) > VOICE_EXCESS)
        self._review_background(echo)
        self._follow(_excess(bands, echo + np.maximum(noise, self._background.level)))

    def _review_background(self, echo: Floats) -> None:
        """Forget the talk once it has stopped, which cannot be told while the echo would cover it."""
        if self.voiced:
            self._frames_without_talk = 0
        elif echo.sum() <= self._background.level.sum() / 100:
            self._frames_without_talk += 1
        if self._frames_without_talk == TALK_OVER_FRAMES:
            self._background.forget()

    def _noise_floor(self) -> Floats:
        return np.maximum(2 * self._noise.level, QUIETEST_ROOM)

    def _echo(self, left: EchoLeft, bands: Floats, noise: Floats) -> Floats:
        # The meter's window reaches into the last frame, and a speaker's distortion into the next band.
        now = in_bands(left.expected)
        expected = np.convolve(np.maximum(now, self._last_expected), SPREAD, "same")
        self._last_expected = now
        if self.voiced or self.speech_age is not None:
            self._leak.withdraw()
        elif left.is_of_voice and expected[LOW_BANDS].sum() > 10 * noise[LOW_BANDS].sum():
            self._leak.add(np.maximum(bands - 2 * noise, 0) / (expected + noise))
        leak = self._leak.level
        # A band that has been quiet of late has not shown its leak. Only where none has any is there no echo.
        least = min(LEAST_LEAK, 3 * float(leak[LOW_BANDS].mean()))
        echo: Floats = np.maximum(leak, least) * expected + in_bands(left.unproven)
        return echo

    def _follow(self, excess: float) -> None:
        self._excesses.append(min(excess, MOST_FROM_A_FRAME))
        speaking = sum(self._excesses) >= ONSET_EXCESS
        self._quiet_frames = 0 if speaking else self._quiet_frames + 1
        if self.speech_age is None:
            self.speech_age = 0 if speaking else None
        else:
            self.speech_age = self.speech_age + FRAME if self._quiet_frames < PAUSE_FRAMES else None


def _excess(bands: Floats, explained: Floats) -> float:
    """Decibels by which the mean band is louder than can be explained."""
    decibels = 10 * np.log10(np.maximum(bands / explained, 10 ** (MARGIN_DB / 10))) - MARGIN_DB
    return float(np.minimum(decibels, MOST_DB_FROM_A_BAND).sum()) / BANDS
