"""Hearing and speaking through Wyoming services, such as wyoming-faster-whisper and wyoming-piper."""

import asyncio
from collections.abc import Sequence
from difflib import get_close_matches

from wyoming.asr import Transcribe
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.tts import Synthesize, SynthesizeVoice

from helen_brain.adapters.worker import Priority
from helen_brain.errors import HelenError
from helen_brain.language.catalog import base_language
from helen_brain.speech.protocols import AudioCache, for_speaker
from helen_brain.speech.transcript import Transcript
from helen_brain.speech.wyoming_service import WyomingService
from helen_proto.link import MICROPHONE_RATE, SPEAKER_RATE

_ANSWER_SECONDS = 30
_CHUNK_BYTES = 32 * 1024
_MOST_AUDIO_BYTES = 16 * 1024 * 1024
_RATES = range(8_000, 96_001)


class WyomingRecognizer:
    def __init__(self, address: str, seconds: float = _ANSWER_SECONDS) -> None:
        self.name, self._address = "a Wyoming service", address
        self._service = WyomingService("recognizer", address, seconds)

    def device(self) -> str:
        return self._address

    async def ready(self) -> None:
        if not (models := await self._service.installed("asr", "models")):
            raise self._service.fault("has no model for speech recognition", "Install one there")
        self.name = models[0]

    async def transcribe(self, pcm: bytes, hints: Sequence[str]) -> Transcript:
        chunks = (pcm[at : at + _CHUNK_BYTES] for at in range(0, len(pcm), _CHUNK_BYTES))
        events = [
            Transcribe(language=base_language(), transcript_names=list(hints) or None).event(),
            AudioStart(MICROPHONE_RATE, 2, 1).event(),
            *(AudioChunk(MICROPHONE_RATE, 2, 1, chunk).event() for chunk in chunks),
            AudioStop().event(),
        ]
        async with self._service.asked(events) as next_event:
            return Transcript((await next_event("transcript")).data["text"].strip())


class WyomingSynthesizer:
    def __init__(self, address: str, seconds: float = _ANSWER_SECONDS) -> None:
        self._service = WyomingService("synthesizer", address, seconds)
        self._voices: list[str] = []
        self._kept = AudioCache()
        self._pending: dict[tuple[str, str], asyncio.Task[bytes]] = {}

    async def ready(self, voice: str) -> None:
        """Some services answer in their default voice when asked for one that they lack, so ask first."""
        if voice not in self._voices:
            self._voices = await self._service.installed("tts", "voices")
        if voice not in self._voices:
            nearest = ", ".join(get_close_matches(voice, self._voices, cutoff=0)) or "it lists none"
            raise self._service.fault(f"has no voice {voice}", f"Install it there, name another ({nearest})")

    async def speak(self, voice: str, text: str, priority: Priority = Priority.SPEAKING) -> bytes:
        """Wyoming has no priorities. An early attempt at the same sentence is joined, so as not to queue behind it."""
        if audio := self._kept.get(voice, text):
            return audio
        if (task := self._pending.get((voice, text))) is None:
            task = self._pending[voice, text] = asyncio.create_task(self._speak(voice, text))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())  # all may have stopped waiting
        return await asyncio.shield(task)

    async def _speak(self, voice: str, text: str) -> bytes:
        try:
            await self.ready(voice)
            audio = await asyncio.to_thread(for_speaker, *await self._fetch(voice, text))
        except HelenError:
            self._voices = []  # it may come back with others
            raise
        finally:
            del self._pending[voice, text]
        self._kept.keep(voice, text, audio)
        return audio

    async def _fetch(self, voice: str, text: str) -> tuple[bytes, int]:
        pcm, rate = bytearray(), SPEAKER_RATE
        async with self._service.asked([Synthesize(text, SynthesizeVoice(voice)).event()]) as next_event:
            while (event := await next_event("audio-chunk", "audio-stop")).type == "audio-chunk":
                chunk = AudioChunk.from_event(event)
                if (chunk.width, chunk.channels) != (2, 1) or chunk.rate not in _RATES:
                    raise self._service.fault("sent audio that is not 16-bit mono at 8 to 96 kHz")
                pcm += chunk.audio
                rate = chunk.rate
                if len(pcm) > _MOST_AUDIO_BYTES:
                    raise self._service.fault("sent minutes of audio for one sentence")
        return bytes(pcm), rate
