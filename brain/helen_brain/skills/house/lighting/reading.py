"""Weighs the evidence: is the sentence about the lights, does it ask for something now, and how surely?"""

import re
from collections.abc import Sequence

from helen_brain.skills.house.kinds import COMMON_ROOMS
from helen_brain.skills.house.lighting.cues import Cue
from helen_brain.skills.house.lighting.parts import QUALITY, Part, Stance, marked, may_be_about_light, parts_of
from helen_brain.skills.house.lighting.wanted import WHICH_COLOUR, wanted
from helen_brain.skills.house.lighting.where import SAYS_HOW, targets_of, with_names
from helen_brain.skills.house.request import Act, Change, Request, Setting, Target
from helen_brain.skills.house.view import House

_MOST_WORDS = 30
_MOST_STRAYS = 2  # unknown words in a plain order or wish that names the lights
_PLACED = Cue.HERE | Cue.NAME | Cue.EVERYWHERE
_WHAT_KIND = Cue.CHANGE | Cue.DISLIKE | Cue.VALUE | Cue.MOOD | Cue.OCCASION
_HANDLING = ("remove", "replace", "move", "take", "throw", "get rid of", "swap", "unplug")
_BRINGING = ("give", "show", "brightness", "darkness")
_FIGURES = re.compile(
    r"^(?:give (?:me|us|it|them) the green light|make (?:it light|light of \w+)|lighten (?:up|the mood))$"
    r"|^bring \w+ to light$|\b(?:shed|cast) (?:\w+ ){0,2}light on (?!(?:the|this) (?:room|desk|table)\b)"
    r"|^(?!turn|switch|put).*\b(?:new|some|more|an?)(?: \w+)? (?:lamps?|bulbs?)$|\bnew lights?$"
    r"|\bchange (?:the|a|my) (?:light ?)?bulbs?$"
)
_A_ROOM = re.compile(rf"\b(?:\w*room|{'|'.join(COMMON_ROOMS)})\b")


def is_figure_of_speech(said: str) -> bool:
    """Also shopping and repairs: "I need new lights"."""
    return _FIGURES.search(said) is not None


def read_lighting(said: str, house: House) -> list[Request]:
    words = said.split()
    if len(words) > _MOST_WORDS or not may_be_about_light(words):
        return []
    parts = [with_names(part) for part in parts_of(marked(words, house.names))]
    if _is_cut_off(parts[-1]) or any(part.has(Cue.NOT_NOW | Cue.HEARSAY) for part in parts):
        return []
    if not (found := _main_part(parts)):
        return []
    main, changes = found
    asides = [part for part in parts if part is not main]
    if any(_asks(part) for part in parts[: parts.index(main) + 1]) or not all(map(_is_a_remark, asides)):
        return []
    if changes[0].lacks_value and any(part.has(Cue.HUE | Cue.MOOD) for part in asides):
        changes = [WHICH_COLOUR]
    naming = _naming_part(main, asides)
    targets, passed_over = targets_of(naming, house)
    if not _is_meant(main, asides, changes[0]) or any(_is_elsewhere(target, main) for target in targets):
        return []
    unsure = passed_over or naming is not main or not _is_sure(main, asides, changes[0])
    # A question back changes nothing, and its answer is as good as a yes.
    return [
        Request(change, target, doubtful=unsure and not change.lacks_value) for target in targets for change in changes
    ]


def _is_cut_off(part: Part) -> bool:
    last = part.marks[-1]
    return last.text in ("the", "my", "our", "a", "an", "to", "for", "and", "with", "but", "be", "not") or last.has(
        Cue.AT
    )


def _asks(part: Part) -> bool:
    return part.has(Cue.QUESTION) or part.first.text in ("is", "are", "isnt", "arent", "was", "do", "will", "has")


def _main_part(parts: Sequence[Part]) -> tuple[Part, list[Change]] | None:
    """What is asked for outranks what is complained of. Two different orders are left to be read one by one."""
    found = [(part, changes) for part in parts if not _is_a_reason(part) and (changes := wanted(part))]
    found = [pair for pair in found if not pair[1][0].lacks_value] or found
    asked = [pair for pair in found if pair[0].stance is not Stance.STATEMENT]
    if len({tuple(changes) for _, changes in asked}) > 1:
        return None
    return max(asked or found, key=lambda pair: (pair[0].has(Cue.NOUN), pair[0].has(Cue.OF_LIGHT)), default=None)


