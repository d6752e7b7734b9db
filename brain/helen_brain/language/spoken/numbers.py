"""Single numbers as English words."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_MOST_DIGITS = 15
_NAMED_PARTS = {2: ("half", "halves"), 4: ("quarter", "quarters")}


@cache
def _english() -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language("en")


@lru_cache(maxsize=4096)
def _spell(value: int, rules: str) -> str:
    return "".join(_english().iter_format_number(value, rules))


def cardinal(value: int) -> str:
    return _spell(value, "spellout-cardinal")


def ordinal(value: int) -> str:
    return _spell(value, "spellout-ordinal")


def digits(written: str) -> str:
    return " ".join(cardinal(int(digit)) for digit in written if digit.isdecimal())


def pair(value: int) -> str:
    """The minutes of a time or the end of a year: "oh five", "thirty", "hundred"."""
    if value == 0:
        return "hundred"
    return f"oh {cardinal(value)}" if value < 10 else cardinal(value)


def year(value: int) -> str:
    return cardinal(value) if value % 1000 < 10 else f"{cardinal(value // 100)} {pair(value % 100)}"


def number(written: str) -> str:
    """A whole or decimal number. One with a leading zero, or too long to be an amount, is read digit by digit."""
    whole, _, decimals = written.replace(",", "").partition(".")
    is_code = whole.startswith("0") or len(whole) > (_MOST_DIGITS if "," in written else 9)
    words = digits(whole) if is_code else cardinal(int(whole or 0))
    return f"{words} point {digits(decimals)}" if decimals else words


def fraction(top: int, bottom: int) -> str:
    one, many = _NAMED_PARTS.get(bottom) or (ordinal(bottom), f"{ordinal(bottom)}s")
    return f"{cardinal(top)} {one if top == 1 else many}"
