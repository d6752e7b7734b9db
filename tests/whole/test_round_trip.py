"""Satellite and brain as separate processes, with PulseAudio devices, real models and a real Home Assistant."""

import asyncio
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from difflib import SequenceMatcher
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.worker import Worker
from helen_brain.core.plan import Context
from helen_brain.language.words import plain
from helen_brain.speech.whisper import Whisper
from support.brains import helen, helen_json, make_home, paired_satellite, running_brain, until_ready
from support.pulse import pulse_room
from support.routing import routed
from support.voices import quiet, say

LONG_QUESTION = "Explain why the sky is blue."


@contextmanager
def household(home, *, echo):
    with (
        running_brain(home) as brain,
        pulse_room(echo=echo) as room,
        until_ready(paired_satellite(home, brain, "Bedroom"), room.env, home.root / "satellite.log"),
    ):
        yield SimpleNamespace(home=home, room=room)


@pytest.fixture(scope="module")
def house(tmp_path_factory, home_assistant):
    link = f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"'
    rules = "[rooms.bedroom]\nfollow_up_seconds = 3\nmay_unlock = true"
    with household(make_home(tmp_path_factory.mktemp("round-trip"), f"{link}\n{rules}"), echo=True) as house:
        yield house


@pytest.fixture(scope="module")
def transcribe():
    worker = Worker("listener")
    whisper = Whisper("openai/whisper-small", "cpu", worker)
    yield lambda samples: asyncio.run(whisper.transcribe(samples[-29 * 16000 :].tobytes(), [])).text
    worker.close()


def woken(request):
    return np.r_[quiet(0.3), say("Okay Nabu!", "bryce"), say(request)]


def replies_played(house):
    return (house.home.root / "up.log").read_text().count('"reply_played"')


def exchange(house, samples):
    """What the speaker played in answer, and the turns that came of it. It returns as the follow-up window opens.

    Silence is no sign of the end, since a slow machine pauses between sentences.
    """
    turns, replies = len(list(read_turns(house.home.journal))), replies_played(house)
    house.room.speak(samples)
    mark, deadline = house.room.mark(), time.monotonic() + 180
    while replies_played(house) == replies:
        assert time.monotonic() < deadline, "no reply was played to its end"
        time.sleep(0.05)
    house.room.wait_for_quiet(0.3)
    return house.room.played(mark), *[turn.as_json() for turn in read_turns(house.home.journal)][turns:]


def is_said(turn, heard):
    """Whether most of the reply's letters were heard. Piper never says a thing the same way twice, so some slip."""
    heard = plain(heard)
    forms = [plain(turn["written"]), plain(turn["spoken"])]
    matchers = [SequenceMatcher(None, form[:60], heard, autojunk=False) for form in forms]
    return any(sum(run.size for run in m.get_matching_blocks() if run.size > 2) > 0.55 * len(m.a) for m in matchers)


def test_the_time_is_asked_and_told(house, transcribe):
    played, turn = exchange(house, woken("What time is it?"))
    asked = datetime.fromisoformat(turn["at"]).astimezone(ZoneInfo("Europe/London"))
    moments = [Context(now=asked - timedelta(seconds=ago)) for ago in (0, 10)]
    assert (turn["branch"], turn["room"], turn["status"]) == ("clock", "Bedroom", "done")
    assert turn["written"] in [routed("What time is it?", context=moment).plan.reply for moment in moments]
    assert is_said(turn, transcribe(played))


@pytest.mark.slow
def test_the_language_model_answers_and_takes_a_follow_up(house, transcribe):
    follow_up = say("What is the capital of Italy?")
    played, first = exchange(house, woken("What is the capital of France?"))
    followed, second = exchange(house, follow_up)
    assert [("SmolLM2" in turn["backend"], turn["status"]) for turn in (first, second)] == [(True, "done")] * 2
    assert "Italy" in second["heard"]
    assert (is_said(first, transcribe(played)), is_said(second, transcribe(followed))) == (True, True)


@pytest.mark.parametrize(
    "cut_in", [pytest.param(woken, marks=pytest.mark.slow), say], ids=["by wake word", "by speech"]
)
def test_cutting_in_leaves_one_cancelled_turn_and_one_new(house, transcribe, cut_in):
    interruption = cut_in("What day is it?")
    house.room.speak(woken(LONG_QUESTION))
    house.room.wait_for_sound(house.room.mark(), seconds=2, timeout=90)
    played, new = exchange(house, interruption)
    cut, _ = helen_json(house.home, "history", "--last", 2)
    assert "sky" in cut["heard"]
    assert (cut["status"], new["status"], new["branch"]) == ("cancelled", "done", "clock")
    assert cut["heard_ms"] > 0
    assert len(cut["spoken"]) < len(cut["opener"] + cut["written"])
    after = transcribe(played)
    assert (is_said(new, after), "blue" in after) == (True, False)


@pytest.mark.slow
def test_a_light_is_switched_by_voice(house, home_assistant, transcribe):
    home_assistant.call("light.turn_on", ["light.bed_light", "light.kitchen_lights"])
    played, turn = exchange(house, woken("Turn off the lights."))
    assert [home_assistant.state(f"light.{name}") for name in ("bed_light", "kitchen_lights")] == ["off", "on"]
    assert (turn["targets"], is_said(turn, transcribe(played))) == (["light.bed_light"], True)


@pytest.mark.slow
def test_a_door_is_unlocked_only_after_a_spoken_yes(house, home_assistant):
    home_assistant.call("lock.lock", "lock.front_door")
    go_ahead = say("Yes, go ahead.")
    _, proposal = exchange(house, woken("Unlock the front door."))
    assert (proposal["asks"], home_assistant.state("lock.front_door")) == (True, "locked")
    _, yes = exchange(house, go_ahead)
    assert (yes["branch"], yes["targets"]) == ("confirm", ["lock.front_door"])
    home_assistant.wait_until(lambda: home_assistant.state("lock.front_door") == "unlocked", 10)


@pytest.mark.slow
def test_an_announcement_is_heard(house, transcribe):
    mark = house.room.mark()
    helen(house.home, "say", "--room", "bedroom", "Dinner is ready.")
    house.room.wait_for_sound(mark)
    house.room.wait_for_quiet()
    assert is_said(helen_json(house.home, "history")[-1], transcribe(house.room.played(mark)))
