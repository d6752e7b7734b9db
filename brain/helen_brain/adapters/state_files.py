"""Reads the JSON files that Helen keeps in state/."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from helen_brain.errors import HelenError
from helen_brain.presence import read_if_present

Content = TypeVar("Content")


class DamagedError(HelenError):
    """The file can be read, and makes no sense."""


def read_state(path: Path, parse: Callable[[Any], Content], remedy: str) -> Content | None:
    """None if it is absent. `remedy` is for a file that is damaged."""
    try:
        return None if (content := read_if_present(path)) is None else parse(json.loads(content))
    except (ValueError, TypeError, AttributeError, KeyError, RecursionError) as error:
        raise DamagedError(f"{path} cannot be read. {remedy}") from error
