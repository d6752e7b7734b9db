"""Each slice's remembered.md. It is read again whenever it has changed, so the owner's edits count at once."""

import stat
import threading
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from helen_brain.errors import HelenError
from helen_brain.home import Home, disk_fault, write_private
from helen_brain.skills.memory.entries import Entry, Page, entries_in, with_entry, without_entries
from helen_brain.skills.memory.words import GRAMMAR, MOST_ENTRIES

_LARGEST_BYTES = 500_000


class Pages:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._known: dict[str, tuple[object, Page]] = {}
        self._writing = threading.Lock()

    def read(self, name: str) -> Page:
        try:
            found = self._path(name).lstat()
            stamp = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
            if name not in self._known or self._known[name][0] != stamp:
                self._known[name] = stamp, Page(entries_in(self._text(name), name))
        except FileNotFoundError:
            return Page()
        except OSError as error:
            return Page(fault=self._fault("unreadable", name, why=error.strerror))
        except HelenError as error:
            return Page(fault=str(error))
        return self._known[name][1]

    def add(self, name: str, text: str, at: datetime) -> None:
        with self._writing:
            page = with_entry(self._text(name) or GRAMMAR.say("heading"), text, at)
            if len(page.encode()) > _LARGEST_BYTES or len(entries_in(page, name)) > MOST_ENTRIES:
                raise HelenError(self._fault("full", name))
            self._write(name, page)

    def remove(self, entries: Sequence[Entry]) -> None:
        with self._writing:
            pages = {}
            for name in {entry.slice for entry in entries if entry.slice}:
                if (page := without_entries(self._text(name), [one for one in entries if one.slice == name])) is None:
                    raise HelenError(GRAMMAR.say("changed_meanwhile"))
                pages[name] = page
            for name, page in pages.items():
                self._write(name, page)

    def _path(self, name: str) -> Path:
        return self._home.root / "corpus" / name / "remembered.md"

    def _text(self, name: str) -> str:
        """With its byte-order mark and its line ends."""
        path = self._path(name)
        try:
            found = path.lstat()
            if not stat.S_ISREG(found.st_mode) or self._leads_into_another_slice(path.parent):
                raise HelenError(self._fault("no_plain_file", name))
            if found.st_size > _LARGEST_BYTES:
                raise HelenError(self._fault("full", name))
            text = path.read_bytes().decode()
        except FileNotFoundError:
            return ""
        except OSError as error:
            raise HelenError(self._fault("unreadable", name, why=error.strerror)) from error
        except UnicodeDecodeError as error:
            raise HelenError(self._fault("not_utf8", name)) from error
        if "\0" in text:
            raise HelenError(self._fault("not_utf8", name))
        return text

    def _write(self, name: str, page: str) -> None:
        path = self._path(name)
        self._home.check_in_place()
        try:
            if self._leads_into_another_slice(path.parent):
                raise HelenError(self._fault("no_plain_file", name))
            path.parent.mkdir(parents=True, exist_ok=True)
            mode = stat.S_IMODE(path.stat().st_mode) if path.is_file() else 0o600
            write_private(path, page)
            path.chmod(mode)
        except OSError as error:
            raise HelenError(disk_fault(error)) from error
        self._known.pop(name, None)

    @staticmethod
    def _leads_into_another_slice(folder: Path) -> bool:
        return folder.is_symlink() and folder.resolve().is_relative_to(folder.parent.resolve())

    def _fault(self, key: str, name: str, why: str | None = None) -> str:
        return GRAMMAR.say(key, file=self._path(name).relative_to(self._home.root), why=why)
