"""What is there but cannot be read is an error that names it, and never a default."""

import os
import re
import subprocess
from contextlib import contextmanager, suppress

import pytest

from helen_brain.adapters.archive import back_up
from helen_brain.adapters.corpus.folders import Folders
from helen_brain.adapters.credentials_roster import open_roster
from helen_brain.adapters.tokens import Tokens
from helen_brain.cli.check import Checkup
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.owner_files import shipped
from support.brains import BIN, environment, make_home
from support.notes import write
from support.scripted import scripted_brain
from support.unprivileged import UNPRIVILEGED, unprivileged

FOLDERS = ["personas", "catalogue", "custom_sentences", "custom_sentences/en", "corpus", "corpus/lab", "vault"]
FILES = ["helen.toml", "personas/helen.toml", "catalogue/gong.toml", "custom_sentences/en/zap.yaml"]
FILES += [f"state/{name}" for name in ("tokens.json", "tokens.ledger", "satellites.json", "authority.pem")]
REPLACEMENTS = {
    "a link to nothing": lambda path: path.symlink_to(path.with_name("unmounted")),
    "a link loop": lambda path: path.symlink_to(path),
    "a file": lambda path: path.touch(),
    "a pipe": os.mkfifo,
}
MODES = {"closed": 0, "not to be entered": 0o600, "not to be listed": 0o300}
FOLDER_FAULTS = [*MODES, "a link to nothing", "a link loop", "a file"]
FILE_FAULTS = ["closed", "a link to nothing", "a link loop", "a pipe"]


@pytest.fixture
def furnished(home, monkeypatch):
    """The owner's Helen may not use a frontier backend, and the shipped one may."""

    async def loads(*_):
        pass

    for model in ("adapters.llama.LocalModel", "speech.whisper.Whisper", "speech.piper.Piper"):
        monkeypatch.setattr(f"helen_brain.{model}.ready", loads)
    make_home(home.root, 'ring_seconds = 5\n[model]\ndevice = "cpu"\n[corpus]\nlab = "vault"')
    stock = (shipped("personas") / "helen.toml").read_text()
    write(home.root / "personas/helen.toml", stock.replace("frontier = true", "frontier = false"))
    gong = 'name = "the gong"\ntier = "read"\nphrasings = ["strike the gong"]\nargv = ["true"]'
    write(home.root / "catalogue/gong.toml", gong)
    write(home.root / "custom_sentences/en/zap.yaml", "intents: {}")
    for name in FOLDERS:
        (home.root / name).mkdir(parents=True, exist_ok=True)
    Tokens(home).create("lights", is_owner=False)
    with open_roster(home) as roster:
        roster.issue("hall", None)
    with unprivileged():
        yield home


@contextmanager
def spoilt(path, fault):
    if fault in MODES:
        path.chmod(MODES[fault])
        try:
            yield
        finally:
            path.chmod(0o700)
    else:
        moved = path.rename(path.with_name(".moved"))
        REPLACEMENTS[fault](path)
        yield
        path.unlink()
        moved.rename(path)


async def start(home):
    home.create()
    async with scripted_brain(home):
        pass


@pytest.mark.parametrize("name", [*FOLDERS, *FILES])
async def test_it_is_named_at_a_start_in_the_check_and_by_a_reload_which_keeps_all(furnished, capsys, name):
    home, named = furnished, re.escape(name) + ": "
    async with scripted_brain(home) as brain:
        for fault in FOLDER_FAULTS if name in FOLDERS else FILE_FAULTS:
            with spoilt(home.root / name, fault):
                with pytest.raises(HelenError, match=f"Nothing was reloaded.*{named}"):
                    await brain.reload()
                assert (brain.cast["helen"].scope.frontier, brain.settings.ring_seconds) == (False, 5)
                with pytest.raises(HelenError, match=named):
                    await start(home)
                assert not await Checkup(home).run(None)
                assert re.search(f"FAULT.*{named}", capsys.readouterr().out), fault
        assert (await brain.reload()).changed == []
    assert await Checkup(home).run(None)


