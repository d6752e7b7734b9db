"""Parting a sentence from the words at its ends that say when, and saying when something is due."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from helen_brain.language.days import WEEKDAY
from helen_brain.language.respelling import DAY, HOUR, LONGEST_REQUEST, MINUTE, respell
from helen_brain.language.time_wording import say_length, say_moment
from helen_brain.language.when import parse_when, resolve, seconds_until
from helen_brain.language.words import plain

_LONGEST_PHRASE = 14  # words
_OPENER = re.compile(
    rf"(?:in|after|at|on|by|around|today|tonight|tomorrow|this|next|every|each|daily|everyday|(?:{WEEKDAY})s?)\b"
)
_FROM_NOW = re.compile(r"\bfrom (?:now|today|tomorrow)\b")
_CANNOT_END = re.compile(r"\b(?:at|on|for|by|and|about|around)$")
# "Turn the fan on at 7" keeps its "on", and "at 7 on the dot" is left alone.
_CANNOT_START = re.compile(r"(?:on|by|around|at) (?:at|on|in|after|around|today|tonight|tomorrow|this|every|each)\b")
_PLEASE = re.compile(r"[\s,]*\b(?:please|thanks|thank you)\W*$", re.IGNORECASE)
# In "set the volume at 10" and "keep it at 19" the number is a level.
_TAKES_A_LEVEL = re.compile(r"\b(?:set|keep|put|hold|leave|brightness|volume|speed|temperature|thermostat|oven)\b")
_HAS_ITS_LEVEL = re.compile(r"\d|\bto\b|\b(?:on|off)$")


def _says_when(words: Sequence[str], today: date) -> str:
    phrase = " ".join(words)
    if not (_OPENER.match(plain(words[0])) or _FROM_NOW.search(phrase.lower())):
        return ""
    phrase = respell(phrase)
    return (
        phrase
        if not _CANNOT_END.search(phrase) and not _CANNOT_START.match(phrase) and parse_when(phrase, today)
        else ""
    )


def _is_a_level(phrase: str, rest: Sequence[str]) -> bool:
    if not (number := re.fullmatch(r"(?:at|on|by|around) (\d+|\d+\.\d)", phrase)):
        return False
    command = respell(" ".join(rest))
    wants_one = _TAKES_A_LEVEL.search(command) and not _HAS_ITS_LEVEL.search(command)
    return bool(wants_one) or float(number[1]) > 12 or not phrase.startswith(("at", "around"))


def peel_when(text: str, today: date) -> tuple[str, str]:
    """`text` as written, less the words about when at its two ends; and those words, respelled."""
    words = _PLEASE.sub("", text).split()
    leading = trailing = ""
    for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
        if leading := _says_when(words[:size], today):
            words = words[size:]
            break
    for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
        phrase = _says_when(words[-size:], today)
        if phrase and not _is_a_level(phrase, words[:-size]) and parse_when(f"{leading} {phrase}".strip(), today):
            words, trailing = words[:-size], phrase
            break
    return " ".join(words).strip(" ,.!?"), f"{leading} {trailing}".strip()


def split_delay(text: str, now: datetime) -> tuple[str, datetime] | None:
    """The sentence without its "in ten minutes" or "tomorrow at eight", and the one future moment that this names."""
    if len(text) > LONGEST_REQUEST or not re.search(r"\d|noon|midday|midnight", respell(text)):
        return None
    rest, phrase = peel_when(text, now.date())
    when = parse_when(phrase, now.date())
    if not rest or when is None or when.repeat or not when.is_definite:
        return None
    due = resolve(when, now)
    return (rest, due) if seconds_until(due, now) > 0 else None


def describe_due(due: datetime, now: datetime) -> str:
    """ "in 10 minutes" or "at 7:00 in the evening", whichever the person is likelier to have said."""
    left = max(seconds_until(due, now), 0)
    on_the_minute = due.second == due.microsecond == 0
    if left >= DAY or (on_the_minute and (left >= HOUR or left % MINUTE)):
        return say_moment(due, now)
    # The moments between hearing and answering must not turn ten minutes into 9 minutes and 58 seconds.
    to_whole = -round(left) % MINUTE
    return f"in {say_length(round(left) + (to_whole if to_whole <= 3 else 0))}"
