"""Which result of a music search was meant. Players list results by kind, artists first, and not by fit."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from helen_brain.language.names import likeness
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.wording import gist

_EDITION = re.compile(r"\s*(?:\([^)]*\)|\[[^\]]*\])")  # "(2011 Remaster)", "[Live]"
_SAME_NAME = 0.85  # a recogniser's spelling of it, at worst
_OTHER_EDITION, _HOLDS_THE_WORDS = 0.01, 0.5
_NUMBER = re.compile(r"\d+")
# No class marks these, so they are known by a word in their id or type.
_MARKS = {"radio": ("radio", "station", "channel"), "book": ("book",)}


def best_result(query: str, results: Sequence[Mapping[str, Any]], wanted: str = "") -> Mapping[str, Any] | None:
    """Among equals the player's order stands: it may know a nickname or a lyric that no title shows."""
    playable = [result for result in results if result.get("can_play", True)]
    name = gist(query, "title_filler")
    if wanted == "radio":  # Radio 1 is no near miss for Radio 2, nor is a song
        playable = [one for one in playable if _numbers(name) <= _numbers(spelled(str(one["title"])))]
        playable = [one for one in playable if _is_a(wanted, one) or _fit(name, str(one["title"]))]
    playable = [one for one in playable if _is_a(wanted, one)] or playable
    return max(playable, key=lambda result: _fit(name, str(result["title"])), default=None)


def _is_a(wanted: str, result: Mapping[str, Any]) -> bool:
    marks = " ".join(str(result.get(key)) for key in ("media_content_id", "media_content_type", "media_class"))
    return any(mark in marks for mark in _MARKS.get(wanted, ()))


def _numbers(words: str) -> set[str]:
    return set(_NUMBER.findall(words))


def _fit(wanted: str, title: str) -> float:
    as_listed, bare = (
        max(likeness(wanted, name) for name in _names(text)) for text in (title, _EDITION.sub("", title))
    )
    if (nearest := max(as_listed, bare - _OTHER_EDITION)) >= _SAME_NAME and _numbers(wanted) <= _numbers(
        spelled(title)
    ):
        return nearest
    return _HOLDS_THE_WORDS if set(wanted.split()) <= set(gist(title, "title_filler").split()) else 0


def _names(title: str) -> list[str]:
    """What people call a work that is listed as "Artist - Name", perhaps with " - Edition" after it."""
    artist, *rest = title.split(" - ")
    works = [" ".join(rest), *rest[:1]] if rest else []
    return [gist(name, "title_filler") for name in (title, *works, *(f"{work} {artist}" for work in works))]
