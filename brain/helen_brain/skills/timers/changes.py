"""What an action, or the passing of time, does to the set of timers. The scheduler stores and announces it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import NAMESPACE_OID, uuid5

from helen_brain.core.facts import HOUSE
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Later, Outcome
from helen_brain.core.things import Mandate
from helen_brain.language.spelling import MINUTE
from helen_brain.language.time_wording import say_length, say_moment
from helen_brain.language.when import after, seconds_until
from helen_brain.skills.timers.actions import Adjust, Draft, Rehome, Start, TimerAction
from helen_brain.skills.timers.record import (
    FARTHEST_AHEAD,
    LONGEST_TIMER,
    MOST_AT_ONCE,
    RUNG_KEPT,
    Kind,
    Timer,
    scopes_of,
)
from helen_brain.skills.timers.repeats import Repeat
from helen_brain.skills.timers.wording import say, say_counts, say_days, say_of, say_options, say_status

LATEST = 2 * MINUTE  # anything found later than this is missed
Changed = dict[str, Timer | None]  # None deletes
_NOT_RUNG, _RINGING = {"rang": False, "is_ringing": False}, {"rang": True, "is_ringing": True}


def mint_id(*seed: object) -> str:
    """Routing is pure, so an id comes from what the request already holds."""
    return uuid5(NAMESPACE_OID, repr(seed)).hex


def _in(now: datetime, seconds: float) -> datetime:
    return after(now, seconds).astimezone(UTC)


def refusal(start: Start, timers: Mapping[str, Timer], now: datetime) -> str | None:
    for draft in start.drafts:
        left = seconds_until(draft.due, now) if draft.due else draft.seconds or 0
        if draft.kind == "timer" and (draft.seconds or 0) > LONGEST_TIMER:
            return _say_too_long()
        if left > FARTHEST_AHEAD:
            return say("too_far")
        # A command for later may have waited for its yes.
        if left <= (-LATEST if draft.kind == "later" else 0):
            return say("passed" if draft.due else "too_short")
    pending = {timer.id for timer in timers.values() if timer.is_pending(now)}
    if len(pending | {draft.id for draft in start.drafts}) > MOST_AT_ONCE:
        return say("too_many", count=MOST_AT_ONCE)
    return None


def apply(action: TimerAction, timers: Mapping[str, Timer], origin: Origin, now: datetime) -> tuple[Changed, Outcome]:
    if isinstance(action, Rehome):
        moved = (timer for timer in timers.values() if timer.origin.id == origin.id and timer.origin != origin)
        return {timer.id: timer.model_copy(update={"origin": origin}) for timer in moved if not timer.rang}, Outcome("")
    if isinstance(action, Adjust):
        return _adjust(action, timers, now)
    if isinstance(action, Later):
        action = Start((draft_of(action, mint_id(action.replaces or action, origin)),))
    if refused := refusal(action, timers, now):
        return {}, Outcome(refused, ok=False)
    started = [_from_draft(draft, timers.get(draft.id), origin, now) for draft in action.drafts]
    said = (say_of(f"started_{timer.kind}", timer, now, length=say_length(timer.seconds or 0)) for timer in started)
    scopes = scopes_of(timers[timer.id] for timer in started if timer.id in timers)
    return {timer.id: timer for timer in started}, Outcome(action.reply or " ".join(said), scopes=scopes)


def draft_of(later: Later, id: str = "") -> Draft:
    repeat = Repeat(weekdays=later.repeat.weekdays, minutes=later.repeat.minutes) if later.repeat else None
    kind: Kind = "watch" if later.is_a_watch else "later"
    return Draft(id=id, kind=kind, name=later.label, due=later.due, repeat=repeat, payload=later.payload)


def apply_as(
    action: TimerAction,
    timers: Mapping[str, Timer],
    mandate: Mandate,
    now: datetime,
    may_have: Callable[[Iterable[str]], bool],
) -> tuple[Changed, Outcome]:
    """Like `apply`, but it notes who set each timer, and neither says nor changes a name that the room may not hear."""
    known = {id: timer.within(may_have) for id, timer in timers.items()}
    changed, outcome = apply(action, known, mandate.origin, now)
    for id, new in changed.items():
        old, update = timers.get(id), dict[str, object]()
        if new and isinstance(action, Start | Later):
            scopes = {"later": (), "watch": (HOUSE,)}.get(new.kind, (mandate.actor.seat,) if new.name else ())
            update = {"actor": mandate.actor, "turn": mandate.turn, "scopes": scopes}
        if new and old and new.name == known[id].name:
            update |= {"name": old.name, "scopes": old.scopes}
        changed[id] = new and new.model_copy(update=update)
    return changed, outcome


def _from_draft(draft: Draft, replaced: Timer | None, origin: Origin, now: datetime) -> Timer:
    return Timer(
        id=draft.id,
        kind=draft.kind,
        origin=replaced.origin if replaced else origin,
        set_at=replaced.set_at if replaced else now.astimezone(UTC),
        due=draft.due.astimezone(UTC) if draft.due else _in(now, draft.seconds or 0),
        name=draft.name,
        seconds=draft.seconds,
        repeat=draft.repeat,
        payload=draft.payload or (replaced.payload if replaced else ""),
        rings_in=draft.rings_in or (replaced.rings_in if replaced else None),
    )


def _adjust(action: Adjust, timers: Mapping[str, Timer], now: datetime) -> tuple[Changed, Outcome]:
    chosen = [timers[id] for id in action.ids if id in timers]
    if not chosen:
        return {}, Outcome(say("gone"), ok=False)
    if action.verb == "cancel":
        changed: Changed = dict.fromkeys(timer.id for timer in chosen)
        text, named = _say_cancelled(chosen, [timer for timer in timers.values() if timer.is_pending(now)], now)
    elif action.verb in ("skip", "unskip"):
        skips = [(timer, *_skip(action, timer, now)) for timer in chosen]
        changed, text, named = {timer.id: new for timer, new, _ in skips}, " ".join(said for *_, said in skips), chosen
    else:
        results = [(timer, *_adjust_one(action, timer, now)) for timer in chosen]
        changed = {timer.id: new for timer, new, _ in results if new}
        text, named = " ".join(dict.fromkeys(text for _, _, text in results)), chosen
    text = action.reply if action.reply and len(changed) == len(action.ids) else text
    return changed, Outcome(text, ok=bool(changed), scopes=scopes_of(named))


def _say_cancelled(chosen: list[Timer], pending: list[Timer], now: datetime) -> tuple[str, list[Timer]]:
    """And the timers that it names."""
    if not (cancelled := [timer for timer in chosen if not timer.rang]):
        # The person may have meant one that is still running, so they hear that it is.
        running = [timer for timer in pending if timer.kind == chosen[0].kind == "timer"]
        status = say_status(running, now) if running else ""
        return say_of("stopped", chosen[0], now, count=len(chosen), status=status), [chosen[0], *running]
    if len(cancelled) > 1 and len(counts := say_counts(cancelled)) == 1:
        return say("cancelled", what=counts[0]), []
    return say("cancelled", what=say_options(cancelled, pending, now)), cancelled


def _skip(action: Adjust, timer: Timer, now: datetime) -> tuple[Timer | None, str]:
    """What has no other day to ring on is cancelled."""
    if repeat := timer.repeat:
        skipped, days = set(repeat.skipped), set(action.days)
        unbroken = repeat.skipping(set(), now)
        days = {day for day in days if unbroken.rings_on(day, now)} if action.verb == "skip" else days & skipped
        repeat = repeat.skipping(skipped | days if action.verb == "skip" else skipped - days, now)
        if due := repeat.next_after(now):
            new = timer.model_copy(update={"repeat": repeat, "due": due.astimezone(UTC)})
            key = "skipped" if action.verb == "skip" else "unskipped"
            return new, say_of(key, new, now, days=say_days(sorted(days), now), next=say_moment(due, now))
    return None, say("cancelled", what=say_options([timer], [timer], now))


def _adjust_one(action: Adjust, timer: Timer, now: datetime) -> tuple[Timer | None, str]:
    left, was_paused = timer.left(now), timer.paused_left is not None
    if action.verb in ("snooze", "restart"):
        seconds = action.seconds or timer.seconds or 0
        if not 0 < seconds <= LONGEST_TIMER:
            return None, _say_too_long()
        length = timer.seconds if timer.kind == "timer" else seconds
        new = timer.model_copy(update={"due": _in(now, seconds), "seconds": length, "paused_left": None} | _NOT_RUNG)
        return new, say_of("snoozed" if action.verb == "snooze" else "restarted", new, now, length=say_length(seconds))
    if timer.rang:
        return None, say_of("finished", timer, now)
    if action.verb == "pause":
        new = timer.model_copy(update={"paused_left": max(left, 0)})
        return new, say_of("paused", new, now, was_paused=was_paused)
    if action.verb == "resume":
        new = timer.model_copy(update={"due": _in(now, left), "paused_left": None})
        return new, say_of("resumed", new, now, was_paused=was_paused)
    left += action.seconds
    if not 0 < left <= LONGEST_TIMER:
        return None, _say_too_long() if left > 0 else say_of("too_little_left", timer, now)
    new = timer.model_copy(update={"paused_left": left} if was_paused else {"due": _in(now, left)})
    amount = say_length(abs(action.seconds))
    return new, say("added", is_less=action.seconds < 0, length=amount, status=say_status([new], now))


def _say_too_long() -> str:
    return say("too_long", length=say_length(LONGEST_TIMER))


@dataclass(frozen=True)
class Fallen:
    timer: Timer
    missed: bool

    @property
    def ringing(self) -> str:
        """The id that it rings under. A repeating alarm keeps its own, so that stopping today's leaves it alone."""
        return mint_id(self.timer.id, self.timer.due) if self.timer.repeat else self.timer.id