def _is_a_reason(part: Part) -> bool:
    return part.marks[0].text in ("to", "for", "so that", "and let", "and lets", "while")


def _is_for_an_occasion(part: Part) -> bool:
    """ "To read my book"."""
    return _is_a_reason(part) and part.first.has(Cue.OCCASION)


def _is_a_remark(aside: Part) -> bool:
    """Not a second order, which would be dropped in silence, nor one that takes the first back."""
    if aside.marks[0].text == "for" and aside.has(Cue.NAME) and aside.has(Cue.THE) and not aside.has(Cue.OCCASION):
        return False  # "for the aquarium" may say which lights
    explains = _is_a_reason(aside) or (aside.marks[0].text == "so" and aside.stance is not Stance.ORDER)
    if explains or aside.has(Cue.SPEAKER | Cue.IT_IS | Cue.BECAUSE):
        return not (aside.has(Cue.REFUSAL | Cue.NOT) and aside.has(Cue.VERB | Cue.ON | Cue.OFF))
    if aside.stance is Stance.STATEMENT:
        return not aside.has(Cue.NOT) or aside.has(QUALITY | Cue.OCCASION | Cue.BE)
    return not aside.has(Cue.UNKNOWN | Cue.OTHER_TOPIC | Cue.NAME | Cue.NOT | Cue.REFUSAL)


def _naming_part(main: Part, asides: Sequence[Part]) -> Part:
    """ "The hall is dark, put the lights on" means the hall's."""
    if main.has(_PLACED):
        return main
    about_light = (part for part in asides if part.has(Cue.NOUN | Cue.OF_LIGHT) and not part.says("outside"))
    in_a_room = (part for part in asides if any(_A_ROOM.search(mark.text) for mark in part.marks))
    return next((part for part in (*about_light, *in_a_room) if part.has(Cue.NAME)), main)


def _is_meant(main: Part, asides: Sequence[Part], change: Change) -> bool:
    if main.has(Cue.OTHER_TOPIC) or _tells_of_a_change(main):
        return False
    if main.has(Cue.MENDED) and not main.has(Cue.VERB | Cue.OF_LIGHT | Cue.ON | Cue.OFF):
        return False  # "more lightning", "the bulb blew"
    if main.has(Cue.TODAY) and (change.act in (Act.ON, Act.OFF) or not main.has(Cue.NOUN | Cue.HERE)):
        return False  # "lights off tonight" is for later, and "it's bright today" is the weather
    foreign = any(part.has(Cue.UNKNOWN | Cue.OTHER_TOPIC) and not _is_for_an_occasion(part) for part in asides)
    if main.has(Cue.NOUN):
        return _is_meant_by_name(main, foreign)
    if main.has(Cue.UNKNOWN) or _is_about_something_else(main):
        return False
    if any(part.has(Cue.NOUN) and not part.has(Cue.OTHER_TOPIC) for part in asides):
        return True
    if foreign and not (main.has(_PLACED) and main.has(Cue.OF_LIGHT)):
        return False  # "my screen is too bright, dim it"
    return any(part.has(Cue.OF_LIGHT) for part in (main, *asides) if part is main or main.has(Cue.IT)) or (
        _is_for_a_colour(main, change)
    )


def _is_meant_by_name(main: Part, foreign: bool) -> bool:
    """A plain order or wish that names the lights may hold a word or two that Helen does not know."""
    directed = main.has(SAYS_HOW | Cue.HUE | Cue.MOOD) or main.first.text == "change"
    a_thing = any(mark.has(Cue.NOUN) and re.search("lamp|bulb", mark.text) for mark in main.marks)
    if a_thing and (main.says(*_HANDLING) or not (directed or main.says("switch", "turn", "adjust", "set"))):
        return False
    if foreign and not directed and main.stance is not Stance.ORDER:
        return False  # "I need a light for my bike"
    plain = main.stance in (Stance.ORDER, Stance.WISH) and not main.has(Cue.HINT | Cue.MENDED | Cue.REFUSAL)
    opens_well = main.stance is Stance.ORDER or not main.first.has(Cue.UNKNOWN)
    strays = sum(mark.has(Cue.UNKNOWN) for mark in main.marks)
    return strays <= (_MOST_STRAYS if plain and directed and opens_well else 0)


