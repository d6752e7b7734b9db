"""Rooms with the real speech detector and recogniser. The answers and their audio are scripted."""

import asyncio
from contextlib import asynccontextmanager

import numpy as np
import pyroomacoustics
import pytest
from scipy.signal import fftconvolve

from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.worker import Worker
from helen_brain.core.origin import Origin
from helen_brain.core.prompt import CUT_OFF
from helen_brain.speech.whisper import Whisper
from support.brains import make_home
from support.scripted import WORD_MS, ScriptedBackend, ask, eventually, hub_of, scripted_brain
from support.visitors import visiting
from support.voices import quiet, say

LONG_ANSWER = ["The first part is here. ", "The second part is here. ", "The third part is here."]


@pytest.fixture(scope="module")
def hearing():
    workers = Worker("models"), Worker("detection")
    recognizer = Whisper("openai/whisper-small", "cpu", workers[0])
    asyncio.run(recognizer.ready())
    yield {"recognizer": recognizer, "detection": workers[1]}
    for worker in workers:
        worker.close()


@pytest.fixture
def serving(hearing, tmp_path):
    @asynccontextmanager
    async def serve(settings=""):
        home = make_home(tmp_path, settings)
        async with scripted_brain(home, ScriptedBackend(*LONG_ANSWER), **hearing) as brain, hub_of(brain) as hub:
            brain.tasks.start(brain.scheduler.run())
            hub.turns = lambda: list(read_turns(home.journal))
            yield hub

    return serve


def heard_at(samples, metres):
    absorption, order = pyroomacoustics.inverse_sabine(0.4, [9, 6, 2.6])
    room = pyroomacoustics.ShoeBox(
        [9, 6, 2.6], 16000, materials=pyroomacoustics.Material(absorption), max_order=min(order, 15)
    )
    room.add_source([1, 2, 1.5]).add_microphone([1 + metres, 2.3, 1.1]).compute_rir()
    return fftconvolve(samples, room.rir[0][0]) * 0.4


def trimmed(samples):
    loud = np.flatnonzero(np.abs(samples) > 300)
    return samples[loud[0] : loud[-1]]


