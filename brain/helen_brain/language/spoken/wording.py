"""Turns one written sentence into words and punctuation that a synthesiser reads well."""

import re
import unicodedata

from helen_brain.language.spoken.figures import figures_in_words
from helen_brain.language.spoken.markup import without_markup

_LONGEST_WORD = 60
_NOT_A_WORD = re.compile(rf"\S{{{_LONGEST_WORD},}}")

_ABBREVIATIONS = {
    "Mr.": "Mister",
    "Mrs.": "Missus",
    "Ms.": "Miz",
    "Dr.": "Doctor",
    "Prof.": "Professor",
    "Mt.": "Mount",
    "e.g.": "for example",
    "E.g.": "For example",
    "i.e.": "that is",
    "I.e.": "That is",
    "vs.": "versus",
    "vs": "versus",
    "approx.": "approximately",
    "Approx.": "Approximately",
    "etc": "et cetera",
    "and/or": "and or",
    "w/o": "without",
    "w/": "with",
    "N/A": "not applicable",
    "C++": "C plus plus",
    "C#": "C sharp",
    "°C": "degrees Celsius",
    "°F": "degrees Fahrenheit",
}
_ABBREVIATION = re.compile(rf"(?<![\w/])(?:{'|'.join(map(re.escape, _ABBREVIATIONS))})(?![\w/])")

# Signs that carry meaning. Any other symbol is dropped rather than named.
_SIGNS = {
    "<=": "at most",
    ">=": "at least",
    "!=": "is not",
    "==": "equals",
    "->": "to",
    "=>": "to",
    "≤": "at most",
    "≥": "at least",
    "≠": "is not",
    "→": "to",
    "&": "and",
    "@": "at",
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "=": "equals",
    "≈": "about",
    "±": "plus or minus",
    "%": "percent",
    "°": "degrees",
    "√": "the square root of",
    "π": "pi",
    "∞": "infinity",
}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))
_ORNAMENT = re.compile(r"[=+]{3,}|(?<!\S)[:;]-?[()DP](?!\w)|[\ufe00-\ufe0f\u20e3\u200b-\u200d\u00adℹ™]")
_DOT_IN_A_NAME = re.compile(r"(?<=\w\w)\.(?=[a-z]{2})")
_ASIDE = re.compile(r"[—–]|\s[->]+\s|--+|(?<!\w)\(|\)(?!\w)")
_UNSPEAKABLE = re.compile(r"[^\w\s.,;:!?'\"-]|_|(?<!\w)-|-(?!\w)")
_TYPOGRAPHY = str.maketrans("‘’“”‑‐。₀₁₂₃₄₅₆₇₈₉", "''\"\"--.0123456789")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[.,;:!?]+(?:[ \"]|$))")
_STRANDED_COMMA = re.compile(r",(?=[.,;:!?])|(?<=[;:!?]),|^[.,;: ]+")


def in_words(written: str) -> str:
    text = without_markup(written).translate(_TYPOGRAPHY)
    text = " ".join(_ORNAMENT.sub("", _NOT_A_WORD.sub("", unicodedata.normalize("NFC", text))).split())
    opens_with_figure = not text[:1].islower()
    text = figures_in_words(text)
    text = _ABBREVIATION.sub(lambda match: _ABBREVIATIONS[match[0]], text)
    text = _SIGN.sub(lambda match: f" {_SIGNS[match[0]]} ", text)
    text = _DOT_IN_A_NAME.sub(" dot ", text)
    text = " ".join(_UNSPEAKABLE.sub(" ", _ASIDE.sub(", ", text)).split())
    text = _STRANDED_COMMA.sub("", _SPACE_BEFORE_PUNCTUATION.sub("", text))
    if not written.endswith(","):
        text = text.rstrip(",")
    if opens_with_figure and text.endswith((".", "!", "?")):
        text = text[0].upper() + text[1:]
    return text if any(map(str.isalpha, text)) else ""
