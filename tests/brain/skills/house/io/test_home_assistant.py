"""The house branch against a real Home Assistant."""

import asyncio
import socket
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context, Outcome
from helen_brain.errors import HelenError
from helen_brain.language.sentence import read
from helen_brain.skills.house import Absent, House, route_house
from helen_brain.skills.house.guards.survey import Marks
from helen_brain.skills.house.io import HomeAssistant, attempt, check_connection
from helen_brain.skills.house.io import home_assistant as adapter_module
from helen_brain.skills.house.reports import Status
from helen_brain.turns.claims import claims_house_action
from support.brains import make_home
from support.scripted import ask, scripted_brain

pytestmark = pytest.mark.timeout(60, func_only=True)
ORIGIN = Origin("test", "study")


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.02)


@dataclass
class Helen:
    adapter: HomeAssistant
    announced: list

    def plan(self, text, room="study", topic=None):
        context = Context(now=datetime.now(ZoneInfo("Europe/London")), room=room, topic=topic)
        return route_house(read(text), context, self.adapter.view)

    async def do(self, plan):
        outcome = await self.adapter.perform(plan.action, ORIGIN) if plan.action else Outcome("")
        return Outcome(f"{outcome.text} {plan.reply}".strip(), outcome.ok)

    async def say(self, text, room="study"):
        return (await self.do(self.plan(text, room))).text

    async def sees(self, entity_id, state):
        await until(lambda: self.adapter.view.states[entity_id].value == state)


@asynccontextmanager
async def connected(url, token_file, folder, marks=None):
    announced = []
    adapter = HomeAssistant(
        url, token_file, sentences_folder=folder, announce=lambda *news: announced.append(news), marks=marks
    )
    task = asyncio.create_task(adapter.run())
    try:
        await adapter.settled()
        yield Helen(adapter, announced)
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


@pytest.fixture
async def helen(home_assistant, tmp_path):
    async with connected(home_assistant.url, home_assistant.token_file, tmp_path) as helen:
        yield helen


@pytest.fixture
def unhurried(monkeypatch):
    """On a busy machine even a quick device can miss the 400 ms, and the reply would then rightly be "Sent"."""
    monkeypatch.setattr("helen_brain.skills.house.io.performer.REPLY_SECONDS", 10)


def lights(home_assistant):
    states = home_assistant.rest("/api/states")
    return {state["entity_id"]: state["state"] for state in states if state["entity_id"].startswith("light.")}


async def test_unknown_room_changes_nothing(helen, home_assistant):
    before = lights(home_assistant)
    assert await helen.say("Turn on the pantry lights.") == "I don't know any pantry lights in this house."
    assert lights(home_assistant) == before


async def test_room_first_then_the_whole_house(helen, home_assistant, unhurried):
    home_assistant.call("light.turn_on", ["light.bed_light", "light.kitchen_lights"])
    await helen.sees("light.bed_light", "on")
    assert await helen.say("turn off the lights", "bedroom") == "Turned off the Bed Light."
    assert (home_assistant.state("light.bed_light"), home_assistant.state("light.kitchen_lights")) == ("off", "on")

    everywhere = helen.plan("turn on all the lights in the house except the attic light", "bedroom")
    assert set(everywhere.targets) == lights(home_assistant).keys() - {"light.attic_light"}
    await helen.do(everywhere)
    dark = {entity_id for entity_id, state in lights(home_assistant).items() if state != "on"}
    assert dark == {"light.attic_light", "light.hall_spot", "light.porch_light", "light.cellar_light"}


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Turn on the porch light", "I couldn't turn on the Porch Light: it's unavailable."),
        ("lock the back door", "I couldn't lock the Back Door: The radio link is down."),
    ],
)
async def test_failure_is_named(helen, unhurried, heard, reply):
    assert await helen.do(helen.plan(heard)) == Outcome(reply, ok=False)
    await helen.adapter.drain()
    assert helen.announced == []


