"""Which files are notes, and which slice each belongs to."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from helen_brain.adapters.corpus.formats import NOTE_SUFFIXES, UnreadableError, other_kind, read_markdown
from helen_brain.errors import HelenError
from helen_brain.presence import is_present

MOST_NOTES = 100_000  # in one of a slice's folders
HIDDEN = (".", "~$")  # the second begins the name of Word's lock on a document that is open


class NoteFile(NamedTuple):
    """One version of a note. Any change to the file, or to where it is mapped, makes a different one."""

    slice: str
    source: str
    path: str  # with no links in it
    stamp: str


@dataclass(frozen=True)
class Skipped:
    source: str
    cause: str
    remedy: str
    is_fault: bool = True  # and not just a file of some other kind, such as a note's pictures
    is_lasting: bool = False  # until the file changes

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}. {self.remedy}."


class _Root(NamedTuple):
    slice: str
    source: str
    path: Path
    is_link: bool
    mapped: Path  # with its links


class Folders:
    """The slices' folders as they stand now. A file belongs to the innermost one that really holds it."""

    def __init__(self, mapped: Mapping[str, Sequence[Path]], home: Path) -> None:
        roots = [_root(name, home / folder, home) for name, folders in mapped.items() for folder in folders]
        self._trespassers = [root for root in roots if _links_into_another_slice(root, roots)]
        self._roots = {(root.slice, root.path): root for root in roots if root not in self._trespassers}
        self._borders = {str(path) for _, path in self._roots}
        # The folders in these are slices' own, even of a slice that no persona reads.
        self._sorted_by_slice = {os.path.realpath(home / name) for name in ("corpus", "inbox")}

    def existing(self) -> dict[str, int]:
        """The folders to watch, each with its inode, which shows when it has been replaced."""
        return {path: status.st_ino for path in self._borders if (status := _status(path))}

    def scan(self) -> Iterator[NoteFile | Skipped]:
        for root in self._trespassers:
            yield Skipped(root.source, "this link leads into another slice", "Make it a folder of its own")
        for root in self._roots.values():
            notes = 0
            for found in self._walk(root):
                if (notes := notes + (isinstance(found, NoteFile) or found.is_fault)) > MOST_NOTES:
                    yield Skipped(root.source, f"only its first {MOST_NOTES:,} notes are read", "Map a smaller folder")
                    break
                yield found

    def still_holds(self, note: NoteFile) -> bool:
        """Whether the note is unchanged and still in its slice, which the index may not have caught up with."""
        status = _status(note.path)
        unchanged = status is not None and _stamp(status) == note.stamp and os.path.realpath(note.path) == note.path
        return unchanged and self._owns(note.slice, Path(note.path))

    def _is_border(self, folder: str) -> bool:
        return folder in self._borders or folder.rpartition(os.sep)[0] in self._sorted_by_slice

    def _owns(self, slice_name: str, path: Path) -> bool:
        innermost = next((folder for folder in (path, *path.parents) if self._is_border(str(folder))), None)
        return (slice_name, innermost) in self._roots

    def _walk(self, root: _Root) -> Iterator[NoteFile | Skipped]:
        waiting = [] if _is_absent(root.mapped) else [(str(root.path), root.source)]
        while waiting:
            folder, shown = waiting.pop()
            try:
                with os.scandir(folder) as listing:
                    entries = [entry for entry in listing if not entry.name.startswith(HIDDEN)]
                os.lstat(f"{folder}/.")  # one that can be listed but not entered would look empty
            except OSError as error:
                yield Skipped(shown, str(error.strerror), "Make it a folder that Helen can read")
                continue
            for entry in entries:
                name = entry.name.encode(errors="replace").decode()
                source = f"{shown}/{name}".removeprefix("./")
                is_note = name.lower().endswith(NOTE_SUFFIXES)
                if name != entry.name:
                    yield Skipped(source, "its name is not UTF-8", "Rename it")
                elif entry.is_symlink():
                    target = Path(os.path.realpath(entry.path))
                    if not os.path.exists(target):  # noqa: PTH110
                        yield Skipped(source, "this link cannot be followed", "Mend it, or remove it")
                    elif (is_note or os.path.isdir(target)) and not self._owns(root.slice, target):  # noqa: PTH112
                        remedy = "Move the notes here, or map their folder in helen.toml"
                        yield Skipped(source, f"this link leads out of the {root.slice} slice", remedy)
                elif entry.is_dir():
                    if not self._is_border(entry.path):
                        waiting.append((entry.path, source))
                elif is_note and entry.is_file() and (status := _status(entry.path)):
                    yield NoteFile(root.slice, source, entry.path, _stamp(status))
                elif entry.is_file():
                    why = other_kind(name)
                    yield Skipped(source, why.cause, why.remedy, is_fault=False)


def read_note(note: NoteFile, stop_if_asked: Callable[[], None] = lambda: None) -> str | Skipped:
    try:
        return read_markdown(Path(note.path), stop_if_asked)
    except UnreadableError as error:
        return Skipped(note.source, error.cause, error.remedy, is_lasting=True)
    except OSError as error:
        return Skipped(note.source, str(error.strerror), "Make it a file that Helen can read")


def _root(slice_name: str, folder: Path, home: Path) -> _Root:
    shown = Path(os.path.normpath(folder))
    shown = shown.relative_to(home) if shown.is_relative_to(home) else shown
    return _Root(slice_name, str(shown), Path(os.path.realpath(folder)), os.path.islink(folder), folder)  # noqa: PTH114


def _is_absent(folder: Path) -> bool:
    try:
        return not is_present(folder)
    except HelenError:
        return False


def _links_into_another_slice(root: _Root, roots: Sequence[_Root]) -> bool:
    others = (other for other in roots if other.slice != root.slice and not other.is_link)
    return root.is_link and any(root.path.is_relative_to(other.path) for other in others)


def _status(path: str) -> os.stat_result | None:
    try:
        return os.lstat(path)
    except OSError:
        return None


def _stamp(status: os.stat_result) -> str:
    # The change time catches an edit that keeps the size and restores the modification time.
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
