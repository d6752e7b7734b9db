"""Reads each kind of note as Markdown. The index, the inbox and jobs all read through `read_markdown`."""

import errno
import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from helen_brain.adapters.corpus.formats.limits import (
    LARGEST_DOCUMENT_BYTES,
    LARGEST_NOTE_BYTES,
    UnreadableError,
    too_large,
    too_much_work,
)
from helen_brain.adapters.corpus.formats.tables import csv_as_markdown
from helen_brain.adapters.corpus.formats.text import decode

__all__ = ["NOTE_SUFFIXES", "UnreadableError", "is_document", "other_kind", "read_markdown"]

_TABLES = (".csv", ".tsv")
_DOCUMENTS = (".pdf", ".docx", ".html", ".htm")
NOTE_SUFFIXES = (".md", ".markdown", ".txt", ".text", *_TABLES, *_DOCUMENTS)
_SAVE_AS = {
    **dict.fromkeys((".doc", ".docm", ".odt", ".rtf", ".pages"), ".docx"),
    **dict.fromkeys((".xls", ".xlsx", ".ods", ".numbers"), ".csv"),
}
_ASK_TO_GO_ON_SECONDS = 0.1


def is_document(name: str) -> bool:
    """It takes a second or more to read."""
    return name.lower().endswith(_DOCUMENTS)


def other_kind(name: str) -> UnreadableError:
    """Why a file whose name ends in none of `NOTE_SUFFIXES` is left out."""
    suffix = Path(name).suffix.lower()
    cause = f"{suffix} files are not read" if suffix else "files with no extension are not read"
    return UnreadableError(cause, f"If it is a note, save it as {_SAVE_AS.get(suffix, '.txt or .pdf')}")


def read_markdown(path: Path, stop_if_asked: Callable[[], None] = lambda: None) -> str:
    """Raises `UnreadableError` for what is in the file, `OSError` for the rest, and whatever `stop_if_asked` does."""
    suffix = path.suffix.lower()
    limit = LARGEST_DOCUMENT_BYTES if is_document(suffix) else LARGEST_NOTE_BYTES
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise too_large(limit)
        if is_document(suffix):
            return _converted(file, suffix, stop_if_asked)
        text = decode(file.read(limit))
    return csv_as_markdown(text) if suffix in _TABLES else text


def _converted(file: BinaryIO, suffix: str, stop_if_asked: Callable[[], None]) -> str:
    """In a process of its own, which can be limited, and takes neither memory nor the GIL from the brain."""
    command = [sys.executable, "-P", "-m", f"{__name__}.converter", suffix]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # each thread's buffers count towards its memory
    with subprocess.Popen(
        command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment
    ) as child:
        try:
            while True:
                stop_if_asked()
                try:
                    output, complaint = child.communicate(timeout=_ASK_TO_GO_ON_SECONDS)
                    break
                except subprocess.TimeoutExpired:
                    continue
        finally:
            child.kill()
    if child.returncode == -signal.SIGXCPU:
        raise too_much_work()
    if child.returncode:  # no fault of the file's, so it is tried again
        reason = complaint.decode(errors="replace").strip().rpartition("\n")[2] or f"status {child.returncode}"
        raise ChildProcessError(errno.ECHILD, f"the converter stopped ({reason})")
    result = json.loads(output)
    if "cause" in result:
        raise UnreadableError(result["cause"], result["remedy"])
    return str(result["markdown"])