def fall_due(timers: Mapping[str, Timer], now: datetime, awake_since: datetime) -> tuple[Changed, list[Fallen]]:
    """What is due at `now`, oldest first, and the changes that keep it from falling due again."""
    changed: Changed = {}
    fallen = []
    for timer in timers.values():
        late = -timer.left(now)
        if timer.rang and abs(late) > RUNG_KEPT:
            changed[timer.id] = None
        if timer.rang or timer.paused_left is not None or late < 0:
            continue
        # An alarm or a command that a quick restart held up is still worth doing; a timer's moment has gone.
        missed = late > LATEST or (timer.kind == "timer" and seconds_until(timer.due, awake_since) < 0)
        fallen.append(Fallen(timer, missed))
        changed[timer.id] = None
        if not missed and timer.kind not in ("later", "watch"):
            id = fallen[-1].ringing
            changed[id] = timer.model_copy(update={"id": id, "due": _in(now, 0), "repeat": None} | _RINGING)
        if timer.repeat and (due := timer.repeat.next_after(now)):
            changed[timer.id] = timer.model_copy(update={"due": due.astimezone(UTC)})
    return changed, sorted(fallen, key=lambda one: one.timer.due)


def set_back(timers: Mapping[str, Timer], seconds: float) -> Changed:
    """After the wall clock steps back, countdowns move with it, so that ten minutes still take ten minutes."""
    return {
        timer.id: timer.model_copy(update={"due": _in(timer.due, -seconds)})
        for timer in timers.values()
        if timer.seconds is not None or timer.rang
    }
