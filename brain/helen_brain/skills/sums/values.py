"""A figure with the words of its sum, and what can be done to it. Fractions keep it exact wherever it can be."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction

from helen_brain.core.plan import Topic
from helen_brain.skills.sums.figures import Label, hedged, is_a_plain_fraction, say_exactly, say_figure
from helen_brain.skills.sums.numbers import ARITHMETIC
from helen_brain.skills.sums.units import Unit

_MOST_DIGITS = 300
_MOST_BITS = 20_000  # of a power that is worked out exactly
_FINEST_MEASURE = 8  # a recipe has eighths of a cup
_LARGEST_FACTORIAL = 165


class NoSumError(Exception):
    """The words are no sum, or not one that can be read with certainty."""


class NoAnswerError(Exception):
    """Its argument is the key of the reply that says why."""


class Binding(IntEnum):
    """How tightly the words of a sum hold together."""

    SUM = 0
    PRODUCT = 1
    PHRASE = 2  # "half of 10"
    FIGURE = 3


@dataclass(frozen=True)
class Value:
    number: Fraction
    words: str
    label: Label = None
    binding: Binding = Binding.FIGURE
    is_exact: bool = True
    is_percent: bool = False
    is_fraction: bool = False  # it is best said as one
    is_worked: bool = False  # something has been worked out
    by_precedence: bool = False  # from left to right, it would come to something else

    def __post_init__(self) -> None:
        if self.number and abs(size := _digits_of(self.number)) > _MOST_DIGITS:
            raise NoAnswerError("too_large" if size > 0 else "too_small")

    @property
    def figure(self) -> str:
        if self.is_percent:
            return ARITHMETIC.say("percent", a=say_figure(self.number * 100, is_exact=self.is_exact))
        decimal = say_figure(self.number, self.label, is_exact=self.is_exact)
        if isinstance(self.label, str) or not (self.is_fraction and self.is_exact and is_a_plain_fraction(self.number)):
            return decimal
        fraction = say_exactly(self.number, self.label, as_fraction=True)
        if self.label and self.number.denominator <= _FINEST_MEASURE:
            return fraction
        return decimal if fraction == self.words else ARITHMETIC.say("both", fraction=fraction, decimal=decimal)

    def within(self, binding: Binding) -> str:
        return self.words if self.binding >= binding else f"({self.words})"


@dataclass(frozen=True)
class Result(Topic):
    """What "that" means after a sum or a conversion."""

    value: Value
    stuff: str = ""  # what was measured

    @property
    def that(self) -> Value:
        value = self.value
        figure = replace(value, is_fraction=False).figure
        is_rounded = figure.startswith(hedged("", is_exact=False))
        words = ARITHMETIC.say("that") if is_rounded else figure
        return replace(value, words=words, binding=Binding.FIGURE, is_worked=False, by_precedence=False)


def joined(operation: str, a: Value, b: Value) -> Value:
    binding, work = _OPERATIONS[operation]
    tighter = Binding(binding + 1)
    words = ARITHMETIC.say(
        operation, a=a.within(Binding.FIGURE if operation == "power" else binding), b=b.within(tighter)
    )
    if a.binding is Binding.PHRASE and operation != "power":
        words = ARITHMETIC.say(operation, a=f"({a.words})", b=b.within(tighter))
    result = work(a, b)
    return replace(
        result,
        words=words,
        binding=binding,
        is_exact=result.is_exact and a.is_exact and b.is_exact,
        is_fraction=(a.is_fraction or b.is_fraction) and not (operation == "of" and _is_a_plain_count(b)),
        is_worked=True,
        by_precedence=a.by_precedence or b.by_precedence or (binding, b.binding) == (Binding.SUM, Binding.PRODUCT),
    )


def applied(function: str, a: Value) -> Value:
    result = _FUNCTIONS[function](a)
    return replace(
        result,
        words=ARITHMETIC.say(function, a=a.within(Binding.FIGURE)),
        binding=Binding.FIGURE if function in ("squared", "cubed", "factorial") else Binding.PHRASE,
        is_exact=result.is_exact and a.is_exact,
        is_fraction=a.is_fraction,
        is_worked=True,
    )


def plain(number: Fraction | int, label: Label = None, *, is_fraction: bool = False) -> Value:
    words = say_exactly(Fraction(number), label, as_fraction=is_fraction)
    return Value(Fraction(number), words, label, is_fraction=is_fraction)


def _is_a_plain_count(value: Value) -> bool:
    """Half of 25 is 12.5, and half of 3 cups is a cup and a half."""
    return not value.is_fraction and not isinstance(value.label, Unit)


def _digits_of(number: Fraction) -> float:
    return math.log10(abs(number.numerator)) - math.log10(number.denominator)


def _added(a: Value, b: Value, sign: int) -> Value:
    if b.is_percent and not a.is_percent:
        return Value(a.number * (1 + sign * b.number), "", a.label)
    labels = {a.label, b.label}
    is_one_kind = len(labels) == 1 or (None in labels and not isinstance(b.label, Unit))
    if not is_one_kind or a.is_percent != b.is_percent:
        raise NoSumError
    return Value(a.number + sign * b.number, "", a.label or b.label, is_percent=a.is_percent)


def _times(a: Value, b: Value) -> Value:
    if a.label and b.label:
        raise NoSumError
    return Value(a.number * b.number, "", a.label or b.label, is_percent=a.is_percent and b.is_percent)


def _over(a: Value, b: Value) -> Value:
    if b.label and b.label != a.label:
        raise NoSumError
    if not b.number:
        raise NoAnswerError("by_zero")
    return Value(a.number / b.number, "", None if b.label else a.label, is_percent=a.is_percent and not b.is_percent)


def _modulo(a: Value, b: Value) -> Value:
    return Value(a.number - b.number * math.floor(_over(a, b).number), "", a.label)


def _difference(a: Value, b: Value) -> Value:
    if a.is_percent != b.is_percent:
        raise NoSumError
    result = _added(a, b, -1)
    return replace(result, number=abs(result.number))


def _off(a: Value, b: Value) -> Value:
    return _added(b, replace(a, is_percent=a.is_percent or (a.is_fraction and not a.label)), -1)


def _power(a: Value, b: Value) -> Value:
    base, exponent = a.number, b.number
    if a.label or b.label:
        raise NoSumError
    if (not base and exponent <= 0) or (base < 0 and exponent.denominator % 2 == 0):
        raise NoAnswerError("undefined")
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if abs(base) in (0, 1):
        return Value(sign * abs(base), "")
    if abs(size := _digits_of(base) * float(exponent)) > _MOST_DIGITS:
        raise NoAnswerError("too_large" if size > 0 else "too_small")
    top, bottom, degree = abs(base.numerator), base.denominator, exponent.denominator
    if abs(exponent.numerator) * (top * bottom).bit_length() <= _MOST_BITS and degree <= _MOST_DIGITS:
        root = abs(base) if degree == 1 else Fraction(float(abs(base)) ** (1 / degree)).limit_denominator(10**6)
        if root**degree == abs(base):
            return Value(sign * root**exponent.numerator, "")
    if abs(exponent) > _MOST_BITS:  # a float's error would be raised to that power too
        raise NoAnswerError("too_large")
    return Value(sign * Fraction(float(abs(base)) ** float(exponent)), "", is_exact=False)


def _factorial(a: Value) -> Value:
    if a.number < 0 or a.number.denominator != 1 or a.label:
        raise NoSumError
    if a.number > _LARGEST_FACTORIAL:
        raise NoAnswerError("too_large")
    return Value(Fraction(math.factorial(int(a.number))), "")


def _logarithm(a: Value, log: Callable[[Fraction], float]) -> Value:
    if a.number <= 0:
        raise NoAnswerError("undefined")
    result = Fraction(log(a.number))
    return Value(
        result, "", is_exact=a.number == 1 or (log is math.log10 and Fraction(10) ** round(result) == a.number)
    )


def _scaled(a: Value, factor: Fraction | int) -> Value:
    return Value(a.number * factor, "", a.label, is_percent=a.is_percent)


_OPERATIONS: dict[str, tuple[Binding, Callable[[Value, Value], Value]]] = {
    "plus": (Binding.SUM, lambda a, b: _added(a, b, 1)),
    "minus": (Binding.SUM, lambda a, b: _added(a, b, -1)),
    "times": (Binding.PRODUCT, _times),
    "over": (Binding.PRODUCT, _over),
    "modulo": (Binding.PRODUCT, _modulo),
    "difference": (Binding.PHRASE, _difference),
    "of": (Binding.PHRASE, _times),
    "off": (Binding.PHRASE, _off),
    "power": (Binding.PHRASE, _power),
}
_FUNCTIONS: dict[str, Callable[[Value], Value]] = {
    "squared": lambda a: _power(a, plain(2)),
    "cubed": lambda a: _power(a, plain(3)),
    "root": lambda a: _power(a, Value(Fraction(1, 2), "")),
    "cube_root": lambda a: _power(a, Value(Fraction(1, 3), "")),
    "antilog": lambda a: _power(plain(10), a),
    "log": lambda a: _logarithm(a, math.log10),
    "ln": lambda a: _logarithm(a, math.log),
    "factorial": _factorial,
    "double": lambda a: _scaled(a, 2),
    "triple": lambda a: _scaled(a, 3),
    "quadruple": lambda a: _scaled(a, 4),
    "halve": lambda a: _scaled(a, Fraction(1, 2)),
}
