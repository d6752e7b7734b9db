"""From a model's tokens to its sentences, for answers and posts alike."""

import asyncio
import math
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing

from helen_brain.adapters.backend import BackendError
from helen_brain.language.spoken import Piece, Splitter
from helen_brain.turns.replies import REPLIES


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
