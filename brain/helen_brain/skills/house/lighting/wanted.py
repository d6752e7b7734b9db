"""What one statement asks of the lights: on, off, up, down, a level or a colour."""

from helen_brain.skills.house.lighting.cues import Cue
from helen_brain.skills.house.lighting.parts import QUALITY, Part, Stance
from helen_brain.skills.house.request import Act, Change, Setting
from helen_brain.skills.house.vocabulary import ALL_THE_WAY, LEXICON

WHICH_COLOUR = Change(act=Act.SET, setting=Setting.COLOUR)
WHAT_CHANGE = Change(act=Act.SET)
_ON, _OFF = Change(act=Act.ON), Change(act=Act.OFF)
_WHAT_IS_LEFT = ("from", "instead of", "than", "replace")


def wanted(part: Part) -> list[Change]:
    """Nothing if it asks for nothing, and `WHAT_CHANGE` if it asks without saying what."""
    part = _without_what_is_left(part)
    if part.stance is Stance.STATEMENT:
        return _remedy(part)
    if part.has(Cue.NOT | Cue.REFUSAL):
        return _instead(part)
    if values := _values(part):
        return [] if part.has(Cue.OFF) and not part.says("cut") else values
    return [change] if (change := _direction(part) or _unspoken(part)) else []


def _without_what_is_left(part: Part) -> Part:
    """ "From red to blue" asks for blue."""
    kept, leaving = [], False
    for mark in part.marks:
        if not (leaving and mark.has(Cue.VALUE | Cue.NUMBER | Cue.ON | Cue.OFF | QUALITY)):
            kept.append(mark)
        leaving = mark.text in _WHAT_IS_LEFT or (leaving and mark.has(Cue.THE))
    return Part(tuple(kept))


def _nudge(sign: int, part: Part) -> Change:
    size = ALL_THE_WAY if part.has(Cue.FULLY) else 0.5 if part.has(Cue.SLIGHTLY) else 1.0
    complaint = part.stance is Stance.STATEMENT  # "completely dark" is no wish for full brightness
    return Change(act=Act.ADJUST, setting=Setting.BRIGHTNESS, steps=sign * (min(size, 1.0) if complaint else size))


def _quality(part: Part) -> int:
    """1 for bright, -1 for dark, 0 for neither or both. "Too much" only stands in for a quality that is not named."""
    signs = {
        (1 if mark.has(Cue.BRIGHT) else -1) * (-1 if before.text == "less" else 1)
        for before, mark, after in part.neighbours()
        if mark.has(QUALITY) and not (mark.has(Cue.TOO) and after.has(QUALITY))
    }
    return -1 if part.says("darkness") else sum(signs)


def _remedy(part: Part) -> list[Change]:
    """A complaint asks for the opposite of what it names."""
    about_oneself = part.has(Cue.SPEAKER) and not part.has(Cue.GRIEVANCE | Cue.TOO | Cue.DISLIKE | Cue.NOUN)
    if part.has(Cue.REPORT) or about_oneself:
        return []
    quality = _quality(part)
    if part.has(Cue.NOT):
        lacking = quality or part.has(Cue.NOUN)
        wanting = part.says("enough", "very") or (
            quality > 0 and part.has(Cue.NOUN) and not part.has(Cue.TOO | Cue.VERY)
        )
        return [_nudge(quality or 1, part)] if lacking and wanting else []
    if quality:
        # "It's bright in here" may be praise, where "it's dark in here" never is.
        grievous = part.has(Cue.TOO | Cue.VERY | Cue.GRIEVANCE | Cue.SLIGHTLY | Cue.DISLIKE) or quality < 0
        by_choice = part.has(Cue.SPEAKER) and not part.has(Cue.GRIEVANCE | Cue.TOO | Cue.DISLIKE)
        content = by_choice or part.says("enough", "nice", "good")
        return [_nudge(-quality, part)] if grievous and not content else []
    if part.has(Cue.TOO) and part.has(Cue.NOUN) and part.says("warm", "cool", "cold"):
        return [Change(act=Act.ADJUST, setting=Setting.WARMTH, steps=1 if part.says("warm") else -1)]
    if part.has(Cue.DISLIKE) or (part.has(Cue.TOO) and part.has(Cue.VALUE) and part.has(Cue.NOUN)):
        return [] if part.has(Cue.ON | Cue.OFF) else [WHICH_COLOUR]
    return []


