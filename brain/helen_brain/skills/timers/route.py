"""The timer branch."""

import re
from collections.abc import Sequence
from dataclasses import replace

from helen_brain.core.plan import Context, Ending, Plan
from helen_brain.language.padding import bare_request
from helen_brain.language.respelling import LONGEST_REQUEST
from helen_brain.skills.timers.follow_ups import follow_up
from helen_brain.skills.timers.managing import order_plan, say
from helen_brain.skills.timers.orders import read_enquiry, read_order
from helen_brain.skills.timers.phrases import request_words
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.reminders import read_reminder
from helen_brain.skills.timers.setting import Wish, read_wishes
from helen_brain.skills.timers.starting import Lacking, start_plan

_TRAILS_OFF = re.compile(r"\b(?:for|of|to|at|in|and|by|from|about|an?|the|my|called|named|every)$")
_MAY_SET = re.compile(r"timer|countdown|alarm|wake|woken| up\b|\d[sd]\b|\b(?:me|us)\b")
_HOW_TO = re.compile(
    r"how (?:(?:do|can|would) (?:i|you)|to) (?:set|start|make|create)(?: up)? (?:an?|my) (timer|alarm|reminder)"
)
_EXAMPLES = {
    "timer": "set a timer for 10 minutes",
    "alarm": "set an alarm for 7 in the morning",
    "reminder": "remind me to take the bins out at 8",
}
_SURELY_SETS = re.compile(
    r"(?=.*\d)(?:wake me|(?:set|start|create) (?:up )?(?:(?:an?|the|my|another|\d+s?) )*(timer|alarm)s? )"
)


def route_timer(text: str, context: Context, timers: Sequence[Timer]) -> Plan | None:
    if len(text) > LONGEST_REQUEST:
        too_long = f"That's too long for a reminder. I can keep one of up to {LONGEST_REQUEST} characters."
        return say(too_long, "the reminder is too long") if re.match(r"(?i)remind me (to|at|in) ", text) else None
    words = request_words(text)
    plan = follow_up(text, words, context, timers) or _afresh(text, words, context, timers)
    # "What time is my alarm set for" ends on such a word too, and is whole.
    if plan and (plan.action or plan.question) and _TRAILS_OFF.search(words):
        return replace(plan, ending=Ending.UNFINISHED)
    return plan


def _afresh(text: str, words: str, context: Context, timers: Sequence[Timer]) -> Plan | None:
    today = context.now.date()
    if "remind" in words and (reminder := read_reminder(text, today)):
        if re.search(
            r"(?i)\b(?:every|each) (?:\S+ )?(?:minute|hour|day|week|month|year)s?\b|hourly|weekly", reminder.name
        ):
            return say("I can repeat a reminder only at a time of day, daily or on named days.", "it repeats otherwise")
        return start_plan([reminder], timers, context.now)
    if (order := read_order(words)) and (plan := order_plan(order, context, timers)):
        return plan
    about_what_is_set = (order and not order.doubtful) or re.match(r"(?:do|have) (?:i|we) ", words)
    if not about_what_is_set and _MAY_SET.search(words) and (wishes := read_wishes(words, today)):
        return start_plan(wishes, timers, context.now)
    if how := _HOW_TO.fullmatch(words):
        return say(f'Just say "{_EXAMPLES[how[1]]}".', "it asks how")
    if unclear := _SURELY_SETS.match(words):
        # Left to a persona, this might be answered as if it had been done.
        wish = Wish("timer" if unclear[1] == "timer" else "alarm")
        ask = "For how long?" if wish.kind == "timer" else "For what time?"
        reply = f"I didn't follow all of that, so I've set nothing. {ask}"
        return Plan(branch="timer", why="it is unclear", reply=reply, question=Lacking(wish), ending=Ending.OPEN)
    if order is None and (enquiry := read_enquiry(bare_request(text))):
        return order_plan(enquiry, context, timers)
    return None
