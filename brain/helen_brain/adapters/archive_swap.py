"""Exchanges a home's files for unpacked ones. backups/ and state/ may each be on another disk than the home."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from helen_brain.adapters.archive import UNFINISHED

# These make way even if the archive has none. Other files in the home stay, unless it has one of that name.
_HELENS_OWN = ("helen.toml", "journal.db*", "personas", "catalogue", "custom_sentences", "corpus", "inbox")
# The locks keep a brain from starting meanwhile, and the ledgers hold what was revoked.
_STAYING = (".lock", ".ledger")


def swap(root: Path, new: Path, aside: str) -> None:
    """All or nothing, by renaming. What leaves the home, or state/, goes to a folder `aside` in the same place."""
    state = root / "state"
    with TemporaryDirectory(prefix=UNFINISHED, dir=state) as new_state:
        for path in new.glob("state/*"):
            shutil.move(path, new_state, _copy_durably)
        own = {path.name for pattern in _HELENS_OWN for path in root.glob(pattern)}
        own_state = {path.name for path in state.iterdir() if path.suffix not in _STAYING} - {Path(new_state).name}
        moves = [*_moves(root, new, own, aside), *_moves(state, Path(new_state), own_state, aside)]
        begun = []
        try:
            for source, target in moves:
                target.parent.mkdir(mode=0o700, exist_ok=True)
                begun.append((source, target))
                source.rename(target)
        except BaseException:
            for source, target in reversed(begun):
                if not os.path.lexists(source):
                    target.rename(source)
            for folder in (root, state):
                with suppress(FileNotFoundError):
                    (folder / aside).rmdir()
            raise


def put_away(root: Path, aside: str, kept: Path) -> None:
    """Move what `swap` set aside to `kept`. Nothing is removed before its copy is on the disk."""
    for source, target in ((root / aside, kept), (root / "state" / aside, kept / "state")):
        if source.exists():
            for folder in (kept.parent, target.parent):
                folder.mkdir(mode=0o700, exist_ok=True)
            shutil.move(source, target, _copy_durably)


def _moves(folder: Path, new: Path, own: set[str], aside: str) -> list[tuple[Path, Path]]:
    """Each newcomer follows its namesake at once, so that a power cut finds the home with one of them."""
    arriving = {path.name for path in new.iterdir()} - {"state"}
    moves = []
    for name in sorted(own | arriving, reverse=True):  # backwards, for a journal's log to leave before the journal
        moves += [(folder / name, folder / aside / name)] * os.path.lexists(folder / name)
        moves += [(new / name, folder / name)] * (name in arriving)
    return moves


def _copy_durably(source: str, target: str) -> None:
    shutil.copy2(source, target)
    with Path(target).open("rb") as copy:
        os.fsync(copy)
