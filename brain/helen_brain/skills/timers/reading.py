"""All that a sentence asks to have set, with its room and its repeat."""

from dataclasses import replace
from datetime import date

from helen_brain.language.delay import split_when
from helen_brain.language.sentence import Sentence, read_whole
from helen_brain.language.spelling import spelled
from helen_brain.skills.timers.cycles import CYCLES, split_bounds, split_cycle
from helen_brain.skills.timers.reminders import read_reminder, read_twice
from helen_brain.skills.timers.requests import NewTimer
from helen_brain.skills.timers.rooms import split_room
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING, read_new


def read_settings(sentence: Sentence, context: Scene) -> list[NewTimer]:
    today = context.now.date()
    whole = _with_repeat(sentence, today)
    for rest, area in split_room(sentence, context.layout, may_be_any=not whole):
        asked = _with_repeat(rest, today)
        # "Remind me to shut the window in the bedroom" rings where it is said.
        is_text = bool(asked and whole) and whole[0].kind == "reminder" and whole[0].name != asked[0].name
        if not is_text and (len(asked) == 1 or (asked and sentence.words.startswith(rest.words))):
            return [replace(new, area=area) for new in asked]
    return [_in_the_room_of_its_name(new, context) for new in whole]


def _in_the_room_of_its_name(new: NewTimer, context: Scene) -> NewTimer:
    """ "An alarm for the bedroom"."""
    name = read_whole(new.name)
    found = new.kind == "alarm" and SETTING.match(name.words, "named_as_a_room") and context.layout.area_at(name, 0)
    has_a_speaker = found and any(found[0].holds(origin.room) for origin in context.layout.satellites)
    return replace(new, name="", area=found[0]) if found and has_a_speaker else new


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
    if asked := read_twice(sentence, today) or ([reminder] if reminder else read_new(sentence, today)):
        return asked
    rest = _without_its_reason(sentence, today)
    return read_new(rest, today) if rest else []


def _without_its_reason(sentence: Sentence, today: date) -> Sentence | None:
    """ "I'm boiling eggs, set a timer" or "... so I can go to the gym". A reason that says when is more than that."""
    first, *others = sentence.parted(",")
    if len(others) == 1 and SETTING.match(first.words, "reason_before"):
        reason, rest = first, others[0].request()
    elif found := SETTING.find(sentence.words, "reason_after"):
        reason, rest = sentence[found.start :], sentence[: found.start]
    else:
        return None
    says_when = any(map(str.isdigit, reason.words)) or split_when(reason, today, inside=True)
    return None if says_when else rest
