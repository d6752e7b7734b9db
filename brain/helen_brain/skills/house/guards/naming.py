"""Reads a name for what the device is wired to: "Garagentor" is a way in, and "Garagenlicht" is not."""

import re
from functools import lru_cache

from helen_brain.language.names import singular
from helen_brain.language.words import plain
from helen_brain.skills.house.guards.words import Cue, cue_table, listed_under, respellings

EVERYDAY = frozenset({Cue.LIGHT, Cue.LOAD, Cue.DOORSIDE, Cue.COVERING})
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_ELISION = re.compile(r"\b\w['’]")  # "d'entrée"


@lru_cache(maxsize=16384)
def words_of(name: str) -> tuple[str, ...]:
    spaced = re.sub(r"[\s_-]+", " ", _ELISION.sub("", f" {_CAMEL_CASE.sub(' ', name)} ")).lower()
    for old, new in respellings().items():
        spaced = spaced.replace(old, new)
    return tuple(re.findall(r"[^\W\d]{1,64}", plain(spaced).replace("'", "")))


@lru_cache(maxsize=16384)
def cues(name: str) -> tuple[Cue, ...]:
    """One for each word, or each part of a compound, in order."""
    return tuple(cue for word in words_of(name) for cue in _parts(word) or [Cue.OTHER])


def readings(name: str) -> list[tuple[Cue, ...]]:
    """Its cues, with the one that says what the thing is last. In "Porte du spa" that may be the first."""
    first = next((word for word in words_of(name) if _known(word) is not Cue.FILLER), "")
    may_lead = not listed_under("leading").isdisjoint((first, singular(first)))
    return [cues(name), cues(name)[::-1]] if may_lead else [cues(name)]


def _parts(word: str) -> list[Cue]:
    """A compound is taken apart from its end, since its last part says what it is."""
    if cue := _known(word):
        return [cue]
    for start in range(1, len(word)):
        rest, last = word[:start], word[start:]
        if singular(last) in listed_under("short_parts"):
            is_a_part = not singular(word).endswith(tuple(listed_under("latin_endings")))
        else:
            is_a_part = len(singular(last)) > 3 or not last.isascii()
        if is_a_part and (known := _known(last)):
            joints = ("", *sorted(listed_under("joints")))
            stems = (rest.removesuffix(joint) for joint in joints if rest.endswith(joint))
            return [*next(filter(None, map(_parts, stems)), [Cue.OTHER]), known]
    return []


def _known(part: str) -> Cue | None:
    return cue_table().get(part) or cue_table().get(singular(part))


def names_a_way_in(name: str) -> bool:
    """ "Pool Gate" does, and "Gate Camera" does not."""
    return any(map(_is_a_way_in, readings(name)))


def _is_a_way_in(found: tuple[Cue, ...]) -> bool:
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


def mentions(text: str, key: str) -> bool:
    return not listed_under(key).isdisjoint(words_of(text))


def speaks_of_opening(text: str) -> bool:
    """For the name or sentence of something that is run."""
    opens = mentions(text, "opening") or (mentions(text, "disabling") and mentions(text, "alarm"))
    return mentions(text, "unlocking") or (opens and names_a_way_in(text))
