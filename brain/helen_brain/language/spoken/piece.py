from dataclasses import dataclass
from typing import Literal

Kind = Literal["prose", "heading", "item", "code", "table"]


@dataclass(frozen=True)
class Piece:
    """A sentence or a line of an answer."""

    written: str
    """The Markdown source, led by the whitespace that parts it from the piece before."""
    spoken: str
    """Speakable words, or "" for what is never read aloud."""
    kind: Kind
