"""Takes out of an unpacked archive whatever the present home knows to have been revoked."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

from helen_brain.adapters.credentials_roster import members_as_json, read_members, roster_file
from helen_brain.adapters.journal import Journal
from helen_brain.adapters.journal_file import WORKSPACE_VERSION
from helen_brain.adapters.revocations import Census, Ledger, ledger_file
from helen_brain.adapters.state_files import DamagedError
from helen_brain.adapters.tokens import grants_as_json, read_grants, tokens_file
from helen_brain.home import Home, write_private
from helen_brain.presence import is_present

Row = tuple[str, str, str, str]  # of the journal's things: kind, id, body and time


@dataclass
class Upheld:
    revoked: list[str] = field(default_factory=list)  # such as "the token lights"
    unreadable: list[Path] = field(default_factory=list)  # whose revocations may be undone


@dataclass(frozen=True)
class _List:
    noun: str
    file: Callable[[Home], Path]
    read: Callable[[Home], dict[str, Any]]
    as_json: Callable[[dict[str, Any]], Any]


_LISTS = (
    _List("token", tokens_file, read_grants, grants_as_json),
    _List("satellite", roster_file, read_members, members_as_json),
)


@contextmanager
def revocations_upheld(home: Home, unpacked: Home) -> Iterator[Upheld]:
    """The block puts `unpacked` in place. Nothing can be revoked meanwhile, and so be lost."""
    upheld = Upheld()
    with ExitStack() as locks:
        for kind in _LISTS:
            if is_present(kind.file(home)) or is_present(kind.file(unpacked)):
                locks.enter_context(FileLock(kind.file(home).with_suffix(".lock"), mode=0o600))
            _uphold_list(kind, home, unpacked, upheld)
        _uphold_employees(home.journal, unpacked.journal, upheld)
        yield upheld


def _uphold_list(kind: _List, home: Home, unpacked: Home, upheld: Upheld) -> None:
    listing = kind.file(unpacked)
    ours, theirs = _ledger(kind, home), _ledger(kind, unpacked) or Ledger()
    if ours is None:
        upheld.unreadable.append(kind.file(home))
        ours = Ledger()
    # With nothing marked valid, it is true of both the old list and the new. So it can be written first and stay
    # where it is, and a power cut in the middle of the restore cannot lose it.
    ledger = Ledger(revoked=ours.revoked | theirs.revoked, censuses=ours.censuses | theirs.censuses)
    with suppress(DamagedError):  # then it admits nobody
        entries = kind.read(unpacked)
        if entries and (ended := ledger.revoked_among(Census.of(listing, entries))):
            ledger.revoked |= ended
            upheld.revoked += sorted(f"the {kind.noun} {entries.pop(key).name}" for key in ended)
            write_private(listing, json.dumps(kind.as_json(entries), indent=1))
    ledger_file(listing).unlink(missing_ok=True)
    if ledger != Ledger() or is_present(listing) or is_present(ledger_file(kind.file(home))):
        ledger.save(kind.file(home))


def _ledger(kind: _List, home: Home) -> Ledger | None:
    """A restore is the remedy for damage, so either of a list and its ledger will do."""
    try:
        entries = kind.read(home)
    except DamagedError:
        with suppress(DamagedError):
            return Ledger.read(kind.file(home))
        return None
    try:
        return Ledger.load(kind.file(home), entries)
    except DamagedError:
        return Ledger.begun(kind.file(home), entries)


def _uphold_employees(present: Path, restored: Path, upheld: Upheld) -> None:
    try:
        dismissals, staff = _things(present, "dismissal"), _things(present, "employee")
        rights = {name: json.loads(body)["may"] for _, name, body, _ in staff}
    except (sqlite3.Error, ValueError, KeyError):
        upheld.unreadable.append(present)
        return
    if not dismissals and not (rights and is_present(restored)):
        return
    Journal(restored).close()  # which makes or converts it, so that there is a table for the dismissals
    dismissed = {name for _, name, _, _ in dismissals}
    returning = _things(restored, "employee")
    with closing(sqlite3.connect(restored)) as journal, journal:
        journal.executemany("REPLACE INTO things (kind, id, body, at) VALUES (?, ?, ?, ?)", dismissals)
        for _, name, body, _ in returning:
            employee = json.loads(body)
            if name in dismissed:
                journal.execute("DELETE FROM things WHERE kind = 'employee' AND id = ?", [name])
                upheld.revoked.append(f"the employee {name}")
            elif lost := [right for right in employee["may"] if name in rights and right not in rights[name]]:
                body = json.dumps(employee | {"may": [right for right in employee["may"] if right not in lost]})
                journal.execute("UPDATE things SET body = ? WHERE kind = 'employee' AND id = ?", [body, name])
                upheld.revoked += [f"the right '{right}' of the employee {name}" for right in lost]


def _things(journal: Path, kind: str) -> list[Row]:
    if not is_present(journal):
        return []
    # Read-only, so that a damaged journal is set aside just as it was found.
    with closing(sqlite3.connect(f"{journal.absolute().as_uri()}?mode=ro", uri=True)) as db:
        if db.execute("PRAGMA user_version").fetchone()[0] < WORKSPACE_VERSION:
            return []
        return db.execute("SELECT kind, id, body, at FROM things WHERE kind = ?", [kind]).fetchall()
