"""The words that speech puts in the place of signs, from `spoken.yaml`. No language borrows another's."""

import re
from collections.abc import Callable, Iterable
from functools import cache, wraps
from typing import Any, TypeVar

from helen_brain.language.catalog import language, load
from helen_brain.language.grammar import Grammar

Made = TypeVar("Made")
say = Grammar("spoken").say


def entry(key: str) -> Any:
    """Empty where the language has none."""
    return load(language(), "spoken").get(key, {})


def any_of(options: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(options, key=len, reverse=True))) or '(?!)'})"


def per_language(make: Callable[[], Made]) -> Callable[[], Made]:
    made = cache(lambda _: make())
    return wraps(make)(lambda: made(language()))
