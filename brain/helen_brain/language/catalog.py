"""The files of a language, and which language is in use.

A brain speaks one language for as long as it runs, so it is installed once, as gettext's is, and not passed about.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar

import yaml

ENGLISH = "en"
SHIPPED = Path(__file__).parents[1] / "languages"
_BOOLEAN = "tag:yaml.org,2002:bool"
_in_use = [ENGLISH]
Key = TypeVar("Key")
Value = TypeVar("Value")


class _Loader(yaml.CSafeLoader):
    """YAML 1.1 would read the words on, off, yes and no as booleans."""


_Loader.yaml_implicit_resolvers = {
    first: [resolver for resolver in resolvers if resolver[0] != _BOOLEAN]
    for first, resolvers in _Loader.yaml_implicit_resolvers.items()
}
_Loader.add_implicit_resolver(_BOOLEAN, re.compile("^(?:true|false)$"), ["t", "f"])


def language() -> str:
    return _in_use[-1]


def cached_by_language(function: Callable[[Key], Value]) -> Callable[[Key], Value]:
    """For a pure function whose answer depends on the language in use."""
    cached = lru_cache(maxsize=8192)(lambda key, _language: function(key))
    return wraps(function)(lambda key: cached(key, _in_use[-1]))


def base_language() -> str:
    """Without its region."""
    return language().partition("-")[0]


@contextmanager
def use_language(code: str) -> Iterator[None]:
    _in_use.append(code)
    try:
        yield
    finally:
        _in_use.pop()


@cache
def load(code: str, name: str, root: Path = SHIPPED) -> dict[str, Any]:
    """Empty if the language has no such file. "de-CH" reads the folder `de`."""
    path = root / code.partition("-")[0] / f"{name}.yaml"
    return yaml.load(path.read_bytes(), _Loader) if path.exists() else {}
