"""Everything written with digits, fit for a voice. Rules run in order, from the most particular to plain numbers.

A language whose `spoken.yaml` says `spells_figures` gets them all as words. In any other the digits are left to the
voice, which knows that language's cases and genders, and only what stands round them is put into words.
"""

import re
import unicodedata
from collections.abc import Callable

from helen_brain.language.spoken.dates import CLOCK, Rule, date_rules, preceded_by, year_rules
from helen_brain.language.spoken.lexicon import any_of, entry, per_language, say
from helen_brain.language.spoken.numbers import cardinal, digits, number, ordinal
from helen_brain.language.spoken.units import units, with_unit

_FIGURE = re.compile(r"[\d¼-¾⅐-⅞²³]")
_FRACTION_SIGN = re.compile(" ?([¼-¾⅐-⅞])")
_NUMBER = r"(?:(?<!\d)(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)"
_FRACTION = r"(?<![\w/.])(?:(?P<whole>\d{1,3}) )?(?P<top>[1-9]\d?)/(?P<bottom>[2-8]|16)(?![\d/]|\.\d)"
_CURRENCY = "[$£€¥₹]"
_AMOUNT_NEXT = rf"(?={_CURRENCY}?\d)"
# One hyphen between two figures is a range. A chain of them is a date or a serial number.
_RANGE_HYPHEN = r"(?<![\w.,:$£€-])(\d[\d.,:]*(?:%|[a-z]{1,2}|°[CF]?)?)-(?=\d[\d.,:]*+(?!-\d))"


def figures_in_words(text: str) -> str:
    if not _FIGURE.search(text):
        return text
    text = _FRACTION_SIGN.sub(lambda match: " " + unicodedata.normalize("NFKC", match[1]).replace("⁄", "/"), text)
    for pattern, replacement in _rules():
        text = pattern.sub(replacement, text)
    return text


@per_language
def _rules() -> list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]:
    unit = rf"(?P<unit>{any_of(units())})(?![\w']|/C\b)"  # "bedroom 2 A/C" is not in amps
    if entry("spells_figures"):
        plain = (_NUMBER, lambda match: _set_apart(number(match[0]), match))
        rules = [*_names_with_digits(), *_signs(), *date_rules(), *_quantities(unit), *year_rules(), plain]
    else:
        rules = [*_signs(), *_times_of_day(), (rf"(?<![^\W\d])(?P<amount>\d+(?:[.,]\d+)*) ?{unit}", _unit_named)]
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def _worded(*rules: tuple[str, str]) -> list[Rule]:
    """With the language's word for each {name}. A rule for which it has no word is left out."""
    words = entry("words")
    known = ((pattern, text) for pattern, text in rules if {*re.findall(r"{(\w+)}", text)} <= words.keys())
    return [(pattern, text.format(**words)) for pattern, text in known]


def _signs() -> list[Rule]:
    return _worded(
        (rf"(?<=\d)(?: ?[-–] ?(?=[\d.]+ ?=)| [-–] (?=[\d.]+ {any_of(entry('equals'))}\b))", " {minus} "),
        (r"(?<=\d) ?> ?(?=-?\d)", " {is_greater} "),
        (r"(?<=\d) ?< ?(?=-?\d)", " {is_less} "),
        (rf"{_RANGE_HYPHEN}|(\d%?|[AaPp][Mm])(?: ?– ?| - )(?=-?\d)", r"\1\2 {to} "),
        (rf"(?<![\w.,%)-])[-−–](?={_CURRENCY}?\.?\d)|(?<=UTC|GMT)-(?=\d)", " {minus} "),
        (rf"~ ?{_AMOUNT_NEXT}", " {about} "),
        (rf"(?<![-=])> ?{_AMOUNT_NEXT}", " {more_than} "),
        (rf"< ?{_AMOUNT_NEXT}", " {less_than} "),
        (rf"(?:#|\b{any_of(entry('number_marks'))} )(?=\d)", " {number} "),
        (r"(?<=\d)(?<!\b0)x(?=\d)", " {by} "),
        (r"(?<=\d)x\b|(?<=\d) x(?= \d)", " {times}"),
        (r"(?<=\d) / (?=\d)", " {divided_by} "),
        (r"\b(\d)'(\d\d?)\"", r"\1 {foot} \2"),
        (r"(?<=\d)h ?(\d\d?)m\b", r"h \1 min"),
        (r"(?<=\d)m ?(\d\d?)s\b", r" min \1s"),
    )


def _times_of_day() -> list[Rule]:
    def said(match: re.Match[str]) -> str:
        parts = (int(match.groupdict().get(part) or 0) for part in ("hour", "minute", "second"))
        return say("clock", **dict(zip(("hour", "minute", "second"), parts, strict=True)))

    mark = any_of(entry("hour_marks"))
    marked = rf"(?<![\w.,:])(?P<hour>2[0-4]|[01]?\d) ?{mark}(?: ?(?P<minute>[0-5]\d))?(?!\w)"
    return [(marked, said), (rf"{CLOCK}(?: {mark}\b)?", said)] if entry("hour_marks") else []


def _unit_named(match: re.Match[str]) -> str:
    amount = match["amount"]
    return with_unit(amount, match["unit"], int(amount) if amount.isdecimal() and len(amount) < 10 else 2)


