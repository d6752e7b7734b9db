"""The SQLite file that holds every turn and action, the floors, the timers and the workspace."""

import asyncio
import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import fields
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from helen_brain.adapters.journal_file import JournalError as JournalError
from helen_brain.adapters.journal_file import connect, explained, migrate, schema_version, to_record, to_row
from helen_brain.adapters.journal_flush import Flusher
from helen_brain.core.record import ERASURE, EXPIRY, Action, Record
from helen_brain.presence import is_present

Result = TypeVar("Result")

_COLUMNS = [field.name for field in fields(Record) if field.name != "number"]
_INSERT = f"INSERT INTO turns ({', '.join(_COLUMNS)}) VALUES ({', '.join(f':{name}' for name in _COLUMNS)})"
_UPDATE = f"UPDATE turns SET {', '.join(f'{name} = :{name}' for name in _COLUMNS[1:])} WHERE turn = :turn"
_ACTION_COLUMNS = [field.name for field in fields(Action)]
_SAVE_ACTION = f"REPLACE INTO actions ({', '.join(_ACTION_COLUMNS)}) VALUES (:{', :'.join(_ACTION_COLUMNS)})"
_SAVE_THING = "INSERT INTO things VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body, at = excluded.at"
_THREADS = "SELECT id FROM things WHERE kind = 'location' AND json_extract(body, '$.channel') IS NOT NULL"
_BUSY = "SELECT id FROM things WHERE json_extract(body, '$.state') = 'running' OR at >= ?"


