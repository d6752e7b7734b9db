"""The brain is killed at random moments, while a room and three desks keep it busy."""

import asyncio
import itertools
import random
import sqlite3
import uuid
from collections import Counter
from contextlib import closing, suppress

import grpc
import pytest

from helen_brain.adapters.history import read_things
from support.trials.household import FEED, until
from support.trials.speakers import check_against_journal, speaking_in

JOBS = ["Have Helen go through the lab notes and list what has no backup", f"Have Hank think about dinner and {FEED}"]


class Witness:
    """What people were told, and what they asked for, kept outside the brain."""

    def __init__(self, household, chance):
        self.household, self.chance = household, random.Random(chance.random())
        self.shown, self.results, self.spoken = [], [], []
        self.unanswered = {}  # by origin: the turn and its words
        self.last_yes = {}
        self.yeses, self.fed = Counter(), Counter()  # by life
        self.timers, self.jobs = [], 0
        self._names = (
            "".join(letters) for letters in itertools.product("bdgkpt", "aiou", "bdgkpt", "aiou", "bgkp", "o")
        )

    async def ask(self, text, origin, turn=None):
        turn = turn or str(uuid.uuid4())
        self.unanswered[origin], words = (turn, text), []
        self.shown.append((turn, words))
        self.results.append(result := await self.household.ask(text, origin, turn, words.append))
        del self.unanswered[origin]
        return result

    async def try_again(self):
        """As a careful client and an impatient person do after a break. None of it may act a second time."""
        for origin, (turn, text) in [*self.unanswered.items(), *self.last_yes.items()]:
            await self.ask(text, origin, turn)
            if text == "yes":
                assert not (await self.ask("yes", origin)).targets
            await self.ask("stop", origin)

    async def confirm(self, origin):
        self.last_yes[origin] = str(uuid.uuid4()), "yes"
        self.yeses[self.household.life] += 1
        if "Fed" in (await self.ask("yes", origin, self.last_yes[origin][0])).written:
            self.fed[self.household.life] += 1

    async def keep_changing(self):
        while True:
            assert (await self.ask(FEED, "changes")).asks
            await self.confirm("changes")

    async def keep_asking(self):
        while True:
            name = next(self._names)
            if (await self.ask(f"set a timer for 1 second called {name}", "timers")).written.endswith("1 second."):
                self.timers.append(name)
            for _ in range(4):
                await self.ask("Hank, why is the sky blue?", "timers")
            await asyncio.sleep(0.1)

    async def keep_delegating(self):
        while True:
            jobs = self.open_jobs()
            if waiting := [job for job in jobs if job.state == "waiting"]:
                if (await self.ask(f"review job {waiting[0].number}", "jobs")).asks:
                    await self.confirm("jobs")
            elif not jobs and "as job" in (await self.ask(self.chance.choice(JOBS), "jobs")).written:
                self.jobs += 1
            await asyncio.sleep(0.1)

    async def keep_speaking(self):
        async with speaking_in(self.household, "kitchen") as speaker:
            try:
                while True:
                    await speaker.talk(self.chance.choice(["What time is it?", "Mike, how do disks fail?"]))
                    await asyncio.sleep(0.3)
            finally:
                self.spoken += speaker.said.values()

    def open_jobs(self):
        return [job for job in read_things(self.household.home.journal).jobs.values() if job.is_open]


async def until_killed(work):
    with suppress(grpc.aio.AioRpcError):
        await work


async def live_and_die(household, witness, chance):
    if chance.random() < 0.1:  # while it starts
        household.launch()
        await asyncio.sleep(chance.uniform(0, 0.3))
        return await household.kill()
    await household.start()
    await witness.try_again()
    work = witness.keep_changing(), witness.keep_asking(), witness.keep_delegating(), witness.keep_speaking()
    tasks = [asyncio.create_task(until_killed(one)) for one in work]
    await asyncio.sleep(chance.uniform(0.02, 0.9))
    await household.kill()
    for task in tasks:
        task.cancel()
    for ending in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(ending, Exception):
            raise ending
    return None


@pytest.mark.timeout(7200)
@pytest.mark.slow
async def test_kills(household, chance, is_full):
    kills, witness = 200 if is_full else 4, Witness(household, chance)
    household.pair("kitchen")
    (notes := household.home.root / "corpus/lab").mkdir(parents=True)
    for host in ("atlas", "borealis", "castor"):
        (notes / f"{host}.md").write_text(f"# {host}\nIt has no backup.")
    try:
        for _ in range(kills):
            await live_and_die(household, witness, chance)
    finally:
        await household.kill()
    async with household.running():
        await witness.try_again()
        await until(lambda: all(job.state == "waiting" for job in witness.open_jobs()))

        def unrung():
            announced = " ".join(household.announced("timer")).lower()
            return [name for name in witness.timers if name not in announced]

        with suppress(TimeoutError):
            await until(lambda: not unrung())
        assert not unrung()

    with closing(sqlite3.connect(household.home.journal)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        db.execute("INSERT INTO turn_words (turn_words, rank) VALUES ('integrity-check', 0)")
    records = {record.turn: record for record in household.turns()}
    for turn, words in witness.shown:
        assert not words or records[turn].written.startswith("".join(words))
    for result in witness.results:
        assert (records[result.turn].status, records[result.turn].written) == (result.status, result.written)
    check_against_journal(witness.spoken, records.values())
    feedings = Counter(household.feedings())
    for life in range(1, household.life + 1):
        assert witness.fed[life] <= feedings[life] <= witness.yeses[life], life
    jobs = read_things(household.home.journal).jobs.values()
    assert len(jobs) >= witness.jobs
    assert {job.state for job in jobs} <= {"done", "partly done", "waiting"}  # a kill leaves a change's end unknown
    reviews = Counter(record.conversation for record in records.values() if record.written == "Fed.")
    assert all(reviews[job.id] <= 1 for job in jobs)
    assert not household.tracebacks()
    cut_short = Counter(record.branch for record in records.values() if record.status == "failed")
    print(
        f"{kills} kills: {len(records)} turns, {len(witness.timers)} timers, {len(jobs)} jobs, "
        f"{feedings.total()} changes for {witness.yeses.total()} yeses; cut short: {dict(cut_short)}"
    )
