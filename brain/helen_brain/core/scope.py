"""Whose private words a turn holds, and who may be given them.

A turn's scopes are its own seat and the scopes of all that was in its prompt, so they follow the words through any
number of retellings.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from helen_brain.core.facts import HOUSE
from helen_brain.core.persona import HOME, Cast, Persona, slices_of
from helen_brain.core.plan import TALK
from helen_brain.core.record import Record
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.things import Employee

Scopes = frozenset[str]


def note_scopes(*slices: str) -> Scopes:
    """Named apart from the seat, so that a slice that is taken from a persona takes its retellings along."""
    return frozenset(f"notes:{name}" for name in slices)


def scopes_of(records: Iterable[Record], cast: Cast) -> Scopes:
    """A turn that has none on record may hold whatever its seat can read."""
    found: set[str] = set()
    for record in records:
        readable = cast[record.seat].scope.history if record.backend and record.seat in cast else ()
        found.update(record.scopes or (record.seat, *readable))
    return frozenset(found)


@dataclass(frozen=True)
class Audience:
    """Where words would go: to a room, a backend, a persona's prompt, or all three at once."""

    cast: Cast
    room: RoomSettings = field(default_factory=RoomSettings)
    is_frontier: bool = False
    shares_house: bool = False  # the owner lets the house's facts go to a frontier backend
    reads: Collection[str] | None = None  # for a prompt, the seats whose words its persona may see

    def may_have(self, scopes: Iterable[str]) -> bool:
        return self._allowed is None or self._allowed.issuperset(scopes)

    def share_of(self, records: Iterable[Record]) -> list[Record]:
        return [record for record in records if self.may_have(scopes_of([record], self.cast))]

    def slices(self, persona: Persona, employee: Employee) -> list[str]:
        """Those of its slices whose words may go there. The family's are not for an employee kept from the house."""
        readable = slices_of(persona, self.cast) if "house" in employee.may else persona.scope.slices
        return [name for name in readable if self.may_have(note_scopes(name))]

    def objection(self, scopes: Iterable[str]) -> str | None:
        """What a room is told in place of words that it may not hear."""
        if not (barred := sorted(scope for scope in scopes if not self.may_have([scope]))):
            return None
        names = [self.cast[key].name for key in barred if key in self.cast]
        return TALK.say("barred_persona", name=names[0]) if names else TALK.say("barred_words")

    @cached_property
    def _allowed(self) -> Scopes | None:
        """None if nothing is restricted. Otherwise a seat or slice that is gone has nobody to allow it."""
        if self.room.personas is None and not self.is_frontier and self.reads is None:
            return None
        seats = frozenset(
            scope
            for key, persona in self.cast.items()
            if self.room.admits(key)
            and (persona.scope.frontier or not self.is_frontier)
            and (self.reads is None or key in self.reads)
            for scope in (key, *note_scopes(*slices_of(persona, self.cast)))
        )
        if not self.is_frontier:
            return seats | {HOUSE}
        return (seats | {HOUSE} if self.shares_house else seats - {HOUSE}) - note_scopes(HOME)
