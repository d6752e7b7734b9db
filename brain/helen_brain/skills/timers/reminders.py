"""Reading a request for a reminder."""

from dataclasses import replace
from datetime import date

from helen_brain.language.delay import split_when
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import When, parse_when
from helen_brain.skills.timers.requests import NewTimer
from helen_brain.skills.timers.setting import SETTING, as_subject, with_time


def read_reminder(sentence: Sentence, today: date) -> NewTimer | None:
    match = SETTING.match(sentence.words, "Remind")
    if not (match and (new := with_time(NewTimer("reminder"), sentence.part(match, "lead").request().words, today))):
        return None
    when, subject = _split_leading(new.when, sentence.part(match, "after"), today)
    if (timed := split_when(subject, today)) and not timed.leads:
        is_ours = when != When() or not SETTING.find(timed.rest.words, "other_time")
        if is_ours and (fuller := parse_when(timed.words, today, when)):
            when, subject = fuller, replace(timed.rest, after=())
    if when == When() and SETTING.at_start(subject.words, "recalling"):
        return None
    if SETTING.at_start(subject.words, "opens_a_subject"):
        return NewTimer("reminder", as_subject(subject), when)
    # "Remind me how this works" sets nothing.
    return None if SETTING.without_trailing(subject.words, "unfinished") else replace(new, when=when)


def _split_leading(earlier: When, said: Sentence, today: date) -> tuple[When, Sentence]:
    """At the last word that can open a subject and has only a time before it: "at ten to seven to leave"."""
    starts = [found.start for found in SETTING.find_all(said.words, "opens_a_subject")]
    for start in [] if SETTING.at_start(said.words, "gives_a_subject") else [len(said), *starts[::-1]]:
        if start - 1 not in starts and (when := parse_when(said[:start].words, today, earlier)):
            return when, said[start:]
    return earlier, said
