"""One spelling for the many ways in which people and recognisers write numbers, lengths and clock times.

`respell` gives plain words in which numbers are digits and each length of time is a single token: "600s" for ten
minutes, "14d" for two weeks. Days keep their own unit, since not every day has 24 hours.
"""

import re
from functools import lru_cache

from text_to_num import alpha2digit

from helen_brain.language.words import plain

MINUTE, HOUR, DAY = 60, 3600, 86400
SPAN = r"\d+[sd]"
# Longer text is dictation or a pasted document, never a request about time.
LONGEST_REQUEST = 400

Rewrites = list[tuple[re.Pattern[str], str]]


def rewrites(*rules: tuple[str, str]) -> Rewrites:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def rewrite(rules: Rewrites, text: str) -> str:
    for pattern, replacement in rules:
        text = pattern.sub(replacement, text)
    return " ".join(text.split())


def any_of(*phrases: str) -> str:
    """A pattern for any one of `phrases`, as whole words."""
    return rf"(?<!\S)(?:{'|'.join(phrases)})(?!\S)"


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SIGNS = rewrites(
    (r"(?<![a-z])([ap])\. ?m\b\.?", r" \1m "),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"(?<![\w.])\.(?=\d)", "0."),
    (r"\+ ?(?=\d)", " plus "),
    (r"(?:(?<!\S)|(?<=utc)|(?<=gmt))[-−](?=\d)", " minus "),
    ("½", " 1/2 "),
    ("&", " and "),
    (r"(?<=\d)(?!(?:st|nd|rd|th)\b)(?=[a-z])|(?<=\d[hm])(?=\d)", " "),
    (r"(?<=\d [hm])(?=\d)", " "),
)
_BEFORE_NUMBERS = rewrites(
    (r"\bo'? ?clock\b", "oclock"),
    (r"\ba (?=hundred|thousand|million)", "one "),
    (r"\ba couple(?: of)?\b", "two"),
    (r"\ba fortnight\b", "two weeks"),
)
_AFTER_NUMBERS = rewrites(
    (r"(?<=\d) oh? (\d)\b", r" 0\1"),
    (r"(?<=\d) ([ap]) m\b", r" \1m"),
    (r"\b(\d+) (?:more|extra) (hours?|minutes?|mins?|seconds?)\b", r"\1 \2 more"),
    (r"\b((?:alarm|wake|remind)\b.* (?:at|for) )(\d[0-5]\d) hours", r"\g<1>0\2"),  # "six hundred hours"
    (r"\b((?:alarm|wake|remind)\b.* (?:at|for) \d\d[0-5]\d) hours", r"\1"),
    (r"\banother (?=hour|minute)", "another 1 "),
    (r"\b(?:(?:an?|1) )?half(?: of)?(?: an?)? (?=hour|minute|day\b)|(?<!\d )\b1/2(?: an?)? (?=hour|minute)", "1/2 "),
    (r"\b3 quarters?(?: of)?(?: an)? (?=hour)|\b3/4(?: of)? an (?=hour)", "3/4 "),
    (r"\b(?:(?:a|1) )?quarter(?: of)?(?: an)? (?=hour)|\b1/4(?: of)? an (?=hour)", "1/4 "),
    (r"\ban? (?=(?:hour|minute|day|week)\b|second\b(?! (?:timer|alarm|reminder|1|for)\b))", "1 "),
    (r"\b(\d+ [a-z]+) and (?:a )?half\b(?! past)", r"\1 and-a-half"),
    (r"(?<=\d )(hours?) and a quarter\b", r"\1 15 minutes"),
)

_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
_UNIT = r"weeks?|days?|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s"
_PART = re.compile(
    rf"(?:(?P<whole>\d+(?:\.\d+)?)(?: (?:and )?(?P<and_fraction>[13]/[24]))?|(?P<fraction>[13]/[24]))"
    rf" (?P<unit>{_UNIT})\b(?P<half> and-a-half)?"
)
_PARTS = re.compile(
    r"(?<!\S){0}(?: (?:and )?{0})*(?: (?:and )?\d\d$)?".format(re.sub(r"\?P<\w+>", "?:", _PART.pattern))
)
_FRACTIONS = {None: 0.0, "1/2": 0.5, "1/4": 0.25, "3/4": 0.75, "3/2": 1.5}
_TWENTY_SECOND = re.compile(r"\b(?:(?<=the )20 second(?! timer| 1\b)|20 second(?= of\b))\b")


@lru_cache(maxsize=256)
def respell(text: str) -> str:
    words = rewrite(_BEFORE_NUMBERS, plain(rewrite(_SIGNS, text.lower())))
    # The library would read "a thirty second timer" as "a 32nd timer".
    words = "".join(
        part if part == "second" else alpha2digit(part, "en", 0) for part in re.split(r"\b(second)\b", words)
    )
    if not re.search(r"\d|hour|minute|second|day\b|week", words):
        return words
    words = _TWENTY_SECOND.sub("22nd", rewrite(_AFTER_NUMBERS, words))
    return _PARTS.sub(_as_tokens, words).replace("and-a-half", "and a half")


def _as_tokens(match: re.Match[str]) -> str:
    """Parts add up while their units fall: "1 hour and 5 minutes" is one length, "5 minutes and 1 hour" two."""
    lengths: list[float] = []
    last_units: list[int] = []
    for part in _PART.finditer(match[0]):
        unit = _UNITS[part["unit"][0]]
        count = float(part["whole"] or 0) + _FRACTIONS[part["fraction"] or part["and_fraction"]]
        seconds = min(count + (0.5 if part["half"] else 0), 1e12) * unit
        if last_units and unit < last_units[-1]:
            lengths[-1] += seconds
            last_units[-1] = unit
        else:
            lengths.append(seconds)
            last_units.append(unit)
    tail = match[0][part.end() :]
    if tail and unit in (HOUR, MINUTE):  # "an hour twenty"
        lengths[-1] += int(tail[-2:]) * unit / 60
        tail = ""
    tokens = (
        f"{round(length / DAY)}d" if unit >= DAY and length % DAY == 0 else f"{round(length)}s"
        for length, unit in zip(lengths, last_units, strict=True)
    )
    return " and ".join(tokens) + tail


def seconds_in(span: str) -> int:
    return int(span[:-1]) * (DAY if span.endswith("d") else 1)
