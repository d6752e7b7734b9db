from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from helen_brain.skills.commands.figures import as_said

NOW = datetime(2027, 3, 1, 12, tzinfo=ZoneInfo("America/Denver"))


@pytest.mark.parametrize(
    ("printed", "said"),
    [
        ("It is 58.333333333333336 degrees.", "It is 58.3 degrees."),
        ("It is -0.30000000000000004°C.", "It is -0.3°C."),
        ("It ran at 2027-03-01T02:30:00.123456789Z.", "It ran yesterday at 7:30 in the evening."),
        ("Last run: 2027-03-01 17:05+01:00.", "Last run: at 9:05 in the morning."),
    ],
)
def test_a_programs_figures_are_said_as_people_say_them(printed, said):
    assert as_said(printed, NOW) == said


@pytest.mark.parametrize(
    "text",
    ["Version 1.2345 at 10.0.0.12.", "tank@2027-03-01T02:30:00Z", "At 2027-13-01T02:30Z.", "At 2027-03-01 02:30."],
)
def test_versions_names_and_doubtful_times_stay(text):
    assert as_said(text, NOW) == text
