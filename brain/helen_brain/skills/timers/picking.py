"""Which of the timers some words mean: "the pizza timer", "the second one", "my 7 am alarm", "both"."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime

from helen_brain.language.names import likeness
from helen_brain.language.respelling import MINUTE, SPAN, respell, seconds_in, vocabulary
from helen_brain.language.when import MIDNIGHT, NOON, When, parse_when
from helen_brain.skills.timers.record import Timer

EVERY = re.compile(r"\b(?:all|both|every(?! (?:\w*day|morning|night|evening|week))|everything|each(?! \w*day)|any)\b")
_SAYS_NOTHING = vocabulary(
    "the my our a an that this those these them of for in on at to with about called named labelled labeled set is "
    "are i have has current currently active running existing pending upcoming scheduled which from done ready"
)
# The pronoun in "the pizza one", which is respelled as a digit. At the start, or as a clock time, it is a number.
_THE_ONE = re.compile(r"(?<= )(?<!at )(?<!for )(?<!number )1(?!\S| [ap]m| oclock| \d\d\b)|\bones\b")
_PLACES = {"1st": 0, "second": 1, "2nd": 1, "3rd": 2, "4th": 3, "5th": 4, "last": -1, "latter": -1, "former": 0}
_ALIKE = 0.75
_BY: dict[str, Callable[[Timer, datetime], float]] = {
    "next|shorter|shortest|sooner|soonest|earlier|earliest": lambda timer, now: timer.left(now),
    "longer|longest|later": lambda timer, now: -timer.left(now),
    "older|oldest|old": lambda timer, now: timer.set_at.timestamp(),
    "newer|newest|new|latest": lambda timer, now: -timer.set_at.timestamp(),
}


def content_words(words: str) -> list[str]:
    return [word for word in EVERY.sub("", _THE_ONE.sub("", words)).split() if word not in _SAYS_NOTHING]


def pick(words: str, timers: Sequence[Timer], now: datetime) -> list[Timer]:
    """The timers that fit all of `words`, which hold no verb or noun. No words fit every timer."""
    content = content_words(words)
    if not content or not timers:
        return list(timers)
    if named := _by_name(content, timers):
        return named
    said = " ".join(content)
    if len(parts := said.split(" and ")) > 1:
        picks = [pick(part, timers, now) for part in parts]
        return [timer for timer in timers if any(timer in found for found in picks)] if all(picks) else []
    if said in _PLACES:
        return [timers[_PLACES[said]]] if _PLACES[said] < len(timers) else []
    for superlatives, measure in _BY.items():
        if said in superlatives.split("|"):
            return [min(timers, key=lambda timer: measure(timer, now))]
    if said == "paused":
        return [timer for timer in timers if timer.paused_left is not None]
    if span := re.fullmatch(rf"(.*?) ?\b({SPAN})\b ?(.*?) ?(left|remaining|go)?", said):
        other_words, left = f"{span[1]} {span[3]}", bool(span[4]) or "with" in words.split()
        if other_words.strip() in _PLACES:  # "the second 5-minute timer" counts only those
            return pick(other_words, _by_length(seconds_in(span[2]), timers, now, left=left), now)
        return _by_length(seconds_in(span[2]), pick(other_words, timers, now), now, left=left)
    return _by_when(content, timers, now)


def pick_by_name(words: str, timers: Sequence[Timer]) -> list[Timer]:
    """For words without "timer" or "alarm" in them, where a room, a time or a mere likeness is no evidence."""
    stems = {_stem(word) for word in content_words(words)}
    return [timer for timer in timers if stems and stems <= {_stem(word) for word in respell(timer.name).split()}]


def _stem(word: str) -> str:
    return re.sub(r"(?:'s|ing|s)$", "", word)


def _by_name(content: list[str], timers: Sequence[Timer]) -> list[Timer]:
    """A timer's own name comes before its room, and exact words before words that sound like them."""
    said, stems = " ".join(content), {_stem(word) for word in content} - {"your"}
    names = {timer.id: content_words(respell(timer.name)) for timer in timers}
    rooms = {timer.id: respell(timer.origin.room or "").split() for timer in timers}
    tests: tuple[Callable[[Timer], bool], ...] = (
        lambda timer: content == names[timer.id],
        lambda timer: stems <= {_stem(word) for word in names[timer.id]},
        lambda timer: stems <= {_stem(word) for word in names[timer.id] + rooms[timer.id]},
        lambda timer: not re.search(r"\d", said) and likeness(said, " ".join(names[timer.id])) >= _ALIKE,
    )
    return next((found for test in tests if (found := list(filter(test, timers)))), [])


def _by_length(seconds: int, timers: Sequence[Timer], now: datetime, *, left: bool) -> list[Timer]:
    if not left:
        return [timer for timer in timers if timer.seconds == seconds]

    # Time has run on since Helen said what was left, and people drop the seconds when they repeat it.
    def distance(timer: Timer) -> float:
        over = timer.left(now) - seconds
        return 0 if seconds % MINUTE == 0 and 0 <= over < MINUTE else abs(over)

    near = [timer for timer in timers if distance(timer) < MINUTE]
    return [timer for timer in near if distance(timer) < min(map(distance, near)) + 1]


def _by_when(content: list[str], timers: Sequence[Timer], now: datetime) -> list[Timer]:
    """ "tomorrow's", "7 am", "weekday", and those with a name on either side: "7 am gym"."""
    for size in range(len(content), 0, -1):
        for when_words, rest in ((content[:size], content[size:]), (content[-size:], content[:-size])):
            if when := parse_when(" ".join(when_words), now.date()):
                fitting = [timer for timer in timers if _falls_at(timer, when, now)]
                return _by_name(rest, fitting) if rest else fitting
    return []


def _falls_at(timer: Timer, when: When, now: datetime) -> bool:
    due = timer.due.astimezone(now.tzinfo)
    minutes = timer.repeat.minutes % MIDNIGHT if timer.repeat else due.hour * 60 + due.minute
    if when.clock is not None and minutes not in [reading % MIDNIGHT for reading in when.readings]:
        return False
    if when.part and when.clock is None and (minutes < NOON) != (when.part == "morning"):
        return False
    if when.repeat and not (timer.repeat and set(when.repeat) <= set(timer.repeat.weekdays)):
        return False
    return when.delay is None and (when.day is None or _rings_on(timer, when.day, due.date()))


def _rings_on(timer: Timer, day: date, next_day: date) -> bool:
    return day == next_day or (timer.repeat is not None and day > next_day and day.weekday() in timer.repeat.weekdays)
