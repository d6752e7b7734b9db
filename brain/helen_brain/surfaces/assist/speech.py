"""The text-to-speech stage. Home Assistant sends back only the text, so the text must say whose it is."""

import random
from collections.abc import AsyncIterator
from dataclasses import dataclass

from cachetools import FIFOCache
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.tts import SynthesizeStopped

from helen_brain.app.status import Status
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.errors import HelenError
from helen_brain.language.spoken import split
from helen_brain.speech.protocols import BYTES_A_SECOND, milliseconds
from helen_brain.surfaces.assist.connection import Connection
from helen_brain.surfaces.rooms.bell import bell
from helen_brain.turns.router import LONGEST_TEXT
from helen_brain.turns.speech import NORMAL, Manner, Speech
from helen_proto.link import SPEAKER_RATE

_MOST_TEXTS = 512
_CHUNK_BYTES = 16384
_AFTER_A_RING = bytes(3 * BYTES_A_SECOND)  # sent as audio, since a Voice PE hears "stop" only while it plays


@dataclass(frozen=True)
class _Script:
    voice: str
    sentences: list[str]
    is_ring: bool = False
    manner: Manner = NORMAL


class TextToSpeech:
    def __init__(self, speech: Speech, status: Status) -> None:
        self._speech, self._status = speech, status
        self._expected: FIFOCache[str, _Script] = FIFOCache(_MOST_TEXTS)
        self._ring_ms: FIFOCache[str, int] = FIFOCache(_MOST_TEXTS)
        # New at each start, so that a ring's audio is never one that Home Assistant has kept and we have not measured.
        self._ring_mark = "".join(random.choices(" \n", k=16)) + "\n"

    def expect(self, text: str, voice: str, sentences: list[str], origin: Origin, *, is_ring: bool = False) -> str:
        """The text to give Home Assistant, so that it comes back to be said as these sentences, as they sound there."""
        if not text:
            return ""
        # Home Assistant keeps audio by its text. Trailing spaces keep one persona's "Done." from another's.
        voices = [self._status.cast[DUTY_OFFICER].voice, *(persona.voice for persona in self._status.cast.values())]
        spaces = " " * (voices.index(voice) if voice in voices else len(voices))
        manner = self._speech.manner_at(origin)
        marked = text.rstrip() + _mark_of(manner) + (self._ring_mark if is_ring else "") + spaces
        self._expected[marked] = _Script(voice, sentences, is_ring, manner)
        return marked

    def ring_ms(self, marked: str) -> int:
        """The length of the audio that Home Assistant was given for this ring; 0 if some other voice says it."""
        return self._ring_ms.get(marked, 0)

    async def speak(self, connection: Connection, event: Event) -> None:
        """Audio is sent a sentence at a time. In a stream, `synthesize` repeats the whole text after its chunks."""
        is_stream = event.type == "synthesize-start"
        while event.type != "synthesize":
            event = await connection.receive()
        script, length_ms = self._script(event), 0
        await self._speech.ready(script.voice)
        await connection.send(AudioStart(SPEAKER_RATE, 2, 1).event())
        async for pcm in self._audio(script):
            length_ms += milliseconds(pcm)
            for at in range(0, len(pcm), _CHUNK_BYTES):
                await connection.send(AudioChunk(SPEAKER_RATE, 2, 1, pcm[at : at + _CHUNK_BYTES]).event())
        if script.is_ring:
            self._ring_ms[event.data["text"]] = length_ms
        await connection.send(AudioStop().event())
        if is_stream:
            await connection.send(SynthesizeStopped().event())

    async def _audio(self, script: _Script) -> AsyncIterator[bytes]:
        if script.is_ring:
            yield bell()
        for words in script.sentences:
            yield await self._speech.speak(script.voice, words, script.manner)
        if script.is_ring:
            yield _AFTER_A_RING

    def _script(self, event: Event) -> _Script:
        text, chosen, cast = event.data.get("text"), event.data.get("voice"), self._status.cast
        if isinstance(text, str) and text in self._expected:
            return self._expected[text]
        if not isinstance(text, str) or len(text) > LONGEST_TEXT:
            raise HelenError(f"There must be a text to say, of at most {LONGEST_TEXT:,} characters.")
        name = str(chosen.get("name")) if isinstance(chosen, dict) else DUTY_OFFICER
        sentences = [piece.spoken for piece in split(text) if piece.spoken]
        return _Script(cast.get(name, cast[DUTY_OFFICER]).voice, sentences)


def _mark_of(manner: Manner) -> str:
    """Its numbers in binary, as white space, so that a quiet room is not played what was kept for a loud one."""
    bits = "" if manner == NORMAL else "".join(f"{number:b}\t" for number in manner)
    return bits.replace("0", " ").replace("1", "\n")
