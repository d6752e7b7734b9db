"""A slice's remembered.md as text. Each list item is an entry, and whatever else the owner wrote is left as it is."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from helen_brain.language.words import plain

# An item takes in the indented lines under it.
_ITEM = re.compile(r"(?:^|(?<=\A\ufeff))[-*+][ \t]+(\S.*(?:\n[ \t]+\S.*)*)\n?", re.MULTILINE)
_DATED = re.compile(r"(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d))?:? (.+)")
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


@dataclass(frozen=True)
class Entry:
    slice: str  # empty for what was only said, and is in no file
    text: str
    at: datetime | None = None  # on the household's wall clock
    has_time: bool = True

    @property
    def target(self) -> str:
        """Marks the turns that hold its words, so that they can be erased with it."""
        return f"note:{hashlib.sha256(plain(self.text).encode()).hexdigest()[:8]}"


@dataclass(frozen=True)
class Page:
    entries: tuple[Entry, ...] = ()
    fault: str = ""  # why it cannot be read


def one_line(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text).strip()


def entries_in(page: str, slice_name: str) -> tuple[Entry, ...]:
    return tuple(entry for entry, _ in _items(page, slice_name))


def with_entry(page: str, text: str, at: datetime) -> str:
    end = "\r\n" if "\r\n" in page else "\n"
    last = max((item.end() for item in _ITEM.finditer(page)), default=0)
    gap = "" if page.endswith("\n") else end
    if last < len(page) and not page.endswith(end * 2):
        gap += end
    return f"{page}{gap}- {at:%Y-%m-%d %H:%M}: {one_line(text)}{end}"


def without_entries(page: str, gone: Iterable[Entry]) -> str | None:
    """None if one of them is no longer there."""
    for entry in gone:
        if not (items := [item for each, item in _items(page, entry.slice) if each == entry]):
            return None
        page = page[: items[-1].start()] + page[items[-1].end() :]
    return page


def oldest_first(pages: Iterable[Iterable[Entry]]) -> list[Entry]:
    """An entry with no date is as old as the one above it."""
    dated = []
    for page in pages:
        at = datetime.min  # noqa: DTZ901
        for entry in page:
            dated.append((at := entry.at or at, entry))
    return [entry for _, entry in sorted(dated, key=lambda pair: pair[0])]


def _items(page: str, slice_name: str) -> Iterator[tuple[Entry, re.Match[str]]]:
    for item in _ITEM.finditer(page):
        entry = Entry(slice_name, one_line(item[1]))
        if dated := _DATED.fullmatch(entry.text):
            with suppress(ValueError):
                at = datetime.fromisoformat(f"{dated[1]} {dated[2] or '00:00'}")
                entry = Entry(slice_name, dated[3], at, has_time=bool(dated[2]))
        yield entry, item
