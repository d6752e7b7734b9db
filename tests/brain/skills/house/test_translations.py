"""What the house says in German and French, where the words are Helen's own."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import Environment, nodes

from helen_brain.language.catalog import load, use_language
from helen_brain.skills.house import Absent, kinds, reports
from helen_brain.skills.house.answers import answer
from helen_brain.skills.house.choices import all_of
from helen_brain.skills.house.colours import COLOURS
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.fetching import say_fetched
from helen_brain.skills.house.jobs import step_for
from helen_brain.skills.house.request import QUESTIONS, Act, Change, Setting
from helen_brain.skills.house.steps import Cannot

ENGLISH = load("en", "house/replies")
TEMPLATES = ("responses", "to_do", "done", "already", "moving", "reasons")
# What a translation leaves out: the grounds for an English article, and text that only comes in English.
UNSAID = {
    "label": {"first", "domain"},
    "other_kind": {"noun"},
    "lights_or_device": {"domain"},
    "message": {"message"},
    "already": {"many"},
}
THINGS = [
    ("lock.front", "Haustür", "hall", "locked", {}),
    ("lock.side", "Porte latérale", "hall", "locked", {}),
    ("light.a", "Stehlampe", "study", "on", {"supported_color_modes": ["onoff"]}),
    ("light.b", "Lampadaire", "study", "on", {"supported_color_modes": ["onoff"]}),
    ("switch.gate", "Portail", None, "off", {}),
    ("climate.a", "Therme", "hall", "heat", {"temperature": 20, "min_temp": 7.5, "max_temp": 30}),
    ("sensor.a", "Sonde", None, "19.54", {"unit_of_measurement": "°C"}),
    ("binary_sensor.a", "Velux", None, "off", {"device_class": "window"}),
    ("binary_sensor.b", "Oberlicht", None, "off", {"device_class": "window"}),
]


def variables(template):
    return {name.name for name in Environment().parse(template).find_all(nodes.Name)}


@pytest.mark.parametrize("code", ["de", "fr"])
def test_every_reply_is_translated_with_the_same_variables(code):
    translated = load(code, "house/replies")
    assert translated.keys() == ENGLISH.keys()
    for section in TEMPLATES:
        assert translated[section].keys() == ENGLISH[section].keys()
        for key, template in ENGLISH[section].items():
            given, used = variables(template), variables(translated[section][key])
            if (section, key) == ("responses", "no_action"):  # German names the device in place of the deed
                given, used = {"deed"}, {"deed" if name == "name" else name for name in used}
            assert given - UNSAID.get(key, set()) <= used <= given, (section, key)


@pytest.mark.parametrize("code", ["de", "fr"])
def test_every_value_has_a_word(code):
    translated = load(code, "house/replies")
    every_kind = [one for one in (*vars(kinds).values(), *kinds.KINDS.values()) if isinstance(one, kinds.Kind)]
    wanted = {
        "kinds": {kind.noun for kind in every_kind},
        "colours": set(COLOURS),
        "settings": set(Setting),
        "states": {*ENGLISH["states"], *ENGLISH["moving"]},
        "skies": set(ENGLISH["skies"]),
    }
    assert [word for section, words in wanted.items() for word in words - translated[section].keys()] == []


@pytest.mark.parametrize(
    ("code", "heard", "reply"),
    [
        ("de", "Schließ die Haustür auf", "Ich würde Haustür entriegeln. Soll ich?"),
        ("de", "Schalte Portail ein", "Ich würde Portail einschalten, was einen Zugang öffnen kann. Soll ich?"),
        ("de", "Dimme Stehlampe auf 50 %", "Ich kann Stehlampe nicht dimmen: Es gibt nur an und aus."),
        (
            "de",
            "Stelle die Temperatur auf 45 Grad",
            "Ich kann Therme nicht auf 45 Grad stellen: Möglich ist 7,5 bis 30.",
        ),
        ("de", "Schalte die Ventilatoren in Kitchen ein", "Ich kenne im Haus keine Ventilatoren."),
        ("fr", "Déverrouille la porte latérale", "Cela va déverrouiller « Porte latérale ». Je le fais ?"),
        ("fr", "Allume les ventilateurs dans Kitchen", "Je ne connais pas de ventilateurs dans la maison."),
    ],
)
def test_proposals_and_declines_are_in_the_language(say, build_house, code, heard, reply):
    with use_language(code):
        assert say(heard, house=build_house(THINGS)).reply == reply


def test_a_refusal_and_a_missing_house_are_in_the_language(say, build_house):
    with use_language("de"):
        refused = say("Schließ die Haustür auf", house=build_house(THINGS), barred=True)
        assert refused.reply.startswith("Aus diesem Raum entriegle")
        assert Absent.UNREACHABLE.reply == "Ich erreiche Home Assistant gerade nicht."
    with use_language("lt"):
        assert Absent.UNREACHABLE.reply == "I can't reach Home Assistant at the moment."


@pytest.mark.parametrize(
    ("code", "entity_ids", "asked", "reply"),
    [
        ("de", ["sensor.a"], None, "Sonde meldet 19,5 Grad."),
        ("fr", ["sensor.a"], None, "« Sonde » indique 19,5 degrés."),
        ("de", ["binary_sensor.a", "binary_sensor.b"], "on", "Nichts davon ist offen."),
        ("de", ["lock.front", "lock.side"], "locked", "Haustür und Porte latérale sind verriegelt."),
        ("fr", ["light.a", "light.b"], "on", "« Stehlampe » et « Lampadaire » sont allumés."),
    ],
)
def test_answers_are_in_the_language(build_house, now, code, entity_ids, asked, reply):
    with use_language(code):
        house = build_house(THINGS)
        chosen = all_of([house.entities[id_] for id_ in entity_ids])
        assert answer(Change(act=Act.ASK, value=asked, detail="which"), chosen, house, now) == reply


@pytest.mark.parametrize(
    ("code", "reply"),
    [
        ("en", "Tomorrow: snowy, between -2 and 3 degrees, with a 60% chance of snow."),
        ("de", "Morgen: winterlich mit Schneefall, -2 bis 3 Grad, mit 60 % Schneewahrscheinlichkeit."),
        ("fr", "Demain : temps neigeux, entre -2 et 3 degrés, avec 60 % de risque de neige."),
    ],
)
def test_a_forecast_is_in_the_language(now, code, reply):
    day = {"datetime": "2030-03-05", "condition": "snowy", "temperature": 3, "templow": -2}
    found = [(Entity("weather.home", "Forecast Home"), {"forecast": [day | {"precipitation_probability": 60}]})]
    with use_language(code):
        assert say_fetched(Change(act=Act.WEATHER, detail="2030-03-05/2030-03-05"), found, now).text == reply


def test_home_assistants_english_error_is_not_read_out_in_german():
    with use_language("de"):
        assert (
            reports.reason_for("home_assistant_error", "The link is down") == "Home Assistant hat einen Fehler gemeldet"
        )


CHANGES = st.builds(
    Change,
    act=st.sampled_from([*(act for act in Act if act not in {*QUESTIONS, Act.ADD_EVENT}), *[Act.SET, Act.ADJUST] * 12]),
    setting=st.sampled_from(Setting),
    value=st.sampled_from([None, 0, 19.5, 40, 3000]),
    steps=st.sampled_from([-1, 1, 5]),
)


@settings(max_examples=60, derandomize=True)
@given(CHANGES)
def test_whatever_comes_of_a_change_can_be_said_and_names_the_device(house, change):
    for entity in house.entities.values():
        try:
            deed = step_for(change, entity, house.state(entity)).deed
            results = [reports.done(entity, deed), reports.done(entity, deed, already=True)]
            results.append(reports.failed(entity, deed, "x"))
        except Cannot as cannot:
            results = [reports.Result(entity, reports.Status.FAILED, cannot.why)]
        for code in ("en", "de", "fr"):
            with use_language(code):
                assert all(entity.name in reports.report([result]) for result in results)
