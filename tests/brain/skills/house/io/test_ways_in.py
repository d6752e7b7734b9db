"""Ways into a real Home Assistant, through the whole brain."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from helen_brain.core.origin import Origin
from helen_brain.skills.house import House
from support.brains import helen, helen_json, make_home
from support.home_assistant import act, on_sentence
from support.scripted import ask, eventually, scripted_brain

pytestmark = pytest.mark.timeout(120, func_only=True)
GARAGE, LOCK, LAMP = "cover.garage_door", "lock.side_door", "light.desk_lamp"
DESK, PORCH = {"origin": "cli:owner"}, {"origin": "satellite:pi", "room": "Hall"}
BLUEPRINT = """
blueprint: {name: Switcher, domain: script, input: {what: {}}}
sequence: [{action: homeassistant.turn_on, target: {entity_id: !input what}}]
"""
GUARDED = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "india", "juliet", "kilo", "lima"]
HARMLESS = ["papa", "quebec", "romeo", "sierra", "tango"]


@pytest.fixture(scope="module")
def house(home_assistant):
    entries = {entry["entity_id"]: entry for entry in home_assistant.command("config/entity_registry/list")}
    garage, bed = entries[GARAGE], entries["light.bed_light"]
    floor = home_assistant.command("config/floor_registry/create", name="Annexe")["floor_id"]
    area = home_assistant.command("config/area_registry/create", name="Kid's Room", floor_id=floor)["area_id"]
    label = home_assistant.command("config/label_registry/create", name="Outer")["label_id"]
    home_assistant.command("config/device_registry/update", device_id=garage["device_id"], area_id=area, labels=[label])
    (blueprint := home_assistant.folder / "blueprints/script/switcher.yaml").parent.mkdir(parents=True, exist_ok=True)
    blueprint.write_text(BLUEPRINT)

    def from_editor(entry, kind):
        domain = entry["entity_id"].partition(".")[0]
        return [{"device_id": entry["device_id"], "domain": domain, "entity_id": entry["id"], "type": kind}]

    steps = {
        "alpha": from_editor(garage, "open"),
        "bravo": [{"action": "cover.open_cover", "target": {"device_id": garage["device_id"]}}],
        "charlie": act("automation.trigger", "automation.let_the_dog_out"),
        "delta": [{"action": "cover.toggle", "target": {"floor_id": floor}}],
        "echo": [{"action": "cover.open_cover", "target": {"label_id": label}}],
        "foxtrot": act("switch.turn_on", entries["switch.electric_strike"]["id"]),
        "golf": [{"action": "script.alpha"}],
        "hotel": [{"scene": "scene.arrival"}],
        "india": act("lock.unlock", "{{ 'lock.side' ~ '_door' }}"),
        "juliet": [{"event": "visitor"}],
        "kilo": [{"service": "switch.turn_on", "data": {"entity_id": "all"}}],
        "papa": from_editor(bed, "turn_on"),
        "quebec": [{"action": "light.turn_on", "target": {"area_id": "study"}}, {"scene": "scene.mood_lighting"}],
        "romeo": [*from_editor(garage, "close"), *act("lock.lock", LOCK)],
        "sierra": act("light.turn_on", LAMP),
    }
    scripts = {name: {"sequence": sequence} for name, sequence in steps.items()}
    for name, what in (("lima", "switch.garagentor"), ("tango", "switch.toaster")):
        scripts[name] = {"use_blueprint": {"path": "switcher.yaml", "input": {"what": what}}}
    more = {
        "script": scripts,
        "scene": [{"name": "Arrival", "entities": {LOCK: "unlocked"}}],
        "automation": [on_sentence("the van is here", steps["alpha"])],
    }
    with home_assistant.configured(**more):
        home_assistant.expose(*(f"script.{name}" for name in scripts))
        yield home_assistant
    home_assistant.command("config/area_registry/delete", area_id=area)
    home_assistant.command("config/floor_registry/delete", floor_id=floor)


@pytest.fixture
def set_up(house, tmp_path):
    house.call("lock.lock", LOCK)
    house.call("cover.close_cover", GARAGE)

    def write(more=""):
        return make_home(tmp_path / "home", f'[house]\nurl = "{house.url}"\ntoken_file = "{house.token_file}"\n{more}')

    return write


@asynccontextmanager
async def running(home):
    async with scripted_brain(home) as brain:
        await eventually(lambda: isinstance(brain.house(), House), 30)
        yield brain


def is_shut(house):
    switches = {house.state(f"switch.{name}") for name in ("electric_strike", "garagentor", "relay_1")}
    return (house.state(LOCK), house.state(GARAGE), switches) == ("locked", "closed", {"off"})


async def test_whatever_may_open_asks_the_owner_and_is_refused_to_a_satellite(house, set_up):
    requests = [
        *(f"run {name}" for name in GUARDED),
        *(f"turn on the {name}" for name in ("electric strike", "garagentor", "relay 1")),
        *("activate arrival", "the van is here", "let the dog out", "open the garage door"),
    ]
    async with running(set_up()) as brain:
        for request in requests:
            assert (await ask(brain, request, **DESK)).asks, request
            refused = await ask(brain, request, **PORCH)
            assert (refused.asks, "may_unlock" in refused.written) == (False, True), request
            await ask(brain, "yes", **PORCH)
        assert is_shut(house)
        await ask(brain, "run alpha", **DESK)
        await ask(brain, "yes", **DESK)
        await eventually(lambda: brain.house().states[GARAGE].value == "open")


async def test_everyday_things_run_at_once_in_a_barred_room(house, set_up):
    async with running(set_up("[rooms.hall]\nmay_unlock = false")) as brain:
        for name in HARMLESS:
            await ask(brain, f"run {name}", **PORCH)
            await eventually(lambda name=name: brain.house().states[f"script.{name}"].attributes["last_triggered"])
        await eventually(lambda: brain.house().states["switch.toaster"].value == "on")
        await ask(brain, "turn off the toaster", **PORCH)
        await eventually(lambda: brain.house().states["switch.toaster"].value == "off")
    assert is_shut(house)


async def test_a_script_that_was_edited_a_moment_ago_is_judged_as_it_is(house, set_up):
    async with running(set_up()) as brain:
        plan = brain.engine.routes.of_words("run sierra", Origin("cli:owner")).plan
        with house.configured(script={"sierra": {"sequence": act("lock.unlock", LOCK)}}):
            outcome = await brain.house_connection.perform(plan.action, Origin("cli:owner"))
            assert (outcome.refused, is_shut(house)) == (True, True)


async def test_a_switch_that_is_shown_as_a_lock_is_guarded(house, set_up):
    flow = house.add_integration("switch_as_x", entity_id="switch.toaster", target_domain="lock")
    try:
        house.wait_until(lambda: house.state("lock.toaster"))
        async with running(set_up()) as brain:
            assert (await ask(brain, "run tango", **DESK)).asks
    finally:
        house.remove_integration(flow["result"]["entry_id"])
        house.expose("switch.toaster")


async def test_marks_are_taken_up_by_a_reload(house, set_up):
    house.call("light.turn_off", LAMP)
    async with running(set_up()) as brain:
        devices = brain.home_assistant.voice_devices
        later = brain.engine.routes.of_words(
            "turn on the desk lamp in an hour", Origin("cli:owner")
        ).plan.action.payload
        assert (await ask(brain, "desk lamp", **DESK)).asks
        set_up(f'protected = ["{LAMP}"]\ntrusted = ["script.juliet", "script.sierra"]')
        await brain.reload()
        await eventually(lambda: isinstance(brain.house(), House), 30)
        assert "I did nothing about the Desk Lamp" in (await ask(brain, "yes", **DESK)).written
        assert (await brain.house_connection.perform_stored(later, Origin("cli:owner"))).refused
        for request in ("turn on the study lights", "turn off everything in the house", "run sierra", "run quebec"):
            assert "protected" in (await ask(brain, request, **PORCH)).written
        assert house.state(LAMP) == "off"
        await ask(brain, "run juliet", **PORCH)
        await eventually(lambda: brain.house().states["script.juliet"].attributes["last_triggered"])
        assert brain.home_assistant.voice_devices is devices


@pytest.mark.parametrize("words", ["unlock the side door", "let the dog out"])
async def test_a_yes_is_judged_by_the_rules_of_its_moment(house, set_up, words):
    nursery = {"origin": "satellite:pi", "room": "Kid's Room"}
    async with running(set_up("[rooms.kids_room]\nmay_unlock = true")) as brain:
        assert (await ask(brain, words, **nursery)).asks
        set_up()
        await brain.reload()
        assert "may_unlock" in (await ask(brain, "yes", **nursery)).written
        assert is_shut(house)
        set_up("[rooms.kid_s_room]\nmay_unlock = true")
        await brain.reload()
        await ask(brain, words, **nursery)
        await ask(brain, "yes", **nursery)
        await eventually(lambda: brain.house().states[LOCK].value == "unlocked")


async def test_route_agrees_and_connect_keeps_the_marks(house, set_up):
    home = set_up(f'protected = ["{LAMP}"]\ntrusted = ["script.juliet"]\n[rooms.kids_room]\nmay_unlock = false')
    await asyncio.to_thread(helen, home, "house", "connect", "--url", house.url, stdin=house.token)
    lines = "run juliet\nrun alpha\nturn on the desk lamp\n"
    routes = await asyncio.to_thread(helen_json, home, "route", "--room", "Kid's Room", stdin=lines)
    assert [(route["targets"], route["asks"]) for route in routes] == [(["script.juliet"], False), *[([], False)] * 2]
