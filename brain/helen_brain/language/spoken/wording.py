"""Turns one written sentence into words and punctuation that a synthesiser reads well."""

import re
import unicodedata

from helen_brain.language.spoken.figures import figures_in_words
from helen_brain.language.spoken.lexicon import any_of, entry, per_language
from helen_brain.language.spoken.markup import without_markup

_LONGEST_WORD = 60
_NOT_A_WORD = re.compile(rf"\S{{{_LONGEST_WORD},}}")
_ORNAMENT = re.compile(r"[=+]{3,}|(?<!\S)[:;]-?[()DP](?!\w)|[\ufe00-\ufe0f\u20e3\u200b-\u200d\u00adℹ™]")
_DOT_IN_A_NAME = re.compile(r"(?<=\w\w)\.(?=[a-z]{2})")
_ASIDE = re.compile(r"[—–]|\s[->]+\s|--+|(?<!\w)\(|\)(?!\w)")
_UNSPEAKABLE = re.compile(r"[^\w\s.,;:!?'\"-]|_|(?<!\w)-|-(?!\w)")
# A voice that reads figures itself needs the signs round them: "-5", "3/4", "50 %".
_UNSPEAKABLE_OR_FIGURE = re.compile(rf"((?<!\w)[-+](?=\d)|(?<=\d)/(?=\d)|[%°&+=×÷−²³$£€¥₹])|{_UNSPEAKABLE.pattern}")
_TYPOGRAPHY = str.maketrans("‘’“”‑‐。₀₁₂₃₄₅₆₇₈₉", "''\"\"--.0123456789")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[.,;:!?]+(?:[ \"]|$))")
_STRANDED_COMMA = re.compile(r",(?=[.,;:!?])|(?<=[;:!?]),|^[.,;: ]+")


@per_language
def _short_forms() -> re.Pattern[str]:
    return re.compile(rf"(?<![\w/])({any_of(entry('abbreviations'))})(?![\w/])|{any_of(entry('signs'))}")


def _in_full(match: re.Match[str]) -> str:
    return str(entry("abbreviations")[match[1]]) if match[1] else f" {entry('signs')[match[0]]} "


def _without_symbols(text: str) -> str:
    if entry("spells_figures"):
        return _UNSPEAKABLE.sub(" ", text)
    return _UNSPEAKABLE_OR_FIGURE.sub(lambda match: match[1] or " ", text)


def in_words(written: str) -> str:
    text = without_markup(written).translate(_TYPOGRAPHY)
    text = " ".join(_ORNAMENT.sub("", _NOT_A_WORD.sub("", unicodedata.normalize("NFC", text))).split())
    opens_with_figure = not text[:1].islower()
    text = _short_forms().sub(_in_full, figures_in_words(text))
    if dot := entry("words").get("dot"):
        text = _DOT_IN_A_NAME.sub(f" {dot} ", text)
    text = " ".join(_without_symbols(_ASIDE.sub(", ", text)).split())
    text = _STRANDED_COMMA.sub("", _SPACE_BEFORE_PUNCTUATION.sub("", text))
    if not written.endswith(","):
        text = text.rstrip(",")
    if opens_with_figure and text.endswith((".", "!", "?")):
        text = text[0].upper() + text[1:]
    return text if any(letter.isalpha() or letter.isdecimal() for letter in text) else ""
