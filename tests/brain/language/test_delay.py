from datetime import UTC, datetime

import pytest

from helen_brain.language.delay import split_due
from helen_brain.language.sentence import read
from helen_brain.language.time_wording import describe_due
from helen_brain.language.when import after

NOW = datetime(2027, 3, 2, 14, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    ("heard", "command", "due"),
    [
        ("Turn off the Bed Light in ten minutes.", "Turn off the Bed Light", "in 10 minutes"),
        ("After 1 hour 5 minutes, close the blinds", "close the blinds", "at 3:10 in the afternoon"),
        ("turn the fan on at 7 p.m., please", "turn the fan on", "at 7:00 in the evening"),
        ("Tomorrow at eight open the blinds", "open the blinds", "tomorrow at 8:00 in the morning"),
        ("tomorrow turn on lamp 2 at 6.30 am", "turn on lamp 2", "tomorrow at 6:30 in the morning"),
        ("set the heating to 20 at 7", "set the heating to 20", "at 7:00 in the evening"),
        ("turn the fan on 10 minutes from now", "turn the fan on", "in 10 minutes"),
    ],
)
def test_a_delay_is_split_from_its_command(heard, command, due):
    rest, moment = split_due(read(heard), NOW)
    assert (rest.text, describe_due(moment, NOW)) == (command, due)


@pytest.mark.parametrize(
    "heard",
    [
        "set the volume at 10",
        "turn on the lamp at 50%",
        "turn on the lamp at 100",
        "turn on the fan for 5 minutes",
        "turn on the light in bedroom 2",
        "open the blinds every day at 7",
        "open the blinds at 7 am today",
        "in ten minutes",
    ],
)
def test_what_is_not_one_future_moment_is_no_delay(heard):
    assert split_due(read(heard), NOW) is None


def test_a_delay_is_read_back_as_it_was_said_a_moment_later():
    heard_at = after(NOW, 7.25)
    _, due = split_due(read("lights off in 10 minutes"), heard_at)
    assert describe_due(due, after(heard_at, 1.5)) == "in 10 minutes"
