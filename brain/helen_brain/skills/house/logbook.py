"""Reads "who turned the lights off?" and "when was the door last opened?", and answers from the logbook."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from helen_brain.language.grammar import Grammar
from helen_brain.language.time_wording import say_moment
from helen_brain.skills.house.answers import as_a_lock_shows_it, is_in_state, state_word
from helen_brain.skills.house.devices import Entity, State
from helen_brain.skills.house.questions import read_question
from helen_brain.skills.house.request import Change, Request
from helen_brain.skills.house.view import House

Entry = Mapping[str, Any]
PAST = "past"  # the `form` of such a question
DAYS_SEARCHED = 10  # what Home Assistant keeps by default
_LOGBOOK = Grammar("house/logbook")


def read_past_question(said: str, house: House) -> list[Request]:
    for match in _LOGBOOK.matches(said, "Past"):
        asked = read_question(_LOGBOOK.say("is_it", thing=match["thing"], state=match["state"]), house)
        if len(asked) == 1 and asked[0].target.is_known and isinstance(asked[0].change.value, str):
            return [replace(asked[0], change=replace(asked[0].change, form=PAST))]
    return []


def say_last_change(change: Change, entity: Entity, entries: Sequence[Entry], now: datetime) -> str:
    """`entries` are oldest first. To come back from an outage is no change."""
    change = as_a_lock_shows_it(change, [entity])
    states = [
        (State(""), {}),
        *((State(one["state"]), one) for one in entries if one.get("entity_id") == entity.id and "state" in one),
    ]
    changes = [
        (state, entry)
        for (before, _), (state, entry) in pairwise(states)
        if not (before.is_silent or state.is_silent) and is_in_state(entity, state, change.value)
        if not (before.value and is_in_state(entity, before, change.value))
    ]
    if not changes:
        return _LOGBOOK.say("never", name=entity.label, state=change.value, days=DAYS_SEARCHED)
    state, entry = changes[-1]
    kind = entry.get("context_domain")
    program = (
        _LOGBOOK.say("program", kind=kind, name=entry.get("context_name", ""))
        if kind in ("automation", "script")
        else ""
    )
    return _LOGBOOK.say(
        "became",
        name=entity.label,
        state=state_word(entity, state.value),
        when=say_moment(datetime.fromtimestamp(entry["when"], now.tzinfo), now),
        program=program,
        by_an_account="context_user_id" in entry,
    )
