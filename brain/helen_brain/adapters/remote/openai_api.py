"""Chat completions, from OpenAI or from any server that speaks its API."""

from collections.abc import AsyncGenerator, Callable
from typing import Any

import httpx2
import openai
from openai.types.chat import ChatCompletionChunk

from helen_brain.adapters.remote.api import PLACEHOLDER_KEY, TIMEOUT, Schema, http_client
from helen_brain.adapters.remote.dialect import Dialect
from helen_brain.adapters.remote.gaps import Gap, GapError
from helen_brain.core.prompt import Prompt
from helen_brain.settings import BackendSettings


class OpenAiApi:
    unreachable: tuple[type[Exception], ...] = (openai.APIConnectionError, httpx2.TransportError)

    def __init__(self, settings: BackendSettings, url: str, key: Callable[[], str]) -> None:
        self._settings, self._is_vendor = settings, settings.kind == "openai"
        self._dialect = Dialect(switches=()) if self._is_vendor else Dialect()
        client = openai.AsyncOpenAI(
            api_key=PLACEHOLDER_KEY, base_url=url, max_retries=0, timeout=TIMEOUT, http_client=http_client(url, key)
        )
        # Each is imported on first touch, which must be here and not on the event loop.
        self._models, self._completions, self.close = client.models, client.chat.completions, client.close

    async def look_up_model(self) -> None:
        if self._is_vendor:
            await self._models.retrieve(self._settings.model)
        else:  # other servers answer to names that they do not list
            await self._models.with_raw_response.list()

    async def answer(self, prompt: Prompt, schema: Schema | None = None) -> AsyncGenerator[str, None]:
        finish = None
        async with await self._begin(prompt, schema) as chunks:
            yield ""  # the server has taken the request, so a failure from here on is a cut
            async for chunk in chunks:
                for choice in chunk.choices or ():
                    if choice.finish_reason == "content_filter" or (choice.delta and choice.delta.refusal):
                        raise GapError(Gap.DECLINED)
                    finish = choice.finish_reason or finish
                    yield (choice.delta and choice.delta.content) or ""
        if finish in (None, "abort", "error"):
            raise GapError(Gap.CUT)
        if finish == "length":
            raise GapError(Gap.OUT_OF_ROOM)

    async def _begin(self, prompt: Prompt, schema: Schema | None) -> openai.AsyncStream[ChatCompletionChunk]:
        """A request whose form is refused is put more plainly. Only a form that was taken is remembered."""
        dialect, most = self._dialect, self._settings.answer_tokens
        form: Any = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        while True:
            messages: list[Any] = [{"role": said.role, "content": said.content} for said in dialect.worded(prompt)]
            try:
                chunks = await self._completions.create(
                    model=self._settings.model,
                    messages=messages,
                    stream=True,
                    max_completion_tokens=most if self._is_vendor else openai.omit,
                    max_tokens=openai.omit if self._is_vendor else most,
                    store=False if self._is_vendor else openai.omit,
                    response_format=form if schema else openai.omit,
                    extra_body=dialect.fields,
                )
            except openai.APIStatusError as error:
                if (plainer := dialect.after_refusal(error.status_code, error.body)) is None:
                    raise
                dialect = plainer
            else:
                self._dialect = dialect
                return chunks
