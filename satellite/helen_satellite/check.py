"""`helen-satellite check`: measures the microphone's level, the echo's delay and the wake word."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from helen_proto.link import SPEAKER_RATE
from helen_satellite.audio import FRAME, MS, SECOND, SPEAKER_FRAME, Samples, as_samples
from helen_satellite.portaudio import Microphone, Speaker, sound_system
from helen_satellite.rig import Rig
from helen_satellite.wake import WakeDetector

SWEEP_SECONDS, SWEEP_HZ = 0.5, (300, 5000)
LEAST_MATCH = 10  # times the chance match; noise alone reaches about 5
LONGEST_DELAY_MS = 400  # leaves the canceller's 640 ms some room for reverberation
DEAD_DB, QUIETEST_SPEECH_DB, LEAST_MARGIN_DB = -85, -45, 15
MOST_CLIPPED = 0.001


@dataclass(frozen=True)
class Finding:
    measured: str
    fix: str | None = None


def check(rig: Rig, wake: WakeDetector, seconds: float, prompt: Callable[[str], None]) -> Iterator[Finding]:
    with sound_system() as system:
        devices, queued = rig.devices, list[Samples]()
        microphone = Microphone(system, devices.microphone, devices.channel, lambda: None, devices.spare_channel)
        silence = np.zeros(SPEAKER_FRAME, np.int16)
        speaker = Speaker(
            system, devices.speaker, lambda: queued.pop(0) if queued else silence, lambda: None, microphone
        )

        def record(length: int) -> Samples:
            return np.concatenate([microphone.read() for _ in range(length // FRAME)])

        prompt("Stay quiet for the test sound.")
        room = record(SECOND)
        queued.extend(sweep(SPEAKER_RATE).reshape(-1, SPEAKER_FRAME))
        echo = record(2 * SECOND)
        speaker.check()
        yield judge_echo(echo_delay_ms(echo), rig.onboard_echo)

        prompt(f'Now say "{wake.name.replace("_", " ")}", from where you usually stand.')
        frames, woken = list[Samples](), False
        while not woken and len(frames) * FRAME < seconds * SECOND:
            frames.append(microphone.read())
            woken = wake.hear(frames[-1])
    yield judge_level(room, np.concatenate(frames))
    fix = "Mend the level first. Then come closer, or try a lower --wake-threshold or another --channel."
    yield Finding("wake word: heard") if woken else Finding("wake word: not heard", fix)


def sweep(rate: int) -> Samples:
    time = np.arange(round(SWEEP_SECONDS * rate)) / rate
    low, high = SWEEP_HZ
    tone = np.sin(2 * np.pi * time * (low + (high - low) * time / (2 * SWEEP_SECONDS)))
    return as_samples(8000 * tone * np.hanning(len(time)) ** 0.25)


def echo_delay_ms(recording: Samples) -> int | None:
    """Where the sweep begins in the recording, if it is there."""
    length = 2 * len(recording)
    spectrum = np.fft.rfft(recording, length) * np.fft.rfft(sweep(SECOND), length).conj()
    match = np.abs(np.fft.irfft(spectrum)[: len(recording)])
    return int(match.argmax()) // MS if match.max() > LEAST_MATCH * np.sqrt(np.mean(match**2)) else None


def judge_echo(delay_ms: int | None, onboard: bool) -> Finding:
    if delay_ms is None and onboard:
        return Finding("echo: none, as the board removes it. If you heard no test sound, check the speaker.")
    if delay_ms is None:
        return Finding("echo: none", "If you heard no test sound, raise the volume in alsamixer, or give --speaker.")
    fix = "That is too late to cancel. Use a wired speaker, with no Bluetooth or TV in between."
    return Finding(f"echo delay: {delay_ms} ms", fix if delay_ms > LONGEST_DELAY_MS else None)


def judge_level(room: Samples, speech: Samples) -> Finding:
    noise, loudest = float(np.median(_frame_levels(room))), max(_frame_levels(speech))
    measured = f"level: speech {loudest:.0f} dB, room {noise:.0f} dB"
    if loudest < DEAD_DB:
        return Finding(measured, "The microphone is silent. Check its mute switch and alsamixer, or give --channel.")
    if np.mean(np.abs(speech.astype(int)) >= 32700) > MOST_CLIPPED:
        return Finding(measured, "Speech is clipped. Lower the capture level in alsamixer.")
    if loudest < QUIETEST_SPEECH_DB:
        return Finding(measured, "Speech is faint. Raise the capture level in alsamixer, or come closer.")
    if loudest - noise < LEAST_MARGIN_DB:
        return Finding(measured, "Speech hardly stands out. Move the microphone away from fans and other noise.")
    return Finding(measured)


def _frame_levels(sound: Samples) -> list[float]:
    """In dB below full scale."""
    return [20 * math.log10(max(float(frame.std()), 1) / 32768) for frame in sound.reshape(-1, FRAME)]
