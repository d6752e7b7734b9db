"""How fast one sender may go."""

from typing import NamedTuple

from aiolimiter import AsyncLimiter


class Rate(NamedTuple):
    per_second: float
    burst: int

    def limiter(self) -> AsyncLimiter:
        return AsyncLimiter(self.burst, self.burst / self.per_second)


EVENTS = Rate(2000, burst=500)  # a microphone sends 50 a second
