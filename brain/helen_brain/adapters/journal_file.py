"""The journal's schema, and how a turn is laid out in it."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

from helen_brain.core.record import Record
from helen_brain.errors import HelenError

# Entry n takes a journal from version n to n + 1. Never edit one that has been released.
MIGRATIONS = [
    """
    CREATE TABLE turns (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        turn TEXT NOT NULL UNIQUE,
        at TEXT NOT NULL,
        origin TEXT NOT NULL,
        room TEXT,
        conversation TEXT NOT NULL,
        operator TEXT NOT NULL,
        employee TEXT NOT NULL,
        seat TEXT NOT NULL,
        voice_session TEXT,
        heard TEXT NOT NULL,
        branch TEXT NOT NULL,
        persona TEXT NOT NULL,
        backend TEXT NOT NULL,
        written TEXT NOT NULL,
        spoken TEXT NOT NULL,
        opener TEXT NOT NULL,
        heard_ms INTEGER,
        targets TEXT NOT NULL,
        sources TEXT NOT NULL,
        asks INTEGER NOT NULL,
        seconds INTEGER,
        status TEXT NOT NULL,
        timings TEXT NOT NULL
    );
    CREATE INDEX model_turns ON turns (conversation, seat, number) WHERE backend != '';
    CREATE INDEX running_turns ON turns (number) WHERE status = 'running';
    CREATE INDEX turns_by_time ON turns (at);
    CREATE TABLE conversations (id TEXT PRIMARY KEY, floor TEXT NOT NULL);
    CREATE TABLE timers (id TEXT PRIMARY KEY, body TEXT NOT NULL);

    -- The search index holds the turns that have ended, so that writing a sentence does not wait for it.
    CREATE VIRTUAL TABLE turn_words USING fts5(
        heard, written, content = turns, content_rowid = number,
        tokenize = 'unicode61 remove_diacritics 2', prefix = '1 2 3'
    );
    CREATE TRIGGER index_new_turn AFTER INSERT ON turns WHEN new.status != 'running' BEGIN
        INSERT INTO turn_words (rowid, heard, written) VALUES (new.number, new.heard, new.written);
    END;
    CREATE TRIGGER index_changed_turn AFTER UPDATE ON turns
    WHEN (old.status, old.heard, old.written) != (new.status, new.heard, new.written) BEGIN
        INSERT INTO turn_words (turn_words, rowid, heard, written)
            SELECT 'delete', old.number, old.heard, old.written WHERE old.status != 'running';
        INSERT INTO turn_words (rowid, heard, written)
            SELECT new.number, new.heard, new.written WHERE new.status != 'running';
    END;
    """,
    """
    CREATE INDEX turns_by_conversation ON turns (conversation, number);
    CREATE TABLE things (kind TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, at TEXT NOT NULL, UNIQUE (kind, id));
    INSERT INTO things VALUES ('location', 'main', '{"id": "main", "name": "general"}', '');
    CREATE TABLE actions (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        turn TEXT NOT NULL,
        operator TEXT NOT NULL,
        employee TEXT NOT NULL,
        seat TEXT NOT NULL,
        voice_session TEXT,
        scope TEXT NOT NULL,
        what TEXT NOT NULL,
        token TEXT NOT NULL,
        outcome TEXT NOT NULL
    );
    """,
    """
    ALTER TABLE turns ADD COLUMN scopes TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE turns ADD COLUMN outcome TEXT NOT NULL DEFAULT 'answered';
    ALTER TABLE actions ADD COLUMN origin TEXT NOT NULL DEFAULT '';
    ALTER TABLE actions ADD COLUMN result TEXT NOT NULL DEFAULT '';
    UPDATE turns SET scopes = json_insert(json_extract(body, '$.seats'), '$[#]', seat)
        FROM things WHERE kind = 'council' AND id = conversation;
    -- A summary or a report that code read out, or said again, may be from any council or job.
    UPDATE turns SET scopes = json_insert((
        SELECT json_group_array(DISTINCT coalesce(seats.value, json_extract(body, '$.actor.seat')))
        FROM things LEFT JOIN json_each(body, '$.seats') AS seats WHERE kind IN ('council', 'job')
    ), '$[#]', seat) WHERE backend = '' AND heard != '' AND branch IN ('workspace', 'persona');
    UPDATE turns SET outcome = acted.worst FROM (
        SELECT turn AS id, max(outcome) AS worst FROM actions WHERE outcome != 'sent' GROUP BY turn
    ) AS acted WHERE acted.id = turn AND backend = '';
    UPDATE turns SET outcome = 'refused' WHERE branch = 'refusal';

    -- Who asked for a command for later moves into its timer.
    UPDATE timers SET body = json_set(
        timers.body, '$.actor', json_extract(things.body, '$.actor'), '$.turn', json_extract(things.body, '$.turn')
    ) FROM things WHERE kind = 'deferred' AND json_valid(timers.body) AND things.id = sha256(
        json_extract(timers.body, '$.origin.id') || ' ' || json_extract(timers.body, '$.payload')
    );
    DELETE FROM things WHERE kind = 'deferred';
    UPDATE timers SET body = json_set(body, '$.origin.credential', credential(json_extract(body, '$.origin.id')))
        WHERE json_valid(body);
    UPDATE things SET body = json_set(body, '$.origin.credential', credential(json_extract(body, '$.origin.id')))
        WHERE kind IN ('job', 'council');
    """,
]
WORKSPACE_VERSION = 2
_JSON_COLUMNS = ("targets", "sources", "scopes", "timings")


class JournalError(HelenError):
    pass


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False)
    db.row_factory = sqlite3.Row
    return db


def migrate(db: sqlite3.Connection, path: Path) -> None:
    db.create_function("sha256", 1, lambda text: sha256(str(text).encode()).hexdigest())
    db.create_function("credential", 1, _credential_of)
    for version in range(schema_version(db, path), len(MIGRATIONS)):
        db.executescript(f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT")


def _credential_of(origin: object) -> str:
    """As far as the id of an origin tells. A tab's does not."""
    kind, _, name = str(origin).partition("@")[0].partition(":")
    return {"api": "" if name == "_link" else f"token:{name}", "satellite": f"satellite:{name}"}.get(kind, "")


def schema_version(db: sqlite3.Connection, path: Path) -> int:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise JournalError(f"{path} was written by a newer Helen (schema {version}). Upgrade Helen to open it.")
    return int(version)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise JournalError(f"{path}: {error}. Check the disk's free space and the file's permissions.") from error
    except sqlite3.DatabaseError as error:
        raise JournalError(f"{path}: {error}. Move it aside, and put a copy from backups/ in its place.") from error


def to_row(record: Record) -> dict[str, Any]:
    row = record.as_json()
    return row | {name: json.dumps(row[name]) for name in _JSON_COLUMNS}


def to_record(row: sqlite3.Row) -> Record:
    values: dict[str, Any] = dict(row)
    values |= {name: json.loads(row[name]) for name in _JSON_COLUMNS if name in values}
    values["asks"] = bool(row["asks"])
    return Record(**values)
