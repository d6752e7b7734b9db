import asyncio
import re

import pytest
from aiohttp import web

from helen_brain.app.brain import open_brain
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.errors import HelenError
from helen_brain.settings import load_settings
from helen_brain.skills.house import Absent
from helen_brain.skills.house.io import HomeAssistant
from support.brains import free_port, make_home
from support.scripted import ScriptedBackend, ask, begin, eventually, scripted_brain

GRETA = """
name = "Greta"
voice = "en_US-kristin-medium"
domain = "the garden"
register = "You love compost."
openers = ["Right."]
[scope]
slices = []
history = ["greta"]
frontier = false
"""
GONG = """
name = "the gong"
tier = "change"
phrasings = ["strike the gong"]
argv = ["touch", "{home}/struck"]
cost = "It is loud."
"""


def write(home, name, text):
    (home.root / name).parent.mkdir(parents=True, exist_ok=True)
    (home.root / name).write_text(text)


def house(port):
    return f'[house]\nurl = "http://127.0.0.1:{port}"\ntoken_file = "state/token"'


async def test_new_personas_commands_and_room_rules_are_used_at_once(home):
    backend = ScriptedBackend("Dig.")
    async with scripted_brain(home, backend) as brain:
        await ask(brain, "Hank, what about Thursday?")
        write(home, "personas/greta.toml", GRETA)
        write(home, "catalogue/gong.toml", GONG)
        make_home(home.root, '[rooms.den]\npersonas = ["helen"]')
        assert (await brain.reload()).changed == ["rooms", "personas", "catalogue"]
        assert brain.engine.routes.floor("main") == "hank"
        assert (await ask(brain, "Greta, what about Thursday?")).seat == "greta"
        assert "compost" in backend.shown
        assert "doesn't speak in this room" in (await ask(brain, "Hank, what now?", room="den")).written
        assert (await ask(brain, "strike the gong")).asks
        assert (await brain.reload()).changed == []
        await ask(brain, "yes")
    assert (home.root / "struck").exists()


@pytest.mark.parametrize("name", ["personas/bad.toml", "catalogue/bad.toml", "custom_sentences/en/bad.yaml"])
async def test_one_bad_file_keeps_all_of_the_old(home, name):
    async with scripted_brain(home) as brain:
        before = brain.settings, dict(brain.cast), brain.catalogue, brain.house()
        make_home(home.root, f"ring_seconds = 5\n{house(free_port())}")
        write(home, "personas/greta.toml", GRETA)
        write(home, name, "[")
        with pytest.raises(HelenError, match=f"Nothing was reloaded. .*{re.escape(name)}: not"):
            await brain.reload()
        assert (brain.settings, brain.cast, brain.catalogue, brain.house()) == before


async def test_what_needs_a_restart_is_named_each_time_and_left_as_it_runs(home):
    async with scripted_brain(home) as brain:
        make_home(home.root, 'ring_seconds = 5\n[model]\nwhisper = "other/one"\n[network]\npage_port = 1')
        first, second = await brain.reload(), await brain.reload()
        assert first.changed == ["ring_seconds"]
        assert first.needs_restart == second.needs_restart == ["model", "network"]
        assert (brain.settings.ring_seconds, brain.settings.network.page_port) == (5, 0)


async def test_a_profile_from_the_command_line_is_no_change(home):
    async with scripted_brain(home) as scripted:
        models = scripted.models
    async with open_brain(home, load_settings(home, "gpu"), models) as brain:
        assert (await brain.reload()).needs_restart == []
        assert brain.settings.models == "gpu"


async def test_a_lifted_limit_on_history_stops_deleting_at_once(home):
    make_home(home.root, "keep_history_days = 3")
    async with scripted_brain(home) as brain:
        make_home(home.root)
        await brain.reload()
        assert brain.settings.keep_history_days is None


async def test_a_persona_that_leaves_ends_its_answer_and_gives_up_the_floor(home):
    write(home, "personas/greta.toml", GRETA)
    gate = asyncio.Event()
    async with scripted_brain(home, ScriptedBackend("Dig. ", gate, "Water.")) as brain:
        writing = await begin(brain, "Greta, what about Thursday?")
        await eventually(lambda: writing.record.backend)
        brain.engine.personas.notes_ready = asyncio.create_task(gate.wait())
        waiting = await begin(brain, "Greta, what about Friday?", origin="shed")
        (home.root / "personas/greta.toml").unlink()
        await brain.reload()
        gate.set()
        for turn in (writing, waiting):
            await turn.finished.wait()
            assert (turn.record.status, turn.record.written) == ("done", "Dig. Water.")
        assert brain.engine.routes.floor("main") == "helen"
        assert (await ask(brain, "Greta, what about Saturday?")).seat == "helen"


