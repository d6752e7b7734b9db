"""What the timing benchmarks share: a brain with the demo house, and a stock satellite that keeps a stopwatch."""

import asyncio
import statistics
import sys
import tempfile
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from faster_whisper import decode_audio
from faster_whisper.vad import VadOptions, get_speech_timestamps
from wyoming.audio import AudioChunk
from wyoming.event import Event

from helen_proto.framing import encode_frame, read_frame

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.brains import make_home, running_brain
from support.home_assistant import running_house

RATE, CHUNK, AUDIBLE = 16000, 320, 500
SETTLE_SECONDS = 6  # for the brain to read its personas' prompts


def recordings(folder):
    return sorted(path for path in Path(folder).iterdir() if path.suffix in (".flac", ".wav"))


def read(path):
    return (decode_audio(str(path)) * 32767).astype(np.int16)


def speech_end(samples):
    """In samples, by Silero."""
    audio = np.r_[samples.astype(np.float32) / 32768, np.zeros(RATE, np.float32)]
    return get_speech_timestamps(audio, VadOptions(speech_pad_ms=0, min_silence_duration_ms=100))[-1]["end"]


def spread(values):
    ordered = sorted(values)
    return round(statistics.median(ordered)), round(ordered[int(0.9 * (len(ordered) - 1))])


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


@contextmanager
def demo_home(settings="", root=None, furnish=lambda house: None):
    with tempfile.TemporaryDirectory() as folder:
        (house_folder := Path(folder, "house")).mkdir()
        with running_house(house_folder, trial=False) as house:
            furnish(house)
            link = f'[house]\nurl = "{house.url}"\ntoken_file = "{house.token_file}"'
            yield make_home(root or Path(folder, "home"), f"{settings}\n{link}")


@dataclass
class Timing:
    spoke: float = 0  # the loop's time at the last speech
    transcript: str | None = None
    lines: list = field(default_factory=list)  # for each sentence, ms from the last speech until it can be heard
    said: str = ""


class Stopwatch:
    def __init__(self, room):
        self.room, self.connected = room, asyncio.Event()
        self._timing, self._done, self._runs_dry = Timing(), asyncio.Event(), 0  # an announcement may come first

    async def serve(self, reader, writer):
        with closing(writer), suppress(asyncio.CancelledError, ConnectionError):
            await self._answer(reader, writer)

    async def _answer(self, reader, writer):
        self._writer, loop = writer, asyncio.get_running_loop()
        while event := await read_frame(reader):
            if event.type == "describe":
                self._send(Event("info", {"satellite": {"name": "stopwatch", "area": self.room}}))
            elif event.type == "ping":
                self._send(Event("pong"))
            elif event.type == "run-satellite":
                self.connected.set()
            elif event.type == "transcript":
                self._timing.transcript = event.data["text"]
            elif event.type == "synthesize":
                self._timing.said, self._new_line = event.data["text"], True
            elif event.type == "audio-chunk":
                chunk = AudioChunk.from_event(event)
                starts = max(loop.time(), self._runs_dry)
                loud = np.flatnonzero(np.abs(np.frombuffer(chunk.audio, np.int16).astype(int)) > AUDIBLE)
                if self._new_line and len(loud):
                    self._timing.lines.append((starts + loud[0] / chunk.rate - self._timing.spoke) * 1000)
                    self._new_line = False
                self._runs_dry = starts + chunk.seconds
            elif event.type in ("audio-stop", "error"):
                self._send(Event("played"))
                self._done.set()

    async def turn(self, samples, end):
        """Speak in real time, and wait out the reply. `end` is `speech_end(samples)`."""
        loop = asyncio.get_running_loop()
        audio = np.random.default_rng(0).normal(0, 16, len(samples) + 30 * RATE)
        audio[RATE // 2 : RATE // 2 + len(samples)] += samples
        audio, began = audio.clip(-32767, 32767).astype(np.int16), loop.time()
        self._timing, self._done, self._runs_dry = Timing(began + 0.5 + end / RATE), asyncio.Event(), 0
        self._send(Event("run-pipeline", {"start_stage": "asr", "end_stage": "tts"}))
        for at in range(0, len(audio), CHUNK):
            await asyncio.sleep(began + (at + CHUNK) / RATE - loop.time())
            if self._timing.transcript is not None or self._done.is_set():
                break
            self._send(AudioChunk(RATE, 2, 1, audio[at : at + CHUNK].tobytes()).event())
        await asyncio.wait_for(self._done.wait(), 120)
        return self._timing

    def _send(self, event):
        self._writer.write(encode_frame(event))


@asynccontextmanager
async def timed_rooms(home, rooms):
    """A brain that serves one stopwatch for each room. Gives the stopwatches and the brain's process."""
    async with AsyncExitStack() as stack:
        watches, dials = [Stopwatch(room) for room in rooms], []
        for watch in watches:
            server = await asyncio.start_server(watch.serve, "127.0.0.1", 0)
            stack.callback(server.close)
            dials += ["--dial", f"127.0.0.1:{server.sockets[0].getsockname()[1]}"]
        brain = stack.enter_context(running_brain(home, *dials))
        await asyncio.gather(*(watch.connected.wait() for watch in watches), asyncio.sleep(SETTLE_SECONDS))
        yield watches, brain
