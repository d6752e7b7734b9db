"""A real Home Assistant pipeline through Helen's real recogniser and voices. The language model is scripted."""

import asyncio
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import pytest_asyncio
import soxr
from wyoming.audio import AudioChunk
from wyoming.event import Event

from helen_brain.adapters.journal import read_turns
from helen_brain.core.origin import Origin
from helen_brain.settings import load_settings
from helen_brain.surfaces.assist import serve_assist
from helen_brain.surfaces.server import open_hub
from helen_brain.turns.models import Models
from helen_proto.framing import encode_frame, read_frame
from support.brains import make_home
from support.checks import checked
from support.home_assistant import running_house
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain
from support.visitors import visiting
from support.voices import quiet, say

pytestmark = pytest.mark.asyncio(loop_scope="module")
PATIENCE = 120
LOCK = "lock.front_door"
SETTINGS = """
[house]
url = "{house.url}"
token_file = "{house.token_file}"
[assist]
host = "127.0.0.1"
port = 0
[rooms.porch]
may_unlock = false
[rooms.kitchen]
may_unlock = true
[rooms.bedroom]
may_unlock = true
"""
# This long after a reply should have ended, Home Assistant shows a Wyoming satellite as idle, whatever it is doing.
LATE_IDLE_SECONDS = 2.2


class Device:
    """A Wyoming satellite that Home Assistant connects to. It takes as long over audio as a loudspeaker would."""

    def __init__(self, name):
        self.name, self.events, self.played, self.stop_after, self.settled_at = name, [], [], None, 0
        self.is_running = False

    async def serve(self, reader, writer):
        loop = asyncio.get_running_loop()
        with suppress(OSError, asyncio.CancelledError):
            while event := await read_frame(reader):
                self.events.append(event)
                match event.type:
                    case "describe":
                        about = {"name": self.name, "installed": True, "attribution": {"name": "", "url": ""}}
                        writer.write(encode_frame(Event("info", {"satellite": about})))
                    case "run-satellite":
                        self.writer, self.is_running = writer, True
                    case "ping":
                        writer.write(encode_frame(Event("pong")))
                    case "audio-start":
                        audio = b""
                    case "audio-chunk":
                        audio += event.payload
                    case "audio-stop":
                        seconds = len(audio) / 2 / 22050
                        self.settled_at = loop.time() + seconds + LATE_IDLE_SECONDS
                        loop.call_later(self.stop_after or seconds, self._finish, audio)
        writer.close()

    def _finish(self, audio):
        self.played.append(audio)
        self.writer.write(encode_frame(Event("played")))

    async def speak(self, words):
        """Stream, with no `audio-stop`, until there is a verdict. Gives the transcript."""
        audio = np.r_[quiet(0.3), await asyncio.to_thread(say, words), quiet(PATIENCE)]
        self.events.clear()
        self.writer.write(encode_frame(Event("run-pipeline", {"start_stage": "asr", "end_stage": "tts"})))
        for at in range(0, len(audio), 1024):
            if verdict := next((event for event in self.events if event.type in ("transcript", "error")), None):
                return verdict.data["text"]
            self.writer.write(encode_frame(AudioChunk(16000, 2, 1, audio[at : at + 1024].tobytes()).event()))
            await asyncio.sleep(1024 / 16000)
        raise AssertionError("nothing stopped listening")

    async def ask(self, words):
        """Gives the reply's audio, once that has played."""
        before = len(self.played)
        await self.speak(words)
        await eventually(lambda: len(self.played) > before, PATIENCE)
        return self.played[before]

    async def ask_afresh(self, words):
        """For a reply whose playing must be followed truly."""
        await asyncio.sleep(self.settled_at - asyncio.get_running_loop().time())
        await self.ask(words)


