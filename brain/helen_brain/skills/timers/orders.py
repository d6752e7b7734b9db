"""Reading a request about timers that are already set: what to do, and the words that say to which."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from helen_brain.language.padding import mark_lead_ins
from helen_brain.language.respelling import SPAN, any_of, seconds_in, vocabulary
from helen_brain.skills.timers.actions import Verb
from helen_brain.skills.timers.record import Kind


@dataclass(frozen=True)
class Order:
    verb: Verb | Literal["status", "change"]
    target: str = ""  # without its noun
    kinds: tuple[Kind, ...] = ()  # empty when no noun was said
    plural: bool = False
    seconds: int = 0
    when: str = ""  # to change it to
    silences: bool = False  # "stop" or "turn off", which first of all mean whatever is ringing
    doubtful: bool = False  # the words could be about something else, so they are ours only if something fits


_NOUNS: dict[Kind, str] = {
    "timer": "timer|countdown",
    "alarm": "(?:wakeup )?alarm",
    "reminder": "reminder",
    "later": "(?:scheduled|delayed|pending|timed) (?:command|action)|command(?=s? (?:for later|to|are)\\b)",
}
_NOUN_FORMS = {kind: re.compile(rf"\b(?:{noun})(s)?\b(?: for later)?") for kind, noun in _NOUNS.items()}

_IT = r"(?P<target>.+?)"
_BY = rf"(?:another |an extra |an additional )?(?P<span>{SPAN})(?: more)?"
_SILENCE = "stop|end|kill|silence|dismiss|disable|deactivate|(?:turn|switch|shut) off"
_CANCEL = "cancel|delete|remove|clear|scrap|erase|abort|drop|discard|unset|forget(?: about)?|get rid of|never ?mind"
_FORMS: list[tuple[Order, re.Pattern[str]]] = [
    (order, re.compile(pattern))
    for order, pattern in (
        (Order("snooze"), rf"(?:hit )?snooze(?: {_IT})??(?: (?:for )?{_BY})?"),
        (Order("add", seconds=1), rf"(?:add(?: on)?|put(?= another)) {_BY}(?: (?:to|on|onto) {_IT})?"),
        (Order("add", seconds=1), rf"(?:increase|extend|lengthen|prolong) {_IT} (?:by|for|with) {_BY}"),
        (Order("add", seconds=1), rf"(?:give {_IT} )?(?=another|{SPAN} more){_BY}"),
        (Order("add", seconds=1), rf"(?=another|{SPAN} more){_BY} (?:on|to|for) {_IT}"),
        (
            Order("add", seconds=-1),
            rf"(?:remove|subtract|deduct|take off|take away) {_BY}(?: (?:from|off(?: of)?) {_IT})?",
        ),
        (Order("add", seconds=-1), rf"(?:take|knock|cut|shave) {_BY} (?:off(?: of)?|(?:away )?from)(?: {_IT})?"),
        (Order("add", seconds=-1), rf"(?:decrease|reduce|shorten|cut) {_IT} by {_BY}"),
        (Order("change"), rf"(?:change|move|reschedule|reset|switch|update|adjust) {_IT} (?:to|for) (?P<when>.+)"),
        (Order("change"), r"make (?P<target>it|that) (?P<when>.+)"),
        (Order("pause"), rf"(?:pause|suspend|freeze|hold) {_IT}"),
        (Order("pause"), rf"put {_IT} on (?:hold|pause)"),
        (Order("resume"), rf"(?:resume|continue|un ?pause|unfreeze|carry on with) {_IT}"),
        (Order("resume", doubtful=True), r"start (?P<target>(?:the|my) (?:[a-z]+ )?timer)"),
        (Order("restart"), rf"(?:restart|reset) {_IT}"),
        (Order("restart"), r"start (?P<target>(?:the|my|it|that)\b.*?) (?:again|over)"),
        (Order("cancel", silences=True), rf"(?:{_SILENCE}) {_IT}"),
        (Order("cancel", silences=True), rf"(?:(?:turn|switch|shut) |(?=(?:timer|alarm)s? off)){_IT} off"),
        (Order("cancel"), rf"(?:{_CANCEL}) {_IT}"),
        (Order("cancel"), rf"(?:i )?(?:don't|do not|no longer) (?:need|want) {_IT}(?: any ?more)?"),
    )
]
_ASKS_STATUS = re.compile(
    any_of(
        "ASK|status|left|remaining",
        "^(?:what|which|when|is|are|do|did|have|any|list|check|report|review|confirm|next|upcoming|pending)",
        "^how (?:long|much|many|is|are)",
        "^(?:my |all |current |active )*(?:timers|alarms|reminders)$",
    )
)
_STATUS_WORDS = vocabulary(
    "ASK what which when is are do does did have has i we there any list check report review confirm status left "
    "remaining remains remain how long much many more longer time times until till before go goes going off ring rings "
    "will be set got still running active on up coming due done finished finish finishes end ends if whether about "
    "currently now settings me doing out see saved been already"
)
_BARE = vocabulary("the a an all of current upcoming pending")
_HOW_LONG = re.compile(
    r"(?:ASK )*(?:how (?:long|much(?: time| longer)?)|(?:what is )?(?:the )?time)(?: is| do i have| have i got)?"
    r"(?: (?:left|remaining|to go)(?: (?:on|for) (?P<target>.+))?|(?<=longer)| (?:on|for|until) (?P<other>the .+))"
)
_SCHEDULED = re.compile(
    r"(?:ASK )*what(?: is| have i| have you| did i| do you have)(?: got)? (?:scheduled?|waiting)( for later)?"
)


def read_order(words: str) -> Order | None:
    for order, form in _FORMS:
        if match := form.fullmatch(words):
            said = {name: value for name, value in match.groupdict().items() if value}
            seconds = seconds_in(said["span"]) * (order.seconds or 1) if "span" in said else 0
            return _with_target(replace(order, seconds=seconds, when=said.get("when", "")), said.get("target", ""))
    return None


def read_enquiry(request: str) -> Order | None:
    """A question about what is set. `request` still has its lead-in, which is what marks some of these as questions."""
    words = mark_lead_ins(request)
    if scheduled := _SCHEDULED.fullmatch(words):
        return Order("status", kinds=("later",), plural=True, doubtful=not scheduled[1])
    order = _with_target(Order("status"), words)
    if not order.kinds:
        match = _HOW_LONG.fullmatch(words)
        return Order("status", match["target"] or match["other"] or "") if match else None
    # "What is a timer" and "how long should an egg timer be" are for a persona.
    if not _ASKS_STATUS.search(words) or re.search(r"^what (?:is|are) (?:an? |timers$|alarms$|reminders$)", words):
        return None
    target = " ".join(word for word in order.target.split() if word not in _STATUS_WORDS)
    is_about_ours = re.search(r"\b(?:my|i|set|left|remaining|status|long|next|time|tomorrow|today)\b|\d", words)
    return replace(order, target=target, doubtful=not is_about_ours and bool(set(target.split()) - _BARE))


def _with_target(order: Order, target: str) -> Order:
    nouns = {kind: match for kind, form in _NOUN_FORMS.items() if (match := form.search(target))}
    for kind in nouns:
        target = _NOUN_FORMS[kind].sub("", target)
    target = " ".join(word for word in target.split() if len(nouns) < 2 or word not in ("and", "or"))
    return replace(order, target=target, kinds=tuple(nouns), plural=any(match[1] for match in nouns.values()))
