"""A language model on this machine, run a token at a time so that hearing and speaking can cut in."""

import asyncio
import codecs
import json
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, contextmanager, nullcontext
from typing import TYPE_CHECKING

from helen_brain.adapters.backend import BackendError
from helen_brain.adapters.cuda import choose_device, offload_obstacle
from helen_brain.adapters.worker import Loaded, Priority, Worker
from helen_brain.core.prompt import Prompt
from helen_brain.models.profiles import Device
from helen_brain.models.store import ChatFiles

if TYPE_CHECKING:
    from helen_brain.adapters.llama_context import LlamaContext, Slot

_STEPS_A_TURN = 16  # two answers at once take turns in runs, as each change copies a cache


class LocalModel:
    is_frontier, is_local = False, True

    def __init__(self, name: str, device: Device, worker: Worker, context_tokens: int, answer_tokens: int) -> None:
        self.name, self.context_tokens = name, context_tokens
        self._device, self._worker, self._answer_tokens = device, worker, answer_tokens
        self._context = Loaded(name, self._load)
        self._idle_slots: dict[str, Slot] = {}
        self._turn = asyncio.Lock()

    @property
    def is_ready(self) -> bool:
        return self._context.is_ready

    def device(self) -> str:
        return choose_device(self._device, self.name, offload_obstacle)

    def files(self) -> ChatFiles:
        return ChatFiles(self.name)

    async def ready(self) -> None:
        await self._context.get()

    def stream(self, prompt: Prompt, seat: str, priority: Priority = Priority.WRITING) -> AsyncGenerator[str, None]:
        return self._generate(prompt, seat, priority, None)

    async def choose(self, prompt: Prompt, seat: str, options: Sequence[str]) -> str:
        """The option that the model would answer with. It stops as soon as only one is still possible."""
        grammar = "root ::= " + " | ".join(json.dumps(option, ensure_ascii=False) for option in options)
        begun, possible = "", list(options)
        async with aclosing(self._generate(prompt, seat, Priority.OPENING, grammar)) as chunks:
            while len(possible) > 1 and (chunk := await anext(chunks, None)) is not None:
                begun += chunk
                possible = [option for option in options if option.startswith(begun)]
        return min(possible, key=len)

    async def warm(self, prompt: Prompt, seat: str) -> None:
        context = await self._context.get()
        with self._slot(seat) as slot:
            tokens = await self._worker.run(Priority.WARMING, lambda: self._fitted(context, prompt))
            while not await self._worker.run(Priority.WARMING, lambda: context.read_on(slot, tokens)):
                pass

    async def _generate(
        self, prompt: Prompt, seat: str, priority: Priority, grammar: str | None
    ) -> AsyncGenerator[str, None]:
        context = await self._context.get()
        from helen_brain.adapters.llama_context import Sampler

        tokens, sampler = await self._worker.run(
            priority, lambda: (self._fitted(context, prompt), Sampler(context.llama, grammar))
        )
        last = len(tokens) + self._answer_tokens
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")

        def step() -> bytes | None:
            if not context.read_on(slot, tokens):
                return b""
            if len(tokens) >= last or (token := sampler.next_token()) is None:
                return None
            tokens.append(token)
            return context.llama.detokenize([token])

        with self._slot(seat) as slot:
            while True:
                # Work that can wait may stop between two tokens, and must not keep an answer waiting meanwhile.
                async with nullcontext() if priority is Priority.WORKING else self._turn:
                    for _ in range(_STEPS_A_TURN):
                        if (piece := await self._worker.run(priority, step)) is None:
                            return
                        yield decoder.decode(piece)

    def _fitted(self, context: "LlamaContext", prompt: Prompt) -> list[int]:
        """The prompt's tokens, less its oldest exchanges if it leaves no room for an answer."""
        while len(tokens := context.tokens_of(prompt)) + self._answer_tokens >= self.context_tokens:
            if len(prompt) <= 2:
                raise BackendError("That is too long for my language model. Please ask it in fewer words.")
            prompt = (prompt[0], *prompt[3:])
        return tokens

    @contextmanager
    def _slot(self, seat: str) -> Iterator["Slot"]:
        from helen_brain.adapters.llama_context import Slot

        slot = self._idle_slots.pop(seat, None) or Slot()
        try:
            yield slot
        finally:
            self._idle_slots[seat] = slot

    def _load(self) -> "LlamaContext":
        on_gpu = self.device() == "cuda"
        path = self.files().get()
        from helen_brain.adapters.llama_context import LlamaContext

        return LlamaContext(path, self.context_tokens, on_gpu=on_gpu)
