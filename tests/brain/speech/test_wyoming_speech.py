"""Remote speech against loopback Wyoming services that run the real Whisper and Piper."""

import asyncio
from contextlib import AsyncExitStack

import numpy as np
import pytest
from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import AsrModel, AsrProgram, Attribution, Info, TtsProgram, TtsVoice
from wyoming.server import AsyncEventHandler

from helen_brain.adapters.worker import Priority, Worker
from helen_brain.errors import HelenError
from helen_brain.language.words import plain
from helen_brain.models.profiles import PROFILES
from helen_brain.settings import Settings, Speech
from helen_brain.speech.whisper import Whisper
from helen_brain.speech.wyoming_speech import WyomingRecognizer, WyomingSynthesizer
from helen_brain.turns.models import Models
from helen_proto.framing import encode_frame
from helen_proto.link import SPEAKER_RATE
from support.brains import free_port
from support.scripted import eventually
from support.voices import say

JOHN = "en_US-john-medium"
ABOUT = {"attribution": Attribution("", ""), "installed": True, "description": None, "version": None}
INFO = Info(
    asr=[AsrProgram(name="whisper", models=[AsrModel(name="small", languages=["en"], **ABOUT)], **ABOUT)],
    tts=[TtsProgram(name="piper", voices=[TtsVoice(name=JOHN, languages=["en"], **ABOUT)], **ABOUT)],
)


class Service:
    """It speaks as John whatever the voice, at 16 kHz, after a second of silence. `fault` replaces its answers."""

    def __init__(self, whisper):
        self.whisper, self.info, self.fault = whisper, INFO, None
        self.received, self.connections = [], 0

    def got(self, event_type):
        return [event for event in self.received if event.type == event_type]

    async def serve(self, reader, writer):
        self.connections += 1
        try:
            await Handler(self, reader, writer).run()
        finally:
            self.connections -= 1
            writer.close()


class Handler(AsyncEventHandler):
    def __init__(self, service, reader, writer):
        super().__init__(reader, writer)
        self.service, self.pcm = service, b""

    async def handle_event(self, event):
        service = self.service
        service.received.append(event)
        if event.type == "describe":
            await self.write_event(service.info.event())
        elif event.type == "audio-chunk":
            self.pcm += event.payload
        elif event.type in ("audio-stop", "synthesize") and service.fault is not None:
            self.writer.write(b"" if service.fault == "stall" else service.fault)
            return service.fault == "stall"
        elif event.type == "audio-stop":
            await self.write_event(Event("transcript-start"))
            await self.write_event(Transcript((await service.whisper.transcribe(self.pcm, ())).text).event())
        elif event.type == "synthesize":
            await self.write_event(AudioStart(16000, 2, 1).event())
            for pcm in (bytes(32000), say(event.data["text"]).tobytes()):
                await self.write_event(AudioChunk(16000, 2, 1, pcm).event())
            await self.write_event(AudioStop().event())
        return True


@pytest.fixture
async def service():
    async with AsyncExitStack() as stack:
        worker = Worker("service")
        stack.callback(worker.close)
        service = Service(Whisper(PROFILES["tiny"].whisper, "cpu", worker))
        server = await stack.enter_async_context(await asyncio.start_server(service.serve, "127.0.0.1", 0))
        service.address = f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield service


@pytest.fixture
async def models(home, service):
    models = Models(home, Settings(speech=Speech(recognizer=service.address, synthesizer=service.address)))
    yield models
    await models.close()


async def test_speech_is_heard_remotely_with_its_hints(models, service):
    await models.recognizer.ready()
    assert (models.recognizer.name, models.recognizer.device()) == ("small", service.address)
    transcript = await models.recognizer.transcribe(say("Turn off the kitchen light.").tobytes(), ["Mike", "kitchen"])
    assert plain(transcript.text) == "turn off the kitchen light"
    assert service.got("transcribe")[0].data == {"language": "en", "transcript_names": ["Mike", "kitchen"]}


