"""An answer in the making. It acts on nothing, so it can begin before the speaker has finished, and be dropped."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any

from helen_brain.adapters.backend import Backend
from helen_brain.core.notes import Passage
from helen_brain.core.prompt import Prompt
from helen_brain.core.scope import Scopes
from helen_brain.language.spoken import Piece
from helen_brain.turns.model_output import pieces_of

_LONGEST_ANSWER = 40_000


@dataclass(frozen=True)
class Brief:
    prompt: Prompt
    passages: list[Passage]
    facts: list[str]  # made by code or quoted, and fit to be said as they are
    scopes: Scopes  # of all that is in the prompt
    only_facts: bool = False  # the model may say nothing but what the facts and the passages say
    question: str = ""  # what a yes or a no would answer
    told: str = ""  # what the person, or code, has said in this conversation

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(passage.source for passage in self.passages))

    @property
    def notes(self) -> str:
        return "\n".join(passage.text for passage in self.passages)


class Draft:
    def __init__(
        self,
        key: Hashable,
        backend: Backend,
        seat: str,
        *,
        brief: Coroutine[Any, Any, Brief],
        opener: Coroutine[Any, Any, str] | None,
        stall_seconds: float,
    ) -> None:
        self.key, self.backend = key, backend
        self.opener = asyncio.create_task(opener) if opener else None
        self.brief = asyncio.create_task(brief)
        self.begun = asyncio.Event()  # there is a first sentence, or there never will be
        self._pieces: asyncio.Queue[Piece | None] = asyncio.Queue()  # bounded by _LONGEST_ANSWER
        self._writing = asyncio.create_task(self._write(seat, stall_seconds))

    async def pieces(self) -> AsyncIterator[Piece]:
        while piece := await self._pieces.get():
            yield piece
        await self._writing

    def drop(self) -> None:
        for task in filter(None, (self.opener, self.brief, self._writing)):
            if not task.cancel() and not task.cancelled():
                task.exception()  # nobody is left to hear of a failure

    async def _write(self, seat: str, stall_seconds: float) -> None:
        try:
            prompt = (await self.brief).prompt
            await self.backend.ready()
            async for piece in pieces_of(self.backend.stream(prompt, seat), stall_seconds, longest=_LONGEST_ANSWER):
                self._pieces.put_nowait(piece)
                self.begun.set()
        finally:
            self.begun.set()
            self._pieces.put_nowait(None)
