"""Words that make sense only after the last turn: answers to Helen's questions, and afterthoughts."""

import re
from collections.abc import Sequence
from dataclasses import replace

from helen_brain.core.plan import Context, Plan
from helen_brain.language.respelling import HOUR, SPAN, respell, seconds_in
from helen_brain.language.when import after, parse_when, seconds_until
from helen_brain.skills.timers.actions import Start
from helen_brain.skills.timers.managing import Which, choose, order_plan, say
from helen_brain.skills.timers.orders import Order, read_order
from helen_brain.skills.timers.phrases import NAMED, as_name, face_the_person
from helen_brain.skills.timers.picking import EVERY, content_words, pick
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.setting import Wish
from helen_brain.skills.timers.starting import Lacking, Mentioned, either_length, start_plan

_AFTERTHOUGHT_WITHIN = 30  # seconds of the start
_CORRECTION = re.compile(r"(?:(?:no|sorry|actually|i said|i meant?) )+(\d.*)")
_LONG_OR_SHORT = re.compile(
    r"(?:the |in )?(?:(?P<long>hours?(?: and minutes)?|1st|former|long(?:er)?)|(?P<minutes>minutes?)"
    r"|(?:minutes and )?seconds?|2nd|latter|last|short(?:er)?)(?: 1)?"
)
_WAY_OUT = re.compile(
    r"(?:no )?(?:no|nope|neither|none|nothing|never ?mind|forget (?:about )?(?:it|that)|cancel(?: that)?"
    r"|don't(?: bother)?|leave (?:it|them)(?: alone)?|(?:it )?doesn't matter)(?: of (?:them|those)| 1)?"
)


def follow_up(text: str, words: str, context: Context, timers: Sequence[Timer]) -> Plan | None:
    question = context.question
    if isinstance(question, Which | Lacking) and _WAY_OUT.fullmatch(words):
        return say("All right, I've changed nothing.", "it withdraws the request")
    if isinstance(question, Which):
        return _answer_which(question, words, context, timers)
    if isinstance(question, Lacking):
        return _answer_lacking(question, words, context, timers)
    if isinstance(context.topic, Mentioned) and context.topic.wish:
        return _afterthought(text, context.topic.wish, context.topic.ids[0], context, timers)
    return None


def _answer_which(question: Which, words: str, context: Context, timers: Sequence[Timer]) -> Plan | None:
    by_id = {timer.id: timer for timer in timers if timer.is_pending(context.now)}
    offered = [by_id[id] for id in question.ids if id in by_id]
    if len(offered) < len(question.ids) and re.search(r"\b(?:\d(?:st|nd|rd|th)|second|last)\b|^(?:number )?\d$", words):
        return say("One of those has just finished, so I've changed nothing.", "the list that it counts has changed")
    if order := read_order(words):
        if order.verb != question.order.verb:
            return None
        words = order.target  # "cancel the first one"
    words = re.sub(r"\b(?:timer|alarm|reminder|command)s?\b|^i (?:mean|meant)\b", "", words).strip()
    if not (every := bool(EVERY.search(words))) and not content_words(words):
        return None
    chosen = pick(words, offered, context.now) or pick(f"{words} left", offered, context.now)
    if not chosen and (number := re.fullmatch(r"(?:number )?([1-9])", words)):
        chosen = offered[int(number[1]) - 1 : int(number[1])]
    order = replace(question.order, target=words)
    return choose(order, chosen, context, timers, every=every) if chosen else None


def _answer_lacking(question: Lacking, words: str, context: Context, timers: Sequence[Timer]) -> Plan | None:
    wish, replacing = question.wish, question.replacing
    words = re.sub(r"^(?:make it|set it|say|how about|maybe) ", "", words)
    if (lengths := either_length(wish.when)) and (choice := _LONG_OR_SHORT.fullmatch(words)):
        # "0:45" is offered as 45 minutes or 45 seconds.
        is_long = choice["long"] or (choice["minutes"] and lengths[0] < HOUR)
        words = f"{lengths[0 if is_long else 1]}s"
    if either_length(wish.when):
        wish = replace(wish, when="")
    for said in (respell(f"{wish.when} {words}") if wish.kind == "timer" else f"{wish.when} {words}".strip(), words):
        when = parse_when(said, context.now.date())
        if wish.kind == "timer" and re.fullmatch(r"(?:for )?\d+", said):
            return start_plan([replace(wish, when=said.removeprefix("for "))], timers, context.now, replacing=replacing)
        if when and (wish.kind != "timer" or when.delay is not None):
            return start_plan([replace(wish, when=said)], timers, context.now, replacing=replacing)
    return None


def _afterthought(text: str, wish: Wish, id: str, context: Context, timers: Sequence[Timer]) -> Plan | None:
    """ "... and ten minutes", "... pm", "... to call Mum": the rest of a request that was ended too early."""
    now, words = context.now, respell(text).removesuffix(" please")
    timer = next((timer for timer in timers if timer.id == id and timer.is_pending(now)), None)
    if timer is None or timer.paused_left is not None or -seconds_until(timer.set_at, now) > _AFTERTHOUGHT_WITHIN:
        return None
    if correction := _CORRECTION.fullmatch(words):
        return order_plan(Order("change", "it", when=correction[1]), context, timers)
    seconds = timer.seconds
    if seconds and (more := re.fullmatch(rf"(?:and )?({SPAN})|and a half", words)):
        unit = next(unit for unit in (86400, 3600, 60, 1) if seconds % unit == 0)
        extra = seconds_in(more[1]) if more[1] else unit // 2
        if extra >= unit and not words.startswith("and"):
            return None
        seconds += extra
        wish = replace(wish, when=f"{seconds}s")
    elif (
        not seconds
        and words
        and parse_when(f"{wish.when} {words}", now.date())
        and re.search(r"\d|m$|day|end|ing|night", words)
    ):
        wish = replace(wish, when=f"{wish.when} {words}")
    elif wish.name:
        return None
    elif wish.kind == "reminder" and re.match(r"(?:to|about|that) \S", words) and not words.startswith("that is"):
        wish = replace(wish, name=face_the_person(text))
    elif wish.kind != "reminder" and (named := re.fullmatch(rf"(?:{NAMED}|for(?= the )) (.+)", words)):
        if not (name := as_name(named[1])):
            return None
        wish = replace(wish, name=name)
    else:
        return None
    plan = start_plan([wish], timers, now, replacing=timer)
    if not (seconds and isinstance(plan.action, Start)):
        return plan
    # It has been counting since the first words.
    draft = replace(plan.action.drafts[0], due=after(timer.due, seconds - (timer.seconds or 0)))
    return replace(plan, action=Start((draft,)))
