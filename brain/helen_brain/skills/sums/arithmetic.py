"""The ways in which a sum is asked, and the answer to each."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence
from helen_brain.skills.sums.expression import as_money, continued, evaluate, goes_on
from helen_brain.skills.sums.figures import is_a_plain_fraction, say_exactly, say_figure, to_places
from helen_brain.skills.sums.numbers import ARITHMETIC
from helen_brain.skills.sums.units import Unit
from helen_brain.skills.sums.values import Binding, NoAnswerError, NoSumError, Result, Value, joined, plain

_LARGEST_PRIME = 10**10
_MOST_PLACES = 12


@dataclass(frozen=True)
class Answer:
    reply: str
    result: Result | None = None


def answer_sum(sentence: Sentence, last: Result | None, *, is_asked: bool, only_if_asked: bool) -> Answer | None:
    """With `only_if_asked`, a bare "2 times 5" is left for whoever is waiting for an answer."""
    bare = _bare(sentence)
    is_asked = is_asked or bare.tokens[:1] != sentence.tokens[:1]
    if ARITHMETIC.match(sentence.words, "Ability"):
        return Answer(ARITHMETIC.say("ability"))
    if not bare or (only_if_asked and not is_asked) or ARITHMETIC.match(bare.words, "name"):
        return None
    try:
        *earlier, final = _steps(bare)
        that = last.that if last else None
        for at, step in enumerate(earlier):
            that = _Step(step, that, is_asked, follows=at > 0 or not is_asked).value()
        return _Step(final, that, is_asked, follows=bool(earlier) or not is_asked).answer()
    except NoAnswerError as error:
        return Answer(ARITHMETIC.say(error.args[0]))
    except NoSumError:
        return Answer(ARITHMETIC.say("unread")) if is_asked and _is_surely_a_sum(bare) else None


def _bare(sentence: Sentence) -> Sentence:
    while found := ARITHMETIC.at_start(sentence.words, "asking"):
        sentence = sentence[found.end :]
    while found := ARITHMETIC.at_end(sentence.words, "tail"):
        sentence = sentence[: found.start]
    return sentence


def _is_surely_a_sum(sentence: Sentence) -> bool:
    """Then no model is left to guess at it."""
    symbols = {found["symbol"] for found in ARITHMETIC.find_all(sentence.words, "symbol")}
    others = ARITHMETIC.without(sentence.words, "symbol", "of_a_sum").split()
    has_operator = not symbols.isdisjoint(("plus", "times", "over", "power"))
    return has_operator and len(others) > 1 and all(word[0].isdigit() for word in others)


def _steps(sentence: Sentence) -> list[Sentence]:
    """ "2 plus 3, times 4" and "add 2 and 3, then double it" have two."""
    for at in range(1, len(sentence)):
        joint = ARITHMETIC.at_start(sentence[at:].words, "next_step")
        if joint or sentence.tokens[at - 1].mark == ",":
            rest = sentence[at + (joint.end if joint else 0) :]
            if goes_on(rest) or ARITHMETIC.at_start(rest.words, "step_verb"):
                return [sentence[:at], *_steps(rest)]
    return [sentence]


@dataclass(frozen=True)
class _Step:
    sentence: Sentence
    that: Value | None
    is_asked: bool
    follows: bool  # so "minus 5" takes from the last result, and is no negative number

    def answer(self) -> Answer:
        ways: dict[str, Callable[[Match], Answer]] = {
            "Tip": self._tip,
            "UsualTips": self._usual_tips,
            "Split": self._split,
            "Share": self._share,
            "Form": self._form,
            "Round": self._round,
            "Prime": self._prime,
        }
        for match in ARITHMETIC.matches(self.sentence.words, *ways):
            with suppress(NoSumError):
                return ways[match.name](match)
        value = self.value()
        is_constant = not value.is_exact and value.words == ARITHMETIC.say("pi")
        is_division = value.is_fraction and "/" in self.sentence.text and not value.label
        if not (value.is_worked or (self.is_asked and (is_constant or is_division))):
            raise NoSumError
        if not value.is_worked:
            value = replace(value, words=self.sentence.text, is_fraction=False)
        if isinstance(value.label, Unit) and not self.is_asked and value.label.measures("[time]"):
            raise NoSumError  # "twice a day", "add five minutes"
        return _stated(value)

    def value(self) -> Value:
        if self.that and goes_on(self.sentence):
            is_negative = not self.follows and self.sentence.words.startswith(ARITHMETIC.say("negative", a=""))
            with suppress(NoSumError):
                if not is_negative:
                    return continued(self.sentence, self.that)
        return next(self._readings(), None) or evaluate(self.sentence, self.that)

    def _readings(self) -> Iterator[Value]:
        for match in ARITHMETIC.matches(self.sentence.words, "Operation", "List"):
            with suppress(NoSumError):
                if match.name == "List":
                    yield self._listed(match)
                else:
                    yield joined(match["operation"], self._part(match, "a"), self._part(match, "b"))

    def _part(self, match: Match, slot: str) -> Value:
        if match[slot] is not None:
            return evaluate(self.sentence.part(match, slot), self.that)
        if self.that is None:
            raise NoSumError
        return self.that

    def _listed(self, match: Match) -> Value:
        said = self.sentence.part(match, "items")
        parts = said.parted(",", ARITHMETIC.find_all(said.words, "joint"))
        if match["is_bare"] and not (self.is_asked and len(parts) > 1):
            raise NoSumError
        items = [evaluate(part, self.that) for part in parts]
        if match["is_bare"] and any(item.is_worked or item.label for item in items):
            raise NoSumError
        total = reduce(lambda a, b: joined("plus", a, b), items)
        if match["operation"] == "total":
            return total
        words = ARITHMETIC.say("average", items=[item.words for item in items])
        return replace(total, number=total.number / len(items), words=words, binding=Binding.PHRASE)

    def _bill(self, match: Match) -> Value:
        bill = self._part(match, "a")
        return (
            bill if bill.is_worked or bill.is_percent or bill is self.that else plain(bill.number, as_money(bill.label))
        )

    def _tip(self, match: Match) -> Answer:
        bill, rate, ways = self._bill(match), self._part(match, "rate"), match["ways"]
        if not rate.is_percent or bill.is_percent or isinstance(bill.label, Unit):
            raise NoSumError
        tip, total = joined("times", bill, rate), joined("plus", bill, rate)
        each = joined("over", total, plain(ways)).figure if ways is not None else ""
        figures = {"tip": tip.figure, "total": total.figure, "each": each}
        return Answer(ARITHMETIC.say("tip", rate=rate.words, bill=bill.words, ways=ways, **figures), Result(total))

    def _usual_tips(self, match: Match) -> Answer:
        if (bill := self._bill(match)).is_percent or isinstance(bill.label, Unit):
            raise NoSumError
        rates = ARITHMETIC.data("usual_tips")
        tips = [ARITHMETIC.say("usual_tip", rate=n, tip=say_figure(bill.number * n / 100, bill.label)) for n in rates]
        return Answer(ARITHMETIC.say("usual_tips", bill=bill.words, tips=tips), Result(bill))

    def _split(self, match: Match) -> Answer:
        whole = self._bill(match)
        each = joined("over", whole, plain(match["ways"]))
        said = whole.within(Binding.FIGURE)
        return Answer(ARITHMETIC.say("split", sum=said, ways=match["ways"], each=each.figure), Result(each))

    def _share(self, match: Match) -> Answer:
        a, b = self._part(match, "a"), self._part(match, "b")
        share = replace(joined("over", a, b), is_percent=True, label=None)
        return Answer(ARITHMETIC.say("share", a=a.words, b=b.words, figure=share.figure), Result(share))

    def _form(self, match: Match) -> Answer:
        value = self._part(match, "a")
        # "Change it to a percentage" may be about anything, and a length has no percentage.
        if value.label and match["form"] == "percent":
            raise NoSumError
        value = replace(value, is_percent=match["form"] == "percent", is_fraction=False)
        if match["form"] == "fraction" and value.is_exact and is_a_plain_fraction(value.number):
            figure = say_exactly(value.number, value.label, as_fraction=True)
            return Answer(ARITHMETIC.say("result", sum=value.words, figure=figure, by_precedence=False), Result(value))
        return _stated(value)

    def _round(self, match: Match) -> Answer:
        value, places = self._part(match, "a"), match["places"] or 0
        if places > _MOST_PLACES or value.is_percent or (not value.is_exact and abs(value.number) * 10**places > 1e14):
            raise NoSumError
        rounded = plain(to_places(value.number, places), value.label)
        return Answer(ARITHMETIC.say("rounded", sum=value.words, figure=rounded.words), Result(rounded))

    def _prime(self, match: Match) -> Answer:
        if (number := match["number"]) > _LARGEST_PRIME:
            raise NoAnswerError("too_large")
        factor = next((one for one in range(2, math.isqrt(number) + 1) if number % one == 0), 0)
        other = factor and say_exactly(Fraction(number, factor))
        return Answer(ARITHMETIC.say("prime", number=number, factor=factor, other=other))


def _stated(value: Value) -> Answer:
    words = re.sub(r"(?<=^\()[a-z]", lambda letter: letter[0].upper(), value.words)
    reply = ARITHMETIC.say("result", sum=words, figure=value.figure, by_precedence=value.by_precedence)
    return Answer(reply, Result(value))
