"""Rings and announcements on a scripted device, which fetches its audio from Helen as Home Assistant does."""

import asyncio
from contextlib import AsyncExitStack, closing

import pytest
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.skills.house.io.voice_devices import VoiceDevice, VoiceDevices
from helen_brain.speech.protocols import BYTES_A_SECOND
from helen_brain.surfaces.assist import serve_assist
from helen_brain.surfaces.server import open_hub
from helen_proto.framing import encode_frame, read_frame
from support.brains import make_home
from support.scripted import ask, eventually, scripted_brain

SETTINGS = '[assist]\nhost = "127.0.0.1"\nport = 0\n[rooms.kitchen]\npersonas = ["helen"]'
KITCHEN = Origin("assist:device", "Kitchen")
pytestmark = pytest.mark.looptime


class Speaker(VoiceDevices):
    def __init__(self, brain, port):
        super().__init__()
        self.satellites = {"assist_satellite.kitchen": VoiceDevice("device", ("Kitchen",), "assist_satellite.kitchen")}
        self.engine, self.port, self.said, self.shares = brain.engine, port, [], []
        self.played = []

    def activity(self, device):
        return "idle"

    def can_announce(self, device):
        return True

    async def announce(self, device, message, *, chime):
        """Plays the next of `shares` of the audio. None stands for another voice than Helen's, which is soon done."""
        self.said.append(message.strip())
        if share := self.shares.pop(0) if self.shares else 1:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            with closing(writer):
                writer.write(encode_frame(Event("synthesize", {"text": message})))
                length = 0
                while (event := await read_frame(reader)).type != "audio-stop":
                    length += len(event.payload or b"")
            self.played.append((message, length))
            await asyncio.sleep(share * length / BYTES_A_SECOND)

    async def ring(self, *shares, scopes=()):
        self.shares, silenced = list(shares), asyncio.Event()
        await self.engine.announce(KITCHEN, "Tea.", branch="timer", silenced=silenced, scopes=scopes)
        return silenced


@pytest.fixture
async def speaker(tmp_path):
    async with AsyncExitStack() as stack:
        brain = await stack.enter_async_context(scripted_brain(make_home(tmp_path, SETTINGS)))
        service = await stack.enter_async_context(serve_assist(await stack.enter_async_context(open_hub(brain))))
        service.devices.house = Speaker(brain, service.port)
        yield service.devices.house


async def test_a_timer_rings_on_until_the_device_cuts_it_short(speaker):
    silenced = await speaker.ring(1, 0.2)
    await eventually(silenced.is_set, 20)
    await asyncio.sleep(20)
    assert speaker.said == ["Tea."] * 2


async def test_a_ring_of_unknown_length_is_not_taken_for_stopped_and_ends_when_silenced_elsewhere(speaker):
    silenced = await speaker.ring(None, None, None)
    await eventually(lambda: len(speaker.said) == 4)
    assert not silenced.is_set()
    silenced.set()
    await asyncio.sleep(20)  # longer than a ring
    assert len(speaker.said) == 4


async def test_a_room_is_not_told_what_it_may_not_hear(speaker):
    speaker.shares = [None]
    await speaker.engine.announce(KITCHEN, "Private.", scopes=frozenset({"oran"}))
    await speaker.engine.announce(KITCHEN, "Public.")
    await eventually(lambda: speaker.said)
    await asyncio.sleep(20)
    assert speaker.said == ["Public."]


async def test_a_ringing_loses_its_name_in_a_room_that_may_not_hear_it(speaker):
    await speaker.ring(None, scopes={"oran"})
    await eventually(lambda: speaker.said)
    assert speaker.said == ["A timer is ringing."]


async def test_the_intercom_reaches_it_at_the_rooms_own_speed(speaker):
    speaker.engine.announcements.reachable = lambda: [KITCHEN]
    lengths = []
    for request in ("What's your volume?", "Speak much slower"):
        await ask(speaker, request, room="kitchen")
        assert (await ask(speaker, "Tell the kitchen lunch is on the table")).written == "Announcing it in the Kitchen."
        await eventually(lambda: len(speaker.played) > len(lengths), 60)
        lengths.append(speaker.played[-1][1])
    await asyncio.sleep(100)
    assert speaker.said == ["Announcement: Lunch is on the table."] * 2
    assert speaker.played[0][0] != speaker.played[1][0]  # or Home Assistant would play the audio that it has kept
    assert lengths[1] / lengths[0] == pytest.approx(1 / 0.7, abs=0.05)
