"""Field cases of the house through the whole engine, with a model that claims to have acted."""

from functools import partial

import pytest

from helen_brain.core.plan import Outcome
from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.turns.memory import ANSWER_SECONDS
from support import scripted
from support.scripted import ScriptedBackend, scripted_brain, skill_of

DESK = "cli:owner"
ask, begin = partial(scripted.ask, origin=DESK), partial(scripted.begin, origin=DESK)

THINGS = [
    (Entity("light.landing", "Landing Light", (), "hall", None), "off"),
    (Entity("lock.front", "Front Door", (), "hall", None), "locked"),
    (Entity("cover.garage", "Garage Door", (), "garage", "garage"), "closed"),
    (Entity("cover.blind", "Hall Blind", (), "hall", "blind"), "open"),
]
FAILURE = "I couldn't reach it."


@pytest.fixture
async def brain(home, monkeypatch):
    states = {entity.id: State(state, {}) for entity, state in THINGS}
    house = House([entity for entity, _ in THINGS], [Place("hall", "Hall"), Place("garage", "Garage")], states)
    monkeypatch.setattr("helen_brain.skills.house.io.connection.HouseConnection.view", lambda _: house)

    async def fail(job, origin):
        brain.called += [entity_id for order in job.orders for entity_id in order.entity_ids]
        return Outcome(FAILURE, ok=False)

    backend = ScriptedBackend("I'll turn on the landing light. ", "I've closed all the blinds.")
    async with scripted_brain(home, backend) as brain:
        brain.called, skill_of(brain, "house").performer = [], fail
        yield brain


async def test_an_unknown_room_and_a_question_make_no_call(brain):
    assert "pantry" in (await ask(brain, "Turn on the pantry lights.", room="hall")).spoken
    assert (await ask(brain, "Is the landing light on?")).spoken == "No, the Landing Light is off."
    assert (await ask(brain, "Why is the sky blue?")).spoken == "I haven't changed anything in the house."
    assert brain.called == []


@pytest.mark.parametrize("persona", ["Helen", "Mike"])
async def test_only_the_commands_result_is_said(brain, persona):
    assert (await ask(brain, f"{persona}, close all the blinds.")).spoken == FAILURE
    assert brain.called == ["cover.blind"]


@pytest.mark.parametrize("persona", ["Helen", "Mike", "Hank", "Oran"])
async def test_under_any_persona_no_and_silence_open_nothing(brain, persona):
    for request in ("unlock the front door.", "open the garage."):
        assert (await ask(brain, f"{persona}, {request}")).asks
        await ask(brain, "No.")
        unanswered = await begin(brain, request)
        await unanswered.finished.wait()
        unanswered.began -= ANSWER_SECONDS + 1
        await ask(brain, "Yes.")
    assert brain.called == []
    await ask(brain, "Lock the front door.")
    await ask(brain, "Open the garage.")
    assert brain.called == ["lock.front"]
    await ask(brain, "Yes.")
    assert brain.called == ["lock.front", "cover.garage"]


async def test_a_cut_before_the_call_leaves_nothing_pending(brain):
    brain.engine.cancel("cut", by=DESK)
    turn = await begin(brain, "Lock the front door.", turn="cut", aloud=True)
    await turn.finished.wait()
    assert (turn.record.status, brain.called, brain.engine.live_turns()) == ("cancelled", [], [])