def _names_with_digits() -> list[Rule]:
    port, emergency = entry("words")["port"], any_of(entry("emergency_numbers"))
    version = rf"(?P<v>\b(?:(?i:{entry('words')['version']}) v?|v))(?=\d+\.\d)"
    return [
        (r"(localhost|\.[a-z]{2,}|\.\d+\.\d+):(\d{2,5})\b", lambda match: f"{match[1]} {port} {digits(match[2])}"),
        (
            rf"(?<=\b{port} )\d{{3,5}}\b|{preceded_by('before_a_phone_number')}{emergency}\b(?!-\d)",
            lambda match: digits(match[0]),
        ),
        (r"(?<![\w.])(?P<host>\d{1,3}(?:\.\d{1,3}){3})(?!\.?\d)(?:/(?P<prefix>\d\d?)\b)?", _address),
        (rf"(?:{version}|(?<![\d.])(?=\d+\.\d+\.\d))(?P<parts>\d+(?:\.\d+)+)", _version),
        (
            r"(?<![\w-])(?:(?:\d-)?\d{3}-|\(\d{3}\) )\d{3}-\d{4}\b|\b\d{3}-(?!\d\d[05]0)\d{4}\b",
            lambda match: ", ".join(map(digits, re.findall(r"\d+", match[0]))),
        ),
        (r"\b24/7\b", f"{cardinal(24)} {cardinal(7)}"),
    ]


def _quantities(unit: str) -> list[Rule]:
    per, scale = rf"(?:/(?P<per>{any_of([*units(), *entry('periods')])})\b)?", any_of(entry("scales"))
    upper, article = rf"(?:[-–]{_CURRENCY}?(?P<upper>{_NUMBER}))?", any_of(entry("before_a_singular"))
    return [
        (rf"(?P<currency>{_CURRENCY}) ?(?P<amount>{_NUMBER}){upper}(?: ?(?P<scale>{scale})\b)?{per}", _money),
        (rf"{_FRACTION}(?: ?{unit})?", _fraction),
        *_worded(
            (r"\b(10|5)/(10|5)\b|\b(\d)/(10)\b", r"\1\3 {out_of} \2\4"),
            (r"(?<=\d)/(?=\d)", " {over} "),
            (r"(?<=\d):(?=\d)", " {to} "),
        ),
        (
            rf"\b(\d{{1,3}}(?:,\d{{3}}){{1,3}}|\d{{1,9}}){any_of(entry('ordinal_endings'))}\b",
            lambda match: ordinal(int(match[1].replace(",", ""))),
        ),
        (rf"(?P<article>\b{article} )?(?<![^\W\d])(?P<amount>{_NUMBER})(?P<joint>[ -]?){unit}{per}", _quantity),
        (rf"(?<=[a-z])/(?P<per>{any_of(entry('periods').values())}|km|kg)(?![\w/])", _per),
        *_worded(
            (r"²|\^2\b", " {squared}"),
            (r"³|\^3\b", " {cubed}"),
            (r"\^-(?=\d)", " {power} {minus} "),
            (r"\^(?=\d)", " {power} "),
        ),
    ]


def _name(symbol: str, count: int) -> str:
    return with_unit("", symbol, count).strip() if symbol else ""


def _per(match: re.Match[str]) -> str:
    per = match["per"]
    return f" {entry('words')['per']} {entry('periods').get(per) or _name(per, 1)}" if per else ""


def _set_apart(words: str, match: re.Match[str]) -> str:
    """With a space wherever letters touch, as in "sda1", "4K" or "US$5"."""
    before, after = match.string[match.start() - 1 : match.start()], match.string[match.end() : match.end() + 1]
    return f"{' ' * before.isalnum()}{words}{' ' * after.isalnum()}"


def _address(match: re.Match[str]) -> str:
    parts, words = (
        (digits(part) if len(part) == 3 else number(part) for part in match["host"].split(".")),
        entry("words"),
    )
    host = f" {words['dot']} ".join(parts)
    return f"{host} {words['slash']} {number(match['prefix'])}" if match["prefix"] else host


def _version(match: re.Match[str]) -> str:
    said = f" {entry('words')['point']} ".join(map(number, match["parts"].split(".")))
    return f"{entry('words')['version']} {said}" if match["v"] else _set_apart(said, match)


def _money(match: re.Match[str]) -> str:
    (main, hundredth), words = entry("currencies")[match["currency"]], entry("words")
    whole, _, cents = match["amount"].partition(".")
    if match["upper"] or match["scale"] or len(cents) not in (0, 2):
        said = f" {words['to']} ".join(number(bound) for bound in (match["amount"], match["upper"]) if bound)
        return _set_apart(f"{said} {entry('scales').get(match['scale'], '')} {main[1]}{_per(match)}", match)
    parts = [f"{number(whole)} {main[whole != '1']}"] if whole.strip("0") or not cents.strip("0") else []
    if cents.strip("0"):
        parts.append(f"{cardinal(int(cents))} {hundredth[int(cents) != 1]}")
    return _set_apart(f" {words['and']} ".join(parts) + _per(match), match)


def _fraction(match: re.Match[str]) -> str:
    top, bottom, whole = int(match["top"]), int(match["bottom"]), match["whole"] and number(match["whole"])
    if top >= bottom:
        return match[0]
    unit = _name(match["unit"], 2 if whole else 1)
    return say("fraction", whole=whole, top=top, count=cardinal(top), bottom=bottom, nth=ordinal(bottom), unit=unit)


def _quantity(match: re.Match[str]) -> str:
    # "A 4 GB file" and "a 5-km run" take the singular.
    is_one = match["article"] or match["joint"] == "-" or match["amount"] == "1"
    return f"{match['article'] or ''}{number(match['amount'])} {_name(match['unit'], 1 if is_one else 2)}{_per(match)}"
