"""What a loosely worded order may ask of the timers, as sentences that they take."""

from datetime import date

from helen_brain.core.layout import say_where
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.language.time_wording import say_length
from helen_brain.language.when import LONGEST_PHRASE, When, parse_when
from helen_brain.skills.timers.picking import ORDERS
from helen_brain.skills.timers.requests import Mentioned, NewTimer
from helen_brain.skills.timers.rooms import split_room
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING, is_name

LOOSE = Grammar("timers/loose")


def rewordings(order: Sentence, subject: str, context: Scene) -> list[str]:
    """`subject` is that of the examples that the order is like."""
    words = order.words
    if found := LOOSE.match(words, "Reworded"):
        rest = order.part(found, "rest")
        if found["offer"] != "cancel" or LOOSE.find(rest.words, "any_kind"):
            return [LOOSE.say(found["offer"], rest=rest.text)]
    rest, room = next(split_room(order, context.layout), (order, None))
    return [f"{offer} {say_where([room.name])}" if room else offer for offer in _new_ones(rest, subject, context)]


def _new_ones(order: Sentence, subject: str, context: Scene) -> list[str]:
    if LOOSE.find(words := order.words, "not_new"):
        return []
    if LOOSE.find(words, "wants_alarm") and (timed := _time_in(order, context.now.date())):
        is_waking = not LOOSE.find(words, "alarm") or SETTING.find(words, "waking")
        return [LOOSE.say("alarm", time=timed[1].text, is_delay=timed[0].delay is not None, is_waking=is_waking)]
    length = ORDERS.find(words, "length")
    if length and (subject == "timer_order" or LOOSE.find(words, "timer")):
        dish = LOOSE.find(words, "dish")
        name = order.part(dish, "name").text if dish and is_name(dish["name"]) else ""
        return [LOOSE.say("timer", time=order[length.start : length.end].text, name=name)]
    return []


def for_another_thing(order: Sentence, context: Scene) -> list[str]:
    """After a tea timer, "and the eggs" may ask for one like it."""
    follow = as_follow_up(order)
    name = follow.gist[1:] if LOOSE.at_start(follow.gist.words, "the") else None
    match context.topic:
        case Mentioned(_, NewTimer("timer", _, When(delay=int(seconds)))) if name and is_name(name.words):
            return [LOOSE.say("timer", time=say_length(seconds), name=name.text)] if follow.adds else []
    return []


def _time_in(order: Sentence, today: date) -> tuple[When, Sentence] | None:
    """The longest run of words that names a moment."""
    for size in range(min(len(order), LONGEST_PHRASE), 0, -1):
        for said in (order[start : start + size] for start in range(len(order) - size + 1)):
            if not LOOSE.at_start(said.words, "leads_to_a_time") and (when := _moment(said.words, today)):
                return when, said
    return None


def _moment(words: str, today: date) -> When | None:
    when = parse_when(words, today) if any(map(str.isdigit, words)) else None
    return when if when and when.is_definite else None
