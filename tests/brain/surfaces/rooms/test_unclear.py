"""A request that the recogniser is unsure of, or slow with. The speech detector is real, and the words scripted."""

from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import numpy as np
import pytest

from helen_brain.adapters.worker import Worker
from helen_brain.speech.transcript import Transcript
from helen_brain.surfaces.server import open_hub
from support.scripted import eventually, scripted_brain
from support.visitors import LevelCode, visiting
from support.voices import quiet, say

# Whisper's two readings of one recording of a person, whose audio began in the middle of a knock.
GARBLED, CLEAR = Transcript("Time Lash, or Timeism.", -1.36), Transcript("What time is it?", -0.33)


@asynccontextmanager
async def hearing(home, *readings):
    heard = []

    async def transcribe(pcm, hints):
        heard.append(pcm)
        return readings[len(heard) - 1]

    with closing(Worker("detection")) as detection:
        models = {"recognizer": SimpleNamespace(transcribe=transcribe), "detection": detection}
        async with scripted_brain(home, **models) as brain, open_hub(brain) as hub, visiting(hub) as kitchen:
            kitchen.brain, kitchen.heard = brain, heard
            yield kitchen


async def verdict(kitchen, pause=5, **activation):
    kitchen.tell("run-pipeline", turn="asked", **activation)
    # In one piece, so that the recogniser is not started at a pause between two words.
    kitchen.send_audio("asked", np.r_[say(CLEAR.text), quiet(pause)])
    await eventually(kitchen.verdicts, 30)
    return kitchen.verdicts()[0]


@pytest.mark.parametrize(
    "readings",
    [
        [CLEAR],
        [GARBLED, CLEAR],
        [Transcript("Time is up.", -1.1), CLEAR],
        [GARBLED, GARBLED, CLEAR],
        [Transcript(CLEAR.text, -1.1)],
        [Transcript("Set a timer for ten minutes.", -1.5), Transcript(CLEAR.text, -1.1)],
    ],
)
async def test_audio_is_read_again_until_the_words_are_sure_or_a_likely_command(home, readings):
    async with hearing(home, *readings) as kitchen:
        assert (await verdict(kitchen)).data["text"] == CLEAR.text
        assert len(set(kitchen.heard)) == len(readings)


@pytest.mark.parametrize(
    "readings",
    [
        [Transcript("Thanks for watching!", -1.5)],
        [Transcript("[door closes]", -1.5)],
        [Transcript("Hello.", -2.08), Transcript("I'll protect you.", -1.63), Transcript("The door is open.", -1.25)],
    ],
)
async def test_what_is_invented_for_clatter_gets_no_apology(home, readings):
    async with hearing(home, *readings) as kitchen:
        assert (await verdict(kitchen)).data["reason"] == "no speech"


@pytest.mark.parametrize(
    ("activation", "is_told"),
    [({}, True), ({"trigger": "follow-up"}, False), ({"trigger": "speech", "over": "a"}, False)],
)
async def test_only_someone_who_woke_her_is_told_that_it_stayed_unclear(home, activation, is_told):
    async with hearing(home, GARBLED, GARBLED, GARBLED) as kitchen:
        assert (await verdict(kitchen, **activation)).data["reason"] == "unclear speech"
        await kitchen.brain.engine.announce(kitchen.room.origin, "That is all.")
        await eventually(lambda: kitchen.of("synthesize"))
        assert kitchen.of("synthesize")[0].data["text"].startswith("Sorry" if is_told else "That is all")


@pytest.mark.looptime
@pytest.mark.parametrize(("pause", "expected"), [(30, "transcript"), (0, "not-handled")])
async def test_a_slow_recogniser_is_not_taken_for_a_stalled_stream(home, pause, expected):
    """Half a request, with no pause after it, is still dropped."""
    async with scripted_brain(home) as brain, open_hub(brain) as hub, visiting(hub) as kitchen:
        ears = LevelCode(brain, [CLEAR.text], seconds_each=20)
        kitchen.tell("run-pipeline", turn="asked")
        kitchen.send_audio("asked", ears.audio(0, pause))
        await eventually(kitchen.verdicts, 30)
        assert kitchen.verdicts()[0].type == expected
