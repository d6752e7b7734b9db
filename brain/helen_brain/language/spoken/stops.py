"""Tells a full stop that ends a sentence from one that ends an abbreviation, an initial or an ordinal."""

import re
from typing import NamedTuple

from helen_brain.language.spoken.lexicon import any_of, entry, per_language

OPENERS = "\"'“‘„«([*_~"
CLOSERS = "\"'”’“»)]*_~"

_ORDINAL = r"(?:\d{1,3}\.){1,2}"


class _Stops(NamedTuple):
    never_last: re.Pattern[str]
    may_be_last: re.Pattern[str]  # it is, before a capital
    seldom_last: re.Pattern[str]  # it is, before an opener
    opener: re.Pattern[str]


@per_language
def _stops() -> _Stops:
    may_be_last = [rf"[\d:]*{any_of(entry('may_be_last'))}\.", r".*(?:\.\.|…)"]
    seldom_last = [r"(?:[A-Z]\.)+", rf"{any_of(entry('part_of_a_name'))}\."]
    if entry("ordinals_have_a_stop"):
        seldom_last.append(_ORDINAL)
    elif not entry("openers"):  # nothing is known of the language, and many write their ordinals so
        may_be_last.append(_ORDINAL)
    return _Stops(
        re.compile(rf"{any_of(entry('never_last'))}\."),
        re.compile("|".join(may_be_last), re.IGNORECASE),
        re.compile("|".join(seldom_last)),
        re.compile(rf"{any_of(entry('openers'))}(?![\w.])"),
    )


def ends_sentence(word: str, following: str) -> bool | None:
    """Whether a sentence ends with `word`, or None if more of the text `following` the space after it is needed."""
    bare, stops = word.rstrip(CLOSERS).lstrip(OPENERS), _stops()
    if not bare.endswith((".", "!", "?", "…", "。", "！", "？")) or stops.never_last.fullmatch(bare):
        return False
    following = following.lstrip(OPENERS)
    if stops.seldom_last.fullmatch(bare):
        # "J. Smith" goes on and "vitamin D. It helps" does not, which only the whole next word shows.
        if not following or (following.isalpha() and following[0].isupper()):
            return None
        return bool(stops.opener.match(following))
    quoted_cry = bare[-1] in "!?" and word[-1] in "\"'”’)"
    if quoted_cry or stops.may_be_last.fullmatch(bare):
        return following[0].isupper() if following else None
    return True