async def test_a_confirmed_reply_is_only_for_what_was_read_back_as_done(helen, home_assistant, unhurried):
    async def say(text):
        return (await helen.adapter.perform(replace(helen.plan(text).action, confirmed_reply="Fertig."), ORIGIN)).text

    home_assistant.call("light.turn_off", "light.bed_light")
    await helen.sees("light.bed_light", "off")
    assert await say("turn on the bed light") == "Fertig."
    assert await say("turn on the bed light") == "The Bed Light is already on."
    assert await say("turn off the bed light and the porch light") == (
        "Turned off the Bed Light. I couldn't turn off the Porch Light: it's unavailable."
    )


async def test_a_failure_names_the_device_of_a_group_that_is_gone(helen, unhurried):
    job = helen.plan("turn on the bed light").action
    group = replace(job.orders[0], entity_ids=("light.bed_light", "light.old_lamp"), label="the Bedroom lights")
    outcome = await helen.adapter.perform(replace(job, orders=(group,), confirmed_reply="Fertig."), ORIGIN)
    assert outcome.text.startswith("Home Assistant no longer lets me use the old lamp. ")
    assert ("Bed Light" in outcome.text, outcome.ok) == (True, False)


async def test_call_that_returns_is_no_proof(helen, monkeypatch):
    monkeypatch.setattr(attempt, "PATIENCE_SECONDS", 1.5)
    assert await helen.say("turn on the attic light") == "Sent the command to the Attic Light."
    await until(lambda: helen.announced)
    assert helen.announced == [(ORIGIN, "I couldn't turn on the Attic Light: it didn't respond.")]


async def test_late_failure_is_announced_even_if_the_turn_is_cancelled(helen):
    turn = asyncio.create_task(helen.say("turn on the cellar light"))
    await asyncio.sleep(0.1)
    turn.cancel()
    await helen.adapter.drain()
    await until(lambda: helen.announced)
    assert helen.announced == [(ORIGIN, "I couldn't turn on the Cellar Light: The radio link is down.")]


async def test_slow_and_failing_lights_are_told_apart(helen, home_assistant):
    home_assistant.call("light.turn_off", ["light.hall_ceiling", "light.hall_sconce"])
    await helen.sees("light.hall_sconce", "off")
    reply = await helen.say("Turn on the hall lights.")
    await helen.sees("light.hall_sconce", "on")
    assert home_assistant.state("light.hall_ceiling") == "on"
    assert "Sent the command to the Hall Sconce." in reply or "Hall Sconce and" in reply
    said = " ".join([reply, *(text for _, text in helen.announced)])
    assert said.count("I couldn't turn on the Hall Spot: The radio link is down.") == 1


@pytest.mark.parametrize("failure_first", [True, False])
async def test_the_failed_light_is_named_in_either_order_of_arrival(
    helen, home_assistant, unhurried, monkeypatch, failure_first
):
    home_assistant.call("light.turn_off", ["light.hall_ceiling", "light.hall_sconce"])
    await helen.sees("light.hall_ceiling", "off")
    await helen.sees("light.hall_sconce", "off")
    turns = ["light.hall_spot", "light.hall_ceiling", "light.hall_sconce"][:: 1 if failure_first else -1]
    arrived, run = [], attempt.Attempt.run

    async def in_turn(self):
        await until(lambda: turns[len(arrived)] == self.result.entity.id)
        result = await run(self)
        arrived.append(result.entity.id)
        return result

    monkeypatch.setattr(attempt.Attempt, "run", in_turn)
    outcome = await helen.do(helen.plan("Turn on the hall lights."))
    await helen.adapter.drain()
    done, failed = "Turned on the Hall Ceiling and the Hall Sconce.", "I couldn't turn on the Hall Spot"
    assert outcome == Outcome(f"{done} {failed}: The radio link is down.", ok=False)
    assert (arrived, helen.announced) == (turns, [])
    assert {light for light in turns if home_assistant.state(light) == "on"} == set(turns) - {"light.hall_spot"}


