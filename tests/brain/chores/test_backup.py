import sqlite3
from contextlib import closing

import pytest

from helen_brain.core.origin import Origin
from helen_brain.skills.commands import RunEntry
from helen_brain.skills.commands.io.catalogue import Commands
from support.catalogues import shipped_entry


@pytest.fixture
def home(tmp_path):
    (tmp_path / "Zoë's home? #1").mkdir()
    return tmp_path / "Zoë's home? #1"


async def back_up(home):
    return await Commands(home).perform(RunEntry(shipped_entry("backup")), Origin("test"))


async def test_a_journal_in_use_is_copied_whole_and_privately(home):
    with closing(sqlite3.connect(home / "journal.db")) as journal:
        journal.executescript("PRAGMA journal_mode = WAL; CREATE TABLE turns (t); INSERT INTO turns VALUES ('done');")
        journal.execute("INSERT INTO turns VALUES ('uncommitted')")
        assert (await back_up(home)).ok
        assert (await back_up(home)).ok
    first, second = (home / "backups").iterdir()
    assert [path.stat().st_mode & 0o077 for path in (first, second, first.parent)] == [0, 0, 0]
    with closing(sqlite3.connect(first)) as copy:
        assert copy.execute("SELECT t FROM turns").fetchall() == [("done",)]


async def test_a_failed_backup_leaves_no_file(home):
    (home / "journal.db").write_text("not a database " * 100)
    outcome = await back_up(home)
    assert (outcome.text, outcome.ok) == ("The journal backup failed: file is not a database.", False)
    assert list((home / "backups").iterdir()) == []


async def test_a_missing_journal_is_not_made_up(home):
    assert (await back_up(home)).text == "The journal backup failed: there is no journal yet."
    assert list(home.iterdir()) == []