def wire(house, helen_port, devices):
    ids = {}

    def helen_is_added():
        entities = (state["entity_id"] for state in house.rest("/api/states"))
        ids.update({id_.partition(".")[0]: id_ for id_ in entities if id_.endswith(".helen")})
        return len(ids) == 3

    house.add_wyoming(helen_port)
    house.wait_until(helen_is_added)
    pipeline = house.command(
        "assist_pipeline/pipeline/create", name="Helen", language="en", prefer_local_intents=True,
        conversation_engine=ids["conversation"], conversation_language="en", stt_engine=ids["stt"], stt_language="en",
        tts_engine=ids["tts"], tts_language="en", tts_voice=None, wake_word_entity=None, wake_word_id=None,
    )  # fmt: skip
    house.command("assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"])
    house.command("config/area_registry/update", area_id="hall", aliases=["Porch"])
    for area, device in devices.items():
        device.id = house.add_wyoming(device.port)[0]["device_id"]
        house.command("config/device_registry/update", device_id=device.id, area_id=area)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def site(tmp_path_factory):
    async with AsyncExitStack() as stack:
        house = stack.enter_context(running_house(tmp_path_factory.mktemp("assist"), voice=True))
        home = make_home(tmp_path_factory.mktemp("home"), SETTINGS.format(house=house))
        models = Models(home, load_settings(home))
        stack.push_async_callback(models.close)
        real = {name: getattr(models, name) for name in ("recognizer", "synthesizer", "detection")}
        brain = await stack.enter_async_context(scripted_brain(home, ScriptedBackend("Rest well."), **real))
        await models.recognizer.ready()
        brain.tasks.start(brain.scheduler.run())
        hub = await stack.enter_async_context(open_hub(brain))
        service = await stack.enter_async_context(serve_assist(hub))
        devices = {"kitchen": Device("Plain"), "bedroom": Device("Attentive"), "hall": Device("Outer")}
        for device in devices.values():
            server = await asyncio.start_server(device.serve, "127.0.0.1", 0)
            stack.callback(server.close)
            device.port = server.sockets[0].getsockname()[1]
        await asyncio.to_thread(wire, house, service.port, devices)
        rooms = {"Kitchen", "Bedroom", "Porch"}
        await eventually(lambda: {origin.room for origin in service.devices.origins()} == rooms, PATIENCE)
        await eventually(lambda: all(device.is_running for device in devices.values()), PATIENCE)

        async def words_in(audio):
            pcm = soxr.resample(np.frombuffer(audio, np.int16), 22050, 16000).tobytes()
            return (await models.recognizer.transcribe(pcm, [])).text.lower()

        async def typed(text, **fields):
            fields |= {"text": text, "agent_id": "conversation.helen"}
            result = await asyncio.to_thread(house.command, "conversation/process", **fields)
            return result["response"]["speech"]["plain"]["speech"].strip(), result["conversation_id"]

        def turns():
            return list(read_turns(home.journal))

        yield SimpleNamespace(house=house, hub=hub, brain=brain, words_in=words_in, typed=typed, turns=turns, **devices)


async def becomes(site, entity_id, state):
    await eventually(lambda: site.brain.house().states[entity_id].value == state, PATIENCE)


async def locked(site, lock=LOCK):
    await asyncio.to_thread(site.house.call, "lock.lock", lock)
    await becomes(site, lock, "locked")


async def test_a_spoken_command_acts_in_the_devices_room_and_is_answered_aloud(site):
    assert site.house.state("light.kitchen_lights") == "on"
    reply = await site.kitchen.ask("Turn off the lights.")
    assert (site.house.state("light.kitchen_lights"), site.house.state("light.ceiling_lights")) == ("off", "on")
    assert "off" in await site.words_in(reply)
    turn = site.turns()[-1]
    assert (turn.origin, turn.room, turn.branch) == (f"assist:{site.kitchen.id}", "Kitchen", "house")


async def test_a_device_that_can_listen_is_asked_and_a_trigger_that_unlocks_waits_for_its_yes(site):
    await locked(site, "lock.side_door")
    before = len(site.turns())
    await site.bedroom.ask_afresh("Let the dog out.")
    assert site.house.state("sensor.last_question").endswith("Shall I?")
    assert site.house.state("lock.side_door") == "locked"
    await site.bedroom.ask("Yes, please.")
    await becomes(site, "lock.side_door", "unlocked")
    assert [turn.branch for turn in site.turns()[before:]] == ["house", "confirm"]  # and none from running the trigger


async def test_a_yes_unlocks_only_at_the_device_that_played_the_cost(site):
    await locked(site)
    await site.kitchen.ask_afresh("Unlock the front door.")
    assert site.turns()[-1].asks
    for elsewhere in ({"device_id": site.bedroom.id}, {}):
        assert (await site.typed("yes", **elsewhere))[0].startswith("Nothing is waiting")
    assert site.house.state(LOCK) == "locked"
    await site.kitchen.ask("Yes, please.")
    await becomes(site, LOCK, "unlocked")


@pytest.mark.slow
async def test_a_room_that_may_not_unlock_holds_under_its_alias_and_against_local_intents(site):
    await locked(site)
    before = len(site.turns())
    await site.hall.ask("Unlock the front door.")
    assert [(turn.room, turn.branch, turn.asks) for turn in site.turns()[before:]] == [("Porch", "house", False)]
    assert site.house.state(LOCK) == "locked"
    assert "don't know where" in (await site.typed("unlock the front door", device_id="unheard-of"))[0]