async def test_remote_speech_is_trimmed_and_resampled(models, service):
    samples = np.frombuffer(await models.synthesizer.speak(JOHN, "The oven is ready."), np.int16)
    source = say("The oven is ready.")
    sounding = len(source) - np.argmax(np.abs(source) > 150)
    assert len(samples) / SPEAKER_RATE == pytest.approx(sounding / 16000, abs=0.01)
    assert np.abs(samples[: SPEAKER_RATE // 50]).max() > 100
    assert service.got("synthesize")[0].data["voice"] == {"name": JOHN}


async def test_a_sentence_is_synthesized_once_even_if_the_first_to_ask_gives_up(models, service):
    early = asyncio.create_task(models.synthesizer.speak(JOHN, "Done.", Priority.WARMING))
    await asyncio.sleep(0)
    early.cancel()
    audio = await models.synthesizer.speak(JOHN, "Done.")
    assert audio and await models.synthesizer.speak(JOHN, "Done.") == audio
    assert len(service.got("synthesize")) == 1


async def test_the_local_voice_is_trimmed_and_kept_too(home):
    models = Models(home, Settings())
    audio = await models.synthesizer.speak(JOHN, "Done.")
    assert await models.synthesizer.speak(JOHN, "Done.") is audio
    assert np.abs(np.frombuffer(audio, np.int16)[: SPEAKER_RATE // 50]).max() > 100
    await models.close()


async def test_a_voice_that_the_service_lacks_is_named_and_not_substituted(models, service):
    with pytest.raises(HelenError, match=f"has no voice en_US-joe-medium. Install it there, name another .{JOHN}"):
        await models.synthesizer.speak("en_US-joe-medium", "Hello.")
    assert not service.got("synthesize")


async def test_a_service_of_the_wrong_kind_is_named(models, service):
    service.info = Info(tts=INFO.tts)
    with pytest.raises(HelenError, match="has no model for speech recognition"):
        await models.recognizer.ready()


@pytest.mark.parametrize("port", [free_port(), 99999], ids=["closed", "impossible"])
async def test_a_service_that_is_down_is_named_with_its_setting(port):
    address = f"tcp://127.0.0.1:{port}"
    with pytest.raises(HelenError, match=f"{address} cannot be reached. Start it, or change speech.recognizer"):
        await WyomingRecognizer(address).transcribe(bytes(3200), ())
    with pytest.raises(HelenError, match=f"{address} cannot be reached. Start it, or change speech.synthesizer"):
        await WyomingSynthesizer(address).speak(JOHN, "Hello.")


def frames(*events):
    return b"".join(map(encode_frame, events))


FAULTS = {
    "gave no answer": "stall",
    "hung up": b"",
    "failed: out of memory": frames(Error("out of\nmemory").event()),
    "not a Wyoming": b"HTTP/1.1 400 Bad Request\r\n\r\n",
    "a Wyoming answer": b'{"type": "audio-chunk", "payload_length": 99999999999}\n',
    "something that is not": frames(Event("transcript", {"text": 7}), Event("audio-chunk", {})),
}


@pytest.mark.parametrize("complaint", FAULTS)
async def test_a_faulty_service_is_named_and_the_next_request_works(service, complaint):
    service.fault, seconds = FAULTS[complaint], 0.2 if complaint == "gave no answer" else 30
    say("Done.")
    synthesizer = WyomingSynthesizer(service.address, seconds * 5)
    with pytest.raises(HelenError, match=complaint):
        await WyomingRecognizer(service.address, seconds).transcribe(bytes(3200), ())
    with pytest.raises(HelenError, match=complaint):
        await synthesizer.speak(JOHN, "Done.")
    service.fault = None
    assert await synthesizer.speak(JOHN, "Done.")


@pytest.mark.parametrize(
    ("chunk", "times", "complaint"),
    [
        (AudioChunk(16000, 4, 1, bytes(64)), 1, "not 16-bit mono"),
        (AudioChunk(1, 2, 1, bytes(64)), 1, "not 16-bit mono"),
        (AudioChunk(16000, 2, 1, bytes(1_000_000)), 17, "minutes of audio"),
    ],
    ids=["width", "rate", "endless"],
)
async def test_audio_that_cannot_be_played_is_refused(models, service, chunk, times, complaint):
    service.fault = frames(chunk.event()) * times
    with pytest.raises(HelenError, match=complaint):
        await models.synthesizer.speak(JOHN, "Hello.")


async def test_a_cancelled_transcription_hangs_up(models, service):
    service.fault = "stall"
    hearing = asyncio.create_task(models.recognizer.transcribe(bytes(3200), ()))
    await eventually(lambda: service.got("audio-stop"))
    assert service.connections == 1
    hearing.cancel()
    await eventually(lambda: service.connections == 0)
