"""Field cases through a whole room. The speech detector is real; what is heard and answered follows a script.

Audio is handed over at once and then stops, so a verdict shows how much audio was enough, whatever the clock does.
"""

import asyncio
import socket
import uuid
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pytest
from wyoming.event import Event

from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.worker import Worker
from helen_brain.core.origin import Origin
from helen_brain.speech.transcript import Transcript
from helen_brain.speech.utterance import Utterance
from helen_brain.surfaces.rooms import wyoming_links
from helen_brain.turns.arbiter import Arbiter
from helen_proto.framing import encode_frame
from support.brains import make_home
from support.scripted import CountingVoice, ScriptedBackend, ask, eventually, hub_of, scripted_brain
from support.visitors import LevelCode, visiting
from support.voices import quiet, say

SPEECH = "Set a timer for ten minutes."  # the sound of every request; the words are the script's
OVER = {"trigger": "speech", "heard_ms": 300, "lead_ms": 300}


class NamedVoice(CountingVoice):
    async def speak(self, voice, text, priority=None):
        return await super().speak(voice, f"{voice}: {text}")


@pytest.fixture
def serving(tmp_path):
    @asynccontextmanager
    async def serve(*answer):
        async def transcribe(pcm, hints):
            return Transcript(hub.words)

        home, backend = make_home(tmp_path, 'opener = "none"\nspeculate = false'), ScriptedBackend(*answer)
        with closing(Worker("detection")) as detection:
            models = {"recognizer": SimpleNamespace(transcribe=transcribe), "synthesizer": NamedVoice()}
            async with scripted_brain(home, backend, detection=detection, **models) as brain, hub_of(brain) as hub:
                brain.tasks.start(brain.scheduler.run())
                hub.backend, hub.turns = backend, lambda: list(read_turns(home.journal))
                yield hub

    return serve


async def hears(hub, visitor, words, samples=None, **activation):
    """The brain's verdict, with its turn's id as `turn`."""
    hub.words, turn = words, str(uuid.uuid4())
    visitor.tell("run-pipeline", turn=turn, **activation)
    visitor.send_audio(turn, np.r_[say(SPEECH), quiet(1.6)] if samples is None else samples)
    await eventually(lambda: visitor.of("transcript", turn) or visitor.of("not-handled", turn), 30)
    (verdict,) = visitor.of("transcript", turn) + visitor.of("not-handled", turn)
    return SimpleNamespace(type=verdict.type, **verdict.data)


def spoken(visitor, turn):
    return visitor.of("synthesize", turn)[-1].data["text"]


def set_clock(monkeypatch, moment):
    clock = SimpleNamespace(now=lambda zone: moment.astimezone(zone))
    monkeypatch.setattr("helen_brain.app.brain.datetime", clock)


async def test_every_spoken_time_is_in_the_zone_of_the_settings(home, monkeypatch):
    home.settings.write_text('timezone = "Europe/Istanbul"')
    set_clock(monkeypatch, datetime(2027, 3, 1, 22, 30, tzinfo=UTC))
    async with scripted_brain(home) as brain:
        assert (await ask(brain, "What time is it?")).spoken == "It's one thirty in the morning."
        assert "Tuesday" in (await ask(brain, "What day is it?")).spoken
        assert "7" in (await ask(brain, "Wake me at 7 am.")).written
        assert [timer.due for timer in brain.scheduler.timers] == [datetime(2027, 3, 2, 4, tzinfo=UTC)]


async def test_after_a_restart_a_timer_rings_in_its_own_room_alone(serving, monkeypatch):
    set_clock(monkeypatch, start := datetime(2027, 3, 1, 12, tzinfo=UTC))
    async with serving() as hub, visiting(hub) as kitchen:
        await kitchen.finish((await hears(hub, kitchen, SPEECH)).turn)
    set_clock(monkeypatch, start + timedelta(minutes=4))
    async with serving() as hub, visiting(hub) as kitchen, visiting(hub, "hall") as hall:
        assert "6 minutes" in (await ask(hub.brain, "how long is left on the timer")).written
        set_clock(monkeypatch, start + timedelta(minutes=10))
        await eventually(lambda: kitchen.of("audio-stop"), 30)
        assert (spoken(kitchen, None), hall.events) == ("Your ten-minute timer is done.", [])