@pytest.mark.parametrize(
    ("name", "faults"), [("", FOLDER_FAULTS), ("state", FOLDER_FAULTS), ("journal.db", FILE_FAULTS[:3])]
)
async def test_a_home_that_cannot_be_opened_is_not_begun_anew(furnished, capsys, name, faults):
    await start(furnished)
    path = furnished.root / name
    for fault in faults:
        with spoilt(path, fault):
            with pytest.raises(HelenError, match=re.escape(str(path))):
                await start(furnished)
            assert not await Checkup(furnished).run(None)
            assert re.search(f"FAULT.*{re.escape(str(path))}", capsys.readouterr().out), fault


@pytest.mark.parametrize(
    "in_its_place", [lambda _: None, lambda root: root.mkdir(), lambda root: Home(root).create(), make_home]
)
async def test_a_home_that_is_moved_or_unmounted_is_not_reloaded_and_signs_nobody_out(furnished, in_its_place):
    home = furnished
    with home.claim():
        async with scripted_brain(home) as brain:
            moved = home.root.rename(home.root.with_name("moved"))
            in_its_place(home.root)
            with pytest.raises(HelenError, match=r"Nothing was reloaded. .*home has been moved"):
                await brain.reload()
            for deed in (Tokens(home).grants, lambda: brain.use_backend("local")):
                with pytest.raises(HelenError, match="has been moved"):
                    deed()
            assert (brain.cast["helen"].scope.frontier, brain.settings.ring_seconds) == (False, 5)
            with suppress(FileNotFoundError):
                home.root.rename(home.root.with_name("stand-in"))
            moved.rename(home.root)
            assert (await brain.reload()).changed == []


@pytest.mark.parametrize("name", ["corpus", "corpus/lab", "corpus/lab/deep"])
@pytest.mark.parametrize("fault", ["closed", "not to be entered", "a link to nothing", "a link loop"])
def test_notes_that_go_out_of_reach_are_reported(tmp_path, name, fault):
    write(tmp_path / "corpus/lab/deep/nas.md", "The NAS is called Boulder.")
    with unprivileged(), spoilt(tmp_path / name, fault):
        (skipped,) = Folders({"lab": [tmp_path / "corpus/lab"]}, tmp_path).scan()
    assert skipped.source.startswith(name) and skipped.remedy


WRITING = ["up", "ask hello", "chat", "token create new", "token revoke lights", "backend local", "backup"]
WRITING += ["restore {archive} --yes", "history --delete --yes", "satellites revoke hall", "employee set ada"]
READING = ["history", "audit", "workspace", "menu", "route", "token list", "satellites", "status", "page", "reload"]


def on_a_read_only_disk(home):
    return ["unshare", "-rm", "sh", "-c", 'mount --bind -o ro "$0" "$0" && exec "$@"', home.root]


def without_the_right_to_write(home):
    for path in (home.root, *home.root.rglob("*")):
        path.chmod(path.stat().st_mode & 0o555)
    return UNPRIVILEGED


@pytest.mark.parametrize(
    ("read_only", "commands"),
    [
        (on_a_read_only_disk, ["up", "backup", "history"]),
        (without_the_right_to_write, ["ask hello", "restore {archive} --yes"]),
        pytest.param(on_a_read_only_disk, WRITING + READING, marks=pytest.mark.slow),
        pytest.param(without_the_right_to_write, WRITING + READING, marks=pytest.mark.slow),
    ],
)
async def test_a_read_only_home_gets_one_line(furnished, tmp_path, read_only, commands):
    archive, _ = back_up(furnished, tmp_path)
    await start(furnished)
    prefix = read_only(furnished)
    for command in commands:
        words = [*prefix, BIN / "helen", *command.format(archive=archive).split()]
        done = subprocess.run(words, env=environment(furnished), input="", capture_output=True, text=True)
        if command in WRITING:
            assert done.returncode == 1 and str(furnished.root) in done.stderr, command
        assert re.fullmatch(r"(error: .*\n)?", done.stderr), command
