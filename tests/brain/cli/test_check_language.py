import re

import pytest

from support.brains import make_home
from support.checks import checked


@pytest.mark.slow
async def test_a_language_without_a_folder_has_no_yes_and_needs_voices(tmp_path):
    is_sound, report = await checked(make_home(tmp_path, 'language = "nl"'))
    assert not is_sound
    assert "note   language: Helen knows no yes in 'nl'" in report
    assert re.search(r"FAULT  language: An English voice would speak for .*Helen", report)


async def test_a_language_with_a_folder_passes(tmp_path):
    assert "language:" not in (await checked(make_home(tmp_path, 'language = "de"')))[1]