def _instead(part: Part) -> list[Change]:
    """ "Not so bright" and "I don't need the lights" ask for something. "Don't dim the lights" does not."""
    forbids = part.says("dont", "do not", "never", "cant", "cannot", "wont", "shouldnt", "doesnt")
    forbids |= part.has(Cue.REFUSAL) and (part.says("to") or part.has(Cue.VERB)) and not part.says("be")
    if forbids or part.says("more") or part.has(Cue.OFF | Cue.UP | Cue.DOWN | Cue.VALUE | Cue.CHANGE):
        return []
    if quality := _quality(part):
        return [_nudge(quality if part.says("enough") else -quality, part)]
    refused = part.has(Cue.REFUSAL) and part.has(Cue.NOUN) and not part.has(Cue.NOT | Cue.BE | Cue.VERB)
    return [_OFF] if refused else []


def _sign(part: Part) -> int:
    return int(part.has(Cue.UP)) - int(part.has(Cue.DOWN) or part.says("cut"))


def _values(part: Part) -> list[Change]:
    changes: dict[Setting, Change] = {}
    for before, mark, after in part.neighbours():
        if mark.has(Cue.VALUE):
            setting, value = LEXICON[mark.text].meaning
        elif mark.has(Cue.NUMBER):
            setting, value = Setting.BRIGHTNESS, float(mark.text)
        else:
            continue
        setting = Setting.BRIGHTNESS if setting is Setting.LEVEL else setting
        change = Change(act=Act.SET, setting=setting, value=value)
        relative = before.text == "by" or (mark.has(Cue.NUMBER) and not part.says("to", "at") and _sign(part))
        if setting is Setting.BRIGHTNESS and relative:
            sign = _sign(part) or _quality(part)
            counted = after.text in ("notch", "notches", "step", "steps", "level", "levels")
            amount = {"steps": sign * value} if counted else {"value": sign * value}
            change = Change(act=Act.ADJUST, setting=setting, **amount) if sign else WHAT_CHANGE
        if before.text == "less" or changes.setdefault(setting, change) != change:
            return [WHICH_COLOUR if setting is not Setting.BRIGHTNESS else WHAT_CHANGE]
    if Setting.COLOUR in changes:
        changes.pop(Setting.WARMTH, None)  # "a warm orange"
    return [WHAT_CHANGE] if WHAT_CHANGE in changes.values() else list(changes.values())


def _direction(part: Part) -> Change | None:
    if part.has(Cue.WARMER | Cue.COOLER):
        return Change(act=Act.ADJUST, setting=Setting.WARMTH, steps=-1 if part.has(Cue.WARMER) else 1)
    moves = part.has(Cue.UP | Cue.DOWN)
    if moves and part.says("darkness", "dimness"):
        return _nudge(-_sign(part), part)
    if part.has(Cue.OFF):
        if part.says("brightness", "glare") or part.has(Cue.SLIGHTLY):
            return _nudge(-1, part)  # "cut the glare"
        return WHAT_CHANGE if moves or (part.says("on") and part.says("and")) else _OFF
    if moves:
        return _nudge(_sign(part), part) if _sign(part) else WHAT_CHANGE
    if quality := _quality(part) * (-1 if part.has(Cue.TOO) else 1):
        to_darkness = (
            part.says("dark", "pitch black") and quality < 0 and (part.has(Cue.FULLY) or not part.has(_SOFTENS))
        )
        return _OFF if to_darkness else _nudge(quality, part)
    if part.has(Cue.HUE | Cue.MOOD):
        return WHICH_COLOUR
    return _ON if part.has(Cue.ON) else None


_SOFTENS = Cue.NOUN | Cue.SLIGHTLY | Cue.HUE


def _unspoken(part: Part) -> Change | None:
    """No direction was said. To ask for light is to ask for it on."""
    if part.has(Cue.CHANGE) and part.has(Cue.IT) and part.stance is Stance.ORDER:
        return WHICH_COLOUR
    if not (part.has(Cue.NOUN) or part.says("brightness", "illumination")):
        return None
    if part.has(Cue.CHANGE):
        return WHICH_COLOUR if part.has(Cue.NOUN) else WHAT_CHANGE
    fetches = part.says("put", "shine", "make", "bring") or part.has(Cue.HINT)
    if part.stance is Stance.ORDER and (part.has(Cue.THE) or not fetches):
        return WHAT_CHANGE
    if part.has(Cue.OCCASION) or part.says("better", "good", "nice"):
        return WHAT_CHANGE if part.stance is Stance.WISH and not part.says("see") else None
    if part.stance is Stance.FRAGMENT and not (part.has(Cue.SOME) or part.first.text == "lights"):
        return None
    if part.has(Cue.THE) and part.has(Cue.HINT | Cue.VERB):
        return WHAT_CHANGE
    return _ON if part.has(Cue.NOUN) else _nudge(1, part)
