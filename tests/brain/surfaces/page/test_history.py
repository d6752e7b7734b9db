import asyncio
import random
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.adapters.history import latest_turns
from helen_brain.adapters.journal import Journal, read_turns
from helen_brain.app import retention
from helen_brain.core.record import Record
from support.brains import helen, helen_json, make_home
from support.scripted import ScriptedBackend, ask, begin, eventually, scripted_brain

SECRET = "zqxjkvbwy"


async def write(path, *turns):
    """Each turn is its words and its age in days."""
    with closing(Journal(path)) as journal:
        for index, (heard, days) in enumerate(turns):
            at = (datetime.now(UTC) - timedelta(days=days)).isoformat(timespec="milliseconds")
            record = Record(
                turn=str(index), at=at, origin="o", seat="helen", heard=heard, branch="none", persona="helen"
            )
            await journal.begin(record)
            record.written, record.status = "Noted.", "cancelled"
            await journal.save(record)
            record.written += " Afterwards."
            await journal.save(record)


def traces(home):
    """The index stores a word without the letters that it shares with the one before."""
    return [path.name for path in home.root.glob("journal.db*") if SECRET[2:].encode() in path.read_bytes()]


@pytest.fixture(scope="module")
def journal_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("history") / "journal.db"
    asyncio.run(write(path, ("Café opening hours", 0), ("the knee, again", 0), ("knee OR shoulder", 0)))
    return path


@pytest.mark.parametrize(
    ("words", "numbers"),
    [("cafe", [1]), ("KNE", [2, 3]), ("again knee", [2]), ("knee OR", [3]), ("afterwards", [1, 2, 3]), ("elbow", [])],
)
def test_search(journal_path, words, numbers):
    assert [record.number for record in latest_turns(journal_path, None, words=words)] == numbers


def test_a_search_is_paged_from_the_newest(journal_path):
    assert [record.number for record in latest_turns(journal_path, 1, words="noted", before=3)] == [2]


@given(st.text('knee "*^:()-+{}\0,NEAR', max_size=20))
def test_nothing_typed_is_search_syntax(journal_path, words):
    assert len(latest_turns(journal_path, 2, words=words)) <= 2


async def test_expired_words_leave_the_files_even_from_rows_that_grew_and_moved(tmp_path):
    dice, began, expired = random.Random(2), datetime(2026, 1, 1, tzinfo=UTC), set()
    names = {"origin": "o", "seat": "helen", "persona": "helen", "branch": "persona"}
    with closing(Journal(tmp_path / "journal.db")) as journal:
        for index in range(600):
            words = ["zq" + "".join(dice.choices("abcdefghijklmnop", k=12)) for _ in range(dice.randint(1, 40))]
            at = (began + timedelta(hours=index)).isoformat(timespec="milliseconds")
            await journal.begin(record := Record(turn=str(index), at=at, heard=words[0], **names))
            for length in range(8, len(words) + 7, 7):
                record.written = " ".join(words[1:length])
                await journal.save(record)
            record.status = "done"
            await journal.save(record)
            expired.update(word[-9:].encode() for word in words if index < 300)
        assert await journal.erase(began + timedelta(hours=300)) == 300
        stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not expired.intersection(re.findall(rb"[a-p]{9}(?![a-p])", stored))


async def test_deleting_beside_a_running_brain_leaves_no_trace(home, serving):
    gate = asyncio.Event()
    backend = ScriptedBackend(f"About {SECRET}. ", "And ", gate, "more.")
    with home.claim():
        async with serving(home, backend) as site:
            gate.set()
            await ask(site.brain, f"Tell me about {SECRET}")
            await ask(site.brain, "set a timer for 5 minutes")
            gate.clear()
            running = await begin(site.brain, f"And what else about {SECRET}")
            await eventually(lambda: running.record.written)
            assert traces(home)
            assert "Deleted 3 turns" in (await asyncio.to_thread(helen, home, "history", "--delete", "--yes")).stdout
            gate.set()
            await ask(site.brain, "say that again")
            assert traces(home) == []
            backend.script = ("Fine.",)
            await ask(site.brain, "Tell me a story")
            assert SECRET not in backend.shown
            assert len(await site.brain.journal.load_timers()) == 1


async def test_the_command_asks_first_and_needs_no_brain(home):
    await write(home.journal, (SECRET, 0), ("other", 0))
    assert [turn["heard"] for turn in helen_json(home, "history", "--search", SECRET)] == [SECRET]
    assert "--yes" in helen(home, "history", "--delete", check=False).stderr
    assert "cannot go with" in helen(home, "history", "--delete", "--yes", "--last", 1, check=False).stderr
    assert traces(home)
    helen(home, "history", "--delete", "--yes")
    assert traces(home) == []


@pytest.mark.parametrize(("setting", "kept"), [("", 3), ("keep_history_days = 30", 2)])
async def test_retention(tmp_path, serving, setting, kept):
    home = make_home(tmp_path, setting)
    await write(home.journal, (SECRET, 31), ("recent", 29), ("new", 0))
    async with serving(home) as site:
        await ask(site.brain, "what day is it")  # the journal works in order, so the sweep is over by its end
        assert len(list(read_turns(home.journal))) == kept + 1
        assert bool(traces(home)) == (kept == 3)
        assert len(latest_turns(home.journal, None, words="noted")) == kept
    with closing(sqlite3.connect(home.journal)) as db:
        db.execute("INSERT INTO turn_words (turn_words, rank) VALUES ('integrity-check', 1)")


@pytest.mark.looptime
async def test_a_clock_that_jumps_forward_expires_nothing(tmp_path, monkeypatch):
    def next_year():
        readings.append(datetime.now(UTC) + timedelta(days=365))
        return readings[-1]

    home, readings = make_home(tmp_path, "keep_history_days = 30"), []
    await write(home.journal, ("recent", 1))
    async with scripted_brain(home) as brain:
        monkeypatch.setattr(brain, "now", lambda: datetime.now(UTC))
        brain.tasks.start(retention.expire_history(brain))
        await asyncio.sleep(1)
        monkeypatch.setattr(brain, "now", next_year)
        await asyncio.sleep(24 * 3600)
    assert len(readings) >= 3
    assert len(list(read_turns(home.journal))) == 1
