"""`helen-satellite` as a process, with PulseAudio devices and a scripted brain."""

import asyncio
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np
import pytest

from helen_proto import control_pb2 as control
from helen_proto.link import SPEAKER_RATE
from helen_satellite.command import default_name
from support.pulse import pulse_room
from support.voices import quiet, say

PROGRAM = Path(sys.executable).with_name("helen-satellite")


@asynccontextmanager
async def running(brain, room, *options, stop=signal.SIGTERM):
    command = [PROGRAM, *brain.options, *options]
    process = await asyncio.create_subprocess_exec(*command, env=room.env, stdout=subprocess.PIPE)
    try:
        assert (await asyncio.wait_for(process.stdout.readline(), 60)).startswith(b"ready")
        yield
        process.send_signal(stop)
        assert await asyncio.wait_for(process.wait(), 20) == 0
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


def spoken(text):
    return np.concatenate([quiet(0.5), say(text, "bryce"), quiet(0.3)])


async def test_a_person_cuts_into_a_reply_that_echoes(brain):
    reply = np.tile(say("To wake me, say okay Nabu, and to stop me, just say stop.", "ljspeech", SPEAKER_RATE), 5)
    interruption = say("Wait, that's enough")
    with pulse_room(echo=True) as room:
        async with running(brain, room, "--room", "kitchen"):
            room.speak(spoken("Okay Nabu"), wait=False)
            first = (await brain.next_event("run-pipeline")).data["turn"]
            await asyncio.sleep(1)
            start = room.mark()
            brain.send("transcript", turn=first, text="how do I wake you")
            brain.send_audio(first, reply)
            await asyncio.to_thread(room.wait_for_sound, start, 4)

            room.speak(interruption, wait=False)
            second = (await brain.next_event("run-pipeline")).data
            assert (second["trigger"], second["over"]) == ("speech", first)
            assert second["heard_ms"] > 3800
            await asyncio.sleep(1.5)
            start = room.mark()
            brain.send("transcript", turn=second["turn"], text="wait, that's enough")
            brain.send_audio(first, reply)
            brain.send("audio-stop", turn=second["turn"], follow_up_ms=0)
            assert (await brain.next_control("cancel")).turn == first
            assert (await brain.next_event("played")).data["turn"] == second["turn"]
            await asyncio.sleep(0.5)
            assert not room.played(start).any()


@pytest.mark.slow
@pytest.mark.parametrize("start", range(20))
async def test_a_cold_start_plays_its_first_reply_whole(brain, start):
    """The hardest case: the reply follows the chime closely, and the satellite has heard nothing else."""
    reply = say("To wake me, say okay Nabu, and to stop me, just say stop.", "ljspeech", SPEAKER_RATE)
    with pulse_room(echo=True) as room:
        async with running(brain, room):
            room.speak(spoken("Okay Nabu"), wait=False)
            turn = (await brain.next_event("run-pipeline")).data["turn"]
            await asyncio.sleep(1)
            brain.send("transcript", turn=turn, text="how do I wake you")
            brain.send_audio(turn, reply)
            brain.send("audio-stop", turn=turn, follow_up_ms=0)
            assert (await brain.next_event("played", "run-pipeline")).type == "played"


async def test_the_chosen_channel_is_heard_again_after_a_replug(brain):
    word = spoken("Okay Nabu")
    other = np.random.default_rng(0).normal(0, 8000, len(word))  # which would drown the word if they were mixed
    with pulse_room(microphone_channels=2) as room:
        async with running(brain, room, "--microphone", "default", "--channel", "1", stop=signal.SIGINT):
            assert (await brain.next_control("health")).can_hear
            room.unplug()
            assert not (await brain.next_control("health")).can_hear
            await asyncio.to_thread(room.plug_in)
            assert (await brain.next_control("health")).can_hear
            start = room.mark()
            room.speak(np.stack([other, word], axis=1), wait=False)
            assert (await brain.next_event("run-pipeline")).data["trigger"] == "wake"
            await asyncio.to_thread(room.wait_for_sound, start, 0.05)


@pytest.mark.slow
async def test_a_muted_satellite_sends_nothing_and_volume_scales_its_chime(brain):
    async def chime_peak(**rules):
        await brain.tell(rules=control.RoomRules(**rules))
        start = room.mark()
        await asyncio.to_thread(room.speak, np.r_[quiet(1.5), spoken("Okay Nabu"), quiet(1)])
        return np.abs(room.played(start)).max()

    with pulse_room() as room:
        async with running(brain, room):
            assert -91 <= (await brain.next_control("level")).dbfs <= 0
            assert await chime_peak(muted=True, volume=100) == 0
            assert {brain.events.get_nowait().type for _ in range(brain.events.qsize())} == {"info", "pong"}
            full = await chime_peak(volume=100)
            brain.send("not-handled", turn=(await brain.next_event("run-pipeline")).data["turn"])
            assert await chime_peak(volume=50) == pytest.approx(full / 4, rel=0.1)


@pytest.fixture(scope="module")
def room():
    with pulse_room() as room:
        yield room


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--wake-word", "helen"], "okay_nabu"),
        (["--wake-word", __file__], ".tflite"),
        (["--microphone", "no such thing"], "--list-devices"),
        (["--channel", "99"], "--channel 0 to"),
        (["--brain", "localhost:10720"], "--brain"),
        (["--credential", __file__], "is not a credential"),
        (["--room", "a\tb"], "printable"),
    ],
)
def test_a_fault_is_one_line_with_its_remedy(room, options, remedy):
    result = subprocess.run(
        [PROGRAM, "--brain", "127.0.0.1", *options], env=room.env, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert remedy in line


def test_devices_are_listed(room):
    assert "default" in subprocess.check_output([PROGRAM, "--list-devices"], env=room.env, text=True, timeout=60)


def test_a_missing_library_is_named():
    script = "import sys; sys.modules['pyaudio'] = None; from helen_satellite.cli import main; main()"
    (line,) = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr.splitlines()
    assert "pyaudio" in line
    assert "--group satellite" in line


def test_it_needs_none_of_the_brains_libraries():
    script = "import sys, helen_satellite.command; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "pyaudio" in loaded
    assert not loaded & {"helen_brain", "pydantic", "structlog", "scipy", "onnxruntime"}


@pytest.mark.parametrize(
    ("host", "room", "name"),
    [("pi.local", "Living Room", "pi-living-room"), ("kitchen", "kitchen", "kitchen"), ("pi", None, "pi")],
)
def test_default_name(host, room, name):
    assert default_name(host, room) == name
