import asyncio

import pytest

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.turns.request import Request
from support.scripted import ask, begin, scripted_brain

INGEST = "run the weekly ingest"


@pytest.fixture
async def brain(home):
    async with scripted_brain(home) as brain:
        yield brain


async def confirms(brain, text="yes", **how):
    record = await ask(brain, text, **how)
    assert ("inbox was empty" in record.written) == bool(record.targets)
    return record.branch == "confirm" and record.targets == ["ingest"]


async def proposed_aloud(brain):
    """Each sentence takes a second to say."""
    turn = await begin(brain, INGEST, aloud=True)
    sentences = [words async for words in turn.spoken()]
    for words in sentences:
        turn.voiced(words, 1000)
    return turn, 1000 * (len(sentences) - 1)


async def test_a_yes_confirms_once(brain):
    proposal = await ask(brain, INGEST)
    assert (proposal.asks, proposal.targets, proposal.written[-8:]) == (True, ["ingest"], "Shall I?")
    assert await confirms(brain, "Yes, go ahead")
    assert not await confirms(brain)


async def test_a_no_declines(brain):
    await ask(brain, INGEST)
    declined = await ask(brain, "no")
    assert (declined.branch, declined.targets) == ("confirm", [])
    assert not await confirms(brain)


@pytest.mark.parametrize("between", ["what time is it", "yes but not today", "maybe", "stop", "Hank?"])
async def test_another_subject_voids_it(brain, between):
    await ask(brain, INGEST)
    assert not await confirms(brain, between)
    assert not await confirms(brain)


async def test_a_yes_does_not_cross_origins(brain):
    await ask(brain, INGEST, origin="kitchen")
    assert not await confirms(brain, origin="hall")
    assert await confirms(brain, origin="kitchen")


@pytest.mark.looptime
async def test_it_lapses_after_two_minutes(brain):
    await ask(brain, INGEST)
    await asyncio.sleep(115)
    assert brain.engine.routes.proposals()
    await asyncio.sleep(6)
    assert not await confirms(brain)


async def test_a_restart_voids_it(home):
    async with scripted_brain(home) as brain:
        await ask(brain, INGEST)
    async with scripted_brain(home) as brain:
        assert not await confirms(brain)


async def test_it_may_be_answered_after_it_is_repeated(brain):
    await ask(brain, INGEST)
    assert (await ask(brain, "say that again")).asks
    assert await confirms(brain)


async def test_a_spoken_cost_counts_only_once_it_is_played(brain):
    await proposed_aloud(brain)
    assert not await confirms(brain)
    turn, _ = await proposed_aloud(brain)
    await turn.finished.wait()
    brain.engine.played(turn)
    assert await confirms(brain)


@pytest.mark.parametrize(("from_end_of_cost_ms", "counts"), [(-600, False), (100, True)])
async def test_a_yes_may_come_over_shall_i_but_not_over_the_cost(brain, from_end_of_cost_ms, counts):
    turn, cost_ms = await proposed_aloud(brain)
    brain.engine.cancel(turn.id, heard_ms=cost_ms + from_end_of_cost_ms)
    assert await confirms(brain) == counts


async def test_a_button_answers_only_the_proposal_that_it_names(brain):
    def press(turn, proposal):
        return brain.engine.submit(Request(turn=turn, origin=Origin("page"), text="yes", answers=proposal.turn))

    stale, shown = await ask(brain, "back up the journal"), await ask(brain, INGEST)
    with pytest.raises(HelenError, match="no longer waiting"):
        await press("a", stale)
    assert (await press("b", shown)).record.targets == ["ingest"]
    with pytest.raises(HelenError, match="no longer waiting"):
        await press("c", shown)
    assert not await confirms(brain)


@pytest.mark.parametrize("nearly", ["sounds good", "yes?", "yes but only the new ones please"])
async def test_a_near_yes_is_told_that_nothing_was_done(brain, nearly):
    await ask(brain, INGEST)
    assert (await ask(brain, nearly)).written == "I didn't take that as a yes, so I did nothing."
