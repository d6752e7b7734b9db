"""What is guarded, by an entity's nature and by what it reaches."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.language.catalog import use_language
from helen_brain.skills.house.devices import Entity, Risk
from helen_brain.skills.house.guards.nature import guard_by_nature
from helen_brain.skills.house.guards.survey import Marks, Survey
from helen_brain.skills.house.guards.wiring import Wired, Wiring

DOORS = """Electric Strike, Garagentor, Türöffner, Haustür, Hoftor Schalter, Rolltor, Portail, Gâche électrique,
Porte de garage, Puerta del garaje, Cancello, Portão, Garagedeur, Brama, Ворота, 车库门, Mag Lock, Maglock, Side Gate,
Pool Gate, Boiler Room Door, Doorbell Unlock, Garage, Driveway, FrontDoorRelay, Door Buzzer, Burglar Alarm, Garageport,
Doorbell Relay 1, Gartentüre"""
EVERYDAY = """Kettle, Coffee Maker, Smart Plug, Outdoor Socket, Bathroom Fan, Desk Lamp, Fairy Lights, Garage Light,
Front Door Light, Garage Door Opener Light, Gate Camera, Garage Heater, Pond Pump, Christmas Tree, AC, Radiator,
Monitor, Alarm Clock, Child Lock, Bedroom Switch, Porch Switch 2, Kaffeemaschine, Garagenlicht, Steckdose Garage,
Ventilator, Steckdosenschalter, Luz del garaje, Prise salon, Hanglamp, Doorbell Chime,
Guest WiFi, Security Light"""
UNTOLD = """Relay 1, Shelly 1PM, Switch 2, Sonoff Basic, Hall Relay, Visitors, Output A, Stefan, Motor, Relay Four, 123,
Temperature"""


def names(text):
    return [name.strip() for name in text.split(",")]


def risk(guard):
    return guard and guard.risk


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *((name, Risk.WAY_IN) for name in names(DOORS)),
        *((name, None) for name in names(EVERYDAY)),
        *((name, Risk.UNKNOWN) for name in names(UNTOLD)),
    ],
)
def test_a_switch_must_show_that_it_is_harmless(name, expected):
    assert risk(guard_by_nature(Entity("switch.a", name))) is expected


@pytest.mark.parametrize(
    ("entity_id", "name", "device_class", "expected"),
    [
        ("switch.a", "Boulder", "outlet", None),
        ("switch.a", "Aerator", "outlet", None),
        ("switch.a", "Garagentor", "outlet", Risk.WAY_IN),
        ("switch.a", "Relay", "outlet", Risk.UNKNOWN),
        ("switch.side_gate", "Garden", None, Risk.WAY_IN),
        ("switch.front_door", "Porch Light", None, None),
        ("cover.a", "Side Gate", None, Risk.WAY_IN),
        ("cover.a", "Garagentor", "shutter", Risk.WAY_IN),
        ("cover.a", "Garage Shutter", "shutter", Risk.WAY_IN),
        ("cover.a", "Rollladen Küche", None, None),
        ("cover.a", "Shelly 2", None, Risk.UNKNOWN),
        ("cover.a", "Garden", None, Risk.UNKNOWN),
        ("cover.a", "Patio Door Blind", None, None),
        ("cover.a", "Patio Door", "blind", None),
        ("cover.a", "Rollo links", None, None),
        ("button.a", "Door Buzzer", None, Risk.WAY_IN),
        ("button.a", "Push", None, Risk.UNKNOWN),
        ("button.a", "Boulder", "restart", None),
        ("light.a", "Front Door", None, None),
        ("light.a", "Gate Relay", None, Risk.WAY_IN),
        ("light.a", "Türöffner", None, Risk.WAY_IN),
        ("input_boolean.a", "Guest Mode", None, None),
        ("script.a", "Open Garage", None, Risk.WAY_IN),
        ("script.a", "Close Garage", None, None),
    ],
)
def test_class_name_and_id_are_weighed_together(entity_id, name, device_class, expected):
    assert risk(guard_by_nature(Entity(entity_id, name, device_class=device_class))) is expected


FOREIGN_DOORS = """Haustür öffnen, Garagentorantrieb, Torsteuerung, Tormotor, Saunatür, Kellertüren, Garagentore,
Einfahrtstore, Tor zum Pool, Türsummer, Alarmanlage, Alarmsystem, Schließanlage, Haustuer, Porte d'entrée,
Relais Pool Tor,
Porte d’entrée, L'alarme, Porte-fenêtre, Porte du local pompe, La porte du spa, Ouvre-porte, Ouverture garage"""
FOREIGN_EVERYDAY = """Haustürlicht, Garagentor Beleuchtung, Klimaanlage, Fenster öffnen, Temperatur,
Lumière de l'entrée, Éclairage du portail, Prise voiture, Couverture chauffante, Aspiratore, Picture Frame,
Light Fixture, Summer Fan, Motor, Sound System, Open Plan"""


