"""The two ends of a real link, without models or sound devices.

Either can also be a process, for a network namespace: `python -m support.pairing brain` serves HELEN_HOME, and
`python -m support.pairing satellite CREDENTIAL ROOM [BRAIN]` prints what happens to it and says each file of samples
that is named on its standard input.
"""

import asyncio
import sys
import uuid
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

from helen_proto.link import Trigger
from helen_satellite import events
from helen_satellite.effects import OpenTurn, Played, RequestAudio
from helen_satellite.finding import Address, Finder
from helen_satellite.keyring import Keyring
from helen_satellite.link import Link
from helen_satellite.wire import Identity

REQUEST = "What time is it?"
CHUNK_BYTES = 640


def request_audio():
    from support.voices import quiet, say

    return say(REQUEST).tobytes() + quiet(1.5).tobytes()


@asynccontextmanager
async def served_brain(home):
    """A scripted brain on its real ports, which takes any speech for REQUEST. Gives its hub and address."""
    from helen_brain.adapters.worker import Worker
    from helen_brain.speech.transcript import Transcript
    from helen_brain.surfaces.server import serve_rooms
    from support.scripted import hub_of, scripted_brain

    async def transcribe(pcm, hints):
        return Transcript(REQUEST)

    hearing = {"recognizer": SimpleNamespace(transcribe=transcribe), "detection": Worker("detection")}
    try:
        async with scripted_brain(home, **hearing) as brain, hub_of(brain) as hub, serve_rooms(hub, []) as ports:
            yield SimpleNamespace(home=home, hub=hub, address=Address("127.0.0.1", *ports))
    finally:
        hearing["detection"].close()


class Deviceless:
    """The satellite's own link, finder and pairing."""

    def __init__(self, finder, credential, room, report=lambda news: None):
        self.codes, self._events, self._report = asyncio.Queue(), asyncio.Queue(), report
        self.link = Link(finder, Keyring(credential), Identity(room, room, "okay_nabu"), self._show_code)
        self.link.report_health(True)

    async def next(self, *kinds):
        async with asyncio.timeout(30):
            while not isinstance(event := await self._events.get(), kinds):
                pass
        return event

    def say(self, pcm):
        turn = uuid.uuid4().hex
        self.link.send(OpenTurn(turn, Trigger.WAKE, 0))
        for at in range(0, len(pcm), CHUNK_BYTES):
            self.link.send(RequestAudio(turn, pcm[at : at + CHUNK_BYTES]))
        return turn

    def deliver(self, event):
        if isinstance(event, events.ReplyEnd):
            self.link.send(Played(event.turn))
        self._events.put_nowait(event)
        self._report(type(event).__name__)

    def _show_code(self, code):
        self.codes.put_nowait(code)
        self._report(f"Code {code}")


@asynccontextmanager
async def deviceless(address, credential, room="kitchen"):
    satellite = Deviceless(Finder(address), credential, room)
    running = asyncio.create_task(satellite.link.run(satellite.deliver))
    try:
        yield satellite
    finally:
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


async def _be_a_brain():
    from helen_brain.home import Home

    async with served_brain(Home.find()):
        print("Ready", flush=True)
        await asyncio.to_thread(sys.stdin.read)


async def _be_a_satellite(credential, room, brain=None):
    finder = Finder(Address(brain or "127.0.0.1"), discover=brain is None)
    satellite = Deviceless(finder, Path(credential), room, lambda news: print(news, flush=True))
    running = asyncio.create_task(satellite.link.run(satellite.deliver))
    while (line := await asyncio.to_thread(sys.stdin.readline)) and not running.done():
        satellite.say(Path(line.strip()).read_bytes())


if __name__ == "__main__":
    asyncio.run({"brain": _be_a_brain, "satellite": _be_a_satellite}[sys.argv[1]](*sys.argv[2:]))
