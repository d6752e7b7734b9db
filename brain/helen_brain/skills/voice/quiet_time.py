"""For how long a room is not to be disturbed."""

from datetime import datetime

from helen_brain.language.spelling import DAY, HOUR
from helen_brain.language.when import EVERY_DAY, after, next_on, parse_when, resolve, seconds_until
from helen_brain.skills.voice.changes import GRAMMAR

LONGEST_DAYS = 30
_MORNING = 7 * 60


def end_of(words: str, now: datetime) -> datetime | None:
    """Of "for an hour" or "until seven". None if they name no moment in the coming days."""
    end = None
    if found := GRAMMAR.match(words, "for_a_length"):
        end = after(now, min(found["duration"], (LONGEST_DAYS + 1) * DAY))
    elif GRAMMAR.match(words, "for_an_hour"):
        end = after(now, HOUR)
    elif GRAMMAR.match(words, "for_the_night"):
        end = next_on(EVERY_DAY, _MORNING, now)
    elif GRAMMAR.at_start(words, "until"):
        moment = words.partition(" ")[2]
        when = parse_when(moment, now.date()) or parse_when(GRAMMAR.say("at_time", time=moment), now.date())
        end = resolve(when, now) if when and when.is_definite and not when.repeat else None
    return end if end and 0 < seconds_until(end, now) <= LONGEST_DAYS * DAY else None
