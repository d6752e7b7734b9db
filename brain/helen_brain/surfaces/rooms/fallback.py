"""Rings a timer somewhere else when nothing can ring it where it was set."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from helen_brain.core.origin import Origin
from helen_brain.turns.announcements import Announcement, is_same_place
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.tasks import Tasks

_TAB_SECONDS = 1.5  # for an open page to see the ringing and offer its speaker
_DEVICE_SECONDS = 15  # for a room's device to come back after a restart, or to finish a reply
_LOOK_SECONDS = 0.25


class Fallback:
    def __init__(
        self, conversation: Conversation, connected: Callable[[], list[Origin]], others: Callable[[], list[Origin]]
    ) -> None:
        """`connected` gives the satellites and tabs, and `others` the devices that Home Assistant speaks through."""
        self._conversation, self._connected, self._others = conversation, connected, others
        self._watched: set[asyncio.Event] = set()
        self._tasks = Tasks()

    def announce(self, announcement: Announcement) -> None:
        if (silenced := announcement.silenced) and silenced not in self._watched:
            self._watched.add(silenced)
            self._tasks.start(self._watch(announcement, silenced))

    async def close(self) -> None:
        await self._tasks.close()

    async def _watch(self, first: Announcement, silenced: asyncio.Event) -> None:
        """For as long as it rings, since the tab or satellite that has it may go away."""
        ringing = {first.origin.place: first}
        try:
            while not silenced.is_set():
                if any(map(self._is_heard, ringing.values())):
                    await _until(silenced, _LOOK_SECONDS)
                    continue
                await _until(silenced, _DEVICE_SECONDS if self._may_return(first.origin) else _TAB_SECONDS)
                if silenced.is_set() or any(map(self._is_heard, ringing.values())):
                    continue
                for origin in self._elsewhere(ringing):
                    ringing[origin.place] = self._conversation.announcements.relay(first, origin)
        finally:
            self._watched.discard(silenced)

    def _is_heard(self, ringing: Announcement) -> bool:
        return ringing.is_taken or any(is_same_place(origin, ringing.origin) for origin in self._connected())

    def _may_return(self, origin: Origin) -> bool:
        return origin.id.startswith(("satellite:", "stock:", "assist:")) or any(
            is_same_place(other, origin) for other in self._others()
        )

    def _elsewhere(self, tried: dict[str, Announcement]) -> list[Origin]:
        """Open pages if there are any, and rooms that are to be left quiet only if there is nothing else."""
        places = {origin.place: origin for origin in (*self._others(), *self._connected())}
        untried = [origin for place, origin in places.items() if place not in tried]
        awake = [origin for origin in untried if not self._conversation.announcements.silence_at(origin)]
        tabs = [origin for origin in untried if origin.is_tab]
        was_set_in_a_room = next(iter(tried.values())).origin.room is not None
        return (awake if was_set_in_a_room else tabs or awake) or untried


async def _until(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
