"""Parts a sentence from all that it says of an event's time: its days, its hours and its length."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import product

from dateutil.relativedelta import relativedelta

from helen_brain.language.days import TIME, Day, find_day, find_days
from helen_brain.language.delay import cut
from helen_brain.language.grammar import Grammar
from helen_brain.language.periods import split_period
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import DAY
from helen_brain.language.when import MIDNIGHT, When, after, parse_when

_GRAMMAR = Grammar("house/event_times")
_LONGEST_SIDE, _MOST_JOINTS = 9, 6  # words
_LONGEST_DELAY = 366 * DAY
_UNSAID = When()
_DASH = re.compile(r"\s*[-–—]\s*")
_DATE_IN_FIGURES = re.compile(r"\d/\d")


@dataclass(frozen=True)
class Times:
    start: When = _UNSAID
    end: When = _UNSAID
    seconds: int = 0
    all_day: bool = False
    repeats: bool = False
    is_vague: bool = False  # "next week" or "after three" says where to look, and is no event's own time
    is_unsure: bool = False  # the words can be read in another way

    def __bool__(self) -> bool:
        return self != Times()

    def completed_by(self, more: "Times") -> "Times":
        """What `more` says stands, and the rest is kept."""
        start, end = more.start, more.end
        if not start.day and not self.is_vague:
            start = replace(start, day=self.start.day, by_weekday=self.start.by_weekday)
            end = replace(end, day=end.day or self.end.day)
        if start.clock is None and not more.all_day:
            start = replace(start, clock=self.start.clock, certain=self.start.certain)
            end = end if end.clock is not None else replace(self.end, day=end.day)
        return replace(
            more,
            start=replace(start, part=start.part or self.start.part),
            end=end,
            seconds=more.seconds or self.seconds,
            all_day=more.all_day or (self.all_day and start.clock is None),
            is_vague=more.is_vague or (self.is_vague and not more.start.day),
        )


def split_times(sentence: Sentence, now: datetime, *, past: bool = False) -> tuple[Sentence, Times]:
    """With `past`, "on Friday" is the last one."""
    today, times = now.date(), Times()
    if found := _GRAMMAR.find(sentence.words, "repeats"):
        sentence, times = cut(sentence, found.start, found.end), Times(repeats=True)
    if found := _GRAMMAR.find(sentence.words, "length"):
        sentence, times = cut(sentence, found.start, found.end), replace(times, seconds=int(found["duration"]))
    elif found := _GRAMMAR.find(sentence.words, "length_before_a_title"):
        sentence, times = cut(sentence, found.start, found.end - 1), replace(times, seconds=int(found["duration"]))
    if found := _GRAMMAR.find(sentence.words, "all_day"):
        sentence, times = cut(sentence, found.start, found.end), replace(times, all_day=True)
    sentence, times = next(_ranges(sentence, times, today), (sentence, times))
    ends_in_a_number = bool(sentence) and sentence.tokens[-1].word.isdigit()
    follows_its_day = False
    if not times.start.day:
        last_words = sentence[-2:].words
        sentence, times = _with_day(sentence, times, today, past)
        follows_its_day = ends_in_a_number and sentence[-2:].words != last_words
    if not times.start.part and (found := _GRAMMAR.find(sentence.words, "part")) and found.end - found.start > 1:
        sentence = cut(sentence, found.start, found.end)
        times = replace(times, start=replace(times.start, part=found["part"]))
    if times.start.clock is None and times.end.clock is None:
        sentence, times = _with_clock(sentence, times, now, follows_its_day)
    return sentence, times


def still_says_when(title: Sentence) -> bool:
    return bool(_GRAMMAR.find(title.words, "about_time") or _DATE_IN_FIGURES.search(title.words))


def _ranges(sentence: Sentence, times: Times, today: date) -> Iterator[tuple[Sentence, Times]]:
    for left, right in _joints(sentence, today)[:_MOST_JOINTS]:
        opening = (sentence[start:left] for start in range(max(left - _LONGEST_SIDE, 0), left))
        closing = (sentence[right:end] for end in range(min(right + _LONGEST_SIDE, len(sentence)), right, -1))
        if not (first := _longest_side(opening, today)) or not (last := _longest_side(closing, today)):
            continue
        (said, start), (said_last, end), joint = first, last, sentence[left:right].words
        begins = left - len(said)
        lead_in = _GRAMMAR.at_end(sentence[:begins].words, "before_a_range")
        if (start.clock is None) != (end.clock is None) or start == end or _GRAMMAR.find(said.words, "only_minutes"):
            continue
        are_neighbours = start.day and end.day == start.day + timedelta(1) and start.clock is None
        if (
            joint == "and"
            and not are_neighbours
            and not (lead_in and _GRAMMAR.find(sentence[lead_in.start : begins].words, "between"))
        ):
            continue
        if _GRAMMAR.at_end(f"{said.words} {joint}", "at_minutes"):
            continue
        may_be_a_clock = joint == "to" or "at" in said.words.split()
        is_unsure = bool(may_be_a_clock and not lead_in and _GRAMMAR.find(said.words, "may_be_minutes"))
        if end.day and not start.day:  # "from 10 to 12 on Saturday"
            start, end = replace(start, day=end.day, by_weekday=end.by_weekday), replace(end, day=None)
        elif start.day and end.day:
            start, end = _in_order(said, start, said_last, end)
        rest = cut(sentence, lead_in.start if lead_in else begins, right + len(said_last))
        yield rest, replace(times, start=start, end=end, is_unsure=is_unsure)


def _joints(sentence: Sentence, today: date) -> list[tuple[int, int]]:
    """Where each ends a range's first side, and where the second starts."""
    tokens = sentence.tokens
    dashes = [
        at for at in range(1, len(tokens)) if _DASH.fullmatch(sentence.source[tokens[at - 1].end : tokens[at].start])
    ]
    if dashes and (day := find_day(sentence.words, today)) and sentence[day.start : day.end].text.count("-") > 1:
        dashes = [at for at in dashes if not day.start < at < day.end]  # 2030-03-05
    # "Ten-thirty" is one time.
    in_figures = [(at, at) for at in dashes if sentence.source[tokens[at].start].isdigit()]
    return [*((found.start, found.end) for found in _GRAMMAR.find_all(sentence.words, "joint")), *in_figures]


