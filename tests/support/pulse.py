"""A private PulseAudio daemon whose null sinks give a satellite a real microphone and speaker."""

import os
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np

RATE = 16000
RAW = ["--raw", "--format=s16le", f"--rate={RATE}"]


@contextmanager
def pulse_room(echo=False, microphone_channels=1):
    """With `echo`, what the speaker plays also reaches the microphone, 6 dB down."""
    with tempfile.TemporaryDirectory(prefix="helen-pulse-") as folder:
        room = PulseRoom(Path(folder), echo, microphone_channels)
        try:
            room.plug_in()
            yield room
        finally:
            room.unplug()


class PulseRoom:
    def __init__(self, folder, echo, microphone_channels):
        self._folder, self._echo, self._channels = folder, echo, microphone_channels
        self._running = ExitStack()
        self._recording = bytearray()
        (folder / "client.conf").write_text("autospawn = no\n")
        (folder / "asound.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.env = os.environ | {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_CLIENTCONFIG": str(folder / "client.conf"),
            "PULSE_COOKIE": str(folder / "cookie"),
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "microphone.monitor",
            # In place of the machine's own, so that no real sound card is seen.
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
        }

    def speak(self, samples, wait=True):
        """Play 16 kHz int16 samples into the microphone, one column a channel. Waits until they are said."""
        samples = np.asarray(samples, np.int16)
        channels = samples.shape[1] if samples.ndim == 2 else 1
        with tempfile.TemporaryFile() as file:
            file.write(samples.tobytes())
            file.seek(0)
            command = ["pacat", "--device=microphone", "--latency-msec=200", f"--channels={channels}", *RAW]
            player = self._start(command, stdin=file)
        if wait:
            assert player.wait(len(samples) / RATE + 30) == 0

    def mark(self):
        """The present moment, as a position in the speaker's recording."""
        return len(self._recording) // 2

    def played(self, since=0, until=None):
        """What the speaker played between two marks, as 16 kHz int16."""
        return np.frombuffer(self._recording[2 * since : 2 * (self.mark() if until is None else until)], np.int16)

    def wait_for_sound(self, since, seconds=0.3, timeout=30):
        """Wait until the speaker has made this much sound. The default is longer than the chime."""
        _wait(lambda: _loud(self.played(since)).sum() >= seconds * 100, timeout, "the speaker stayed silent")

    def wait_for_quiet(self, seconds=1.0, timeout=60):
        """Wait until the speaker has been silent for this long, from now on."""
        start, length = self.mark(), round(seconds * RATE)

        def quiet():
            return self.mark() - start >= length and not _loud(self.played(self.mark() - length)).any()

        _wait(quiet, timeout, "the speaker did not stop")

    def plug_in(self):
        folder = self._folder
        sink = "module-null-sink format=s16le norewinds=1"
        modules = [
            f"{sink} sink_name=speaker rate=22050 channels=1",
            f"{sink} sink_name=microphone rate={RATE} channels={self._channels}",
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
        ]
        private = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH"], str(folder))
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"]
        self._start(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=self.env | private | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus"},
            stderr=subprocess.DEVNULL,
        )
        _wait(lambda: self._pactl("info").returncode == 0, 20, "PulseAudio did not start")
        if self._echo:
            loopback = ["source=speaker.monitor", "sink=microphone", "latency_msec=100", "adjust_time=0"]
            self._pactl("load-module", "module-loopback", *loopback).check_returncode()
            stream = self._pactl("list", "short", "sink-inputs").stdout.split()[0]
            self._pactl("set-sink-input-volume", stream, "0.5").check_returncode()
        self.record("speaker", self._recording)

    def record(self, sink, pcm):
        """From now on, add to this bytearray all that the "speaker" plays or the "microphone" hears."""
        command = ["parec", f"--device={sink}.monitor", "--latency-msec=20", "--channels=1", *RAW]
        recorder, start = self._start(command, stdout=subprocess.PIPE), len(pcm)
        threading.Thread(target=_pour, args=[recorder.stdout, pcm], daemon=True).start()
        _wait(lambda: len(pcm) > start, 20, f"the {sink}'s recording did not start")

    def unplug(self):
        """Stop the daemon, which breaks every stream as pulling out a USB device does."""
        self._running.close()

    def _start(self, command, **options):
        process = subprocess.Popen(command, **{"env": self.env} | options)
        self._running.callback(process.wait)
        self._running.callback(process.terminate)
        return process

    def _pactl(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True, timeout=20)


def _pour(pipe, pcm):
    with pipe:
        while block := pipe.read(320):
            pcm += block


def _loud(samples):
    """For each 10 ms, whether it holds sound."""
    return np.abs(samples[: len(samples) // 160 * 160].reshape(-1, 160).astype(int)).max(axis=1) > 300


def _wait(condition, timeout, complaint):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.02)