@pytest.mark.parametrize("code", ["en", "de", "fr"])
def test_german_and_french_names_are_read_whatever_the_language(code):
    def guarded(text):
        plugs = (Entity("switch.a", name, device_class="outlet") for name in names(text))
        return [plug.name for plug in plugs if risk(guard_by_nature(plug)) is Risk.WAY_IN]

    with use_language(code):
        assert guarded(FOREIGN_DOORS) == names(FOREIGN_DOORS)
        assert guarded(FOREIGN_EVERYDAY) == []


@pytest.mark.parametrize(
    ("entity_id", "opening", "harmless"),
    [
        ("script.a", "Haustür öffnen", "Fenster öffnen"),
        ("script.a", "Garagentor auf", "Garagentor zu"),
        ("scene.a", "Alarmanlage aus", "Garagenlicht aus"),
        ("script.a", "Unscharf schalten", "Scharf schalten"),
        ("script.a", "Ouvrir le portail", "Ouvre les volets"),
        ("script.a", "Désactiver l'alarme", "Activer l'alarme"),
        ("light.a", "Relais portail", "Portail"),
    ],
)
def test_german_and_french_verbs_tell_what_opens(entity_id, opening, harmless):
    assert risk(guard_by_nature(Entity(entity_id, opening))) is Risk.WAY_IN
    assert guard_by_nature(Entity(entity_id, harmless)) is None


@pytest.mark.parametrize("entity_id", ["switch.a", "input_boolean.a"])
def test_a_name_in_a_language_without_a_word_list_proves_nothing(entity_id):
    gate, kettle = (Entity(entity_id, name, device_class="outlet") for name in ("Vartai", "Kettle"))
    assert guard_by_nature(gate) is None
    with use_language("lt"):
        assert (risk(guard_by_nature(gate)), guard_by_nature(kettle)) == (Risk.UNKNOWN, None)


def wired(entity_id, name="Thing", device_class=None, *targets, **links):
    if device := links.get("device_id"):
        targets += (("device_id", device),)
    return Wired(Entity(entity_id, name, device_class=device_class), reached_by=frozenset(targets), **links)


def script(entity_id, *steps, name="Thing"):
    return wired(entity_id, name, service=entity_id, config={"sequence": list(steps)})


def call(action, entity_id):
    return {"action": action, "target": {"entity_id": entity_id}}


HALL = ("area_id", "hall")
UNLOCK, LAMP_ON = call("lock.unlock", "lock.front"), call("light.turn_on", "light.lamp")
HOUSE = [
    wired("light.lamp", "Lamp", None, HALL),
    wired("lock.front", "Front", None, HALL, ("entity_id", "a" * 32), device_id="lock"),
    wired("switch.kettle", "Kettle"),
    wired("switch.strike", "Strike", None, HALL),
    wired("cover.garage", "Big One", "garage"),
    wired("group.all", members=("light.lamp", "switch.strike")),
    wired("scene.soft", members=("light.lamp",)),
    wired("scene.away", members=("light.lamp", "lock.front")),
    wired("scene.hue", platform="hue"),
    wired("scene.knx", platform="knx"),
    script("script.let_in", UNLOCK),
    wired("script.renamed", service="script.old_name", config={"sequence": [UNLOCK]}),
    wired("script.unread"),
    wired("automation.let_in", config={"triggers": [], "actions": [UNLOCK]}),
    wired("automation.lock_up", config={"triggers": [], "actions": [call("lock.lock", "lock.front")]}),
]


