"""Removes the satellite's own sound from the microphone: a linear prediction first, then WebRTC's AEC3."""

from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from helen_satellite.alignment import Alignment
from helen_satellite.audio import Floats, Samples, as_samples
from helen_satellite.bands import BandMeter
from helen_satellite.echo_path import BINS, PARTITIONS, EchoPath, power, spectrum

AEC3_DELAY = 128  # samples
MISFIT_FRAMES_TO_RELEARN = 25
FRAMES_TO_SETTLE = 20
RINGING_FRAMES = PARTITIONS + 15
TAIL_DECAY = 0.72  # a frame; that of a room which rings for 0.85 s
PEAK_DECAY = 0.95
TAIL_SHARE = 0.03
LAST_RINGING = 0.004
UNPROVEN_SHARE = 0.3  # the estimate holds the peak of many frames
LEAST_BAND_OF_A_VOICE = 20.0**2  # above the hiss that keeps a speaker awake
LEAST_FRAMES_OF_A_VOICE = 3  # a bell's strike fills every band too, for a moment


@dataclass(frozen=True)
class EchoLeft:
    """Power spectra of the echo that may remain in a frame."""

    expected: Floats  # right in shape, but its level has to be calibrated
    unproven: Floats  # distortion and the room's last ringing; all of the echo while the prediction is not trusted
    is_of_voice: bool  # or else of tones alone, which say nothing about the echo at other pitches


@dataclass(frozen=True)
class Removed:
    undistorted: Floats  # before AEC3: more echo is left, but all of the person
    left: EchoLeft | None = None  # None while nothing plays
    suppressed: Samples | None = None  # after AEC3, where it ran


class VoiceWatch:
    """Tells the voice in what is played from chimes and bells: it fills most of the bands, frame after frame."""

    def __init__(self) -> None:
        self._meter = BandMeter()
        self._full_frames, self._frames_since_voice = 0, RINGING_FRAMES

    def still_echoes(self, played: Floats) -> bool:
        is_full = np.median(self._meter.measure(played)) > LEAST_BAND_OF_A_VOICE
        self._full_frames = self._full_frames + 1 if is_full else 0
        self._frames_since_voice = 0 if self._full_frames >= LEAST_FRAMES_OF_A_VOICE else self._frames_since_voice + 1
        return self._frames_since_voice < RINGING_FRAMES


class EchoRemover:
    """A microphone that cancels echo `onboard` is left as it is, and only what it lets through is estimated."""

    def __init__(self, onboard: bool = False) -> None:
        self._aec3 = None if onboard else EchoCanceller()
        self._path = EchoPath()
        self._alignment = Alignment()
        self._voice = VoiceWatch()
        self._silent_frames = RINGING_FRAMES
        self._peak: Floats = np.zeros(BINS, np.float32)
        self._tail: Floats = np.zeros(BINS, np.float32)

    @property
    def drift(self) -> float:
        return self._alignment.drift

    @property
    def delay_ms(self) -> int:
        return self._path.delay_ms

    def expect_jump(self) -> None:
        self._alignment.distrust(PARTITIONS)

    def remove(self, microphone: Samples, played: Floats, person_speaks: bool) -> Removed:
        self._silent_frames = 0 if played.any() else self._silent_frames + 1
        sound = microphone.astype(np.float32)
        if self._silent_frames >= RINGING_FRAMES:
            self._alignment.coast()
            return Removed(sound)
        rest, left = self._subtract(sound, played, person_speaks)
        if not self._aec3:
            return Removed(sound, left)
        return Removed(rest, left, self._aec3.process(as_samples(rest), as_samples(played)))

    def _subtract(self, microphone: Floats, played: Floats, person_speaks: bool) -> tuple[Floats, EchoLeft]:
        path, alignment = self._path, self._alignment
        echo = path.predict(played)
        rest = microphone - echo
        error, predicted = spectrum(rest), spectrum(echo)
        self._peak = np.maximum(self._peak * PEAK_DECAY, power(predicted))
        alignment.follow(error, predicted, self._peak)
        doubt = path.learn(error, warily=person_speaks or alignment.searching)
        if lag := alignment.find_jump(microphone, echo):
            path.shift(lag)
            alignment.distrust(FRAMES_TO_SETTLE)
        elif alignment.misfit_frames > MISFIT_FRAMES_TO_RELEARN:
            alignment.misfit_frames = 0
            path.relearn()
        self._tail = np.maximum(self._tail * TAIL_DECAY, power(predicted))
        unproven = (
            LAST_RINGING * self._tail if alignment.trusted else UNPROVEN_SHARE * (path.loudest_echo() + self._tail)
        )
        if rest @ rest > (2 if alignment.trusted else 1) * (microphone @ microphone):
            rest = microphone  # a wrong prediction would add Helen's voice, not remove it
        is_of_voice = self._voice.still_echoes(played)
        return rest, EchoLeft(doubt + TAIL_SHARE * self._tail, unproven + path.overtones(), is_of_voice)
