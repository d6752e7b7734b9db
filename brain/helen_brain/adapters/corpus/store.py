"""The index file: a cache of the notes that can be deleted at any time."""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

from helen_brain.adapters.corpus.folders import NoteFile, Skipped
from helen_brain.core.daily_notes import keys_of
from helen_brain.errors import HelenError

# Raise this when the tables, the reading of files or the cutting of passages change, and every index is rebuilt.
_FORMAT = 4

_TABLES = """
CREATE TABLE IF NOT EXISTS notes (
    id INTEGER PRIMARY KEY, slice TEXT, source TEXT, path TEXT, stamp TEXT, cause TEXT, remedy TEXT,
    UNIQUE (slice, path)
);
CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, note INTEGER REFERENCES notes ON DELETE CASCADE,
    slice TEXT, digest BLOB, vector BLOB
);
CREATE INDEX IF NOT EXISTS passages_by_note ON passages (note);
CREATE INDEX IF NOT EXISTS passages_by_slice ON passages (slice);
CREATE INDEX IF NOT EXISTS passages_by_digest ON passages (digest);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    scope, name, text, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TRIGGER IF NOT EXISTS forget_words AFTER DELETE ON passages BEGIN
    DELETE FROM words WHERE rowid = old.id;
END;
"""
# It starts at one, since an index from before this table may hold the words of any note that it ever had.
_UPKEEP = """
CREATE TABLE IF NOT EXISTS upkeep AS SELECT 1 AS unscrubbed;
CREATE TRIGGER IF NOT EXISTS count_deletion AFTER DELETE ON notes BEGIN
    UPDATE upkeep SET unscrubbed = unscrubbed + 1;
END;
"""


class StaleIndexError(sqlite3.DatabaseError):
    """The index was made by another model or another version."""


def needs_rebuilding(error: Exception) -> bool:
    """True for damage, false for a full disk or a lock, which a new file would not mend."""
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, StaleIndexError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in damage


def delete_index(path: Path) -> None:
    for suffix in ("-wal", "-shm", ""):
        Path(f"{path}{suffix}").unlink(missing_ok=True)


class Store:
    """One thread's connection to the index."""

    def __init__(self, path: Path, model: str) -> None:
        path.parent.mkdir(mode=0o700, exist_ok=True)  # but never the home, which may only have been moved
        if not path.exists():
            path.touch(mode=0o600)
        path.chmod(0o600)
        self._path, self.inode = path, path.stat().st_ino
        self._db = sqlite3.connect(path)
        try:
            self._prepare(zlib.crc32(f"{_FORMAT} {model}".encode()) >> 1)
        except sqlite3.Error:
            self._db.close()
            raise

    def _prepare(self, maker: int) -> None:
        self._db.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        made_by = self._db.execute("PRAGMA user_version").fetchone()[0]
        if made_by == 0:
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.executescript(f"BEGIN IMMEDIATE; {_TABLES} PRAGMA user_version = {maker}; COMMIT")
        elif made_by != maker:
            raise StaleIndexError("it was made by another model or version")
        self._db.executescript(_UPKEEP)

    def close(self) -> None:
        self._db.close()

    def notes(self) -> set[NoteFile]:
        return {NoteFile(*row) for row in self._db.execute("SELECT slice, source, path, stamp FROM notes")}

    def unreadable(self) -> list[Skipped]:
        rows = self._db.execute("SELECT source, cause, remedy FROM notes WHERE cause IS NOT NULL")
        return [Skipped(source, cause, remedy, is_lasting=True) for source, cause, remedy in rows]

    def counts(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT slice, count(DISTINCT note) FROM passages GROUP BY slice"))

    def known_vector(self, text: str) -> bytes | None:
        """Saves embedding again the passages of a moved note, and those that an edit left alone."""
        row = self._db.execute("SELECT vector FROM passages WHERE digest = ?", [_digest(text)]).fetchone()
        return row[0] if row else None

    def put(self, note: NoteFile, passages: Sequence[tuple[str, bytes]]) -> None:
        with self._db:
            note_id = self._replace(note, None, None)
            for text, vector in passages:
                row = [note_id, note.slice, _digest(text), vector]
                passage_id = self._db.execute("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
                names = " ".join([Path(note.path).stem, *keys_of(note.source, text)])
                self._db.execute(
                    "INSERT INTO words (rowid, scope, name, text) VALUES (?, ?, ?, ?)",
                    [passage_id, _scope(note.slice), names, text],
                )

    def put_unreadable(self, note: NoteFile, why: Skipped) -> None:
        """So that no later run spends its time on finding that out again."""
        with self._db:
            self._replace(note, why.cause, why.remedy)

    def _replace(self, note: NoteFile, cause: str | None, remedy: str | None) -> int | None:
        self._db.execute("DELETE FROM notes WHERE slice = ? AND path = ?", [note.slice, note.path])
        return self._db.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?)", [*note, cause, remedy]).lastrowid

    def remove(self, notes: Iterable[NoteFile]) -> None:
        with self._db:
            self._db.executemany("DELETE FROM notes WHERE slice = ? AND source = ? AND path = ? AND stamp = ?", notes)

    def scrub(self) -> None:
        """Take the words of deleted notes out of the files' bytes. Work that is cut short is done again next time."""
        (deletions,) = self._db.execute("SELECT unscrubbed FROM upkeep").fetchone()
        if not deletions:
            return
        # FTS5 only marks words as deleted until it merges, and even secure_delete leaves copies of rows that moved.
        self._db.executescript("INSERT INTO words (words) VALUES ('optimize'); VACUUM")
        is_blocked, *_ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_blocked:
            raise HelenError(f"Deleted notes stay in {self._path} while another program reads it. Close that program.")
        with self._db:
            self._db.execute("UPDATE upkeep SET unscrubbed = 0 WHERE unscrubbed = ?", [deletions])

    def version(self) -> int:
        """Changes whenever another connection has written."""
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])

    def passage_ids(self, slice_name: str) -> str:
        """With commas between, which is many times quicker than a row for each."""
        return self._joined("SELECT group_concat(id) FROM passages WHERE slice = ?", slice_name)

    def passage_ids_with(self, slice_name: str, word: str) -> str:
        phrase = word.replace('"', '""')
        match = f'scope: "{_scope(slice_name)}" AND {{name text}}: "{phrase}"'
        return self._joined("SELECT group_concat(rowid) FROM words WHERE words MATCH ?", match)

    def vectors_after(self, slice_name: str, passage_id: int) -> list[tuple[int, bytes]]:
        query = "SELECT id, vector FROM passages WHERE slice = ? AND id > ? ORDER BY id"
        return self._db.execute(query, [slice_name, passage_id]).fetchall()

    def passage(self, slice_name: str, passage_id: int) -> tuple[NoteFile, str] | None:
        row = self._db.execute(
            """SELECT notes.slice, source, path, stamp, text FROM passages
               JOIN notes ON notes.id = note JOIN words ON words.rowid = passages.id
               WHERE notes.slice = ? AND passages.id = ?""",
            [slice_name, passage_id],
        ).fetchone()
        return (NoteFile(*row[:4]), row[4]) if row else None

    def _joined(self, query: str, value: str) -> str:
        return self._db.execute(query, [value]).fetchone()[0] or ""


def _scope(slice_name: str) -> str:
    """The slice as one token, all digits, so that neither case folding nor stemming can merge two slices."""
    return str(int.from_bytes(slice_name.encode()))


def _digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()
