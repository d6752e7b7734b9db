"""Writes a home into one archive: a gzipped tar file whose first member says what it is."""

import io
import os
import shutil
import sqlite3
import stat
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from importlib.metadata import version
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryDirectory

from pydantic import AwareDatetime, BaseModel

from helen_brain.adapters.personas import load_cast
from helen_brain.chores.backup import copy_journal
from helen_brain.errors import HelenError
from helen_brain.home import Home, disk_fault
from helen_brain.models.fetch import is_path
from helen_brain.presence import check_folder, is_present
from helen_brain.settings import load_settings, resolve

MANIFEST, FORMAT = "helen-backup.json", 1
BACKUPS, UNFINISHED, SET_ASIDE = "backups", ".unfinished-", ".replaced-"
# What a brain makes again, and earlier backups.
_LEFT_OUT = (
    BACKUPS,
    "journal.db-*",
    "state/notes.db*",
    "state/*.lock",
    "state/brain.json",
    "state/page.json",
    "state/fleet.json",
)
# Without these there is no home, so what a link of this name leads to is saved.
FOLLOWED = ("helen.toml", "journal.db", "state")
_SPOOL_BYTES = 16 * 1024 * 1024


class Manifest(BaseModel):
    format: int = FORMAT
    version: str
    created: AwareDatetime
    outside: list[str]  # what the home relies on and the archive does not hold


def is_left_out(name: str) -> bool:
    return name == MANIFEST or any(fnmatchcase(name, pattern) for pattern in _LEFT_OUT)


def back_up(home: Home, to: Path | None) -> tuple[Path, Manifest]:
    created = datetime.now(UTC)
    with explained("Nothing was backed up"):
        names = list(_names(home.root, "")) if check_folder(home.root) else []
        for name in FOLLOWED:
            is_present(home.root / name)  # or the archive would silently lack it
        if set(names) <= {"state"}:
            raise HelenError(f"There is nothing in {home.root} to back up. Set HELEN_HOME to your home's folder.")
        check_owner(home)
        to = to or home.root / BACKUPS
        if not is_present(to) and not to.suffix and to.parent.is_dir():  # a name with no ending is a folder's
            to.mkdir(mode=0o700)
        archive = (to / f"helen-{created:%Y%m%dT%H%M%S.%fZ}.tar.gz" if to.is_dir() else to).absolute()
        if os.path.lexists(archive):
            raise HelenError(f"{archive} exists already. Name a new file, or a folder.")
        if not archive.parent.is_dir():
            raise HelenError(f"There is no folder {archive.parent}. Make it, or name another.")
        manifest = Manifest(version=version("helen"), created=created, outside=_outside(home, names))
        # The archive gets its real name only once it is whole.
        with TemporaryDirectory(prefix=UNFINISHED, dir=archive.parent) as workshop:
            _write(home, names, manifest, Path(workshop)).rename(archive)
    return archive, manifest


def check_owner(home: Home) -> None:
    """Files made by another user, such as root, would be closed to the brain."""
    if (owner := home.root.stat().st_uid) != os.geteuid():
        raise HelenError(f"{home.root} belongs to another user. Run this as that user: sudo -u '#{owner}'.")


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HelenError(f"{outcome}. {disk_fault(error)}") from error
    except sqlite3.Error as error:
        raise HelenError(f"{outcome}. The journal could not be copied: {error}. Run `helen check`.") from error


def _names(root: Path, folder: str) -> Iterator[str]:
    # Backwards, for the inbox to come before the corpus: a note that moves on meanwhile is then not overlooked.
    for path in sorted((root / folder).iterdir(), reverse=True):
        name = str(path.relative_to(root))
        if not is_left_out(name) and not path.name.startswith((UNFINISHED, SET_ASIDE)):
            yield name
            if path.is_dir() and (name in FOLLOWED or not path.is_symlink()):
                yield from _names(root, name)


def _write(home: Home, names: list[str], manifest: Manifest, workshop: Path) -> Path:
    draft, journal = workshop / "draft", workshop / "journal"
    draft.touch(mode=0o600)
    if home.journal.exists():
        journal.touch(mode=0o600)
        copy_journal(home.journal, journal)
    with draft.open("wb") as file:
        with tarfile.open("", "w:gz", file, compresslevel=6) as tar:
            about = manifest.model_dump_json(indent=2).encode()
            member = tarfile.TarInfo(MANIFEST)
            member.size, member.mtime = len(about), manifest.created.timestamp()
            tar.addfile(member, io.BytesIO(about))
            for name in names:
                try:
                    _add(tar, name, journal if name == "journal.db" else home.root / name)
                except FileNotFoundError as error:
                    if name.startswith(("state/", "journal.db")) or Path(name).name.startswith("."):
                        continue  # a scratch file
                    # A note that was moved meanwhile would be in neither place.
                    raise HelenError(f"Nothing was backed up: {name} went away meanwhile. Try again.") from error
        file.flush()
        os.fsync(file.fileno())
    return draft


def _add(tar: tarfile.TarFile, name: str, path: Path) -> None:
    """Sockets, pipes and devices hold no data, and are passed over."""
    status, member = path.stat(follow_symlinks=name in FOLLOWED), tarfile.TarInfo(name)
    member.mode, member.mtime = stat.S_IMODE(status.st_mode), status.st_mtime
    if stat.S_ISDIR(status.st_mode):
        member.type = tarfile.DIRTYPE
        tar.addfile(member)
    elif stat.S_ISLNK(status.st_mode):
        member.type, member.linkname = tarfile.SYMTYPE, str(path.readlink())
        tar.addfile(member)
    elif stat.S_ISREG(status.st_mode):
        # Copied first, since tar states the size ahead and the file may be being edited.
        with path.open("rb") as source, SpooledTemporaryFile(_SPOOL_BYTES) as copy:
            shutil.copyfileobj(source, copy)
            member.size = copy.tell()
            copy.seek(0)
            tar.addfile(member, copy)


def _outside(home: Home, names: list[str]) -> list[str]:
    links = [home.root / name for name in names if name not in FOLLOWED and (home.root / name).is_symlink()]
    needed = [("a link's target", path) for path in links]
    found = []
    try:
        settings = load_settings(home)
    except HelenError:  # a home with a broken file is still worth saving
        found.append("whatever helen.toml names: it is faulty, so it could not be read")
    else:
        needed += [("notes", path) for name in settings.corpus for path in settings.note_folders(home, name)]
        needed += [("the house's token", settings.house.token_path(home))] if settings.house else []
        for name, backend in settings.backends.items():
            needed += [(f"the key of {name}", resolve(home, backend.key_file))] if backend.key_file else []
            found += [f"the key of {name}, in the environment"] if backend.key_env else []
        models = list(vars(settings.profile(home)).values())
        with suppress(HelenError):
            models += [persona.voice for persona in load_cast(home, settings).values()]
        needed += [("a model", Path(name)) for name in models if is_path(str(name))]
    held = [Path(os.path.realpath(folder)) for folder in (home.root, home.state)]
    places = {Path(os.path.realpath(path)): what for what, path in needed}
    found += [f"{what}: {path}" for path, what in places.items() if not any(map(path.is_relative_to, held))]
    return [line.encode(errors="replace").decode() for line in found]
