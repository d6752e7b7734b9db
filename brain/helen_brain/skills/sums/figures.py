"""Numbers as a person would say them. What is rounded is said to be "about"."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from helen_brain.skills.sums.numbers import ARITHMETIC
from helen_brain.skills.sums.units import Unit

Label = Unit | str | None  # a unit, the sign of a currency, or neither
_DIGITS = Context(prec=60, rounding=ROUND_HALF_UP)
_LONGEST, _SMALLEST = 10**15, Fraction(1, 10**6)  # beyond these, powers of ten are easier to hear
_MOST_PLACES, _SIGNIFICANT = 4, 3
_FINEST_FRACTION = 1000


def to_places(value: Fraction, places: int) -> Fraction:
    """A half goes away from zero, as at school."""
    scale = Fraction(10) ** places
    return (-1 if value < 0 else 1) * math.floor(abs(value) * scale + Fraction(1, 2)) / scale


def say_figure(value: Fraction, label: Label = None, *, is_exact: bool = True) -> str:
    """The result of a sum."""
    if isinstance(label, str):
        shown = to_places(value, 2)
    elif is_exact and to_places(value, max(_MOST_PLACES, _places_for(value, _SIGNIFICANT))) == value:
        shown = value
    elif label:
        shown = measured(value)
    else:
        shown = to_places(value, max(2, _places_for(value, _SIGNIFICANT)))
    if abs(value) >= _LONGEST:
        shown = to_places(value, _places_for(value, _SIGNIFICANT))
    return hedged(say_exactly(shown, label), is_exact=is_exact and shown == value)


def measured(value: Fraction) -> Fraction:
    """As finely as a measure is worth saying."""
    if to_places(value, 2) == value and abs(value) < 100:
        return value
    places = 2 if abs(value) >= Fraction(1, 10) and abs(value) < 1 else _places_for(value, _SIGNIFICANT)
    is_short = to_places(value, places + 1) == value and abs(value) < 1
    return value if is_short else to_places(value, places if abs(value) >= _LONGEST else max(places, 0))


def hedged(figure: str, *, is_exact: bool) -> str:
    return figure if is_exact else ARITHMETIC.say("about", figure=figure)


def say_exactly(value: Fraction, label: Label = None, *, as_fraction: bool = False, with_standard: bool = False) -> str:
    if isinstance(label, str) and abs(value) < _LONGEST:
        amount = f"{_decimal(abs(value)):,.2f}" if to_places(value, 2) == value else _digits(abs(value))
        return f"{'-' * (value < 0)}{label}{amount.removesuffix('.00')}"
    figure = _fraction(value) if as_fraction else _digits(value)
    if not isinstance(label, Unit):
        return f"{label or ''}{figure}"
    is_one = value == 1 or (as_fraction and 0 < value < 1)
    return f"{figure} {label.called(is_plural=not is_one, with_standard=with_standard)}"


def is_a_plain_fraction(value: Fraction) -> bool:
    return 1 < value.denominator <= _FINEST_FRACTION and abs(value) < _LONGEST


def _places_for(value: Fraction, significant: int) -> int:
    return significant - 1 - _decimal(value).adjusted() if value else 0


def _decimal(value: Fraction) -> Decimal:
    return _DIGITS.divide(value.numerator, value.denominator).normalize(_DIGITS)


def _digits(value: Fraction) -> str:
    number = _decimal(value)
    if not value or _SMALLEST <= abs(value) < _LONGEST:
        return f"{number:,f}"
    exponent = number.adjusted()
    return ARITHMETIC.say("scientific", digits=f"{number.scaleb(-exponent, _DIGITS):f}", exponent=exponent)


def _fraction(value: Fraction) -> str:
    whole, part = divmod(abs(value), 1)
    return "-" * (value < 0) + " ".join([f"{whole:,}"] * bool(whole or not part) + [str(part)] * bool(part))
