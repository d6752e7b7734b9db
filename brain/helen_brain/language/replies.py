"""A reply's data in, words out. Templates are Jinja, as Home Assistant's responses are."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from helen_brain.language.catalog import ENGLISH, base_language, language, load

if TYPE_CHECKING:
    from jinja2 import Environment, Template


def locale() -> str:
    """Babel's name for the language of Helen's own replies."""
    return str((load(language(), "language") or load(ENGLISH, "language"))["locale"])


def english_name() -> str:
    """Of the language in use."""
    from babel import Locale

    return str(Locale("en").languages[base_language()])


def listed(items: Sequence[str], joint: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    from babel.lists import format_list

    return format_list(list(items), "or" if joint == "or" else "standard", locale()) if items else ""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def render(template: str, values: Mapping[str, Any]) -> str:
    """A value is only ever text: nothing in it is rendered again."""
    return _compiled(template, is_strict=True).render(values).strip() if "{" in template else template


def render_leniently(template: str, values: Mapping[str, Any]) -> str:
    """For Assist's templates, which test for values that are not there, and are laid out over many lines."""
    return " ".join(_compiled(template, is_strict=False).render(values).split())


@cache
def _compiled(template: str, *, is_strict: bool) -> "Template":
    return _environment(is_strict).from_string(template)


@cache
def _environment(is_strict: bool) -> "Environment":
    from jinja2 import ChainableUndefined, Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined if is_strict else ChainableUndefined)
    environment.filters |= {"listed": listed, "capital": capital}
    return environment
