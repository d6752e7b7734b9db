"""From an order about what is set to its plan, asking "Which one?" where more than one fits."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.follow_ups import means_it
from helen_brain.language.spelling import MINUTE
from helen_brain.skills.timers.actions import BRANCH, Adjust
from helen_brain.skills.timers.other_languages import assist_reply
from helen_brain.skills.timers.picking import ORDERS, content_of, pick, pick_by_name, times_in
from helen_brain.skills.timers.record import RUNG_KEPT, SNOOZE, Kind, Timer, scopes_of
from helen_brain.skills.timers.requests import Mentioned, Order
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import is_name
from helen_brain.skills.timers.skipping import next_day, rings_on, skipped_among, split_days, with_next_weeks
from helen_brain.skills.timers.starting import moved, moved_once, start_plan
from helen_brain.skills.timers.wording import say, say_noun, say_option, say_options, say_status

_JUST_NOW = MINUTE
_BY_DAYS = ("skip", "unskip")
_FOR_COUNTDOWNS = ("pause", "resume", "restart", "add")
_THE_HOUSES = ("later", "watch")


def tell(why: str, reply: str, about: Sequence[Timer] = ()) -> Plan:
    """A reply that changes nothing. It may name the timers that it is `about`."""
    return Plan(branch=BRANCH, why=why, reply=reply, scopes=scopes_of(about))


def none_set(kinds: Sequence[Kind]) -> Plan:
    familiar = [kind for kind in kinds if kind != "watch"] or kinds
    return tell("none is set", say("none_set", nouns=[say_noun(kind, 0) for kind in familiar]))


def order_plan(order: Order, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    now = context.now
    if plan := _about_what_rang(order, context, timers):
        return plan
    pending = [timer.up_to_date(now) for timer in timers if timer.is_pending(now)]
    if order.to and "later" in order.kinds:
        return None  # the house moves its own commands
    if not order.kinds:
        return _without_a_noun(order, context, pending)
    of_kind = [timer for timer in pending if timer.kind in order.kinds]
    if order.verb in _BY_DAYS and order.kinds == ("timer",):
        return None
    if order.is_doubtful and order.verb == "resume":
        of_kind = [timer for timer in of_kind if timer.paused_left is not None]
    if order.is_doubtful and (order.verb, order.kinds) == ("cancel", ("later",)):
        of_kind = pick_by_name(order.target, of_kind)  # "my Monday schedule" is the calendar's
    if order.verb in _FOR_COUNTDOWNS and "timer" not in order.kinds:
        return tell("only timers count down", say("timers_only", verb=order.verb)) if of_kind else None
    if of_kind and (exception := ORDERS.find(order.target, "except")):
        words = order.target.split()
        order, spared = replace(order, target=" ".join(words[: exception.start])), " ".join(words[exception.end :])
        return _all_but(order, spared, of_kind, context, timers)
    if plan := _by_its_days(order, of_kind, context, timers):
        return plan
    if order.verb not in _BY_DAYS and (chosen := pick(order.target, of_kind, now)):
        return _keeping_repeats(order, chosen, now) or choose(order, chosen, context, timers)
    if (order.verb, order.kinds) == ("status", ("reminder",)):  # a reminder is seldom asked for in its own words
        said = content_of(order.target).split()
        if alike := [timer for timer in of_kind if any(pick_by_name(word, [timer]) for word in said)]:
            return choose(order, alike, context, timers)
    # People call a command for later a timer too: "cancel the porch light timer".
    if "timer" in order.kinds and (named := pick_by_name(order.target, [t for t in pending if t.kind == "later"])):
        return choose(order, named, context, timers) if order.verb in ("cancel", "status") else None
    return None if order.is_doubtful else _none_fits(order, of_kind, now)


def choose(order: Order, chosen: Sequence[Timer], context: Scene, timers: Sequence[Timer]) -> Plan:
    now = context.now
    if order.resumes_if_paused and any(timer.paused_left is not None for timer in chosen):
        order = replace(order, verb="resume")
    if order.verb in ("pause", "resume"):
        chosen = [timer for timer in chosen if (timer.paused_left is None) == (order.verb == "pause")] or chosen
    ids = tuple(timer.id for timer in chosen)
    if order.verb == "status":
        reply = assist_reply(order, chosen, now) or say_status(sorted(chosen, key=lambda timer: timer.left(now)), now)
        return replace(tell("it asks what is set", reply, chosen), topic=Mentioned(ids, order))
    if len(chosen) > 1 and (order.to or not (order.every or ORDERS.find(order.target, "and"))):
        asking = tell("several fit", say("which", options=say_options(chosen, chosen, now, "or")), chosen)
        return replace(asking, question=Mentioned(ids, order), ending=Ending.NARROWABLE)
    if order.verb == "change":
        assert order.to
        day = order.to.when.day  # "to 8 tomorrow"
        days = order.days or ((day,) if day and rings_on(chosen[0], [day], now) else ())
        if days and chosen[0].repeat:
            return start_plan(moved_once(chosen[0], order.to, days, now), timers, context, ids)
        return start_plan([moved(chosen[0], order.to, now)], timers, context, ids)
    verb = order.verb
    if verb == "skip":
        order = replace(order, days=order.days or (min(next_day(timer, now) for timer in chosen),))
        ids = tuple(timer.id for timer in chosen if rings_on(timer, order.days, now))
    elif verb == "unskip":
        order = replace(order, days=tuple(day for timer in chosen for day in skipped_among(timer, order.days, now)))
    # "Cancel all the timers" may go on "in the kitchen", and "cancel the timer" may go on "for the pizza".
    is_narrowable = (
        len(ids) > 1 or verb in _BY_DAYS or (verb == "cancel" and order.kinds and not content_of(order.target))
    )
    return Plan(
        branch=BRANCH,
        why=f"it asks to {order.verb} {'time' if order.verb == 'add' else 'what is set'}",
        action=Adjust(verb, ids, order.seconds, assist_reply(order, chosen, now), order.days),
        ending=Ending.NARROWABLE if is_narrowable else Ending.COMPLETE,
        topic=Mentioned(ids, order),
    )


def _about_what_rang(order: Order, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    """ "Stop the alarm" at 7:01 means the noise, and must not cancel tomorrow's."""
    now, verb = context.now, order.verb
    is_it = not order.kinds and (not order.target or ORDERS.match(order.target, "the_ringing"))
    if verb in ("status", "pause", "resume", "change", *_BY_DAYS) or not (order.kinds or is_it):
        return None
    recent = RUNG_KEPT if verb == "snooze" or order.silences else 2 * _JUST_NOW
    rung = [timer for timer in timers if timer.rang and -timer.left(now) <= recent]
    # People call any ringing "the alarm".
    rung = [timer for timer in rung if is_it or timer.kind in order.kinds or "alarm" in order.kinds]
    rung = pick("" if is_it else order.target, [t for t in rung if t.room == context.room] or rung, now)
    if verb != "snooze":
        # Whatever was set since then is the likelier subject.
        rivals = [t for t in timers if t.room == context.room and (is_it or t.kind in order.kinds)]
        rung = [timer for timer in rung if not any(rival.set_at > timer.due for rival in rivals)]
        if (is_it and verb == "cancel") or order.every:
            return None
    if not rung:
        return tell("nothing to snooze", say("nothing_rang")) if verb == "snooze" and not order.is_doubtful else None
    latest, reply = max(rung, key=lambda timer: timer.due), assist_reply(order, rung, now)
    if verb == "cancel":
        return Plan(branch=BRANCH, why="it stops what rang", action=Adjust(verb, tuple(t.id for t in rung), 0, reply))
    if order.seconds < 0 or (verb == "restart" and latest.kind != "timer"):
        return None
    snooze = Adjust("snooze", (latest.id,), order.seconds or SNOOZE, reply)
    return Plan(
        branch=BRANCH,
        why="it puts off what rang",
        action=Adjust(verb, snooze.ids) if verb == "restart" else snooze,
        ending=Ending.COMPLETE if order.seconds else Ending.NARROWABLE,
        topic=Mentioned(snooze.ids),
    )


