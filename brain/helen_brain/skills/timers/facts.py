"""What is set, for a question about it in any wording."""

from collections.abc import Sequence

from helen_brain.core.plan import Plan
from helen_brain.language.follow_ups import as_follow_up
from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.managing import choose, none_set, order_plan
from helen_brain.skills.timers.offers import LOOSE
from helen_brain.skills.timers.picking import ORDERS, pick_by_name
from helen_brain.skills.timers.record import EVERY_KIND, Kind, Timer
from helen_brain.skills.timers.requests import Mentioned, Order
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.setting import is_name

# By the subject of the examples: the rule that names it, and what it covers.
_ASKED: dict[str, tuple[str, tuple[Kind, ...]]] = {
    "reminder_status": ("reminder_asked", ("reminder",)),
    "alarm_status": ("alarm_asked", ("alarm",)),
    "timer_status": ("timer_asked", ("timer",)),
    "schedule_status": ("anything_asked", EVERY_KIND),
}


def reminders_asked_for(sentence: Sentence, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    """ "Walk me through my reminder list". All are told, since "no such reminder" would rest on exact words."""
    words = sentence.words
    is_no_question = ORDERS.at_start(words, "changes_a_list") or ORDERS.find(words, "about_reminding")
    if is_no_question or not ORDERS.find(words, "reminders_asked"):
        return None
    return order_plan(Order("status", kinds=("reminder",), every=True), context, timers)


def _asks_the_same_of_another(question: Sentence, context: Scene) -> bool:
    """ "And the rice?", after "how long on the eggs?"."""
    follow, topic = as_follow_up(question), context.topic
    asked = topic.request if isinstance(topic, Mentioned) else None
    was_of_timers = isinstance(asked, Order) and asked.verb == "status" and asked.kinds in ((), ("timer",))
    names_one = len(follow.gist) == 2 and LOOSE.at_start(follow.gist.words, "the") and is_name(follow.gist[1:].words)
    return was_of_timers and bool(names_one) and (follow.adds or follow.wonders)


def status_asked_for(question: Sentence, subject: str, context: Scene, timers: Sequence[Timer]) -> Plan | None:
    words, now = (question.enquiry() or question).words, context.now
    pending = [timer.up_to_date(now) for timer in timers if timer.is_pending(now)]
    others = LOOSE.without(words, "plain")
    named_subject = next((name for name, (rule, _) in _ASKED.items() if LOOSE.find(words, rule)), "")
    # The time of a reminder about the dentist is not that of the appointment.
    kinds = _ASKED[named_subject][1] if named_subject else ("timer",)
    named = pick_by_name(others, [timer for timer in pending if timer.kind in kinds])
    if named and (named_subject or LOOSE.find(words, "progress")):
        return choose(Order("status"), named, context, pending)
    if _asks_the_same_of_another(question, context):
        return order_plan(Order("status", as_follow_up(question).gist.words, ("timer",)), context, timers)
    # Any one of these signs can mislead: "how long until the bus", "is the smoke alarm working".
    signs = (named_subject != "", subject in _ASKED, not others)
    if sum(signs) < 2 or LOOSE.find(others, "security") or LOOSE.find(words, "ought"):
        return None
    kinds = _ASKED[named_subject or subject][1]
    if of_kind := [timer for timer in pending if timer.kind in kinds]:
        return choose(Order("status"), of_kind, context, pending)
    return none_set(kinds)
