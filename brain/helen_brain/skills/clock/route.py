"""The clock branch."""

import re
from dataclasses import dataclass

from helen_brain.core.plan import Context, Ending, Plan, Topic
from helen_brain.language.padding import bare_request, mark_lead_ins
from helen_brain.language.respelling import LONGEST_REQUEST
from helen_brain.skills.clock.answers import answer
from helen_brain.skills.clock.calendar_facts import calendar_fact
from helen_brain.skills.clock.comparisons import compare
from helen_brain.skills.clock.question import Question, read_question

_MAY_BE_MINE = re.compile(
    r"time|da[yt]|month|year|hour|clock|watch|late|tomorrow|week|when|until|till|ahead|behind|convert|\d|[ap]\.?m|noon",
    re.IGNORECASE,
)
_TRAILS_OFF = re.compile(r"(?:ASK )*what (?:(time|day|date) is it|is the (time|day|date)) in(?: the)?")
_FOLLOW_UP = re.compile(r"(?:and|(?:and )?(?:what|how) about) (?:in )?(.+)")


@dataclass(frozen=True)
class Elsewhere(Topic):
    """As a question it is "Where?". As a topic it lets "and in Tokyo?" ask the same again."""

    subject: str


def route_clock(text: str, context: Context) -> Plan | None:
    if len(text) > LONGEST_REQUEST:
        return None
    if plan := _follow_up(text, context):
        return plan
    if not _MAY_BE_MINE.search(text):
        return None
    words = mark_lead_ins(bare_request(text))
    if trails_off := _TRAILS_OFF.fullmatch(words):
        subject = Elsewhere(trails_off[1] or trails_off[2])
        why = "a clock question that lacks its place"
        return Plan(branch="clock", why=why, reply="Where?", question=subject, ending=Ending.UNFINISHED)
    if reply := compare(words.replace("ASK ", ""), context.now):
        return Plan(branch="clock", why="it compares two clocks or two days", reply=reply, ending=Ending.NARROWABLE)
    if reply := calendar_fact(words.replace("ASK ", ""), context.now):
        return Plan(branch="clock", why="it asks about the calendar", reply=reply, ending=Ending.NARROWABLE)
    question = read_question(words, context.now)
    return _plan(question, context) if question else None


def _follow_up(text: str, context: Context) -> Plan | None:
    if isinstance(context.question, Elsewhere):
        subject, rest = context.question.subject, bare_request(text).removeprefix("in ")
    elif isinstance(context.topic, Elsewhere) and (match := _FOLLOW_UP.fullmatch(bare_request(text))):
        subject, rest = context.topic.subject, match[1]
    else:
        return None
    question = read_question(f"what {subject} is it in {rest}", context.now)
    return _plan(question, context) if question and question.place and question.place.well_known else None


def _plan(question: Question, context: Context) -> Plan:
    # An unknown "New" may have its "York" to come.
    unsure = question.place_name and not (question.place and question.place.well_known)
    return Plan(
        branch="clock",
        why=f"it asks the {' and '.join(sorted(question.subjects))}".replace("timezone", "time zone"),
        reply=answer(question, context.now),
        ending=Ending.OPEN if unsure else Ending.COMPLETE,
        topic=Elsewhere("time") if question.subjects == {"time"} and question.place else None,
    )
