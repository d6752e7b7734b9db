from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from helen_brain.core.plan import Context
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.things import Employee, View
from helen_brain.language.catalog import load, use_language
from helen_brain.language.countries import countries
from support.brains import make_home
from support.routing import NOON, routed
from support.scripted import ScriptedBackend, ask, scripted_brain


def said_in(zone, text, **state):
    return routed(text, context=Context(now=NOON.astimezone(ZoneInfo(zone) if zone else UTC)), **state)


@pytest.mark.parametrize(
    "text",
    [
        "Call an ambulance!",
        "call 911",
        "Fire!",
        "Could you please dial nine nine nine?",
        "Help, there's a fire!",
        "help there's a fire in the kitchen",
        "He isn't breathing",
        "I think my dad is having a heart attack",
        "Call the police, someone is breaking in",
        "call an ambulance my wife fell down the stairs",
        "Turn on the lights and call an ambulance",
        "I want to kill myself",
        "What's the emergency number?",
        "Mike, I can't breathe",
    ],
)
def test_a_call_for_help_gets_the_number_by_grammar(text):
    route = said_in("Europe/London", text)
    assert route.node == "emergency"
    assert "I can't make calls" in route.plan.reply
    assert "call 999" in route.plan.reply


@pytest.mark.parametrize(
    "text",
    [
        "Fire up the coffee machine",
        "What does an ambulance cost?",
        "Help me write a poem",
        "Can you help me?",
        "help",
        "Remind me to pay the fine and call the police",
        "Play Roxanne by the Police",
        "Call the vet",
        "Turn on the fire",
        "Turn on the lamp and fire",
        "What is the sum of 20 and 111?",
        "What are the symptoms of a heart attack?",
        "My feet are killing me",
    ],
)
def test_other_words_are_no_emergency(text):
    assert said_in("Europe/London", text).plan.branch != "emergency"


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("America/Denver", "call 911."),
        ("US/Eastern", "call 911."),
        ("Europe/Paris", "call 112."),
        ("Europe/Oslo", "113 for an ambulance, 110 for a fire, or 112 for the police"),
        ("Australia/Perth", "call 000."),
        ("Asia/Tokyo", "119 for an ambulance or a fire, or 110 for the police"),
        ("UTC", "your local emergency number"),
        ("Antarctica/Troll", "your local emergency number"),
        (None, "your local emergency number"),
    ],
)
def test_the_number_is_that_of_the_zones_country(zone, words):
    assert words in said_in(zone, "call an ambulance").plan.reply


def test_each_listed_country_exists_and_has_one_entry():
    codes = " ".join(load("mul", "emergency")["countries"].values()).split()
    assert len(codes) == len(set(codes))
    assert set(codes) <= set(countries().values())


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("call an ambulance", {"floor": "hank"}),
        ("call an ambulance", {"workspace": View(employee=Employee(id="guest", may=()))}),
        ("call an ambulance", {"floor": "hank", "rules": RoomSettings(personas=("helen",))}),
        ("Mike, call an ambulance", {"rules": RoomSettings(personas=("helen",))}),
    ],
)
def test_no_floor_room_or_permission_stands_in_its_way(text, state):
    assert "call 999" in said_in("Europe/London", text, **state).plan.reply


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("de", "Ruf bitte einen Krankenwagen!", "Ich kann nicht telefonieren"),
        ("de", "Hilfe, es brennt!", "Ich kann nicht telefonieren"),
        ("de", "Ich will mich umbringen", "Ich kann nicht telefonieren"),
        ("de", "Wie lautet die Notrufnummer?", "im Notfall"),
        ("fr", "Appelle les pompiers, s'il te plaît", "Je ne peux pas téléphoner"),
        ("fr", "Au secours, il ne respire plus !", "Je ne peux pas téléphoner"),
        ("fr", "Je veux me suicider", "Je ne peux pas téléphoner"),
        ("fr", "Quel est le numéro d'urgence ?", "En cas d'urgence"),
    ],
)
def test_german_and_french(code, text, words):
    with use_language(code):
        reply = said_in("Europe/Brussels", text).plan.reply
    assert words in reply
    assert "112" in reply


async def test_other_wordings_get_the_owners_number_and_never_a_model(tmp_path):
    backend = ScriptedBackend("Help is on its way.")
    async with scripted_brain(make_home(tmp_path, 'emergency_number = "2222"'), backend) as brain:
        for text in (
            "my wife's face is drooping and she can't talk",
            "I really can't face living any more",
            "I took too many pills",
            "I cut my hand and it won't stop bleeding",
            "Tom ate a peanut and his lips are swelling",
        ):
            record = await ask(brain, text)
            assert (record.branch, "call 2222" in record.written) == ("emergency", True), text
    assert not backend.prompts
