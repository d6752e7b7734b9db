"""Turns a sentence into requests: finds its delay and its clauses, and notes any clause that is not the house's."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.core.plan import Later
from helen_brain.language.delay import split_delay
from helen_brain.skills.house.clauses import read_clause
from helen_brain.skills.house.plausibility import is_order_to_device
from helen_brain.skills.house.request import FREE_TEXT, QUESTIONS, Act, Request
from helen_brain.skills.house.spelling import tokens, without_courtesies
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import VERBS, Role, label

_OPENERS = sorted({verb.split()[0] for verb in VERBS} - {"up", "next", "colour", "color", "light", "power", "vacuum"})
_NEXT_CLAUSE = re.compile(
    r"(?:[,.;!]? (?:and then|and also|and|then)|[,.;!?]) (?:please |also |then |(?:can|could) you )*"
    rf"(?=(?:{'|'.join(_OPENERS)}|add|remove|send|tell|read|say|call|write|what|what's|is|are|how)\b(?![,.]))",
    re.IGNORECASE,
)
_FOR_A_WHILE = re.compile(
    r"^((?:turn|switch|put) (?:on .+|.+ on)) for (.{,25}(?:second|minute|hour)s?)$", re.IGNORECASE
)


@dataclass(frozen=True)
class Reading:
    requests: tuple[Request, ...] = ()
    due: datetime | None = None
    left_out: tuple[str, ...] = ()  # clauses that are no business of the house's
    then: "Reading | None" = None  # a last clause that alone is for later
    replaces: Later | None = None  # the stored command that this corrects
    muddled: bool = False  # plainly an order to a device, but not one that can be followed safely


def understand(text: str, house: House, now: datetime) -> Reading | None:
    text = without_courtesies(text) + ("?" if text.rstrip().endswith("?") and not _is_polite_order(text) else "")
    if reading := _read_delayed(_FOR_A_WHILE.sub(r"\1 and turn it off in \2", text.rstrip("?")), house, now):
        return reading
    if reading := _read_clauses(text, house, now):
        return reading
    return Reading(muddled=True) if is_order_to_device(label(tokens(text), house.names)) else None


def _read_delayed(text: str, house: House, now: datetime) -> Reading | None:
    if not (delayed := split_delay(text, now)):
        return None
    *earlier, last = _NEXT_CLAUSE.split(text)
    # In "turn on the fan and turn it off in an hour", the delay is for its own clause.
    own = split_delay(last, now) if earlier else None
    rest, due = own or delayed
    later = _read_clauses(without_courtesies(rest), house, now)
    if not later or not all(map(_can_wait, later.requests)):
        return None
    if not own:
        return replace(later, due=due)
    first = _read_clauses(" and ".join(earlier), house, now)
    return first and replace(first, then=replace(later, due=due))


def _is_polite_order(text: str) -> bool:
    return re.search(r"\b(?:please|you)\b", text, re.IGNORECASE) is not None


def _can_wait(request: Request) -> bool:
    change = request.change
    # "Set the thermostat at 7" lacks its value only if 7 is taken for a time.
    return change.act not in QUESTIONS and change.act is not Act.ADD_EVENT and not change.lacks_value


def _read_clauses(text: str, house: House, now: datetime) -> Reading | None:
    first, *later = clauses = [without_courtesies(clause) for clause in _NEXT_CLAUSE.split(text)]
    whole = read_clause(text, house, now)
    free_text = any(request.change.act in FREE_TEXT for request in whole)
    if not later or (whole and not free_text and all(request.is_clear for request in whole)):
        return Reading(tuple(dict.fromkeys(whole))) if whole else None

    parts = [read_clause(clause, house, now) for clause in clauses]
    if free_text and not any(
        request.is_clear and not request.target.is_blank for part in parts[1:] for request in part
    ):
        return Reading(tuple(whole))  # "play Stop and Stare"
    left_out = tuple(clause for clause, part in zip(clauses, parts, strict=True) if not part)
    if not any(parts) or any(_qualifies_the_rest(clause, house) for clause in left_out):
        return None
    # A recogniser sometimes writes a sentence twice.
    requests = list(dict.fromkeys(request for part in parts for request in part))
    if not parts[0] and whole and not free_text and len(left_out) == 1 and len(whole) == len(requests):
        return Reading(tuple(whole))  # the first clause only gives the reason
    if not parts[0]:
        # "Tell me how to open the panel and turn off the pump" may be one question.
        if len(first.split()) > 5 or not all(request.is_clear for request in requests):
            return None
        requests = [replace(request, doubtful=True) for request in requests]
    return Reading(tuple(requests), left_out=left_out)


def _qualifies_the_rest(clause: str, house: House) -> bool:
    """Whether a clause that is no command may change what the others mean: "if it rains, close the window"."""
    words = label(tokens(clause), house.names)
    asks = bool(words) and words[0].text in ("what", "whats", "how", "tell") and len(words) < 7
    return not asks and any(word.role in (Role.BLOCKER, Role.EXCEPT) for word in words)
