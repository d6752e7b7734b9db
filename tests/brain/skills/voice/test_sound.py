"""What a room then hears."""

import asyncio
import random
from contextlib import asynccontextmanager

import numpy as np
import pytest

from helen_brain.core.origin import Origin
from helen_brain.speech.delivery import delivered
from helen_proto.link import SPEAKER_RATE
from support.scripted import ask, eventually, hub_of, scripted_brain
from support.visitors import visiting

PITCH = 220


def syllables():
    """Two seconds that peak at full scale, as a synthesizer's do."""
    seconds = np.arange(2 * SPEAKER_RATE) / SPEAKER_RATE
    return (32767 * np.sin(2 * np.pi * PITCH * seconds) * np.sin(2 * np.pi * 2 * seconds) ** 6).astype(np.int16)


class Humming:
    async def speak(self, voice, text, priority=None):
        return syllables().tobytes()


def level(samples):
    return np.sqrt(np.mean(samples.astype(float) ** 2))


def test_each_step_is_louder_at_any_speed_with_no_clipping_and_the_same_pitch():
    rng = random.Random(17)
    for speed in (70, 100, rng.randrange(71, 145), 145):
        made = [
            np.frombuffer(delivered(syllables().tobytes(), volume, speed), np.int16) for volume in range(10, 101, 10)
        ]
        assert all(np.diff([level(samples) for samples in made]) > 0)
        assert np.abs(made[-1].astype(int)).max() < 32400
        spectrum = np.abs(np.fft.rfft(made[-1]))
        assert spectrum.argmax() * SPEAKER_RATE / len(made[-1]) == pytest.approx(PITCH, abs=8)
        assert len(made[0]) * speed / 100 == pytest.approx(len(syllables()), rel=0.03)


@asynccontextmanager
async def rooms(home):
    async with scripted_brain(home, synthesizer=Humming()) as brain, hub_of(brain) as hub:
        yield hub


async def say(hub, *texts, room="kitchen"):
    return [(await ask(hub.brain, text, origin=room, room=room)).written for text in texts]


async def sound_in(hub, room):
    async with visiting(hub, room) as visitor:
        await hub.say("Hello.", room)
        await eventually(lambda: visitor.of("audio-stop"))
        await visitor.finish(visitor.of("audio-stop")[0].data["turn"])
    return np.frombuffer(b"".join(chunk.payload for chunk in visitor.of("audio-chunk")), np.int16)


async def test_one_rooms_audio_changes_and_stays_so_after_a_restart(home):
    async with rooms(home) as hub:
        await say(hub, "Volume 4 and speak slower")
    async with rooms(home) as hub:
        kitchen, study = await sound_in(hub, "kitchen"), await sound_in(hub, "study")
        assert np.array_equal(study, syllables())
        assert level(kitchen) / level(study) == pytest.approx(0.35, abs=0.03)
        assert len(kitchen) / len(study) == pytest.approx(1 / 0.85, abs=0.03)
        await say(hub, "Speak normally")
        assert np.array_equal(await sound_in(hub, "kitchen"), study)


async def test_steps_add_up_and_a_whisper_gives_the_volume_back(home):
    async with rooms(home) as hub:
        assert await say(hub, "Speak up", "A bit more", "Louder", "Volume 6") == [
            "My volume here is now 90%.",
            "My volume here is now 100%.",
            "I'm already at my loudest here.",
            "My volume here is now 60%.",
        ]
        replies = await say(hub, "Whisper", "What's your volume?", "Stop whispering", "What's your volume?")
        assert replies[1::2] == ["My volume here is 20%, in whisper mode.", "My volume here is 60%."]


@pytest.mark.looptime
async def test_do_not_disturb_keeps_out_announcements_for_its_time_but_no_timer(home):
    async with scripted_brain(home) as brain, hub_of(brain) as hub, visiting(hub) as kitchen:
        brain.tasks.start(brain.scheduler.run())
        await say(hub, "Do not disturb for ten minutes", "Set a timer for one minute")
        assert await hub.say("Hello.", None) == []
        await asyncio.sleep(30)
        assert not kitchen.events
        await eventually(lambda: any("timer" in event.data["text"] for event in kitchen.of("synthesize")), 40)
        brain.engine.announcements.hush(Origin("kitchen", "kitchen"))
        await asyncio.sleep(600)
        assert await hub.say("Hello.", None) == ["kitchen"]


async def test_only_the_same_setting_in_the_same_room_goes_on_from_a_change(home):
    async with rooms(home) as hub:
        for text in ("Turn the volume up in the lounge", "Turn up the speaker in the lounge"):
            await say(hub, "Speak up")
            assert (await ask(hub.brain, text, origin="kitchen", room="kitchen")).branch != "voice"
