"""Whole turns, and the commands, with a remote backend."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from helen_brain.core.facts import HOUSE
from helen_brain.core.plan import Plan
from helen_brain.settings import load_settings
from helen_brain.turns.models import Models
from support.brains import free_port, helen, helen_json, make_home
from support.scripted import ScriptedBackend, ask, scripted_brain, skill_of

MARKER = "zanzibar"
QUESTION = "Why is the sky blue?"


@pytest.fixture
def home_with(tmp_path, stand_in):
    """A home with the stand-in as the frontier backend "far", and as the owner's own server "lab"."""

    def make(kind, settings="", url=None):
        far = f'kind = "{kind}"\nmodel = "large"\nurl = "{url or stand_in.address(kind)}"\nkey_file = "far.key"'
        lab = f'kind = "openai-compatible"\nmodel = "small"\nurl = "{stand_in.url}/v1"'
        home = make_home(
            tmp_path / "home", f"{settings}\n[backends.far]\n{far}\nfrontier = true\n[backends.lab]\n{lab}"
        )
        (home.root / "far.key").write_text(stand_in.key)
        return home

    return make


@asynccontextmanager
async def brain_in(home):
    """Its remote backends are real, and its local one, `brain.local`, is scripted."""
    models = Models(home, load_settings(home))
    models.heavy = ScriptedBackend("Start small.")
    try:
        async with scripted_brain(home, models.heavy) as brain:
            brain.local, brain.models.backend = models.heavy, models.backend
            brain.snapshot = replace(brain.snapshot, backend=models.backend(brain.settings))
            yield brain
    finally:
        await models.close()


async def test_what_is_personal_never_reaches_a_frontier_backend(home_with, stand_in, kind):
    home = home_with(kind)
    (home.root / "corpus/life").mkdir(parents=True)
    (home.root / "corpus/life/habits.md").write_text(f"# Morning routine\n\nMy morning routine is planning {MARKER}.")
    async with brain_in(home) as brain:
        await ask(brain, "Mike, explain why a morning routine helps people")
        assert MARKER in brain.local.shown
        await ask(brain, f"Mike, why do people dream of {MARKER}?")
        brain.use_backend("far")
        refused = await ask(brain, f"Mike, tell me a story about {MARKER}")
        assert "may not leave this house" in refused.written and not stand_in.questions
        assert (await ask(brain, "Helen, why do people plan in the morning?")).backend == "far"
        assert MARKER in (await ask(brain, "Mike, what is my morning routine?")).written
        await ask(brain, "Helen, what do dreams mean?")
        assert len(stand_in.questions) == 2 and MARKER not in str(stand_in.requests).lower()
        assert len(brain.local.prompts) == 2

        brain.use_backend("lab")
        await ask(brain, "Mike, explain why a morning routine helps people")
        assert MARKER in str(stand_in.questions[-1].body)


@pytest.mark.parametrize(
    "between",
    ["Helen, say that again", "Helen, go on", "Go on", "Say that again", "Let me talk to Helen", "What time is it?"],
)
async def test_nor_does_it_leave_as_what_was_said_just_before(home_with, stand_in, between):
    async with brain_in(home_with("openai")) as brain:
        brain.local.script = [f"Think less of {MARKER} on day {day}. " for day in range(40)]
        await ask(brain, "Mike, how do I sleep better?", aloud=True)
        brain.use_backend("far")
        await ask(brain, between, aloud=True)
        await ask(brain, "Helen, why is that?", aloud=True)
        await ask(brain, f"Helen, {QUESTION}", aloud=True)
    assert stand_in.questions and MARKER not in str(stand_in.requests)


@pytest.mark.parametrize("is_allowed", [False, True])
async def test_the_house_reaches_a_frontier_backend_only_if_the_owner_allows_it(home_with, stand_in, is_allowed):
    house = f'[house]\nurl = "{stand_in.url}"\ntoken_file = "far.key"\nfrontier = {str(is_allowed).lower()}'
    told = [f"The {MARKER} lamp is on.", f"The {MARKER} gate is open."]
    facts = [Plan(branch="house", why="a fact", reply=text, scopes=frozenset({HOUSE}), informs=True) for text in told]

    def has_leaked():
        sent = str([request.body for request in stand_in.questions])
        stand_in.requests.clear()
        return MARKER in sent

    async with brain_in(home_with("openai", house)) as brain:
        skill, brain.local.script = skill_of(brain, "clock"), [f"The {MARKER} lamp is on."]
        skill.facts = lambda *_: facts
        await ask(brain, "Is my ferret still in its hutch?")  # retold by the local model, and so in the history
        brain.use_backend("far")
        for question in ("Is my ferret still in its hutch?", "Tell me a joke"):
            written = (await ask(brain, question)).written
            assert all(text in written for text in told)
            assert has_leaked() == is_allowed
        skill.facts = lambda *_: facts[:1]
        await ask(brain, "Is my ferret still in its hutch?")  # said by code, just before
        skill.facts = lambda *_: []
        assert (await ask(brain, QUESTION)).backend == "far"
        assert has_leaked() == is_allowed


