"""Which of the timers some words mean: "the pizza timer", "the second one", "my 7 am alarm", "both"."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime

from helen_brain.language.follow_ups import chosen_from
from helen_brain.language.grammar import Grammar
from helen_brain.language.names import NameIndex, singular
from helen_brain.language.spelling import DAY, DURATION, MINUTE, seconds_in, spelled
from helen_brain.language.when import MIDNIGHT, NOON, When, after, parse_when
from helen_brain.skills.timers.record import FARTHEST_AHEAD, MOST_AT_ONCE, Timer
from helen_brain.skills.timers.wording import title

ORDERS = Grammar("timers/orders")
_ALIKE = 0.75  # few timers are set at once, so a name need be less like than a device's
_LONGEST_DATED = 14  # words in which a time is looked for
_RANKS: dict[str, Callable[[Timer, datetime], float]] = {
    "soonest": lambda timer, now: timer.left(now),
    "farthest": lambda timer, now: -timer.left(now),
    "oldest": lambda timer, now: timer.set_at.timestamp(),
    "newest": lambda timer, now: -timer.set_at.timestamp(),
}


def content_of(words: str) -> str:
    """The words that tell one timer from another."""
    return ORDERS.without(_without_the_one(words), "filler")


def pick(words: str, timers: Sequence[Timer], now: datetime) -> list[Timer]:
    """The timers that fit all of `words`, which hold no verb or noun. No words fit every timer."""
    if not (content := content_of(words)) or not timers:
        return list(timers)
    if left := ORDERS.match(words, "left"):
        return with_left(left["duration"], pick(left["other"] or "", timers, now), now)
    if named := _described(content, timers):
        return named
    if rank := ORDERS.match(content, "rank"):
        return [min(timers, key=lambda timer: _RANKS[rank["rank"]](timer, now))]
    place, _, rest = content.partition(" ")
    # "The second 5-minute timer" counts only those.
    if is_a_place(place) and not ORDERS.find(words, "day_of_month") and (among := _described(rest, timers)):
        return chosen_from(place, among)
    for when, rest in times_in(words, now.date()):
        if fitting := _described(rest, [timer for timer in timers if _falls_at(timer, when, now)]):
            return fitting
    if joint := ORDERS.find(words, "and"):
        tokens = words.split()
        first = pick(" ".join(tokens[: joint.start]), timers, now)
        if others := first and pick(" ".join(tokens[joint.end :]), timers, now):
            return [timer for timer in timers if timer in first + others]
    return []


def pick_by_name(words: str, timers: Sequence[Timer]) -> list[Timer]:
    """For words without "timer" or "alarm" in them, where a room, a time or a mere likeness is no evidence."""
    said = _stems(content_of(words))
    return [timer for timer in timers if said and said <= _stems(spelled(timer.name))]


def is_a_place(word: str) -> bool:
    """ "Second" or "last"."""
    return len(chosen_from(word, range(MOST_AT_ONCE))) == 1


def with_left(seconds: int, timers: Sequence[Timer], now: datetime) -> list[Timer]:
    # Time has run on since Helen said what was left, and people drop the seconds when they repeat it.
    def distance(timer: Timer) -> float:
        over = timer.left(now) - seconds
        return 0 if seconds % MINUTE == 0 and 0 <= over < MINUTE else abs(over)

    near = [timer for timer in timers if distance(timer) < MINUTE]
    return [timer for timer in near if distance(timer) < min(map(distance, near)) + 1]


def times_in(words: str, today: date) -> Iterator[tuple[When, str]]:
    """Each run of the words that says when, the longest first, and the content of the others."""
    tokens = _without_the_one(words).split()
    for size in range(len(tokens) if len(tokens) <= _LONGEST_DATED else 0, 0, -1):
        for start in range(len(tokens) - size + 1):
            if when := parse_when(" ".join(tokens[start : start + size]), today):
                yield when, ORDERS.without(" ".join(tokens[:start] + tokens[start + size :]), "filler")


def _without_the_one(words: str) -> str:
    """The pronoun in "the pizza one" is spelled as a number."""
    tokens = words.split()

    def is_pronoun(at: int) -> bool:
        ends = at + 1 == len(tokens) or ORDERS.match(tokens[at + 1], "filler", "and")
        return bool(at and ends and not ORDERS.match(tokens[at - 1], "before_a_number"))

    return " ".join(word for at, word in enumerate(tokens) if not (word == "1" and is_pronoun(at)))


def _stems(words: str) -> set[str]:
    ending = ORDERS.data("verb_ending") or ""
    return {
        f"{seconds_in(word)}s" if re.fullmatch(DURATION, word) else singular(word).removesuffix(ending)
        for word in words.split()
    }


def _described(content: str, timers: Sequence[Timer]) -> list[Timer]:
    """A timer's own name comes before its room and its length, and exact words before words that sound like them."""

    def described_as(timer: Timer) -> str:
        state = ORDERS.table("paused") if timer.paused_left is not None else ()
        return " ".join([spelled(f"{title(timer)}, {timer.room or ''}"), f"{timer.seconds or 0}s", *state])

    said = _stems(content)
    tests: tuple[Callable[[Timer], bool], ...] = (
        lambda timer: not content,
        lambda timer: content == content_of(spelled(timer.name)),
        lambda timer: said <= _stems(spelled(timer.name)),
        lambda timer: said <= _stems(described_as(timer)),
    )
    found = next((found for test in tests if (found := list(filter(test, timers)))), None)
    return found or NameIndex((timer.name, timer) for timer in timers).closest(content, _ALIKE)


def _falls_at(timer: Timer, when: When, now: datetime) -> bool:
    due = timer.due.astimezone(now.tzinfo)
    minutes = timer.repeat.minutes % MIDNIGHT if timer.repeat else due.hour * 60 + due.minute
    if when.clock is not None and minutes not in [reading % MIDNIGHT for reading in when.readings]:
        return False
    if when.part and when.clock is None and (minutes < NOON) != (when.part == "morning"):
        return False
    weekdays = timer.repeat.weekdays if timer.repeat else ()
    # "Friday's" is spelled as "Fridays" is.
    if not (set(when.repeat) <= set(weekdays) or when.repeat == (due.weekday(),)):
        return False
    day = when.day or (
        after(now, min(when.delay, 2 * FARTHEST_AHEAD)).date() if when.delay and when.delay % DAY == 0 else None
    )
    if day is None:
        return when.delay is None
    return day == due.date() or bool(timer.repeat and timer.repeat.rings_on(day, now))
