"""Reading a question about the time or the date. Every word must be accounted for, or it is not such a question.

The day, the shift and the place are lifted out, leaving the token DAY for the first. What remains must come from a
small vocabulary, which is why "what time does the shop close" is left alone.
"""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import pairwise

from helen_brain.language.respelling import SPAN, any_of, rewrite, rewrites, seconds_in, vocabulary
from helen_brain.skills.clock.old_days import MONTHS, WEEKDAY, NoSuchDayError, find_day
from helen_brain.skills.clock.places import Place, find_place

_SAME_MEANING = rewrites(
    (any_of("right now", "just now", "at (?:the|this) (?:very )?(?:moment|time|minute)", "at present"), "now"),
    (any_of("(?:right )?this (?:very )?(?:second|minute|moment|instant)", "as of now", "as we speak"), "now"),
    (
        any_of("(?<=is )(?:the|your) clock (?:at|say|saying|showing|reading)", "(?<=is )your (?:current )?time"),
        "the time",
    ),
    (any_of("getting to be", "supposed to be", "like(?= in | over |$)", "(?<=over )there", "there(?= in )"), ""),
    (any_of("(?<=what time )(?:ASK )+(?:got )?(?=now|$)"), "is it"),
    (any_of("(?:in|for|of) the (?:city|town|country|nation|timezone) of", "according to"), "in"),
    (any_of("(?<=the )name of the(?= timezone)", "(?<=timezone )info(?:rmation)?"), ""),
    (any_of("(?:in|for) (?:my|our|this|the local) (?:current )?(?:area|location|city|timezone)"), "here"),
    (any_of("where (?:i am|we are)", "(?:over|around|in) here", "at home"), "here"),
    (any_of("day of (?:the )?(?:week|month)", "weekday", "calend[ae]r day"), "day"),
    (any_of("calend[ae]r date"), "date"),
    (any_of("for today"), "today"),
    (any_of("hours? and minutes?", "time of (?:the )?day", "(?<=the )hour", "(?<=current )hour"), "time"),
    (
        any_of(
            "how (?:late|early) (?:is it|it is)",
            "what hour it is",
            "^how is the time$",
            "what hour is it",
            "time check",
            "^got the time$",
        ),
        "what time is it",
    ),
    (any_of("what (?:does it say|is) on (?:the|your) (?:clock|watch)"), "what time is it"),
    (any_of("what (?:does )?(?:the|your) (?:clock|watch) (?:says?|reads?|shows?)"), "what time is it"),
    (any_of("(?:on|by) (?:your watch|(?:your|the) clock)", "does (?:the|your) (?:clock|watch) (?:say|show)"), "now"),
    (any_of("(?<=what time )you have"), "is it"),
    (any_of("(?:are we|we are|am i|i am)(?: currently| now)?(?: in| on)?"), "is it"),
    (any_of("going to be"), "will be"),
    (r"\bthe (?:next|following) (?:day|date)(?= is| will|$)", "the date tomorrow"),
    (r"(?<=date )(after|before) today\b", r"the day \1 today"),
    (any_of("(?:if|when) (?:i (?:was|were|go|went|travel|travell?ed|moved?|lived?|fly|flew) (?:in|to)|is it)"), "in"),
    (any_of("(?<=timezone )(?:should|do|would|will) (?:i|we|they) (?:use|be in|be on)"), "is it"),
    (r"\b(?:my|our|this) (?=(?:current |local )?timezone)", "the "),
    (r"\btime timezone\b", "timezone"),
)
_SUBJECTS = {"time": "time", "date": "date", "day": "date", "month": "month", "year": "year", "timezone": "timezone"}
_ASKS = vocabulary("ASK what which")
_DESCRIBES = vocabulary("the and current present exact precise local correct right actual full today's DAY")
_OTHER_TENSES = vocabulary("will would be was")
_GRAMMAR = _ASKS | _DESCRIBES | _OTHER_TENSES | set(_SUBJECTS)
_GRAMMAR |= vocabulary("is it this now currently presently exactly precisely locally here again")
_FALLS_ON = vocabulary("does do did fall falls land on of for")
_LIES_IN = vocabulary(
    "does do fall falls under use uses used have has follow lie located belong to in on for of called"
)
_LEADS_TO_PLACE = vocabulary("in on at for of over out up down")
_NOT_A_PLACE = re.compile(
    any_of(
        *MONTHS, *_SUBJECTS, SPAN, "morning|afternoon|evening|night|DAY|ASK|is|^(?:my|your|our|that|an?|another|\\d+)"
    )
)
_SHIFT = re.compile(any_of(r"(?:in|after) (\d+s)(?: from now| time(?! is| will))?", r"(\d+s) (?:from now|later|(ago))"))
_24_HOURS = re.compile(any_of("(?:in )?(?:military|86400s)(?: time| format| clock)$", "military"))
_IS_IT_WEEKDAY = re.compile(
    rf"(?:ASK )*(?:is (?:it|today)|(?:if|whether) (?:it|today) is)(?: (?:or |a )?(?:{WEEKDAY}))+(?: today)?"
)
_IS_IT_TIME = re.compile(
    r"(?:ASK )*(?:is it|(?:if|whether) it is) (?:(?:after|past|before|almost|nearly|already|still) )?"
    r"(?:(?:noon|midnight|am or pm|\d[\d:. ]*(?:oclock|[ap]m))(?: yet| now| already)?|\d[\d:. ]* (?:yet|already))"
)
_IS_IN_ZONE = re.compile(r"^(?:ASK )*(?:is|does) (?!it )(.+?) (?:in|on|use|have) (?:the|a) (?:\w+ ){1,2}timezone$")
_WHAT_IS_DAY = re.compile(
    r"(?:ASK )*(?:what (?:is|was|will)(?: it)?(?: be)? DAY(?: be)?|what DAY (?:is|will be)"
    r"|DAY (?:is what|what (?:is it|will it be)))"
)
_RELATIVE = re.compile(r"today|tomorrow|yesterday|\dd\b|(?:\d|\ba) (?:month|year)")
_FRAGMENTS = {"day", "the day", "month", "the month", "year", "the year", "what time DAY", "DAY day", "timezone"}
_FRAGMENTS |= {"what is timezone", "ASK time", "ASK the day", "this time", "what time", "what day", "what year"}


