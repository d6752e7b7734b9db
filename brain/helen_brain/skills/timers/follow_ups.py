"""Words that make sense only after the last turn: answers to Helen's questions, and afterthoughts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from helen_brain.core.plan import Plan
from helen_brain.language.follow_ups import as_follow_up, chosen_from, withdraws
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.when import When, after, parse_when, seconds_until
from helen_brain.skills.timers.actions import Start
from helen_brain.skills.timers.managing import choose, order_plan, tell
from helen_brain.skills.timers.orders import aimed_at, read_order
from helen_brain.skills.timers.picking import ORDERS, content_of, is_a_place, pick, with_left
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.requests import Amount, Mentioned, NewTimer, Order, unit_of
from helen_brain.skills.timers.rooms import split_room
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import SETTING, as_subject, is_name, read_name, with_time
from helen_brain.skills.timers.starting import start_plan
from helen_brain.skills.timers.wording import say

_AFTERTHOUGHT_WITHIN = 30  # seconds of the start


def follow_up(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    now = context.now
    pending = {timer.id: timer for timer in timers if timer.is_pending(now)}
    match context.question, context.topic:
        case Mentioned(), _ if withdraws(sentence):
            return tell("it withdraws the request", say("withdrawn"))
        case Mentioned(ids, Order() as order), _:
            return _answer_which(sentence, order, [pending.get(id) for id in ids], context, timers)
        case Mentioned(ids, NewTimer() as lacking), _:
            rest, room = next(split_room(sentence, context.layout), (sentence, None))
            new = _answer_when(rest, replace(lacking, area=room) if room else lacking, now.date())
            return start_plan([new], timers, context, ids) if new else None
        case _, Mentioned((id,), NewTimer() as new) if (timer := pending.get(id)) and timer.paused_left is None:
            if seconds_until(now, timer.set_at) <= _AFTERTHOUGHT_WITHIN:
                return _afterthought(sentence, new, timer, context, timers)
    return None


def _answer_which(
    sentence: Sentence, asked: Order, options: list[Timer | None], context: Scene, timers: Sequence[Timer]
) -> Plan | None:
    now, words, offered = context.now, as_follow_up(sentence).gist.words, list(filter(None, options))
    answer = read_order(words, now.date()) or aimed_at(Order(asked.verb), words)  # "cancel the first one"
    content = content_of(answer.target)
    every = bool((answer.every and content) or ORDERS.find(answer.target, "every"))
    is_another_kind = answer.kinds and not any(timer.kind in answer.kinds for timer in offered)
    if answer.verb != asked.verb or is_another_kind or not (content or every):
        return None
    if answer.kinds and not content and ORDERS.at_start(answer.target, "the_lot"):
        return None  # "cancel all reminders" is a request of its own, and wider than the question
    number = ORDERS.match(content, "place")
    if None in options and (number or is_a_place(content.partition(" ")[0])):
        return tell("the list that it counts has changed", say("list_changed"))
    chosen = pick(answer.target, offered, now)
    if not chosen and number:
        chosen = offered[number["integer"] - 1 : number["integer"]]
    if not chosen and (length := ORDERS.match(content, "length")):
        chosen = with_left(length["duration"], offered, now)
    return choose(replace(asked, target=answer.target, every=every), chosen, context, timers) if chosen else None


def _answer_when(sentence: Sentence, lacking: NewTimer, today: date) -> NewTimer | None:
    words = SETTING.without_leading(as_follow_up(sentence).gist.words, "suggesting")
    lacking = replace(lacking, is_waking=lacking.is_waking or bool(SETTING.find(sentence.words, "waking")))
    blank = replace(lacking, when=When(), amount=None)
    if lacking.kind != "timer":
        new = with_time(lacking, words, today) or with_time(blank, words, today)
        return None if new == lacking else new
    if lacking.amount and (seconds := _with_its_unit(lacking.amount, words, sentence)):
        return replace(blank, when=When(delay=seconds))
    new = with_time(blank, words, today)
    return new if new and (new.amount or new.when.delay is not None) else None


def _with_its_unit(amount: Amount, words: str, sentence: Sentence) -> int | None:
    """ "The first one", "minutes", or the rest of a length that was cut off: "... and a half hours"."""
    units = chosen_from(words, amount.units)
    if named := SETTING.match(words, "unit_alone"):  # the "seconds" of 1:30 are its 30
        units = [max(named["unit"], amount.units[1]) if named["unit"] else amount.units[named["size"]]]
    if len(units) == 1:
        return round(amount.size * units[0])
    whole = ORDERS.match(read(f"{amount.size:g} {sentence.whole.text}").words, "length")
    return whole["duration"] if whole and _goes_on(sentence) else None


def _afterthought(
    sentence: Sentence, new: NewTimer, timer: Timer, context: Scene, timers: Sequence[Timer]
) -> Plan | None:
    """ "... and ten minutes", "... pm", "... to call Mum": the rest of a request that was ended too early."""
    now, follow = context.now, as_follow_up(sentence)
    room = next((room for rest, room in split_room(follow.gist, context.layout) if not rest), None)
    if room and not follow.adds and (new.kind != "reminder" or follow.corrects):
        return _retimed(replace(new, area=room), timer, context, timers)
    if follow.corrects and follow.gist.words[:1].isdigit():
        to = with_time(NewTimer("timer"), follow.gist.words, now.date())
        return order_plan(Order("change", to=to), context, timers) if to else None
    if timer.seconds:
        when = _lengthened(timer.seconds, sentence)
    else:  # with its "and", a number is another time and not this one's minutes
        when = parse_when((sentence.whole if _goes_on(sentence) else sentence).words, now.date(), new.when)
    if when and when != new.when:
        new = replace(new, when=when)
    elif not new.name and (name := _name_given(sentence, new)):
        new = replace(new, name=name)
    elif new.name and new.kind == "timer" and _renames(sentence, follow.gist):
        new = replace(new, name=follow.gist.text)
    else:
        return None
    return _retimed(new, timer, context, timers)


def _retimed(new: NewTimer, timer: Timer, context: Scene, timers: Sequence[Timer]) -> Plan:
    plan = start_plan([new], timers, context, (timer.id,))
    if not (timer.seconds and new.when.delay and isinstance(plan.action, Start)):
        return plan
    # It has been counting since the first words.
    draft = replace(plan.action.drafts[0], due=after(timer.due, new.when.delay - timer.seconds))
    return replace(plan, action=Start((draft,)))


def _renames(sentence: Sentence, gist: Sentence) -> bool:
    """ "No, I said peas"."""
    return bool(SETTING.find(sentence.words, "renames_it")) and len(gist) == 1 and is_name(gist.words)


def _goes_on(sentence: Sentence) -> bool:
    return bool(SETTING.at_start(sentence.whole.words, "and"))


def _lengthened(seconds: int, sentence: Sentence) -> When | None:
    words, adds, unit = sentence.words, _goes_on(sentence), unit_of(seconds)
    if adds and SETTING.match(words, "half"):
        return When(delay=seconds + unit // 2)
    more = ORDERS.match(words, "length")
    return When(delay=seconds + more["duration"]) if more and (adds or more["duration"] < unit) else None


def _name_given(sentence: Sentence, new: NewTimer) -> str | None:
    if new.kind != "reminder":
        return read_name(sentence) if SETTING.at_start(sentence.words, "names_it") else None
    is_one = SETTING.at_start(sentence.words, "gives_a_subject") and not SETTING.at_start(sentence.words, "remark")
    return as_subject(sentence) if is_one else None
