"""Keeps the timers: stores each change before confirming it, and fires what falls due."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Protocol

import structlog
from pydantic import ValidationError

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.things import Mandate
from helen_brain.language.when import seconds_until
from helen_brain.skills.timers import Timer
from helen_brain.skills.timers.actions import TimerAction
from helen_brain.skills.timers.changes import LATEST, Changed, apply_as, fall_due
from helen_brain.skills.timers.clock_steps import after_step
from helen_brain.skills.timers.wording import say, say_missed, say_ringing

log = structlog.get_logger()

# Sleeps are measured on the monotonic clock, so the wall clock is read at least this often.
_LONGEST_SLEEP = 1.0
_CLOCK_STEP = 2.0  # seconds either way that count as the clock having been set


def _seconds_since_boot() -> float:
    """It goes on while the machine sleeps, and nobody can set it."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


class TimerStore(Protocol):
    async def load_timers(self) -> dict[str, str]:
        """Each timer's JSON, by id."""

    async def save_timers(self, changed: Mapping[str, str | None]) -> None:
        """Write all of `changed` or none of it. None deletes."""


class Scheduler:
    """`announce(timer, text, silenced)` ends once that is on record. Given an event, it rings until that is set.

    `news_of(watch)` is asked each second, and gives what to announce once that is met.

    Whenever the brain dies, a timer is announced at least once, and a command for later runs at most once.
    """

    def __init__(
        self,
        store: TimerStore,
        *,
        now: Callable[[], datetime],
        announce: Callable[[Timer, str, asyncio.Event | None], Awaitable[None]],
        run_later: Callable[[Timer], Awaitable[Outcome]],
        may_hear: Callable[[Origin, Iterable[str]], bool],
        news_of: Callable[[Timer], str | None] = lambda _: None,
        elapsed: Callable[[], float] = _seconds_since_boot,
    ) -> None:
        self._store = store
        self._now, self._elapsed = now, elapsed
        self._announcer = announce
        self._run_later, self._may_hear, self._news_of = run_later, may_hear, news_of
        self._silenced: dict[str, asyncio.Event] = {}  # by the timers that are ringing
        self._timers: dict[str, Timer] = {}
        self._unsaved: Changed = {}
        self._is_failing = False
        self._last_seen: tuple[datetime, float] | None = None  # on both clocks
        self._inherited: set[str] = set()  # set before this start, and so perhaps by a better clock
        self._interrupted: list[Timer] = []  # commands that were under way when the last brain stopped
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()

    @property
    def timers(self) -> Sequence[Timer]:
        """In the order they were set. It includes those that have just rung: see `Timer.is_pending`."""
        return sorted(self._timers.values(), key=lambda timer: timer.set_at)

    async def load(self) -> None:
        self._timers = {}
        for id, stored in (await self._store.load_timers()).items():
            try:
                timer = Timer.model_validate_json(stored)
            except ValidationError as error:
                log.error("timer_unreadable", id=id, fault=error.errors()[0]["msg"])
                continue
            if timer.kind == "later" and timer.rang:
                self._interrupted.append(timer)
            else:
                self._timers[id] = timer
        self._inherited = set(self._timers)

    async def perform(self, action: TimerAction, mandate: Mandate) -> Outcome:
        # A turn cancelled in mid-write must not leave the store and the memory disagreeing.
        return await asyncio.shield(self._perform(action, mandate))

    async def drop(self, timers: Sequence[Timer]) -> None:
        """They are gone even if that cannot be stored yet."""
        async with self._lock:
            self._force(dict.fromkeys(timer.id for timer in timers))
            await self._save({})

    def silence(self, id: str) -> bool:
        """End that timer's ringing, and no other's. False if it is not ringing."""
        if silenced := self._silenced.get(id):
            silenced.set()
        return silenced is not None

    async def _perform(self, action: TimerAction, mandate: Mandate) -> Outcome:
        async with self._lock:
            now = await self._read_clock()
            changed, outcome = apply_as(action, self._timers, mandate, now, partial(self._may_hear, mandate.origin))
            if not await self._save(changed):
                return Outcome(say("not_saved"), ok=False)
            self._remember(changed)
            self._changed.set()
        return outcome

    async def run(self) -> None:
        """Fire what falls due, until cancelled. Start it once rooms can be rung: it first announces what was missed."""
        started = self._now()
        while self._interrupted:
            timer = self._interrupted.pop()
            await self._end_command(timer, say("command_interrupted", name=timer.name))
        async with asyncio.TaskGroup() as tasks:
            await self._ring_again(started, tasks)
            while True:
                async with self._lock:
                    self._changed.clear()
                    now = await self._read_clock()
                    started = min(started, now, key=datetime.timestamp)
                    await self._fire(now, started, tasks)
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._time_to_next()):
                        await self._changed.wait()

    async def _read_clock(self) -> datetime:
        now, elapsed = self._now(), self._elapsed()
        last, self._last_seen = self._last_seen or (now, elapsed), (now, elapsed)
        if abs(step := seconds_until(now, last[0]) - (elapsed - last[1])) > _CLOCK_STEP:
            # A machine with no clock of its own starts in the past, and its first step forward is the time it was off.
            kept, self._inherited = self._inherited if step > 0 else set(), set()
            self._force(after_step({id: timer for id, timer in self._timers.items() if id not in kept}, step, now))
            log.warning("clock_stepped", seconds=round(step))
            await self._save({})
        return now

    async def _fire(self, now: datetime, awake_since: datetime, tasks: asyncio.TaskGroup) -> None:
        for watch in [timer for timer in self._timers.values() if timer.kind == "watch"]:
            if news := self._news_of(watch):
                await self._announce(watch, news)
                self._force({watch.id: None})
        changed, fallen = fall_due(self._timers, now, awake_since)
        self._force(changed)
        to_run = []
        for due in fallen:
            timer = due.timer
            log.info("timer_due", id=timer.id, kind=timer.kind, missed=due.missed)
            if due.missed or timer.kind == "watch":
                await self._announce(timer, say_missed(timer, now))
            elif timer.kind == "later":
                to_run.append(timer.model_copy(update={"id": due.ringing}))
            elif timer.payload:
                tasks.create_task(self._play_or_ring(timer, due.ringing, tasks))
            else:
                await self._ring(timer, due.ringing, now, tasks)
        saved = await self._save({timer.id: timer.model_copy(update={"rang": True}) for timer in to_run})
        for timer in to_run:
            if saved:
                tasks.create_task(self._run_command(timer))
            else:  # it is still in the store, and a restart would run it a second time
                await self._announce(timer, say("command_not_saved", name=timer.name))

    async def _run_command(self, timer: Timer) -> None:
        outcome = await self._outcome_of(timer)
        # Nobody wants to hear every night that the lights have gone off.
        await self._end_command(timer, "" if outcome.ok and timer.repeat else outcome.text)

    async def _play_or_ring(self, alarm: Timer, id: str, tasks: asyncio.TaskGroup) -> None:
        outcome = await self._outcome_of(alarm)
        is_playing = outcome.ok and (outcome.ending is None or await outcome.ending())
        async with self._lock:
            if not ((rung := self._timers.get(id)) and rung.is_ringing):
                return
            if is_playing:
                self._force({id: rung.model_copy(update={"is_ringing": False})})
                await self._save({})
            else:
                await self._ring(alarm, id, self._now(), tasks)

    async def _outcome_of(self, timer: Timer) -> Outcome:
        try:
            return await self._run_later(timer)
        except Exception:
            log.exception("later_command_failed", id=timer.id)
            return Outcome(say("command_failed", name=timer.name), ok=False)

    async def _end_command(self, timer: Timer, text: str) -> None:
        if text:
            await self._announce(timer, text)
        async with self._lock:
            self._force({timer.id: None})
            await self._save({})

    async def _ring_again(self, now: datetime, tasks: asyncio.TaskGroup) -> None:
        """Take up the ringings that the last brain's end cut short."""
        async with self._lock:
            for timer in [timer for timer in self.timers if timer.is_ringing]:
                if -timer.left(now) <= LATEST:
                    await self._ring(timer, timer.id, now, tasks)
                else:
                    await self._announce(timer, say_missed(timer, now))
                    self._force({timer.id: timer.model_copy(update={"is_ringing": False})})
            await self._save({})

    async def _ring(self, timer: Timer, id: str, now: datetime, tasks: asyncio.TaskGroup) -> None:
        silenced = self._silenced[id] = asyncio.Event()
        await self._announce(timer, say_ringing(timer, now), silenced)
        tasks.create_task(self._note_silence(id, silenced))

    async def _note_silence(self, id: str, silenced: asyncio.Event) -> None:
        await silenced.wait()
        async with self._lock:
            if self._silenced.get(id) is silenced:
                self._force({id: self._timers[id].model_copy(update={"is_ringing": False})})
                await self._save({})

    async def _announce(self, timer: Timer, text: str, silenced: asyncio.Event | None = None) -> None:
        try:
            await self._announcer(timer, text, silenced)
        except Exception:  # one room's fault must not silence every later alarm
            log.exception("timer_not_announced", id=timer.id)

    def _time_to_next(self) -> float:
        now = self._now()
        running = (timer for timer in self._timers.values() if not timer.rang and timer.paused_left is None)
        return max(min([_LONGEST_SLEEP, *(timer.left(now) for timer in running)]), 0.001)

    def _force(self, changed: Changed) -> None:
        """Make changes that time has forced. They hold in memory at once, and go with the next save that works."""
        self._remember(changed)
        self._unsaved.update(changed)

    async def _save(self, changed: Changed) -> bool:
        if not (changed := self._unsaved | changed):
            return True
        try:
            await self._store.save_timers(
                {id: timer.model_dump_json() if timer else None for id, timer in changed.items()}
            )
        except Exception as error:
            if not self._is_failing:
                log.error("timers_not_saved", error=str(error))
            self._is_failing = True
            return False
        self._unsaved, self._is_failing = {}, False
        return True

    def _remember(self, changed: Changed) -> None:
        for id, timer in changed.items():
            if not (timer and timer.is_ringing) and (silenced := self._silenced.pop(id, None)):
                silenced.set()
            if timer:
                self._timers[id] = timer
            else:
                self._timers.pop(id, None)