async def test_a_timer_follows_a_satellite_that_comes_back_in_another_room(serving):
    async with serving() as hub:
        await ask(hub.brain, SPEECH, origin="pi", room="hall")
        async with hub.attach(Origin("pi", "study"), None):
            assert [timer.origin.room for timer in hub.brain.scheduler.timers] == ["study"]


async def test_after_a_ring_is_stopped_the_reply_is_not_repeated_and_the_next_is_audible(serving):
    async with serving("The moon is far.") as hub, visiting(hub) as kitchen:
        reply = await hears(hub, kitchen, "Tell me about the moon.")
        hub.brain.engine.announce(kitchen.room.origin, "Your timer is done.", branch="timer", silenced=asyncio.Event())
        await eventually(lambda: kitchen.of("audio-stop", reply.turn))
        kitchen.tell("played", turn=reply.turn)
        await eventually(lambda: len(kitchen.of("audio-stop")) == 2)
        stop = await hears(hub, kitchen, "Stop.", over=kitchen.of("audio-stop")[-1].data["turn"], **OVER)
        await kitchen.finish(stop.turn)
        await kitchen.finish((after := await hears(hub, kitchen, "What time is it?")).turn)
        assert any(any(chunk.payload) for chunk in kitchen.of("audio-chunk", after.turn))
        assert sum("moon" in line.data["text"] for line in kitchen.of("synthesize")) == 1


@pytest.mark.parametrize("word", ["Yes.", "No."])
async def test_a_short_answer_at_once_needs_no_more_than_a_short_pause(serving, word):
    async with serving() as hub, visiting(hub) as kitchen:
        await kitchen.finish((await hears(hub, kitchen, "Run the weekly ingest.")).turn)
        await kitchen.finish((await hears(hub, kitchen, word, np.r_[say(word), quiet(0.6)], trigger="follow-up")).turn)
        assert (hub.turns()[-1].branch, bool(hub.turns()[-1].targets)) == ("confirm", word == "Yes.")


