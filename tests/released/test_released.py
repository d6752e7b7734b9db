"""A home and an archive that the released Helen made open whole. make.py says what is in them."""

import asyncio
import json
import re
import subprocess
import time
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from helen_brain.adapters.credentials_roster import read_members
from helen_brain.adapters.journal import read_turns
from helen_brain.adapters.tokens import Tokens
from helen_brain.app.brain import Brain
from helen_brain.cli import access, backend, explain, history, satellites, workspace
from helen_brain.core.origin import Origin
from helen_brain.home import Home, write_private
from helen_brain.skills.house import House
from helen_brain.surfaces.page.server import serve_page
from helen_brain.surfaces.server import open_hub, serve_rooms
from helen_satellite import events
from helen_satellite.finding import Address
from support.brains import helen
from support.pairing import deviceless
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "shown.json").read_text())
COMMANDS = {
    "history": lambda: history.run_history(None, "", True),
    "audit": lambda: workspace.run_audit(None, True),
    "workspace": lambda: workspace.run_workspace(True),
    "token list": lambda: access.run_list(True),
    "satellites": lambda: satellites.run_list(True),
    "backend": lambda: backend.run_backend(None, True),
}


def unpacked(tmp_path):
    subprocess.run(["tar", "xf", HERE / "home.tar.gz", "--no-same-owner"], cwd=tmp_path, check=True)
    return Home(tmp_path / "home")


@pytest.fixture(params=["home", "backup"])
def released(request, tmp_path, monkeypatch):
    """The home, what the released Helen showed of it, and a brain's clock that is set to that moment."""
    if request.param == "home":
        home = unpacked(tmp_path)
    else:
        helen(home := Home(tmp_path / "home"), "restore", HERE / "backup.tar.gz", "--yes")
    found = SimpleNamespace(home=home, shown=SHOWN[request.param], later=timedelta())
    then, began = datetime.fromisoformat(found.shown["at"]), time.monotonic()

    def now(brain):
        return (then + found.later + timedelta(seconds=time.monotonic() - began)).astimezone(brain.settings.timezone)

    monkeypatch.setattr(Brain, "now", now)
    monkeypatch.setenv("HELEN_HOME", str(home.root))
    return found


@asynccontextmanager
async def started(home, house, model=None):
    """The house is the one thing that has moved since."""
    settings = re.sub(r'(?<=\[house\]\nurl = ")[^"]+', house.url, home.settings.read_text())
    home.settings.write_text(settings)
    write_private(home.state / "house-token", house.token_file.read_text())
    with home.claim():
        async with scripted_brain(home, model) as brain:
            await eventually(lambda: isinstance(brain.house(), House), seconds=60)
            yield brain


