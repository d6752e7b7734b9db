from dataclasses import replace

import pytest

from helen_brain.core.plan import Later
from helen_brain.language.sentence import read
from helen_brain.language.when import after
from helen_brain.skills.timers import route_timer


@pytest.mark.parametrize(
    "heard",
    [
        "Cancel the scheduled command.",
        "Cancel turning off the bed light.",
        "Cancel the bed light timer.",
    ],
)
def test_a_command_for_later_is_listed_and_cancelled(home, heard):
    assert home.say("What's scheduled?") == "You have no scheduled commands, timers, alarms or reminders."
    later = Later(after(home.now, 600), "turn off the Bed Light", "{}")
    assert home.perform(later) == "I'll turn off the Bed Light in 10 minutes."
    assert home.route("What's scheduled?").reply == "You have a command to turn off the Bed Light in 10 minutes."
    assert home.say(heard) == "Cancelled the command to turn off the Bed Light in 10 minutes."
    assert home.timers == {}


@pytest.mark.parametrize(("last_turn", "is_meant"), [("set it", True), ("another", False), (None, False)])
def test_it_is_only_the_command_of_the_last_turn(home, last_turn, is_meant):
    home.perform(Later(after(home.now, 600), "turn off the Bed Light", "{}"))
    timers = [timer.model_copy(update={"turn": "set it"}) for timer in home.pending]
    plan = route_timer(read("Never mind, cancel it"), replace(home.scene(), last_turn=last_turn), timers)
    assert bool(plan and plan.action) == is_meant