@dataclass(frozen=True)
class Question:
    subjects: frozenset[str] = frozenset()  # the values of _SUBJECTS
    day_words: str = ""
    day: date | None = None  # None, with words, when the calendar has no such day
    past: bool = False
    shift: int = 0  # seconds from now
    place_name: str = ""
    place: Place | None = None  # None, with a name, when the place is unknown
    hours_24: bool = False


def read_question(words: str, now: datetime) -> Question | None:
    """`words` are a bare request with its lead-ins marked."""
    words = rewrite(_SAME_MEANING, words)
    if _IS_IT_WEEKDAY.fullmatch(words):
        return Question(frozenset({"date"}))
    if _IS_IT_TIME.fullmatch(words):
        return Question(frozenset({"time"}))
    words = _IS_IN_ZONE.sub(r"what timezone is \1 in", words)
    words, hours_24 = _24_HOURS.subn("", words)
    question = Question(past=bool(re.search(r"\b(?:was|did)\b", words)), hours_24=bool(hours_24))
    if shift := _SHIFT.search(words):
        question = replace(question, shift=seconds_in(shift[1] or shift[2]) * (-1 if shift[3] else 1))
        words = words.replace(shift[0], "", 1)
    else:
        words, question = _lift_day(words, question, now.date())
    tokens = words.split()
    subjects = _subjects_in(tokens)
    if not subjects:
        return None
    known = _GRAMMAR | (_LIES_IN if subjects == {"timezone"} else _FALLS_ON if question.day_words else frozenset())
    strange = [index for index, token in enumerate(tokens) if token not in known | _LEADS_TO_PLACE]
    if strange:
        return _with_place(tokens, slice(strange[0], strange[-1] + 1), known, question, now)
    if " ".join(tokens) in _FRAGMENTS or not _is_question(tokens, known, question):
        return None
    return replace(question, subjects=subjects)


