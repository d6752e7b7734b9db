"""Turns a sentence into requests: finds its delay and its clauses, and notes any clause that is not the house's."""

from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.core.plan import Later
from helen_brain.language.delay import split_due, split_weekly
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import Weekly, after, next_on
from helen_brain.skills.house.clauses import read_clause
from helen_brain.skills.house.conditions import Condition, beside, conditional_parts, read_condition
from helen_brain.skills.house.entries import read_entry
from helen_brain.skills.house.messages import read_message
from helen_brain.skills.house.plausibility import is_order_to_device
from helen_brain.skills.house.remarks import REMARKS, opens_a_clause, opens_an_order
from helen_brain.skills.house.request import FREE_TEXT, QUESTIONS, Act, Change, Request, Setting, Target, offered
from helen_brain.skills.house.sun import sun_of
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import Role, label

_LONGEST_ASIDE, _LONGEST_QUESTION = 5, 6  # words
_LONGEST_WHILE = 7 * 86400  # seconds


@dataclass(frozen=True)
class Reading:
    requests: tuple[Request, ...] = ()
    due: datetime | None = None
    repeat: Weekly | None = None  # `due` is then its first time
    left_out: tuple[str, ...] = ()  # clauses that are no business of the house's
    then: "Reading | None" = None  # a last clause that alone is for later
    replaces: Later | None = None  # the stored command that this corrects
    condition: Condition | None = None
    muddled: bool = False  # plainly an order to a device, but not one that can be followed safely


def understand(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    for read in (
        _read_written,
        _read_corrected,
        _read_conditional,
        _read_for_a_while,
        _read_delayed,
        _read_weekly,
        _read_clauses,
    ):
        if reading := read(sentence, house, now):
            return reading
    return Reading(muddled=True) if sentence and is_order_to_device(label(sentence.words, house.names)) else None


def _read_written(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    """In "set the message to back at five", the time is part of the value."""
    if message := read_message(sentence, house):
        return Reading(tuple(message))
    requests = read_entry(sentence, house, now)
    return (
        Reading(tuple(requests)) if requests and requests[0].change.setting in (Setting.TEXT, Setting.MOMENT) else None
    )


def _read_corrected(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    """ "Set the heating to twenty, no, twenty one"."""
    if not (match := REMARKS.match(sentence.words, "corrected_figure")):
        return None
    order, meant, unit, first_unit = (sentence.part(match, slot) for slot in ("order", "meant", "unit", "first_unit"))
    tokens = order.tokens + meant.tokens + (unit or first_unit).tokens
    requests = read_clause(replace(sentence, tokens=tokens), house, now)
    sets_it = [(one.change.act, one.change.value) for one in requests] == [(Act.SET, match["meant"])]
    return Reading(tuple(requests)) if sets_it else None


def _read_conditional(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    for said, order, is_unless in conditional_parts(sentence):
        if not opens_an_order(order) or order.is_conditional:
            continue
        reading = _read_for_a_while(order, house, now) or _read_clauses(order, house, now)
        if not reading or reading.left_out or any(one.change.act in QUESTIONS for one in reading.requests):
            continue
        if condition := read_condition(said.words, house, is_unless=is_unless):
            requests = tuple(beside(condition, request, house) for request in reading.requests)
            return replace(reading, requests=requests, condition=condition)
    return None


def _read_for_a_while(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    match = REMARKS.match(sentence.words, "for_a_while")
    if not match or match["duration"] > _LONGEST_WHILE:
        return None
    off = Reading((Request(Change(act=Act.OFF), Target(pronoun=True)),), after(now, match["duration"]))
    first = _read_clauses(sentence[:-2], house, now)
    return first and replace(first, then=off)


def _read_delayed(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    if not (delayed := split_due(sentence, now, sun=(sun := sun_of(house)))):
        return None
    # In "turn on the fan and turn it off in an hour", the delay is for its own clause.
    halves = [pair for pair in sentence.splits(at_commas=True) if opens_a_clause(pair[1])]
    own = split_due(halves[-1][1], now, sun=sun) if halves else None
    rest, due = own or delayed
    later = _read_clauses(rest.request(), house, now)
    if not later or not all(map(_can_wait, later.requests)):
        return None
    if not own:
        return replace(later, due=due)
    first = _read_clauses(halves[-1][0], house, now)
    return first and replace(first, then=replace(later, due=due))


def _read_weekly(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    if not (weekly := split_weekly(sentence, now.date())):
        return None
    rest, repeat = weekly
    reading = _read_clauses(rest.request(), house, now)
    if not reading or reading.left_out or not all(map(_can_wait, reading.requests)):
        return None
    return replace(reading, due=next_on(*repeat, now), repeat=repeat)


def _can_wait(request: Request) -> bool:
    change = request.change
    # "Set the thermostat at 7" lacks its value only if 7 is taken for a time.
    return change.act not in QUESTIONS and change.act is not Act.ADD_EVENT and not change.lacks_value


def _read_clauses(sentence: Sentence, house: House, now: datetime) -> Reading | None:
    first, *later = clauses = sentence.clauses(opens_a_clause, at_commas=True)
    whole = read_clause(sentence, house, now)
    free_text = any(request.change.act in FREE_TEXT for request in whole)
    if not later or (whole and not free_text and all(one.is_clear and not one.change.lacks_value for one in whole)):
        return Reading(tuple(dict.fromkeys(whole))) if whole else None

    parts = [read_clause(clause, house, now) for clause in clauses]
    if free_text and not any(one.is_clear and not one.target.is_blank for part in parts[1:] for one in part):
        return Reading(tuple(whole))  # "play Stop and Stare"
    left_out = [clause for clause, part in zip(clauses, parts, strict=True) if not part]
    is_taken_back = any(as_follow_up(clause).corrects for clause in later) and any(parts[:-1])
    if not any(parts) or is_taken_back or any(_qualifies_the_rest(clause, house) for clause in left_out):
        return Reading(tuple(whole)) if whole and not (free_text or is_taken_back or parts[0]) else None
    # A recogniser sometimes writes a sentence twice.
    requests = list(dict.fromkeys(request for part in parts for request in part))
    if whole and not free_text and len(whole) == len(requests) and not parts[0] and len(left_out) == 1:
        return Reading(tuple(whole))  # the first clause only gives the reason
    if not parts[0]:
        # "Tell me how to open the panel and turn off the pump" may be one question.
        if len(first) > _LONGEST_ASIDE or not all(request.is_clear for request in requests):
            return None
        requests = offered(requests)
    return Reading(tuple(requests), left_out=tuple(clause.text for clause in left_out))


def _qualifies_the_rest(clause: Sentence, house: House) -> bool:
    """Whether a clause that is no command may change what the others mean: "if it rains, close the window"."""
    asks = len(clause) <= _LONGEST_QUESTION and REMARKS.at_start(clause.words, "a_question_beside")
    return not asks and any(word.role in (Role.BLOCKER, Role.EXCEPT) for word in label(clause.words, house.names))
