"""The `helen` command, with real models."""

import json
import socket
import subprocess
import wave
from importlib.metadata import version

import av
import numpy as np
import pytest

from support.brains import BIN, environment, helen, helen_json, make_home, running_brain
from support.voices import quiet, say

FIELDS = {"heard", "branch", "persona", "written", "spoken", "targets", "sources", "asks", "seconds"}


def save(path, samples, codec="pcm_s16le", rate=16000, layout="mono"):
    with av.open(path, "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "s16", "mono")
        frame.rate = 16000
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = make_home(tmp_path_factory.mktemp("served"))
    with running_brain(home):
        yield home


def test_the_version_is_printed(home):
    assert helen(home, "--version").stdout == f"helen {version('helen')}\n"


def test_an_empty_home_works_and_the_turn_is_in_the_history(home):
    home.settings.unlink()
    (turn,) = helen_json(home, "ask", "what time is it")
    assert turn.keys() >= FIELDS | {"turn"}
    assert turn["branch"] == "clock"
    assert [(t["turn"], t["status"]) for t in helen_json(home, "history")] == [(turn["turn"], "done")]
    assert home.journal.stat().st_mode & 0o077 == 0


def test_chat_keeps_one_conversation_and_goes_on_past_a_refused_line(home):
    lines = f"\ufeffrun the weekly ingest\r\n\r\nYes, go ahead\r\n{'a' * 5000}\r\nwhat day is it"
    done = helen(home, "chat", "--json", stdin=lines, check=False)
    turns = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(turn["branch"], turn["asks"]) for turn in turns] == [
        ("catalogue", True),
        ("confirm", False),
        ("clock", False),
    ]
    assert "empty" in turns[1]["written"]
    assert (done.returncode, "limit is 4,000" in done.stderr) == (1, True)


def test_route_takes_each_line_alone_and_changes_nothing(home):
    before = set(home.root.rglob("*"))
    lines = "Hank, hello\nrun the weekly ingest\nyes\nset a timer for half an hour\n"
    routes = helen_json(home, "route", stdin=lines)
    assert all(route.keys() >= FIELDS | {"why"} and "turn" not in route for route in routes)
    assert [(r["branch"], r["persona"], r["targets"], r["seconds"]) for r in routes] == [
        ("persona", "hank", [], None),
        ("catalogue", "helen", ["ingest"], None),
        ("none", "helen", [], None),
        ("timer", "helen", [], 1800),
    ]
    assert set(home.root.rglob("*")) == before


@pytest.mark.slow
def test_a_missing_model_is_said_and_code_goes_on_working(tmp_path):
    home = make_home(tmp_path, '[model]\nheavy = "./no-such-model"')
    asked, clock = helen_json(home, "chat", stdin="why is the sky blue\nwhat time is it\n")
    assert (asked["status"], "no-such-model does not exist" in asked["written"]) == ("failed", True)
    assert "isn't available" in asked["spoken"]
    assert clock["status"] == "done"
    checked = helen(home, "check", check=False)
    assert (checked.returncode, checked.stdout.count("FAULT")) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["ask"], "Give either"),
        (["ask", "--audio", "/nonexistent.wav"], "No such file"),
        (["ask", "--audio", __file__], "WAV, FLAC, MP3 or Ogg"),
        (["up", "--models", "huge"], "Choose tiny, cpu, gpu"),
        (["up", "--dial", "kitchen"], "HOST:PORT"),
        (["say", "hello"], "helen up"),
    ],
)
def test_an_error_is_one_line_with_its_remedy(home, arguments, remedy):
    done = helen(home, *arguments, check=False)
    assert (done.returncode, len(done.stderr.splitlines()), remedy in done.stderr) == (1, 1, True), done.stderr


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("a.wav", "pcm_u8", 8000, "mono"),
        ("a.flac", "flac", 96000, "5.1"),
        ("a.mp3", "libmp3lame", 44100, "stereo"),
        ("a.ogg", "libopus", 48000, "stereo"),
    ],
)
def test_a_recording_in_any_common_form_is_heard(served, tmp_path, name, codec, rate, layout):
    path = save(tmp_path / name, say("What time is it?"), codec, rate, layout)
    assert helen_json(served, "ask", "--audio", path)[0]["branch"] == "clock"


@pytest.mark.slow
def test_silence_and_clatter_give_no_turn(served, tmp_path):
    clatter = quiet(3)
    for at in (4000, 15000, 31000):
        clatter[at : at + 1500] = np.random.default_rng(at).normal(0, 8000, 1500) * np.exp(-np.arange(1500) / 300)
    before = helen_json(served, "history")
    for samples in (np.zeros(32000, np.int16), clatter):
        (result,) = helen_json(served, "ask", "--audio", save(tmp_path / "a.wav", samples))
        assert (result["branch"], result["written"], result["turn"]) == ("none", "", None)
    assert helen_json(served, "history") == before
    assert helen_json(served, "ask", "--audio", save(tmp_path / "a.wav", say("Thank you.")))[0]["heard"] == "Thank you."


@pytest.mark.slow
def test_a_long_request_is_not_truncated(served, tmp_path):
    things = [
        "garden",
        "window",
        "bicycle",
        "kitchen",
        "mountain",
        "station",
        "elephant",
        "umbrella",
        "hospital",
        "river",
    ]
    parts = [(say(f"Yesterday afternoon we all walked slowly past the old {thing}."), quiet(0.6)) for thing in things]
    samples = np.concatenate([part for pair in parts for part in pair])
    assert len(samples) > 35 * 16000
    (turn,) = helen_json(served, "ask", "--audio", save(tmp_path / "a.wav", samples))
    assert [thing for thing in things if turn["heard"].lower().count(thing) != 1] == []


def test_the_model_answers_and_the_spoken_reply_is_saved(served, tmp_path):
    (turn,) = helen_json(served, "ask", "What is the capital of France?", "--speak", tmp_path / "reply.wav")
    # Its words are left unchecked, since they vary with the clock and the history in its prompt.
    assert (turn["status"], "SmolLM2" in turn["backend"], bool(turn["spoken"])) == ("done", True, True)
    with wave.open(str(tmp_path / "reply.wav")) as reply:
        assert reply.getnframes() > reply.getframerate() / 3


def test_a_proposal_carries_from_one_ask_to_the_next_while_the_brain_runs(served):
    helen(served, "ask", "run the weekly ingest")
    assert helen_json(served, "ask", "yes", "--room", "hall")[0]["branch"] != "confirm"
    assert helen_json(served, "ask", "yes")[0]["targets"] == ["ingest"]


def test_a_port_in_use_is_named_with_its_setting(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        home = make_home(tmp_path, f"[network]\naudio_port = {taken.getsockname()[1]}")
        assert "set audio_port" in helen(home, "up", check=False).stderr


def test_a_second_brain_on_the_same_home_is_refused(served):
    assert "Another `helen up`" in helen(served, "up", check=False).stderr


@pytest.mark.slow
def test_a_killed_brain_leaves_a_failed_turn_and_the_next_one_starts(home):
    with running_brain(home) as brain:
        command = [BIN / "helen", "ask", "Write a very long story about a lighthouse, in ten paragraphs."]
        with subprocess.Popen(command, env=environment(home), stdout=subprocess.PIPE, stderr=subprocess.PIPE) as asking:
            begun = asking.stdout.read(5).decode()
            brain.kill()
            assert b"The brain stopped" in asking.stderr.read()
    (turn,) = helen_json(home, "history")
    assert (turn["status"], turn["written"][:5]) == ("failed", begun)
    assert helen_json(home, "ask", "what time is it")[0]["status"] == "done"
