"""Parting a sentence from the words in it that say when."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from helen_brain.language.days import TIME, Day, find_days
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import Token
from helen_brain.language.sun import Sun, on_the_clock, say_unseen
from helen_brain.language.when import (
    LONGEST_PHRASE,
    Weekly,
    When,
    likeliest_reading,
    parse_when,
    resolve,
    seconds_until,
)

_MOST_TRIES = 12  # inside a sentence


@dataclass(frozen=True)
class Timed:
    rest: Sentence  # it may be empty, and may now have courtesies at its ends
    when: When
    words: str  # those that said when
    text: str  # the same, as they were given
    leads: bool  # some of them came before the rest


def split_when(sentence: Sentence, today: date, *, inside: bool = False) -> Timed | None:
    """By the words at its two ends, which add up. With `inside`, failing those, by the first such words in it."""
    rest, leading, trailing, starts = sentence, sentence[:0], sentence[:0], _starts(sentence, today)
    if 0 in starts and (size := _longest_phrase(sentence, today)):
        rest, leading = cut(sentence, 0, size), sentence[:size]
    for start in (start for start in starts if len(sentence) - start <= min(len(rest), LONGEST_PHRASE)):
        phrase, kept = sentence[start:].words, len(rest) - len(sentence) + start
        if _says_when(phrase, today, leading.words) and not _is_a_level(phrase, rest[:kept].words):
            rest, trailing = cut(rest, kept, len(rest)), sentence[start:]
            break
    for start in starts[:_MOST_TRIES] if inside and not (leading or trailing) else ():
        end = start + _longest_phrase(sentence[start:], today)
        if end > start and not _is_a_level(sentence[start:end].words, sentence[:start].words):
            rest, trailing = cut(sentence, start, end), sentence[start:end]
            break
    words = f"{leading.words} {trailing.words}".strip()
    when = parse_when(words, today) if words else None
    return Timed(rest, when, words, f"{leading.text} {trailing.text}".strip(), bool(leading)) if when else None


def split_due(
    sentence: Sentence, now: datetime, *, inside: bool = False, sun: Sun | None = None
) -> tuple[Sentence, datetime] | None:
    """The sentence without its "in ten minutes" or "tomorrow at eight", and the one future moment that this names."""
    timed = split_when(sentence, now.date(), inside=inside)
    when = timed and on_the_clock(timed.when, now, sun or {})
    if not (timed and timed.rest and when and when.is_definite) or when.repeat:
        return None
    if TIME.at_end(timed.rest.words, "repeating"):  # the Monday of "every other Monday" is not the next one
        return None
    due = resolve(when, now)
    return (timed.rest, due) if seconds_until(due, now) > 0 else None


def split_weekly(sentence: Sentence, today: date) -> tuple[Sentence, Weekly] | None:
    """The sentence without its "at eleven every night" or "on weekdays at 7"."""
    timed = split_when(sentence, today)
    if not (timed and timed.rest and (when := timed.when).repeat and when.clock is not None) or when.sun or when.day:
        return None
    return timed.rest, Weekly(when.repeat, likeliest_reading(when, morning_from=7))


def sun_out_of_sight(sentence: Sentence, now: datetime, sun: Sun) -> str:
    """What to say if the sentence goes by the sun, and that moment cannot be known."""
    timed = split_when(sentence, now.date())
    return say_unseen(timed.when, sun) if timed and not on_the_clock(timed.when, now, sun) else ""


def cut(sentence: Sentence, start: int, end: int) -> Sentence:
    """As if those words had not been said. Unlike a slice, it keeps its courtesies and its question mark."""
    source, gone, kept = sentence.source, sentence.tokens[start:end], sentence.tokens[:start]
    head, tail = source[: gone[0].start], source[gone[-1].end :]
    head, tail = (head.rstrip(" ,"), tail) if kept else (head, tail.lstrip(" ,.:;"))
    shift = len(source) - len(head + tail)

    def moved(tokens: tuple[Token, ...]) -> Iterator[Token]:
        return (token._replace(start=token.start - shift, end=token.end - shift) for token in tokens)

    kept = (*kept[:-1], *(last._replace(mark=gone[-1].mark) for last in kept[-1:]))
    return Sentence(head + tail, (*kept, *moved(sentence.tokens[end:])), sentence.before, (*moved(sentence.after),))


def _starts(sentence: Sentence, today: date) -> list[int]:
    """Where words about when may begin. In "lamp 2 tomorrow" the number is no hour."""
    words = sentence.words
    starts = {found.start for found in TIME.find_all(words, "opens")}
    starts |= {day.start for day in find_days(words, today) if _needs_no_preposition(day, sentence)}
    starts |= {found.start for found in TIME.find_all(words, "counted_from_now", "opens_by_the_sun")}
    starts -= {at for found in TIME.find_all(words, "lasts_by_the_sun") for at in range(found.start, found.end)}
    return [start for start in sorted(starts) if not TIME.at_start(sentence[start : start + 2].words, "cannot_open")]


def _needs_no_preposition(day: Day, sentence: Sentence) -> bool:
    """In "a Christmas party", "Henry the Eighth" and "a table for March 5th" the day does not say when."""
    may_be_a_name = day.form == "feast" or (day.form == "day_of_month" and day.end - day.start == 2)
    return not may_be_a_name and not TIME.at_end(sentence[: day.start].words, "takes_a_day")


def _longest_phrase(sentence: Sentence, today: date) -> int:
    sizes = range(min(len(sentence), LONGEST_PHRASE), 0, -1)
    return next((size for size in sizes if _says_when(sentence[:size].words, today)), 0)


def _says_when(phrase: str, today: date, earlier: str = "") -> bool:
    return not TIME.at_end(phrase, "cannot_close") and parse_when(f"{earlier} {phrase}".strip(), today) is not None


def _is_a_level(phrase: str, command: str) -> bool:
    match = TIME.match(phrase, "bare_number")
    if not match or (len(phrase.rpartition(".")[2]) == 2 and "." in phrase):  # "at 7.30" is a time
        return False
    has_one = TIME.find(command, "has_its_level") or TIME.at_end(command, "switched")
    return not match["at"] or match["number"] > 12 or bool(TIME.find(command, "takes_a_level") and not has_one)
