"""Which lights a statement means. An unknown word that stands where a name would is kept as one, so it never widens."""

from dataclasses import replace

from helen_brain.skills.house.lighting.cues import Cue
from helen_brain.skills.house.lighting.parts import EDGE, QUALITY, Mark, Part
from helen_brain.skills.house.request import Target
from helen_brain.skills.house.targets import target_in
from helen_brain.skills.house.view import House

_NAMED = Cue.NOUN | Cue.NAME | Cue.HERE
_LOOK = Cue.VALUE | Cue.MOOD | Cue.OCCASION | QUALITY
SAYS_HOW = Cue.ON | Cue.OFF | Cue.UP | Cue.DOWN | Cue.VALUE | Cue.NUMBER | QUALITY
_LEADS_IN = Cue.THE | Cue.SOME | Cue.EVERY
_MEASURES = ("percent", "per cent", "notch", "notches", "step", "steps", "level", "levels")


def with_names(part: Part) -> Part:
    """The same words, with those that name a light or a place marked as names."""
    marks = [_as_word(before, mark, after, part) for before, mark, after in part.neighbours()]
    start = 0
    while start < len(marks):
        end = start
        while end < len(marks) and marks[end].has(Cue.UNKNOWN):
            end += 1
        if end > start and (cue := _part_played(marks[:start], marks[end] if end < len(marks) else EDGE, part)):
            marks[start:end] = [replace(mark, cues=cue) for mark in marks[start:end]]
        start = end + 1
    return Part(tuple(marks))


def _as_word(before: Mark, mark: Mark, after: Mark, part: Part) -> Mark:
    """A known word loses its meaning inside a name: "the back room", "the blue lamp", "lamp 2"."""
    if mark.has(Cue.NUMBER):
        measure = after.text in _MEASURES or before.text in ("to", "by", "from", "level", "brightness")
        return mark if measure else replace(mark, cues=Cue.NOT_NOW if before.text == "at" else Cue.UNKNOWN)
    if mark.has(Cue.MENDED) and before.has(Cue.THE) and after.has(_NAMED):
        return replace(mark, cues=Cue.UNKNOWN)
    if mark.has(_NAMED | Cue.ANY_LIGHT):
        return mark
    if mark.has(_LOOK) and after.has(_NAMED | Cue.EVERYWHERE) and not mark.has(Cue.VERB | Cue.TOO | Cue.GRIEVANCE):
        # "Turn on the blue lights" asks for a colour, where "turn off the blue lights" picks some out.
        picks_out = after.text.startswith(("lamp", "bulb")) or (part.has(Cue.OFF) and not mark.has(QUALITY))
        if before.has(Cue.THE):
            picks_out |= not after.has(Cue.NOUN) or (part.has(Cue.UP | Cue.DOWN) and not mark.has(QUALITY))
        return replace(mark, cues=Cue.UNKNOWN) if picks_out and after.text != "here" else mark
    describes = mark.text == "back" or (mark.has(Cue.UP | Cue.DOWN | Cue.CHANGE) and after.has(_NAMED))
    placed = mark.has(Cue.OCCASION) and not after.has(Cue.MOOD) and part.marks[0].text not in ("for", "to")
    return replace(mark, cues=Cue.UNKNOWN) if before.has(Cue.THE) and (describes or placed) else mark


def _part_played(earlier: list[Mark], after: Mark, part: Part) -> Cue | None:
    """What a run of unknown words is, by the words on either side."""
    before = earlier[-1] if earlier else EDGE
    governor = next((mark for mark in reversed(earlier) if not mark.has(_LEADS_IN)), EDGE)
    if before.text == "light":
        return Cue.OTHER_TOPIC  # "a light lunch"
    if after.has(Cue.WISH) and not part.first.has(Cue.WISH | Cue.VERB | Cue.SPEAKER) and not part.has(Cue.HINT):
        return Cue.OTHER_TOPIC  # "plants need more light"
    if before.text == "to" and len(earlier) > 1 and earlier[-2].has(Cue.WISH):
        return Cue.OTHER_TOPIC  # "I want to photograph the lights"
    if (
        earlier
        and not before.has(Cue.THE)
        and (after.has(Cue.HUE) or after.text == "lighting")
        and not part.has(Cue.OFF)
    ):
        return None if part.has(SAYS_HOW) else Cue.MOOD  # "spooky lighting"
    if after.has(Cue.VALUE):
        return Cue.NAME if before.has(Cue.THE) else None  # "electric blue"
    if before.has(Cue.NOUN) and part.first.text == "make" and not part.has(SAYS_HOW):
        return Cue.MOOD  # "make the lights sparkle"
    lights_named = any(mark.has(Cue.NOUN) for mark in earlier)
    of_a_colour = governor.text == "of" and earlier[earlier.index(governor) - 1].has(Cue.HUE)
    if lights_named and (of_a_colour or any(mark.text == "like" for mark in earlier[-3:])):
        return Cue.MOOD  # "the colour of the sea", "like a beach"
    placed = before.has(_NAMED) or governor.has(Cue.AT | Cue.ON) or governor.text in ("and", "for", "from")
    return Cue.NAME if placed or after.has(_NAMED | Cue.ANY_LIGHT) or after.text == "and" else None


def _plain(mark: Mark) -> str:
    return "room" if mark.has(Cue.HERE) else mark.text


def targets_of(part: Part, house: House) -> tuple[list[Target], bool]:
    """One target for each room named, and whether a word had to be passed over to find them."""
    noun_at = next((index for index, mark in enumerate(part.marks) if mark.has(Cue.NOUN)), -1)
    noun = (
        part.marks[noun_at].text.replace("leds", "lights").replace("dimmer switch", "lights")
        if noun_at >= 0
        else "lights"
    )
    before, after = part.marks[: max(noun_at, 0)], part.marks[noun_at + 1 :]
    names = [mark.text for mark in part.marks if mark.has(Cue.NAME)]
    if part.says("and") and len(names) > 1:
        return [
            target_in(f"{name} lights".split() if house.room(name) else name.split(), house) for name in names
        ], True

    def target(modifiers: Cue) -> Target:
        # Only before the noun does "all" count lights: "make the lights all blue" means this room's.
        leading = [_plain(mark) for mark in before if mark.has(modifiers | Cue.EVERY | Cue.HERE | Cue.EVERYWHERE)]
        placing = [_plain(mark) for mark in after if mark.has(Cue.NAME | Cue.HERE | Cue.EVERYWHERE)]
        return target_in(" ".join([*leading, noun, *(["in the", *placing] if placing else [])]).split(), house)

    named = target(Cue.NAME | Cue.ANY_LIGHT)
    if named.unknown and part.has(Cue.ANY_LIGHT):
        return [target(Cue.NAME)], True
    return [named], False
