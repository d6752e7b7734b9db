"""Single numbers as words."""

from functools import lru_cache
from typing import TYPE_CHECKING

from helen_brain.language.catalog import base_language
from helen_brain.language.spoken.lexicon import entry, per_language, say

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_MOST_DIGITS = 15


@per_language
def _engine() -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(base_language())


@lru_cache(maxsize=4096)
def _spell(value: int, rules: str, code: str) -> str:
    return "".join(_engine().iter_format_number(value, rules))


def cardinal(value: int) -> str:
    return _spell(value, "spellout-cardinal", base_language())


def ordinal(value: int) -> str:
    return _spell(value, "spellout-ordinal", base_language())


def year(value: int) -> str:
    return say("year", words=_spell(value, "spellout-numbering-year", base_language()))


def digits(written: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in written if digit.isdecimal())


def number(written: str) -> str:
    """A whole or decimal number. One with a leading zero, or too long to be an amount, is read digit by digit."""
    whole, _, decimals = written.replace(",", "").partition(".")
    is_code = whole.startswith("0") or len(whole) > (_MOST_DIGITS if "," in written else 9)
    words = digits(whole) if is_code else cardinal(int(whole or 0))
    return f"{words} {entry('words')['point']} {digits(decimals)}" if decimals else words
