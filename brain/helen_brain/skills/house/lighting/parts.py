"""Marks a sentence's words with their cues, and cuts it into statements: "it's dark | so put the lights on"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache, reduce
from operator import or_

from rapidfuzz.distance import OSA

from helen_brain.skills.house.lighting.cues import CUES, SLIPS, Cue
from helen_brain.skills.house.names import Named, Names

NONE = Cue(0)
QUALITY = Cue.BRIGHT | Cue.DARK
SUBJECT = Cue.NOUN | Cue.OF_LIGHT | Cue.HUE | Cue.MOOD | Cue.VALUE
_DIRECTION = Cue.ON | Cue.OFF | Cue.UP | Cue.DOWN
_LONGEST_PHRASE = max(phrase.count(" ") + 1 for phrase in CUES)
_SHORTEST_MENDED = 5
_KEY_WORDS = [word for word, cues in CUES.items() if word.isalpha() and cues & SUBJECT & ~Cue.MOOD]
_KEY_WORDS += ["switch", "change", "increase", "decrease", "reduce", "lower"]


@dataclass(frozen=True)
class Mark:
    text: str
    cues: Cue

    def has(self, cues: Cue) -> bool:
        return bool(self.cues & cues)


EDGE = Mark("", NONE)


class Stance(Enum):
    ORDER = auto()  # "dim the lights"
    WISH = auto()  # "I'd like less light"
    FRAGMENT = auto()  # "less light"
    STATEMENT = auto()  # "the light is harsh"


@dataclass(frozen=True)
class Part:
    marks: tuple[Mark, ...]

    @cached_property
    def cues(self) -> Cue:
        return reduce(or_, (mark.cues for mark in self.marks), NONE)

    def has(self, cues: Cue) -> bool:
        return bool(self.cues & cues)

    def says(self, *words: str) -> bool:
        return any(mark.text in words for mark in self.marks)

    @cached_property
    def first(self) -> Mark:
        """The first word that carries weight."""
        slight = Cue.FILLER | Cue.BECAUSE | Cue.VERY | Cue.SLIGHTLY
        return next((mark for mark in self.marks if mark.cues & ~slight), EDGE)

    @cached_property
    def stance(self) -> Stance:
        if self.marks and self.marks[0].has(Cue.UNKNOWN) and self._has_a_strange_verb():
            return Stance.ORDER
        if self.first.has(Cue.VERB) and not self.first.has(Cue.WISH):
            return Stance.STATEMENT if self.first.text == "dim" and self.has(Cue.BE) else Stance.ORDER
        if self.first.has(Cue.IT_IS) and not self.has(Cue.WISH):
            return Stance.STATEMENT  # "there are no lights on"
        if self.has(Cue.WISH | Cue.REFUSAL) and (self.first.has(Cue.WISH) or not self.has(Cue.GRIEVANCE | Cue.TOO)):
            return Stance.WISH
        if self.has(Cue.SPEAKER | Cue.IT_IS | Cue.BE | Cue.GRIEVANCE | Cue.TOO | Cue.DISLIKE):
            return Stance.STATEMENT
        if self.has(QUALITY) and (self.says("so") or self.has(Cue.HERE)) and not self.has(Cue.NOUN | Cue.NOT):
            return Stance.FRAGMENT if self.says("more", "less") else Stance.STATEMENT  # "so dark in here"
        # "Lights go off" asks, where "the lights go off" and "kids turn off lights" tell.
        tells = self.has(Cue.VERB | Cue.REPORT) and self.first.has(Cue.THE | Cue.UNKNOWN | Cue.REPORT)
        return Stance.STATEMENT if tells else Stance.FRAGMENT

    def _has_a_strange_verb(self) -> bool:
        """ "Zap the lights blue"."""
        verb, *rest = self.marks
        inflected = verb.text.endswith(("s", "ed", "ing"))
        return not inflected and [mark.text for mark in rest[:2]] == ["the", "lights"] and not self.has(Cue.BE)

    def neighbours(self) -> Iterator[tuple[Mark, Mark, Mark]]:
        return neighbours(self.marks)


def neighbours(marks: Sequence[Mark]) -> Iterator[tuple[Mark, Mark, Mark]]:
    return zip([EDGE, *marks], marks, [*marks[1:], EDGE], strict=False)


def may_be_about_light(words: Sequence[str]) -> bool:
    """A quick test that spares most sentences the rest."""
    return any(word in ("see", "seeing", "out") or _word(word).has(SUBJECT) for word in words)


def marked(words: Sequence[str], names: Names) -> list[Mark]:
    """The longest phrase or name wins."""
    marks, start = [], 0
    while start < len(words):
        phrases = (" ".join(words[start : start + length]) for length in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((phrase for phrase in phrases if phrase in CUES), words[start])
        length = phrase.count(" ") + 1
        span, cues = next(((n, cues) for n, named in names.starting(words, start) if (cues := _of(named))), (0, NONE))
        if span >= length:
            marks.append(Mark(" ".join(words[start : start + span]), cues))
        else:
            marks.append(Mark(phrase, CUES[phrase]) if length > 1 else _word(phrase))
        start += max(span, length)
    return [_in_context(*three) for three in neighbours(marks)]


def _of(named: Named) -> Cue:
    if named.place:
        return Cue.NAME
    plugged_in = CUES.get(named.words[-1]) is Cue.NOUN
    lights = any(one.domain == "light" or (one.domain == "switch" and plugged_in) for one in named.entities)
    return Cue.NAME | Cue.NOUN if lights else NONE


@lru_cache(maxsize=4096)
def _word(word: str) -> Mark:
    if word in CUES:
        return Mark(word, CUES[word])
    if word.replace(".", "", 1).isdecimal():
        return Mark(word, Cue.NUMBER)
    # The first letter is kept, or "flights" and "nights" would be lights.
    alike = (key for key in _KEY_WORDS if key[0] == word[0] and len(key) >= _SHORTEST_MENDED <= len(word))
    meant = SLIPS.get(word) or next((key for key in alike if OSA.distance(word, key, score_cutoff=1) == 1), None)
    if not meant and word.endswith("er") and (colour := next(filter(_is_value, _stems(word)), None)):
        return Mark(colour, Cue.VALUE)  # "greener"
    return Mark(meant, CUES[meant] | Cue.MENDED) if meant else Mark(word, Cue.UNKNOWN)


def _stems(comparative: str) -> tuple[str, ...]:
    return comparative[:-1], comparative[:-2], comparative[:-3]


def _is_value(word: str) -> bool:
    return CUES.get(word) is Cue.VALUE


def _in_context(before: Mark, mark: Mark, after: Mark) -> Mark:
    """Settle the words whose part depends on their neighbours."""
    if mark.text == "of" and (before.text in ("turn", "switch", "shut") or (before.has(Cue.NOUN) and after is EDGE)):
        return Mark("off", Cue.OFF | Cue.MENDED)
    if mark.text == "light" and after.has(Cue.THE) and (before is EDGE or before.has(Cue.WISH | Cue.OCCASION)):
        return Mark("light up", CUES["light up"])
    if mark.text == "a light" and (before.has(_DIRECTION) or after.has(_DIRECTION | Cue.HUE)):
        return Mark("light", Cue.NOUN)
    if mark.text in ("bright", "low", "on", "off", "up", "down") and before is EDGE and after.has(Cue.THE):
        return replace(mark, cues=mark.cues | Cue.VERB)  # "off the lights"
    if mark.text == "dim" and after.has(Cue.THE | Cue.IT | Cue.EVERY):
        return replace(mark, cues=Cue.VERB | Cue.DOWN | Cue.OF_LIGHT)
    if mark.text in ("colour", "color") and after.has(Cue.THE) and before is EDGE:
        return replace(mark, cues=mark.cues | Cue.VERB)
    if mark.text in ("more", "less") and after.has(QUALITY | Cue.MOOD | Cue.VALUE | Cue.OF_LIGHT | Cue.UP | Cue.DOWN):
        return mark if after.text in ("brightness", "illumination", "lit") else replace(mark, cues=Cue.FILLER)
    if mark.text == "going" and not before.has(Cue.NOUN):
        return replace(mark, cues=Cue.OCCASION)
    if mark.text == "there" and before.has(Cue.BE):
        return replace(mark, cues=Cue.FILLER)
    if mark.text == "do" and before.has(Cue.WISH):
        return Mark("do", Cue.FILLER)
    if mark.text == "you" and before is EDGE:
        return replace(mark, cues=Cue.SPEAKER)
    if mark.text in ("can", "could") and before.text in ("i", "we"):
        return replace(mark, cues=Cue.FILLER)
    if mark.text == "dimmer" and before.has(Cue.THE) and not after.has(Cue.NOUN | Cue.FILLER):
        return Mark("lights", Cue.NOUN)
    if mark.has(Cue.OCCASION) and before.has(Cue.AT) and not after.has(Cue.MOOD):
        return replace(mark, cues=Cue.UNKNOWN | Cue.OCCASION)  # "at work", "at Christmas"
    if mark.text == "its" and (after.has(Cue.HUE) or after.text.endswith(("est", "ness", "ity", "imum", "level"))):
        return replace(mark, cues=Cue.FILLER)
    if mark.text == "less" and before.has(Cue.VERY | Cue.TOO) and after is EDGE:
        return replace(mark, cues=Cue.DARK)  # "the light is very less"
    if mark.text == "them" and after.has(Cue.NOUN):
        return replace(mark, cues=Cue.THE)
    return mark


def parts_of(marks: Sequence[Mark]) -> list[Part]:
    parts, start = [], 0
    for index in range(1, len(marks)):
        if _opens_a_part(Part(tuple(marks[start:index])), marks[index], marks[index + 1 :]):
            parts.append(Part(tuple(marks[start:index])))
            start = index
    return [*parts, Part(tuple(marks[start:]))]


def _opens_a_part(so_far: Part, mark: Mark, rest: Sequence[Mark]) -> bool:
    before, after = so_far.marks[-1], rest[0] if rest else EDGE
    if not so_far.cues & ~(Cue.WISH | Cue.HINT | Cue.SPEAKER | Cue.FILLER | Cue.BECAUSE | Cue.VERY):
        return False  # "I wish | it was brighter" is one
    if mark.has(Cue.SPEAKER | Cue.IT_IS | Cue.BECAUSE) or mark.text.endswith(" you") or mark.text == "lets":
        return before.text != "for" and not before.has(Cue.AT)
    if mark.text == "so":
        return not after.has(QUALITY)
    if mark.text in ("to", "for"):
        return so_far.has(SUBJECT | QUALITY) and _is_a_purpose(Part(tuple(rest)))
    remark = so_far.stance is Stance.STATEMENT and so_far.has(Cue.BE | Cue.IT_IS | Cue.TOO | Cue.GRIEVANCE)
    occasion = before.has(Cue.OCCASION | Cue.EVERYWHERE) and so_far.stance is not Stance.ORDER
    if mark.has(Cue.VERB | Cue.WISH) and after.has(_OBJECT):
        governed = before.text == "to" or before.has(Cue.BE | Cue.IT_IS | Cue.SPEAKER | Cue.NOT | Cue.WISH | Cue.THE)
        led_up_to = len(so_far.marks) > 2 and so_far.stance is not Stance.WISH and _opens_with_a_reason(so_far)
        led_up_to |= so_far.has(Cue.REFUSAL) and before.has(Cue.NOUN) and after.has(Cue.IT)
        return (remark or occasion or led_up_to or before.text in ("and", "please")) and not governed
    if mark.has(Cue.NOUN) and after.has(_DIRECTION) and not mark.has(Cue.NAME):
        arrived = so_far.has(Cue.SPEAKER) and before.has(Cue.OCCASION | Cue.EVERYWHERE) and not so_far.has(Cue.DISLIKE)
        return arrived or before.text.endswith(("time", "night")) or (remark and before.has(QUALITY | Cue.HERE))
    return remark and mark.text in ("more", "less") and before.has(QUALITY | Cue.HERE)


def _opens_with_a_reason(part: Part) -> bool:
    return part.marks[0].has(Cue.SPEAKER | Cue.BECAUSE) or part.marks[0].text in ("to", "for")


_OBJECT = Cue.THE | Cue.SOME | Cue.IT | Cue.EVERY | Cue.NAME | Cue.NOUN | Cue.OF_LIGHT | _DIRECTION


def _is_a_purpose(rest: Part) -> bool:
    """ "To read" and "for the party", but not "to electric blue" or "for the kitchen"."""
    head = next((mark for mark in rest.marks if not mark.has(Cue.THE | Cue.SOME)), EDGE)
    if head.text in ("create", "make", "set", "get", "help"):
        return not rest.marks[1:2] or not rest.marks[1].has(_DIRECTION | QUALITY | Cue.VALUE)
    if rest.marks and rest.marks[-1].has(Cue.OCCASION) and not rest.says("to", "for") and not rest.has(Cue.NAME):
        return head.has(Cue.OCCASION | Cue.UNKNOWN | Cue.MOOD) or rest.marks[0].has(Cue.SOME)
    completes = rest.has(Cue.VALUE | Cue.NUMBER | Cue.NOUN | Cue.HERE | Cue.NAME)
    return head.has(Cue.OCCASION | Cue.UNKNOWN | Cue.MOOD) and not completes
