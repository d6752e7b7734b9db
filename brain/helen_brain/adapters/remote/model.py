"""A language model on another machine. It is asked once for each answer, and every failure becomes a sentence."""

import asyncio
import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import TYPE_CHECKING

import structlog

from helen_brain.adapters.backend import BackendError
from helen_brain.adapters.remote.frontier import is_frontier
from helen_brain.adapters.remote.gaps import Gap, GapError, gap_in
from helen_brain.adapters.remote.keys import KeyFilter, read_key
from helen_brain.adapters.worker import Loaded
from helen_brain.core.prompt import Prompt
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.spoken.reasoning import ReasoningFilter
from helen_brain.settings import BackendSettings

if TYPE_CHECKING:
    from helen_brain.adapters.remote.api import Api, Schema

log = structlog.get_logger()

_VENDOR_URLS = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
_LOOK_UP_SECONDS = 5
_LONGEST_CHOICE = 4000  # characters


class RemoteModel:
    is_local = False

    def __init__(self, home: Home, name: str, settings: BackendSettings) -> None:
        self.name, self.is_frontier, self.context_tokens = name, is_frontier(settings), settings.context_tokens
        self.is_ready = False
        self._home, self._settings = home, settings
        self._api = Loaded(name, self._load)
        self._key = ""

    async def ready(self) -> None:
        """Looks the model up, until that has once gone well."""
        api = await self._open()
        if self.is_ready:
            return
        try:
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                await api.look_up_model()
        except Exception as error:
            gap = _gap(api, error)
            # A key or a server may refuse look-ups and still give answers, so only what is certain counts.
            is_unknown_key = getattr(error, "status_code", None) == 401 and "missing scopes" not in str(error).lower()
            if is_unknown_key or gap in (Gap.UNREACHABLE, Gap.NO_MODEL):
                raise self._reported(gap, error) from None
        self.is_ready = True

    async def stream(self, prompt: Prompt, seat: str, schema: "Schema | None" = None) -> AsyncGenerator[str, None]:
        api = await self._open()
        reasoning, key_filter, has_begun, has_words = ReasoningFilter(), KeyFilter(self._key), False, False
        try:
            async with aclosing(api.answer(prompt, schema)) as chunks:
                async for chunk in chunks:
                    has_begun, has_words = True, has_words or bool(reasoning.feed(chunk).strip())
                    yield key_filter.feed(chunk)
        except Exception as error:  # the SDKs pass a malformed reply on, to fail as anything
            gap = _gap(api, error)
            if not (gap is Gap.OUT_OF_ROOM and has_words):  # as with the local model, a long answer just ends
                raise self._reported(Gap.CUT if gap is Gap.UNREACHABLE and has_begun else gap, error) from None
        yield key_filter.held

    async def choose(self, prompt: Prompt, seat: str, options: Sequence[str]) -> str:
        """A server may ignore the schema, so the answer is checked here."""
        choice, text, reasoning = {"choice": {"type": "string", "enum": list(options)}}, "", ReasoningFilter()
        schema: Schema = {"type": "object", "properties": choice, "required": ["choice"], "additionalProperties": False}
        async with aclosing(self.stream(prompt, seat, schema)) as chunks:
            async for chunk in chunks:
                if len(text := text + reasoning.feed(chunk)) > _LONGEST_CHOICE:
                    return ""
        try:
            answer = json.loads(text)
        except (ValueError, RecursionError):
            answer = text.strip()
        return next((option for option in options if answer in (option, {"choice": option})), "")

    async def warm(self, opening: Prompt, seat: str) -> None:
        """Nothing is sent before it is needed."""

    async def close(self) -> None:
        if self._api.is_ready:
            await (await self._api.get()).close()

    async def _open(self) -> "Api":
        """The key is read each time, so that a mended or renewed one needs no restart."""
        self._key = await asyncio.to_thread(read_key, self._home, self.name, self._settings)
        try:
            return await self._api.get()
        except HelenError as error:  # its text may quote a password in the url or in a proxy's
            raise self._reported(Gap.NO_URL, error) from None

    def _load(self) -> "Api":
        settings = self._settings
        if not (url := settings.url or _VENDOR_URLS.get(settings.kind)):
            raise Gap.NO_URL.error(self.name)
        if settings.kind == "anthropic":
            from helen_brain.adapters.remote.anthropic_api import AnthropicApi

            return AnthropicApi(settings, url, lambda: self._key)
        from helen_brain.adapters.remote.openai_api import OpenAiApi

        return OpenAiApi(settings, url, lambda: self._key)

    def _reported(self, gap: Gap, error: Exception) -> BackendError:
        status, cause = getattr(error, "status_code", None), type(error.__cause__ or error).__name__
        log.warning("backend_gap", backend=self.name, gap=gap.name.lower(), status=status, cause=cause)
        return gap.error(self.name)


def _gap(api: "Api", error: Exception) -> Gap:
    if isinstance(error, GapError):
        return error.gap
    if isinstance(error, (*api.unreachable, TimeoutError, OSError)):
        return Gap.UNREACHABLE
    return gap_in(getattr(error, "status_code", 200), getattr(error, "body", None))
