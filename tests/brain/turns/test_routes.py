"""Words are routed once, and again only if what their route was made from has changed."""

import asyncio
from dataclasses import replace

import numpy as np
import pytest
from wyoming.audio import AudioChunk
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, State
from helen_brain.surfaces.assist import serve_assist
from helen_brain.turns import routes
from helen_proto.framing import encode_frame, read_frame
from support.brains import make_home
from support.scripted import ask, eventually, hub_of, scripted_brain
from support.visitors import LevelCode, visiting

STUDY = Origin("study")


@pytest.fixture
def routings(monkeypatch):
    texts, route = [], routes.route
    monkeypatch.setattr(routes, "route", lambda text, situation: texts.append(text) or route(text, situation))
    return texts


def stop_the_clock(brain):
    """A minute that turned, or a slow machine, would rightly have the words routed again."""
    now = brain.now()
    brain.engine.routes.now = lambda: now


@pytest.mark.parametrize("words", ["What time is it?", "Set a timer for ten minutes.", "Why is the sky blue?"])
async def test_a_request_in_a_room_is_routed_once(home, routings, monkeypatch, words):
    monkeypatch.setattr(routes, "FRESH_SECONDS", 60)
    async with scripted_brain(home) as brain, hub_of(brain) as hub, visiting(hub) as kitchen:
        stop_the_clock(brain)
        ears = LevelCode(brain, [words])
        kitchen.tell("run-pipeline", turn="asked")
        kitchen.send_audio("asked", ears.audio(0, pause=4))
        await eventually(lambda: routings)  # at the first pause, from which the early work begins
        kitchen.send_audio("asked", np.zeros(32000))
        await kitchen.finish("asked")
        assert (brain.engine.find("asked").record.heard, routings) == (words, [words])


async def test_a_request_through_assist_is_routed_once_in_each_of_its_stages(tmp_path, routings):
    """Its audio names no device, so the second stage is from another origin."""
    home, words = make_home(tmp_path, '[assist]\nhost = "127.0.0.1"\nport = 0'), "Set a timer for ten minutes."
    async with scripted_brain(home) as brain, hub_of(brain) as hub, serve_assist(hub) as service:
        stop_the_clock(brain)
        audio = AudioChunk(16000, 2, 1, LevelCode(brain, [words]).audio(0, pause=60).tobytes()).event()
        for stage in ([Event("transcribe"), audio], [Event("transcript", {"text": words})]):
            reader, writer = await asyncio.open_connection("127.0.0.1", service.port)
            writer.writelines(map(encode_frame, stage))
            await read_frame(reader)
            writer.close()
        assert (len(brain.scheduler.timers), routings) == (1, [words] * 2)


@pytest.fixture
async def brain(home):
    async with scripted_brain(home) as brain:
        stop_the_clock(brain)
        yield brain


def early(brain, text):
    return brain.engine.routes.of_words(text, STUDY)


async def test_an_early_yes_does_not_reach_a_proposal_that_has_gone(brain):
    await ask(brain, "run the weekly ingest", origin="study")
    assert early(brain, "yes").plan.targets == ("ingest",)
    brain.engine.routes.change_subject(STUDY)
    assert (await ask(brain, "yes", origin="study")).targets == []


async def test_a_timer_that_is_set_or_ends_meanwhile_is_seen(brain):
    assert early(brain, "cancel the timer").plan.action is None
    await ask(brain, "set a timer for ten minutes", origin="hall")
    assert early(brain, "cancel the timer").plan.action
    await brain.scheduler.drop(brain.scheduler.timers)
    assert early(brain, "cancel the timer").plan.action is None


async def test_a_floor_that_moves_meanwhile_is_seen(brain):
    assert early(brain, "why is that").speaker == "helen"
    await ask(brain, "Hank", origin="hall")
    assert (await ask(brain, "why is that", origin="study")).seat == "hank"


async def test_a_device_that_changes_meanwhile_is_seen(brain, routings):
    house = House([Entity("light.lamp", "Lamp", (), None, None)])
    brain.house_connection.view = lambda: house
    replies = []
    for value in ("on", "off"):
        house.states["light.lamp"] = State(value)
        replies += [early(brain, "is the lamp on").plan.reply for _ in range(2)]
    assert (replies[0] != replies[-1], len(routings)) == (True, 2)


async def test_a_reload_meanwhile_is_seen(brain, home):
    hank = early(brain, "Hank, what now?")
    assert early(brain, "Hank, what now?") is hank
    brain.snapshot = replace(brain.snapshot, cast={"helen": brain.cast["helen"]})
    assert early(brain, "Hank, what now?").speaker == "helen"


@pytest.mark.looptime
async def test_a_route_goes_stale_with_time_alone(brain):
    first = early(brain, "what time is it")
    await asyncio.sleep(routes.FRESH_SECONDS - 0.5)
    assert early(brain, "what time is it") is first
    await asyncio.sleep(1)
    assert early(brain, "what time is it") is not first


async def test_the_time_is_not_that_of_the_minute_before(brain):
    moments = (brain.now().replace(minute=minute, second=second) for minute, second in [(7, 59), (8, 0)])
    brain.engine.routes.now = moments.__next__
    assert early(brain, "what time is it").plan.reply != early(brain, "what time is it").plan.reply
