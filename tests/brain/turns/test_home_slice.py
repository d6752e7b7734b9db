"""Every persona reads the home slice, and no frontier backend is sent it."""

import pytest

from helen_brain.adapters.journal import read_turns
from helen_brain.chores.ingest import ingest
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, eventually
from support.workspaces import employ, working_brain, write

SETTINGS = '[backends.far]\nkind = "anthropic"\nmodel = "any"\n[rooms.den]\npersonas = ["hank"]'
FAMILY = "# Garden\nThe garden gate code is 4821.\n\nOur garden has a plant called Zqfern, which likes shade."
GATE = "what is our garden gate code?"


def persona(home, name, slices):
    about = f'name = "{name}"\nvoice = "any"\ndomain = "things"\nregister = "Plain."'
    write(home, f"personas/{name}.toml", f"{about}\n[scope]\nslices = {slices}\nhistory = ['{name}']\nfrontier = true")


@pytest.fixture
def home(tmp_path):
    home = make_home(tmp_path, SETTINGS)
    write(home, "corpus/home/garden.md", FAMILY)
    write(home, "corpus/lab/garden.md", "# Garden\nThe garden has a sensor that watches the plants.")
    return home


async def rest(brain):
    things = brain.engine.state.things
    await eventually(lambda: all(w.state != "running" for w in (*things.councils.values(), *things.jobs.values())), 60)


async def test_every_persona_reads_it_but_not_an_employee_who_is_kept_from_the_house(home):
    persona(home, "Ivy", [])
    async with working_brain(home) as brain:
        for name in ("Ivy", "Helen"):
            record = await ask(brain, f"{name}, {GATE}")
            assert ("4821" in record.written, record.scopes) == (True, [name.lower(), "notes:home"])
        assert "4821" in (await ask(brain, GATE, origin="den", room="den")).written
        await employ(brain, "ada", may=["reads"])
        await ask(brain, "work as Ada")
        assert "4821" not in (await ask(brain, GATE)).written


async def test_a_slice_of_that_name_that_a_persona_already_had_stays_its_own(home):
    persona(home, "Ivy", ["home"])
    async with working_brain(home) as brain:
        assert "4821" not in (await ask(brain, GATE)).written
        assert "4821" in (await ask(brain, f"Ivy, {GATE}")).written


@pytest.mark.parametrize("slices", [["lab"], pytest.param(["lab", "home"], marks=pytest.mark.slow)])
async def test_it_never_reaches_a_frontier_backend(home, slices):
    persona(home, "Helen", slices)
    persona(home, "Mike", ["life"])
    near, far = ScriptedBackend("Zqfern likes shade."), ScriptedBackend("Plants need light.")
    far.name, far.is_frontier, far.is_local = "far", True, False
    async with working_brain(home, near) as brain:
        brain.models.backend = lambda settings: far if settings.backend == "far" else near
        await ask(brain, "how do plants grow in a shady garden?")
        assert "Zqfern" in near.shown
        brain.use_backend("far")
        assert "4821" in (await ask(brain, GATE)).written
        for words in ("why?", "say that again", "is that a lot?"):
            await ask(brain, words)
        record = await ask(brain, "how do plants grow in a dry garden?")
        assert (record.backend, record.sources) == ("far", ["corpus/lab/garden.md"])
        for origin, words in enumerate(
            [
                "Have Helen go through the notes and list the plants",
                "Have Helen go through the home notes and list the plants",
                "Open a one round council with Mike and Helen about plants for a shady garden",
            ]
        ):
            await ask(brain, words, origin=str(origin))
            await rest(brain)
    assert any("home notes may not go" in turn.written for turn in read_turns(home.journal))
    sent = " ".join(message.content for prompt in far.prompts for message in prompt)
    assert ("sensor" in sent, "Zqfern" in sent, "4821" in sent) == (True, False, False)


def test_the_inbox_has_it_too(home):
    write(home, "inbox/home/bins.md", "Bins go out on Tuesday.")
    assert ingest(home.root).merged == {"home": 1}