async def test_command_that_a_newer_one_overtook_is_no_failure(helen, monkeypatch):
    ended, run, overtaken = [], attempt.Attempt.run, asyncio.Event()

    async def held_back(self):
        if self._change.act == "on":
            await overtaken.wait()
        ended.append(await run(self))

    monkeypatch.setattr(attempt.Attempt, "run", held_back)
    await helen.say("turn on the attic light")
    await helen.say("turn off the attic light")
    await until(lambda: ended)
    monkeypatch.setattr(attempt, "PATIENCE_SECONDS", 0.1)
    overtaken.set()
    await until(lambda: len(ended) == 2)
    assert ended[1].status is Status.SENT


async def test_answer_follows_live_state(helen, home_assistant):
    view = helen.adapter.view
    for state, reply in (("on", "Yes, the Landing Light is on."), ("off", "No, the Landing Light is off.")):
        home_assistant.call(f"light.turn_{state}", "light.landing_light")
        await helen.sees("light.landing_light", state)
        assert helen.plan("Is the landing light on?").action is None
        assert await helen.say("Is the landing light on?") == reply
    assert helen.adapter.view is view


async def test_success_is_worded_only_from_a_result(helen):
    plan = helen.plan("Close all the blinds.")
    assert (plan.action, plan.reply) == (None, "I don't know of any blinds in the house.")
    assert not claims_house_action(plan.reply)


async def test_both_halves_are_done(helen, home_assistant, unhurried):
    home_assistant.call("fan.turn_on", "fan.ceiling_fan")
    home_assistant.call("light.turn_off", "light.desk_lamp")
    await helen.sees("fan.ceiling_fan", "on")
    await helen.sees("light.desk_lamp", "off")
    reply = await helen.say("Turn off the ceiling fan and turn on the lamp.")
    assert reply == "Turned off the Ceiling Fan. Turned on the Desk Lamp."
    assert (home_assistant.state("fan.ceiling_fan"), home_assistant.state("light.desk_lamp")) == ("off", "on")


async def test_unlocking_waits_and_locking_does_not(helen, home_assistant, unhurried):
    home_assistant.call("lock.lock", "lock.front_door")  # tests in other files share this house
    await helen.sees("lock.front_door", "locked")
    proposal = helen.plan("Unlock the front door.")
    assert (await helen.do(proposal)).text == "That will unlock the Front Door. Shall I?"
    assert home_assistant.state("lock.front_door") == "locked"
    assert (await helen.do(proposal.on_yes)).text == "Unlocking the Front Door."
    await helen.sees("lock.front_door", "unlocked")
    assert await helen.say("Lock the front door.") == "Locking the Front Door."
    await helen.sees("lock.front_door", "locked")
    assert await helen.say("Lock the front door.") == "Locking the Front Door."  # this lock runs its motor again
    await helen.sees("lock.front_door", "locked")


@pytest.mark.parametrize("heard", ["Open the garage.", "run welcome", "let the dog out"])
async def test_whatever_opens_is_found_out(helen, heard):
    plan = helen.plan(heard)
    assert plan.action is None
    assert plan.on_yes.action


