"""All that a sentence asks to have set, with its room and its repeat."""

from dataclasses import replace
from datetime import date

from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.skills.timers.cycles import CYCLES, split_bounds, split_cycle
from helen_brain.skills.timers.reminders import read_reminder, read_twice
from helen_brain.skills.timers.requests import NewTimer
from helen_brain.skills.timers.rooms import room_called, split_room
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING, read_new


def read_settings(sentence: Sentence, context: Scene) -> list[NewTimer]:
    today = context.now.date()
    whole = _with_repeat(sentence, today)
    for rest, room in split_room(sentence, context.rooms, may_be_any=not whole):
        # "Remind me to shut the window in the bedroom" rings where it is said.
        is_text = any(new.kind == "reminder" and room.words in spelled(new.name) for new in whole)
        asked = [] if is_text else _with_repeat(rest, today)
        if len(asked) == 1 or (asked and room.tokens[-1] == sentence.tokens[-1]):
            return [replace(new, room=room.text) for new in asked]
    return [_in_the_room_of_its_name(new, context) for new in whole]


def _in_the_room_of_its_name(new: NewTimer, context: Scene) -> NewTimer:
    """ "An alarm for the bedroom"."""
    is_one = new.kind == "alarm" and SETTING.match(spelled(new.name), "named_as_a_room")
    return replace(new, name="", room=new.name) if is_one and room_called(new.name, context.rooms) else new


def repeats_otherwise(new: NewTimer) -> bool:
    """Whether words about its repeat were taken for its text."""
    rules = ("other_repeat", "other_bound") if new.cycle or new.when.repeat else ("other_repeat",)
    return bool(CYCLES.find(spelled(new.name), *rules))


def _with_repeat(sentence: Sentence, today: date) -> list[NewTimer]:
    rest, cycle = split_cycle(sentence)
    if cycle or CYCLES.find(sentence.words, "repeats"):
        rest, first, last = split_bounds(rest, today)
        asked = _plainly(rest.request(), today)
        if asked and all(new.kind != "timer" and (cycle or new.when.repeat) for new in asked):
            return [replace(_from(first, new), cycle=cycle, last=last) for new in asked]
    return _plainly(sentence, today)


def _from(first: date | None, new: NewTimer) -> NewTimer:
    if first is None:
        return new
    weekdays = (new.when.day.weekday(),) if new.when.day and new.when.by_weekday else new.when.repeat
    return replace(new, when=replace(new.when, day=first, by_weekday=False, repeat=weekdays))


def _plainly(sentence: Sentence, today: date) -> list[NewTimer]:
    reminder = read_reminder(sentence, today)
    return read_twice(sentence, today) or ([reminder] if reminder else read_new(sentence, today))
