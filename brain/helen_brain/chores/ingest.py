"""Moves the notes in HOME/inbox/<slice>/ into HOME/corpus/<slice>/, without overwriting or losing one."""

import filecmp
import os
import shutil
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from helen_brain.adapters.corpus.folders import HIDDEN
from helen_brain.adapters.corpus.formats import NOTE_SUFFIXES, UnreadableError, other_kind, read_markdown
from helen_brain.adapters.personas import load_cast, slices
from helen_brain.chores.wording import counted, some_of
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.presence import is_present
from helen_brain.settings import Settings

_SECONDS = 180  # the command has 300, and the last document may take long


@dataclass
class Tally:
    merged: Counter[str] = field(default_factory=Counter)  # by slice
    renamed: int = 0
    duplicates: int = 0
    skipped: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # names, by reason
    failed: bool = False

    def fail(self, path: Path, error: OSError) -> None:
        self.skipped[(error.strerror or "it could not be moved").lower()].append(path.name)
        self.failed = True


def ingest(home: Path) -> Tally:
    inbox, tally = home / "inbox", Tally()
    known = slices(load_cast(Home(home), Settings()))
    deadline = time.monotonic() + _SECONDS
    for path in _files(inbox, tally) if is_present(inbox) else ():
        place = path.relative_to(inbox)
        if reason := _reason_to_skip(path, place, known):
            tally.skipped[reason].append(path.name)
            continue
        if time.monotonic() > deadline:
            tally.skipped["my time ran out, so run the ingest again"].append(path.name)
            continue
        try:
            read_markdown(path)
            _merge(path, home / "corpus" / place, place.parts[0], tally)
        except UnreadableError as error:
            tally.skipped[f"{error.cause}. {error.remedy}"].append(path.name)
        except OSError as error:
            tally.fail(path, error)
    return tally


def _files(folder: Path, tally: Tally) -> Iterator[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith(HIDDEN))
    except OSError as error:
        tally.fail(folder, error)
        return
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            yield from _files(path, tally)
        else:
            yield path


def _reason_to_skip(path: Path, place: Path, known: list[str]) -> str | None:
    if path.is_symlink():  # it could pull any private file into a prompt
        return "links are not followed"
    if not path.is_file():
        return "not a plain file"
    if path.suffix.lower() not in NOTE_SUFFIXES:
        return str(other_kind(path.name)).removesuffix(".")
    if len(place.parts) == 1:
        return "not in a slice's folder"
    return None if place.parts[0] in known else f"no persona reads the folder {place.parts[0]}"


def _merge(note: Path, wanted: Path, slice_name: str, tally: Tally) -> None:
    wanted.parent.mkdir(parents=True, exist_ok=True)
    if wanted.resolve() == note.resolve():  # removing this "duplicate" would remove the only copy
        tally.skipped["the corpus links to it"].append(note.name)
        return
    for number in count(1):
        target = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
        if _claim(target):
            break
        if target.is_file() and not target.is_symlink() and filecmp.cmp(note, target, shallow=False):
            note.unlink()
            tally.duplicates += 1
            return
    try:
        shutil.move(note, target)
    except OSError:
        target.unlink()  # the claim, or part of a copy; the note itself is still in the inbox
        raise
    tally.merged[slice_name] += 1
    tally.renamed += target != wanted


def _claim(target: Path) -> bool:
    """Take the name in one step, so that nothing written there meanwhile can be replaced."""
    try:
        os.close(os.open(target, os.O_CREAT | os.O_EXCL, 0o600))
    except FileExistsError:
        return False
    return True


def report(tally: Tally) -> str:
    sentences = []
    if tally.merged:
        slices = some_of([f"{number} into {name}" for name, number in tally.merged.items()])
        sentences.append(f"I merged {counted(tally.merged.total(), 'note')}: {slices}.")
    elif tally.duplicates or tally.skipped:
        sentences.append("I merged no notes.")
    for reason, names in tally.skipped.items():
        sentences.append(f"I skipped {some_of(names, most=3)}: {reason}.")
    if tally.renamed:
        sentences.append(f"{counted(tally.renamed, 'note')} had a name already in use, so I kept both versions.")
    if tally.duplicates:
        sentences.append(f"I cleared {counted(tally.duplicates, 'note')} that the corpus already had, word for word.")
    return " ".join(sentences) or "The inbox was empty, so there was nothing to merge."


if __name__ == "__main__":
    try:
        result = ingest(Path(sys.argv[1]))
    except HelenError as error:
        sys.exit(str(error))
    if result.failed:
        sys.exit(report(result))
    print(report(result))