@pytest.mark.parametrize(
    ("heard", "reply", "entity_id", "attribute", "value"),
    [
        ("set kitchen lights to green", "Set the Kitchen Lights to green.", "light.kitchen_lights",
         "rgb_color", [0, 255, 0]),
        ("set the bed light to 40%", "Set the Bed Light to 40%.", "light.bed_light", "brightness", 102),
        ("bed light warm white", "Set the Bed Light to 2700 kelvin.", "light.bed_light", "color_temp_kelvin", 2700),
        ("set the living room fan to 66%", "Set the Living Room Fan to 66%.", "fan.living_room_fan", "percentage", 66),
        ("set the heat pump to 22", "Set the HeatPump to 22 degrees.", "climate.heatpump", "temperature", 22),
        ("set the ecobee to 20 degrees", "Set the Ecobee to between 18.5 and 21.5 degrees.", "climate.ecobee",
         "target_temp_low", 18.5),
        ("set the walkman volume to 30", "Set the volume of the Walkman to 30%.", "media_player.walkman",
         "volume_level", 0.3),
        ("mute the walkman", "Muted the Walkman.", "media_player.walkman", "is_volume_muted", True),
        ("next track on the walkman", "Skipped ahead on the Walkman.", "media_player.walkman", "media_track", 2),
        ("switch the TV to YouTube", "Set the TV to youtube.", "media_player.lounge_room", "source", "youtube"),
        ("set the humidifier to 55%", "Set the Humidifier to 55% humidity.", "humidifier.humidifier", "humidity", 55),
        ("play blue train", "Playing Blue Train on the Jukebox.", "media_player.jukebox", "media_title", "Blue Train"),
    ],
)  # fmt: skip
async def test_setting_is_made_and_read_back(
    helen, home_assistant, unhurried, heard, reply, entity_id, attribute, value
):
    assert await helen.say(heard) == reply
    assert home_assistant.attributes(entity_id)[attribute] == value


async def test_scene_script_search_and_forecast(helen, unhurried):
    assert await helen.say("activate mood lighting") == "Started Mood Lighting."
    assert await helen.say("run party time") == "Started Party Time."
    assert await helen.say("make the office lights blue") == "Set the Office lights to blue."
    assert await helen.say("play Giant Steps") == "I couldn't find Giant Steps on the Jukebox."
    assert (await helen.say("will it rain tomorrow")).startswith("Rain is possible. Tomorrow in New York: ")


async def test_list_and_calendar(helen, unhurried):
    assert await helen.say("add oat milk to my shopping list") == "Added oat milk to the Shopping list."
    assert await helen.say("put {eggs} on the shopping list") == "Added {eggs} to the Shopping list."
    assert await helen.say("what's on my shopping list") == "On the Shopping list: oat milk and {eggs}."
    assert await helen.say("take the egg off my shopping list") == "Took {eggs} off the Shopping list."
    assert await helen.say("tick off oat milk on my shopping list") == "Ticked off oat milk on the Shopping list."
    assert await helen.say("remove tea from my shopping list") == "I can't find tea on the Shopping list."
    added = helen.plan("add milk and jam to the shopping list")
    assert (await helen.do(added)).text == "Added milk to the Shopping list. Added jam to the Shopping list."
    assert (await helen.do(helen.plan("undo that", topic=added.topic))).ok
    assert await helen.say("read my shopping list") == "There's nothing on the Shopping list."
    assert (await helen.say("add Dentist to my calendar tomorrow at 3 pm")).startswith("Added Dentist to ")
    assert await helen.say("what's on my calendar tomorrow") == "You have Dentist at 3:00 pm tomorrow."


async def test_own_sentences_run_in_home_assistant(home_assistant, tmp_path, unhurried):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/pets.yaml").write_text(
        "intents: {FeedPet: {data: [{sentences: ['feed the {pet}']}]}, Missing: {data: [{sentences: [abracadabra]}]}}\n"
        "lists: {pet: {values: [cat]}}"
    )
    marks = Marks(trusted=["FeedPet", "Missing"])
    async with connected(home_assistant.url, home_assistant.token_file, tmp_path, marks) as helen:
        for heard, reply in (("Time to read.", "Enjoy your book."), ("Feed the cat!", "Feeding the cat.")):
            home_assistant.call("light.turn_off", "light.desk_lamp")
            assert await helen.say(heard) == reply
            assert home_assistant.state("light.desk_lamp") == "on"
        assert not (await helen.do(helen.plan("abracadabra"))).ok


