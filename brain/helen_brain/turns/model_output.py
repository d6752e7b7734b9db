"""From a model's tokens to the sentences that may be written, for answers and posts alike."""

import asyncio
import math
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing

import structlog

from helen_brain.adapters.backend import BackendError
from helen_brain.language.spoken import Piece, Splitter
from helen_brain.turns.claims import claims_house_action
from helen_brain.turns.figures import invents_figure
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.turn import Turn

log = structlog.get_logger()


async def pieces_of(
    stream: AsyncGenerator[str, None],
    stall_seconds: float,
    *,
    longest: int,
    enough: float = math.inf,
    before_token: Callable[[], Awaitable[None]] | None = None,
) -> AsyncGenerator[Piece, None]:
    """It stops at the end of a sentence after `enough` characters, and anywhere after `longest`."""
    splitter, length = Splitter(), 0
    async with aclosing(stream):
        while length < longest:
            if before_token:
                await before_token()
            try:
                async with asyncio.timeout(stall_seconds):
                    chunk = await anext(stream, None)
            except TimeoutError:
                raise BackendError(REPLIES.say("stalled")) from None
            if chunk is None:
                break
            length += len(chunk)
            for piece in (pieces := splitter.feed(chunk)):
                yield piece
            if length >= enough and pieces and pieces[-1].written.rstrip().endswith((".", "!", "?")):
                return
    for piece in splitter.finish():
        yield piece


class FactCheck:
    """Withholds a sentence that only a checked result could justify. Code says so in its place, once."""

    def __init__(self, turn: Turn, readings: list[str], notes: str, *, readings_are_said: bool = False) -> None:
        self._turn, self._evidence, self._notes = turn, " ".join(readings), notes
        self._said = {"no_figure"} if readings and readings_are_said else set()

    def passed(self, piece: Piece) -> list[Piece]:
        if piece.kind == "code" or not (fault := self._fault(piece.written)):
            return [piece]
        log.info("sentence_withheld", turn=self._turn.id, reason=fault)
        if fault in self._said:
            return []
        self._said.add(fault)
        correction, gap = REPLIES.say(fault), " " if self._turn.record.written else ""
        return [Piece(f"{gap}{correction} ", correction, "prose")]

    def _fault(self, sentence: str) -> str | None:
        if claims_house_action(sentence):
            return "no_action"
        return "no_figure" if invents_figure(sentence, self._evidence, self._notes) else None
