"""What ESPHome's firmware needs of the speech-to-text stage. The detector is real, and the recogniser scripted."""

import asyncio
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import numpy as np
import pytest
from wyoming.audio import AudioChunk
from wyoming.event import Event
from wyoming.info import Info

from helen_brain.adapters.worker import Worker
from helen_brain.speech.transcript import Transcript
from helen_brain.surfaces.assist import hearing, serve_assist
from helen_brain.surfaces.assist.description import describe
from helen_brain.surfaces.server import open_hub
from helen_proto.framing import encode_frame, read_frame
from support.brains import make_home
from support.scripted import ScriptedBackend, eventually, scripted_brain
from support.voices import quiet, say


@pytest.fixture
def speaking(tmp_path):
    @asynccontextmanager
    async def speak(words):
        """Says the words and a pause, and leaves the stream open, as Home Assistant does until it has heard an end."""

        async def transcribe(pcm, hints):
            return Transcript(words)

        home, backend = make_home(tmp_path, '[assist]\nhost = "127.0.0.1"\nport = 0'), ScriptedBackend()
        with closing(Worker("detection")) as detection:
            ears = {"recognizer": SimpleNamespace(transcribe=transcribe), "detection": detection}
            async with (
                scripted_brain(home, backend, **ears) as brain,
                open_hub(brain) as hub,
                serve_assist(hub) as port,
            ):
                assert Info.from_event(describe(brain.cast)).asr[0].requires_external_vad
                audio = AudioChunk(16000, 2, 1, np.r_[quiet(0.3), say(words), quiet(0.9)].tobytes()).event()
                reader, writer = await asyncio.open_connection("127.0.0.1", port.port)
                with closing(writer):
                    writer.writelines(map(encode_frame, [Event("transcribe"), audio]))
                    yield asyncio.create_task(read_frame(reader)), writer, backend

    return speak


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(hearing, "_LONGEST_PAUSE_SECONDS", 60)


async def test_a_command_that_is_answered_at_once_does_not_wait_for_home_assistant(speaking, patient):
    async with speaking("What time is it?") as (transcript, _, _):
        assert (await transcript).data["text"] == "What time is it?"


@pytest.mark.parametrize(("words", "drafts"), [("Why is the sky blue?", 1), ("How full is the disk?", 0)])
async def test_a_slow_reply_is_begun_but_its_transcript_waits_for_the_microphone_to_close(
    speaking, patient, words, drafts
):
    async with speaking(words) as (transcript, writer, backend):
        await eventually(lambda: len(backend.prompts) == drafts)
        assert not (await asyncio.wait([transcript], timeout=0.7))[0]
        writer.write(encode_frame(Event("audio-stop")))
        assert (await transcript).data["text"] == words
        assert len(backend.prompts) == drafts


async def test_a_room_in_which_home_assistant_hears_no_pause_is_still_answered(speaking):
    async with speaking("Why is the sky blue?") as (transcript, _, _):
        assert (await transcript).data["text"] == "Why is the sky blue?"
