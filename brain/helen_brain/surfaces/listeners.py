from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

Listener = TypeVar("Listener")


@contextmanager
def subscribed(listeners: set[Listener], listener: Listener) -> Iterator[None]:
    listeners.add(listener)
    try:
        yield
    finally:
        listeners.discard(listener)
