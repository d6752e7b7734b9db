"""The real wyoming-satellite package, in an environment of its own, holds a turn with `helen up --dial`."""

import asyncio
import shlex
import subprocess
import sys
from contextlib import AsyncExitStack, closing, suppress

import numpy as np
import pytest
import soxr
from filelock import FileLock
from platformdirs import user_cache_path
from wyoming.audio import AudioChunk
from wyoming.wake import Detection

from helen_brain.adapters.journal import read_turns
from helen_brain.settings import load_settings
from helen_brain.turns.models import Models
from helen_proto.framing import encode_frame, read_frame
from support.brains import free_port, running_brain
from support.scripted import eventually
from support.voices import quiet, say

VERSION = "1.0.0"  # the only release on the package index
INSTALL = user_cache_path("helen") / f"wyoming-satellite-{VERSION}"
PATIENCE = 180
CHUNK = 1024


def install():
    INSTALL.parent.mkdir(parents=True, exist_ok=True)
    python, stamp = INSTALL / "bin/python", INSTALL / "installed"
    with FileLock(f"{INSTALL}.lock"):
        if not stamp.exists():
            subprocess.run(["uv", "venv", "-q", "--clear", "--python", sys.executable, INSTALL], check=True)
            pip = ["uv", "pip", "install", "-q", "--no-config", "--python", python]
            subprocess.run([*pip, f"wyoming-satellite=={VERSION}"], check=True)
            stamp.touch()
    return python


class Surroundings:
    """The satellite's microphone service and wake word service."""

    def __init__(self):
        self.unsaid, self.detector = np.zeros(0, np.int16), None

    async def microphone(self, _, writer):
        with closing(writer), suppress(OSError, asyncio.CancelledError):
            while True:
                chunk, self.unsaid = np.r_[self.unsaid, quiet(0.1)][:CHUNK], self.unsaid[CHUNK:]
                writer.write(encode_frame(AudioChunk(16000, 2, 1, chunk.tobytes()).event()))
                await writer.drain()
                await asyncio.sleep(CHUNK / 16000)

    async def wake_word(self, reader, writer):
        with closing(writer), suppress(OSError, asyncio.CancelledError):
            while await read_frame(reader):
                self.detector = writer

    def wake(self, samples):
        self.detector.write(encode_frame(Detection("ok_nabu").event()))
        self.unsaid = np.r_[quiet(0.5), samples]


@pytest.mark.slow
async def test_a_stock_satellite_holds_a_turn(home, tmp_path):
    port, room, request = free_port(), Surroundings(), say("Set a timer for ten minutes.")
    recording, partial = tmp_path / "reply.raw", tmp_path / "partial.raw"
    record = ["sh", "-c", 'cat > "$0" && mv "$0" "$1"', str(partial), str(recording)]
    command = [install(), "-m", "wyoming_satellite", "--uri", f"tcp://127.0.0.1:{port}", "--no-zeroconf"]
    command += ["--name", "stock", "--area", "Kitchen", "--snd-command", shlex.join(record)]
    async with AsyncExitStack() as stack:
        stack.enter_context(running_brain(home, "--dial", f"127.0.0.1:{port}"))
        for option, service in (("--mic-uri", room.microphone), ("--wake-uri", room.wake_word)):
            server = await asyncio.start_server(service, "127.0.0.1", 0)
            stack.callback(server.close)
            command += [option, f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}"]
        satellite = stack.enter_context(subprocess.Popen(command))
        stack.callback(satellite.kill)
        log = home.root / "up.log"
        await eventually(lambda: room.detector and "satellite_connected" in log.read_text(), PATIENCE)
        await asyncio.sleep(0.5)  # the satellite gives no sign of having read `run-satellite`
        room.wake(request)
        await eventually(recording.exists, PATIENCE)

    (turn,) = read_turns(home.journal)
    assert (turn.origin, turn.room, turn.seconds) == (f"stock:127.0.0.1:{port}", "Kitchen", 600)
    models = Models(home, load_settings(home))
    try:
        pcm = soxr.resample(np.fromfile(recording, np.int16), 22050, 16000).tobytes()
        heard = (await models.recognizer.transcribe(pcm, [])).text.lower()
    finally:
        await models.close()
    assert "10 minute" in heard.replace("ten", "10").replace("-", " ")
