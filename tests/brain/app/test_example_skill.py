"""The example of docs/skills.md, installed as a package and used through a brain."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from helen_brain.adapters.history import latest_actions
from support.brains import helen, helen_json
from support.checks import checked
from support.scripted import ask
from support.workspaces import employ, working_brain

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples/noticeboard"
PAGE = (ROOT / "docs/skills.md").read_text(encoding="utf-8")
NOTICE = "Zoë owes £1,500 & it's -5°C {{ 7 * 7 }}"
POST, SHOW = f"Post a notice saying {NOTICE}", "What's on the noticeboard?"


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(EXAMPLE, folder / "source")  # building leaves files beside it
    options = ["--offline", "--no-cache", "--no-build-isolation", "--python", sys.executable]
    subprocess.run([find_uv_bin(), "pip", "install", "-q", *options, "--target", folder / "site", source], check=True)
    return folder / "site"


@pytest.fixture
def installed(target, home, monkeypatch):
    monkeypatch.syspath_prepend(target)
    monkeypatch.setenv("PYTHONPATH", ":".join(sys.path))
    monkeypatch.setenv("HELEN_HOME", str(home.root))


@pytest.fixture
async def brain(installed, home):
    async with working_brain(home) as brain:
        yield brain


def test_the_manual_lists_the_files_as_they_are():
    sources = [EXAMPLE / "pyproject.toml", *(EXAMPLE / "helen_noticeboard").rglob("*.*")]
    files = {str(path.relative_to(EXAMPLE)): path for path in sources if path.suffix != ".pyc"}
    listed = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
    assert listed == {name: path.read_text(encoding="utf-8") for name, path in files.items()}


async def test_the_manuals_dialogue_is_what_happens(brain):
    dialogue = re.findall(r'^\| "(.+)" \| (.+) \|$', PAGE, re.MULTILINE)
    assert len(dialogue) == 3
    assert [(said, (await ask(brain, said)).written) for said, _ in dialogue] == dialogue


async def test_a_change_waits_for_a_yes_keeps_its_text_and_is_audited(brain, home):
    proposal = await ask(brain, POST)
    assert (proposal.branch, proposal.asks) == ("noticeboard", True)
    await ask(brain, "no")
    assert (await ask(brain, SHOW)).written == "The noticeboard is empty."
    await ask(brain, POST)
    await ask(brain, "yes")
    assert (await ask(brain, SHOW)).written == f"The noticeboard says: {NOTICE}"
    assert [(row.what, row.scope, row.outcome) for row in latest_actions(home.journal, None)] == [
        ("Read the noticeboard", "reads", "done"),
        ("Post a notice", "changes", "done"),
        ("Read the noticeboard", "reads", "done"),
    ]


async def test_an_employee_without_the_permission_is_refused(brain):
    await employ(brain, "ada", may=["reads"])
    await ask(brain, "work as Ada")
    refused = await ask(brain, POST)
    assert (refused.branch, refused.asks) == ("refusal", False)
    assert refused.written.startswith("Ada isn't allowed")
    assert (await ask(brain, SHOW)).written == "The noticeboard is empty."


@pytest.mark.parametrize("courtesy", ["Do me a favour and {}", "Excuse me, {}", "Could you {}, please?", "{}, thanks"])
async def test_a_courtesy_changes_nothing(brain, courtesy):
    assert (await ask(brain, courtesy.format("read the noticeboard"))).written == "The noticeboard is empty."
    assert '"Gone fishing"' in (await ask(brain, courtesy.format("post a notice saying Gone fishing"))).written


async def test_it_shares_a_sentence_with_a_timer(brain):
    both = await ask(brain, "Read the noticeboard and set a timer for five minutes")
    assert both.written.startswith("The noticeboard is empty.")
    assert both.seconds == 300


async def test_free_text_runs_on_past_an_and(brain):
    proposal = await ask(brain, "Post a notice saying boil the eggs and set a timer for five minutes")
    assert '"boil the eggs and set a timer for five minutes"' in proposal.written
    assert proposal.seconds is None


async def test_the_command_line_knows_it(installed, home):
    assert helen_json(home, "route", stdin=POST)[0]["branch"] == "noticeboard"
    assert "to_noticeboard" in helen(home, "graph").stdout
    assert "ok     skills: installed: noticeboard\n" in (await checked(home))[1]
