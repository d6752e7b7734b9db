"""Which model writes for a seat: its own, or else its employee's, or else the household's."""

from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass

from helen_brain.adapters.backend import Backend, BackendError
from helen_brain.core.prompt import Prompt
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.state import State


@dataclass
class Backends:
    state: State
    named: Callable[[str], Backend]

    def chosen(self, seat: str, employee: str, *, is_work: bool = False) -> Backend | None:
        """None leaves it to the household's."""
        own, staff = self.state.things.seats.get(seat), self.state.things.employees.get(employee)
        name = (own and own.backend) or (staff and (staff.working_model if is_work else staff.voice_model))
        if not name:
            return None
        return self.named(name) if name in self.state.backends() else _Missing(name)


@dataclass
class _Missing:
    """A backend that has left helen.toml. Nothing is substituted for it."""

    name: str
    is_frontier: bool = False
    is_local: bool = False
    context_tokens: int = 2048
    is_ready: bool = False

    async def ready(self) -> None:
        raise self._error()

    def stream(self, prompt: Prompt, seat: str) -> AsyncGenerator[str, None]:
        raise self._error()

    async def warm(self, prompt: Prompt, seat: str) -> None:
        raise self._error()

    def _error(self) -> BackendError:
        return BackendError(REPLIES.say("backend_gone", backend=self.name))