async def test_three_seconds_of_television_after_a_command_are_enough(serving):
    programme = say("Meanwhile heavy rain moved across the northern counties and flooded several roads", "kristin")
    samples = np.resize(np.trim_zeros(programme // 200) * 20, len(say(SPEECH)) + 3 * 16000)
    samples[: len(say(SPEECH))] += say(SPEECH)
    async with serving() as hub, visiting(hub) as kitchen:
        assert (await hears(hub, kitchen, SPEECH, samples)).type == "transcript"


async def test_a_false_wake_is_over_after_five_seconds_whatever_the_recogniser_invents(serving):
    async with serving() as hub, visiting(hub) as kitchen:
        for samples in (quiet(5.2), np.r_[say("Ah."), quiet(5)]):
            assert (await hears(hub, kitchen, "Thanks for watching!", samples)).type == "not-handled"
            await eventually(kitchen.room.idle.is_set)
        assert (hub.turns(), kitchen.of("audio-start")) == ([], [])


async def test_during_a_reply_in_the_far_room_the_nearer_answers_once(serving):
    begun, rest = np.split(np.r_[say(SPEECH), quiet(1.6)], [16000])
    async with serving() as hub, visiting(hub, "hall") as hall, visiting(hub) as kitchen:
        reply = await hears(hub, hall, "Count for me.")
        hub.words = SPEECH
        hall.tell("run-pipeline", turn="far", level_db=10, over=reply.turn, heard_ms=300)
        kitchen.tell("run-pipeline", turn="near", level_db=25)
        utterances = [visitor.room._listening.listener.utterance for visitor in (hall, kitchen)]
        for samples in (begun, rest):  # both rooms hear the beginning before either hears the end
            hall.send_audio("far", samples // 3)
            kitchen.send_audio("near", samples)
            await eventually(lambda: all(utterance.seconds > 0.9 for utterance in utterances), 30)
        await kitchen.finish("near")
        await eventually(lambda: hall.of("not-handled", "far"), 30)
        assert (hall.of("audio-start", "far"), hall.silenced) == ([], [reply.turn])
        assert [timer.origin.room for timer in hub.brain.scheduler.timers] == ["kitchen"]


@pytest.mark.looptime
async def test_a_lone_satellite_waits_for_no_rival():
    arbiter, clock = Arbiter(), asyncio.get_running_loop().time
    began = clock()
    assert await arbiter.award(arbiter.claim("kitchen", Utterance(0), 20), SPEECH)
    assert clock() == began


async def test_her_own_question_is_neither_a_turn_nor_a_yes(serving):
    async with serving() as hub, visiting(hub) as kitchen:
        await kitchen.finish((await hears(hub, kitchen, "Run the weekly ingest.")).turn)
        assert (await hears(hub, kitchen, "Shall I?", trigger="follow-up")).type == "not-handled"
        assert (len(hub.turns()), len(hub.brain.engine.routes.proposals())) == (1, 1)


@pytest.mark.parametrize("before_the_stall", [[], ["The first part. ", "The "]], ids=["no audio yet", "mid-reply"])
async def test_the_old_answer_stops_being_written_and_the_new_one_plays_in_full(serving, before_the_stall):
    async with serving(*before_the_stall, gate := asyncio.Event(), "rest of it.") as hub, visiting(hub) as kitchen:
        old = await hears(hub, kitchen, "Tell me about the moon.")
        await eventually(lambda: hub.backend.streams_open and (not before_the_stall or kitchen.of("audio-chunk")))
        hub.backend.script = ["The sun is hot. ", "It is a star."]
        new = await hears(hub, kitchen, "And what about the sun?", over=old.turn, **OVER)
        await kitchen.finish(new.turn)
        assert hub.backend.streams_open == 0
        gate.set()
        since = kitchen.events[kitchen.events.index(kitchen.of("transcript", new.turn)[0]) :]
        assert {event.data["turn"] for event in since} == {new.turn}
        assert spoken(kitchen, new.turn) == "The sun is hot. It is a star."


async def test_attention_and_a_bare_wake_word_let_her_go_on_and_yeah_stop_ends_it(serving):
    async with serving() as hub, visiting(hub) as kitchen:
        reply = await hears(hub, kitchen, "Count for me.")
        await eventually(lambda: kitchen.of("audio-stop", reply.turn))
        for words in ("Mm-hm.", "Yeah."):
            assert (await hears(hub, kitchen, words, over=reply.turn, **OVER)).type == "not-handled"
        assert (await hears(hub, kitchen, "", quiet(5.2), over=reply.turn, heard_ms=300)).type == "not-handled"
        assert (kitchen.room.speaker.playing.id, kitchen.silenced, len(hub.turns())) == (reply.turn, [], 1)
        await kitchen.finish((await hears(hub, kitchen, "Yeah, stop.", over=reply.turn, **OVER)).turn)
        await eventually(lambda: [turn.status for turn in hub.turns()] == ["cancelled", "done"])


async def test_each_persona_says_every_line_in_its_own_voice_and_turn(serving):
    async with serving("Roses are red\nViolets", " are blue\n\nThe end.") as hub, visiting(hub) as kitchen:
        voices = [hub.brain.cast[name].voice for name in ("mike", "hank")]
        for name, voice in zip(("Mike", "Hank"), voices, strict=True):
            await kitchen.finish((reply := await hears(hub, kitchen, f"{name}, give me a verse.")).turn)
            assert spoken(kitchen, reply.turn) == "Roses are red. Violets are blue. The end."
            assert f"{voice}: Violets are blue." in hub.brain.models.synthesizer.said
        assert voices[0] != voices[1]


@pytest.mark.looptime
async def test_a_stock_satellite_that_is_off_is_logged_once_and_holds_up_no_room(serving, monkeypatch):
    losses, writers = [], []
    monkeypatch.setattr(wyoming_links, "lost_because", lambda error: losses.append(error) or "off")
    dials, connect = [], asyncio.open_connection
    monkeypatch.setattr(asyncio, "open_connection", lambda *address: dials.append(address) or connect(*address))

    def switched_on(_, writer):
        writers.append(writer)
        writer.write(encode_frame(Event("info", {"satellite": {"name": "study", "area": "study"}})))

    async with serving() as hub, visiting(hub) as kitchen:
        with socket.socket() as port:
            port.bind(("127.0.0.1", 0))
            hub.brain.tasks.start(wyoming_links.StockSatellite(*port.getsockname()).serve(hub))
            audio = LevelCode(hub.brain, ["What time is it?"]).audio(0, pause=30)
            assert (await hears(hub, kitchen, "", audio)).type == "transcript"
            await eventually(lambda: len(dials) > 10)
            server = await asyncio.start_server(switched_on, sock=port)
            await eventually(lambda: len(hub.rooms) == 2)
            assert len(losses) == 1
            server.close()
            writers[0].close()