class Journal:
    """For the one brain that holds the home's lock. Calls run in the order in which they are made."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "journal")
        self._flusher = Flusher(path)
        with explained(path):
            path.touch(mode=0o600)
            self._db = connect(path)
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
            migrate(self._db, path)
            with self._db:
                self._db.execute("UPDATE turns SET status = 'failed' WHERE status = 'running'")

    async def begin(self, record: Record) -> None:
        """Add the turn, and give the floor to its persona, in one step."""
        row = to_row(record)

        def insert() -> int:
            self._db.execute("REPLACE INTO conversations VALUES (:conversation, :persona)", row)
            return self._db.execute(_INSERT, row).lastrowid or 0

        record.number = await self._run(insert)

    async def save(self, record: Record) -> None:
        row = to_row(record)
        await self._run(lambda: self._db.execute(_UPDATE, row))

    async def flush(self) -> None:
        """Wait until all that has been written would outlast a power cut. Call it before showing any of that."""
        await self._flusher.flush(await self._run(lambda: self._db.total_changes))

    async def find(self, turn: str) -> Record | None:
        return next(iter(await self._select("WHERE turn = ?", turn)), None)

    async def floor(self, conversation: str) -> str | None:
        query = "SELECT floor FROM conversations WHERE id = ?"
        row = await self._run(lambda: self._db.execute(query, (conversation,)).fetchone())
        return str(row[0]) if row else None

    async def floors(self) -> dict[str, str]:
        return await self._run(lambda: dict(self._db.execute("SELECT id, floor FROM conversations").fetchall()))

    async def latest(self, conversation: str, most: int) -> list[Record]:
        """Oldest first."""
        return (await self._select("WHERE conversation = ? ORDER BY number DESC LIMIT ?", conversation, most))[::-1]

    async def save_action(self, action: Action) -> None:
        row = dict(vars(action))
        action.number = await self._run(lambda: self._db.execute(_SAVE_ACTION, row).lastrowid)

    async def load_things(self) -> list[tuple[str, str]]:
        return await self._run(lambda: self._db.execute("SELECT kind, body FROM things ORDER BY rowid").fetchall())

    async def thread_ids(self) -> set[str]:
        return await self._run(lambda: {key for (key,) in self._db.execute(_THREADS)})

    async def save_things(self, changed: Sequence[tuple[str, str, str | None]]) -> None:
        """Each is a kind, an id and its JSON, or None to delete it."""
        now = datetime.now(UTC).isoformat(timespec="milliseconds")

        def write() -> None:
            self._db.executemany("DELETE FROM things WHERE (kind, id) = (?, ?)", [c[:2] for c in changed if not c[2]])
            self._db.executemany(_SAVE_THING, [(*thing, now) for thing in changed if thing[2]])

        await self._run_durably(write)

    async def model_turns(self, conversation: str, seats: Sequence[str], most: int) -> list[Record]:
        """The latest finished turns that these seats' models answered, oldest first."""
        where = "WHERE conversation = ? AND seat = ? AND backend != '' AND status IN ('done', 'cancelled')"
        found = [
            record
            for seat in seats
            for record in await self._select(f"{where} ORDER BY number DESC LIMIT ?", conversation, seat, most)
        ]
        return sorted(found, key=lambda record: record.number)[-most:]

    async def last_reply(self, conversation: str) -> Record | None:
        where = "WHERE conversation = ? AND written != '' AND status != 'running'"
        return next(iter(await self._select(f"{where} ORDER BY number DESC LIMIT 1", conversation)), None)

    async def load_timers(self) -> dict[str, str]:
        return await self._run(lambda: dict(self._db.execute("SELECT id, body FROM timers").fetchall()))

    async def save_timers(self, changed: Mapping[str, str | None]) -> None:
        def write() -> None:
            self._db.executemany("DELETE FROM timers WHERE id = ?", [(key,) for key in changed])
            self._db.executemany("INSERT INTO timers VALUES (?, ?)", [c for c in changed.items() if c[1]])

        await self._run_durably(write)

    async def erase(self, before: datetime | None = None, witness: Action | None = None) -> int:
        """Delete every turn, or those that ended and are older than `before`, and leave no trace in the files.

        `witness` joins the audit if anything older than `before` was there to delete.
        """

        def delete() -> int:
            with self._db:
                count = self._delete_all() if before is None else self._delete_before(before, witness)
            if count or before is None:
                self._scrub()
            return count

        return await self._run(delete)

    async def holding(self, texts: Sequence[str]) -> list[Record]:
        """The turns with one of these in their words or their targets."""
        test = " OR ".join(["instr(lower(heard || ' ' || written || ' ' || targets), lower(?))"] * len(texts))
        return await self._select(f"WHERE {test}", *texts)

    async def erase_turns(self, turn_ids: Collection[str]) -> None:
        """Leave no trace of their words. Their actions stay in the audit, without what a mere read found."""
        ids = (json.dumps(sorted(turn_ids)),)
        these = "turn IN (SELECT value FROM json_each(?))"

        def delete() -> None:
            with self._db:
                self._delete_turns(f"FROM turns WHERE {these} AND status != 'running'", ids)
                self._db.execute(f"UPDATE actions SET result = '' WHERE {these} AND scope IN ('', 'reads')", ids)
            self._scrub()

        await self._run(delete)

    def close(self) -> None:
        self._thread.shutdown()
        self._flusher.close()
        self._db.close()

    def _scrub(self) -> None:
        # secure_delete leaves copies of rows that once moved, and the log has earlier versions of the pages.
        self._db.execute("VACUUM")
        is_blocked, *_ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_blocked:
            raise JournalError(
                f"The turns are deleted, but traces stay while another program reads {self._path}. "
                "Close it and delete again."
            )

    def _delete_turns(self, which: str, values: tuple[str]) -> int:
        unindex = "INSERT INTO turn_words (turn_words, rowid, heard, written) SELECT 'delete', number, heard, written"
        self._db.execute(f"{unindex} {which}", values)
        if count := self._db.execute(f"DELETE {which}", values).rowcount:
            # Until it is merged, the index keeps the words and only notes that they are deleted.
            self._db.execute("INSERT INTO turn_words (turn_words) VALUES ('optimize')")
        return count

    def _delete_all(self) -> int:
        self._db.execute("INSERT INTO turn_words (turn_words) VALUES ('delete-all')")
        self._db.execute("DELETE FROM actions WHERE what != ?", (ERASURE,))
        self._db.execute(f"DELETE FROM things WHERE id IN ({_THREADS})")  # with their councils and jobs
        return self._db.execute("DELETE FROM turns").rowcount

    def _delete_before(self, moment: datetime, witness: Action | None) -> int:
        old = "FROM turns WHERE at < ? AND status != 'running'"
        at = (moment.astimezone(UTC).isoformat(timespec="milliseconds"),)
        count = self._delete_turns(old, at)
        actions = self._db.execute("DELETE FROM actions WHERE at < ? RETURNING what", at).fetchall()
        if witness and (count or any(what != EXPIRY for (what,) in actions)):
            self._db.execute(_SAVE_ACTION, vars(witness))
        emptied = f"{_THREADS} EXCEPT SELECT conversation FROM turns EXCEPT {_BUSY}"
        self._db.execute(f"DELETE FROM things WHERE id IN ({emptied})", at)
        return count

    async def _run_durably(self, write: Callable[[], None]) -> None:
        """An alarm, or a job's mark that it has acted, must outlast a power cut before it is confirmed."""

        def synced() -> None:
            self._db.execute("PRAGMA synchronous = FULL")
            try:
                with self._db:
                    write()
            finally:
                self._db.execute("PRAGMA synchronous = NORMAL")

        await self._run(synced)

    async def _select(self, clause: str, *values: object) -> list[Record]:
        return await self._run(
            lambda: [to_record(row) for row in self._db.execute(f"SELECT * FROM turns {clause}", values)]
        )

    async def _run(self, work: Callable[[], Result]) -> Result:
        def in_transaction() -> Result:
            with explained(self._path), self._db:
                return work()

        # Shielded, since a write that was asked for must happen even if its turn is then cancelled.
        return await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._thread, in_transaction))


def read_turns(path: Path, last: int | None = None) -> Iterator[Record]:
    """Oldest first. Safe beside a running brain."""
    if not is_present(path):
        return
    with explained(path), closing(connect(path)) as db:
        if schema_version(db, path):
            newest = "SELECT number FROM turns ORDER BY number DESC LIMIT ?"
            where, values = (f"WHERE number IN ({newest})", (last,)) if last else ("", ())
            yield from map(to_record, db.execute(f"SELECT * FROM turns {where} ORDER BY number", values))


def read_state(path: Path, conversation: str) -> tuple[str, list[str]]:
    """Who holds the floor, or "", and each timer's JSON. Safe beside a running brain."""
    if is_present(path):
        with explained(path), closing(connect(path)) as db:
            if schema_version(db, path):
                floor = db.execute("SELECT floor FROM conversations WHERE id = ?", (conversation,)).fetchone()
                return floor[0] if floor else "", [body for (body,) in db.execute("SELECT body FROM timers")]
    return "", []
