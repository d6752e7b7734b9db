"""From a turn's words to their audio."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

import structlog

from helen_brain.adapters.worker import Priority
from helen_brain.errors import HelenError
from helen_brain.speech.protocols import Synthesizer, milliseconds, without_tail
from helen_brain.turns.turn import Turn
from helen_brain.turns.turn_state import TurnEvent

log = structlog.get_logger()
Lines = AsyncGenerator[tuple[str, bytes], None]  # sentences with their audio
_SENTENCES_AHEAD = 2


class Speech:
    def __init__(self, synthesizer: Synthesizer) -> None:
        self._synthesizer = synthesizer

    async def ready(self, voice: str) -> None:
        await self._synthesizer.ready(voice)

    async def speak(self, voice: str, words: str) -> bytes:
        return await self._synthesizer.speak(voice, words)

    async def preload(self, voice: str, words: str) -> None:
        with suppress(HelenError):  # it is reported when the voice is really needed
            await self._synthesizer.speak(voice, words, Priority.WARMING)

    async def lines(self, turn: Turn) -> Lines:
        """Each sentence is synthesised as soon as it is written, while those before it are still being sent."""
        made: asyncio.Queue[tuple[str, bytes] | None] = asyncio.Queue(_SENTENCES_AHEAD)
        making = asyncio.create_task(self._synthesise(turn, made))
        try:
            while line := await made.get():
                yield line
        finally:
            making.cancel()

    async def _synthesise(self, turn: Turn, made: asyncio.Queue[tuple[str, bytes] | None]) -> None:
        try:
            async for words in turn.spoken():
                pcm = await self.speak(turn.voice, words)
                is_opener = words is turn.record.opener
                pcm = without_tail(pcm) if is_opener else pcm  # the answer waits behind it
                turn.voiced(words, milliseconds(pcm))
                turn.mark("opener_audio" if is_opener else "audio")
                await made.put((words, pcm))
        except Exception as error:  # a voice that fails leaves the turn written and silent
            log.warning("not_spoken", turn=turn.id, reason=str(error))
            turn.apply(TurnEvent.VOICE_FAILED)
        await made.put(None)
