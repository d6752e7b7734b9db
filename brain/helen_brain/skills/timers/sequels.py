"""The last request once more, for something else: "do the same for the eggs", "another one at seven"."""

from collections.abc import Sequence
from dataclasses import replace

from helen_brain.core.plan import Plan
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled
from helen_brain.language.when import When
from helen_brain.skills.timers.managing import choose, order_plan
from helen_brain.skills.timers.picking import pick_by_name
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.requests import Mentioned, NewTimer, Order
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING, on_days_of, with_time_and_name
from helen_brain.skills.timers.skipping import split_days
from helen_brain.skills.timers.starting import start_plan


def sequel(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    match context.topic:
        case Mentioned(_, NewTimer() as last) if not sentence.is_negated:
            new = _another(sentence, last, context)
            return start_plan([replace(new, area=last.area)], timers, context) if new else None
        case Mentioned(_, Order("skip" | "unskip" as verb)) if (follow := as_follow_up(sentence)).adds:
            rest, days = split_days(follow.gist.words, context.now)  # "and Friday"
            return order_plan(Order(verb, follow.gist.words), context, timers) if days and not rest else None
        case Mentioned(_, Order() as last) if last.verb not in ("skip", "unskip", "change"):
            follow = as_follow_up(sentence)
            # "What about the eggs?" repeats a question, but cancels nothing.
            if not follow.corrects and (last.verb == "status" if follow.wonders else follow.adds):
                pending = [timer for timer in timers if timer.is_pending(context.now) and timer.kind != "later"]
                named = pick_by_name(SETTING.without(follow.gist.words, "noun"), pending)
                return choose(Order(last.verb, seconds=last.seconds), named, context, timers) if named else None
    return None


def _another(sentence: Sentence, last: NewTimer, context: Scene) -> NewTimer | None:
    blank = NewTimer(last.kind, is_waking=last.is_waking)
    for match in SETTING.matches(sentence.words, "Again"):
        if match["needs_an_and"] and not as_follow_up(sentence).adds:
            continue
        for new in with_time_and_name(blank, sentence.part(match, "after"), context.now.date()):
            is_a_purpose = bool(SETTING.at_start(spelled(new.name), "opener"))
            if (new.name or not match["needs_an_and"]) and (not new.name or is_a_purpose == (last.kind == "reminder")):
                keeps_name = match["is_the_same"] or last.kind == "reminder"
                return _filled_in(replace(new, name=new.name or last.name) if keeps_name else new, last)
    return None


def _filled_in(new: NewTimer, last: NewTimer) -> NewTimer | None:
    """What is not said of the time is as it was. With no time at all, Helen asks for one."""
    if new.amount and last.when.delay:
        length = new.amount.in_unit_of(last.when.delay)
        return NewTimer(new.kind, new.name, length) if length else new
    if new.when == When():
        is_a_twin = last.when.delay is None and new.name in ("", last.name)
        return new if is_a_twin else replace(new, when=last.when)
    if new.when.delay is not None:
        return new
    if new.kind == "timer":  # "the same for tomorrow"
        return None
    if not new.when.has_a_time:
        return replace(new, when=on_days_of(new.when, last.when))
    is_dated = new.when.day or new.when.repeat or last.when.delay is not None
    return new if is_dated else replace(new, when=on_days_of(last.when, new.when))