async def test_with_may_unlock_unset_no_device_or_chat_opens_a_way_in(site, monkeypatch):
    await locked(site)
    await locked(site, "lock.side_door")
    settings = site.brain.settings.model_copy(update={"rooms": {}})
    monkeypatch.setattr(site.brain, "snapshot", replace(site.brain.snapshot, settings=settings))
    for words in ("Unlock the front door.", "Let the dog out."):
        before = len(site.turns())
        await site.kitchen.ask(words)
        assert ["may_unlock" in turn.written for turn in site.turns()[before:]] == [True]
    refusal, chat = await site.typed("unlock the front door")
    assert "may_unlock" in refusal
    await site.typed("yes", conversation_id=chat)
    assert (site.house.state(LOCK), site.house.state("lock.side_door")) == ("locked", "locked")


async def test_a_typed_chat_is_shown_the_cost_and_is_its_own_origin(site):
    await asyncio.to_thread(site.house.call, "light.turn_off", "light.desk_lamp")
    await becomes(site, "light.desk_lamp", "off")
    cost, chat = await site.typed("desk lamp")
    assert cost.endswith("Shall I?")
    assert (await site.typed("yes"))[0].startswith("Nothing is waiting")
    await site.typed("yes", conversation_id=chat)
    await becomes(site, "light.desk_lamp", "on")


async def test_the_check_fails_for_each_way_that_home_assistant_can_act_first(site, tmp_path):
    async def faults(marks=""):
        house = f'[house]\nurl = "{site.house.url}"\ntoken_file = "{site.house.token_file}"\n{marks}'
        is_sound, report = await checked(make_home(tmp_path, house))
        found = [line for line in report.splitlines() if line.startswith("FAULT  assist")]
        assert is_sound == (not found), report
        return found

    async def update(**fields):
        fields = {key: value for key, value in (pipeline | fields).items() if key != "id"}
        await asyncio.to_thread(command, "assist_pipeline/pipeline/update", pipeline_id=pipeline["id"], **fields)

    command, trusted = site.house.command, 'trusted = ["automation.let_the_dog_out"]'
    pipelines = await asyncio.to_thread(command, "assist_pipeline/pipeline/list")
    (pipeline,) = (one for one in pipelines["pipelines"] if one["name"] == "Helen")
    local, trigger = await faults()
    assert ("Prefer handling commands locally" in local, '"let the dog out"' in trigger) == (True, True)
    try:
        await update(prefer_local_intents=False)
        assert await faults(trusted) == []
        await update(prefer_local_intents=False, conversation_engine="conversation.home_assistant")
        assert ["another agent" in line for line in await faults(trusted)] == [True]
    finally:
        await update()


async def test_a_cost_that_was_stopped_early_takes_no_yes(site, monkeypatch):
    await locked(site)
    monkeypatch.setattr(site.kitchen, "stop_after", 0.1)
    await site.kitchen.ask_afresh("Unlock the front door.")
    await eventually(lambda: site.turns()[-1].status == "cancelled", PATIENCE)
    assert (await site.typed("yes", device_id=site.kitchen.id))[0].startswith("Nothing is waiting")
    assert site.house.state(LOCK) == "locked"


@pytest.mark.slow
async def test_a_reply_is_not_journalled_as_cut_when_home_assistant_forces_idle_for_the_one_before(site, monkeypatch):
    loop, kitchen, due = asyncio.get_running_loop(), site.kitchen, asyncio.Event()
    story = "Long ago, in a valley far beyond the northern hills, there lived a miller who kept seven geese. "
    monkeypatch.setattr(site.brain.snapshot.backend, "script", (story,) * 3)
    monkeypatch.setattr(kitchen, "stop_after", 0.1)
    await asyncio.sleep(kitchen.settled_at - loop.time())
    before = len(kitchen.played)
    await kitchen.speak("Tell me a story.")
    began = loop.time()
    await eventually(lambda: len(kitchen.played) > before, PATIENCE)
    monkeypatch.setattr(kitchen, "stop_after", None)
    monkeypatch.setattr(site.brain.snapshot.backend, "script", (due, story))
    forced_at = began + len(kitchen.played[-1]) / 44100 + LATE_IDLE_SECONDS
    loop.call_at(forced_at - 1, due.set)
    await kitchen.speak("Tell me another story.")
    assert not due.is_set()
    await eventually(lambda: len(kitchen.played) > before + 1 and not site.brain.engine.live_turns(), PATIENCE)
    assert (site.turns()[-1].status, site.turns()[-1].spoken) == ("done", story.strip())


