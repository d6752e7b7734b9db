"""Says announcements and rings timers in their rooms, as soon as nobody there is talking."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext

import structlog

from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.surfaces.rooms.bell import bell
from helen_brain.surfaces.rooms.playback import BYTES_A_SECOND, Lines
from helen_brain.surfaces.rooms.room import QUESTION_WINDOW_SECONDS, Room
from helen_brain.surfaces.rooms.speaker import voice
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()

_WAIT_FOR_ROOM_SECONDS = 900
_RETRY_SECONDS = 0.5
_BETWEEN_RINGS = bytes(2 * BYTES_A_SECOND)  # sent as audio, so that the satellite stays ready to hear "stop"


class Announcer:
    def __init__(
        self, brain: Brain, find_room: Callable[[Origin], Awaitable[Room]], others: Callable[[], list[Origin]]
    ) -> None:
        """`others` gives the devices that Home Assistant speaks through."""
        self._brain, self._find_room, self._others = brain, find_room, others
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._hushable: dict[str, Turn] = {}
        self._tasks = Tasks()

    def announce(self, turn: Turn, insistent: bool) -> None:
        delivering = self._tasks.start(self._deliver(turn, insistent))
        if insistent:
            self._tasks.start(self._end_at_silence(turn, delivering))

    def hush(self, origin: Origin) -> None:
        if ringing := self._hushable.pop(origin.place, None):
            ringing.silenced.set()

    async def close(self) -> None:
        await self._tasks.close()

    async def _end_at_silence(self, turn: Turn, delivering: asyncio.Task[None]) -> None:
        await turn.silenced.wait()
        delivering.cancel()

    async def _deliver(self, turn: Turn, insistent: bool) -> None:
        try:
            async with asyncio.timeout(_WAIT_FOR_ROOM_SECONDS), self._queues[turn.origin.place]:
                await (self._ring(turn) if insistent else self._say(turn))
        except TimeoutError:
            log.info("announcement_ended_unanswered", turn=turn.id)
            turn.silenced.set()
        finally:
            if turn.answer and not turn.answer.done():
                turn.answer.set_result(None)

    async def _say(self, turn: Turn) -> None:
        while True:
            room = await self._idle_room(turn.origin)
            is_over = turn.is_played or (turn.answer and turn.answer.done())  # a device of Assist's may have said it
            is_private = not self._brain.engine.world.room(room.origin).may_have(turn.record.scopes)
            if is_over or is_private or (room.is_quiet and turn.record.branch == "none"):
                return
            playback = await room.announce(turn, voice(self._brain, turn))
            if playback.is_played or playback.cut_at != 0:
                break
            await asyncio.sleep(_RETRY_SECONDS)
        if turn.answer:
            await asyncio.wait([turn.answer], timeout=QUESTION_WINDOW_SECONDS + 1)
            await room.idle.wait()

    async def _ring(self, turn: Turn) -> None:
        is_assists = any(other.place == turn.origin.place for other in self._others())  # then its device tells
        with nullcontext() if is_assists else self._until_hushed(turn):
            await self._find_room(turn.origin)
        # While it waits behind a reply it has not been heard, so a "stop" is for the reply alone.
        room = await self._idle_room(turn.origin)
        with self._until_hushed(turn):
            async with asyncio.timeout(self._brain.settings.ring_seconds):
                while not turn.is_played:
                    playback = await room.announce(turn, self._ring_lines(turn))
                    await asyncio.sleep(0 if playback.is_played else _RETRY_SECONDS)
                    room = await self._idle_room(turn.origin)

    @contextmanager
    def _until_hushed(self, turn: Turn) -> Iterator[None]:
        self._hushable[turn.origin.place] = turn
        try:
            yield
        finally:
            self._hushable.pop(turn.origin.place, None)

    async def _idle_room(self, origin: Origin) -> Room:
        while not (room := await self._find_room(origin)).idle.is_set():
            await room.idle.wait()
        return room

    async def _ring_lines(self, turn: Turn) -> Lines:
        yield "", bell()
        async for line in voice(self._brain, turn):
            yield line
        yield "", _BETWEEN_RINGS
