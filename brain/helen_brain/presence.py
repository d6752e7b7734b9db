"""Tells what is absent from what is there but cannot be read. Only the first may give way to a default.

`Path.exists` and `Path.glob` treat the two alike, so they are not for anything in a home.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from helen_brain.errors import HelenError


def is_present(path: Path) -> bool:
    """Raises HelenError, with the name of the place at fault, if the way to `path` is blocked or leads nowhere."""
    for step in (*reversed(path.parents), path):
        with _as_folder(step.parent):
            try:
                step.lstat()
            except FileNotFoundError:
                return False
        try:
            step.stat()
        except OSError as error:
            raise HelenError(
                f"{step}: this link to {step.readlink()} cannot be followed ({error.strerror}). "
                "Bring back what it leads to, or remove the link."
            ) from error
    return True


def check_folder(folder: Path) -> bool:
    """Whether it is present. If so, it can be listed and entered."""
    if not is_present(folder):
        return False
    with _as_folder(folder):
        os.scandir(f"{folder}/.").close()  # the dot takes the right to enter it as well
    return True


def list_folder(folder: Path) -> list[Path]:
    """Without hidden names, since editors and macOS leave twins such as "._mike.toml" beside the real file."""
    with _as_folder(folder):
        return sorted(path for path in folder.iterdir() if path.name[0] != ".") if check_folder(folder) else []


def files_under(folder: Path) -> Iterator[Path]:
    """At any depth, and through links."""
    for path in filter(is_present, list_folder(folder)):
        yield from files_under(path) if path.is_dir() else [path]


def read_if_present(path: Path) -> bytes | None:
    if not is_present(path):
        return None
    if not path.is_file():  # opening a pipe would wait for ever
        raise HelenError(f"{path}: this is not a file. Make it a file that Helen can read.")
    try:
        return path.read_bytes()
    except OSError as error:
        raise HelenError(f"{path}: {error.strerror}. Make it a file that Helen can read.") from error


@contextmanager
def _as_folder(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HelenError(f"{folder}: {error.strerror}. Make it a folder that Helen can read.") from error
