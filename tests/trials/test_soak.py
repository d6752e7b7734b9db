"""Twenty rooms talk, cut in and drop out, while the brain's process is watched for anything that grows."""

import asyncio
import random
import statistics
from collections import Counter
from contextlib import AsyncExitStack, nullcontext
from typing import NamedTuple

import pytest

from support.trials.household import FEED, Household, nursery, until
from support.trials.models import speech
from support.trials.speakers import check_against_journal, speaking_in

ROOMS = [f"room{number}" for number in range(1, 21)]
PARTS = 10
WARM_UP_PARTS = 4  # by then a full run has filled the buffers of recent turns and log lines
TIME = "What time is it?"


class Sample(NamedTuple):
    megabytes: float
    thousand_objects: float
    threads: int
    descriptors: int
    cpu_ms_a_turn: float
    median_ms: float


def growth(samples, *, is_long):
    """What is higher at the end than just after warm-up. Each is the median of three samples."""
    early, late = (
        Sample(*map(statistics.median, zip(*part, strict=True)))
        for part in (samples[WARM_UP_PARTS - 1 :][:3], samples[-3:])
    )
    allowed = {"megabytes": early.megabytes + 100, "threads": early.threads + 4, "descriptors": early.descriptors + 4}
    if is_long:  # a short run ends while the buffers are still filling
        allowed |= {"megabytes": early.megabytes + 8, "thousand_objects": early.thousand_objects + 5}
        allowed |= {"cpu_ms_a_turn": 1.25 * early.cpu_ms_a_turn, "median_ms": 1.25 * early.median_ms}
    return [name for name, most in allowed.items() if getattr(late, name) > most]


class Crowd:
    def __init__(self, speakers, chance, at_once):
        """`at_once` is how many rooms may be in an exchange. Two of them may be waiting for a first word."""
        self.speakers = speakers
        self._chances = [random.Random(chance.random()) for _ in speakers]
        self._floor, self._exchanges = asyncio.Semaphore(2), asyncio.Semaphore(at_once)

    @property
    def requests(self):
        return [said for speaker in self.speakers for said in speaker.said.values()]

    async def talk_until(self, turns_each):
        async def talk(speaker, chance):
            while sum(said.transcripts for said in speaker.said.values()) < turns_each:
                async with self._exchanges:
                    await self._exchange(speaker, chance)

        await asyncio.gather(*map(talk, self.speakers, self._chances))

    async def _say(self, speaker, text, over=None):
        async with self._floor:
            said = await speaker.begin(text, over)
            await speaker.wait(lambda: said.audio_bytes or said.is_whole or said.fate)
        return said

    async def _exchange(self, speaker, chance):
        # Few enough that the caches of wordings, which are bounded, stop growing during the warm-up.
        question = f"{chance.choice(['Hank', 'Mike', 'Oran'])}, why is {chance.randrange(200)} lucky?"
        kinds = {"time": 30, "question": 25, "change": 5, "timer": 2, "cut": 15, "over": 15, "withdrawn": 7, "drop": 1}
        match chance.choices(list(kinds), list(kinds.values()))[0]:
            case "time":
                await speaker.finish(await self._say(speaker, TIME))
            case "question":
                await speaker.finish(await self._say(speaker, question))
            case "change":
                for text in (FEED, "Yes, please."):
                    await speaker.finish(await self._say(speaker, text))
            case "timer":
                await speaker.finish(await self._say(speaker, "Set a timer for 2 seconds."))
            case "cut":
                said = await self._say(speaker, question)
                await asyncio.sleep(chance.uniform(0, 0.02))
                speaker.cancel(said, "cut")
            case "over":
                said = await self._say(speaker, question)
                new = await self._say(speaker, TIME, over=said)
                speaker.cancel(said, "cut")
                await speaker.finish(new)
            case "withdrawn":  # its cancel may overtake it
                async with self._floor:
                    said = await speaker.begin(question)
                    await asyncio.sleep(chance.uniform(0, 0.02))
                    speaker.cancel(said, "withdrawn")
            case "drop":
                said = await self._say(speaker, question)
                speaker.link._writer.transport.abort()
                await speaker.wait(lambda: said.fate)