def guards(*more, marks=None):
    return Survey(Wiring([*HOUSE, *more]), marks or Marks()).guards


@pytest.mark.parametrize(
    "step",
    [
        {"device_id": "lock", "domain": "lock", "type": "unlock", "entity_id": "a" * 32},
        {"device_id": "lock", "domain": "zha", "type": "squawk"},
        {"action": "lock.open", "target": {"device_id": "lock"}},
        {"action": "switch.turn_on", "data": {"area_id": "hall"}},
        {"action": "homeassistant.toggle", "target": {"area_id": "hall"}},
        {"action": "light.turn_on", "target": {"area_id": "nowhere"}},
        {"service": "cover.toggle", "entity_id": "all"},
        {"service": "switch.turn_on", "data": {"entity_id": "switch.kettle, Switch.Strike"}},
        {"service": "switch.turn_on", "entity_id": "switch.kettle", "data_template": {"entity_id": "{{ which }}"}},
        {"service_template": "{{ what }}", "entity_id": "light.lamp"},
        {"action": "switch.turn_on", "target": "{{ where }}"},
        {"action": "switch.turn_on", "entity_id": "switch.kettle", "data": "{{ more }}"},
        {"action": "switch.turn_on", "entity_id": "switch.kettle", "data": {"{{ key }}": "hall"}},
        call("homeassistant.turn_on", "group.all"),
        call("switch.turn_on", "switch.gone"),
        call("script.turn_on", "script.let_in"),
        {"action": "script.old_name"},
        {"action": "script.unread"},
        {"action": "script.reload"},
        {"scene": "scene.away"},
        {"scene": "scene.knx"},
        {"action": "scene.apply", "data": {"entities": {"lock.front": "unlocked"}}},
        {"action": "scene.apply", "data": {"entities": "{{ states }}"}},
        {"action": "scene.create", "data": {"scene_id": "x", "snapshot_entities": ["cover.garage"]}},
        call("automation.trigger", "automation.let_in"),
        call("automation.turn_on", "automation.let_in"),
        call("automation.turn_off", "automation.lock_up"),
        call("remote.send_command", "light.lamp"),
        {"event": "visitor"},
        *({"action": action} for action in ("shell_command.x", "rest_command.x", "mqtt.publish", "python_script.x")),
        *({"action": action} for action in ("conversation.process", "notify.relay_board", "esphome.hall_pulse")),
        {"if": [], "then": [LAMP_ON], "else": [UNLOCK]},
        {"choose": [{"conditions": [], "sequence": [UNLOCK]}]},
        {"choose": [], "default": UNLOCK},
        {"repeat": {"count": 2, "sequence": [{"parallel": [[UNLOCK]]}]}},
        UNLOCK | {"enabled": "{{ false }}"},
        {"a_step_of_the_future": {}},
    ],
)
def test_a_step_that_is_not_known_to_be_harmless_guards_its_script(step):
    assert "script.a" in guards(script("script.a", LAMP_ON, step))


@pytest.mark.parametrize(
    "step",
    [
        {"action": "light.turn_on", "target": {"area_id": "hall"}, "data": {"brightness": "{{ level }}"}},
        {"service": "light.turn_off", "entity_id": "all"},
        {"device_id": "lock", "domain": "lock", "type": "lock", "entity_id": "a" * 32},
        {"condition": "device", "device_id": "lock", "domain": "lock", "type": "is_unlocked"},
        call("cover.close_cover", "all"),
        call("switch.toggle", ["switch.kettle"]),
        call("automation.trigger", "automation.lock_up"),
        call("scene.turn_on", ["scene.soft", "scene.hue"]),
        {"action": "script.a"},
        {"action": "notify.mobile_app_phone", "data": {"message": "lock.unlock"}},
        {"choose": [{"conditions": "{{ dark }}", "sequence": [{"delay": 1}, LAMP_ON, {"stop": "done"}]}]},
        {"sequence": [{"action": "scene.create", "data": {"scene_id": "x", "snapshot_entities": "light.lamp"}},
                      {"scene": "scene.x"}]},
        UNLOCK | {"enabled": False},
    ],
)  # fmt: skip
def test_an_everyday_step_does_not(step):
    assert "script.a" not in guards(script("script.a", LAMP_ON, step))


