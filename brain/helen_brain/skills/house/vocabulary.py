"""Labels each word of a sentence with its part in a house command. A word with no label can only be a name."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from helen_brain.skills.house import kinds
from helen_brain.skills.house.kinds import NOUNS, Kind
from helen_brain.skills.house.names import Named, Names
from helen_brain.skills.house.request import Act, Setting


class Role(Enum):
    VERB = auto()
    SWITCH = auto()  # on, off
    DIRECTION = auto()
    DEGREE = auto()  # a bit, a lot
    SETTING = auto()
    VALUE = auto()
    NUMBER = auto()
    UNIT = auto()
    MARKER = auto()  # to, by, from, at
    NAME = auto()
    KIND = auto()
    CONTENT = auto()  # music, song: what a player plays
    HERE = auto()
    EVERYWHERE = auto()
    EVERY = auto()
    PRONOUN = auto()
    PREPOSITION = auto()
    DETERMINER = auto()
    UNKNOWN = auto()
    AND = auto()
    EXCEPT = auto()
    FILLER = auto()
    BLOCKER = auto()  # a negation, condition, time or tense: the words are not a plain order for now


@dataclass(frozen=True)
class Word:
    text: str
    role: Role
    meaning: Any = None


EDGE = Word("", Role.AND)  # what stands before the first word and after the last


@dataclass(frozen=True)
class Verb:
    act: Act | None = None
    direction: int = 0
    setting: Setting | None = None
    kind: Kind | None = None


def _table(rows: dict[str, Any]) -> dict[str, Any]:
    return {phrase: meaning for phrases, meaning in rows.items() for phrase in phrases.split(", ")}


TURN, SET = Verb(), Verb(Act.SET)
VERBS: dict[str, Verb] = _table(
    {
        "turn, switch, put, flip, flick, bring, get, power, crank, pull, roll, pump, bump": TURN,
        "set, change, make, adjust, give me, give us, alter, modify, convert, shift, swap, colour, color": SET,
        "activate, enable, power up, fire up, start up": Verb(Act.ON),
        "deactivate, disable, kill, cut, extinguish, douse, shut off, shut down, power down": Verb(Act.OFF),
        "light up, illuminate": Verb(Act.ON, kind=kinds.LIGHT),
        "toggle": Verb(Act.TOGGLE),
        "open, open up, lift, lift up": Verb(Act.OPEN),
        "close, shut, close up, close down": Verb(Act.CLOSE),
        "lock, lock up, secure": Verb(Act.LOCK),
        "unlock, unlatch, unbolt": Verb(Act.UNLOCK),
        "arm": Verb(Act.ARM),
        "disarm": Verb(Act.DISARM),
        "start, run, launch, trigger, execute, begin": Verb(Act.START),
        "stop, halt, stop playing": Verb(Act.STOP),
        "pause": Verb(Act.PAUSE),
        "resume, unpause, continue, resume playing, continue playing, keep playing, play": Verb(Act.RESUME),
        "skip, next, skip to next, skip to the next, play next, play the next, go to the next": Verb(Act.NEXT),
        "previous, play previous, play the previous, go to the previous, go back to the previous": Verb(Act.PREVIOUS),
        "mute, silence": Verb(Act.MUTE),
        "unmute": Verb(Act.UNMUTE),
        "shuffle": Verb(Act.SHUFFLE),
        "repeat, loop": Verb(Act.REPEAT),
        "press, push": Verb(Act.PRESS),
        "dock": Verb(Act.DOCK),
        "clean, vacuum, hoover": Verb(Act.CLEAN),
        "increase, raise, boost, enhance, amplify, intensify, up, step up": Verb(direction=1),
        "decrease, reduce, lower, drop, lessen, diminish, tone down, cut down, cut back": Verb(direction=-1),
        "brighten, lighten": Verb(direction=1, setting=Setting.BRIGHTNESS),
        "dim, darken, soften, dull, fade, subdue": Verb(direction=-1, setting=Setting.BRIGHTNESS),
        "speed up": Verb(direction=1, setting=Setting.SPEED),
        "slow down": Verb(direction=-1, setting=Setting.SPEED),
        "warm up, heat up": Verb(direction=1, setting=Setting.TEMPERATURE),
        "cool down": Verb(direction=-1, setting=Setting.TEMPERATURE),
    }
)

# Hue and saturation.
COLOURS = {
    "red": (0, 100), "crimson": (348, 91), "scarlet": (8, 100), "coral": (16, 69), "salmon": (6, 54),
    "orange": (30, 100), "brown": (25, 86), "peach": (28, 45), "amber": (45, 100), "gold": (51, 100),
    "yellow": (60, 100), "lime": (90, 100), "green": (120, 100), "mint": (150, 45), "turquoise": (174, 71),
    "teal": (180, 100), "cyan": (180, 100), "aqua": (180, 100), "sky blue": (197, 50), "pale blue": (210, 45),
    "blue": (240, 100), "indigo": (260, 100), "lavender": (270, 35), "violet": (275, 100), "purple": (285, 100),
    "magenta": (300, 100), "hot pink": (330, 80), "pink": (330, 50),
    "maroon": (345, 100), "navy": (235, 100), "lilac": (280, 30), "fuchsia": (300, 100), "golden": (51, 100),
    "white": (0, 0),
}  # fmt: skip
_SHADES = ("dark", "deep", "pale", "pastel", "to light", "to a light")
_KELVIN = _table(
    {
        "candle light, candlelight": 1900,
        "warm, warm white, soft white": 2700,
        "neutral, neutral white": 3500,
        "cool, cold, cool white, cold white": 4000,
        "daylight, day light": 6500,
    }
)
_LEVELS = _table(
    {
        "max, maximum, highest, full, high, full blast, full power": (Setting.LEVEL, 100),
        "half, halfway, half way, medium": (Setting.LEVEL, 50),
        "low, quarter": (Setting.LEVEL, 25),
        "min, minimum, lowest": (Setting.LEVEL, 1),
        "bright, brightest, as bright as possible, as high as possible": (Setting.BRIGHTNESS, 100),
        "dim, soft": (Setting.BRIGHTNESS, 25),
        "dimmest, as dim as possible, as low as possible": (Setting.BRIGHTNESS, 1),
    }
)
ALL_THE_WAY = 100.0

_MEANINGS: dict[Role, dict[str, Any]] = {
    Role.SWITCH: _table({"on": Act.ON, "off, out": Act.OFF}),
    Role.DIRECTION: _table(
        {
            "up, higher, more": (1, None),
            "down, lower, less": (-1, None),
            "brighter, lighter, more bright, less dim": (1, Setting.BRIGHTNESS),
            "dimmer, darker, less bright, more dim, less intense, less harsh, less lit": (-1, Setting.BRIGHTNESS),
            "not so bright, not as bright, not too bright": (-1, Setting.BRIGHTNESS),
            "louder": (1, Setting.VOLUME),
            "quieter, softer, less loud": (-1, Setting.VOLUME),
            "warmer, hotter": (1, Setting.TEMPERATURE),
            "cooler, colder": (-1, Setting.TEMPERATURE),
            "faster": (1, Setting.SPEED),
            "slower": (-1, Setting.SPEED),
        }
    ),
    Role.DEGREE: _table(
        {
            "a bit, a little, a little bit, little, bit, a touch, a tad, a notch, a smidge, slightly, somewhat": 0.5,
            "1 level, 1 step, 1 notch, a level, a step, by 1 level, by 1 step, by 1 notch": 1.0,
            "a lot, much, way, a few notches, a few levels, a couple of notches, a couple of levels": 2.0,
            "all the way, fully, completely": ALL_THE_WAY,
        }
    ),
    Role.SETTING: _table(
        {
            "brightness, intensity, illumination, luminosity": Setting.BRIGHTNESS,
            "colour, color, colours, colors, coloured, colored, hue, tint, shade of, tone, tones": Setting.COLOUR,
            "colour temperature, color temperature, warmth": Setting.WARMTH,
            "volume, sound, loudness": Setting.VOLUME,
            "temperature, temp": Setting.TEMPERATURE,
            "humidity": Setting.HUMIDITY,
            "speed": Setting.SPEED,
            "position": Setting.POSITION,
        }
    ),
    Role.VALUE: {name: (Setting.COLOUR, name) for name in (*COLOURS, "black")}
    | {f"{name}{'ish' if name != 'red' else 'dish'}": (Setting.COLOUR, name) for name in COLOURS}
    | {f"{shade} {name}": (Setting.COLOUR, name) for name in COLOURS for shade in _SHADES}
    | dict.fromkeys(("to light blue", "to a light blue", "pale blue", "baby blue"), (Setting.COLOUR, "pale blue"))
    | {name: (Setting.WARMTH, kelvin) for name, kelvin in _KELVIN.items()}
    | _LEVELS,
    Role.UNIT: _table(
        {
            "percent, per cent": Setting.LEVEL,
            "degree, degrees, degrees celsius, degrees centigrade, degrees fahrenheit": Setting.TEMPERATURE,
            "k, kelvin": Setting.WARMTH,
        }
    ),
    Role.MARKER: _table({"to, into": "to", "by": "by", "from": "from", "at": "at"}),
    Role.KIND: NOUNS,
}
_INTENSIFIERS = ("very", "really", "real", "super", "extra")
_PHRASES = {
    Role.CONTENT: "music, song, songs, track, tune, media, movie, film, video, show, shows, tv show, tv shows, "
    "podcast, episode, playlist, album, audiobook, playback, audio, radio",
    Role.HERE: "here, over here, right here, room, this area, this space, the area, my area, the space, my space, our "
    "area, our space",
    Role.EVERYWHERE: "everywhere, all over, house, home, apartment, flat, every room, each room, all rooms, "
    "all the rooms, every floor",
    Role.EVERY: "all, every, each, every single, each and every, everything",
    Role.PRONOUN: "it, them, that, this, those, these, that 1, this 1",
    Role.PREPOSITION: "in, of, for, across, around, throughout, inside of",
    Role.DETERMINER: "the, my, our, a, an, some, any, both",
    Role.AND: "and, plus, as well as",
    Role.EXCEPT: "except, except for, but, but not, apart from, other than, besides",
    Role.FILLER: "please, just, back, again, too, also, as well, even, now, level, levels, whole, entire, smart, "
    "current, interior, indoor, about, floor, different, another, nice, setting, settings, overall, output, be, glow, "
    "further, slowly, gently, gradually, quickly",
    Role.BLOCKER: "not, no, dont, never, cant, wont, shouldnt, didnt, doesnt, isnt, neither, nor, or, without, if, "
    "when, whenever, unless, until, till, while, once, after, before, as soon as, later, tomorrow, tonight, today, "
    "yesterday, every day, every night, every morning, daily, sunset, sunrise, oclock, am, pm, minute, minutes, hour, "
    "hours, 2nds, seconds, minus, is, are, was, were, has, had, did, will, would, should, might, i, you, he, she, we, "
    "they, in a bit, in a little bit, in a moment, soon, in the morning, in the evening, at night, why, how, what, "
    "who, actually, wait, instead, maybe",
}
LEXICON = {
    phrase: Word(phrase, role, meaning) for role, table in _MEANINGS.items() for phrase, meaning in table.items()
} | {phrase: Word(phrase, role) for role, phrases in _PHRASES.items() for phrase in phrases.split(", ")}
LEXICON |= {word: Word(word, Role.FILLER) for word in _INTENSIFIERS}
_LONGEST_PHRASE = max(phrase.count(" ") + 1 for phrase in (*LEXICON, *VERBS))


def longest_phrase(words: Sequence[str], start: int, table: dict[str, Any]) -> str:
    phrases = (" ".join(words[start : start + length]) for length in range(_LONGEST_PHRASE, 0, -1))
    return next((phrase for phrase in phrases if phrase in table), "")


def _is_everyday(named: Named) -> bool:
    return all(word in LEXICON or word in VERBS for word in named.words)


def label(words: Sequence[str], names: Names, *, verbs: bool = True, everyday_names: bool = True) -> list[Word]:
    """The longest name or phrase wins. Without `everyday_names`, a scene called "Lights Off" is just words."""
    labelled: list[Word] = []
    start = 0
    while start < len(words):
        opens_clause = verbs and (not labelled or labelled[-1].role is Role.AND)
        verb = longest_phrase(words, start, VERBS) if opens_clause else ""
        phrase = verb or longest_phrase(words, start, LEXICON)
        length = len(phrase.split())
        found = (pair for pair in names.starting(words, start) if everyday_names or not _is_everyday(pair[1]))
        span, named = next(found, (0, None))
        if named and (span > length or (span == length and not verb)):
            length, word = span, Word(" ".join(named.words), Role.NAME, named)
        elif phrase:
            word = Word(verb, Role.VERB, VERBS[verb]) if verb else LEXICON[phrase]
        elif words[start].replace(".", "", 1).isdecimal():
            length, word = 1, Word(words[start], Role.NUMBER, float(words[start]))
        else:
            length, word = 1, Word(words[start], Role.UNKNOWN)
        labelled.append(word)
        start += length
    padded = [EDGE, *labelled, EDGE]
    return [
        Word(word.text, Role.UNKNOWN) if _is_part_of_name(before, word, after) else word
        for before, word, after in zip(padded, labelled, padded[2:], strict=False)
    ]


def _is_part_of_name(before: Word, word: Word, after: Word) -> bool:
    """Dropping such a word would widen the target: "the back door", "the floor lamp", "the blue room"."""
    if word.text == "back":
        return before.role is Role.DETERMINER or after.role in (Role.KIND, Role.NAME, Role.UNKNOWN, Role.HERE)
    if word.text in _INTENSIFIERS:
        return after.role not in (Role.VALUE, Role.DIRECTION, Role.DEGREE)
    if word.text in ("floor", "level"):
        return before.role in (Role.DETERMINER, Role.PRONOUN) or (
            after.role is Role.KIND and before.role is not Role.NAME
        )
    describes = word.role in (Role.VALUE, Role.DIRECTION, Role.DEGREE, Role.CONTENT)
    if describes and after.text in ("room", "house", "floor"):
        return before.role in (Role.DETERMINER, Role.PREPOSITION, Role.SWITCH)
    return word.role is Role.CONTENT and after.role is Role.KIND and "media_player" not in after.meaning.domains
