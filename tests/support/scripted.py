"""A brain in the test's own loop whose models follow a script, for tests of timing, order and faults."""

import asyncio
import uuid
from contextlib import ExitStack, asynccontextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace
from unittest.mock import patch

from helen_brain.app.brain import open_brain
from helen_brain.core.origin import Origin
from helen_brain.settings import load_settings
from helen_brain.surfaces.server import open_hub
from helen_brain.turns.request import Request
from helen_proto.link import SPEAKER_RATE

WORD_MS = 300
_START = datetime(2027, 3, 1, 12, tzinfo=UTC)


class ScriptedBackend:
    """Answers with `script`: text chunks, events to wait for, and errors to raise."""

    name, is_frontier, is_local, is_ready, context_tokens = "scripted", False, True, True, 4096

    def __init__(self, *script):
        self.script = script or ("One. ", "Two. ", "Three. ", "Four. ", "Five. ", "Six.")
        self.prompts = []
        self.streams_open = 0

    async def ready(self):
        pass

    async def stream(self, prompt, seat):
        self.prompts.append(prompt)
        self.streams_open += 1
        try:
            for step in self.script:
                await asyncio.sleep(0)
                if isinstance(step, asyncio.Event):
                    await step.wait()
                elif isinstance(step, Exception):
                    raise step
                else:
                    yield step
        finally:
            self.streams_open -= 1

    async def warm(self, opening, seat):
        pass

    @property
    def shown(self):
        """All the text of the latest prompt."""
        return "\n".join(message.content for message in self.prompts[-1])


class CountingVoice:
    """Each word is WORD_MS of a constant level."""

    def __init__(self):
        self.said = []

    async def ready(self, voice):
        pass

    async def speak(self, voice, text, priority=None):
        self.said.append(text)
        return b"\x00\x10" * (len(text.split()) * WORD_MS * SPEAKER_RATE // 1000)


@asynccontextmanager
async def scripted_brain(home, backend=None, **other_models):
    backend = backend or ScriptedBackend()
    parts = {
        "synthesizer": CountingVoice(),
        "light": SimpleNamespace(is_ready=False, ready=backend.ready),
        "backend": lambda _: backend,
    }
    async with open_brain(home, load_settings(home), SimpleNamespace(**parts | other_models)) as brain:
        await brain.corpus.refresh()
        with ExitStack() as stack:
            if getattr(loop := asyncio.get_running_loop(), "looptime_on", False):
                stack.enter_context(patch("helen_brain.app.brain.datetime", _LoopClock))
                brain.scheduler._elapsed = loop.time
            yield brain


class _LoopClock:
    """The wall clock of a test in virtual time."""

    @staticmethod
    def now(zone):
        return (_START + timedelta(seconds=asyncio.get_running_loop().time())).astimezone(zone)


@asynccontextmanager
async def hub_of(brain):
    """Unlike a surface, a test may reach the brain behind it."""
    async with open_hub(brain) as hub:
        hub.brain = brain
        yield hub


async def begin(brain, text, origin="desk", room=None, turn=None, aloud=False):
    session = "session" if aloud else None
    request = Request(turn=turn or str(uuid.uuid4()), origin=Origin(origin, room), text=text, voice_session=session)
    return await brain.engine.submit(request)


async def ask(brain, text, **how):
    turn = await begin(brain, text, **how)
    await turn.finished.wait()
    return turn.record


async def eventually(condition, seconds=10):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.005)


def skill_of(brain, name):
    return next(skill for skill in brain.engine.routes.skills if skill.name == name)
