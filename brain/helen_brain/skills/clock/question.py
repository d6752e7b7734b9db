"""Reading a question about the time or the date. Every word must be accounted for, or it is not such a question."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from helen_brain.language.days import Day, find_day, parse_day
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import parse_when
from helen_brain.skills.clock.places import Place, find_place
from helen_brain.skills.clock.zones import named_zone

CLOCK = Grammar("clock")
_LONGEST_PLACE = 6  # words


@dataclass(frozen=True)
class Question:
    subjects: frozenset[str] = frozenset()  # time, date, month, year; or zone
    day: Day | None = None
    shift: int = 0  # seconds from now
    place_name: str = ""
    place: Place | None = None  # None, with a name, when the place is unknown
    hours_24: bool = False


def without_lead_in(sentence: Sentence) -> str:
    """Its words after "do you know" or "look up"."""
    sentence = (sentence.enquiry() or sentence).request()
    if lead_in := CLOCK.at_start(sentence.words, "lead_in"):
        return without_lead_in(sentence[lead_in.end :])
    return CLOCK.without_trailing(sentence.words, "afterthought")


def read_question(words: str, now: datetime, *, is_led_up_to: bool) -> Question | None:
    for match in CLOCK.matches(words, "Idiom"):
        if match["hour"] is None or readings_in(match, now.date()):
            return Question(frozenset({match["subject"]}), parse_day(match["day"] or "", now.date()))
    rest = CLOCK.without(words, "hours_24")
    question = Question(hours_24=rest != words)
    if day := find_day(rest, now.date(), past=bool(CLOCK.find(rest, "past"))):
        named, rest = " ".join(rest.split()[day.start : day.end]), _without(rest, day.start, day.end)
        # "What day does the 22nd fall on next month"
        span = CLOCK.at_end(rest, "which_span")
        if span and (within := parse_day(" ".join([named, *rest.split()[span.start :]]), now.date())):
            day, rest = within, _without(rest, span.start, span.end)
        question = replace(question, day=day)
    elif shift := CLOCK.find(rest, "Shift"):
        question = replace(question, shift=shift["duration"] * shift["sign"])
        rest = _without(rest, shift.start, shift.end)
    rest = CLOCK.without(rest, "filler")
    if not (subjects := _subjects(rest, question, now.date())):
        return _with_place(rest, question, now)
    vague = "vague_with_a_day" if day else "vague_after_a_lead_in" if is_led_up_to else "vague"
    # "What time will it be" is about something that was said before.
    is_dangling = not (day or question.shift or "zone" in subjects) and CLOCK.find(rest, "past", "future")
    return None if is_dangling or CLOCK.match(rest, vague) else replace(question, subjects=subjects)


def readings_in(match: Match, today: date) -> tuple[int, ...]:
    """The times of day that the rule `at` may mean. A bare number is none."""
    minute = "" if match["minute"] is None else f"{match['minute']:02}"
    said = " ".join(filter(None, (match["hour"], minute, match["half_of_day"])))
    when = parse_when(said, today) if match["yet"] or not said.replace(".", "").replace(" ", "").isdigit() else None
    return when.readings if when else ()


def _without(words: str, start: int, end: int) -> str:
    each = words.split()
    return " ".join(each[:start] + each[end:])


def _subjects(words: str, question: Question, today: date) -> frozenset[str]:
    """What is asked for. Nothing, if the words are no question or do not go with its day."""
    day = question.day
    if day:
        forms = ["Now", "OfADay", "OfARelativeDay" if day.is_relative else "OfANamedDay"]
    else:
        forms = ["Now"] if question.shift else ["Now", "Zone"]
    if not (match := CLOCK.match(words, *forms)):
        return frozenset()
    named = (found["subject"] for found in CLOCK.find_all(words, "subject"))
    subjects = frozenset([match["subject"]] if match["subject"] else named)
    # "What time is it on Friday" and "what year was September 11" ask about some event.
    if day and "time" in subjects:
        is_counted = day.form == "counted" or (day.is_relative and day.date == today)
        return subjects if is_counted and not CLOCK.find(words, "falling") else frozenset()
    return frozenset() if subjects & {"month", "year"} and day and not day.is_relative else subjects


def _with_place(words: str, question: Question, now: datetime) -> Question | None:
    if CLOCK.find(words, "past") and not (question.day or question.shift):
        return None
    for match in CLOCK.matches(words, "Place"):
        name, clock_word, behind = match["place"], match["clock_word"], match["after"] or ""
        before = CLOCK.without_trailing(match["before"] or "", "article")
        # "London time" may hold the only subject.
        rests = [" ".join(filter(None, parts)) for parts in ((before, behind), (before, clock_word, behind))]
        subjects = _subjects(rests[0], question, now.date()) or _subjects(rests[1], question, now.date())
        is_zone, is_inside = subjects == {"zone"}, match["needs"] == "in"
        is_abbreviation = named_zone(name) and not CLOCK.at_end(rests[0], "is")  # "what's the time, CET"
        if not subjects or not _may_be_a_place(name) or (match["needs"] == "zone" and not (is_zone or is_abbreviation)):
            continue
        place = find_place(name, now, may_be_possessive=bool(clock_word) or is_zone)
        article = CLOCK.at_end(" ".join(words.split()[: match.spans["place"].start]), "article")
        is_plain = not (article or CLOCK.at_end(rests[0], "time_itself"))
        is_sure = is_inside and (is_plain or clock_word or CLOCK.find(rests[0], "it"))
        is_sure = is_sure or (is_zone and is_plain and CLOCK.at_end(behind, "in"))
        if is_sure or (place and (place.well_known or is_zone or is_inside)):
            name = " ".join(words.split()[article.start : match.spans["place"].stop]) if article else name
            return replace(question, subjects=subjects, place_name=name, place=place)
    return None


def _may_be_a_place(name: str) -> bool:
    is_ruled_out = CLOCK.at_start(name, "no_place_start") or CLOCK.find(name, "no_place_word")
    return name.count(" ") < _LONGEST_PLACE and not is_ruled_out