def _is_about_something_else(main: Part) -> bool:
    """With no light named, "bright" and "dark" are as often said of people, stories and homes to buy."""
    statement = main.stance is Stance.STATEMENT
    if main.says("something") or (main.says("thats", "that is") and main.has(Cue.DARK)):
        return True
    if statement and (main.has(Cue.ON | Cue.OFF) or (main.says("things", "everything") and not main.has(Cue.HERE))):
        return True
    if any(
        before.text in ("a", "an") and mark.has(SAYS_HOW) and after.has(_PLACED) and (statement or after.text != "room")
        for before, mark, after in main.neighbours()
    ):
        return True  # "I want a white kitchen"
    if main.has(Cue.IT | Cue.IT_IS | _PLACED | Cue.HUE) or main.says(*_BRINGING):
        return False
    bare = main.says("bright", "dark", "lit", "glow") and not main.has(Cue.TOO | Cue.VERY | Cue.NOT | Cue.FULLY)
    return main.says("be", "you", "me", "us") or (bare and not main.says("more", "less", "go"))


def _tells_of_a_change(main: Part) -> bool:
    """ "Stop dimming the lights", but not "try dimming the lights" or "make the lights be dimmed"."""
    return main.has(Cue.REPORT) and main.stance is Stance.ORDER and not (main.has(Cue.HINT) or main.says("be", "make"))


def _is_for_a_colour(main: Part, change: Change) -> bool:
    """With no word of light: "I want the room blue", "another colour", "set the mood"."""
    if change.setting not in (Setting.COLOUR, Setting.WARMTH) and not (main.has(Cue.HUE) and not change.lacks_value):
        return False
    if main.says("paint", "pick", "choose") or (change.act is Act.ADJUST and not main.has(Cue.HUE)):
        return False
    if main.stance in (Stance.FRAGMENT, Stance.STATEMENT):
        named_mode = main.says("mode") and len(main.marks) > 1
        return named_mode or (main.has(Cue.HUE) and main.has(_WHAT_KIND))
    if change.lacks_value:
        scenic = main.stance is Stance.ORDER and main.says("mood", "ambience", "ambiance", "atmosphere")
        return scenic or main.has(Cue.HERE) or (main.has(Cue.HUE) and main.has(Cue.CHANGE | Cue.THE))
    if change.setting is Setting.WARMTH and main.says("warm", "cool", "cold") and not main.has(Cue.HUE):
        return False  # as likely about the heating
    return main.has(_PLACED | Cue.HUE) or main.says("show", "change", "switch", "everything")


def _is_elsewhere(target: Target, main: Part) -> bool:
    """ "The porch is too dark" is about the house, even one with no porch. "The restaurant is too dark" is not."""
    switched = main.has(Cue.NOUN) and main.has(Cue.ON | Cue.OFF) and main.stance is not Stance.STATEMENT
    return target.unknown and not (switched or _A_ROOM.search(target.said))


def _is_sure(main: Part, asides: Sequence[Part], change: Change) -> bool:
    """Otherwise Helen offers, and waits for a yes."""
    if any(part.has(Cue.UNKNOWN | Cue.MENDED | Cue.TODAY | Cue.OTHER_TOPIC) for part in (main, *asides)):
        return False
    if not main.has(SAYS_HOW) and any(part.has(Cue.OFF | Cue.NOT | Cue.DOWN) for part in asides):
        return False
    if main.stance is Stance.STATEMENT:
        remark = main.says("thats", "that is", "it looks", "it seems", "why is it so", "why is it too")
        stressed = main.has(Cue.VERY | Cue.NOT) and main.has(Cue.NOUN | _PLACED)
        grievous = main.has(Cue.TOO) or stressed or (main.has(Cue.HERE) and not main.says("getting"))
        return grievous and not (remark or main.has(Cue.EVERYWHERE | Cue.SPEAKER))
    if main.stance is Stance.FRAGMENT or main.has(Cue.HINT) or (main.has(Cue.VERB) and main.has(Cue.BE)):
        return False
    if main.has(Cue.ON) and change.act is not Act.ON and main.has(Cue.VALUE) and main.has(Cue.THE):
        return False  # "the red lights" may be some that the house lacks
    aimed = (main.has(Cue.IT | _PLACED) and not main.has(Cue.EVERYWHERE)) or main.says("brightness", "light up")
    return main.has(Cue.NOUN) or (aimed and (change.setting is Setting.BRIGHTNESS or change.act is Act.ON))
