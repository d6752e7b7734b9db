"""Sign-in links. They are printed, and so end up in logs: each works once, and not for long."""

import hmac
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from helen_brain.surfaces.page.limits import RefusedError

LINK_SECONDS = 300


class Links:
    def __init__(self) -> None:
        self.urls: list[str] = []  # where the page is served
        self._unused: dict[str, tuple[float, float]] = {}  # when each key was made

    def fresh(self) -> list[str]:
        """One for each URL, with a key of its own. A browser sends no fragment, so the key is in no request line."""
        self._expire()
        keys = [secrets.token_urlsafe(24) for _ in self.urls]
        self._unused |= dict.fromkeys(keys, _clocks())
        return [f"{url}/#key={key}" for url, key in zip(self.urls, keys, strict=True)]

    @contextmanager
    def spending(self, offered: str) -> Iterator[None]:
        """The link stays good if the block fails. The block must not await, or another caller could use it too."""
        self._expire()
        if not any(is_same_key(offered, key) for key in self._unused):
            raise RefusedError(401, "That link has been used, or has expired. Run `helen page` for a new one.")
        yield
        del self._unused[offered]

    def _expire(self) -> None:
        now = _clocks()
        self._unused = {
            key: made for key, made in self._unused.items() if max(now[0] - made[0], now[1] - made[1]) < LINK_SECONDS
        }


def is_same_key(offered: str, key: str) -> bool:
    return hmac.compare_digest(offered.encode(errors="replace"), key.encode())


def _clocks() -> tuple[float, float]:
    """The first stops while the machine sleeps, and the second can be set back."""
    return time.monotonic(), time.time()
