"""How much one caller may ask of the page's server. Each limit is far above real use."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import FIFOCache

from helen_brain.errors import HelenError
from helen_brain.surfaces.rates import Rate

MOST_BODY_BYTES = 64 * 1024  # of a request, or of a WebSocket message
BODY_SECONDS = 10
IDLE_SECONDS = 30  # for a connection to send the whole head of a request
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 256, 128
MOST_SOCKETS = 64  # a tab has one or two
MOST_AT_ONCE = 32  # of one caller's requests, and of its turns
REQUEST_BURST, REQUESTS_A_SECOND = 600, 30
AUDIO_BURST, AUDIO_A_SECOND = 3000, 200  # a microphone sends 50 messages a second
MOST_UNSENT_BYTES, UNREAD_SECONDS = 16 * 2**20, 30
_MOST_CALLERS = 512


class RefusedError(HelenError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Allowance:
    """A limit that refuses, since a caller that was made to wait would hold its connection meanwhile."""

    def __init__(self, burst: int, a_second: int) -> None:
        self._limiter = Rate(a_second, burst).limiter()
        self._refusal = f"That is over {a_second} a second, after {burst:,} at once. Slow down."

    async def spend(self) -> None:
        if not self._limiter.has_capacity():
            raise RefusedError(429, self._refusal)
        await self._limiter.acquire()


class Callers:
    """Each is counted apart, so that a script in a loop holds up nobody else."""

    def __init__(self) -> None:
        self._allowances: FIFOCache[str, Allowance] = FIFOCache(_MOST_CALLERS)
        self._waiting: Counter[str] = Counter()

    async def spend(self, caller: str) -> None:
        self._allowances[caller] = self._allowances.get(caller) or Allowance(REQUEST_BURST, REQUESTS_A_SECOND)
        await self._allowances[caller].spend()

    @contextmanager
    def serving(self, caller: str) -> Iterator[None]:
        check_at_once(self._waiting[caller], "requests")
        self._waiting[caller] += 1
        try:
            yield
        finally:
            self._waiting -= Counter([caller])


def check_at_once(count: int, things: str) -> None:
    if count >= MOST_AT_ONCE:
        raise RefusedError(429, f"{MOST_AT_ONCE} {things} of yours are under way already. Wait for one to end.")
