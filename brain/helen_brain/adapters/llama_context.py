"""One llama.cpp model and its cache of evaluated tokens. Every method runs on the model's worker thread."""

import ctypes
import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import llama_cpp
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from rapidfuzz.distance import Prefix

from helen_brain.adapters.worker import CORES
from helen_brain.core.chat_template import lay_out
from helen_brain.core.prompt import Message, Prompt
from helen_brain.errors import HelenError

_SLICE_SECONDS = 0.05  # the longest that reading a prompt keeps hearing and speaking waiting
_LEAST_SLICE, _BATCH = 16, 256
_SAMPLE = (Message("system", ""), Message("user", ""), Message("assistant", ""), Message("user", ""))

# To load quietly, the library points the whole process's stdout and stderr at /dev/null. That swallows what other
# threads print, and two loads at once never restore them. Its log level keeps it quiet enough.
for _module in (llama_cpp.llama, llama_cpp._internals):
    setattr(_module, "suppress_stdout_stderr", lambda disable: nullcontext())  # noqa: B010


@dataclass(eq=False)
class Slot:
    """A parked cache. Each seat has its own, so a change of persona costs a copy, not a fresh reading."""

    tokens: list[int] = field(default_factory=list)
    state: ctypes.Array[ctypes.c_uint8] | None = None


class Sampler:
    """Always the likeliest token, so the same prompt gives the same answer, with a nudge against loops."""

    def __init__(self, llama: llama_cpp.Llama, grammar: str | None) -> None:
        self._llama = llama
        self._chain = llama_cpp.llama_sampler_chain_init(llama_cpp.llama_sampler_chain_default_params())
        vocabulary = llama_cpp.llama_model_get_vocab(llama.model)
        assert vocabulary is not None
        if grammar:
            stages = [llama_cpp.llama_sampler_init_grammar(vocabulary, grammar.encode(), b"root")]
        else:
            penalties = llama_cpp.llama_sampler_init_penalties(llama.n_vocab(), 64, 1.1, 0, 0)
            stages = [llama_cpp.llama_sampler_init_top_k(20), penalties]
        for stage in (*stages, llama_cpp.llama_sampler_init_greedy()):
            llama_cpp.llama_sampler_chain_add(self._chain, stage)
        self._vocabulary = vocabulary

    def next_token(self) -> int | None:
        """None at the end of the answer."""
        token = llama_cpp.llama_sampler_sample(self._chain, self._llama.ctx, -1)
        return None if llama_cpp.llama_vocab_is_eog(self._vocabulary, token) else token

    def __del__(self) -> None:
        llama_cpp.llama_sampler_free(self._chain)


class LlamaContext:
    def __init__(self, path: Path, context_tokens: int, *, on_gpu: bool) -> None:
        self.llama = llama_cpp.Llama(
            str(path),
            n_ctx=context_tokens,
            n_batch=_BATCH,
            n_gpu_layers=-1 if on_gpu else 0,
            n_threads=CORES,
            n_threads_batch=CORES,
            verbose=False,
        )
        if not (template := self.llama.metadata.get("tokenizer.chat_template")):
            raise HelenError(f"{path.name} has no chat template. Name an instruct or chat model.")
        ends = (self.llama.token_eos(), self.llama.token_bos())
        eos, bos = (self.llama.detokenize([token], special=True).decode() if token >= 0 else "" for token in ends)
        self._format = Jinja2ChatFormatter(template, eos, bos)
        self._active = Slot()
        self._slice = _LEAST_SLICE
        self.tokens_of(_SAMPLE)  # a template that is of no use is named at the start, not in the first answer

    def tokens_of(self, prompt: Prompt) -> list[int]:
        """Control tokens count only where the template put them; in a message they are plain text."""
        tokens: list[int] = []
        for at, text in enumerate(lay_out(prompt, self._render)):
            tokens += self.llama.tokenize(text.encode(errors="replace"), add_bos=False, special=at % 2 == 0)
        return tokens

    def _render(self, prompt: Prompt) -> str:
        messages: list[Any] = [{"role": message.role, "content": message.content} for message in prompt]
        return self._format(messages=messages, enable_thinking=False).prompt

    def read_on(self, slot: Slot, tokens: Sequence[int]) -> bool:
        """Evaluate a little more of `tokens`. True once the model is ready to choose the token after them."""
        self._activate(slot)
        # The last token is always evaluated afresh: parking a cache does not keep its logits.
        kept = Prefix.similarity(slot.tokens, tokens[:-1])
        if kept < len(slot.tokens) and not llama_cpp.llama_memory_seq_rm(self._memory(), 0, kept, -1):
            llama_cpp.llama_memory_clear(self._memory(), True)
            kept = 0
        self.llama.n_tokens = kept
        fresh, began = list(tokens[kept : kept + self._slice]), time.perf_counter()
        slot.tokens = list(tokens[:kept])
        self.llama.eval(fresh)
        slot.tokens += fresh
        if len(fresh) == self._slice:
            fits = self._slice * _SLICE_SECONDS / (time.perf_counter() - began)
            self._slice = min(max(int(fits) // 8 * 8, _LEAST_SLICE), _BATCH)
        return len(slot.tokens) == len(tokens)

    def _activate(self, slot: Slot) -> None:
        if slot is self._active:
            return
        context, parked = self.llama.ctx, self._active
        size = llama_cpp.llama_state_seq_get_size(context, 0)
        parked.state = (ctypes.c_uint8 * size)()
        llama_cpp.llama_state_seq_get_data(context, parked.state, size, 0)
        if slot.state is None:
            slot.tokens = list(parked.tokens)  # a new slot starts from whatever is there
        elif not slot.tokens or not llama_cpp.llama_state_seq_set_data(context, slot.state, len(slot.state), 0):
            llama_cpp.llama_memory_clear(self._memory(), True)
            slot.tokens = []
        slot.state, self._active = None, slot

    def _memory(self) -> Any:
        return llama_cpp.llama_get_memory(self.llama.ctx)
