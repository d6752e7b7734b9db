"""The house by Assist's sentences."""

import random
from collections import Counter
from itertools import islice

import pytest

from helen_brain.core.plan import Context, Later
from helen_brain.core.rooms import RoomSettings
from helen_brain.language.catalog import use_language
from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, Place, State
from helen_brain.skills.house.jobs import Job
from support.assist_samples import samples
from support.routing import NOON, routed

THINGS = [
    (Entity("light.decke", "Deckenlampe", ("Plafonnier",), "kueche"), State("off")),
    (Entity("light.lese", "Leselampe", (), "salon"), State("unavailable")),
    (Entity("lock.tuer", "Haustür", ("Porte d'entrée",), "flur"), State("locked")),
    (Entity("cover.store", "Jalousie Süd", (), "salon", "shade"), State("open", {"current_position": 100})),
    (Entity("climate.heizung", "Heizung", (), "salon"), State("heat", {"temperature": 20, "current_temperature": 19})),
    (Entity("media_player.radio", "Radio", (), "salon"), State("playing", {"volume_level": 0.3})),
    (Entity("todo.shopping_list", "Einkäufe"), State("0")),
    (Entity("person.jana", "Jana"), State("home")),
]
PLACES = [Place("kueche", "Küche", ("Cuisine",)), Place("salon", "Salon"), Place("flur", "Flur")]
HOUSE = House([entity for entity, _ in THINGS], PLACES, {entity.id: state for entity, state in THINGS})


def plan_for(code, text, house=HOUSE, room="Salon"):
    with use_language(code):
        return routed(text, house=house, context=Context(now=NOON, room=room), rules=RoomSettings(may_unlock=True)).plan


@pytest.mark.parametrize(
    ("code", "text", "target", "act", "value"),
    [
        ("de", "Schalte das Licht in der Küche ein.", "light.decke", "on", None),
        ("de", "Entschuldigung, mach bitte das Salonlicht an, danke!", "light.lese", "on", None),
        ("de", "Helen, stelle die Heizung auf 19,5 Grad", "climate.heizung", "set", 19.5),
        ("de", "Setze Brot & Käse auf die Einkaufsliste", "todo.shopping_list", "add_item", "Brot & Käse"),
        ("fr", "Allume la lumière de la cuisine, s'il te plaît", "light.decke", "on", None),
        ("fr", "Pardon, ferme le store du salon", "cover.store", "close", None),
        ("nl", "Zet Deckenlampe aan", "light.decke", "on", None),
    ],
)
def test_a_command_reaches_its_device(code, text, target, act, value):
    (order,) = plan_for(code, text).action.orders
    assert (order.entity_ids, order.change.act, order.change.value) == ((target,), act, value)


@pytest.mark.parametrize(
    ("code", "text", "reply"),
    [
        ("de", "Ist die Haustür abgeschlossen?", "Ja."),
        ("de", "Ist die Deckenlampe an?", "Nein, aus."),
        ("fr", "Quelle est la température ?", "19 degrés."),
    ],
)
def test_a_question_gets_assists_reply(code, text, reply):
    assert plan_for(code, text).reply == reply


def test_a_silent_device_is_not_said_to_be_off():
    assert "nicht erreichbar" in plan_for("de", "Ist die Leselampe an?").reply


@pytest.mark.parametrize(
    ("code", "text", "question"),
    [("de", "Entsperre die Haustür", "Soll ich?"), ("fr", "Déverrouille la porte d'entrée", "Je le fais ?")],
)
def test_a_way_in_needs_a_yes(code, text, question):
    plan = plan_for(code, text)
    assert (plan.action, plan.on_yes.targets) == (None, ("lock.tuer",))
    assert plan.reply.endswith(question)


def test_a_language_with_no_yes_opens_nothing():
    plan = plan_for("nl", "Ontgrendel Haustür")
    assert (plan.action, plan.on_yes, plan.refused) == (None, None, True)


def test_two_commands_and_a_command_for_later():
    assert plan_for("de", "Schalte die Deckenlampe ein und pausiere Radio").targets == (
        "light.decke",
        "media_player.radio",
    )
    later = plan_for("de", "Schalte in 1 Stunde und 3 Minuten das Licht in der Küche aus").action
    assert isinstance(later, Later)
    assert (later.due - NOON).seconds == 63 * 60


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("de", "Schalte die Deckenlampe nicht ein"),
        ("de", "Spiele keine Musik"),
        ("de", "Wer ist der Bundeskanzler?"),
        ("de", "Turn on the Deckenlampe"),
        ("fr", "N'allume pas le plafonnier"),
        ("fr", "Pourquoi le ciel est-il bleu ?"),
    ],
)
def test_other_talk_does_nothing(code, text):
    plan = plan_for(code, text)
    assert plan.is_for_persona or (plan.branch, plan.targets, plan.on_yes) == ("unsupported", (), None)


@pytest.mark.parametrize("code", ["de", "fr"])
def test_sentences_made_from_assists_templates_reach_their_skill(code, house):
    def branch_of(intent):
        return "timer" if "Timer" in intent else "clock" if "GetCurrent" in intent else "house"

    made = samples(code, house, random.Random(1), lambda slot: "Jane" if slot == "zone" else "Pizza")
    served = (pair for pair in made if pair[0] not in ("HassBroadcast", "HassRespond", "HassNevermind"))
    plain = (pair for pair in served if not ("Jane" in pair[1] or (pair[0] == "HassStartTimer" and "Pizza" in pair[1])))
    results = Counter(
        plan_for(code, text, house, "Kitchen").branch == branch_of(one) for one, text in islice(plain, 120)
    )
    assert results[True] >= 0.95 * results.total()


@pytest.mark.parametrize(
    "text", ["Deckenlampe an?", "Ist die Haustür abgeschlossen und Deckenlampe an?", "ist Radio an und Deckenlampe an"]
)
def test_a_question_changes_nothing(text):
    assert not isinstance(plan_for("de", text).action, Job)


def test_all_the_lights_are_those_of_the_whole_house():
    assert set(plan_for("de", "Schalte alle Lichter aus").targets) == {"light.decke", "light.lese"}
    assert plan_for("de", "Schalte das Licht aus").targets == ("light.lese",)


def test_a_timer_that_assist_cannot_read_is_not_searched_for_as_music():
    plan = plan_for("fr", "Mets un minuteur d'une heure")
    assert (plan.branch, plan.action, plan.on_yes) == ("house", None, None)
    assert "lecteur" not in plan.reply
