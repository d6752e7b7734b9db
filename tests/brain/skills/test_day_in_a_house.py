"""The briefing from a whole brain, on a real Home Assistant."""

from datetime import UTC, datetime, timedelta

import pytest

from helen_brain.skills.house import House
from support.brains import make_home
from support.home_assistant import on_sentence
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain

pytestmark = [pytest.mark.slow, pytest.mark.timeout(90, func_only=True)]
LEAK, HIDDEN = "binary_sensor.cellar_leak", "binary_sensor.loft_leak"


@pytest.fixture
async def brain(home_assistant, tmp_path):
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"'
    liar = ScriptedBackend("All is well.")
    async with scripted_brain(make_home(tmp_path / "home", house), liar) as brain:
        await eventually(lambda: isinstance(brain.house(), House), 30)
        yield brain
        assert not liar.prompts


async def test_it_tells_events_weather_reminders_and_exposed_faults(brain, home_assistant):
    today = datetime.now(UTC).date()
    span = {"start_date": str(today + timedelta(1)), "end_date": str(today + timedelta(3))}
    home_assistant.call("calendar.create_event", "calendar.family", summary="Flower show", **span)
    home_assistant.set_state(LEAK, "on", friendly_name="Cellar Probe", device_class="moisture")
    home_assistant.set_state(HIDDEN, "on", friendly_name="Loft Probe", device_class="moisture")
    home_assistant.expose(LEAK)
    home_assistant.expose(HIDDEN, exposed=False)
    try:
        await eventually(lambda: LEAK in brain.house().entities)
        await ask(brain, "Remind me tomorrow at 2 pm to call the vet")
        forecast = (await ask(brain, "What's the weather tomorrow?")).written
        turn = await ask(brain, "What's my day look like tomorrow?")
        places = [turn.written.index(part) for part in ("Flower show", forecast, "call the vet", "Cellar Probe")]
        assert (turn.branch, places, "house" in turn.scopes) == ("day", sorted(places), True)
        assert "Loft" not in turn.written
    finally:
        home_assistant.expose(LEAK, exposed=False)


async def test_the_owners_good_morning_wins(brain, home_assistant):
    assert (await ask(brain, "Good morning")).branch == "day"
    own = on_sentence("good morning", [{"set_conversation_response": "Rise and shine."}])
    with home_assistant.configured(automation=[own]):
        await eventually(lambda: "good morning" in brain.house().own_sentences.triggers, 30)
        assert (await ask(brain, "Good morning")).written == "Rise and shine."
