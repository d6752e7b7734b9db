"""From a turn's words to their audio."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from typing import NamedTuple, Self

import structlog

from helen_brain.adapters.worker import Priority
from helen_brain.core.origin import Origin
from helen_brain.core.things import NORMAL_SPEED, NORMAL_VOLUME, Things, Voice
from helen_brain.errors import HelenError
from helen_brain.speech.delivery import delivered
from helen_brain.speech.protocols import Synthesizer, milliseconds, without_tail
from helen_brain.turns.turn import Turn
from helen_brain.turns.turn_state import TurnEvent

log = structlog.get_logger()
Lines = AsyncGenerator[tuple[str, bytes], None]  # sentences with their audio
_SENTENCES_AHEAD = 2


class Manner(NamedTuple):
    """What a room's `Voice` does to the audio."""

    volume: int = NORMAL_VOLUME
    speed: int = NORMAL_SPEED

    @classmethod
    def of(cls, voice: Voice) -> Self:
        return cls(voice.level, voice.speed)


NORMAL = Manner()


class Speech:
    def __init__(self, synthesizer: Synthesizer, things: Callable[[], Things] = Things) -> None:
        self._synthesizer, self._things = synthesizer, things

    def manner_at(self, origin: Origin) -> Manner:
        return Manner.of(self._things().voice(origin.place))

    async def ready(self, voice: str) -> None:
        await self._synthesizer.ready(voice)

    async def speak(self, voice: str, words: str, manner: Manner = NORMAL) -> bytes:
        pcm = await self._synthesizer.speak(voice, words)
        return await asyncio.to_thread(delivered, pcm, *manner) if pcm and manner != NORMAL else pcm

    async def preload(self, voice: str, words: str) -> None:
        with suppress(HelenError):  # it is reported when the voice is really needed
            await self._synthesizer.speak(voice, words, Priority.WARMING)

    async def lines(self, turn: Turn, origin: Origin | None = None) -> Lines:
        """Each sentence is synthesised as soon as it is written, while those before it are still being sent.

        `origin` is where it is played, if that is not where the turn is from.
        """
        made: asyncio.Queue[tuple[str, bytes] | None] = asyncio.Queue(_SENTENCES_AHEAD)
        making = asyncio.create_task(self._synthesise(turn, origin or turn.origin, made))
        try:
            while line := await made.get():
                yield line
        finally:
            making.cancel()

    async def _synthesise(self, turn: Turn, origin: Origin, made: asyncio.Queue[tuple[str, bytes] | None]) -> None:
        try:
            async for words in turn.spoken():
                pcm = await self.speak(turn.voice, words, self.manner_at(origin))
                is_opener = words is turn.record.opener
                pcm = without_tail(pcm) if is_opener else pcm  # the answer waits behind it
                turn.voiced(words, milliseconds(pcm))
                turn.mark("opener_audio" if is_opener else "audio")
                await made.put((words, pcm))
        except Exception as error:  # a voice that fails leaves the turn written and silent
            log.warning("not_spoken", turn=turn.id, reason=str(error))
            turn.apply(TurnEvent.VOICE_FAILED)
        await made.put(None)
