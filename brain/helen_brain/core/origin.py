"""Where words come from."""

from dataclasses import dataclass, field
from typing import Self

from helen_brain.language.words import plain

PAGE_PREFIX = "page:"


@dataclass(frozen=True)
class Origin:
    """Where words come from: a satellite, a page or one user's command line."""

    id: str
    room: str | None = None
    # The token or pairing that let it in, if one did. What it schedules ends when that is revoked.
    credential: str = field(default="", compare=False, repr=False)

    @classmethod
    def of(cls, caller: str, room: str | None = None) -> Self:
        """The same caller in another room is another origin: a yes or an "it" does not cross rooms."""
        place = plain(room or "")
        return cls(f"{caller}@{place}" if place else caller, room or None)

    @property
    def caller(self) -> str:
        return self.id.partition("@")[0]

    @property
    def place(self) -> str:
        """A key that origins in one room share. An origin with no room is a place of its own."""
        return plain(self.room) if self.room else self.id

    @property
    def is_tab(self) -> bool:
        return self.id.startswith(PAGE_PREFIX)


def cli_origin(user: str, room: str) -> Origin:
    return Origin.of(f"cli:{user}", room)
