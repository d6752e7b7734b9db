"""From an order about existing timers to its plan, asking "Which one?" where more than one fits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.core.plan import Context, Ending, Plan, Topic
from helen_brain.language.replies import listed
from helen_brain.language.respelling import HOUR, MINUTE
from helen_brain.language.when import NOON, When, days_as_words, parse_when, seconds_until
from helen_brain.skills.timers import wording
from helen_brain.skills.timers.actions import Adjust
from helen_brain.skills.timers.orders import Order
from helen_brain.skills.timers.phrases import as_name
from helen_brain.skills.timers.picking import EVERY, content_words, pick, pick_by_name
from helen_brain.skills.timers.record import RUNG_KEPT, SNOOZE, Timer
from helen_brain.skills.timers.setting import Wish, is_security_alarm
from helen_brain.skills.timers.starting import Mentioned, start_plan

_PRONOUNS = ("", "it", "that", "this", "that 1", "them", "those")
_EXCEPT = re.compile(r"\b(?:except(?: for)?|but(?: not| keep| leave)?|apart from|other than|besides)\b")
_JUST_NOW = MINUTE
_MOST_BARE_HOURS = 4
_COUNTDOWNS_ONLY = {"pause": "pause", "resume": "resume", "restart": "restart", "add": "add or take time on"}


@dataclass(frozen=True)
class Which(Topic):
    """The open question "Which one?"."""

    order: Order
    ids: tuple[str, ...]  # in the order they were offered


def say(reply: str, why: str, topic: Mentioned | None = None) -> Plan:
    return Plan(branch="timer", why=why, reply=reply, topic=topic)


def order_plan(order: Order, context: Context, timers: Sequence[Timer]) -> Plan | None:
    now = context.now
    if plan := _about_what_rang(order, context, timers):
        return plan
    pending = [_up_to_date(timer, now) for timer in timers if timer.is_pending(now)]
    is_a_time = order.when.isdigit() or parse_when(order.when, now.date())
    if order.verb == "change" and not (is_a_time and "later" not in order.kinds):
        return None  # "make it warmer", "change the alarm to away"
    if not order.kinds:
        return _without_a_noun(order, context, pending)
    of_kind = [timer for timer in pending if timer.kind in order.kinds]
    if order.doubtful and order.verb == "resume":
        of_kind = [timer for timer in of_kind if timer.paused_left is not None]
    if order.verb in _COUNTDOWNS_ONLY and "timer" not in order.kinds:
        reply = f"I can only {_COUNTDOWNS_ONLY[order.verb]} timers. You can change or cancel the others."
        return say(reply, "only timers count down") if of_kind else None
    if of_kind and len(halves := _EXCEPT.split(order.target, 1)) == 2:
        return _all_but(replace(order, target=halves[0]), halves[1], of_kind, context, timers)
    if chosen := pick(order.target, of_kind, now):
        if order.verb == "cancel" and (kept := _would_lose_other_days(order, chosen, now)):
            return say(
                kept, "it may not mean the whole of a repeating alarm", Mentioned(tuple(timer.id for timer in chosen))
            )
        return choose(order, chosen, context, timers, every=order.plural or bool(EVERY.search(order.target)))
    # People call a command for later a timer too: "cancel the porch light timer".
    if "timer" in order.kinds and (named := pick_by_name(order.target, [t for t in pending if t.kind == "later"])):
        return choose(order, named, context, timers, every=False) if order.verb in ("cancel", "status") else None
    return None if order.doubtful else _none_fits(order, of_kind, now)


def _all_but(order: Order, spared: str, of_kind: list[Timer], context: Context, timers: Sequence[Timer]) -> Plan:
    now = context.now
    kept = pick(spared, of_kind, now) if content_words(spared) else []
    if not kept:
        reply = f"I can't tell which to leave out, so I've changed nothing. {wording.say_status(of_kind, now)}"
        return say(reply, "the exception fits none")
    if not (chosen := [timer for timer in pick(order.target, of_kind, now) if timer not in kept]):
        return say("There are no others, so I've changed nothing.", "the exception leaves none")
    return choose(order, chosen, context, timers, every=True)


def _up_to_date(timer: Timer, now: datetime) -> Timer:
    """With no brain running, a repeating alarm's stored time may have gone by."""
    return timer.model_copy(update={"due": timer.repeat.next_after(now)}) if timer.repeat else timer