@pytest.mark.parametrize(
    "text",
    ["intents: [", "- a list", "intents: {A: {}}", "intents: {A: {data: [{sentences: ['(open']}]}}",
     "intents: {A: {data: [{sentences: ['go {nowhere}']}]}}", "a: 2027-13-45", "a: &a [1]\nb: [" + "*a, " * 11 + "]"],
)  # fmt: skip
def test_bad_sentence_file_is_named(tmp_path, text):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/good.yaml").write_text("intents: {B: {data: [{sentences: [fine]}]}}")
    (tmp_path / "en/bad.yaml").write_text(text)
    with pytest.raises(HelenError, match=r"^\S+bad\.yaml: [^\n]+$"):
        HomeAssistant("http://127.0.0.1", tmp_path / "token", sentences_folder=tmp_path, announce=print)


async def test_names_and_exposure_are_kept_current(helen, home_assistant, unhurried):
    assert helen.plan("lock the kitchen door").targets == ()
    stored = helen.plan("turn on the landing light in ten minutes").action.payload
    home_assistant.command("config/entity_registry/update", entity_id="light.landing_light", aliases=[None, "Beacon"])
    await until(lambda: helen.plan("turn off the beacon").targets == ("light.landing_light",))
    await helen.say("turn off the beacon")
    assert await helen.adapter.perform_stored(stored, ORIGIN) == Outcome("Turned on the Landing Light.")
    await helen.say("turn off the beacon")

    home_assistant.expose("light.landing_light", exposed=False)
    try:
        await until(lambda: not helen.plan("turn on the beacon").targets)
        outcome = await helen.adapter.perform_stored(stored, ORIGIN)
        assert outcome == Outcome("Home Assistant no longer lets me use the Landing Light.", ok=False)
        assert home_assistant.state("light.landing_light") == "off"
    finally:
        home_assistant.expose("light.landing_light")


async def test_stored_command_that_has_come_to_open_a_door_is_refused(helen, home_assistant, unhurried):
    home_assistant.call("cover.open_cover", "cover.garage_door")
    await helen.sees("cover.garage_door", "open")
    stored = helen.plan("toggle the garage door in an hour").action.payload
    assert await helen.say("close the garage") == "Closed the Garage Door."
    assert not (await helen.adapter.perform_stored(stored, ORIGIN)).ok
    assert not (await helen.adapter.perform_stored("{", ORIGIN)).ok
    assert home_assistant.state("cover.garage_door") == "closed"


async def test_stored_command_obeys_a_bar_that_came_after_its_yes(helen, home_assistant, unhurried):
    home_assistant.call("lock.lock", "lock.front_door")
    await helen.sees("lock.front_door", "locked")
    stored = helen.plan("unlock the front door in an hour").on_yes.action.payload
    outcome = await helen.adapter.perform_stored(stored, ORIGIN, barred=True)
    assert (outcome.ok, outcome.refused) == (False, True)
    assert outcome.text.startswith("I did nothing about the Front Door. I don't unlock, open or disarm anything")
    assert home_assistant.state("lock.front_door") == "locked"


async def test_ducking_restores_the_volume_unless_it_was_changed(helen, home_assistant, unhurried):
    def volume():
        return home_assistant.attributes(player)["volume_level"]

    player = "media_player.kitchen"
    await helen.say("set the kitchen volume to 80")
    for _ in range(2):
        await helen.adapter.duck(player)
    assert volume() == 0.2
    await helen.adapter.unduck(player)
    assert volume() == 0.8

    await helen.adapter.duck(player)
    await helen.say("turn the kitchen volume down")
    await helen.adapter.unduck(player)
    assert volume() == 0.7

    await helen.adapter.duck(player)
    home_assistant.call("media_player.volume_set", player, volume_level=0.5)
    await until(lambda: helen.adapter.view.states[player].number("volume_level") == 0.5)
    await helen.adapter.unduck(player)
    assert volume() == 0.5


