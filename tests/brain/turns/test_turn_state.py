"""What holds of a turn's state after any events in any order."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.turns.turn_state import Reply, Sound, TurnEvent, TurnState, step

STARTS = TurnState(), TurnState(sound=Sound.PLAYING)
STOPS = TurnEvent.CANCELLED, TurnEvent.CUT


def after(state, *events):
    for event in events:
        state = step(state, event)
    return state


def reachable():
    found = set(STARTS)
    while more := {step(state, event) for state, event in product(found, TurnEvent)} - found:
        found |= more
    return found


STEPS = [(state, event, step(state, event)) for state, event in product(reachable(), TurnEvent)]


def test_no_event_does_anything_a_second_time():
    assert all(step(new, event) == new for _, event, new in STEPS)


def test_a_status_changes_again_only_by_a_cancel_of_its_sound():
    for old, event, new in STEPS:
        if old.status not in ("running", new.status):
            assert (old.is_playing, event in STOPS, new.status) == (True, True, "cancelled")


def test_what_is_over_stays_over_with_its_status():
    assert all(new.is_over and new.status == old.status for old, _, new in STEPS if old.is_over)


def test_a_reply_never_opens_again_and_nothing_is_said_after_a_cancel():
    for old, _, new in STEPS:
        assert new.reply.value >= old.reply.value
        assert new.status != "cancelled" or new.reply is not Reply.OPEN


def test_every_turn_can_be_brought_to_an_end():
    for state in reachable():
        assert after(state, TurnEvent.CLOSED, TurnEvent.PLAYED).is_over
        assert not step(state, TurnEvent.CANCELLED).is_live


@given(st.lists(st.sampled_from(TurnEvent), max_size=12))
def test_a_spoken_reply_is_delivered_only_if_it_was_answered_and_played_with_a_voice(events):
    if after(TurnState(sound=Sound.PLAYING), *events).is_delivered:
        assert {TurnEvent.ANSWERED, TurnEvent.PLAYED} <= set(events)
        assert TurnEvent.VOICE_FAILED not in events
        assert not set(STOPS) & set(events[: events.index(TurnEvent.PLAYED)])


@pytest.mark.parametrize(
    ("events", "status", "sound"),
    [
        ("ANSWERED ALL_SAID CLOSED PLAYED CUT", "done", Sound.HEARD),
        ("ANSWERED CLOSED CUT PLAYED", "cancelled", Sound.CUT),
        ("CANCELLED ANSWERED CUT", "cancelled", Sound.CUT),
        ("ALL_SAID PLAYED CANCELLED", "cancelled", Sound.HEARD),
        ("FAILED ANSWERED VOICE_FAILED PLAYED", "failed", Sound.UNHEARD),
    ],
)
def test_the_courses_of_a_spoken_turn(events, status, sound):
    state = after(TurnState(sound=Sound.PLAYING), *(TurnEvent[name] for name in events.split()))
    assert (state.status, state.sound) == (status, sound)