def _without_a_noun(order: Order, context: Scene, pending: list[Timer]) -> Plan | None:
    """ "Cancel it", "how long is left", "cancel the pizza". They are ours only if they point at something set."""
    if order.verb in (*_BY_DAYS, "cancel") and (plan := _days_of_it(order, context, pending)):
        return plan
    if order.silences or order.verb in ("snooze", *_BY_DAYS):
        return None  # "stop it" and "turn it off" belong to the reply or to the house
    usable = [timer for timer in pending if timer.kind == "timer" or order.verb not in _FOR_COUNTDOWNS]
    usable = [timer for timer in usable if timer.kind not in _THE_HOUSES or not order.to]
    if order.target and not means_it(order.target):
        # "Pause the Beatles" is for the house even if a timer bears that name.
        chosen = pick_by_name(order.target, usable) if order.verb not in ("pause", "resume", "restart") else []
    elif isinstance(context.topic, Mentioned) and (order.target or order.verb != "status"):
        chosen = [timer for timer in usable if timer.id in context.topic.ids]
        if chosen and order.verb == "cancel" and context.is_second_thought and context.topic_is_older:
            return tell("the last turn was about something else", say("say_which"), chosen)
        chosen = [timer for timer in chosen if timer.paused_left is not None or not order.is_doubtful]
    elif order.verb == "cancel":
        # A command for later was planned by the house, whose topic names the device and not the command.
        chosen = [timer for timer in usable if timer.kind in _THE_HOUSES and timer.turn == context.last_turn][-1:]
    else:
        is_bare = not order.target and order.verb != "resume"  # "carry on" may be for the music
        chosen = [timer for timer in usable if timer.kind == "timer" and is_bare]
    order = replace(order, every=bool(ORDERS.match(order.target, "several")))
    return choose(order, chosen, context, pending) if chosen else None