async def test_a_yes_does_not_run_a_command_that_was_removed_since_its_offer(home):
    write(home, "catalogue/gong.toml", GONG)
    async with scripted_brain(home) as brain:
        assert (await ask(brain, "strike the gong")).asks
        (home.root / "catalogue/gong.toml").unlink()
        await brain.reload()
        assert "so I left it" in (await ask(brain, "yes")).written
    assert not (home.root / "struck").exists()


async def test_a_brain_puts_nothing_where_its_home_was_so_that_it_can_be_moved_back(home, tmp_path):
    write(home, "corpus/lab/ups.md", "The UPS battery was replaced in March.")
    async with scripted_brain(home) as brain:
        home.root.rename(tmp_path / "away")
        await brain.corpus.refresh()
        await ask(brain, "When was the UPS battery replaced?")
        assert not home.root.exists()
        (tmp_path / "away").rename(home.root)
        await brain.corpus.refresh()
        assert (await ask(brain, "When was the UPS battery replaced?")).sources


async def test_a_mapped_folder_is_searched_and_an_unmapped_one_is_not(home, tmp_path):
    (tmp_path / "vault").mkdir()
    (tmp_path / "vault/ups.md").write_text("The UPS battery was replaced in March.")
    async with scripted_brain(home) as brain:
        make_home(home.root, f'[corpus]\nlab = "{tmp_path}/vault"')
        await brain.reload()
        await eventually(lambda: brain.corpus.status().notes["lab"], seconds=120)
        assert (await ask(brain, "When was the UPS battery replaced?")).sources
        make_home(home.root)
        await brain.reload()
        assert not (await ask(brain, "When was the UPS battery replaced?")).sources


async def test_an_answer_keeps_the_notes_and_the_backend_that_it_began_with(home, tmp_path):
    (tmp_path / "vault").mkdir()
    (tmp_path / "vault/ups.md").write_text("The UPS battery was replaced in March.")
    make_home(home.root, f'[corpus]\nlab = "{tmp_path}/vault"')
    async with scripted_brain(home, ScriptedBackend("Old.")) as brain:
        brain.engine.personas.notes_ready = asyncio.create_task((gate := asyncio.Event()).wait())
        waiting = await begin(brain, advice := "How can I make a UPS battery last longer?")
        make_home(home.root)
        brain.models.backend = lambda _: ScriptedBackend("New.")
        await brain.reload()
        gate.set()
        await waiting.finished.wait()
        assert (waiting.record.body, len(waiting.record.sources)) == ("Old.", 1)
        assert (await ask(brain, advice)).written == "New."


async def test_a_house_is_linked_and_its_link_outlasts_a_command_under_way(home, monkeypatch):
    dialled, gate = [], asyncio.Event()

    async def refuse(request):
        dialled.append(request.path)
        return web.Response(status=503)

    async def perform(self, action, origin, **_):
        await gate.wait()
        return Outcome("Done.")

    monkeypatch.setattr(HomeAssistant, "perform", perform)
    server = web.ServerRunner(web.Server(refuse))
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", 0).start()
    write(home, "state/token", "token")
    async with scripted_brain(home) as brain:
        make_home(home.root, house(server.addresses[0][1]))
        assert (await brain.reload()).changed == ["house"]
        assert (brain.house(), dialled[0]) == (Absent.UNREACHABLE, "/api/websocket")
        tasks = [task for task in asyncio.all_tasks() if task.get_coro().__qualname__ == "HomeAssistant.run"]
        command = asyncio.create_task(brain.house_connection.perform("anything", Origin("desk")))
        make_home(home.root)
        await brain.reload()
        await asyncio.sleep(0.25)
        assert brain.house() is Absent.NOT_SET_UP
        assert not tasks[0].done()
        gate.set()
        assert (await command).text == "Done."
        await eventually(tasks[0].done)
    await server.cleanup()


async def test_new_sentences_reach_a_real_house_and_music_that_was_lowered_comes_back(home, home_assistant):
    make_home(home.root, f'[house]\nurl = "{home_assistant.url}"\ntoken_file = "{home_assistant.token_file}"')
    sentences = "intents: {HassTurnOn: {data: [{sentences: [zap the gloom], slots: {name: Bed Light}}]}}"
    player = "media_player.walkman"
    async with scripted_brain(home) as brain:

        def volume():
            return brain.house().states[player].attributes["volume_level"]

        full = volume()
        assert not brain.engine.routes.of_words("zap the gloom", Origin("desk")).plan.targets
        async with brain.ducked(player):
            await eventually(lambda: volume() < full)
            write(home, "custom_sentences/en/zap.yaml", sentences)
            assert (await brain.reload()).changed == ["custom_sentences"]
            await asyncio.sleep(0.25)  # time enough for an unused link to close
        await eventually(lambda: volume() == full)
        assert list(brain.engine.routes.of_words("zap the gloom", Origin("desk")).plan.targets) == ["light.bed_light"]
