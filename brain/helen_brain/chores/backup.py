"""Copies HOME/journal.db, which may be in use, into HOME/backups/."""

import os
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from helen_brain.chores.wording import size
from helen_brain.errors import HelenError
from helen_brain.presence import is_present


def back_up(home: Path) -> str:
    journal, folder = home.absolute() / "journal.db", home / "backups"
    if not is_present(journal):
        sys.exit("there is no journal yet")
    if not is_present(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
    # The copy gets its real name only once it is whole and checked.
    with TemporaryDirectory(prefix=".unfinished-", dir=folder) as workshop:
        draft = Path(workshop) / "draft"
        draft.touch(mode=0o600)
        copy_journal(journal, draft)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        backup = draft.rename(folder / f"journal-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}.db")
    return f"The journal is backed up: {size(backup.stat().st_size)}, in the backups folder."


def copy_journal(journal: Path, draft: Path) -> None:
    """A checked copy of one moment, however busy the brain is. `journal` is an absolute path."""
    with (
        closing(sqlite3.connect(f"{journal.as_uri()}?mode=ro", uri=True)) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # one file, complete without a -wal beside it
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the copy did not pass SQLite's integrity check")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("it was stopped"))  # unwinds, which removes the draft
    try:
        print(back_up(Path(sys.argv[1])))
    except (OSError, sqlite3.Error, HelenError) as error:
        sys.exit(getattr(error, "strerror", None) or str(error))
