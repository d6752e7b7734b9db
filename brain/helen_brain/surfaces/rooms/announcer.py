"""Says announcements and rings timers in their rooms, as soon as nobody there is talking."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import nullcontext

import structlog

from helen_brain.core.origin import Origin
from helen_brain.speech.protocols import BYTES_A_SECOND
from helen_brain.surfaces.rooms.bell import bell
from helen_brain.surfaces.rooms.room import QUESTION_WINDOW_SECONDS, Room
from helen_brain.turns.announcements import Announcement, is_same_place
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.speech import Lines
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()

_WAIT_FOR_ROOM_SECONDS = 900
_RETRY_SECONDS = 0.5
_BETWEEN_RINGS = bytes(2 * BYTES_A_SECOND)  # sent as audio, so that the satellite stays ready to hear "stop"


class Announcer:
    def __init__(
        self,
        conversation: Conversation,
        find_room: Callable[[Origin], Awaitable[Room]],
        others: Callable[[], list[Origin]],
    ) -> None:
        """`others` gives the devices that Home Assistant speaks through."""
        self._announcements, self._speech = conversation.announcements, conversation.speech
        self._find_room, self._others = find_room, others
        self._queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._tasks = Tasks()

    def announce(self, announcement: Announcement) -> None:
        delivering = self._tasks.start(self._deliver(announcement))
        self._tasks.start(announcement.end_at_silence(delivering))

    async def close(self) -> None:
        await self._tasks.close()

    async def _deliver(self, announcement: Announcement) -> None:
        try:
            async with asyncio.timeout(_WAIT_FOR_ROOM_SECONDS), self._queues[announcement.origin.place]:
                await (self._ring(announcement) if announcement.silenced else self._say(announcement))
        except TimeoutError:
            log.info("announcement_ended_unanswered", turn=announcement.turn.id)
            announcement.silence()
        finally:
            if announcement.answer and not announcement.answer.done():
                announcement.answer.set_result(None)

    async def _say(self, announcement: Announcement) -> None:
        answer = announcement.answer
        while True:
            room = await self._idle_room(announcement.origin)
            if not (turn := self._words(announcement, room)) or (answer and answer.done()):
                return
            playback = await room.announce(turn, self._speech.lines(turn, room.origin), answer)
            if playback.is_played or playback.cut_at != 0:
                break
            await asyncio.sleep(_RETRY_SECONDS)
        was_heard = playback.is_played or playback.cut_at is not None  # whoever cut in was listening
        announcement.acknowledge(was_heard=was_heard and playback.has_sound)
        if answer:
            await asyncio.wait([answer], timeout=QUESTION_WINDOW_SECONDS + 1)
            await room.idle.wait()

    async def _ring(self, ringing: Announcement) -> None:
        is_assists = any(is_same_place(other, ringing.origin) for other in self._others())  # then its device tells
        with nullcontext() if is_assists else self._announcements.ringing(ringing):
            await self._find_room(ringing.origin)
        # While it waits behind a reply it has not been heard, so a "stop" is for the reply alone.
        room = await self._idle_room(ringing.origin)
        with self._announcements.ringing(ringing):
            async with asyncio.timeout(ringing.ring_seconds):
                while turn := self._words(ringing, room):
                    playback = await room.announce(turn, self._ring_lines(turn, room.origin))
                    await asyncio.sleep(0 if playback.is_played else _RETRY_SECONDS)
                    room = await self._idle_room(ringing.origin)

    def _words(self, announcement: Announcement, room: Room) -> Turn | None:
        return None if announcement.is_taken else self._announcements.words_for(announcement, room.origin)

    async def _idle_room(self, origin: Origin) -> Room:
        while not (room := await self._find_room(origin)).idle.is_set():
            await room.idle.wait()
        return room

    async def _ring_lines(self, turn: Turn, origin: Origin) -> Lines:
        yield "", bell()
        async for line in self._speech.lines(turn, origin):
            yield line
        yield "", _BETWEEN_RINGS
