"""Works out words such as "2 plus half of 9 squared", by the usual precedence. Every word must be understood."""

import math
from dataclasses import replace
from fractions import Fraction

from helen_brain.language.sentence import Sentence
from helen_brain.skills.sums.figures import Label
from helen_brain.skills.sums.numbers import ARITHMETIC, number_at, ordinal_in
from helen_brain.skills.sums.units import Unit, unit_at
from helen_brain.skills.sums.values import Binding, NoSumError, Value, applied, joined, plain

# By symbol, the function that it stands for.
_BEFORE = {
    name: name for name in ("root", "cube_root", "log", "ln", "antilog", "double", "triple", "quadruple", "halve")
}
_BEFORE |= {"square": "squared", "cube": "cubed", "factorial_of": "factorial"}
_AFTER = {name: name for name in ("squared", "cubed", "factorial")}
_AFTER |= {"doubled": "double", "tripled": "triple", "halved": "halve"}
_OUNCES_IN_A_POUND = 16  # "7 pounds 11" may be a weight, and "7 pounds 50" is not
_GOING_ON = ("plus", "minus", "times", "over", "modulo", "power", *_AFTER)


def evaluate(sentence: Sentence, that: Value | None = None) -> Value:
    """Raises NoSumError or NoAnswerError."""
    return _Reader(sentence, that).whole()


def goes_on(sentence: Sentence) -> bool:
    """Whether it begins as "times 2" does."""
    found = ARITHMETIC.at_start(sentence.words, "symbol")
    return bool(found and found["symbol"] in _GOING_ON)


def as_money(label: Label) -> Label:
    """Pounds as a currency."""
    return ARITHMETIC.data("money_by_weight").get(label.name, label) if isinstance(label, Unit) else label


def continued(sentence: Sentence, that: Value) -> Value:
    return _Reader(sentence, that, first=that).whole()


class _Reader:
    def __init__(self, sentence: Sentence, that: Value | None, first: Value | None = None) -> None:
        self._rest, self._that, self._first = sentence, that, first

    def whole(self) -> Value:
        value = self._sum()
        if self._rest:
            raise NoSumError
        return value

    def _take(self, *symbols: str) -> str | None:
        found = None if self._first else ARITHMETIC.at_start(self._rest.words, "symbol")
        if not found or found["symbol"] not in symbols:
            return None
        self._rest = self._rest[found.end :]
        return str(found["symbol"])

    def _sum(self) -> Value:
        value = self._product()
        while operation := self._take("plus", "minus"):
            value = joined(operation, value, self._product())
        return value

    def _product(self) -> Value:
        value = self._phrase()
        while operation := self._take("times", "over", "modulo"):
            value = joined(operation, value, self._phrase())
        return value

    def _phrase(self) -> Value:
        if function := self._take(*_BEFORE):
            return applied(_BEFORE[function], self._phrase())
        value = self._signed()
        is_a_part = (value.is_percent or value.is_fraction or abs(value.number) < 1) and not value.label
        if self._take("off"):
            return joined("off", value, self._phrase())
        if (is_a_part and self._take("of")) or (value.is_fraction and is_a_part and self._begins_a_whole()):
            return joined("of", value, self._phrase())
        return value

    def _begins_a_whole(self) -> bool:
        """After "half": "half that", "half a dozen", "half 250 grams". "Half 6" is a time of day."""
        number, symbol = number_at(self._rest), ARITHMETIC.at_start(self._rest.words, "symbol")
        return bool(number and (number.value > 12 or number.size > 1)) or bool(symbol and symbol["symbol"] == "that")

    def _signed(self) -> Value:
        if not self._take("minus"):
            return self._power()
        value = self._signed()
        words = ARITHMETIC.say("negative", a=f"({value.words})" if value.is_worked else value.words)
        return replace(value, number=-value.number, words=words, binding=Binding.FIGURE)

    def _power(self) -> Value:
        value = self._atom()
        while function := self._take(*_AFTER):
            value = applied(_AFTER[function], value)
        if not self._take("power"):
            return value
        if (nth := ordinal_in(self._rest[:1].words)) is None:
            return joined("power", value, self._signed())
        self._rest = self._rest[1:]
        self._take("power_word")
        return joined("power", value, plain(nth))

    def _atom(self) -> Value:
        if first := self._first:
            self._first = None
            return first
        if self._that and self._take("that"):
            return self._that
        if self._take("pi"):
            return Value(Fraction(math.pi), ARITHMETIC.say("pi"), is_exact=False)
        if self._take("open"):
            value = self._sum()
            if not self._take("close"):
                raise NoSumError
            return replace(value, words=value.within(Binding.FIGURE), binding=Binding.FIGURE)
        return self._amount()

    def _amount(self) -> Value:
        number = number_at(self._rest)
        if number is None and self._rest[:1].words not in ARITHMETIC.table("article"):
            raise NoSumError
        self._rest = self._rest[number.size if number else 1 :]
        if number and self._take("percent"):
            words = ARITHMETIC.say("percent", a=plain(number.value, is_fraction=number.is_fraction).words)
            return Value(number.value / 100, words, is_percent=True)
        label = self._label(after_a_part=bool(number and number.is_fraction))
        if number is None and label is None:
            raise NoSumError
        value = number.value if number else Fraction(1)
        cents = int(word) if len(word := self._rest[:1].words) == 2 and word.isdecimal() else 0
        if cents >= _OUNCES_IN_A_POUND and not unit_at(self._rest[1:].words.split()):
            label = as_money(label)
        if cents and isinstance(label, str):
            value, self._rest = value + Fraction(cents, 100), self._rest[1:]
        return plain(value, label, is_fraction=bool(number and number.is_fraction and not isinstance(label, str)))

    def _label(self, *, after_a_part: bool) -> Label:
        joint = ARITHMETIC.at_start(self._rest.words, "of_a_whole") if after_a_part else None
        rest = self._rest[joint.end if joint else 0 :]
        if money := ARITHMETIC.at_start(rest.words, "money"):
            self._rest = rest[money.end :]
            return str(money["money"])
        if found := unit_at(rest.words.split()):
            self._rest = rest[found[1] :]
            return found[0]
        return None
