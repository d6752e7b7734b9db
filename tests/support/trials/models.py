"""Scripted models that take the real ones' places on the real worker threads.

Audio is even noise, so that no two rooms sound alike, and speech has its words in the low byte of each frame's samples.
Beside the home, a file `stall-PART` holds that part up while it exists, and `hang-PART` once and for ever.
"""

import threading
import time
import zlib
from types import SimpleNamespace

import numpy as np

from helen_proto.link import SPEAKER_RATE

WORD_BYTES = 2 * SPEAKER_RATE // 50
ANSWER = ["First, ", "rest. ", "Then ", "walk. ", "Then ", "run. ", "Then ", "rest ", "again."]
_FRAME = 512
_PAUSE_FRAMES = 35


def speech(text, seed):
    """Long enough to be believed, and then a pause that ends any whole request."""
    frames = max(len(text), 16)
    samples = np.random.default_rng(seed).integers(-16, 16, (frames + _PAUSE_FRAMES, _FRAME), np.int16) << 8
    samples[:frames] |= np.frombuffer(text.encode().ljust(_FRAME, b"\0"), np.uint8)
    return samples.tobytes()


def _are_voiced(frames):
    return frames[:, 0].astype(int) & 0xFF > 0


def _run(worker, priority, part, job):
    from helen_brain.home import Home

    def unless_held_up():
        folder = Home.find().root.parent
        if (hang := folder / f"hang-{part}").exists():
            hang.unlink()
            threading.Event().wait()
        while (folder / f"stall-{part}").exists():
            time.sleep(0.02)
        return job()

    return worker.run(priority, unless_held_up)


class _Model:
    name, is_ready = "scripted", True

    def device(self):
        return "cpu"

    async def ready(self, voice=None):
        pass


def install():
    """Before a brain is made in this process."""
    from helen_brain.adapters.corpus import corpus
    from helen_brain.adapters.corpus.embedder import Embedder
    from helen_brain.adapters.sorting import Sorter
    from helen_brain.adapters.worker import Priority
    from helen_brain.core.meaning import Meaning
    from helen_brain.speech import silero
    from helen_brain.speech.transcript import Transcript
    from helen_brain.turns import models

    class Recognizer(_Model):
        def __init__(self, name, device, worker):
            self._worker = worker

        async def transcribe(self, pcm, hints):
            frames = np.frombuffer(pcm, np.int16).reshape(-1, _FRAME)
            words = frames[_are_voiced(frames)][0].astype(np.uint8).tobytes().rstrip(b"\0").decode()
            return await _run(self._worker, Priority.HEARING, "recogniser", lambda: Transcript(words))

    class Voice(_Model):
        def __init__(self, worker):
            self._worker = worker

        async def speak(self, voice, text, priority=Priority.SPEAKING):
            part = "voice" if priority is Priority.SPEAKING else "warming"
            return await _run(self._worker, priority, part, lambda: b"\x10" * WORD_BYTES * len(text.split()))

    class Writer(_Model):
        is_frontier, is_local, context_tokens = False, True, 4096

        def __init__(self, name, device, worker, *sizes):
            self._worker = worker

        async def stream(self, prompt, seat):
            for word in ANSWER:
                await _run(self._worker, Priority.WRITING, "writer", lambda: None)
                yield word

        async def choose(self, prompt, seat, options):
            return options[0]

        async def warm(self, prompt, seat):
            await self._worker.run(Priority.WARMING, lambda: None)

    def detect(_, inputs):
        return _are_voiced(inputs["input"][:, -_FRAME:] * 32768), inputs["h"], inputs["c"]

    def embed(_, text):
        vector = np.random.default_rng(zlib.crc32(text.encode())).normal(size=384).astype(np.float32)
        return vector / np.linalg.norm(vector)

    models.Whisper, models.Piper, models.LocalModel = Recognizer, Voice, Writer
    silero._session = lambda: SimpleNamespace(run=detect)
    Embedder.load, Embedder.embed = lambda _: None, embed
    Sorter.load, Sorter.embed, Sorter.sort = lambda _: None, embed, lambda *_: Meaning("talk")
    corpus.load_judges, corpus.find_quotes = lambda: None, lambda *_: []
