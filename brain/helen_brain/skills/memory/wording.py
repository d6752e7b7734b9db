"""An entry in Helen's mouth."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby

from helen_brain.language.time_wording import say_day, say_moment
from helen_brain.skills.memory.entries import Entry
from helen_brain.skills.memory.words import GRAMMAR, is_statement, spelling_of, words_in

_JUST_NOW = timedelta(minutes=2)


def retold(text: str) -> str | None:
    """With "my" as "your". None where that might change its sense, so that it is quoted."""
    words = words_in(text)
    if not is_statement(words) or GRAMMAR.find(spelling_of(words), "needs_quoting") or re.search(r'["“?]|[.!] ', text):
        return None
    swaps = GRAMMAR.data("second_person")
    if words[0].role not in ("noun", "owner", "number"):
        text = text[0].lower() + text[1:]
    pattern = rf"(?<!\S)(?:{'|'.join(swaps)})(?=[,;:.!]?(?:\s|$))"
    return re.sub(pattern, lambda found: swaps[found[0]], text.replace("’", "'")).rstrip(".!")


def as_said(text: str) -> str:
    return retold(text) or GRAMMAR.say("quoted", words=text.rstrip("."))


def told(entries: Sequence[Entry], now: datetime, most: int) -> str:
    each = [
        GRAMMAR.say("told", when=when, clauses=[_clause(entry.text) for entry in group])
        for when, group in groupby(entries[:most], lambda entry: _when(entry, now))
    ]
    return GRAMMAR.say("several", told=each, more=len(entries[most:]))


def _clause(text: str) -> str:
    return GRAMMAR.say("clause", that=retold(text), words=as_said(text))


def _when(entry: Entry, now: datetime) -> str:
    if entry.at is None:
        return ""
    if not entry.has_time:
        return say_day(entry.at.date(), now.date())
    moment = entry.at.replace(tzinfo=now.tzinfo)
    return GRAMMAR.say("just_now") if abs(now - moment) <= _JUST_NOW else say_moment(moment, now)
