"""What the journal makes of a Wyoming satellite's states in Home Assistant, in virtual time."""

import asyncio
from types import SimpleNamespace

import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.record import Record
from helen_brain.skills.house.io.voice_devices import VoiceDevice, VoiceDevices
from helen_brain.surfaces.assist.devices import Devices
from helen_brain.surfaces.assist.playing import Playing
from helen_brain.turns.speech import Speech
from helen_brain.turns.turn import Turn
from support.scripted import CountingVoice

pytestmark = pytest.mark.looptime
DEVICE = VoiceDevice("pi", satellite="assist_satellite.pi", is_wyoming=True)
SIX_SECONDS = " ".join(["word"] * 20)


async def verdict_on_the_second_reply(*changes, asks=False):
    """The first is stopped at once, so Home Assistant forces idle at 8 s. The second begins at 7.5 s."""
    verdicts, loop, state = {}, asyncio.get_running_loop(), ["idle"]
    conversation = SimpleNamespace(
        speech=Speech(CountingVoice()),
        played=lambda turn: verdicts.update({turn.id: "played"}),
        cancel=lambda turn, heard_ms: verdicts.update({turn: heard_ms}),
    )
    devices = Devices(SimpleNamespace(controls=SimpleNamespace(voice_devices=VoiceDevices)))
    devices.house.activity = lambda _: state[0]
    playing = Playing(conversation, devices)

    def show(activity):
        state[0] = activity
        for watcher in list(devices.house.watchers):
            watcher(DEVICE, activity)

    async def reply(name, at, asks=False):
        await asyncio.sleep(at)
        names = {"turn": name, "at": "", "origin": "", "seat": "helen", "persona": "helen"}
        record = Record(**names, heard="", branch="clock", asks=asks, spoken=SIX_SECONDS)
        turn = Turn.ended(record, Origin("assist:pi"), "voice", snapshot=None)
        await playing.follow(DEVICE, turn)

    for at, activity in [(0.01, "responding"), (0.1, "idle"), (7.5, "responding"), *changes]:
        loop.call_later(at, show, activity)
    await asyncio.gather(reply("first", 0), reply("second", 7.4, asks))
    assert verdicts["first"] == 0
    return verdicts.get("second")


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ([(8, "idle")], "played"),
        ([(8, "idle"), (10.5, "listening")], 2500),
        ([(8, "listening")], 0),
        ([(10.5, "idle")], 2500),
        ([(13.5, "idle")], "played"),
    ],
)
async def test_an_idle_that_is_forced_for_an_earlier_reply_cuts_nothing(changes, verdict):
    assert await verdict_on_the_second_reply(*changes) == verdict


async def test_nor_does_it_prove_that_a_cost_was_heard():
    assert await verdict_on_the_second_reply((8, "idle"), asks=True) is None
