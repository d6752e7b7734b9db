"""Chooses, as an answer is written, the short part of it that is said aloud."""

from dataclasses import replace

from helen_brain.language.spoken.lexicon import say
from helen_brain.language.spoken.lines import opens_item
from helen_brain.language.spoken.piece import Piece

SENTENCES = 3
MOST_WORDS = 100  # bounds what uses up no sentence: headings, lead-ins and the clauses of a run-on
SHORT_LIST_ITEMS = 4
SHORT_LIST_WORDS = 45


class Projection:
    """Call `offer` for each piece, then `flush`, then `closing`, and say whatever they return."""

    def __init__(self) -> None:
        self._sentences = 0
        self._words = 0
        self._list: list[Piece] = []  # waits until it is known to be short
        self._rest: list[Piece] = []
        self._leads_on = False  # the last thing said promises more
        self._unsaid = ""  # the kind of something that could not be read aloud
        self._promised = False  # what was said led up to it

    @property
    def held_back(self) -> list[Piece]:
        """What "go on" offers to a new projection. A list is prose there, so it is read a few items at a time."""
        return [replace(piece, kind="prose") if piece.kind == "item" else piece for piece in self._rest + self._list]

    @property
    def is_over(self) -> bool:
        """Whether nothing that is offered from now on would be said."""
        return bool(self._rest)

    def offer(self, piece: Piece) -> str:
        """The words to say now. They may begin with a short list that this piece has ended."""
        if piece.kind == "item" and piece.spoken and not self._rest and self._has_room():
            self._collect(piece)
            return ""
        ended_list = self.flush() if piece.spoken else ""
        return f"{ended_list} {self._consider(piece)}".strip()

    def flush(self) -> str:
        """The words of a short list that the answer ended with."""
        items, self._list = self._list, []
        if not items:
            return ""
        words = " ".join(item.spoken for item in items)
        self._count(words, leads_on=False)
        return words

    def closing(self) -> str:
        """A constant line for an answer that would be silent or left dangling, else ""."""
        kind = "item" if self._list else self._unsaid
        return say(f"unsaid_{kind}") if kind else ""

    def _has_room(self) -> bool:
        return self._sentences < SENTENCES and self._words < MOST_WORDS

    def _collect(self, item: Piece) -> None:
        self._list.append(item)
        items = sum(opens_item(piece.written) for piece in self._list)
        if items > SHORT_LIST_ITEMS or sum(len(piece.spoken.split()) for piece in self._list) > SHORT_LIST_WORDS:
            self._rest, self._list, self._unsaid = self._list, [], "item"

    def _consider(self, piece: Piece) -> str:
        if not piece.spoken:
            self._pass_over(piece)
            return ""
        if self._rest or not self._has_room():
            self._rest.append(piece)
            return ""
        self._count(piece.spoken, leads_on=piece.kind == "heading" or piece.spoken.endswith((":", ",", ";")))
        return piece.spoken

    def _pass_over(self, piece: Piece) -> None:
        if self._rest:
            return
        if piece.kind in ("code", "table"):
            self._unsaid = piece.kind
            self._promised |= self._leads_on or bool(self._list)
        elif self._leads_on or not self._words:  # a bare link, say
            self._unsaid = self._unsaid or "prose"

    def _count(self, words: str, leads_on: bool) -> None:
        if not self._promised:
            self._unsaid = ""
        self._leads_on = leads_on
        self._sentences += not leads_on
        self._words += len(words.split())
