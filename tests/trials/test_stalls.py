"""A model stops answering, for a while or for good."""

import threading
from contextlib import suppress

import grpc
import pytest

from helen_brain.adapters.corpus import corpus
from support.scripted import ask, scripted_brain
from support.trials.household import Household, until
from support.trials.speakers import speaking_in

QUESTION = "Hank, why is the sky blue?"


@pytest.fixture
def household(parent, tmp_path, is_full):
    household = Household(parent, tmp_path, "" if is_full else "stall_seconds = 0.5")
    household.pair("kitchen")
    return household


async def recovers(household):
    async def answers():
        async with speaking_in(household, "kitchen") as kitchen:
            said = await kitchen.talk(QUESTION)
        return said.audio_bytes and any(
            turn.turn == said.id and "rest again" in turn.written for turn in household.turns()
        )

    await until(answers)


@pytest.mark.parametrize("part", ["writer", "recogniser", "voice"])
@pytest.mark.slow
async def test_stalled_model(household, part):
    async with household.running():
        async with speaking_in(household, "kitchen") as kitchen:
            (stall := household.folder / f"stall-{part}").touch()
            said = await kitchen.talk(QUESTION)
            assert said.fate == ("dismissed" if part == "recogniser" else "played")
            if part == "voice":
                await until(lambda: "not_spoken" in household.log.read_text())
            else:
                words = "I can't hear you" if part == "recogniser" else "stopped answering"
                await until(lambda: any(words in turn.written for turn in household.turns()))
            assert (await household.ask("set a timer for 5 minutes")).seconds == 300
        stall.unlink()
        await recovers(household)
    assert not household.tracebacks()


async def test_stalled_notes_search(home, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(corpus, "SEARCH_SECONDS", 0.05)
    monkeypatch.setattr(corpus.Corpus, "_search", lambda *_, **__: released.wait())
    async with scripted_brain(home) as brain:
        try:
            assert "notes search stopped answering" in (await ask(brain, QUESTION)).written
        finally:
            released.set()


@pytest.mark.slow
async def test_hung_model(household, is_full):
    household.last_chance = None if is_full else 0.2
    async with household.running():
        await household.ask("set a timer for 50 minutes")
        (household.folder / "hang-writer").touch()
        with suppress(grpc.aio.AioRpcError):  # the restart may overtake the reply
            await household.ask(QUESTION)
        await household.ready()  # for the second time
        assert "stopped answering" in household.turns()[-1].written
        await recovers(household)
        assert len((await household.status())["timers"]) == 1
