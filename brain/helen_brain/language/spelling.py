"""One spelling for the many ways in which people and recognisers write words, numbers and lengths of time.

Words are lower case, with no accents or apostrophes, and with contractions opened. Numbers are digits. A length of
time is one word: "600s" for ten minutes, "14d" for two weeks. Days keep their own unit, since not every day has 24
hours. Each word knows where it stood in the text, so that free text can be had as it was given.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from text_to_num import find_numbers

from helen_brain.language.catalog import cached_by_language, language, load
from helen_brain.language.words import fold

MINUTE, HOUR, DAY = 60, 3600, 86400
NUMBER = r"\d+(?:\.\d+|/[1-9]\d*)?"
DURATION = r"\d+[sd]"

_WRITTEN = re.compile(
    r"(?<![a-z])[ap]\. ?m\b\.?"
    r"|(?:(?<![\w.])\.)?\d+(?:[.,:/]\d+)*(?:(?:st|nd|rd|th)\b)?"
    r"|(?<=\d)[hm](?=\d)"  # 1h30m
    r"|[%&½¼¾⅓⅔]|°(?: ?[cf]\b)?|\+(?= ?\d)|(?:(?<!\w)|(?<=utc)|(?<=gmt))[-−](?=\d)"
    r"|[^\W\d_](?:[^\W_]|[\u0300-\u036f])*(?:['’‘][^\W_]+)*",
    re.IGNORECASE,
)
_MARK = re.compile(r"[,.;:!?…—–]| - |\n")
_LONGEST_AMOUNT = 1e12


class Token(NamedTuple):
    word: str
    start: int
    end: int
    mark: str = ""  # the punctuation after it


class _NumberWord:
    """A token as text2num reads it."""

    def __init__(self, token: Token, unit_words: Mapping[str, int]) -> None:
        self.token, self._is_unit = token, token.word in unit_words

    def text(self) -> str:
        return self.token.word

    def nt_separated(self, previous: "_NumberWord") -> bool:
        return bool(previous.token.mark)

    def not_a_number_part(self) -> bool:
        return self._is_unit  # or "a thirty second timer" would be the 32nd


@cached_by_language
def spell(text: str) -> tuple[Token, ...]:
    return tuple(_speller(language()).spell(text))


@cached_by_language
def spelled(text: str) -> str:
    return " ".join(token.word for token in spell(text))


def number_in(word: str) -> float:
    """The value of a word that matches NUMBER."""
    whole, _, below = word.partition("/")
    return min(float(whole), _LONGEST_AMOUNT) / min(float(below or 1), _LONGEST_AMOUNT)


def seconds_in(word: str) -> int:
    """The value of a word that matches DURATION."""
    return int(word[:-1]) * (DAY if word.endswith("d") else 1)


class _Speller:
    def __init__(self, code: str) -> None:
        self._code, data = code.partition("-")[0], load(code, "spelling")
        self._reads_numbers = data.get("number_words", False)
        self._grouped = re.compile(rf"[1-9]\d{{0,2}}(?:{re.escape(data.get('thousands', ' '))}\d{{3}})+(?![\d:/])")
        self._phrases, self._after_numbers = _Table(data.get("phrases", {})), _Table(data.get("after_numbers", {}))
        self._after_lengths = _Table(data.get("after_lengths", {}))
        self._units: dict[str, int] = {word: size for size, words in data.get("units", {}).items() for word in words}
        self._amounts = {phrase: Fraction(size) for size, row in data.get("amounts", {}).items() for phrase in row}
        self._fractions = {phrase: Fraction(size) for size, row in data.get("fractions", {}).items() for phrase in row}

        def words_for(key: str) -> str:
            return one_of(data.get(key, ()))

        fraction = one_of(self._fractions)
        self._joined_digits = re.compile(
            rf"(?<!\S)(\d+) (?:{words_for('decimal_point')} (\d+(?: \d\b)*)|{words_for('spoken_zero')} (\d))(?!\S)"
        )
        self._mixed = re.compile(
            rf"(?<!\S)(\d+)( {words_for('measures')})? ({fraction})(?!\S| {words_for('clock_words')})"
        )
        spelt_out = one_of(word for word in self._units if word not in data.get("abbreviations", ()))
        self._part = re.compile(
            rf"(?:(?P<count>{NUMBER})(?: {words_for('of_a')})?(?P<more> {words_for('more')})?"
            rf"|(?P<amount>{one_of(self._amounts)})(?= {spelt_out}(?!\S))(?! {words_for('no_lengths')}(?!\S)))"
            rf" (?P<unit>{one_of(self._units)})(?: (?P<fraction>{fraction}))?(?!\S)"
        )
        part, joint = re.sub(r"\?P<\w+>", "?:", self._part.pattern), rf"(?: {words_for('and')})? "
        bare = rf"{joint}[0-5]\d(?=$| {words_for('after_a_length')}(?!\S))"
        self._length = re.compile(rf"(?<!\S){part}(?:{joint}{part})*(?:{bare})?")
        self._and, self._more = (next(iter(data.get(key, ())), "") for key in ("and", "more"))

    def spell(self, text: str) -> list[Token]:
        tokens = self._phrases.apply(self._written(text))
        if self._reads_numbers:
            for found in reversed(find_numbers([_NumberWord(token, self._units) for token in tokens], self._code, 0)):
                digits = found.text.replace(",", ".")
                tokens[found.start : found.end] = _standing_for(tokens[found.start : found.end], digits)
        tokens = self._after_numbers.apply([token._replace(word=fold(token.word).replace("'", "")) for token in tokens])
        if any(token.word[:1].isdigit() or token.word in self._units for token in tokens):
            tokens = _rewritten(tokens, self._joined_digits, _as_one_number)
            tokens = _rewritten(tokens, self._mixed, self._as_decimal)
            tokens = _rewritten(tokens, self._length, self._as_lengths)
        return self._after_lengths.apply(tokens)

    def _written(self, text: str) -> list[Token]:
        found = list(_WRITTEN.finditer(text))
        tokens: list[Token] = []
        for match, following in zip(found, [*found[1:], None], strict=False):
            word = match[0].lower().replace("’", "'").replace("‘", "'").replace(" ", "")
            mark = _MARK.search(text, match.end(), following.start() if following else len(text))
            if word.lstrip(".")[:1].isdigit():
                word = self._as_digits(word)
            tokens += _standing_for([Token(word, *match.span(), mark[0].strip(" ") if mark else "")], word)
        return tokens

    def _as_digits(self, written: str) -> str:
        if grouped := self._grouped.match(written):
            written = re.sub(r"\D", "", grouped[0]) + written[grouped.end() :]
        digits = written.replace(",", "." if written.count(",") == 1 and "." not in written else " ")
        return f"0{digits}" if digits.startswith(".") else digits

    def _as_decimal(self, match: re.Match[str]) -> str:
        return f"{match[1]}{f'{float(self._fractions[match[3]]):.2f}'[1:].rstrip('0')}{match[2] or ''}"

    def _as_lengths(self, match: re.Match[str]) -> str:
        """Parts add up while their units fall: "1 hour and 5 minutes" is one length, "5 minutes and 1 hour" two."""
        lengths: list[tuple[float, int]] = []  # each with its smallest unit
        parts = list(self._part.finditer(match[0]))
        for part in parts:
            unit = self._units[part["unit"]]
            count = number_in(part["count"]) if part["count"] else self._amounts[part["amount"]]
            seconds = float((count + self._fractions.get(part["fraction"], 0)) * unit)
            lengths.append((seconds + (lengths.pop()[0] if lengths and unit < lengths[-1][1] else 0), unit))
        rest = match[0][parts[-1].end() :]
        if rest and unit in (HOUR, MINUTE):  # "an hour twenty"
            lengths[-1], rest = (lengths[-1][0] + int(rest[-2:]) * unit / 60, unit), ""
        words = (
            f"{round(size / DAY)}d" if unit >= DAY and not size % DAY else f"{round(size)}s" for size, unit in lengths
        )
        more = f" {self._more}" if any(part["more"] for part in parts) else ""
        return f" {self._and} ".join(words) + more + rest


_speller = cache(_Speller)


class _Table:
    """Phrases, and what is written in their place. The longest wins."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        self._rows = {str(phrase): str(written) for phrase, written in rows.items()}
        self._firsts = {phrase.split()[0] for phrase in self._rows}
        self._pattern = re.compile(rf"(?<!\S){one_of(self._rows)}(?!\S)")

    def apply(self, tokens: list[Token]) -> list[Token]:
        if self._firsts.isdisjoint(token.word for token in tokens):
            return tokens
        return _rewritten(tokens, self._pattern, lambda match: self._rows[match[0]])


def one_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True))) or '(?!)'})"


def _as_one_number(match: re.Match[str]) -> str:
    return f"{match[1]}.{match[2].replace(' ', '')}" if match[2] else f"{match[1]} 0{match[3]}"


def _rewritten(tokens: list[Token], pattern: re.Pattern[str], write: Callable[[re.Match[str]], str]) -> list[Token]:
    words = " ".join(token.word for token in tokens)
    for match in reversed(list(pattern.finditer(words))):
        first = words.count(" ", 0, match.start())
        taken = slice(first, first + match[0].count(" ") + 1)
        tokens[taken] = _standing_for(tokens[taken], write(match))
    return tokens


def _standing_for(old: list[Token], words: str) -> list[Token]:
    new = words.split()
    if len(new) == len(old):
        return [token._replace(word=word) for token, word in zip(old, new, strict=True)]
    marks = [""] * (len(new) - 1) + [old[-1].mark]
    return [Token(word, old[0].start, old[-1].end, mark) for word, mark in zip(new, marks, strict=False)]