def _days_of_it(order: Order, context: Scene, pending: list[Timer]) -> Plan | None:
    """ "Skip it tomorrow" and "turn it back on", of the alarm that was just spoken of."""
    ids = context.topic.ids if isinstance(context.topic, Mentioned) else ()
    rest, days = split_days(order.target, context.now)
    if not (means_it(rest) or (not rest and (days or order.verb == "unskip"))):
        return None
    match context.topic:
        case Mentioned(_, Order("skip", days=skipped)) if order.verb == "cancel" and not (
            days or order.silences
        ):  # it means the skip
            chosen = [timer for timer in pending if timer.id in ids]
            return choose(Order("unskip", days=skipped, every=True), chosen, context, pending) if chosen else None
    if order.verb == "skip" and not days and ORDERS.match(rest, "a_song"):
        return None
    order = replace(order, target=ORDERS.without(order.target, "a_pronoun"), is_doubtful=order.verb == "unskip")
    return _by_its_days(
        order, [timer for timer in pending if timer.id in ids and timer.kind != "timer"], context, pending
    )


def _all_but(order: Order, spared: str, of_kind: list[Timer], context: Scene, timers: Sequence[Timer]) -> Plan:
    now = context.now
    if not (content_of(spared) and (kept := pick(spared, of_kind, now))):
        return tell("the exception fits none", say("unknown_exception", status=say_status(of_kind, now)), of_kind)
    if not (chosen := [timer for timer in pick(order.target, of_kind, now) if timer not in kept]):
        return tell("the exception leaves none", say("no_others"))
    return choose(replace(order, every=True), chosen, context, timers)


def _by_its_days(order: Order, of_kind: list[Timer], context: Scene, timers: Sequence[Timer]) -> Plan | None:
    """ "Skip my alarm". Of one that repeats, "cancel tomorrow's alarm" and "move it tomorrow" mean that day alone."""
    now, is_skip = context.now, order.verb in _BY_DAYS
    if not of_kind or not (is_skip or order.verb in ("cancel", "change")):
        return None
    target, days = split_days(order.target, now)
    fitting = pick(target, of_kind, now)
    days = with_next_weeks(days, order.target, fitting, now)
    noun, status = say_noun(of_kind[0].kind, 1), say_status(of_kind, now)
    if order.verb == "unskip":
        if not (chosen := [timer for timer in fitting if skipped_among(timer, days, now)]):
            reply = say("none_skipped", noun=noun, has_days=bool(days), status=status)
            is_the_houses = order.is_doubtful or ORDERS.match(order.target, "the_alarm")
            return None if is_the_houses else tell("none is skipped", reply, of_kind)
    elif not (chosen := [timer for timer in fitting if not days or rings_on(timer, days, now)]):
        is_ours = is_skip and (days or fitting) and not order.is_doubtful
        return tell("none rings then", say("none_then", noun=noun, status=status), of_kind) if is_ours else None
    elif not is_skip:
        # "Delete the Wednesday alarm" names one that rings on no other day.
        is_its_name = not order.silences and ORDERS.match(ORDERS.without(order.target, "the_alarm_itself"), "weekdays")
        repeats = [timer.repeat for timer in chosen if timer.repeat]
        if not (days and repeats) or (is_its_name and all(_only_on(days, one.weekdays) for one in repeats)):
            return None
    verb = "skip" if order.verb == "cancel" else order.verb
    return choose(replace(order, verb=verb, target=target, days=tuple(days)), chosen, context, timers)


def _only_on(days: Sequence[date], weekdays: Sequence[int]) -> bool:
    return set(weekdays) <= {day.weekday() for day in days}


def _keeping_repeats(order: Order, chosen: list[Timer], now: datetime) -> Plan | None:
    """ "Stop the alarm" may not mean the whole of one that repeats."""
    is_bare = order.verb == "cancel" and order.silences and not order.every and not content_of(order.target)
    if not (timer := next((timer for timer in chosen if timer.repeat and is_bare), None)):
        return None
    reply = say("nothing_ringing", option=say_option(timer, chosen, now))
    keeping = tell("it may not mean the whole of a repeating alarm", reply, [timer])
    return replace(keeping, topic=Mentioned(tuple(timer.id for timer in chosen)))


def _none_fits(order: Order, of_kind: list[Timer], now: datetime) -> Plan | None:
    said = content_of(order.target)
    is_the_alarm = order.kinds == ("alarm",) and ORDERS.match(order.target, "the_alarm") and not order.every
    if "alarm" in order.kinds and ORDERS.find(said, "security"):
        return None
    if is_the_alarm and (order.silences or order.verb in ("status", "unskip")):
        return None
    is_named = (is_name(said) or order.kinds == ("reminder",)) and (order.verb != "status" or said.count(" ") < 2)
    if not (order.recognition or is_named or any(not rest for _, rest in times_in(order.target, now.date()))):
        return None
    if not of_kind:
        return none_set(order.kinds)
    reply = say("none_fits", noun=say_noun(order.kinds[0], 1), status=say_status(of_kind, now))
    return tell("none fits the words", reply, of_kind)
