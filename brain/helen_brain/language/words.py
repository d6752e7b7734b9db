"""Comparing texts whatever their case, accents and punctuation."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+(?:(?:'|(?<=\d)[.:/](?=\d))[^\W_]+)*%?")
WRITTEN_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
JOINT = re.compile(r",? (?:and then|and also|and|then) |[.;] ", re.IGNORECASE)  # between two requests
MARKS = ",.:;!?…—–-"


def without_leading_marks(text: str) -> str:
    """A minus sign or a decimal point is kept."""
    return re.sub(rf"^(?:[{MARKS}](?!\d)|\s)+", "", text).strip()


def fold(text: str) -> str:
    """In lower case, without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.replace("’", "'").replace("‘", "'"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter)).casefold()


def plain(text: str) -> str:
    """Folded words without punctuation, in any language. "What's", "2.5", "7:30" and "50%" stay whole."""
    return " ".join(_WORD.findall(fold(text)))
