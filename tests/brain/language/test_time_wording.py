from datetime import UTC, datetime, timedelta

import pytest

from helen_brain.language.catalog import use_language
from helen_brain.language.time_wording import describe_due

NOW = datetime(2027, 3, 2, 14, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    ("minutes", "english", "german", "french"),
    [
        (1, "in 1 minute", "in einer Minute", "dans une minute"),
        (10.5, "in 10 minutes and 30 seconds", "in 10 Minuten und 30 Sekunden", "dans 10 minutes et 30 secondes"),
        (295, "at 7:00 in the evening", "um 19 Uhr", "à 19 heures"),
        (1315, "tomorrow at 12:00 noon", "morgen um 12 Uhr", "demain à midi"),
        (3 * 1440, "on Friday at 2:05 in the afternoon", "am Freitag um 14:05 Uhr", "vendredi à 14 heures 5"),
        (
            30 * 1440,
            "on Thursday, April 1 at 2:05 in the afternoon",
            "am Donnerstag, 1. April um 14:05 Uhr",
            "le jeudi 1er avril à 14 heures 5",
        ),
    ],
)
def test_when_something_is_due(minutes, english, german, french):
    for code, said in {"en": english, "de": german, "fr": french, "nl": english}.items():
        with use_language(code):
            assert describe_due(NOW + timedelta(minutes=minutes), NOW) == said