def _about_what_rang(order: Order, context: Context, timers: Sequence[Timer]) -> Plan | None:
    """ "Stop the alarm" at 7:01 means the noise, and must not cancel tomorrow's."""
    now = context.now
    about_it = order.target in (*_PRONOUNS, "me") and not order.kinds
    if order.verb in ("status", "pause", "resume", "change") or not (order.kinds or about_it):
        return None
    recent = RUNG_KEPT if order.verb == "snooze" or order.silences else 2 * _JUST_NOW
    rung = [timer for timer in timers if timer.rang and -timer.left(now) <= recent]
    # People call any ringing "the alarm".
    rung = [timer for timer in rung if about_it or timer.kind in order.kinds or "alarm" in order.kinds]
    rung = [timer for timer in rung if timer.origin.room == context.room] or rung
    rung = rung if about_it else pick(order.target, rung, now)
    if order.verb != "snooze":
        # Whatever was set since then is the likelier subject.
        rivals = [t for t in timers if t.origin.room == context.room and (about_it or t.kind in order.kinds)]
        rung = [timer for timer in rung if not any(rival.set_at > timer.due for rival in rivals)]
        if (about_it and order.verb == "cancel") or order.plural or EVERY.search(order.target):
            return None
    if not rung:
        return say("Nothing has just rung.", "nothing to snooze") if order.verb == "snooze" else None
    if order.verb == "cancel":
        return Plan(
            branch="timer", why="it stops what rang", action=Adjust("cancel", tuple(timer.id for timer in rung))
        )
    latest = max(rung, key=lambda timer: timer.due)
    if order.seconds < 0 or (order.verb == "restart" and latest.kind != "timer"):
        return None
    action = Adjust("restart", (latest.id,))
    if order.verb != "restart":
        action = Adjust("snooze", (latest.id,), order.seconds or SNOOZE)
    ending = Ending.COMPLETE if order.seconds else Ending.NARROWABLE
    return Plan(
        branch="timer", why="it puts off what rang", action=action, ending=ending, topic=Mentioned((latest.id,))
    )


def _without_a_noun(order: Order, context: Context, pending: list[Timer]) -> Plan | None:
    """ "Cancel it", "how long is left", "cancel the pizza". They are ours only if they point at something set."""
    if order.silences or order.verb == "snooze":
        return None  # "stop it" and "turn it off" belong to the reply or to the house
    usable = [timer for timer in pending if timer.kind == "timer" or order.verb not in _COUNTDOWNS_ONLY]
    usable = [timer for timer in usable if timer.kind != "later" or order.verb != "change"]
    if order.target not in _PRONOUNS:
        # "Pause the Beatles" is for the house even if a timer bears that name.
        chosen = pick_by_name(order.target, usable) if order.verb not in ("pause", "resume", "restart") else []
    elif isinstance(context.topic, Mentioned) and (order.target or order.verb != "status"):
        chosen = [timer for timer in usable if timer.id in context.topic.ids]
    elif order.verb == "cancel":
        # A command for later was planned by the house branch, whose topic names the device and not the command.
        here = [timer for timer in usable if timer.kind == "later" and timer.origin.room == context.room]
        chosen = [timer for timer in here if seconds_until(timer.set_at, context.now) > -_JUST_NOW][-1:]
    else:
        chosen = [timer for timer in usable if timer.kind == "timer" and not order.target]
    return choose(order, chosen, context, pending, every=order.target in ("them", "those")) if chosen else None


def _would_lose_other_days(order: Order, chosen: list[Timer], now: datetime) -> str:
    days = (parse_when(word, now.date()) for word in content_words(order.target))
    repeating = [timer for timer in chosen if timer.repeat]
    if not repeating:
        return ""
    which = wording.tell_apart(repeating[0], chosen, now)
    if order.silences and not order.plural and not content_words(order.target):
        return f'Nothing is ringing. Say "cancel it" to cancel {which}.'
    if any(when and when.day for when in days):
        return f'I can\'t skip one day of {which}. Say "cancel it" to cancel it for every day.'
    return ""


