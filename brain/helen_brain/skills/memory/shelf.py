"""The entries that whoever holds the floor may read here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from helen_brain.core.persona import HOME, keepers_of_home
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience, Scopes, note_scopes
from helen_brain.core.skill import Situation
from helen_brain.language.address import find_address
from helen_brain.language.sentence import read
from helen_brain.skills.memory.entries import Entry, Page, oldest_first, one_line


@dataclass
class Shelf:
    situation: Situation
    page_of: Callable[[str], Page]
    remarks: Callable[[], Sequence[Record]]

    @cached_property
    def slices(self) -> list[str]:
        here = self.situation
        return Audience(here.cast, here.rules).slices(here.cast[here.floor], here.workspace.employee)

    @property
    def own_slice(self) -> str | None:
        return next(iter(self.situation.cast[self.situation.floor].scope.slices), None)

    @property
    def shared_slice(self) -> str | None:
        return HOME if HOME in self.slices and not keepers_of_home(self.situation.cast) else None

    @cached_property
    def kept(self) -> list[Entry]:
        """Oldest first."""
        return oldest_first(self.page_of(name).entries for name in self.slices)

    @cached_property
    def known(self) -> list[Entry]:
        """With what was said and got no yes to the offer to keep it, since that may be the newer word."""
        kept = {(entry.target, entry.at) for entry in self.kept} if (said := list(self._said())) else set()
        fresh = [
            one for one in said if not any(key == one.target and at and one.at and at >= one.at for key, at in kept)
        ]
        return oldest_first([self.kept, fresh])

    @property
    def fault(self) -> str:
        return " ".join(filter(None, (self.page_of(name).fault for name in self.slices)))

    def _said(self) -> Iterator[Entry]:
        here, view = self.situation, self.situation.workspace
        for record in filter(lambda record: record.asks, self.remarks()):
            if (record.seat, record.conversation, record.employee) == (here.floor, view.here.id, view.employee.id):
                _, words = find_address(record.heard, dict.fromkeys(here.cast[here.floor].spellings, here.floor))
                at = datetime.fromisoformat(record.at).astimezone(here.context.now.tzinfo)
                entry = Entry("", one_line(read(words).free_text), at.replace(second=0, microsecond=0, tzinfo=None))
                if entry.target in record.targets:
                    yield entry


def scopes_of(entries: Iterable[Entry]) -> Scopes:
    return note_scopes(*(entry.slice for entry in entries if entry.slice))


def targets_of(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.target for entry in entries))