async def test_changing_backend_keeps_floor_voices_and_history_and_survives_a_restart(home_with, stand_in):
    home = home_with("openai")
    async with brain_in(home) as brain:
        voices = {key: persona.voice for key, persona in brain.cast.items()}
        await ask(brain, "Let me talk to Mike")
        first = await ask(brain, "How do I build a habit of reading?")
        brain.use_backend("lab")
        second = await ask(brain, "And how do I keep it up?")
    async with brain_in(home) as brain:
        third = await ask(brain, "How long does it take to form a habit?")
        assert {key: persona.voice for key, persona in brain.cast.items()} == voices
    turns = [(turn.seat, turn.backend) for turn in (first, second, third)]
    assert turns == [("mike", "scripted"), ("mike", "lab"), ("mike", "lab")]
    said = [message["content"] for message in stand_in.questions[-1].body["messages"][1:-1]]
    assert said == [first.heard, "Start small.", second.heard, "Blue light scatters most."]


async def test_a_stall_ends_the_turn_and_the_next_request_works(home_with, stand_in, kind):
    async with brain_in(home_with(kind, 'backend = "far"\nstall_seconds = 1')) as brain:
        script, stand_in.script = stand_in.script, ["The sky is ", ("stall", None)]
        assert "having trouble" in (await ask(brain, QUESTION)).written
        await asyncio.wait_for(stand_in.hung_up.wait(), 10)
        stand_in.script = script
        assert (await ask(brain, QUESTION)).written == "Blue light scatters most."


async def test_a_backend_that_is_down_is_reported_and_nothing_answers_in_its_place(home_with, stand_in):
    async with brain_in(home_with("openai", 'backend = "far"', f"http://127.0.0.1:{free_port()}")) as brain:
        assert (await ask(brain, QUESTION)).written.startswith("I can't reach the far backend.")
        assert (await ask(brain, "What time is it?")).written.startswith("It's ")
        assert not brain.local.prompts and not stand_in.requests


async def test_an_echoed_key_is_in_no_reply_log_or_journal(home_with, stand_in):
    home, key = home_with("openai", 'backend = "far"'), stand_in.key
    error = {"error": {"message": f"Lost the session of {key}", "type": "server_error"}}
    stand_in.script = [f"You sent {key[:9]}", f"{key[9:]} to me. ", "Then ", ("error", error)]
    done = await asyncio.to_thread(helen, home, "ask", QUESTION, check=False)
    assert "You sent (key hidden) to me. The far backend had an error." in done.stdout
    assert key not in done.stdout + done.stderr
    holders = [path.name for path in home.root.rglob("*") if path.is_file() and key.encode() in path.read_bytes()]
    assert holders == ["far.key"]


async def test_helen_backend_shows_which_are_frontier(home_with):
    home = home_with("anthropic")
    assert "* far  (anthropic: large)  frontier" in helen(home, "backend", "far").stdout.splitlines()
    rows = [(row["name"], row["frontier"], row["active"]) for row in helen_json(home, "backend")]
    assert rows == [("local", False, False), ("far", True, True), ("lab", False, False)]


@pytest.mark.slow
async def test_helen_check_tries_the_chosen_backend_and_not_the_local_model(home_with, stand_in):
    nowhere = f"tcp://127.0.0.1:{free_port()}"
    settings = f'backend = "far"\nopener = "code"\n[speech]\nrecognizer = "{nowhere}"\nsynthesizer = "{nowhere}"'
    home = home_with("openai", settings)

    async def report():
        return (await asyncio.to_thread(helen, home, "check", check=False)).stdout

    found = await report()
    assert "ok     backend: far (openai: large) answers; it is a frontier backend, which " in found
    assert "heavy" not in found
    assert f"FAULT  speech: The speech recognizer at {nowhere} cannot be reached" in found
    stand_in.failure = 429, {"error": {"message": "You exceeded your current quota.", "code": "insufficient_quota"}}
    assert "FAULT  backend: The far backend's account is out of credit" in await report()
