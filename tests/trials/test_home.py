"""The disk fills up, the log's reader stops, a second brain starts, and a backup is taken under load."""

import asyncio
import fcntl
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from helen_brain.adapters.archive import back_up
from helen_brain.adapters.archive_restore import restore
from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.tokens import Tokens
from helen_brain.errors import HelenError
from support.brains import helen
from support.trials.household import FEED, Household, nursery, until
from support.trials.speakers import speaking_in

NO_JOURNAL = "I can't write to my journal"
SMALL_DISK = 'mount -t tmpfs -o size=64m trial "$0" && exec "$@"'


class SmallDiskHousehold(Household):
    """Its home is a tmpfs that only its brains have mounted. The trial looks in through /proc."""

    def __init__(self, parent, folder):
        super().__init__(parent, folder, seen_at=Path(f"/proc/{parent.pid}/root{folder}/home"))
        self._filler = self.home.root / "filler"

    def fill(self):
        with suppress(OSError), self._filler.open("ab", buffering=0) as filler:
            while True:
                filler.write(bytes(1 << 20))

    def free(self):
        self._filler.unlink()

    def turns(self):
        """From a copy, since SQLite would follow the link in /proc to this side of the mount."""
        for name in ("journal.db", "journal.db-wal"):
            shutil.copy(self.home.root / name, self.folder)
        with suppress(HelenError):  # it changed while it was copied
            return list(read_turns(self.folder / "journal.db"))
        return []


@pytest.mark.slow
async def test_full_disk(tmp_path, chance, is_full):
    (tmp_path / "home").mkdir()
    with nursery("unshare", "-rm", "sh", "-c", SMALL_DISK, tmp_path / "home") as parent:
        await until(lambda: os.path.ismount(f"/proc/{parent.pid}/root{tmp_path}/home"))
        household = SmallDiskHousehold(parent, tmp_path)
        household.pair("kitchen")
        household.fill()
        household.launch()
        await household.ended()
        (error,) = [line for line in household.log.read_text().splitlines() if not line.startswith("{")]
        assert error.startswith("error: ") and "free space" in error
        household.free()
        async with household.running(), speaking_in(household, "kitchen") as kitchen:
            await fill_during_an_answer_and_a_job(household, kitchen)
            for _ in range(30 if is_full else 1):
                await fill_at_a_random_moment(household, chance)
    assert not household.tracebacks()


async def fill_during_an_answer_and_a_job(household, kitchen):
    (stall := household.folder / "stall-writer").touch()
    await household.ask("Have Hank think about dinner")
    answering = asyncio.create_task(household.ask("Mike, why is the sky blue?"))
    await until(lambda: any("blue" in turn.heard for turn in household.turns()))
    await household.ask("set a timer for 1 second", room="kitchen")
    household.fill()
    stall.unlink()
    assert NO_JOURNAL in (await answering).written
    await kitchen.wait(lambda: kitchen.announcements)
    assert (await kitchen.talk("What time is it?")).audio_bytes
    for text in (FEED, "yes", "set a timer for 5 minutes"):
        assert NO_JOURNAL in (await household.ask(text)).written
    with suppress(HelenError):
        Tokens(household.home).create("script", is_owner=False)
    assert not list(household.home.state.glob(".*"))
    household.free()
    assert (await household.ask("Mike, why is grass green?")).status == "done"
    await household.announces("Job 1 is done")
    await until(lambda: (turns := household.turns()) and all(turn.status != "running" for turn in turns))
    assert (household.feedings(), (await household.status())["timers"]) == ([], [])


async def fill_at_a_random_moment(household, chance):
    """Whether the change runs or not, the reply says which."""
    before = len(household.feedings())
    assert (await household.ask(FEED)).asks
    confirming = asyncio.create_task(household.ask("yes"))
    await asyncio.sleep(chance.uniform(0, 0.02))
    household.fill()
    reply = await confirming
    assert len(household.feedings()) - before == ("Fed" in reply.written), reply.written
    household.free()


@pytest.mark.slow
async def test_hung_log_sink(household, is_full):
    os.mkfifo(household.log)
    reader = os.open(household.log, os.O_RDWR | os.O_NONBLOCK)
    fcntl.fcntl(reader, fcntl.F_SETPIPE_SZ, 4096)
    os.write(reader, bytes(4096))

    def read_all():
        with suppress(BlockingIOError):
            while data := os.read(reader, 1 << 16):
                yield data

    async with household.running():
        for _ in range(3000 if is_full else 20):
            assert (await household.ask("what time is it")).status == "done"
        fcntl.fcntl(reader, fcntl.F_SETPIPE_SZ, 1 << 20)
        log, later = bytearray(), []

        async def is_logging_again():
            later.append((await household.ask("what time is it")).turn)
            log.extend(b"".join(read_all()))
            return any(turn.encode() in log for turn in later)

        await until(is_logging_again)
    os.close(reader)


@pytest.mark.slow
async def test_second_brain(household):
    async with household.running():
        assert (await household.ask(FEED)).asks
        state = {path: path.read_bytes() for path in household.home.state.glob("*.json")}
        second = await asyncio.to_thread(helen, household.home, "up", check=False)
        assert (second.returncode, len(second.stderr.splitlines())) == (1, 1)
        assert "Another `helen up`" in second.stderr
        assert state == {path: path.read_bytes() for path in state}
        assert "Fed" in (await household.ask("yes")).written


@pytest.mark.slow
async def test_backup_under_load(household, parent, tmp_path, is_full):
    household.pair("kitchen")
    answered, archives = [], []

    async def keep_busy(origin):
        while True:
            answered.append(await household.ask("Hank, why is the sky blue?", origin))

    async with household.running():
        load = [asyncio.create_task(keep_busy(origin)) for origin in "abc"]
        for hours in range(1, 21 if is_full else 2):
            await household.ask(f"set a timer for {hours} hours")
            known = len(answered)
            await until(lambda known=known: len(answered) > known + 5)
            before = answered[:]
            archives.append(((await asyncio.to_thread(back_up, household.home, tmp_path))[0], before, hours))
        assert all(task.cancel() for task in load)
    for archive, before, hours in archives:
        (folder := tmp_path / f"after-{hours}").mkdir()
        restored = Household(parent, folder)
        shutil.copy(tmp_path / "kitchen.pem", folder)
        restore(restored.home, archive, lambda manifest: None)
        async with restored.running(), speaking_in(restored, "kitchen") as kitchen:
            kept = {turn.turn: turn.written for turn in restored.turns()}
            assert all(kept[turn.turn] == turn.written for turn in before)
            assert len((await restored.status())["timers"]) == hours
            assert (await kitchen.talk("What time is it?")).audio_bytes
