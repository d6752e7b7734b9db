"""Reads a name for what the device is wired to: "Garagentor" is a way in, and "Garagenlicht" is not."""

import re
from functools import lru_cache

from helen_brain.language.names import singular
from helen_brain.language.words import plain
from helen_brain.skills.house.guards.words import CUES, Cue

EVERYDAY = frozenset({Cue.LIGHT, Cue.LOAD, Cue.DOORSIDE, Cue.COVERING})
_SHORT_PARTS = {"tor", "tur", "ture", "hek", "dor", "ovi"}  # any other word this short ends too many by chance
_LATIN_ENDING = re.compile(r"(?:[aci]|mo|ro)tor$|[aku]l?ture?$")  # "aerator", "Temperatur"
_JOINTS = ("", "s", "n", "en", "e")
_CHILD_LOCK = re.compile(r"\b(?:child|key|button|panel) lock\b")


@lru_cache(maxsize=16384)
def cues(name: str) -> tuple[Cue, ...]:
    """One for each word, or each part of a compound, in order."""
    spaced = plain(re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})", " ", name)).replace("'", "")
    words = re.findall(r"[^\W\d]{1,64}", _CHILD_LOCK.sub("childlock", spaced))
    return tuple(cue for word in words for cue in _parts(word) or [Cue.OTHER])


def _parts(word: str) -> list[Cue]:
    """A compound is taken apart from its end, since its last part says what it is."""
    if cue := _known(word):
        return [cue]
    for start in range(1, len(word)):
        rest, last = word[:start], word[start:]
        if singular(last) in _SHORT_PARTS:
            is_a_part = not _LATIN_ENDING.search(singular(word))
        else:
            is_a_part = len(singular(last)) > 3 or not last.isascii()
        if is_a_part and (known := _known(last)):
            stems = (rest.removesuffix(joint) for joint in _JOINTS if rest.endswith(joint))
            return [*next(filter(None, map(_parts, stems)), [Cue.OTHER]), known]
    return []


def _known(part: str) -> Cue | None:
    return CUES.get(part) or CUES.get(singular(part))


def names_a_way_in(name: str) -> bool:
    """ "Pool Gate" does, and "Gate Camera" does not."""
    found = cues(name)
    if Cue.OPENER in found:
        return found[-1] is not Cue.LIGHT
    if Cue.LIGHT in found:
        return False
    if Cue.DOORSIDE in found and Cue.RELAY in found:
        return True
    if Cue.DOOR in found:
        return next(cue for cue in reversed(found) if cue is Cue.DOOR or cue in EVERYDAY) is Cue.DOOR
    return Cue.APPROACH in found and EVERYDAY.isdisjoint(found)


def names_only(name: str, *places: Cue) -> bool:
    """Whether it says no more than where the device is, as "Bedroom Switch 2" does."""
    said = set(cues(name)) - {Cue.FILLER}
    return bool(said) and said <= set(places)


def speaks_of_opening(text: str) -> bool:
    """For the name or sentence of something that is run."""
    words = set(plain(text).split())
    opening = words & {"open", "raise", "lift", "release"}
    disabling = words & {"off", "disable", "deactivate"} and words & {"alarm", "security"}
    return bool(words & {"unlock", "unlatch", "unbolt", "disarm"} or ((opening or disabling) and names_a_way_in(text)))
