"""Anthropic's Messages API."""

from collections.abc import AsyncGenerator, Callable
from typing import Any

import anthropic
import httpx2

from helen_brain.adapters.remote.api import PLACEHOLDER_KEY, TIMEOUT, Schema, http_client
from helen_brain.adapters.remote.gaps import Gap, GapError
from helen_brain.core.prompt import Prompt
from helen_brain.settings import BackendSettings

_BAD_ENDINGS = {
    None: Gap.CUT,
    "refusal": Gap.DECLINED,
    "max_tokens": Gap.OUT_OF_ROOM,
    "model_context_window_exceeded": Gap.TOO_LONG,
}


class AnthropicApi:
    unreachable: tuple[type[Exception], ...] = (anthropic.APIConnectionError, httpx2.TransportError)

    def __init__(self, settings: BackendSettings, url: str, key: Callable[[], str]) -> None:
        self._settings = settings
        client = anthropic.AsyncAnthropic(
            api_key=PLACEHOLDER_KEY,
            base_url=url,
            max_retries=0,
            timeout=TIMEOUT,
            http_client=http_client(url, key),
            open_telemetry=False,
        )
        # Each is imported on first touch, which must be here and not on the event loop.
        self._models, self._messages, self.close = client.models, client.messages, client.close

    async def look_up_model(self) -> None:
        await self._models.retrieve(self._settings.model)

    async def answer(self, prompt: Prompt, schema: Schema | None = None) -> AsyncGenerator[str, None]:
        system = "\n\n".join(message.content for message in prompt if message.role == "system")
        messages: list[Any] = [{"role": said.role, "content": said.content} for said in prompt if said.role != "system"]
        ending: str | None = None
        async with await self._messages.create(
            model=self._settings.model,
            system=system or anthropic.omit,
            messages=messages,
            max_tokens=self._settings.answer_tokens,
            stream=True,
            output_config={"format": {"type": "json_schema", "schema": schema}} if schema else anthropic.omit,
        ) as events:
            async for event in events:
                if event.type == "message_delta":
                    ending = event.delta.stop_reason or ending
                yield (
                    event.delta.text if event.type == "content_block_delta" and event.delta.type == "text_delta" else ""
                )
        if gap := _BAD_ENDINGS.get(ending):
            raise GapError(gap)
