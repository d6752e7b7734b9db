"""One task at most for each council or job."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

from helen_brain.adapters.journal import JournalError
from helen_brain.turns.tasks import Tasks

log = structlog.get_logger()
_RETRY_SECONDS = 2
Step = Callable[[str], Awaitable[None]]


class Runs:
    def __init__(self, work: Step, give_up: Step) -> None:
        """`work` goes on for as long as the stored state of that id asks for it. `give_up` follows a fault in it."""
        self._work, self._give_up, self._tasks = work, give_up, Tasks()
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._is_started = False

    def start(self) -> None:
        """Until this, nothing runs: a brain that serves one command only stores the work."""
        self._is_started = True
        for key in list(self._woken):
            self.wake(key)

    def wake(self, key: str) -> None:
        self._woken.add(key)
        if self._is_started and (key not in self._running or self._running[key].done()):
            self._running[key] = self._tasks.start(self._run(key))

    def abandon(self) -> None:
        self._woken.clear()
        while self._running:
            self._running.popitem()[1].cancel()

    async def close(self) -> None:
        self._is_started = False
        await self._tasks.close()

    async def _run(self, key: str) -> None:
        while key in self._woken:  # it may be woken again just as it ends
            self._woken.discard(key)
            try:
                await self._work(key)
            except JournalError:  # each step is stored as it ends, so it goes on from there when the disk has room
                self._woken.add(key)
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                log.exception("work_failed", thread=key)
                await self._give_up(key)
        self._running.pop(key, None)
