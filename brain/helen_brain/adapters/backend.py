"""What the engine needs from whatever writes a persona's answers."""

from collections.abc import AsyncGenerator, Sequence
from typing import Protocol, runtime_checkable

from helen_brain.core.prompt import Prompt
from helen_brain.errors import HelenError


class BackendError(HelenError):
    """The model gave no answer. The message is a sentence fit to be spoken, and holds no secret."""


class Backend(Protocol):
    name: str
    is_frontier: bool  # the prompt leaves the owner's machines
    is_local: bool  # it runs in this process, so early work on it costs nothing and tells no one
    context_tokens: int

    @property
    def is_ready(self) -> bool: ...

    async def ready(self) -> None:
        """Raises HelenError, with the remedy, if it cannot be used."""

    def stream(self, prompt: Prompt, seat: str) -> AsyncGenerator[str, None]:
        """The answer as it is written. An empty chunk says that work goes on. Closing it stops the work."""

    async def warm(self, prompt: Prompt, seat: str) -> None:
        """The next prompt for this seat will probably begin so."""


@runtime_checkable
class Chooser(Protocol):
    """A backend that can be held to a list of answers."""

    async def choose(self, prompt: Prompt, seat: str, options: Sequence[str]) -> str:
        """One of the options, or nothing if the model gave anything else."""
