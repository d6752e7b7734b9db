"""Pages and searches the journal on a connection of its own, so that no turn waits for a reader."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from helen_brain.adapters.journal_file import WORKSPACE_VERSION, connect, explained, schema_version, to_record
from helen_brain.core.audit import outcome_of, request_in
from helen_brain.core.record import Action, Record
from helen_brain.core.things import Actor, Things
from helen_brain.errors import HelenError
from helen_brain.presence import is_present

LONGEST_SEARCH = 200
LAST_NUMBER = 2**63 - 1

_LATEST = "SELECT * FROM turns WHERE number < :before ORDER BY number DESC LIMIT :most"
_LATEST_THERE = _LATEST.replace("WHERE", "WHERE conversation = :location AND")
_MATCHING = """
    SELECT * FROM turns WHERE number IN (
        SELECT rowid FROM turn_words WHERE turn_words MATCH :words AND rowid < :before ORDER BY rowid DESC LIMIT :most
    ) ORDER BY number DESC
"""
_MATCHING_THERE = """
    SELECT turns.* FROM turn_words CROSS JOIN turns ON number = turn_words.rowid
    WHERE turn_words MATCH :words AND turn_words.rowid < :before AND conversation = :location
    ORDER BY turn_words.rowid DESC LIMIT :most
"""


def latest_turns(
    path: Path, most: int | None, *, before: int = LAST_NUMBER, words: str = "", location: str = ""
) -> list[Record]:
    """The last `most` turns numbered below `before` that hold all of `words`, oldest first."""
    if len(words) > LONGEST_SEARCH:
        raise HelenError(f"The search has {len(words):,} characters, and the limit is {LONGEST_SEARCH}. Shorten it.")
    searches, pages = (_MATCHING_THERE, _LATEST_THERE) if location else (_MATCHING, _LATEST)
    query = searches if words.strip() else pages
    most = min(most or -1, LAST_NUMBER)
    return _select(path, query, before=before, most=most, words=_as_prefixes(words), location=location)[::-1]


def turns_after(path: Path, number: int, most: int) -> list[Record]:
    query = "SELECT * FROM turns WHERE number > :number ORDER BY number LIMIT :most"
    return _select(path, query, number=number, most=most)


def turns_with_actions(
    path: Path, conversation: str, period: tuple[datetime, datetime] | None, most: int
) -> tuple[list[Record], dict[str, list[Action]]]:
    """The latest turns there, oldest first, and their actions by the id of the turn."""
    bounds = [moment.astimezone(UTC).isoformat(timespec="milliseconds") for moment in period or ()]
    latest = (
        f"FROM turns WHERE conversation = ? {'AND at >= ? AND at < ?' if period else ''} ORDER BY number DESC LIMIT ?"
    )
    values = conversation, *bounds, most
    turns = [to_record(row) for row in reversed(_workspace_rows(path, f"SELECT * {latest}", *values))]
    actions: dict[str, list[Action]] = {}
    for row in _workspace_rows(
        path, f"SELECT * FROM actions WHERE turn IN (SELECT turn {latest}) ORDER BY number", *values
    ):
        actions.setdefault(row["turn"], []).append(Action(**dict(row)))
    return turns, actions


def read_things(path: Path) -> Things:
    return Things.from_rows(map(tuple, _workspace_rows(path, "SELECT kind, body FROM things ORDER BY rowid")))


def latest_actions(path: Path, most: int | None) -> list[Action]:
    """Oldest first."""
    rows = _workspace_rows(path, "SELECT * FROM actions ORDER BY number DESC LIMIT ?", min(most or -1, LAST_NUMBER))
    return [Action(**dict(row)) for row in reversed(rows)]


def audit_rows(path: Path, most: int | None) -> list[dict[str, Any]]:
    """The latest turns and actions in one list, oldest first, each with its four identities."""
    rows: list[dict[str, Any]] = [
        {"kind": "turn", "at": turn.at, "turn": turn.turn, "origin": turn.origin, **vars(Actor.of(turn))}
        | {"scope": "", "what": request_in(turn), "token": "", "outcome": outcome_of(turn), "result": ""}
        for turn in latest_turns(path, most)
    ]
    for action in latest_actions(path, most):
        rows.append({"kind": "action"} | {name: value for name, value in vars(action).items() if name != "number"})
    return sorted(rows, key=lambda row: row["at"])[-(most or 0) :]


def _workspace_rows(path: Path, query: str, *values: object) -> list[sqlite3.Row]:
    """None from a journal that no brain has migrated yet."""
    if not is_present(path):
        return []
    with explained(path), closing(connect(path)) as db:
        return db.execute(query, values).fetchall() if schema_version(db, path) >= WORKSPACE_VERSION else []


def _as_prefixes(words: str) -> str:
    """Quoted, so that nothing a person types is read as search syntax."""
    return " ".join('"{}"*'.format(word.replace('"', '""')) for word in words.replace("\0", " ").split()) or '""'


def _select(path: Path, query: str, **values: object) -> list[Record]:
    if not is_present(path):
        return []
    with explained(path), closing(connect(path)) as db:
        return [to_record(row) for row in db.execute(query, values)] if schema_version(db, path) else []
