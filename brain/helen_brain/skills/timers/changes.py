"""What an action, or the passing of time, does to the set of timers. The scheduler stores and announces it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import NAMESPACE_OID, uuid5

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Later, Outcome
from helen_brain.core.things import Mandate
from helen_brain.language.respelling import MINUTE
from helen_brain.language.time_wording import capital, counted, say_length
from helen_brain.language.when import after, seconds_until
from helen_brain.skills.timers import wording
from helen_brain.skills.timers.actions import Adjust, Draft, Rehome, Start, TimerAction
from helen_brain.skills.timers.record import FARTHEST_AHEAD, LONGEST_TIMER, MOST_AT_ONCE, RUNG_KEPT, Timer

LATEST = 2 * MINUTE  # anything found later than this is missed
Changed = dict[str, Timer | None]  # None deletes
_NOT_RUNG, _RINGING = {"rang": False, "is_ringing": False}, {"rang": True, "is_ringing": True}
_TOO_LONG = f"The longest timer I can set is {say_length(LONGEST_TIMER)}."


def mint_id(*seed: object) -> str:
    """Routing is pure, so an id comes from what the request already holds."""
    return uuid5(NAMESPACE_OID, repr(seed)).hex


def _in(now: datetime, seconds: float) -> datetime:
    return after(now, seconds).astimezone(UTC)


def refusal(start: Start, timers: Mapping[str, Timer], now: datetime) -> str | None:
    for draft in start.drafts:
        left = seconds_until(draft.due, now) if draft.due else draft.seconds or 0
        if draft.kind == "timer" and (draft.seconds or 0) > LONGEST_TIMER:
            return _TOO_LONG
        if left > FARTHEST_AHEAD:
            return "I can only set things up to a year ahead."
        # A command for later may have waited for its yes.
        if left <= (-LATEST if draft.kind == "later" else 0):
            return "That time has already passed." if draft.due else "The shortest I can set is 1 second."
    pending = {timer.id for timer in timers.values() if timer.is_pending(now)}
    if len(pending | {draft.id for draft in start.drafts}) > MOST_AT_ONCE:
        return f"I can keep {MOST_AT_ONCE} timers, alarms and reminders at once. Cancel one first."
    return None


def apply(action: TimerAction, timers: Mapping[str, Timer], origin: Origin, now: datetime) -> tuple[Changed, Outcome]:
    if isinstance(action, Rehome):
        moved = (timer for timer in timers.values() if timer.origin.id == origin.id and timer.origin != origin)
        return {timer.id: timer.model_copy(update={"origin": origin}) for timer in moved if not timer.rang}, Outcome("")
    if isinstance(action, Adjust):
        return _adjust(action, timers, now)
    if isinstance(action, Later):
        id = mint_id(action.replaces or action, origin)
        action = Start((Draft(id=id, kind="later", name=action.label, due=action.due, payload=action.payload),))
    if refused := refusal(action, timers, now):
        return {}, Outcome(refused, ok=False)
    started = [_from_draft(draft, timers.get(draft.id), origin, now) for draft in action.drafts]
    return {timer.id: timer for timer in started}, Outcome(" ".join(wording.say_started(t, now) for t in started))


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
            is_named = new.name and new.kind != "later"
            update = {"actor": mandate.actor, "turn": mandate.turn, "scopes": (mandate.actor.seat,) if is_named else ()}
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
        payload=draft.payload,
    )


def _adjust(action: Adjust, timers: Mapping[str, Timer], now: datetime) -> tuple[Changed, Outcome]:
    chosen = [timers[id] for id in action.ids if id in timers]
    if not chosen:
        return {}, Outcome("That has already finished.", ok=False)
    if action.verb == "cancel":
        return dict.fromkeys(timer.id for timer in chosen), Outcome(_say_cancelled(chosen, timers, now))
    results = [(timer, *_adjust_one(action, timer, now)) for timer in chosen]
    changed: Changed = {timer.id: new for timer, new, _ in results if new}
    return changed, Outcome(" ".join(dict.fromkeys(text for _, _, text in results)), ok=bool(changed))


def _say_cancelled(chosen: list[Timer], timers: Mapping[str, Timer], now: datetime) -> str:
    if all(timer.rang for timer in chosen):
        stopped = f"Stopped the {wording.title(chosen[0])}." if len(chosen) == 1 else "Stopped them."
        # The person may have meant one that is still running, so they hear that it is.
        running = [
            timer for timer in timers.values() if timer.kind == chosen[0].kind == "timer" and timer.is_pending(now)
        ]
        return f"{stopped} {wording.say_status(running, now)}" if running else stopped
    chosen = [timer for timer in chosen if not timer.rang]
    if len(chosen) > 1 and len({timer.kind for timer in chosen}) == 1:
        return f"Cancelled {counted(len(chosen), wording.NOUNS[chosen[0].kind])}."
    others = [timer for timer in timers.values() if timer.is_pending(now)]
    return f"Cancelled {wording.some_of([wording.tell_apart(timer, others, now) for timer in chosen])}."


def _adjust_one(action: Adjust, timer: Timer, now: datetime) -> tuple[Timer | None, str]:
    the, left, paused = f"the {wording.title(timer)}", timer.left(now), timer.paused_left is not None
    if action.verb in ("snooze", "restart"):
        seconds = action.seconds or timer.seconds or 0
        if not 0 < seconds <= LONGEST_TIMER:
            return None, _TOO_LONG
        length = timer.seconds if timer.kind == "timer" else seconds
        new = timer.model_copy(update={"due": _in(now, seconds), "seconds": length, "paused_left": None} | _NOT_RUNG)
        return new, f"Snoozed for {say_length(seconds)}." if action.verb == "snooze" else f"Restarted {the}."
    if timer.rang:
        return None, capital(f"{the} has already finished.")
    if action.verb == "pause":
        new = timer.model_copy(update={"paused_left": max(left, 0)})
        return new, capital(f"{the} is {'already ' * paused}paused with {wording.say_left(new, now)} left.")
    if action.verb == "resume":
        new = timer.model_copy(update={"due": _in(now, left), "paused_left": None})
        return new, capital(f"{the} is {'already ' * (not paused)}running, with {wording.say_left(new, now)} left.")
    left += action.seconds
    if left <= 0:
        return None, capital(f"{the} has only {wording.say_left(timer, now)} left, so I've left it as it is.")
    if left > LONGEST_TIMER:
        return None, _TOO_LONG
    new = timer.model_copy(update={"paused_left": left} if paused else {"due": _in(now, left)})
    done = f"Added {say_length(action.seconds)}" if action.seconds >= 0 else f"Took off {say_length(-action.seconds)}"
    return new, f"{done}. {wording.say_status([new], now)}"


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
        if not missed and timer.kind != "later":
            id = fallen[-1].ringing
            changed[id] = timer.model_copy(update={"id": id, "due": _in(now, 0), "repeat": None} | _RINGING)
        if timer.repeat:
            changed[timer.id] = timer.model_copy(update={"due": timer.repeat.next_after(now).astimezone(UTC)})
    return changed, sorted(fallen, key=lambda one: one.timer.due)


def set_back(timers: Mapping[str, Timer], seconds: float) -> Changed:
    """After the wall clock steps back, countdowns move with it, so that ten minutes still take ten minutes."""
    return {
        timer.id: timer.model_copy(update={"due": _in(timer.due, -seconds)})
        for timer in timers.values()
        if timer.seconds is not None or timer.rang
    }
