"""Each kind of entity is set in a real Home Assistant, through the whole engine, and read back."""

import asyncio

import pytest

from helen_brain.skills.house import House
from helen_brain.skills.house.io import performer
from support.brains import make_home
from support.scripted import ask, eventually, scripted_brain, skill_of

HELPERS = [
    ("counter", {"name": "Cup Counter"}),
    ("input_number", {"name": "Watering Time", "min": 0, "max": 60, "unit_of_measurement": "min"}),
    ("input_select", {"name": "House Mode", "options": ["Home", "Away"]}),
    ("input_text", {"name": "Fridge Message"}),
    ("input_datetime", {"name": "Wake Time", "has_time": True, "has_date": False}),
]
DEMO = ["number.small_range", "date.date", "datetime.date_and_time", "fan.percentage_full_fan"]
TURNS = [
    ("Add two to the cup counter", "Set the Cup Counter to 2."),
    ("Set the watering time to 15 minutes", "Set the Watering Time to 15 minutes."),
    ("Put the house in away mode", "Set the House Mode to Away."),
    ("Set the fridge message to Back at 5", 'Set the Fridge Message to "Back at 5".'),
    ("Set the wake time to 6:30 am", "Set the Wake Time to 6:30 am."),
    ("Set the small range to 7", "Set the Small Range to 7."),
    ("Set the date to the 5th of May 2040", "Set the Date to 5 May 2040."),
    ("Set the date and time to the 5th of May 2040 at 9 am", "Set the Date and Time to 5 May 2040 at 9:00 am."),
    ("Reverse the percentage full fan", "Set the direction of the Percentage Full Fan to reverse."),
    (
        "If the small range is below 10, make the percentage full fan oscillate",
        "Set the oscillation of the Percentage Full Fan to on. The Small Range is 7.",
    ),
    ("Is the percentage full fan oscillating?", "Yes, the Percentage Full Fan is oscillating."),
]


@pytest.fixture
def furnished(home_assistant):
    made = [(domain, home_assistant.command(f"{domain}/create", **fields)["id"]) for domain, fields in HELPERS]
    ids = [f"{domain}.{id_}" for domain, id_ in made]
    home_assistant.expose(*ids, *DEMO)
    yield ids + DEMO
    home_assistant.expose(*(id_ for id_ in DEMO if not id_.startswith("fan.")), exposed=False)
    for domain, id_ in made:
        home_assistant.command(f"{domain}/delete", **{f"{domain}_id": id_})


@pytest.mark.timeout(60, func_only=True)
async def test_each_is_set_and_read_back(home_assistant, furnished, tmp_path, monkeypatch):
    monkeypatch.setattr(performer, "REPLY_SECONDS", 10)
    home = make_home(tmp_path, f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"')
    async with scripted_brain(home) as brain:
        view = skill_of(brain, "house").view
        await eventually(lambda: isinstance(view(), House) and set(furnished) <= view().entities.keys())
        assert [(heard, (await ask(brain, heard)).written) for heard, _ in TURNS] == TURNS
    assert await asyncio.to_thread(home_assistant.state, "datetime.date_and_time") == "2040-05-05T08:00:00+00:00"
