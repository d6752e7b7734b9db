"""One unit into another, and cups into grams."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from helen_brain.core.plan import Topic
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.sentence import Sentence
from helen_brain.skills.sums.arithmetic import Answer
from helen_brain.skills.sums.expression import evaluate
from helen_brain.skills.sums.figures import hedged, measured, say_exactly, to_places
from helen_brain.skills.sums.numbers import ARITHMETIC, number_at
from helen_brain.skills.sums.units import UNITS, Standards, Unit, unit_at, unit_named
from helen_brain.skills.sums.values import NoAnswerError, NoSumError, Result, Value, plain

CONVERSIONS = Grammar("sums/conversions")
_MASS, _VOLUME = "[mass]", "[volume]"
_LONGEST_STUFF = 3  # words
_SAME = Fraction(2, 100)  # standards that differ by less are not worth naming


@dataclass(frozen=True)
class Conversion(Topic):
    """As a question it is "Which ingredient?"."""

    given: Value
    wanted: tuple[Unit, ...]
    stuff: str = ""
    is_ordered: bool = False  # "convert" was said, so unlike units are a mistake, and not some other question
    is_a_rate: bool = False  # no amount was given

    @property
    def unit(self) -> Unit:
        assert isinstance(self.given.label, Unit)
        return self.given.label


@dataclass(frozen=True)
class Converted(Result):
    """So that "and 3 cups?" can ask the same again."""

    asked: Conversion | None = None


def read_conversion(sentence: Sentence, last: Result | None) -> Conversion | None:
    if not UNITS.find(sentence.words, "unit"):
        return None
    kept = {at for at, token in enumerate(sentence.tokens) if not CONVERSIONS.match(token.word, "rough")}
    sentence = Sentence(sentence.source, tuple(sentence.tokens[at] for at in sorted(kept)))
    for match in CONVERSIONS.matches(sentence.words, "Convert"):
        with suppress(NoSumError, NoAnswerError):
            return _read(sentence, match, last)
    return None


def without_ingredient(sentence: Sentence) -> tuple[Sentence, str]:
    """ "Double 2 cups of flour" is a sum about 2 cups."""
    found = CONVERSIONS.at_end(sentence.words, "of_an_ingredient")
    if not (found and UNITS.at_end(sentence[: found.start].words, "unit")):
        return sentence, ""
    return sentence[: found.start], sentence.part(found, "ingredient").words


def with_another(gist: Sentence, earlier: Conversion) -> Conversion | None:
    """For "and 3 cups?", "what about sugar?" or "and ounces?"."""
    if (stuff := CONVERSIONS.without_leading(gist.words, "of")) in CONVERSIONS.table("ingredient"):
        return replace(earlier, stuff=stuff) if earlier.unit.measures(_MASS) or earlier.unit.measures(_VOLUME) else None
    with suppress(NoSumError):
        return replace(earlier, wanted=_wanted(gist)[0], is_ordered=False)
    with suppress(NoSumError, NoAnswerError):
        bare = evaluate(gist)
        if not (bare.label or bare.is_percent or bare.is_worked):
            return replace(earlier, given=plain(bare.number, earlier.unit, is_fraction=bare.is_fraction))
    with suppress(NoSumError, NoAnswerError):
        given, stuff = _given(gist, None)
        return replace(earlier, given=given, stuff=stuff or earlier.stuff, is_ordered=False)
    return None


def _read(sentence: Sentence, match: Match, last: Result | None) -> Conversion:
    weighed = (unit_named(CONVERSIONS.data("weighed_in")),), ""
    wanted, wanted_stuff = _wanted(sentence.part(match, "wanted")) if match["wanted"] else weighed
    said = sentence.part(match, "given")
    if last and (not said or ARITHMETIC.table("symbol").get(said.words) == "that"):
        given, stuff = last.that, last.stuff
        if isinstance(last, Converted) and last.asked:
            given = last.asked.given
    elif wanted[0].name in UNITS.data("scales") and not UNITS.find(said.words, "unit"):  # "180 in Fahrenheit"
        given, stuff = evaluate(said), ""
        if not (given.label or given.is_percent):
            given = replace(given, label=unit_named(UNITS.data("bare_degree")))
    else:
        given, stuff = _given(said, last)
    known = CONVERSIONS.table("ingredient")
    # "How many grams of sugar are in a cup of milk" is no conversion.
    is_part = wanted_stuff and (wanted_stuff not in known or (stuff and stuff != wanted_stuff))
    if is_part or not isinstance(given.label, Unit) or not (match["wanted"] or stuff in known):
        raise NoSumError
    is_a_rate = unit_at(said.words.split()) is not None
    return Conversion(given, wanted, stuff or wanted_stuff, bool(match["is_ordered"]), is_a_rate)


def _wanted(said: Sentence) -> tuple[tuple[Unit, ...], str]:
    words, units = said.words.split(), []
    while found := unit_at(words):
        units.append(found[0])
        words = words[found[1] :]
        if not (words and CONVERSIONS.match(words[0], "and") and unit_at(words[1:])):
            break
        words = words[1:]
    if not units:
        raise NoSumError
    return tuple(units), _stuff(words)


def _stuff(words: list[str]) -> str:
    stuff = CONVERSIONS.without_leading(" ".join(words), "of")
    is_named = words and CONVERSIONS.match(words[0], "of") and 0 < len(words) - 1 <= _LONGEST_STUFF
    if stuff and stuff not in CONVERSIONS.table("ingredient") and (not is_named or re.search(r"\d", stuff)):
        raise NoSumError
    return stuff


def _given(said: Sentence, last: Result | None) -> tuple[Value, str]:
    words = said.words.split()
    if len(words) > 2 and words[0] in ARITHMETIC.table("article") and words[1].isdecimal():
        said, words = said[1:], words[1:]
    if alone := unit_at(words):
        return plain(1, alone[0]), _stuff(words[alone[1] :])
    for end in range(len(said), 0, -1):
        with suppress(NoSumError):
            value = evaluate(said[:end], last.that if last else None)
            if isinstance(value.label, Unit):
                return _with_the_rest(value, value.label, said[end:])
    raise NoSumError


def _with_the_rest(value: Value, unit: Unit, rest: Sentence) -> tuple[Value, str]:
    """ "5 foot 10", "2 pounds and 4 ounces", "a cup and a half of milk"."""
    after = rest[1:] if CONVERSIONS.match(rest[:1].words, "and") else rest
    if value.is_worked or value.number < 0 or not (more := number_at(after)):
        return value, _stuff(rest.words.split())
    words = after[more.size :].words.split()
    if not (found := unit_at(words)) and more.is_fraction and more.value < 1:
        return plain(value.number + more.value, unit, is_fraction=True), _stuff(words)
    if not (name := UNITS.data("smaller").get(unit.name)) or (found and found[0].name != name):
        raise NoSumError
    smaller = unit_named(name)
    said = CONVERSIONS.say("mixed", larger=value.words, smaller=plain(more.value, smaller).words)
    total = replace(value, number=value.number + smaller.convert(more.value, unit), words=said, is_worked=True)
    return total, _stuff(words[found[1] if found else 0 :])


def answer_conversion(asked: Conversion, local: Standards) -> Answer | Conversion | None:
    """It gives the conversion back if it needs an ingredient, and None if the words must mean something else."""
    unit, wanted = _as_meant(asked, local)
    stuff = asked.stuff or next(filter(None, (UNITS.data("only_of").get(one.name) for one in (unit, *wanted))), "")
    name, cup_weighs = CONVERSIONS.table("ingredient").get(stuff, ("", None))
    if stuff and not any(unit.measures(kind) for kind in (_MASS, _VOLUME, "[length]")):
        return None
    if any(UNITS.data("only_of").get(one.name, name) != name for one in (unit, *wanted)) or (
        wanted == (unit,) and wanted[0].standard == unit.standard
    ):
        return None
    if unlike := [one for one in wanted if not one.is_like(unit)]:
        if not all(_is_by_density(unit, one) for one in unlike):
            names = {"given": unit.called(is_plural=True), "wanted": unlike[0].called(is_plural=True)}
            return Answer(CONVERSIONS.say("unlike", **names)) if asked.is_ordered else None
        if cup_weighs is None:
            return Answer(CONVERSIONS.say("unknown_weight", stuff=stuff)) if stuff else asked
    if unit.is_temperature and asked.is_a_rate:  # one degree is no guide to the others
        scales = [unit.name, wanted[0].name]
        is_known = sorted(scales) == CONVERSIONS.data("formulas")
        return Answer(CONVERSIONS.say("formula", to_fahrenheit=scales == sorted(scales))) if is_known else None
    if unit.is_temperature and unit.convert(asked.given.number, unit_named("kelvin")) < 0:
        return Answer(CONVERSIONS.say("too_cold"))
    return _Working(replace(asked, stuff=stuff), unit, wanted, name, Fraction(str(cup_weighs or 1))).answer()


def _is_by_density(a: Unit, b: Unit) -> bool:
    return any(one.measures(_MASS) and other.measures(_VOLUME) for one, other in ((a, b), (b, a)))


def _as_meant(asked: Conversion, local: Standards) -> tuple[Unit, tuple[Unit, ...]]:
    """Ounces in a cup are fluid ones, 20 degrees in Fahrenheit is Celsius, and pints in a US gallon are US pints."""
    units = (asked.unit, *asked.wanted)
    standards = next((one.standards for one in units if one.standards), local)
    meant: dict[str, str] = {}
    if any(one.measures(_VOLUME) for one in units) and asked.stuff not in CONVERSIONS.table("ingredient"):
        meant |= UNITS.data("as_a_volume")
    if scale := next((one.name for one in units if one.name in UNITS.data("scales")), None):
        meant[UNITS.data("bare_degree")] = UNITS.data("scales")[scale]
    first, *others = (
        (unit_named(meant[one.name]).by(one.standards) if one.name in meant else one).by(standards) for one in units
    )
    return first, tuple(others)


@dataclass(frozen=True)
class _Working:
    asked: Conversion
    unit: Unit
    wanted: tuple[Unit, ...]
    ingredient: str
    cup_weighs: Fraction  # grams in a US cup

    def answer(self) -> Answer:
        given, first = self.asked.given, self.wanted[0]
        is_mixed = [UNITS.data("smaller").get(first.name)] == [one.name for one in self.wanted[1:]]
        results = [self._mixed(*self.wanted)] if is_mixed and given.number > 0 else list(map(self._said, self.wanted))
        words = say_exactly(
            given.number, self.unit, as_fraction=given.is_fraction, with_standard=self._is_named(self.unit)
        )
        if given.is_worked or given.words == ARITHMETIC.say("that"):
            words = given.words
        reply = CONVERSIONS.say("converted", given=words, stuff=self.ingredient, results=results, caveat=self._caveat)
        value = Value(self._amount(self.unit, first), "", first, is_exact=self._is_exact(first))
        return Answer(reply, Converted(value, self.asked.stuff, self.asked))

    def _amount(self, unit: Unit, wanted: Unit) -> Fraction:
        number = self.asked.given.number
        if unit.is_like(wanted):
            return unit.convert(number, wanted)
        cup, gram = unit_named("cup").by(("US",)), unit_named("gram")
        if unit.measures(_VOLUME):
            return gram.convert(unit.convert(number, cup) * self.cup_weighs, wanted)
        return cup.convert(unit.convert(number, gram) / self.cup_weighs, wanted)

    def _is_exact(self, wanted: Unit) -> bool:
        return self.asked.given.is_exact and self.unit.is_like(wanted)

    def _said(self, wanted: Unit) -> str:
        amount = self._amount(self.unit, wanted)
        shown = to_places(amount, 1) if wanted.is_temperature and to_places(amount, 2) != amount else amount
        shown = shown if wanted.is_temperature else measured(amount)
        figure = say_exactly(shown, wanted, with_standard=self._is_named(wanted))
        return hedged(figure, is_exact=self._is_exact(wanted) and shown == amount)

    def _mixed(self, larger: Unit, smaller: Unit) -> str:
        amount = self._amount(self.unit, smaller)
        shown = to_places(amount, 1)
        whole, rest = divmod(shown, larger.convert(Fraction(1), smaller))
        if not (whole and rest):
            return self._said(larger if whole else smaller)
        said = CONVERSIONS.say("mixed", larger=plain(whole, larger).words, smaller=plain(rest, smaller).words)
        return hedged(said, is_exact=self._is_exact(smaller) and shown == amount)

    def _is_named(self, unit: Unit) -> bool:
        """With its standard, if both it and the answer would be another on the other side of the Atlantic."""
        for other in UNITS.data("standards")["compared"]:
            there = replace(self.unit, standards=other)
            answers = (
                (self._amount(self.unit, one), self._amount(there, replace(one, standards=other)))
                for one in self.wanted
            )
            is_resized = unit.standard and abs(unit.convert(Fraction(1), replace(unit, standards=other)) - 1) > _SAME
            if is_resized and any(abs(a - b) > abs(a) * _SAME for a, b in answers):
                return True
        return False

    @property
    def _caveat(self) -> str:
        names = {one.name for one in (self.unit, *self.wanted)}
        kinds = (kind for kind, units in UNITS.data("caveats").items() if names.intersection(units))
        return "" if names.issubset(UNITS.data("calendar")) else next(kinds, "")