@pytest.mark.slow
async def test_the_same_words_come_in_each_personas_own_voice(site, monkeypatch):
    synthesizer, voices = site.brain.models.synthesizer, []
    speak = synthesizer.speak

    async def noting(voice, text, *priority):
        voices.append(voice)
        return await speak(voice, text, *priority)

    monkeypatch.setattr(synthesizer, "speak", noting)
    first, second = [await site.kitchen.ask(f"{name}, what year is it?") for name in ("Mike", "Helen")]
    assert site.turns()[-1].spoken == site.turns()[-2].spoken
    assert set(voices) == {site.brain.cast["mike"].voice, site.brain.cast["helen"].voice}
    assert first != second


@pytest.mark.slow
async def test_a_timer_rings_on_its_device_until_the_wake_word(site):
    before = len(site.bedroom.played)
    await ask(site.brain, "set a timer for one second", origin=f"assist:{site.bedroom.id}", room="Bedroom")
    await eventually(lambda: len(site.bedroom.played) >= before + 2, PATIENCE)
    site.bedroom.events.clear()
    for event in (Event("run-pipeline", {"start_stage": "asr", "end_stage": "tts"}), Event("audio-stop")):
        site.bedroom.writer.write(encode_frame(event))  # the wake word, and then nothing
    quiet_spell = asyncio.sleep(4.5)  # longer than the gap between rings
    heard, _ = await asyncio.gather(site.words_in(site.bedroom.played[before]), quiet_spell)
    assert "timer" in heard
    assert "audio-start" not in [event.type for event in site.bedroom.events]


async def test_a_room_with_a_satellite_of_helens_own_is_told_once(site):
    kitchen_before, hall_before = len(site.kitchen.played), len(site.hall.played)
    async with visiting(site.hub, "kitchen") as own:
        site.brain.engine.announce(Origin(f"assist:{site.kitchen.id}", "Kitchen"), "Tea.")
        site.brain.engine.announce(Origin("desk", "porch"), "The parcel has arrived at the gate.")
        await eventually(lambda: own.of("audio-stop") and len(site.hall.played) > hall_before, PATIENCE)
    assert own.of("synthesize")[0].data["text"] == "Tea."
    assert "arrived" in await site.words_in(site.hall.played[-1])
    assert len(site.kitchen.played) == kitchen_before


async def test_a_ringing_that_the_device_cuts_short_is_over(site, monkeypatch):
    """A Voice PE that hears "stop" or its wake word only ends the announcement; no pipeline starts."""
    hushed, before = [], len(site.kitchen.played)
    hush = (announcements := site.brain.engine.announcements).hush
    monkeypatch.setattr(announcements, "hush", lambda origin: hushed.append(origin) or hush(origin))
    monkeypatch.setattr(site.kitchen, "stop_after", 1)
    await ask(site.brain, "set a timer for one second", origin=f"assist:{site.kitchen.id}", room="Kitchen")
    await eventually(lambda: hushed, 30)
    site.kitchen.events.clear()
    await asyncio.sleep(3)  # longer than the gap between rings
    assert (hushed[0].room, len(site.kitchen.played)) == ("Kitchen", before + 1)
    assert "audio-start" not in [event.type for event in site.kitchen.events]


async def test_a_device_is_told_to_close_its_microphone_before_a_persona_is_asked(site, monkeypatch):
    monkeypatch.setattr("helen_brain.surfaces.assist.hearing._LONGEST_PAUSE_SECONDS", PATIENCE)
    await site.bedroom.ask("Why is the sky blue?")
    told = [event.type for event in site.bedroom.events]
    assert told.index("voice-stopped") < told.index("transcript")  # to ESPHome, that is stt-vad-end


@pytest.mark.slow
async def test_the_intercom_reaches_a_device_at_its_rooms_volume_though_home_assistant_keeps_audio(site):
    site.hub.other_origins = lambda: [Origin(f"assist:{site.kitchen.id}", "Kitchen")]
    peaks = []
    for volume in ("Set your volume to 4", "Normal volume"):
        await ask(site.brain, volume, origin="phone", room="Kitchen")
        before = len(site.kitchen.played)
        assert (await ask(site.brain, "Tell the kitchen the taxi is here")).written == "Announcing it in the Kitchen."
        await eventually(lambda before=before: len(site.kitchen.played) > before, PATIENCE)
        assert "taxi" in await site.words_in(site.kitchen.played[before])
        peaks.append(np.frombuffer(site.kitchen.played[before], np.int16)[-30000:].max())
    site.hub.other_origins = list
    assert peaks[0] / peaks[1] == pytest.approx(0.35, abs=0.07)
