"""Asks for what a request about an event lacks, and takes the answer."""

from dataclasses import replace
from datetime import datetime

from helen_brain.language.follow_ups import as_follow_up, chosen_from
from helen_brain.language.sentence import Sentence
from helen_brain.language.when import When
from helen_brain.language.yes_no import answer as yes_or_no
from helen_brain.skills.house.agenda import CALENDAR, as_window
from helen_brain.skills.house.calendars import as_given, new_event, new_time_in, read_calendar, title_in
from helen_brain.skills.house.event_times import Times, split_times
from helen_brain.skills.house.request import EVENT_EDITS, Act, Change, Request
from helen_brain.skills.house.view import House
from helen_brain.skills.house.vocabulary import LEXICON
from helen_brain.skills.house.wording import say

_LONGEST_TITLE = 6  # words
_READ_OUT = ("1", "2", "3")


def event_question(change: Change) -> str | None:
    if change.act is Act.ADD_EVENT and not change.detail:
        times = change.times or Times()
        if times.start.day and not times.is_vague:
            return CALENDAR.say("which_hour" if times.start.clock is None else "which_half")
        return say("which_time")
    if change.act is Act.ADD_EVENT and change.value is None:
        return CALENDAR.say("which_title")
    if change.act in EVENT_EDITS and not (change.value or change.detail or change.form.isdigit()):
        return CALENDAR.say("which_day" if change.form == "all" else "which_event")
    return CALENDAR.say("to_when") if change.act is Act.MOVE_EVENT and not change.times else None


def event_answer(sentence: Sentence, request: Request, house: House, now: datetime) -> list[Request]:
    """Nothing if the words are no answer, as a new request is not."""
    change, gist = request.change, as_follow_up(sentence).gist
    if change.form == "which" and (picked := chosen_from(gist.words, _READ_OUT)):
        is_all = len(picked) > 1 and change.act is Act.CANCEL_EVENT
        return [replace(request, change=replace(change, form="all" if is_all else picked[0]))]
    rest, times = split_times(gist, now)
    if change.times and change.times.start.clock is not None and (half := CALENDAR.match(gist.words, "half_of_day")):
        rest, times = gist[:0], Times(When(part=half["half"]))
    title = title_in(rest)
    is_other = CALENDAR.find(title.words, "no_answer") or LEXICON.at(title.words.split() or [""], verb=True)
    if title and (is_other or len(title) > _LONGEST_TITLE or read_calendar(sentence, house, now)):
        return []
    if sentence.is_question or yes_or_no(sentence.source) is not None or not (title or times):
        return []
    if change.act is Act.ADD_EVENT:
        if title and not change.detail:  # it was the time that was asked for
            return []
        name = str(change.value) if change.value else as_given(title)
        return [new_event(request, name, (change.times or Times()).completed_by(times), now)]
    if change.form == "which" or not (change.value or change.detail or change.form.isdigit()):
        first, last, part = [*as_window(times).split("/"), "", ""][:3]
        days = f"{first}/{last}" if first else "/".join([*change.detail.split("/"), ""][:2])
        value = as_given(title) if CALENDAR.without(title.words, "any_event") else change.value
        form = "all" if change.form == "all" else ""
        return [replace(request, change=replace(change, value=value, detail=f"{days}/{part}".rstrip("/"), form=form))]
    if not (new := new_time_in(gist, now)):
        return []
    return [replace(request, change=replace(change, times=change.times.completed_by(new) if change.times else new))]
