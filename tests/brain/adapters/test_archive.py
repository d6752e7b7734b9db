import asyncio
import io
import os
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from helen_brain.adapters import archive as archives
from helen_brain.adapters.archive import MANIFEST, back_up
from helen_brain.adapters.archive_restore import restore
from helen_brain.adapters.journal import read_turns
from helen_brain.errors import HelenError
from helen_brain.home import Home
from support.brains import make_home
from support.scripted import ask, scripted_brain

SAVED = ["corpus/lab/Zoë's [nas].md", "inbox/lab/new.md", "custom_sentences/en/a.yaml", "state/pairing/key.pem"]
NOT_SAVED = ["state/notes.db", "state/notes.db-wal", "state/brain.json", "state/page.json", "backups/journal-1.db"]
ABOUT = b'{"version": "1", "created": "2026-01-01T00:00:00Z", "outside": []}'


def write(home, *names, text=None):
    for name in names:
        (home.root / name).parent.mkdir(parents=True, exist_ok=True)
        (home.root / name).write_text(text or name)


def contents(root):
    files = {str(path.relative_to(root)): path for path in root.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if not name.startswith(("backups", "state/brain."))}


def agreed(manifest):
    pass


def test_a_home_comes_back_whole_and_private(home, tmp_path):
    write(home, *SAVED, "bin/chore")
    (home.root / "bin/chore").chmod(0o755)
    expected = contents(home.root)
    write(home, *NOT_SAVED)
    archive, _ = back_up(home, None)
    other = Home(tmp_path / "other")
    assert restore(other, archive, agreed).kept == []
    assert contents(other.root) == expected
    assert not list(other.root.rglob(".*"))
    assert {path.stat().st_mode & 0o077 for path in [archive, *other.root.glob("state/pairing/*")]} == {0}
    assert os.access(other.root / "bin/chore", os.X_OK)


def test_what_is_replaced_is_kept_and_a_strangers_file_stays(home):
    write(home, *SAVED)
    archive, _ = back_up(home, None)
    then = contents(home.root)
    write(home, SAVED[0], "personas/new.toml", "state/new-token", "journal.db-wal", text="later")
    later = contents(home.root)
    write(home, "diary.txt")
    (kept,) = restore(home, archive, agreed).kept
    assert contents(kept) == later
    assert contents(home.root) == then | {"diary.txt": b"diary.txt"}


def test_a_home_with_nothing_but_state_has_that_kept(home, tmp_path):
    write(other := Home(tmp_path / "other"), "state/house-token")
    (kept,) = restore(other, back_up(home, None)[0], agreed).kept
    assert (kept.parent.name, contents(kept)) == ("backups", {"state/house-token": b"state/house-token"})


async def test_a_busy_journal_is_saved_as_it_was_at_one_moment(home, tmp_path):
    async with scripted_brain(home) as brain:
        asked = [(await ask(brain, "what time is it")).turn]
        saving = asyncio.create_task(asyncio.to_thread(back_up, home, tmp_path))
        while not saving.done():
            asked.append((await ask(brain, "what time is it")).turn)
    restore(other := Home(tmp_path / "other"), saving.result()[0], agreed)
    saved = [record.turn for record in read_turns(other.journal)]
    assert saved == asked[: max(len(saved), 1)]


def test_what_lies_outside_is_named_and_not_followed(home, tmp_path):
    house = '[house]\nurl = "http://127.0.0.1:9"\ntoken_file = "state/token"'
    backend = '[backends.big]\nkind = "openai"\nmodel = "m"\nkey_file = "../key"'
    make_home(home.root, f'[corpus]\nlab = "../vault"\n{house}\n{backend}')
    home.settings.symlink_to(home.settings.rename(tmp_path / "dotfile"))
    write(Home(tmp_path), "diary/day.md")
    (home.root / "linked").symlink_to(tmp_path / "diary")
    archive, manifest = back_up(home, None)
    assert [line.rpartition("/")[2] for line in manifest.outside] == ["diary", "vault", "key"]
    restore(other := Home(tmp_path / "other"), archive, agreed)
    assert (other.root / "linked").readlink() == tmp_path / "diary"
    assert not other.settings.is_symlink()
    assert other.settings.read_text() == home.settings.read_text()


def test_a_backup_that_is_cut_off_leaves_nothing_and_none_is_overwritten(home, monkeypatch):
    archive, _ = back_up(home, None)
    with pytest.raises(HelenError, match="exists already"):
        back_up(home, archive)

    def fill_up(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(archives, "_add", fill_up)
    with pytest.raises(HelenError, match="No space left"):
        back_up(home, None)
    assert list(archive.parent.iterdir()) == [archive]


def test_restore_needs_a_stopped_brain_and_a_yes(home):
    archive, _ = back_up(home, None)
    write(home, *SAVED)
    before = contents(home.root)

    def declined(manifest):
        raise HelenError("No.")

    with home.claim(), pytest.raises(HelenError, match="A brain is running"):
        restore(home, archive, agreed)
    with pytest.raises(HelenError, match="No"):
        restore(home, archive, declined)
    assert contents(home.root) == before


@pytest.mark.parametrize("failing", range(10))
def test_a_restore_that_fails_at_any_move_is_undone(home, monkeypatch, failing):
    write(home, *SAVED)
    archive, _ = back_up(home, None)
    write(home, *SAVED, text="later")
    before, rename, moves = contents(home.root), Path.rename, iter(range(100))

    def flaky(source, target):
        if next(moves) == failing:
            raise OSError(16, "Device or resource busy")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", flaky)
    with pytest.raises(HelenError, match="Nothing was restored"):
        restore(home, archive, agreed)
    assert contents(home.root) == before


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:-4], lambda data: data[:200], lambda data: data[:-8] + bytes(8), lambda _: b"", bytes.hex],
)
def test_a_damaged_archive_is_refused(home, spoil):
    archive, _ = back_up(home, None)
    spoilt = spoil(archive.read_bytes())
    archive.write_bytes(spoilt.encode() if isinstance(spoilt, str) else spoilt)
    with pytest.raises(HelenError, match="cannot be restored"):
        restore(home, archive, pytest.fail)