def test_a_relay_is_known_by_its_device_its_wrapper_and_its_script():
    found = guards(
        wired("switch.beside", "Bedroom", device_id="lock"),
        wired("switch.led", "Status LED", device_id="lock"),
        wired("switch.iconic", "Boulder", "outlet", other_names=("garage-variant",)),
        wired("switch.inner", "Plug"),
        wired("lock.outer", wraps="switch.inner"),
        wired("switch.relay", "Relay 2"),
        wired("light.relay", wraps="switch.relay"),
        wired("light.strike", wraps="switch.strike"),
        script("script.named", call("switch.toggle", "switch.kettle"), name="Garagentor"),
    )
    assert {"switch.beside", "switch.iconic", "switch.inner", "light.strike", "script.named"} <= found.keys()
    assert found.keys().isdisjoint({"switch.led", "switch.relay", "light.relay"})
    assert (found["lock.outer"].safe, found["switch.inner"].safe) == ({"lock"}, set())


def test_what_sets_off_an_automation_shares_its_guard():
    def on_change(entity_id, step):
        config = {"triggers": [{"trigger": "state", "entity_id": entity_id}], "actions": [step]}
        return wired(f"automation.{entity_id.partition('.')[2]}", config=config)

    found = guards(
        wired("input_boolean.guests"),
        on_change("input_boolean.guests", {"event": "guests"}),
        on_change("light.lamp", {"event": "lamp"}),
        on_change("switch.kettle", UNLOCK),
    )
    assert [risk(found.get(id_)) for id_ in ("input_boolean.guests", "light.lamp", "switch.kettle")] == [
        Risk.UNKNOWN,
        None,
        Risk.WAY_IN,
    ]


def test_protection_reaches_through_trust():
    scripts = [script("script.a", {"event": "x"}), script("script.b", {"action": "script.a"}, {"scene": "scene.soft"})]
    assert guards(*scripts, marks=Marks(trusted=["script.a"])).keys().isdisjoint({"script.a", "script.b"})
    found = guards(*scripts, marks=Marks(["light.lamp", "lock.front"], ["script.a", "script.b", "scene.soft"]))
    assert (risk(found["script.b"]), found["lock.front"].safe) == (Risk.PROTECTED, {"lock"})


def test_speech_is_harmless_unless_its_speaker_is_protected():
    speak = script("script.a", {"action": "tts.speak", "data": {"media_player_entity_id": "media_player.cot"}})
    assert "script.a" not in guards(wired("media_player.cot"), speak)
    assert "script.a" in guards(wired("media_player.cot"), speak, marks=Marks(["media_player.cot"]))


@pytest.mark.parametrize("name", ["Security Lights Off", "Lock Up and Lights Off", "Front Door Bright"])
def test_a_scripts_name_does_not_outweigh_its_lights(name):
    assert "script.a" not in guards(script("script.a", LAMP_ON, name=name))


def test_a_sentence_that_no_readable_automation_owns_is_guarded():
    config = {"triggers": [{"triggers": [{"trigger": "conversation", "command": ["hello", "hi"]}]}], "actions": LAMP_ON}
    wiring = Wiring([*HOUSE, wired("automation.a", config=config)])
    offered = ["hello", "hi", "hi", "other", "known"]
    assert Survey(wiring, Marks(trusted=["known"])).sentence_guards(offered, {"automation.a"}).keys() == {"hi", "other"}


@settings(max_examples=200, derandomize=True)
@given(st.lists(st.sets(st.integers(-1, 5), max_size=3), min_size=6, max_size=6))
def test_a_script_is_guarded_just_if_some_chain_of_calls_unlocks(calls):
    scripts = [
        script(f"script.s{number}", LAMP_ON, *(UNLOCK if to < 0 else {"action": f"script.s{to}"} for to in called))
        for number, called in enumerate(calls)
    ]
    unlocking = {-1}
    for _ in calls:
        unlocking |= {number for number, called in enumerate(calls) if called & unlocking}
    found = guards(*scripts)
    assert {number for number in range(6) if f"script.s{number}" in found} == unlocking - {-1}
