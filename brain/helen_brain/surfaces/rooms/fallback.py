"""Rings a timer somewhere else when nothing can ring it where it was set."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

_TAB_SECONDS = 1.5  # for an open page to see the ringing and offer its speaker
_DEVICE_SECONDS = 15  # for a room's device to come back after a restart, or to finish a reply
_LOOK_SECONDS = 0.25
_UNNAMED = "A timer is ringing."


class Fallback:
    def __init__(self, brain: Brain, connected: Callable[[], list[Origin]], others: Callable[[], list[Origin]]) -> None:
        """`connected` gives the satellites and tabs, and `others` the devices that Home Assistant speaks through."""
        self._brain, self._connected, self._others = brain, connected, others
        self._watched: set[asyncio.Event] = set()
        self._tasks = Tasks()

    def announce(self, turn: Turn, insistent: bool) -> None:
        if insistent and turn.silenced not in self._watched:
            self._watched.add(turn.silenced)
            self._tasks.start(self._watch(turn))

    async def close(self) -> None:
        await self._tasks.close()

    async def _watch(self, turn: Turn) -> None:
        """For as long as it rings, since the tab or satellite that has it may go away."""
        ringing = {turn.origin.place: turn}
        try:
            while not turn.silenced.is_set():
                if any(map(self._is_heard, ringing.values())):
                    await _until(turn.silenced, _LOOK_SECONDS)
                    continue
                await _until(turn.silenced, _DEVICE_SECONDS if self._may_return(turn.origin) else _TAB_SECONDS)
                if turn.silenced.is_set() or any(map(self._is_heard, ringing.values())):
                    continue
                for origin in self._elsewhere(ringing):
                    ringing[origin.place] = self._brain.engine.relay(turn, origin, self._words(turn, origin))
        finally:
            self._watched.discard(turn.silenced)

    def _is_heard(self, turn: Turn) -> bool:
        return turn.is_played or any(
            origin.id == turn.origin.id or origin.place == turn.origin.place for origin in self._connected()
        )

    def _may_return(self, origin: Origin) -> bool:
        return origin.id.startswith(("satellite:", "stock:", "assist:")) or any(
            other.place == origin.place for other in self._others()
        )

    def _elsewhere(self, tried: dict[str, Turn]) -> list[Origin]:
        """Open pages if there are any, and rooms in quiet hours only if there is nothing else."""
        places = {origin.place: origin for origin in (*self._others(), *self._connected())}
        untried = [origin for place, origin in places.items() if place not in tried]
        now = self._brain.now().time()
        awake = [origin for origin in untried if not self._brain.rules(origin).is_quiet(now)]
        tabs = [origin for origin in untried if origin.is_tab]
        was_set_in_a_room = next(iter(tried.values())).origin.room is not None
        return (awake if was_set_in_a_room else tabs or awake) or untried

    def _words(self, turn: Turn, origin: Origin) -> str:
        """A reminder's words stay out of a room that may not hear the persona to whom they were said."""
        room = self._brain.engine.world.room(origin)
        return turn.record.written if room.may_have(turn.record.scopes) else _UNNAMED


async def _until(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
