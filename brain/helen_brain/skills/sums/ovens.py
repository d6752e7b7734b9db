"""Gas marks and fan ovens, by the table that recipes use."""

from fractions import Fraction

from helen_brain.language.grammar import Match
from helen_brain.language.sentence import Sentence, read_whole
from helen_brain.skills.sums.conversions import CONVERSIONS
from helen_brain.skills.sums.numbers import number_at

_FAN = {"C": 20, "F": 25}  # degrees cooler
_NEAR = {"C": 10, "F": 15}
_HOTTEST_CELSIUS = 260  # a higher figure with no scale is Fahrenheit
_COOLEST = 100
_PLAUSIBLE_MARK = 12  # "gas 95" is about something else


def answer_oven(sentence: Sentence) -> str | None:
    if not CONVERSIONS.find(sentence.words, "gas_mark", "fan"):
        return None
    words = CONVERSIONS.without(sentence.words, "oven")
    if not (match := CONVERSIONS.match(words, "Oven")):
        return None
    if match["mark"] is None:
        # "20 on the fan" is no oven's.
        return _of_degrees(match) if match["degrees"] > _COOLEST or not match["fan"] else None
    said = read_whole(match["mark"])
    if not (number := number_at(said)) or number.size < len(said) or number.value > _PLAUSIBLE_MARK:
        return None
    for mark, celsius, fahrenheit in CONVERSIONS.data("ovens"):
        if Fraction(mark) == number.value:
            return CONVERSIONS.say(
                "gas_mark", mark=mark, celsius=celsius, fan=celsius - _FAN["C"], fahrenheit=fahrenheit
            )
    return CONVERSIONS.say("no_gas_mark")


def _of_degrees(match: Match) -> str:
    degrees = round(match["degrees"])
    scale = match["scale"] or ("F" if degrees > _HOTTEST_CELSIUS else "C")
    if match["fan"]:
        return CONVERSIONS.say(
            "as_fan", degrees=degrees, scale=scale, fan=degrees - _FAN[scale] * (not match["given_fan"])
        )
    heat = degrees + _FAN[scale] * bool(match["given_fan"])
    off, mark = min((abs(row[1 if scale == "C" else 2] - heat), row[0]) for row in CONVERSIONS.data("ovens"))
    if off > _NEAR[scale]:
        return CONVERSIONS.say("no_gas_mark")
    is_fan = bool(match["given_fan"])
    return CONVERSIONS.say("as_gas_mark", degrees=degrees, scale=scale, mark=mark, is_fan=is_fan, is_exact=not off)
