"""Puts the journal's commits on the disk, on a thread that no write waits for."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import structlog

log = structlog.get_logger()


class Flusher:
    """A commit is in the write-ahead log, so syncing that file is what `synchronous = FULL` would have done."""

    def __init__(self, journal: Path) -> None:
        real = journal.resolve()
        self._log = real.with_name(f"{real.name}-wal")
        self._thread = ThreadPoolExecutor(1, "journal-flush")
        self._flushed = 0

    async def flush(self, changes: int) -> None:
        """`changes` counts what has been committed. Callers that wait together share one sync."""
        if changes > self._flushed:
            await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._thread, self._sync, changes))

    def close(self) -> None:
        self._thread.shutdown()

    def _sync(self, changes: int) -> None:
        if changes <= self._flushed:
            return
        try:
            with self._log.open("rb") as file:
                os.fdatasync(file)
        except OSError as error:  # the words must still be shown, and may be the ones that report a full disk
            log.error("journal_not_flushed", reason=error.strerror)
        else:
            self._flushed = changes
