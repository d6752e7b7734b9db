"""A reply's data in, words out. Templates are Jinja, as Home Assistant's responses are."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from helen_brain.language.catalog import ENGLISH, language, load

if TYPE_CHECKING:
    from jinja2 import Environment, Template


def locale() -> str:
    """Babel's name for the language of Helen's own replies."""
    return str((load(language(), "language") or load(ENGLISH, "language"))["locale"])


def listed(items: Sequence[str], joint: Literal["and", "or"] = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    from babel.lists import format_list

    return format_list(list(items), "or" if joint == "or" else "standard", locale()) if items else ""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def render(template: str, values: Mapping[str, Any]) -> str:
    """A value is only ever text: nothing in it is rendered again."""
    return _compiled(template).render(values).strip() if "{" in template else template


@cache
def _compiled(template: str) -> "Template":
    return _environment().from_string(template)


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined)
    environment.filters |= {"listed": listed, "capital": capital}
    return environment