async def test_refused_token_is_tried_once_until_the_file_changes(home_assistant, tmp_path, monkeypatch):
    tried, connect = [], adapter_module.connect
    monkeypatch.setattr(adapter_module, "connect", lambda url, token: tried.append(token) or connect(url, token))
    monkeypatch.setattr(adapter_module, "_TOKEN_CHECK_SECONDS", 0.05)
    (token_file := tmp_path / "token").write_text("stale")
    async with connected(home_assistant.url, token_file, tmp_path) as helen:
        assert helen.adapter.view is Absent.TOKEN_REFUSED
        await asyncio.sleep(1)
        token_file.write_text(home_assistant.token)
        await until(lambda: isinstance(helen.adapter.view, House))
    assert tried == ["stale", home_assistant.token]


async def test_check_connection_names_cause_and_remedy(home_assistant):
    assert "entities exposed to Assist" in await check_connection(home_assistant.url + "/", home_assistant.token)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for url, token, fault in (
            (home_assistant.url, "wrong", "refused the token"),
            (f"http://127.0.0.1:{closed.getsockname()[1]}", "any", "nothing answers there"),
            (home_assistant.url + "/lovelace", "any", "is not Home Assistant"),
            ("not an address", "any", "not an http or https address"),
        ):
            with pytest.raises(HelenError, match=fault):
                await check_connection(url, token)


@pytest.fixture
async def brain(home_assistant, tmp_path):
    house = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"'
    async with scripted_brain(make_home(tmp_path / "home", house)) as brain:
        await until(lambda: isinstance(brain.house(), House))
        yield brain


@pytest.mark.slow
async def test_house_comes_back_after_a_restart_and_a_timer_runs_through_it(helen, brain, home_assistant, unhurried):
    rings, skipped = [], timedelta()
    brain.engine.announcements.listeners.add(
        lambda told: rings.append((told.origin, told.turn.record.written, told.silenced is not None))
    )
    brain.scheduler._now = lambda: (datetime.now(UTC) + skipped).astimezone(brain.settings.timezone)
    brain.scheduler._elapsed = lambda: brain.scheduler._now().timestamp()
    brain.tasks.start(brain.scheduler.run())
    await ask(brain, "set a timer for ten minutes", origin="pi", room="kitchen")
    (timer,) = brain.scheduler.timers
    plan = helen.plan("turn on the desk lamp")
    await asyncio.to_thread(home_assistant.stop)
    try:
        await until(lambda: helen.adapter.view is Absent.UNREACHABLE)
        assert await helen.say("turn on the desk lamp") == Absent.UNREACHABLE.reply
        assert not (await helen.do(plan)).ok
        await until(lambda: brain.house() is Absent.UNREACHABLE)
        assert "left" in (await ask(brain, "how long is left", origin="pi", room="kitchen")).spoken
    finally:
        home_assistant.start()
        await asyncio.to_thread(home_assistant.wait_until_running)
    await until(lambda: helen.plan("turn on the desk lamp").targets, 60)
    assert await helen.say("turn on the desk lamp") == "Turned on the Desk Lamp."

    await until(lambda: isinstance(brain.house(), House), 60)
    assert (rings, brain.scheduler.timers) == ([], [timer])
    skipped = timer.due - datetime.now(UTC)
    await until(lambda: rings)
    assert rings == [(Origin("pi", "kitchen"), "Your 10-minute timer is done.", True)]


async def test_a_second_change_to_one_device_starts_from_the_first(helen, home_assistant):
    home_assistant.call("light.turn_off", "light.bed_light")
    await helen.sees("light.bed_light", "off")
    said = await helen.say("Turn on the bed light and then turn it off")
    assert "already" not in said
    await helen.say("Set the heatpump to 24")
    await helen.say("Set the heatpump to 20 and then turn it up two degrees")
    await until(lambda: helen.adapter.view.states["climate.heatpump"].number("temperature") == 22)
