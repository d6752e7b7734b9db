"""Puts an archive in place of a home. It is unpacked and checked beside the home first, and nothing is deleted."""

import gzip
import os
import shutil
import sqlite3
import tarfile
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from helen_brain.adapters.archive import (
    BACKUPS,
    FOLLOWED,
    FORMAT,
    MANIFEST,
    SET_ASIDE,
    UNFINISHED,
    Manifest,
    check_owner,
    explained,
    is_left_out,
)
from helen_brain.adapters.archive_revocations import revocations_upheld
from helen_brain.adapters.archive_swap import put_away, swap
from helen_brain.adapters.corpus.store import delete_index
from helen_brain.adapters.journal_file import MIGRATIONS
from helen_brain.errors import HelenError
from helen_brain.home import Home, disk_fault
from helen_brain.owner_files import one_line
from helen_brain.presence import check_folder

_MOST_MANIFEST_BYTES = 1024 * 1024
MOST_HEADER_BYTES = 64 * 1024
MOST_MEMBERS = 1_000_000
_DAMAGE = (
    tarfile.TarError,
    gzip.BadGzipFile,
    zlib.error,
    sqlite3.Error,
    EOFError,
    ValueError,
    OverflowError,
    RecursionError,
)


class _UnfitError(Exception):
    """The message completes "The archive cannot be restored: ..."."""


class _BoundedHeader(tarfile.TarInfo):
    """tarfile reads a long name, or an extended header, whole into memory."""

    def _proc_member(self, tar: tarfile.TarFile) -> tarfile.TarInfo:
        if self.type == tarfile.GNUTYPE_SPARSE or (not self.isreg() and self.size > MOST_HEADER_BYTES):
            raise _UnfitError("it has a header that no backup holds")
        return super()._proc_member(tar)  # type: ignore[misc, no-any-return]


@dataclass
class Restored:
    manifest: Manifest
    kept: list[Path]  # where the old files are
    revoked: list[str]  # what the archive held and did not get back
    warnings: list[str]


def restore(home: Home, archive: Path, agree: Callable[[Manifest], None]) -> Restored:
    """`agree` is called once the archive has passed, and may raise."""
    if not archive.is_file():
        raise HelenError(f"There is no file {archive}. Name an archive from `helen backup`.")
    home.create()
    check_owner(home)
    check_folder(home.root / BACKUPS)
    with explained("Nothing was restored"), home.claim() as claimed:
        if not claimed:
            raise HelenError(f"A brain is running in {home.root}. Stop it, then restore.")
        with TemporaryDirectory(prefix=UNFINISHED, dir=home.root) as workshop:
            unpacked = Home(Path(workshop))
            try:
                manifest = _unpack(archive, unpacked.root)
                _check_journal(unpacked.journal)
            except (_UnfitError, *_DAMAGE) as error:
                fault = error if isinstance(error, _UnfitError) else f"it is damaged or is no backup ({error})"
                raise HelenError(f"{archive} cannot be restored: {fault}. Nothing changed; use another.") from error
            agree(manifest)
            moment = f"{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}"
            aside, kept = f"{SET_ASIDE}{moment}", home.root / BACKUPS / f"replaced-{moment}"
            with revocations_upheld(home, unpacked) as upheld:
                delete_index(home.state / "notes.db")  # a copy of it would keep the words of notes deleted later
                swap(home.root, unpacked.root, aside)
    warnings = [f"{path} was damaged, so revoke again what you revoked since the backup." for path in upheld.unreadable]
    try:
        put_away(home.root, aside, kept)
    except OSError as error:
        warnings.append(f"The old files could not all be moved to {kept.parent}. {one_line(disk_fault(error))}")
    places = [place for place in (home.root / aside, home.state / aside, kept) if place.exists()]
    return Restored(manifest, places, upheld.revoked, warnings)


def _unpack(archive: Path, into: Path) -> Manifest:
    with gzip.open(archive) as stream, tarfile.open(fileobj=stream, mode="r|", tarinfo=_BoundedHeader) as tar:
        members = iter(tar)
        manifest = _manifest(tar, next(members, None))
        folders, seen = {PurePosixPath()}, set[PurePosixPath]()
        for member in members:
            name = PurePosixPath(member.name)
            # Each parent must be a folder made here, which rules out a root, ".." and a way through a link.
            if name.parent not in folders or name.name in ("", "..") or name in seen or is_left_out(str(name)):
                raise _UnfitError(f"{member.name!r} has no place in a home")
            if len(seen) >= MOST_MEMBERS:
                raise _UnfitError(f"it holds more than {MOST_MEMBERS:,} files")
            seen.add(name)
            if member.isdir():
                (into / name).mkdir(mode=0o700)
                folders.add(name)
            elif member.issym() and str(name) not in FOLLOWED:
                (into / name).symlink_to(member.linkname)
            elif member.isreg() and str(name) != "state":
                _unpack_file(tar, member, into / name)
            else:
                raise _UnfitError(f"{member.name!r} is not the kind of file that a backup holds")
        while stream.read(1024 * 1024):  # gzip's checksum is at the very end
            pass
    return manifest


def _manifest(tar: tarfile.TarFile, first: tarfile.TarInfo | None) -> Manifest:
    is_ours = first and first.name == MANIFEST and first.isreg()
    content = tar.extractfile(first) if first and is_ours else None
    try:
        manifest = Manifest.model_validate_json(content.read(_MOST_MANIFEST_BYTES) if content else b"")
    except ValidationError as error:
        raise _UnfitError("it was not made by `helen backup`") from error
    if manifest.format > FORMAT:
        raise _UnfitError("it was made by a newer Helen")
    return manifest


def _unpack_file(tar: tarfile.TarFile, member: tarfile.TarInfo, path: Path) -> None:
    if member.size > shutil.disk_usage(path.parent).free:
        raise _UnfitError(f"the disk has no room for {member.name!r}")
    content = tar.extractfile(member)
    assert content is not None
    path.touch(mode=0o600 | (member.mode & 0o100), exist_ok=False)  # the owner's scripts stay runnable
    with path.open("wb") as file:
        shutil.copyfileobj(content, file)
        file.flush()
        os.fsync(file.fileno())
    os.utime(path, (member.mtime, member.mtime))


def _check_journal(path: Path) -> None:
    if path.exists():
        with closing(sqlite3.connect(path)) as journal:
            if journal.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise _UnfitError("its journal is damaged")
            if journal.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
                raise _UnfitError("its journal is from a newer Helen")