def _longest_side(phrases: Iterator[Sentence], today: date) -> tuple[Sentence, When] | None:
    for phrase in phrases:
        if _GRAMMAR.at_end(phrase.words, "no_side") or phrase.tokens[0].word == "and":
            continue
        words = f"the {phrase.words}" if _GRAMMAR.match(phrase.words, "bare_ordinal") else phrase.words
        if (when := parse_when(words, today)) and (when.day or when.clock is not None) and not when.repeat:
            return phrase, when
    return None


def _in_order(said: Sentence, start: When, said_last: Sentence, end: When) -> tuple[When, When]:
    """Each of two days takes from the other what it leaves out: "the 3rd to the 7th of May", "Friday to Monday"."""
    assert start.day and end.day
    if TIME.find(said_last.words, "month") and not TIME.find(said.words, "month") and not start.by_weekday:
        earlier = find_day(f"the {said.words}", end.day, past=True)
        return replace(start, day=earlier.date if earlier and earlier.form == "day_of_month" else start.day), end
    later = find_day(f"the {said_last.words}", start.day)
    return start, replace(end, day=later.date if later and not later.is_relative else end.day)


def _with_day(sentence: Sentence, times: Times, today: date, past: bool) -> tuple[Sentence, Times]:
    days = [day for day in find_days(sentence.words, today, past=past) if day.date]
    for weekday, dated in product(days, days):
        # A date that does not fall on its weekday, as in "Friday the 1st", is taken at its word.
        if (
            weekday.form == "weekday"
            and weekday.end == dated.start
            and not any(one.start == weekday.start < dated.start < one.end for one in days)
        ):
            days, times = [replace(dated, start=weekday.start)], replace(times, is_unsure=True)
    apart = sorted((day for day in days if _stands_apart(day, sentence)), key=lambda day: -day.end)
    marked = [day for day in apart if _GRAMMAR.at_end(sentence[: day.start].words, "marks_a_day")]
    # "My Christmas calendar" and "the first meeting" name no day.
    if day := next(iter(marked or apart or [one for one in days if one.form not in ("feast", "day_of_month")]), None):
        part = TIME.at_start(sentence[day.end :].words, "after_a_day")
        lead_in = _GRAMMAR.at_end(sentence[: day.start].words, "before_a_day")
        start = replace(times.start, day=day.date, by_weekday=day.form == "weekday")
        start = replace(start, part=part["part"]) if part else start
        has_rival = any(one.end <= day.start or one.start >= day.end for one in marked or apart)
        rest = cut(sentence, lead_in.start if lead_in else day.start, day.end + (part.end if part else 0))
        return rest, replace(times, start=start, is_unsure=times.is_unsure or has_rival or not apart)
    rest, period = split_period(sentence, today)
    if period:
        start = replace(times.start, day=period.first, part=period.part or times.start.part)
        end = replace(times.end, day=period.last if period.last > period.first else None)
        return rest, replace(times, start=start, end=end, is_vague=end.day is not None)
    if found := _GRAMMAR.find(sentence.words, "rest_of_the_day"):
        return cut(sentence, found.start, found.end), replace(times, start=replace(times.start, day=today))
    if found := _GRAMMAR.find(sentence.words, "month"):
        ahead = (TIME.table("month")[found["month"]] - today.month) % 12 if found["month"] else found["which"] or 0
        first, last = (today + relativedelta(months=ahead, day=nth) for nth in (1, 31))
        start, end = replace(times.start, day=max(first, today)), replace(times.end, day=last)
        return cut(sentence, found.start, found.end), replace(times, start=start, end=end, is_vague=True)
    return sentence, times


