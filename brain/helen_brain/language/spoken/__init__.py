"""From written text to speech: cut into sentences, put into speakable words, and kept short."""

from helen_brain.language.spoken.piece import Piece
from helen_brain.language.spoken.projection import Projection
from helen_brain.language.spoken.splitter import Splitter, speakable, split

__all__ = ["Piece", "Projection", "Splitter", "speakable", "split"]
