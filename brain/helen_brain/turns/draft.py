"""An answer in the making. It acts on nothing, so it can begin before the speaker has finished, and be dropped."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field

from helen_brain.adapters.backend import Backend
from helen_brain.core.notes import Passage
from helen_brain.core.prompt import Prompt
from helen_brain.core.scope import Scopes
from helen_brain.language.spelling import spelled
from helen_brain.language.spoken import Piece
from helen_brain.turns.findings import Findings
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
    last_answer: str = ""  # to which a follow-up wants something added
    echoes: Mapping[str, list[str]] = field(default_factory=dict)  # as `history.echoes` gives them

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(passage.source for passage in self.passages))

    @property
    def notes(self) -> str:
        return "\n".join(passage.text for passage in self.passages)


class Draft:
    """Where `prepare` gives no brief, code answers, and no model is asked even for an opener."""

    def __init__(
        self,
        key: Hashable,
        backend: Backend,
        seat: str,
        *,
        prepare: Callable[[], Awaitable[tuple[Findings, Brief | None]]],
        opener: Callable[[], Awaitable[str]] | None,
        stall_seconds: float,
    ) -> None:
        self.key, self.backend, self._seat, self._stall_seconds = key, backend, seat, stall_seconds
        self.prepared = asyncio.ensure_future(prepare())
        self.opener = asyncio.create_task(self._choose(opener)) if opener else None
        self.begun = asyncio.Event()  # there is a first sentence, or there never will be
        self.echoed: list[str] = []  # the turns whose answer the model began to repeat
        self._pieces: asyncio.Queue[Piece | None] = asyncio.Queue()  # bounded by _LONGEST_ANSWER
        self._writing = asyncio.create_task(self._write())

    async def pieces(self) -> AsyncIterator[Piece]:
        while piece := await self._pieces.get():
            yield piece
        await self._writing

    def drop(self) -> None:
        for task in filter(None, (self.opener, self.prepared, self._writing)):
            if not task.cancel() and not task.cancelled():
                task.exception()  # nobody is left to hear of a failure

    async def _choose(self, opener: Callable[[], Awaitable[str]]) -> str:
        _, brief = await asyncio.shield(self.prepared)
        return await opener() if brief else ""

    async def _write(self) -> None:
        try:
            _, brief = await self.prepared
            if brief:
                await self.backend.ready()
                await self._stream(brief.prompt, brief.echoes)
                if self.echoed:
                    await self._stream((brief.prompt[0], brief.prompt[-1]), {})
        finally:
            self.begun.set()
            self._pieces.put_nowait(None)

    async def _stream(self, prompt: Prompt, echoes: Mapping[str, list[str]]) -> None:
        stream = self.backend.stream(prompt, self._seat)
        async with aclosing(pieces_of(stream, self._stall_seconds, longest=_LONGEST_ANSWER)) as pieces:
            async for piece in pieces:
                if not self.begun.is_set() and (turns := echoes.get(spelled(piece.written))):
                    self.echoed = turns
                    return
                self._pieces.put_nowait(piece)
                self.begun.set()
