"""Cards that record and play on one clock, as the 2-Mic HAT does. The card is simulated."""

from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from helen_proto.link import MICROPHONE_RATE, SPEAKER_RATE
from helen_satellite import devices
from helen_satellite.audio import SPEAKER_FRAME
from helen_satellite.errors import SatelliteError

CODEC = {8000, 16000, 22050, 32000, 44100, 48000}
PITCH = 500


def tone(rate, count):
    return (8000 * np.sin(2 * np.pi * PITCH * np.arange(count) / rate)).astype(np.int16)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


class Card:
    """Plays PortAudio's part. As in Linux, the stream that opens second must take the rate of the first."""

    def __init__(self, records_at, plays_at, usual_rate, one_clock=True):
        self._able, self._one_clock = {True: records_at, False: plays_at}, one_clock
        info = {"index": 0, "name": "card", "defaultSampleRate": usual_rate}
        self.get_device_count = lambda: 1
        self.get_device_info_by_index = lambda _: info | {"maxInputChannels": 2, "maxOutputChannels": 2}
        self.rates, self.callbacks = {}, {}  # by whether the stream records

    def open(self, rate, channels, _format, input, frames_per_buffer, stream_callback, **_):
        if input in self.rates:
            raise OSError(-9985, "Device unavailable")
        if rate not in self._able[input] or (self._one_clock and self.rates.get(not input, rate) != rate):
            raise OSError(-9997, "Invalid sample rate")
        self.rates[input], self.callbacks[input] = rate, stream_callback

        def start():
            for _ in range(50 if input else 0):
                stream_callback(tone(rate, frames_per_buffer).repeat(channels).tobytes(), frames_per_buffer, None, 0)

        return SimpleNamespace(start_stream=start, close=lambda: self.rates.pop(input))


def run(card, monkeypatch):
    """The satellite's first half second of hearing."""
    monkeypatch.setattr(devices, "sound_system", lambda: nullcontext(card))
    heard = []

    def hear(frame):
        heard.append(frame)
        if len(heard) == 25:
            running.stop.set()

    satellite = SimpleNamespace(hear=hear, render=lambda: tone(SPEAKER_RATE, SPEAKER_FRAME))
    satellite.stutter = satellite.realign = lambda: None
    running = devices.Devices(devices.DeviceChoice("card", "card", 0), satellite, lambda _: None)
    running.run()
    return np.concatenate(heard)


@pytest.mark.parametrize(
    ("records_at", "plays_at", "usual_rate"),
    [
        pytest.param(CODEC, CODEC, 44100, id="2-Mic HAT"),
        pytest.param({48000}, CODEC, 48000, id="records at one rate"),
        pytest.param(CODEC, {44100}, 44100, id="plays at one rate"),
        pytest.param({16000, 48000}, {44100, 48000}, 44100, id="one rate in common"),
    ],
)
def test_it_hears_and_plays_at_the_right_pitch(records_at, plays_at, usual_rate, monkeypatch):
    card = Card(records_at, plays_at, usual_rate)
    assert pitch(run(card, monkeypatch), MICROPHONE_RATE) == PITCH
    played, _ = card.callbacks[False](None, rate := card.rates[False], None, 0)
    assert pitch(np.frombuffer(played, np.int16), rate) == PITCH


def test_a_card_with_two_clocks_needs_no_resampling(monkeypatch):
    run(card := Card(CODEC, CODEC, 44100, one_clock=False), monkeypatch)
    assert card.rates == {True: MICROPHONE_RATE, False: SPEAKER_RATE}


def test_a_speaker_that_opens_at_no_rate_is_named(monkeypatch):
    with pytest.raises(SatelliteError, match=r"The speaker card does not open \(Invalid sample rate\)"):
        run(Card(CODEC, set(), 44100), monkeypatch)
