"""Devices that take commands and report nothing, in a real Home Assistant."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from helen_brain.skills.house import House
from helen_brain.skills.house.io import attempt, performer
from support.brains import make_home
from support.scripted import ask, eventually, scripted_brain

BLIND = "cover.patio_blind"


@pytest.fixture
async def say(home_assistant, tmp_path, monkeypatch):
    """Shows the entity in that state until the test ends, and gives the reply to the words."""
    monkeypatch.setattr(performer, "REPLY_SECONDS", 10)  # so that a failure to respond would be in the reply
    monkeypatch.setattr(attempt, "PATIENCE_SECONDS", 1.5)
    monkeypatch.setattr(attempt, "SLOW_PATIENCE_SECONDS", 1.5)
    home = make_home(tmp_path, f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"')
    async with AsyncExitStack() as stack:
        brain = await stack.enter_async_context(scripted_brain(home))

        async def say(text, entity_id, state, **attributes):
            was = await asyncio.to_thread(home_assistant.rest, "/api/states")
            if old := next((record for record in was if record["entity_id"] == entity_id), None):
                stack.callback(home_assistant.set_state, entity_id, old["state"], **old["attributes"])
                attributes = old["attributes"] | attributes
            else:
                stack.callback(home_assistant.expose, entity_id, exposed=False)
            home_assistant.set_state(entity_id, state, **attributes)
            home_assistant.expose(entity_id)

            def is_seen():
                house = brain.house()
                return (
                    isinstance(house, House) and entity_id in house.entities and house.states[entity_id].value == state
                )

            await eventually(is_seen, 30)
            return (await ask(brain, text)).written

        yield say


@pytest.mark.parametrize("state", ["unknown", "closed"])
async def test_a_one_way_blind_is_only_sent_the_command(say, state):
    blind = {"friendly_name": "Patio Blind", "device_class": "blind", "supported_features": 11, "assumed_state": True}
    assert await say("close the patio blind", BLIND, state, **blind) == "Sent the command to the Patio Blind."


async def test_a_state_that_home_assistant_only_assumes_is_no_proof(say, home_assistant):
    switch = "switch.decorative_lights"
    assert home_assistant.attributes(switch)["assumed_state"]
    assert await say("turn off the decorative lights", switch, "on") == "Sent the command to the Decorative Lights."
    assert home_assistant.state(switch) == "off"
    home_assistant.call("switch.turn_on", switch)


async def test_a_device_that_never_reports_has_not_failed_and_is_not_toggled_by_a_guess(say):
    assert (
        await say("turn on the attic light", "light.attic_light", "unknown") == "Sent the command to the Attic Light."
    )
    assert "say which way" in await say("toggle the attic light", "light.attic_light", "unknown")


async def test_a_refused_call_to_a_one_way_device_is_still_a_failure(say):
    reply = await say("turn on the hall spot", "light.hall_spot", "unknown", assumed_state=True)
    assert reply == "I couldn't turn on the Hall Spot: The radio link is down."