async def test_wake_word_and_request_in_one_breath_or_two(serving):
    wake = say("Okay Nabu")
    async with serving() as hub, visiting(hub) as kitchen:
        for samples in (
            say("Okay Nabu set a timer for ten minutes."),
            np.r_[wake, quiet(1), say("Set a timer for ten minutes.")],
        ):
            verdict = await kitchen.speak(samples, wake_word_name="okay_nabu", lead_ms=len(wake) // 16)
            assert verdict.data["text"].lower().startswith("set a timer")
        assert [turn.seconds for turn in hub.turns()] == [600, 600]


@pytest.mark.parametrize(
    ("first", "pause", "rest", "seconds"),
    [
        ("Set a timer for", 1, "twelve minutes.", 720),
        ("Set a timer for three hours", 0.3, "and ten minutes.", 11400),
        ("Set a timer for two minutes", 0.6, "and thirty seconds.", 150),
    ],
)
async def test_a_pause_inside_a_request_makes_one_turn(serving, first, pause, rest, seconds):
    async with serving() as hub, visiting(hub, is_stock=True) as kitchen:
        await kitchen.speak(np.r_[trimmed(say(first)), quiet(pause), trimmed(say(rest))])
        assert [turn.seconds for turn in hub.turns()] == [seconds]


@pytest.mark.slow
async def test_a_television_does_not_keep_her_listening(serving):
    programme = say(
        "Meanwhile heavy rain moved across the northern counties and flooded several roads overnight", "kristin"
    )
    async with serving() as hub, visiting(hub) as kitchen:
        verdict = await kitchen.speak(say("Set a timer for ten minutes."), np.trim_zeros(programme // 200) * 20)
        assert [turn.seconds for turn in hub.turns()] == [600]
        assert "rain" not in verdict.data["text"]


async def test_a_false_wake_leaves_nothing(serving):
    clatter = np.random.default_rng(1).normal(0, 6000, 4000) * np.exp(-np.arange(4000) / 500)
    async with serving() as hub, visiting(hub, is_stock=True) as kitchen:
        verdict = await kitchen.speak(np.r_[quiet(0.5), clatter])
        assert (verdict.type, hub.turns(), kitchen.of("audio-start")) == ("error", [], [])


async def test_a_short_yes_in_the_follow_up_window_confirms(serving):
    async with serving() as hub, visiting(hub) as kitchen:
        proposal = await kitchen.speak(say("Back up the journal."))
        assert (await kitchen.finish(proposal.data["turn"])).data["follow_up_ms"] == 5000
        yes = await kitchen.speak(np.r_[quiet(0.3), say("Yes.")], trigger="follow-up", lead_ms=400)
        assert (await kitchen.finish(yes.data["turn"])).data["follow_up_ms"] == 0
        assert [turn.branch for turn in hub.turns()] == ["catalogue", "confirm"]


async def test_attention_resumes_and_real_words_cut_the_reply(serving):
    async with serving() as hub, visiting(hub) as kitchen:
        reply = (await kitchen.speak(say("Tell me about the moon."))).data["turn"]
        over = {"trigger": "speech", "over": reply, "heard_ms": 5 * WORD_MS, "lead_ms": 300}
        for samples in (say("Uh-huh."), quiet(0.1)):
            assert (await kitchen.speak(np.r_[quiet(0.3), samples], **over)).type == "not-handled"
        assert [turn.status for turn in hub.turns()] == ["done"]
        await kitchen.finish((await kitchen.speak(say("And what about the sun?"), **over)).data["turn"])
        first, second = hub.turns()
        assert (first.status, first.spoken, second.status) == ("cancelled", "The first part is here.", "done")
        assert f"The first part is here.\n{CUT_OFF}" in hub.brain.snapshot.backend.shown


async def test_a_stock_satellite_is_paced_and_its_next_request_cancels_the_reply(serving):
    async with serving() as hub, visiting(hub, is_stock=True) as kitchen:
        reply = (await kitchen.speak(say("Tell me about the moon."))).data["turn"]
        await eventually(lambda: kitchen.of("audio-chunk", reply))
        sent = len(kitchen.of("audio-chunk", reply))
        await kitchen.speak(say("Stop."))
        assert len(kitchen.of("audio-chunk", reply)) == sent < 15 * WORD_MS / 100
        await eventually(
            lambda: [(t.status, t.branch) for t in hub.turns()] == [("cancelled", "persona"), ("done", "none")]
        )


async def test_the_nearer_room_answers_though_the_far_one_is_first(serving):
    in_hall, in_kitchen = (heard_at(say("Set a timer for ten minutes."), metres) for metres in (6, 0.7))
    async with serving() as hub, visiting(hub, "hall") as hall, visiting(hub) as kitchen:
        far = asyncio.create_task(hall.speak(in_hall))
        await asyncio.sleep(0.05)
        near = await kitchen.speak(in_kitchen)
        assert (near.type, (await far).type) == ("transcript", "not-handled")
        assert ([turn.room for turn in hub.turns()], hall.of("audio-start")) == (["kitchen"], [])


async def test_two_rooms_talk_at_once_and_nothing_crosses(serving):
    async with serving() as hub, visiting(hub, "hall") as hall, visiting(hub) as kitchen:
        verdicts = await asyncio.gather(
            hall.speak(say("Set a timer for ten minutes.")), kitchen.speak(say("Tell me about the moon.", "kristin"))
        )
        for visitor, verdict in zip((hall, kitchen), verdicts, strict=True):
            await visitor.finish(verdict.data["turn"])
            assert {event.data["turn"] for event in visitor.events} == {verdict.data["turn"]}


@pytest.mark.parametrize("ending", ["stop", "wake word"])
async def test_a_timer_waits_for_the_reply_and_rings_until_it_is_ended(serving, ending):
    async with serving() as hub, visiting(hub) as kitchen:
        reply = (await kitchen.speak(say("Tell me about the moon."))).data["turn"]
        await ask(hub.brain, "set a timer for one second", room="Kitchen")
        await eventually(lambda: len(hub.turns()) == 3)
        assert len(kitchen.of("audio-start")) == 1
        await eventually(lambda: kitchen.of("audio-stop", reply))
        kitchen.tell("played", turn=reply)
        await eventually(lambda: len(kitchen.of("audio-stop")) == 2)
        kitchen.tell("played", turn=kitchen.of("audio-stop")[-1].data["turn"])
        await eventually(lambda: len(kitchen.of("audio-stop")) == 3)
        ring = kitchen.of("audio-stop")[-1].data["turn"]
        if ending == "stop":
            await kitchen.finish(
                (await kitchen.speak(say("Stop."), trigger="speech", over=ring, heard_ms=900)).data["turn"]
            )
        else:
            kitchen.tell("run-pipeline", turn="woken", over=ring, heard_ms=900)
            kitchen.tell("audio-stop", turn="woken")
        await eventually(kitchen.room.idle.is_set)
        await asyncio.sleep(0.7)
        assert len([start for start in kitchen.of("audio-start") if start.data["announcement"]]) == 2
        assert ending == "stop" or ring in kitchen.silenced


async def test_an_announcement_is_heard_in_its_room_unless_it_is_quiet_there(serving):
    quiet_all_day = '[rooms.nursery]\nquiet_hours = ["00:00", "23:59:59.999"]'
    async with serving(quiet_all_day) as hub, visiting(hub) as kitchen, visiting(hub, "nursery") as nursery:
        async with hub.attach(Origin("page:tab"), nursery.receive):  # a page shows it, and is not told again
            assert await hub.say("Dinner is at 7.", None) == ["kitchen"]
        await eventually(lambda: kitchen.of("audio-stop") and len(hub.turns()) == 2)
        assert (kitchen.of("synthesize")[0].data["text"], nursery.events) == ("Dinner is at seven.", [])


async def test_the_answer_to_a_scripts_question_is_returned_and_sets_nothing_off(serving):
    async with serving() as hub, visiting(hub) as kitchen:
        asking = asyncio.create_task(hub.put_question("What next?", "kitchen"))
        await eventually(lambda: kitchen.of("audio-stop"))
        await kitchen.finish(kitchen.of("audio-stop")[0].data["turn"])
        await kitchen.speak(say("Set a timer for ten minutes."), trigger="follow-up")
        assert ("timer" in await asking, list(hub.brain.scheduler.timers)) == (True, [])