def _stands_apart(day: Day, sentence: Sentence) -> bool:
    if day.end == len(sentence) or _GRAMMAR.at_start(sentence[day.end :].words, "after_a_day"):
        return True
    is_marked = _GRAMMAR.at_end(sentence[: day.start].words, "marks_a_day") and day.form != "feast"
    return bool(is_marked and day.form != "day_of_month") or day.is_relative or day.form == "date"


def _with_clock(sentence: Sentence, times: Times, now: datetime, follows_its_day: bool) -> tuple[Sentence, Times]:
    if found := _GRAMMAR.find(sentence.words, "delay"):
        due = after(now, min(found["duration"], _LONGEST_DELAY)) + timedelta(seconds=59)
        start = When(day=due.date(), clock=due.hour * 60 + due.minute, certain=True)
        return cut(sentence, found.start, found.end), replace(times, start=start)
    best: tuple[int, Sentence, Times] | None = None
    for at in range(len(sentence)):
        match = TIME.at_start(sentence[at:].words, "Clock")
        phrases = (sentence[at : at + size] for size in range(match.end if match else 0, 0, -1))
        if not (side := _longest_side(phrases, now.date())) or side[1].clock is None or side[1].day:
            continue
        said, when = side
        before, end = sentence[:at].words, at + len(said)
        timed = replace(times, start=replace(times.start, clock=when.clock, certain=when.certain))
        is_plain = _GRAMMAR.find(said.words, "plain_clock") or ":" in said.words
        is_last = end == len(sentence)
        if lead_in := _GRAMMAR.at_end(before, "before_a_clock"):
            rank = 3 if is_plain or is_last else 2
        elif lead_in := _GRAMMAR.at_end(before, "bound"):
            last = When(day=times.end.day, clock=MIDNIGHT, certain=True)
            until = replace(times, start=replace(times.start, clock=0, certain=True), end=replace(when, day=last.day))
            rank, timed = 1, replace(until if lead_in["before"] else replace(timed, end=last), is_vague=True)
        else:
            lead_in, is_bare = _GRAMMAR.at_end(before, "weakly_before_a_clock"), said.words.isdigit()
            if not (is_plain or (is_last and (lead_in or follows_its_day or not is_bare or not at))):
                continue
            # "Dinner for 4" may say how many.
            rank, timed = 2 if is_plain else 0, replace(timed, is_unsure=times.is_unsure or bool(lead_in and is_bare))
        if not best or rank > best[0]:
            best = rank, cut(sentence, lead_in.start if lead_in else at, end), timed
    return best[1:] if best else (sentence, times)
