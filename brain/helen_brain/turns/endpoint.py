"""When a request has ended. The words decide how long a pause it takes."""

import re
from collections.abc import Callable

from helen_brain.core.plan import Ending, Plan
from helen_brain.language.controls import has_second_thoughts
from helen_brain.language.words import plain
from helen_brain.turns.actions import Stop

_PAUSE_SECONDS = {Ending.COMPLETE: 0.28, Ending.NARROWABLE: 0.7, Ending.OPEN: 0.8, Ending.UNFINISHED: 1.5}
SHORT_ANSWER_PAUSE = 0.41  # "yes" may go on as "yes, but later", and "stop" as "stop the music"
_FREE_SPEECH_PAUSE = 0.51
_SCRAP_SECONDS = 0.45
_QUICK = frozenset({"house", "timers"})

_FIRST_SENTENCE = re.compile(r"(.+?[.?!])\s+(.+)", re.DOTALL)


def pause_needed(plan: Plan, voiced_seconds: float, *, hears_on: bool = True) -> float:
    """`hears_on` is false where the microphone closes at the ending, so that late words could not be joined on."""
    if not hears_on and plan.ending is Ending.COMPLETE and plan.seconds and plan.seconds % 60 == 0:
        return _PAUSE_SECONDS[Ending.NARROWABLE]  # "two minutes" may go on as "and thirty seconds"
    if plan.is_confirmation or isinstance(plan.action, Stop):
        return SHORT_ANSWER_PAUSE
    if (plan.is_by_meaning or not (plan.is_by_skill or plan.refused)) and plan.ending is Ending.OPEN:
        # A scrap is more often a false start, or the wake word's tail, than a request.
        return _FREE_SPEECH_PAUSE if voiced_seconds > _SCRAP_SECONDS else 1.0
    return _PAUSE_SECONDS[plan.ending]


def is_command(plan: Plan) -> bool:
    return plan.is_by_skill and plan.ending <= Ending.NARROWABLE


def is_answered_at_once(plan: Plan) -> bool:
    """Neither a model nor a program has to run first."""
    if plan.is_confirmation:
        return False
    return plan.action is None or plan.action.silences or frozenset() < plan.action.needs <= _QUICK


def leading_command(text: str, plan_for: Callable[[str], Plan]) -> str | None:
    """The first sentence, if it is a whole command and the talk after it is unrelated: a television, say."""
    if not (parts := _FIRST_SENTENCE.match(text)):
        return None
    first, rest = parts.groups()
    if len(plain(rest).split()) < 4 or has_second_thoughts(rest):
        return None
    unrelated = plan_for(rest).is_by_meaning and not is_command(plan_for(text))
    return first if unrelated and is_command(plan_for(first)) else None


def joined(first: str, first_plan: Plan, rest: str, plan_for: Callable[[str], Plan]) -> str:
    """`rest` was spoken just after `first` had been taken as a whole request. The words to act on now."""
    if not plan_for(rest).is_by_meaning:  # a request of its own, or one that amends the last: "and ten minutes"
        return rest
    whole = f"{first.rstrip('.?! ')} {rest}"
    if first_plan.action is None or first_plan.is_for_persona:
        return whole
    # The first part has been done, so the whole may run only if doing that part again changes nothing.
    action = plan_for(whole).action
    return whole if action and action.is_idempotent and type(action) is type(first_plan.action) else rest
