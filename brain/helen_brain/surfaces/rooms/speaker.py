"""A room's loudspeaker, which plays one reply or announcement at a time."""

import asyncio
import uuid
from collections.abc import Callable, Coroutine
from typing import Any

import structlog
from wyoming.asr import Transcript
from wyoming.audio import AudioStop
from wyoming.vad import VoiceStopped

from helen_brain.core.origin import Origin
from helen_brain.surfaces.rooms.playback import Playback, Send
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.speech import Lines
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()


class Speaker:
    """`silence` tells the satellite to drop a turn's audio. It is None for a stock one, which cannot."""

    def __init__(
        self,
        origin: Origin,
        conversation: Conversation,
        send: Send,
        silence: Callable[[str], None] | None,
        on_change: Callable[[], None],
    ) -> None:
        self._origin, self._conversation, self._send = origin, conversation, send
        self._silence, self._on_change = silence, on_change
        self._tasks = Tasks()
        self._task: asyncio.Task[None] | None = None
        self.playing: Playback | None = None

    def reply(self, turn: Turn, gain: float, follow_up_ms: Callable[[], int]) -> None:
        playback = Playback(turn.id, self._send, paced=self._silence is None, gain=gain)

        async def play() -> None:
            await playback.tell(VoiceStopped().event())
            await playback.tell(Transcript(turn.record.heard).event())
            if await playback.play(self._conversation.speech.lines(turn), follow_up_ms):
                log.info("reply_played", turn=turn.id)
                self._conversation.played(turn)

        self._start(playback, play())

    async def announce(self, lines: Lines, follow_up_ms: int, playback_id: str = "", gain: float = 1) -> Playback:
        """The result says how it ended."""
        playback = Playback(
            playback_id or str(uuid.uuid4()), self._send, paced=self._silence is None, gain=gain, announcement=True
        )

        async def play() -> None:
            await playback.play(lines, lambda: follow_up_ms)

        try:
            await asyncio.wait([self._start(playback, play())])
        finally:
            self.silence(playback.id)
        return playback

    def dropped(self, turn_id: str, heard_ms: int | None) -> None:
        """The satellite has silenced this turn itself."""
        if playback := self._stop(turn_id):
            playback.cut_at = heard_ms
        if not playback or not playback.is_announcement:
            self._conversation.cancel(turn_id, by=self._origin.id, heard_ms=heard_ms)

    def silence(self, turn_id: str) -> None:
        """Cancel this turn from the brain's side. One of Helen's satellites then says how much was heard."""
        if not (playback := self._stop(turn_id)):
            return
        if self._silence:
            self._silence(turn_id)
        else:
            self._tasks.start(playback.tell(AudioStop().event()))
        if not playback.is_announcement:
            self._conversation.cancel(turn_id, heard_ms=None if self._silence else playback.heard_ms)

    def silence_all(self) -> None:
        if self.playing:
            self.silence(self.playing.id)

    async def close(self) -> None:
        self.silence_all()
        await self._tasks.close()

    def _start(self, playback: Playback, playing: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        def ended(_: object) -> None:
            if self.playing is playback:
                self._stop(playback.id)

        self.silence_all()
        self.playing, self._task = playback, self._tasks.start(playing)
        self._task.add_done_callback(ended)
        self._on_change()
        return self._task

    def _stop(self, turn_id: str) -> Playback | None:
        if not self._task or not (playback := self.playing) or playback.id != turn_id:
            return None
        self.playing = None
        self._task.cancel()
        self._on_change()
        return playback
