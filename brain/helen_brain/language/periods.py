"""The days that a question is about: "this weekend", "next week", "tomorrow morning", "on March 5th"."""

from dataclasses import dataclass
from datetime import date, timedelta

from helen_brain.language.days import TIME, find_days
from helen_brain.language.delay import cut
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import DAY

_LONGEST = 366  # days


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    part: str = ""  # morning, afternoon, evening or night


def split_period(sentence: Sentence, today: date) -> tuple[Sentence, Period | None]:
    """The sentence without its period, wherever in it that stands. A period may be in the past: "yesterday"."""
    if not (found := _single_day(sentence, today) or _several_days(sentence, today)):
        return sentence, None
    period, start, end = found
    return cut(sentence, _with_lead_in(sentence, start), end), period


def _single_day(sentence: Sentence, today: date) -> tuple[Period, int, int] | None:
    for day in find_days(sentence.words, today):
        if day.date is None:
            return None
        part = TIME.at_start(sentence[day.end :].words, "after_a_day")
        stands_apart = part or day.end == len(sentence) or _with_lead_in(sentence, day.start) < day.start
        # "My Christmas calendar" and "the first meeting" name no day.
        if stands_apart or day.form not in ("feast", "day_of_month"):
            return (
                Period(day.date, day.date, part["part"] if part else ""),
                day.start,
                day.end + (part.end if part else 0),
            )
    return None


def _several_days(sentence: Sentence, today: date) -> tuple[Period, int, int] | None:
    if not (match := TIME.find(sentence.words, "Period")):
        return None
    origin = today - timedelta(today.weekday() if match["from_monday"] else 0)
    last = match["last"] if match["duration"] is None else min(max(match["duration"] // DAY - 1, 0), _LONGEST)
    period = Period(max(origin + timedelta(match["first"]), today), origin + timedelta(last), match["part"] or "")
    return period, match.start, match.end


def _with_lead_in(sentence: Sentence, start: int) -> int:
    lead_in = TIME.at_end(sentence[:start].words, "before_a_period")
    return lead_in.start if lead_in else start
