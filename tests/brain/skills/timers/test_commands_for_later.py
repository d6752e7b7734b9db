import pytest

from helen_brain.core.plan import Later
from helen_brain.language.when import after


@pytest.mark.parametrize(
    "heard",
    [
        "Cancel that.",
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