@pytest.mark.parametrize(
    "members",
    [
        [("../../../escaped", tarfile.REGTYPE)],
        [("{tmp}/escaped", tarfile.REGTYPE)],
        [("corpus", tarfile.SYMTYPE), ("corpus/escaped", tarfile.REGTYPE)],
        [("corpus", tarfile.SYMTYPE), ("corpus", tarfile.REGTYPE)],
        [("state", tarfile.SYMTYPE)],
        [("state", tarfile.DIRTYPE), ("state/brain.lock", tarfile.REGTYPE)],
        [("backups", tarfile.DIRTYPE)],
        [("note", tarfile.LNKTYPE)],
        [("pipe", tarfile.FIFOTYPE)],
        [("journal.db", tarfile.REGTYPE)],
    ],
)
def test_an_archive_with_what_no_backup_holds_is_refused(home, tmp_path, members):
    with tarfile.open(tmp_path / "odd.tar.gz", "w:gz") as tar:
        for name, kind in [(MANIFEST, tarfile.REGTYPE), *members]:
            member = tarfile.TarInfo(name.format(tmp=tmp_path))
            member.type, member.linkname, member.size = kind, str(tmp_path), len(ABOUT) * (kind == tarfile.REGTYPE)
            tar.addfile(member, io.BytesIO(ABOUT))
    before = contents(home.root)
    with pytest.raises(HelenError, match=r"no place in a home|not the kind of file|not a database"):
        restore(home, tmp_path / "odd.tar.gz", pytest.fail)
    assert contents(home.root) == before
    assert not (tmp_path / "escaped").exists()


def test_a_new_name_with_no_ending_becomes_a_folder(home, tmp_path):
    archives = [back_up(home, tmp_path / "nightly")[0] for _ in range(2)]
    assert sorted((tmp_path / "nightly").iterdir()) == archives


@pytest.mark.parametrize("header", [{"comment": "x" * 100_000}, {"mtime": "1e30"}, {"mtime": "nan"}, {"path": "a\0b"}])
def test_an_archive_with_an_absurd_header_is_refused(home, tmp_path, header):
    with tarfile.open(tmp_path / "odd.tar.gz", "w:gz") as tar:
        for name, extended in ((MANIFEST, {}), ("note", header)):
            member = tarfile.TarInfo(name)
            member.size, member.pax_headers = len(ABOUT), extended
            tar.addfile(member, io.BytesIO(ABOUT))
    with pytest.raises(HelenError, match="cannot be restored"):
        restore(home, tmp_path / "odd.tar.gz", pytest.fail)


@pytest.fixture
def other_disk(tmp_path):
    with TemporaryDirectory(dir="/dev/shm") as folder:
        assert Path(folder).stat().st_dev != tmp_path.stat().st_dev
        yield Path(folder)


@pytest.mark.parametrize("linked", ["backups", "state"])
def test_backup_and_restore_work_with_a_folder_on_another_disk(home, other_disk, linked):
    home.state.rmdir()
    (home.root / linked).symlink_to(other_disk)
    write(home, *SAVED)
    archive, _ = back_up(home, None)
    write(home, *SAVED, text="later")
    restored = restore(home, archive, agreed)
    assert (restored.warnings, [place.parent.name for place in restored.kept]) == ([], ["backups"])
    assert [(home.root / name).read_text() for name in SAVED] == SAVED
    assert {(restored.kept[0] / name).read_text() for name in SAVED} == {"later"}
    assert restored.kept[0].stat().st_mode & 0o077 == 0
    assert not [*home.root.glob(".*"), *other_disk.glob(".*")]


def test_old_files_that_the_other_disk_cannot_take_stay_in_the_home(home, other_disk, monkeypatch):
    (home.root / "backups").symlink_to(other_disk)
    archive, _ = back_up(home, None)
    write(home, SAVED[0])

    def fill_up(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copy2", fill_up)
    restored = restore(home, archive, agreed)
    assert "No space left" in restored.warnings[0]
    assert (restored.kept[0] / SAVED[0]).read_text() == SAVED[0]
    assert not (home.root / SAVED[0]).exists()


@pytest.mark.parametrize("name", ["journal.db", "helen.toml", "state", "backups"])
def test_a_link_to_a_missing_disk_stops_a_backup(tmp_path, name):
    write(home := Home(tmp_path), "corpus/lab/note.md")
    (home.root / name).symlink_to(tmp_path / "unmounted")
    with pytest.raises(HelenError, match=f"{name}: this link to .*unmounted cannot be followed"):
        back_up(home, None)
