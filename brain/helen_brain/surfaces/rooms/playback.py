"""Sends one reply's audio to a satellite, and knows when it has been played."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import aclosing, suppress
from typing import Any

import numpy as np
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event
from wyoming.tts import Synthesize

from helen_brain.turns.speech import Lines
from helen_proto.link import SPEAKER_RATE

Send = Callable[[Event], Coroutine[Any, Any, None]]
_CHUNK_BYTES = 2 * SPEAKER_RATE // 10
_PACED_LEAD_SECONDS = 0.25
_PLAYED_GRACE_SECONDS = 90  # a reply may be paused while someone speaks over it


class Playback:
    """`paced` keeps the audio just ahead of the speaker, for a satellite that cannot drop what it has been sent."""

    def __init__(self, turn_id: str, send: Send, *, paced: bool, gain: float = 1, announcement: bool = False) -> None:
        self.id, self.is_announcement = turn_id, announcement
        self._send, self._paced, self._gain = send, paced, gain
        self.cut_at: int | None = None  # how much had played when the satellite dropped it
        self._sent_seconds = 0.0
        self._runs_dry = 0.0  # the loop's time when all that was sent will have played
        self._played = asyncio.Event()

    @property
    def heard_ms(self) -> int:
        """An estimate, for a satellite that does not say."""
        unplayed = max(self._runs_dry - asyncio.get_running_loop().time(), 0)
        return round((self._sent_seconds - unplayed) * 1000)

    @property
    def has_sound(self) -> bool:
        """False if its voice failed."""
        return self._sent_seconds > 0

    @property
    def is_played(self) -> bool:
        return self._played.is_set()

    def played(self) -> None:
        self._played.set()

    async def play(self, lines: Lines, follow_up_ms: Callable[[], int]) -> bool:
        """False if the satellite never said that it had played them."""
        async with aclosing(lines):  # so that a cancel stops the synthesis too
            line = await anext(lines, None)
            await self.tell(AudioStart(SPEAKER_RATE, 2, 1).event(), announcement=self.is_announcement)
            said = ""
            while line:
                words, pcm = line
                said = f"{said} {words}".strip()
                await self.tell(Synthesize(said).event())
                await self._send_audio(pcm)
                line = await anext(lines, None)
        await self.tell(AudioStop().event(), follow_up_ms=follow_up_ms())
        grace = 2 if self._paced else _PLAYED_GRACE_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout_at(max(self._runs_dry, asyncio.get_running_loop().time()) + grace):
                await self._played.wait()
        if self._paced:  # a stock satellite without a player never says so
            self.played()
        return self.is_played

    async def _send_audio(self, pcm: bytes) -> None:
        loop = asyncio.get_running_loop()
        if self._gain != 1:
            pcm = (np.frombuffer(pcm, np.int16) * self._gain).astype(np.int16).tobytes()
        for at in range(0, len(pcm), _CHUNK_BYTES):
            if self._paced and (early := self._runs_dry - loop.time() - _PACED_LEAD_SECONDS) > 0:
                await asyncio.sleep(early)
            chunk = AudioChunk(SPEAKER_RATE, 2, 1, pcm[at : at + _CHUNK_BYTES])
            self._sent_seconds += chunk.seconds
            self._runs_dry = max(self._runs_dry, loop.time()) + chunk.seconds
            await self.tell(chunk.event())

    async def tell(self, event: Event, **more: object) -> None:
        await self._send(Event(event.type, {**event.data, "turn": self.id, **more}, event.payload))