def _subjects_in(tokens: list[str]) -> frozenset[str]:
    return frozenset(_SUBJECTS[token] for token in tokens if token in _SUBJECTS)


def _lift_day(words: str, question: Question, today: date) -> tuple[str, Question]:
    day: date | None
    try:
        if not (found := find_day(words, today, past=question.past)):
            return words, question
        day, day_words = found[0], found[1][0]
    except NoSuchDayError as error:
        day, day_words = None, str(error)
    words = words.replace(day_words, "DAY", 1)
    # "What is Christmas" and "when is Friday" are no questions about the calendar, but their opposites are.
    if _RELATIVE.search(day_words):
        words = "what date is DAY" if _WHAT_IS_DAY.fullmatch(words) else words
    elif re.fullmatch(r"(?:ASK )*when (?:is|was) DAY", words):
        words = "what date is DAY"
    return words, replace(question, day=day, day_words=day_words.removesuffix("'s"))


def _with_place(
    tokens: list[str], span: slice, known: frozenset[str], question: Question, now: datetime
) -> Question | None:
    name, before, behind = " ".join(tokens[span]).removesuffix("'s"), tokens[: span.start], tokens[span.stop :]
    if len(tokens[span]) > 6 or _NOT_A_PLACE.search(name):
        return None
    article = before[-1:] == ["the"] and before.pop()
    lead = before[-1] if before and before[-1] in _LEADS_TO_PLACE else ""
    while before and before[-1] in _LEADS_TO_PLACE:
        before.pop()
    names_a_clock = behind[:1] in (["time"], ["timezone"])  # "London time"
    if names_a_clock:
        behind = behind[1:] if _subjects_in(before + behind[1:]) else ["the", *behind]
    rest = before + behind
    about_zone = _subjects_in(rest) == {"timezone"}
    # "What time would it be in Rome" is about now, though without its place it would not be.
    if not _is_question([token for token in rest if token not in ("would", "will", "be")], known, question):
        return None

    surely_a_place = lead == "in" and ("it" in rest or names_a_clock or (not article and rest[-2:] != ["is", "time"]))
    surely_a_place |= about_zone and not article and "in" in behind
    abbreviation = len(name) <= 4 and name.endswith(("t", "utc")) and not behind and before[-1:] != ["is"]
    if not (surely_a_place or about_zone or names_a_clock or lead or abbreviation):
        return None
    place = find_place(name, now)
    if surely_a_place or (place and (place.well_known or about_zone or lead == "in")):
        return replace(
            question, subjects=_subjects_in(rest), place_name=f"the {name}" if article else name, place=place
        )
    return None


def _is_question(tokens: list[str], known: frozenset[str], question: Question) -> bool:
    said = set(tokens)
    first = next((index for index, token in enumerate(tokens) if token in _SUBJECTS), None)
    if first is None or not said <= known:
        return False
    if first and tokens[first - 1] not in _ASKS | _DESCRIBES | {"is"}:
        return False
    if not said & _ASKS and said & (_OTHER_TENSES | {"is", "it", "this"}):
        return False  # "today is the day"
    if any(one == "this" and other in _SUBJECTS for one, other in pairwise(tokens)):
        return False  # "Monday this month"
    counted_from_today = not question.day_words or _RELATIVE.search(question.day_words)
    if said & {"month", "year"} and not counted_from_today:
        return False  # "what year was September 11"
    if "timezone" in said:
        return not (question.shift or question.day_words)
    if "time" in said and (
        "this" in said or said & _FALLS_ON or not re.search(r"^$|^today$|\dd\b", question.day_words)
    ):
        return False  # "what time is it on Friday" asks about some event
    return bool(question.shift or question.day_words or not said & _OTHER_TENSES)