def real_speech(text, seed):
    from support.voices import quiet, say

    return say(text).tobytes() + quiet(2).tobytes()


@pytest.mark.timeout(7200)
@pytest.mark.slow
async def test_soak(request, tmp_path, chance, is_full):
    is_real = request.config.getoption("--real-models")
    turns = request.config.getoption("--turns") or (10_000 if is_full and not is_real else 200)
    with nursery(TRIAL_REAL_MODELS="1") if is_real else nullcontext(request.getfixturevalue("parent")) as parent:
        household = Household(parent, tmp_path, "[model]\nanswer_tokens = 24")
        household.pair(*ROOMS)
        async with household.running(), AsyncExitStack() as stack:
            voice = real_speech if is_real else speech
            speakers = [await stack.enter_async_context(speaking_in(household, room, voice=voice)) for room in ROOMS]
            crowd = Crowd(speakers, chance, at_once=1 if is_real else len(ROOMS))
            samples = [await talk_and_measure(household, crowd, turns * (part + 1) // PARTS) for part in range(PARTS)]

            async def is_idle():
                status = await household.status()
                return not status["turns"] and not status["timers"]

            await until(is_idle)
            check_turns(household, crowd.requests, is_scripted=not is_real)
            timers = sum(turn.branch == "timer" and bool(turn.seconds) for turn in household.turns())
            await until(lambda: len(household.announced("timer is done")) >= timers)
            assert len(household.announced("timer is done")) == timers
    print(Counter(said.fate for said in crowd.requests), f"{timers} timers, {len(household.feedings())} changes")
    assert not household.tracebacks()
    assert not growth(samples, is_long=turns >= 10_000)


async def talk_and_measure(household, crowd, turns):
    process, before = household.process, {said.id for said in crowd.requests}
    cpu = sum(process.cpu_times()[:2])
    await crowd.talk_until(turns // len(ROOMS))
    new = [said for said in crowd.requests if said.id not in before]
    cpu = sum(process.cpu_times()[:2]) - cpu
    for speaker in crowd.speakers:
        await speaker.wait(lambda speaker=speaker: speaker.link.up)
    median = statistics.median([said.seconds for said in new if said.text == TIME and said.seconds] or [0])
    held = process.memory_info().rss / 1e6, await household.objects() / 1000, process.num_threads(), process.num_fds()
    sample = Sample(*(round(value, 1) for value in (*held, 1000 * cpu / max(len(new), 1), 1000 * median)))
    print(f"{turns:6} turns: {sample}", flush=True)
    return sample


def check_turns(household, requests, *, is_scripted):
    records = household.turns()
    check_against_journal(requests, records, is_scripted=is_scripted)
    statuses = {record.turn: record.status for record in records}
    expected = {"played": {"done"}, "cut": {"cancelled"}, "unlinked": {"cancelled"}, "withdrawn": {"cancelled", None}}
    assert not [
        (said, statuses.get(said.id)) for said in requests if statuses.get(said.id) not in expected.get(said.fate, ())
    ]
    confirmed = sum(record.branch == "confirm" and bool(record.targets) for record in records)
    refused = sum("already running" in record.written for record in records)
    assert len(household.feedings()) == confirmed - refused
    assert confirmed == sum(said.text == FEED for said in requests) or not is_scripted


@pytest.mark.parametrize("leak", Sample._fields)
def test_the_soak_notices_each_kind_of_growth(leak):
    flat = Sample(200, 900, 30, 60, 10, 20)
    leaking = [flat._replace(**{leak: getattr(flat, leak) + 3 * part}) for part in range(PARTS)]
    assert growth(leaking, is_long=True) == [leak]
    assert growth([flat] * PARTS, is_long=True) == []