def like(old, new):
    """`new`, less the fields that `old` did not have yet."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: like(value, new.get(key, "is missing")) for key, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(like, old, new))
    return new


async def check_commands(shown, capsys):
    async def printed(command):
        capsys.readouterr()
        await asyncio.to_thread(command)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    for name, command in COMMANDS.items():
        expected = shown[name]
        if name == "audit":  # a turn's row is worded afresh each time, and an action's is stored
            worded = {"turn": ("what", "outcome"), "action": ()}
            expected = [{key: row[key] for key in row if key not in worded[row["kind"]]} for row in expected]
        assert like(expected, await printed(command)) == expected, name
    menu = await printed(lambda: explain.run_menu(True))
    assert next(row for row in shown["menu"] if row["key"] == "gong") in menu


async def test_all_that_was_shown_is_shown_before_and_after_the_first_start(released, home_assistant, capsys):
    await check_commands(released.shown, capsys)
    async with started(released.home, home_assistant) as brain:
        (status,) = released.shown["status"]
        left = {timer.id: timer.left(brain.now()) for timer in brain.scheduler.timers}
        assert left == pytest.approx({timer["id"]: timer["seconds_left"] for timer in status["timers"]}, abs=120)
        assert {timer["kind"] for timer in status["timers"]} == {"timer", "alarm", "reminder", "later"}
        assert brain.corpus.status().notes == {"home": 0} | status["notes"]["slices"]
        assert (brain.settings.ring_seconds, brain.settings.rooms["kitchen"].may_unlock) == (45, False)
    await check_commands(released.shown, capsys)
    assert (released.home.root / "inbox/lab/ups.md").is_file()


async def test_all_that_was_set_up_still_works(released, home_assistant, tmp_path):
    home, model = released.home, ScriptedBackend("In February.")
    async with (
        started(home, home_assistant, model) as brain,
        open_hub(brain) as hub,
        serve_rooms(hub, []) as ports,
        serve_page(hub) as links,
        aiohttp.ClientSession(links.urls[0]) as http,
    ):
        for name, path, status in (("browser", "turns", 200), ("lights", "rooms", 200), ("early", "rooms", 401)):
            async with http.get(f"/api/{path}", headers={"Authorization": f"Bearer {SHOWN['tokens'][name]}"}) as reply:
                assert reply.status == status, name
        write_private(credential := tmp_path / "kitchen.pem", SHOWN["credentials"]["kitchen"])
        async with deviceless(Address("127.0.0.1", *ports), credential) as satellite:
            await satellite.next(events.Linked)

        assert (await ask(brain, "Greta, and when do I prune roses?")).sources == ["corpus/garden/Zoë's roses.md"]
        await ask(brain, "Give me some advice on roses")
        assert "compost" in model.shown and "when are the roses pruned?" in model.shown
        assert list((await ask(brain, "Helen, zap the gloom")).targets) == ["light.bed_light"]
        assert (await ask(brain, "Review job 1")).asks
        await ask(brain, "yes")
        assert list(home.root.glob("backups/journal-*.db"))

        await asyncio.to_thread(home_assistant.wait_until, lambda: home_assistant.state("light.bed_light") == "on")
        (later,) = [timer for timer in brain.scheduler.timers if timer.kind == "later"]
        released.later = timedelta(seconds=later.left(brain.now()) - 1)
        brain.tasks.start(brain.scheduler.run())
        await asyncio.to_thread(home_assistant.wait_until, lambda: home_assistant.state("light.bed_light") == "off", 30)


async def test_what_was_said_and_scheduled_then_keeps_its_owner(released, home_assistant):
    async with started(released.home, home_assistant) as brain:
        (council,) = brain.engine.state.things.councils
        posts = [turn for turn in read_turns(released.home.journal) if turn.conversation == council]
        assert posts and all({"mike", "greta"} <= set(turn.scopes) for turn in posts)
        Tokens(released.home).revoke("lights")
        assert await brain.revocation.end_scheduled(Origin("desk")) == "That cancels the tea timer."
        removal = await ask(brain, "remove the employee Ada")
        assert removal.asks and "That cancels the command to turn off the Bed" in (await ask(brain, "yes")).written
        assert sorted(timer.kind for timer in brain.scheduler.timers) == ["alarm", "reminder", "timer", "timer"]


async def test_the_words_of_a_note_that_was_deleted_then_leave_the_index(tmp_path, home_assistant):
    def holds_the_word():
        return any(b"xjvwkp" in path.read_bytes() for path in home.state.glob("notes.db*"))

    home = unpacked(tmp_path)
    assert holds_the_word()
    async with started(home, home_assistant):
        assert not holds_the_word()


def test_what_was_revoked_then_stays_revoked_through_two_restores(tmp_path):
    home = unpacked(tmp_path)
    for _ in range(2):
        outcome = json.loads(helen(home, "restore", HERE / "backup.tar.gz", "--yes", "--json").stdout)
        assert outcome["revoked"] == ["the token late", "the satellite late"]
        assert {name for name, token in SHOWN["tokens"].items() if Tokens(home).find(token)} == {"lights", "browser"}
        assert [member.name for member in read_members(home).values()] == ["kitchen"]
