"""Everything written with digits, as words. Rules run in order, from the most particular to plain numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

from helen_brain.language.spoken.dates import DATE_RULES, YEAR_RULES
from helen_brain.language.spoken.numbers import cardinal, digits, fraction, number, ordinal
from helen_brain.language.spoken.units import CURRENCIES, PERIODS, SCALES, UNITS

Replacement = str | Callable[[re.Match[str]], str]


def _any_of(options: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True)))


_FIGURE = re.compile(r"[\d¼-¾⅐-⅞²³]")
_FRACTION_SIGN = re.compile(" ?([¼-¾⅐-⅞])")
_NUMBER = r"(?:(?<!\d)(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)"
_FRACTION = r"(?<![\w/.])(?:(?P<whole>\d{1,3}) )?(?P<top>[1-9]\d?)/(?P<bottom>[2-8]|16)(?![\d/]|\.\d)"
_UNIT = rf"(?P<unit>{_any_of(UNITS)})(?![\w']|/C\b)"  # "bedroom 2 A/C" is not in amps
_PER = rf"(?:/(?P<per>{_any_of(UNITS | PERIODS)})\b)?"
_CURRENCY = f"[{''.join(CURRENCIES)}]"
_SCALE = rf"(?: ?(?P<scale>{_any_of(SCALES)})\b)?"
# One hyphen between two figures is a range. A chain of them is a date or a serial number.
_RANGE_HYPHEN = r"(?<![\w.,:$£€-])(\d[\d.,:]*(?:%|[a-z]{1,2}|°[CF]?)?)-(?=\d[\d.,:]*+(?!-\d))"


def _name(forms: tuple[str, str], amount: str) -> str:
    return forms[amount != "1"]


def _per(match: re.Match[str]) -> str:
    return f" per {PERIODS.get(match['per']) or UNITS[match['per']][0]}" if match["per"] else ""


def _set_apart(words: str, match: re.Match[str]) -> str:
    """With a space wherever letters touch, as in "sda1", "4K" or "US$5"."""
    before, after = match.string[match.start() - 1 : match.start()], match.string[match.end() : match.end() + 1]
    return f"{' ' * before.isalnum()}{words}{' ' * after.isalnum()}"


def _address(match: re.Match[str]) -> str:
    words = " dot ".join(digits(part) if len(part) == 3 else number(part) for part in match["host"].split("."))
    return f"{words} slash {number(match['prefix'])}" if match["prefix"] else words


def _version(match: re.Match[str]) -> str:
    words = " point ".join(map(number, match["parts"].split(".")))
    return f"version {words}" if match["v"] else _set_apart(words, match)


def _money(match: re.Match[str]) -> str:
    main, hundredth = CURRENCIES[match["currency"]]
    amount = match["amount"]
    whole, _, cents = amount.partition(".")
    if match["upper"] or match["scale"] or len(cents) not in (0, 2):
        words = " to ".join(number(bound) for bound in (amount, match["upper"]) if bound)
        return _set_apart(f"{words} {SCALES.get(match['scale'], '')} {main[1]}{_per(match)}", match)
    parts = [f"{number(whole)} {_name(main, whole)}"] if whole.strip("0") or not cents.strip("0") else []
    if cents.strip("0"):
        parts.append(f"{cardinal(int(cents))} {_name(hundredth, cents.lstrip('0'))}")
    return _set_apart(" and ".join(parts) + _per(match), match)


def _fraction(match: re.Match[str]) -> str:
    top, bottom = int(match["top"]), int(match["bottom"])
    if top >= bottom:
        return match[0]
    words = fraction(top, bottom)
    forms = UNITS.get(match["unit"])
    if match["whole"]:
        words = words.replace("one e", "an e").replace("one ", "a ")
        return f"{number(match['whole'])} and {words}{f' {forms[1]}' if forms else ''}"
    return f"{words} of {'an' if forms[0].startswith(('o', 'a', 'hour')) else 'a'} {forms[0]}" if forms else words


def _quantity(match: re.Match[str]) -> str:
    # "A 4 GB file" and "a 5-km run" take the singular.
    name = _name(UNITS[match["unit"]], "1" if match["article"] or match["joint"] == "-" else match["amount"])
    return f"{match['article'] or ''}{number(match['amount'])} {name}{_per(match)}"


_NAMES_WITH_DIGITS: list[tuple[str, Replacement]] = [
    (
        r"(localhost|\.[a-z]{2,}|\.\d+\.\d+):(\d{2,5})\b",
        lambda match: f"{match[1]} port {digits(match[2])}",
    ),
    (r"(?<=\bport )\d{3,5}\b", lambda match: digits(match[0])),
    (r"(?<![\w.])(?P<host>\d{1,3}(?:\.\d{1,3}){3})(?!\.?\d)(?:/(?P<prefix>\d\d?)\b)?", _address),
    (r"(?:(?P<v>\b(?:[Vv]ersion v?|v))(?=\d+\.\d)|(?<![\d.])(?=\d+\.\d+\.\d))(?P<parts>\d+(?:\.\d+)+)", _version),
    (
        r"(?<![\w-])(?:(?:\d-)?\d{3}-|\(\d{3}\) )\d{3}-\d{4}\b|\b\d{3}-(?!\d\d[05]0)\d{4}\b",
        lambda match: ", ".join(map(digits, re.findall(r"\d+", match[0]))),
    ),
    (r"(?<=\b(?:[Cc]all|[Dd]ial) )(?:911|999|112|111|988|000)\b", lambda match: digits(match[0])),
    (r"\b24/7\b", "twenty-four seven"),
]
_SIGNS: list[tuple[str, Replacement]] = [
    (r"(?<=\d)(?: ?[-–] ?(?=[\d.]+ ?=)| [-–] (?=[\d.]+ (?:is|equals)\b))", " minus "),
    (r"(?<=\d) ?> ?(?=-?\d)", " is greater than "),
    (r"(?<=\d) ?< ?(?=-?\d)", " is less than "),
    (rf"{_RANGE_HYPHEN}|(\d%?|[AaPp][Mm])(?: ?– ?| - )(?=-?\d)", r"\1\2 to "),
    (rf"(?<![\w.,%)-])[-−–](?={_CURRENCY}?\.?\d)|(?<=UTC|GMT)-(?=\d)", " minus "),
    (rf"~ ?(?={_CURRENCY}?\d)", " about "),
    (rf"(?<![-=])> ?(?={_CURRENCY}?\d)", " more than "),
    (rf"< ?(?={_CURRENCY}?\d)", " less than "),
    (r"(?:#|\bNo\. )(?=\d)", " number "),
    (r"(?<=\d)(?<!\b0)x(?=\d)", " by "),
    (r"(?<=\d)x\b|(?<=\d) x(?= \d)", " times"),
    (r"(?<=\d) / (?=\d)", " divided by "),
    (r"\b(\d)'(\d\d?)\"", r"\1 foot \2"),
    (r"(?<=\d)h ?(\d\d?)m\b", r"h \1 min"),
    (r"(?<=\d)m ?(\d\d?)s\b", r" min \1s"),
]
_QUANTITIES: list[tuple[str, Replacement]] = [
    (
        rf"(?P<currency>{_CURRENCY}) ?(?P<amount>{_NUMBER})(?:[-–]{_CURRENCY}?(?P<upper>{_NUMBER}))?{_SCALE}{_PER}",
        _money,
    ),
    (rf"{_FRACTION}(?: ?{_UNIT})?", _fraction),
    (r"\b(10|5)/(10|5)\b|\b(\d)/(10)\b", r"\1\3 out of \2\4"),
    (r"(?<=\d)/(?=\d)", " over "),
    (r"(?<=\d):(?=\d)", " to "),
    (r"\b(\d{1,3}(?:,\d{3}){1,3}|\d{1,9})(?:st|nd|rd|th)\b", lambda match: ordinal(int(match[1].replace(",", "")))),
    (rf"(?P<article>\b[Aa]n? )?(?<![^\W\d])(?P<amount>{_NUMBER})(?P<joint>[ -]?){_UNIT}{_PER}", _quantity),
    (rf"(?<=[a-z])/(?P<per>{_any_of(PERIODS.values())}|km|kg)(?![\w/])", _per),
    (r"²|\^2\b", " squared"),
    (r"³|\^3\b", " cubed"),
    (r"\^(-?)(?=\d)", lambda match: " to the power of " + "minus " * len(match[1])),
]


@cache
def _rules() -> list[tuple[re.Pattern[str], Replacement]]:
    rules = [*_NAMES_WITH_DIGITS, *_SIGNS, *DATE_RULES, *_QUANTITIES, *YEAR_RULES]
    rules.append((_NUMBER, lambda match: _set_apart(number(match[0]), match)))
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def figures_in_words(text: str) -> str:
    if not _FIGURE.search(text):
        return text
    text = _FRACTION_SIGN.sub(lambda match: " " + unicodedata.normalize("NFKC", match[1]).replace("⁄", "/"), text)
    for pattern, replacement in _rules():
        text = pattern.sub(replacement, text)
    return text
