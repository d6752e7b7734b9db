"""The satellites that are connected now, and the brain as every surface sees it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import structlog

from helen_brain.app.controls import Controls
from helen_brain.app.status import Status
from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.language.replies import listed
from helen_brain.language.words import plain
from helen_brain.surfaces.rates import Rate
from helen_brain.surfaces.rooms.announcer import Announcer
from helen_brain.surfaces.rooms.fallback import Fallback
from helen_brain.surfaces.rooms.playback import Send
from helen_brain.surfaces.rooms.room import Room
from helen_brain.turns.announcements import is_same_place
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.turn import Turn

log = structlog.get_logger()
ANNOUNCEMENTS = Rate(1, burst=200)  # each waits its turn in memory, and an automation may be stuck in a loop
_QUESTION_SECONDS = 90


class Hub:
    def __init__(self, conversation: Conversation, status: Status, controls: Controls) -> None:
        self.conversation, self.status, self.controls = conversation, status, controls
        self.rooms: dict[str, Room] = {}
        self.silencers: dict[str, Callable[[str], None]] = {}  # by satellite: its way to hear of a cancel
        self.deaf: set[str] = set()  # satellites whose microphone has failed
        self.other_origins: Callable[[], list[Origin]] = list  # devices that Home Assistant speaks through
        self.expected: Callable[[], list[Origin]] = list  # paired and stock satellites, connected or not
        self._arrivals = asyncio.Condition()
        self._announcing = ANNOUNCEMENTS.limiter()
        self._announcer = Announcer(conversation, self.room_for, lambda: self.other_origins())
        self._fallback = Fallback(conversation, self._connected, lambda: self.other_origins())
        conversation.announcements.listeners |= {self._fallback.announce, self._announcer.announce}
        conversation.announcements.reachable = self._reachable
        conversation.announcements.expected = lambda: self.expected()
        conversation.on_cancel.add(self._cancelled)

    @asynccontextmanager
    async def attach(self, origin: Origin, send: Send, *, is_stock: bool = False) -> AsyncIterator[Room]:
        """A room for as long as its link lasts. A new link with a known id takes the old one's place."""

        def silence(turn_id: str) -> None:
            if silencer := self.silencers.get(origin.id):
                silencer(turn_id)

        room = Room(origin, self.conversation, send, None if is_stock else silence)
        replaced, self.rooms[origin.id] = self.rooms.get(origin.id), room
        try:
            if replaced:
                await replaced.close()
            await self.controls.device_connected(origin)
            async with self._arrivals:
                self._arrivals.notify_all()
            yield room
        finally:
            if self.rooms.get(origin.id) is room:
                del self.rooms[origin.id]
            await room.close()

    def cancel(self, satellite: str, turn_id: str, heard_ms: int) -> None:
        if room := self.rooms.get(satellite):
            room.cancel(turn_id, heard_ms)
        else:
            self.conversation.cancel(turn_id, by=satellite, heard_ms=heard_ms)

    def report_hearing(self, satellite: str, can_hear: bool) -> None:
        if can_hear == (satellite in self.deaf):
            log.warning("satellite_hearing", satellite=satellite, can_hear=can_hear)
            self.deaf ^= {satellite}

    async def say(self, text: str, room: str | None) -> list[str]:
        """Announce in one room, or in all. Returns the rooms where it will be heard; elsewhere it is only written."""
        chosen = _places_to_tell(text, room, self._reachable())
        await self._count_announcement()
        for origin in chosen:
            self.conversation.announce(origin, text)
        return [origin.room or origin.id for origin in chosen if not self.conversation.announcements.silence_at(origin)]

    async def put_question(self, text: str, room: str) -> str | None:
        """The words heard in answer, which set nothing off, or None if nobody answered."""
        (origin,) = _places_to_tell(text, room, self._connected())
        if self.rooms[origin.id].is_stock:
            raise HelenError(f"The satellite in {room} cannot listen without its wake word. Ask in another room.")
        await self._count_announcement()
        answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        self.conversation.announce(origin, text, answer=answer)
        with suppress(TimeoutError):
            return await asyncio.wait_for(answer, _QUESTION_SECONDS)
        return None

    async def room_for(self, origin: Origin) -> Room:
        """That satellite, or else one in its room, once it is connected."""

        def find() -> Room | None:
            neighbours = (room for room in self.rooms.values() if is_same_place(room.origin, origin))
            return self.rooms.get(origin.id) or next(neighbours, None)

        async with self._arrivals:
            room = await self._arrivals.wait_for(find)
        assert room is not None
        return room

    async def close(self) -> None:
        await self._fallback.close()
        await self._announcer.close()

    def _connected(self) -> list[Origin]:
        return [room.origin for room in self.rooms.values()]

    def _reachable(self) -> list[Origin]:
        return [origin for origin in (*self.other_origins(), *self._connected()) if not origin.is_tab]

    async def _count_announcement(self) -> None:
        if not self._announcing.has_capacity():
            raise HelenError("Announcements are coming faster than they can be said. Wait a second, and send fewer.")
        await self._announcing.acquire()

    def _cancelled(self, turn: Turn) -> None:
        if room := self.rooms.get(turn.origin.id):
            room.speaker.silence(turn.id)


def _places_to_tell(text: str, room: str | None, origins: list[Origin]) -> list[Origin]:
    """One origin for that room, or for each room."""
    if not plain(text):
        raise HelenError("There are no words to say. Give the announcement's text.")
    places = {origin.place: origin for origin in origins if not origin.is_tab}  # a page shows what any room is told
    chosen = [origin for place, origin in places.items() if room is None or plain(place) == plain(room)]
    if not chosen:
        named = sorted(origin.room for origin in places.values() if origin.room)
        known = f"Choose {listed(named, 'or')}." if named else "Start one with helen-satellite."
        raise HelenError(f"No satellite is connected{f' in {room}' if room else ''}. {known}")
    return chosen
