"""From wishes to a plan that sets them, or that asks for what they lack."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from helen_brain.core.plan import Ending, Plan, Topic
from helen_brain.language.respelling import HOUR, MINUTE
from helen_brain.language.time_wording import say_length
from helen_brain.language.when import When, likeliest_reading, parse_when, resolve
from helen_brain.skills.timers.actions import Draft, Start
from helen_brain.skills.timers.changes import mint_id, refusal
from helen_brain.skills.timers.record import Repeat, Timer
from helen_brain.skills.timers.setting import Wish

_SMALL_HOURS = 4  # until this hour, an alarm for "tomorrow morning" means the one that is coming


@dataclass(frozen=True)
class Mentioned(Topic):
    """The timers that "it" means, and the wish that words following close behind may extend."""

    ids: tuple[str, ...]
    wish: Wish | None = None

    def mid_sentence(self) -> Self:
        return replace(self, wish=None)


@dataclass(frozen=True)
class Lacking(Topic):
    """The open question "For how long?", "For what time?" or "When?"."""

    wish: Wish
    replacing: Timer | None = None


def start_plan(
    wishes: Sequence[Wish], timers: Sequence[Timer], now: datetime, *, replacing: Timer | None = None
) -> Plan:
    drafts = []
    for index, wish in enumerate(wishes):
        when = parse_when(wish.when, now.date())
        if when is None or not when.is_definite or (wish.kind == "timer" and when.delay is None):
            return _ask(wish, replacing, alone=len(wishes) == 1)
        id = replacing.id if replacing else mint_id(now, wish, index, [timer.id for timer in timers])
        drafts.append(_draft(id, wish, when, now))
    start = Start(tuple(drafts))
    if refused := refusal(start, {timer.id: timer for timer in timers}, now):
        return Plan(branch="timer", why="it is outside the limits for timers", reply=refused, ending=Ending.NARROWABLE)
    return Plan(
        branch="timer",
        why=f"it {'changes' if replacing else 'sets'} {'an' if drafts[0].kind == 'alarm' else 'a'} {drafts[0].kind}",
        action=start,
        seconds=drafts[0].seconds,
        ending=_ending(drafts[-1]),
        topic=Mentioned(tuple(draft.id for draft in drafts), wishes[0] if len(wishes) == 1 else None),
    )


def _draft(id: str, wish: Wish, when: When, now: datetime) -> Draft:
    if when.delay is not None:
        return Draft(id=id, kind=wish.kind, name=wish.name, seconds=when.delay)
    morning_from = 1 if wish.waking else 4 if wish.kind == "alarm" else 7
    if wish.waking and len(when.readings) > 1 and when.readings[0] >= 4 * 60:
        when = replace(when, part="morning")
    if wish.kind == "alarm" and now.hour < _SMALL_HOURS and re.search(r"(?<!after )(?<!from )\btomorrow", wish.when):
        in_the_morning = _SMALL_HOURS <= likeliest_reading(when, morning_from) / 60 < 12
        when = replace(when, day=now.date(), part="morning") if in_the_morning else when
    repeat = Repeat(weekdays=when.repeat, minutes=likeliest_reading(when, morning_from)) if when.repeat else None
    return Draft(
        id=id, kind=wish.kind, name=wish.name, due=resolve(when, now, morning_from=morning_from), repeat=repeat
    )


def _ending(draft: Draft) -> Ending:
    if draft.kind == "reminder":
        return Ending.OPEN
    if draft.kind == "alarm":
        return Ending.COMPLETE if draft.repeat else Ending.NARROWABLE
    return Ending.NARROWABLE if (draft.seconds or 0) % HOUR == 0 else Ending.COMPLETE


def either_length(figures: str) -> tuple[int, int] | None:
    """ "1:30" as hours and minutes, and as minutes and seconds."""
    if not (match := re.fullmatch(r"(\d{1,3}):([0-5]\d)", figures)):
        return None
    seconds = int(match[1]) * MINUTE + int(match[2])
    return (seconds * MINUTE, seconds) if seconds else None


def _ask(wish: Wish, replacing: Timer | None, *, alone: bool) -> Plan:
    if wish.kind == "timer":
        number = wish.when
        reply = f"{number} minutes, or {number} seconds?" if number.isdigit() else "For how long?"
        if lengths := either_length(number):
            reply = f"{say_length(lengths[0])}, or {say_length(lengths[1])}?"
    elif wish.when:
        reply = "At what time?"
    else:
        reply = "For what time?" if wish.kind == "alarm" else "When shall I remind you?"
    return Plan(
        branch="timer",
        why=f"it lacks the {'length' if wish.kind == 'timer' else 'time'} of the {wish.kind}",
        reply=reply if alone else f"Let's take those one at a time; I've set none yet. Start with one. {reply}",
        question=Lacking(wish, replacing),
        ending=Ending.OPEN if wish.kind == "reminder" and wish.name else Ending.UNFINISHED,
    )
