"""The brain may not import the satellite, so what it knows of one is held true here."""

import typer.main

from helen_brain.cli import image
from helen_brain.language.wake_phrase import strip_wake
from helen_satellite.command import app
from helen_satellite.wake import BUILT_IN


def test_an_image_passes_on_only_options_that_the_satellite_has():
    options = {name for parameter in typer.main.get_command(app).params for name in parameter.opts}
    assert set(image.PASSED_ON) <= options


def test_the_brain_knows_each_built_in_wake_word():
    assert sorted(image._BUILT_IN_WORDS) == BUILT_IN
    assert {strip_wake(f"{word.replace('_', ' ')}, lights off") for word in BUILT_IN} == {"lights off"}
