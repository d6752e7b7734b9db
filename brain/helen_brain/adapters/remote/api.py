"""What the vendors' SDKs have in common, and the one HTTP client that they are given."""

from collections.abc import AsyncGenerator, Callable
from typing import Protocol

import httpx2

from helen_brain.adapters.remote.frontier import is_own_address
from helen_brain.core.prompt import Prompt

# An SDK that is given no key looks for one in the environment. The real one is put in as each request leaves.
PLACEHOLDER_KEY = "unused"
TIMEOUT = httpx2.Timeout(None, connect=5)  # a stall is the caller's to judge
_SENT_HEADERS = {"accept", "accept-encoding", "anthropic-version", "content-length", "content-type", "user-agent"}
Schema = dict[str, object]


class Api(Protocol):
    unreachable: tuple[type[Exception], ...]

    async def look_up_model(self) -> None:
        """A request that costs nothing."""

    def answer(self, prompt: Prompt, schema: Schema | None = None) -> AsyncGenerator[str, None]:
        """As JSON, if there is a schema. Raises the SDK's errors, and GapError for an answer that does not end well."""

    async def close(self) -> None: ...


def http_client(url: str, key: Callable[[], str]) -> httpx2.AsyncClient:
    """It talks to `url` alone, as this key's account alone, whatever the SDKs have found in the environment."""

    async def set_headers(request: httpx2.Request) -> None:
        for name in set(request.headers) - _SENT_HEADERS:
            del request.headers[name]
        request.headers["host"] = request.url.netloc.decode()
        if secret := key():
            request.headers["authorization"] = f"Bearer {secret}"

    # A proxy from the environment would take what is meant for the owner's own server out of the house.
    return httpx2.AsyncClient(
        event_hooks={"request": [set_headers]}, follow_redirects=False, trust_env=not is_own_address(url)
    )
