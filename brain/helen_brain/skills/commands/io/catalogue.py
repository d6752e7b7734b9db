"""Loads the catalogue's files, and runs the programs that they name."""

import asyncio
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from subprocess import DEVNULL

import structlog

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.errors import HelenError
from helen_brain.owner_files import first_faults, one_line, read_toml, shipped, toml_files
from helen_brain.skills.commands import Catalogue, Entry, RunEntry
from helen_brain.skills.commands.entry import ARGV_PLACEHOLDER
from helen_brain.skills.commands.figures import as_said
from helen_brain.skills.commands.sentences import Finished, not_started, outcome_of, timed_out
from helen_brain.skills.commands.vocabulary import terms_of

log = structlog.get_logger()

OUTPUT_LIMIT = 256 * 1024  # bytes kept of each stream
_GRACE_SECONDS = 0.5


def load_catalogue(home: Path) -> Catalogue:
    """The owner's entries, then the shipped ones that they do not replace. Several faults are named at once."""
    faults: list[str] = []
    owned, stock = _read_folder(home / "catalogue", faults), _read_folder(shipped("catalogue"), faults)
    for key in owned.keys() & stock.keys():
        (path, entry), (_, replaced) = owned[key], stock.pop(key)
        if (replaced.tier, entry.tier) == ("change", "read"):
            faults.append(f"{path}: '{key}' is a change, which always asks first. Set tier = \"change\".")
    files = [*owned.values(), *stock.values()]
    faults += _clashes(files)
    if faults:
        raise HelenError(first_faults(faults))
    return Catalogue((entry for _, entry in files), socket.gethostname().partition(".")[0])


def _read_folder(folder: Path, faults: list[str]) -> dict[str, tuple[Path, Entry]]:
    found: dict[str, tuple[Path, Entry]] = {}
    for path in toml_files(folder):
        try:
            entry = read_toml(path, Entry, key=path.stem)
        except HelenError as error:
            faults.append(str(error))
            continue
        first, _ = found.setdefault(entry.key, (path, entry))
        if first != path:
            faults.append(f"{path}: the key '{entry.key}' is also in {first}. Give one of them another key.")
    return found


def _clashes(files: list[tuple[Path, Entry]]) -> Iterator[str]:
    claimed: dict[tuple[str, ...], tuple[Path, str]] = {}
    for path, entry in files:
        for phrasing in entry.phrasings:
            first, theirs = claimed.setdefault(terms_of(phrasing), (path, phrasing))
            if first != path:
                yield (
                    f'{first}: "{one_line(theirs)}" means the same as "{one_line(phrasing)}" in {path}. '
                    f'Reword it, or set key = "{entry.key}" to replace that entry.'
                )


class Commands:
    """Runs entries: no shell, no input, and no argument that is not in the entry."""

    def __init__(self, home: Path, now: Callable[[], datetime] = lambda: datetime.now().astimezone()) -> None:
        self._home, self._now = home.absolute(), now
        self._changing: set[str] = set()

    async def perform(self, action: RunEntry, origin: Origin) -> Outcome:
        entry = action.entry
        if entry.tier == "read":
            return await self.read(entry)
        if entry.key in self._changing:
            return not_started(entry, "already_running")
        log.info("command_confirmed", key=entry.key, origin=origin.id)
        self._changing.add(entry.key)
        try:
            return await self._run(entry)
        finally:
            self._changing.remove(entry.key)

    async def read(self, entry: Entry) -> Outcome:
        if entry.tier != "read":
            raise ValueError(f"{entry.key} is a change, which runs only after a yes")
        return await self._run(entry)

    async def _run(self, entry: Entry) -> Outcome:
        constants = {"python": sys.executable, "home": str(self._home)}
        argv = [ARGV_PLACEHOLDER.sub(lambda name: constants[name[1]], word) for word in entry.argv]
        try:
            outcome = outcome_of(entry, await _execute(argv, self._home, entry.timeout))
        except TimeoutError:
            outcome = timed_out(entry)
        except FileNotFoundError as error:
            outcome = not_started(entry, "missing", program=error.filename)
        except OSError as error:
            outcome = not_started(entry, "cannot_run", program=argv[0], error=error.strerror)
        log.info("command_ran", key=entry.key, ok=outcome.ok)
        return replace(outcome, text=as_said(outcome.text, self._now()))


class _Capture(asyncio.SubprocessProtocol):
    """Tells a program's exit from the close of its pipes, which a daemon that it started may hold for ever."""

    def __init__(self) -> None:
        self.streams = {1: bytearray(), 2: bytearray()}
        self.exited = asyncio.Event()
        self.drained = asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if len(self.streams[fd]) <= OUTPUT_LIMIT:
            self.streams[fd] += data

    def process_exited(self) -> None:
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.drained.set()


async def _execute(argv: list[str], home: Path, timeout: float) -> Finished:
    environment = os.environ | {"HELEN_HOME": str(home)}
    loop = asyncio.get_running_loop()
    starting = loop.create_task(
        loop.subprocess_exec(_Capture, *argv, stdin=DEVNULL, cwd=home, env=environment, start_new_session=True)
    )
    try:
        # Cancelled while it starts, asyncio would kill only the leader and then wait for the rest of the group.
        _, capture = await asyncio.shield(starting)
        await asyncio.wait_for(capture.exited.wait(), timeout)
        await _briefly(capture.drained)
    finally:
        transport, capture = await starting
        try:
            if not capture.exited.is_set():
                await _end_group(transport.get_pid(), capture)
        finally:
            with suppress(PermissionError):
                transport.close()
    output, errors = (capture.streams[fd].decode("utf-8-sig", errors="replace") for fd in (1, 2))
    return Finished(transport.get_returncode() or 0, output, errors, len(capture.streams[1]) > OUTPUT_LIMIT)


async def _end_group(group: int, capture: _Capture) -> None:
    try:
        _signal(group, signal.SIGTERM)  # lets it tidy up, and sudo passes this one on
        await _briefly(capture.drained)
    finally:
        _signal(group, signal.SIGKILL)
    await _briefly(capture.exited)


def _signal(group: int, number: signal.Signals) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


async def _briefly(event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), _GRACE_SECONDS)
