"""Microphones and speakers through PyAudio, converted to and from the satellite's own frames."""

import queue
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyaudio
import soxr

from helen_proto.link import MICROPHONE_RATE, SPEAKER_RATE
from helen_satellite.audio import FRAME, FRAME_MS, Samples
from helen_satellite.errors import SatelliteError
from helen_satellite.native import chatter_hidden

STALL_SECONDS = 2.0
MOST_WAITING_FRAMES = 100
MOST_REAL_CHANNELS = 16  # a sound server claims 32 or more, whatever is behind it
USUAL_RATE = 48000


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    inputs: int
    outputs: int
    rate: int


@contextmanager
def sound_system() -> Iterator[pyaudio.PyAudio]:
    """PortAudio looks for devices only as it starts, so one that was plugged in since needs a new start."""
    with chatter_hidden():
        system = pyaudio.PyAudio()
    try:
        yield system
    finally:
        with chatter_hidden():
            system.terminate()


def list_devices(system: pyaudio.PyAudio) -> list[Device]:
    return [_device(system.get_device_info_by_index(index)) for index in range(system.get_device_count())]


class Microphone:
    def __init__(
        self,
        system: pyaudio.PyAudio,
        name: str | None,
        channel: int | None,
        stutter: Callable[[], None],
        spare_channel: int | None = None,
    ) -> None:
        self._system, self._stutter = system, stutter
        device = self._device = _find(system, name, "microphone")
        self._channel, self._spare_channel = channel or 0, spare_channel
        if self._channel >= device.inputs:
            raise SatelliteError(f"{device.name} has no channel {channel}. Give --channel 0 to {device.inputs - 1}.")
        # To pick a channel, open them all: ALSA's conversion to mono would mix raw microphones in.
        every_channel = device.inputs if device.inputs <= MOST_REAL_CHANNELS else max(2, self._channel + 1)
        self._channels = 1 if channel is None else every_channel
        self._start(MICROPHONE_RATE)

    def reopen(self, best_rate: int) -> None:
        self._stream.close()
        self._start(best_rate)

    def read(self) -> Samples:
        try:
            return self._frames.take(FRAME, self._next_block)
        except queue.Empty:
            raise SatelliteError("The microphone has stopped. Check its cable.") from None

    def _start(self, best_rate: int) -> None:
        self._captured: queue.Queue[bytes] = queue.Queue(MOST_WAITING_FRAMES)
        rates = [best_rate, MICROPHONE_RATE, self._device.rate]
        self._stream, self.rate = _open(self._system, self._device, "microphone", rates, self._channels, self._capture)
        self._frames = _Reframer(self.rate, MICROPHONE_RATE)
        self._stream.start_stream()

    def _next_block(self) -> Samples:
        block = np.frombuffer(self._captured.get(timeout=STALL_SECONDS), np.int16).reshape(-1, self._channels)
        if self._spare_channel is not None and block[:, self._channel].any():
            self._spare_channel = None  # it served only until the right channel proved to be alive
        return block[:, self._channel if self._spare_channel is None else self._spare_channel]

    def _capture(self, pcm: bytes, _count: int, _times: object, faults: int) -> tuple[None, int]:
        if faults or self._captured.full():
            self._stutter()
        with suppress(queue.Full):
            self._captured.put_nowait(pcm)
        return None, pyaudio.paContinue


class Speaker:
    def __init__(
        self,
        system: pyaudio.PyAudio,
        name: str | None,
        render: Callable[[], Samples],
        stutter: Callable[[], None],
        microphone: Microphone | None,
    ) -> None:
        self._render, self._stutter = render, stutter
        device = _find(system, name, "speaker")
        stream, rate = _open(system, device, "speaker", _speaker_rates(device, microphone), 1, self._play)
        self._frames = _Reframer(SPEAKER_RATE, rate)
        self._last_played = time.monotonic()
        stream.start_stream()

    def check(self) -> bool:
        if time.monotonic() - self._last_played > STALL_SECONDS:
            raise SatelliteError("The speaker has stopped. Check its cable.")
        return True

    def _play(self, _input: None, count: int, _times: object, faults: int) -> tuple[bytes, int]:
        if faults:
            self._stutter()
        self._last_played = time.monotonic()
        return self._frames.take(count, self._render).tobytes(), pyaudio.paContinue


class _Reframer:
    """Cuts a stream of blocks at one rate into blocks of another size and rate."""

    def __init__(self, from_rate: int, to_rate: int) -> None:
        same = from_rate == to_rate
        self._resampler = None if same else soxr.ResampleStream(from_rate, to_rate, 1, dtype="int16", quality="LQ")
        self._ready: Samples = np.zeros(0, np.int16)

    def take(self, count: int, next_block: Callable[[], Samples]) -> Samples:
        while len(self._ready) < count:
            block = np.ascontiguousarray(next_block())
            block = self._resampler.resample_chunk(block) if self._resampler else block
            self._ready = np.concatenate([self._ready, block])
        taken, self._ready = self._ready[:count], self._ready[count:]
        return taken


def _device(info: Mapping[str, Any]) -> Device:
    rate = int(info["defaultSampleRate"])
    return Device(info["index"], info["name"], info["maxInputChannels"], info["maxOutputChannels"], rate)


def _find(system: pyaudio.PyAudio, name: str | None, role: str) -> Device:
    remedy = f"Plug it in, or give --{role} a name from `helen-satellite --list-devices`."
    capturing = role == "microphone"
    if name is None:
        try:
            return _device(
                system.get_default_input_device_info() if capturing else system.get_default_output_device_info()
            )
        except OSError:
            raise SatelliteError(f"There is no default {role}. {remedy}") from None
    able = [device for device in list_devices(system) if (device.inputs if capturing else device.outputs)]
    matching = [device for device in able if name.casefold() in device.name.casefold()]
    if not matching:
        raise SatelliteError(f"No {role} has {name!r} in its name. {remedy}")
    return min(matching, key=lambda device: len(device.name))  # "default" means itself, not "sysdefault"


def _speaker_rates(device: Device, microphone: Microphone | None) -> Iterator[int]:
    """Best first. A card with one clock plays only at the rate that it records at, so at last the microphone moves."""
    yield from (SPEAKER_RATE, device.rate)
    if microphone:
        yield microphone.rate
        for rate in (device.rate, USUAL_RATE):
            microphone.reopen(rate)
            yield microphone.rate


def _open(
    system: pyaudio.PyAudio,
    device: Device,
    role: str,
    rates: Iterable[int],
    channels: int,
    callback: Callable[..., Any],
) -> tuple[Any, int]:
    """A stream that has yet to start, and its rate. Bare hardware often runs only at a rate of its own."""
    for rate in rates:
        try:
            with chatter_hidden():
                return system.open(
                    rate,
                    channels,
                    pyaudio.paInt16,
                    input=role == "microphone",
                    output=role == "speaker",
                    input_device_index=device.index,
                    output_device_index=device.index,
                    frames_per_buffer=rate * FRAME_MS // 1000,
                    stream_callback=callback,
                    start=False,
                ), rate
        except OSError as error:
            cause = error.strerror or error
    raise SatelliteError(f"The {role} {device.name} does not open ({cause}). Close what uses it, or give --{role}.")
