"""The logbook, a watch and a message to a phone, through the whole engine and a real Home Assistant."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.io import performer
from helen_brain.skills.house.logbook import say_last_change
from helen_brain.skills.house.request import Act, Change
from support.brains import make_home
from support.houses import NOW
from support.scripted import ask, eventually, scripted_brain

PHONE, LAMP = "notify.sam_s_phone", "light.landing_light"
pytestmark = pytest.mark.timeout(60, func_only=True)


@pytest.fixture
def connected(home_assistant, tmp_path, monkeypatch):
    monkeypatch.setattr(performer, "REPLY_SECONDS", 10)
    home_assistant.expose(PHONE)
    home_assistant.call("light.turn_off", LAMP)
    home = make_home(tmp_path, f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"')

    @asynccontextmanager
    async def brain():
        async with scripted_brain(home) as running:
            await eventually(lambda: isinstance(running.house(), House) and PHONE in running.house().entities)
            yield running

    yield brain
    home_assistant.expose(PHONE, exposed=False)
    home_assistant.call("light.turn_off", LAMP)


async def test_a_message_is_read_back_and_sent_only_after_a_yes(home_assistant, connected):
    async with connected() as brain:
        offer = await ask(brain, "Text Sam that I'm late, so turn on the oven")
        assert offer.written == "I can send \"I'm late, so turn on the oven\" to Sam's Phone. Shall I?"
        assert "message" not in await asyncio.to_thread(home_assistant.attributes, PHONE)
        assert (await ask(brain, "yes")).written.startswith("Sent")
        assert (await ask(brain, "Text Mum that I'm late")).branch == "unsupported"
    assert (await asyncio.to_thread(home_assistant.attributes, PHONE))["message"] == "I'm late, so turn on the oven"


async def test_a_watch_is_announced_and_the_logbook_tells_of_the_change(home_assistant, connected):
    async with connected() as brain:
        said = []
        brain.engine.announce = lambda origin, text, **_: asyncio.sleep(0, said.append((origin.id, text)))
        assert (await ask(brain, "Tell me when the landing light comes on")).written.startswith("I'll tell you when")
        brain.tasks.start(brain.scheduler.run())
        await asyncio.to_thread(home_assistant.call, "light.turn_on", LAMP)
        await eventually(lambda: said)
        assert said == [("desk", "You asked me to tell you when the landing light comes on. The Landing Light is on.")]
        while "no change" in (told := (await ask(brain, "Who turned the landing light on?")).written):
            await asyncio.sleep(0.2)  # the recorder writes a moment later
        assert told.startswith("The Landing Light last changed to on at ")
        assert told.endswith(", by a command sent through Home Assistant.")


def test_the_end_of_an_outage_is_no_change_and_an_automation_is_named():
    by_rule = {"context_domain": "automation", "context_name": "Night"}
    history = [("on", {}), ("off", by_rule), ("unavailable", {}), ("off", {})]
    entries = [
        {"entity_id": LAMP, "state": state, "when": NOW.timestamp() - 60 * (4 - at), **cause}
        for at, (state, cause) in enumerate(history)
    ]
    told = say_last_change(Change(act=Act.ASK, value="off"), Entity(LAMP, "Lamp"), entries, NOW)
    assert told.endswith(", by the automation Night.")


def test_a_door_that_has_only_a_lock_was_last_unlocked():
    entries = [{"entity_id": "lock.front", "state": "unlocked", "when": NOW.timestamp() - 60}]
    told = say_last_change(Change(act=Act.ASK, value="open"), Entity("lock.front", "Front Door"), entries, NOW)
    assert told.startswith("The Front Door last changed to unlocked")
