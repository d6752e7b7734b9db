"""Plays a satellite's part against a hub in the test's own loop."""

import asyncio
import uuid
from contextlib import asynccontextmanager

import numpy as np
from wyoming.audio import AudioChunk
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.speech.transcript import Transcript
from helen_brain.turns.listener import Listener
from support.scripted import eventually
from support.voices import quiet

CHUNK = 512


class LevelCode:
    """Takes the place of a brain's detector and recogniser. The constant level of its audio numbers a request."""

    def __init__(self, brain, requests, seconds_each=0):
        self._requests, self._seconds_each = requests, seconds_each
        brain.hearing.listener = lambda *_: Listener(self, self, [])

    @staticmethod
    def audio(request, pause):
        """`pause` counts frames."""
        return np.r_[np.full(40 * CHUNK, 5000 + request), np.zeros(pause * CHUNK)].astype(np.int16)

    async def probabilities(self, frames):
        return [float(level > 0) for level in np.frombuffer(frames, np.int16)[::CHUNK]]

    async def transcribe(self, pcm, hints):
        await asyncio.sleep(self._seconds_each)
        return Transcript(self._requests[np.frombuffer(pcm, np.int16).max() - 5000])


class Visitor:
    def __init__(self, is_stock):
        self.is_stock, self.events, self.silenced = is_stock, [], []

    async def receive(self, event):
        self.events.append(event)

    def of(self, kind, turn=None):
        return [event for event in self.events if event.type == kind and turn in (None, event.data.get("turn"))]

    def verdicts(self):
        return [event for event in self.events if event.type in ("transcript", "not-handled", "error")]

    def tell(self, kind, **data):
        self.room.handle(Event(kind, data))

    def send_audio(self, turn, samples):
        chunk = AudioChunk(16000, 2, 1, samples.astype(np.int16).tobytes()).event()
        self.room.handle(Event(chunk.type, chunk.data | {"turn": turn}, chunk.payload))

    async def speak(self, samples, background=None, **activation):
        """Stream in real time until the brain decides. Gives its event, with `seconds`: how much audio that took."""
        turn, before = str(uuid.uuid4()), len(self.verdicts())
        self.tell("run-pipeline", **({} if self.is_stock else {"turn": turn}), **activation)
        audio = quiet(60).astype(int) if background is None else np.resize(background, 60 * 16000).astype(int)
        audio[: len(samples)] += samples.astype(int)
        loop, began = asyncio.get_running_loop(), asyncio.get_running_loop().time()
        for at in range(0, len(audio), CHUNK):
            if len(self.verdicts()) > before:
                verdict = self.verdicts()[-1]
                verdict.data["seconds"] = at / 16000
                return verdict
            self.send_audio(turn, audio[at : at + CHUNK])
            await asyncio.sleep(began + (at + CHUNK) / 16000 - loop.time())
        raise AssertionError("the brain never stopped listening")

    async def finish(self, turn):
        """Let a reply play to its end. Gives its `audio-stop`."""
        await eventually(lambda: self.of("audio-stop", turn))
        self.tell("played", turn=turn)
        await self.room.idle.wait()
        return self.of("audio-stop", turn)[-1]


@asynccontextmanager
async def visiting(hub, room="kitchen", *, is_stock=False):
    visitor = Visitor(is_stock)
    hub.silencers[room] = visitor.silenced.append
    async with hub.attach(Origin(room, room), visitor.receive, is_stock=is_stock) as visitor.room:
        yield visitor
