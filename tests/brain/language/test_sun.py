from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from helen_brain.language.delay import split_due, sun_out_of_sight
from helen_brain.language.sentence import read

NOW = datetime(2027, 7, 6, 21, 0, tzinfo=ZoneInfo("Europe/London"))  # a Tuesday
SUN = {"sunset": datetime(2027, 7, 6, 20, 19, 40, tzinfo=UTC), "sunrise": datetime(2027, 7, 7, 3, 51, tzinfo=UTC)}


@pytest.mark.parametrize(
    ("heard", "due"),
    [
        ("close the blinds at sunset", "Tue 21:20"),
        ("At sundown tonight, close the blinds", "Tue 21:20"),
        ("close the blinds when the sun goes down", "Tue 21:20"),
        ("close the blinds ten minutes before sunset", "Tue 21:10"),
        ("close the blinds half an hour before sunset", "Wed 20:50"),
        ("close the blinds three hours after sunset today", "Wed 00:20"),
        ("close the blinds tomorrow at sunset", "Wed 21:20"),
        ("close the blinds at sunrise", "Wed 04:51"),
    ],
)
def test_the_sun_says_when(heard, due):
    rest, moment = split_due(read(heard), NOW, sun=SUN)
    assert (rest.words, f"{moment:%a %H:%M}") == ("close the blinds", due)
    assert split_due(read(heard), NOW) is None
    assert sun_out_of_sight(read(heard), NOW, {}).startswith("I can't see when sun")


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("close the blinds at sunset on Saturday", "I can't see the time of sunset on that day"),
        ("close the blinds at sunset every day", "I can't repeat something at each sunset"),
        ("close the blinds 99999999999 hours after sunset", "I can't see the time of sunset on that day"),
        ("close the blinds at dusk", "I can't see when dusk is"),
    ],
)
def test_what_the_next_sunset_does_not_tell_is_not_guessed(heard, reply):
    assert split_due(read(heard), NOW, sun=SUN) is None
    assert sun_out_of_sight(read(heard), NOW, SUN).startswith(reply)


@pytest.mark.parametrize(
    "heard",
    ["turn on sunset", "lights on until sunset", "lights on after sunset", "lights on for an hour after sunset"],
)
def test_other_talk_of_the_sun_names_no_moment(heard):
    assert split_due(read(heard), NOW, sun=SUN) is None