def _none_fits(order: Order, of_kind: list[Timer], now: datetime) -> Plan | None:
    said = " ".join(content_words(order.target))
    may_be_security = order.kinds == ("alarm",) and not order.plural and (order.silences or order.verb == "status")
    if "alarm" in order.kinds and (is_security_alarm(said) or (may_be_security and order.target == "the")):
        return None
    is_a_target = as_name(said) is not None or parse_when(said, now.date()) or order.kinds == ("reminder",)
    if not is_a_target or (order.verb == "status" and len(said.split()) > 2 and not parse_when(said, now.date())):
        return None
    if not of_kind:
        return say(f"You have no {listed([wording.NOUNS[kind] + 's' for kind in order.kinds], 'or')}.", "none is set")
    noun = wording.NOUNS[order.kinds[0]]
    return say(f"I found no such {noun}. {wording.say_status(of_kind, now)}", f"no {noun} fits the words")


def choose(order: Order, chosen: Sequence[Timer], context: Context, timers: Sequence[Timer], *, every: bool) -> Plan:
    now = context.now
    if order.verb in ("pause", "resume"):
        chosen = [timer for timer in chosen if (timer.paused_left is None) == (order.verb == "pause")] or chosen
    ids = tuple(timer.id for timer in chosen)
    if order.verb == "status":
        soonest_first = sorted(chosen, key=lambda timer: timer.left(now))
        return say(wording.say_status(soonest_first, now), "it asks what is set", Mentioned(ids))
    if len(chosen) > 1 and (order.verb == "change" or not (every or " and " in order.target)):
        options = wording.some_of([wording.tell_apart(timer, chosen, now) for timer in chosen], "or")
        reply = f"Which one: {options}?"
        return Plan(
            branch="timer", why="several fit", reply=reply, question=Which(order, ids), ending=Ending.NARROWABLE
        )
    if order.verb == "change":
        return start_plan([_changed_wish(chosen[0], order.when, now)], timers, now, replacing=chosen[0])
    # "Cancel all the timers" may go on "in the kitchen", and "cancel the timer" may go on "for the pizza".
    narrowable = len(ids) > 1 or (order.verb == "cancel" and not content_words(order.target) and bool(order.kinds))
    return Plan(
        branch="timer",
        why=f"it asks to {order.verb} {'time' if order.verb == 'add' else 'what is set'}",
        action=Adjust(order.verb, ids, order.seconds),
        ending=Ending.NARROWABLE if narrowable else Ending.COMPLETE,
        topic=Mentioned(ids),
    )


def _changed_wish(timer: Timer, words: str, now: datetime) -> Wish:
    """What is not said stays: moving a weekday alarm from 7 in the morning "to 8" keeps its days and its morning."""
    if timer.kind == "timer" and words.isdigit() and timer.seconds:
        # "Make that twenty" keeps the unit, but twenty after an hour is not twenty hours.
        unit = next(unit for unit in (HOUR, MINUTE, 1) if timer.seconds % unit == 0)
        words = words if unit == HOUR and int(words) > _MOST_BARE_HOURS else f"{int(words) * unit}s"
    when, due = parse_when(words, now.date()), timer.due.astimezone(now.tzinfo)
    if when is None or timer.kind == "timer" or when.delay is not None:
        return Wish(timer.kind, timer.name, words)
    if when.clock is None:
        words += f" at {due:%H:%M} {'am' if due.hour < 12 else 'pm'}"
    elif len(when.readings) > 1:
        old = due.hour * 60 + due.minute
        words += " morning" if min(when.readings, key=lambda new: abs(new - old)) < NOON else " afternoon"
    if not (when.day or when.repeat):
        if timer.repeat:
            words += f" {days_as_words(When(repeat=timer.repeat.weekdays))}"
        elif due.date() > now.date():
            words += f" {days_as_words(When(day=due.date()))}"
    return Wish(timer.kind, timer.name, words)
