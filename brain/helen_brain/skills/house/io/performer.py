"""Carries out jobs, answers within 400 ms with what is known to be true, and announces later failures."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import product
from typing import Any, TypeVar

import structlog

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.skills.house import House
from helen_brain.skills.house.agenda import CALENDAR
from helen_brain.skills.house.choices import MOST_LISTED, names_of
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.fetching import query_for, say_fetched
from helen_brain.skills.house.io.attempt import Attempt
from helen_brain.skills.house.io.calendars import look_up_for_edit
from helen_brain.skills.house.io.link import HouseError, Link
from helen_brain.skills.house.io.mirror import Mirror
from helen_brain.skills.house.io.own_sentences import run_own_sentence
from helen_brain.skills.house.jobs import Job, Order
from helen_brain.skills.house.logbook import DAYS_SEARCHED, PAST, say_last_change
from helen_brain.skills.house.own_sentences import CustomIntent, Trigger
from helen_brain.skills.house.reports import Status, report
from helen_brain.skills.house.request import EVENT_EDITS, QUESTIONS, Change
from helen_brain.skills.house.wording import reason, say

log = structlog.get_logger()
Value = TypeVar("Value")

REPLY_SECONDS = 0.4
_DRAIN_SECONDS = 3
_LOOK_UP_SECONDS = 5
_OWN_SENTENCE_SECONDS = 300


class Performer:
    def __init__(self, announce: Callable[[Origin, str], object]) -> None:
        self._announce = announce
        self._tasks: set[asyncio.Task[Any]] = set()
        self._attempts: dict[Attempt, asyncio.Task[Any]] = {}
        self._own_sentences: set[asyncio.Task[Outcome]] = set()

    def _spawn(self, work: Coroutine[Any, Any, Value]) -> asyncio.Task[Value]:
        """A call that was sent is followed to its end, even if the turn is cancelled."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def drain(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                for attempt in list(self._attempts):
                    await attempt.delivered.wait()
                await asyncio.gather(*map(asyncio.shield, self._own_sentences))
                await asyncio.sleep(0.01 if self._attempts else 0)  # lets a failure just received be read
        for task in (*self._attempts.values(), *self._own_sentences):
            task.cancel()  # the link closes next, which they would report as the device's failure
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def perform_job(self, job: Job, origin: Origin, link: Link, mirror: Mirror, house: House) -> Outcome:
        deadline = asyncio.get_running_loop().time() + REPLY_SECONDS
        started: list[tuple[Order, list[Attempt], list[asyncio.Task[Any]]]] = []
        outcomes = []
        earlier = list(self._attempts)
        latest: dict[str, Attempt] = {}
        for order in job.orders:
            entities = [house.entities[id_] for id_ in order.entity_ids if id_ in house.entities]
            if len(entities) < len(order.entity_ids):
                gone = [_last_seen(id_, mirror) for id_ in order.entity_ids if id_ not in house.entities]
                name = order.label if order.label and not entities else names_of(gone, MOST_LISTED)
                outcomes.append(Outcome(say("withdrawn", name=name), ok=False))
            if entities and order.change.act not in QUESTIONS:
                for attempt, entity in product(earlier, entities):
                    attempt.yield_to(entity, order.change)
                attempts = [
                    Attempt(link, mirror, entity, order.change, confirmed=job.confirmed, now=job.asked_at)
                    for entity in entities
                ]
                for entity, attempt in zip(entities, attempts, strict=True):
                    attempt.after, latest[entity.id] = latest.get(entity.id), attempt
                    self._attempts[attempt] = self._spawn(attempt.run())
                started.append((order, attempts, [self._attempts[attempt] for attempt in attempts]))
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    for attempt in (attempt for _, attempts, _ in started for attempt in attempts):
                        await attempt.reportable.wait()
            told = {
                attempt for _, attempts, _ in started for attempt in attempts if attempt.result.status is Status.FAILED
            }
        except asyncio.CancelledError:
            told = set()
            raise
        finally:
            for _, attempts, tasks in started:
                self._spawn(self._follow(attempts, tasks, told, origin))
        statuses = {attempt.result.status for _, attempts, _ in started for attempt in attempts}
        if job.confirmed_reply and not outcomes and statuses == {Status.DONE}:
            outcomes.append(Outcome(job.confirmed_reply))
        else:
            outcomes += [
                Outcome(report([attempt.result for attempt in attempts], order), ok=told.isdisjoint(attempts))
                for order, attempts, _ in started
            ]
        for order in job.orders:
            if order.change.act in QUESTIONS and set(order.entity_ids) <= house.entities.keys():
                outcomes.append(await _look_up(order, job, link, house))
        every = [pair for _, attempts, tasks in started for pair in zip(attempts, tasks, strict=True)]

        async def ending() -> bool:
            await asyncio.wait([task for _, task in every])
            return all(attempt.result.status is not Status.FAILED for attempt, _ in every)

        questions = (outcome.asking for outcome in outcomes if outcome.asking)
        asking = next(questions, None)
        if next(questions, None):
            outcomes.append(Outcome(CALENDAR.say("one_edit"), ok=False))
        text, is_over = " ".join(one.text for one in outcomes if one.text), all(task.done() for _, task in every)
        return Outcome(text, ok=all(one.ok for one in outcomes), ending=None if is_over else ending, asking=asking)

    async def _follow(
        self, attempts: list[Attempt], tasks: list[asyncio.Task[Any]], told: set[Attempt], origin: Origin
    ) -> None:
        waiting = dict(zip(tasks, attempts, strict=True))
        while waiting:
            await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.sleep(0.005)  # failures that come together are announced together
            ended = [waiting.pop(task) for task in list(waiting) if task.done()]
            for attempt in ended:
                del self._attempts[attempt]
            if failures := [one.result for one in ended if one.result.status is Status.FAILED and one not in told]:
                log.warning("house_call_failed", entities=[failure.entity.id for failure in failures])
                self._announce(origin, report(failures))

    async def perform_own_sentence(self, action: Trigger | CustomIntent, origin: Origin, link: Link) -> Outcome:
        task = self._spawn(_run_own_sentence(link, action))
        self._own_sentences.add(task)
        task.add_done_callback(self._own_sentences.discard)
        if (await asyncio.wait([task], timeout=REPLY_SECONDS))[0]:
            return task.result()
        self._spawn(self._announce_late(task, origin))

        async def ending() -> bool:
            return (await asyncio.shield(task)).ok

        return Outcome(say("automation_sent"), ending=ending)

    async def _announce_late(self, task: asyncio.Task[Outcome], origin: Origin) -> None:
        outcome = await task
        if outcome.text != say("automation_started"):
            self._announce(origin, outcome.text)


def _last_seen(entity_id: str, mirror: Mirror) -> Entity:
    """One that is no longer exposed, or is gone and has left only its id."""
    name = mirror.state(entity_id).attributes.get("friendly_name")
    return Entity(entity_id, name or entity_id.partition(".")[2].replace("_", " "))


def _reason(error: HouseError | TimeoutError, if_late: str) -> str:
    return error.reason if isinstance(error, HouseError) else reason(if_late)


async def _run_own_sentence(link: Link, action: Trigger | CustomIntent) -> Outcome:
    try:
        async with asyncio.timeout(_OWN_SENTENCE_SECONDS):
            return await run_own_sentence(link, action)
    except (HouseError, TimeoutError) as error:
        return Outcome(say("automation_failed", reason=_reason(error, "unfinished")), ok=False)


async def _look_up(order: Order, job: Job, link: Link, house: House) -> Outcome:
    entities = [house.entities[id_] for id_ in order.entity_ids]
    queries = [(entity, query_for(order.change, house.state(entity), job.asked_at)) for entity in entities]
    try:
        async with asyncio.timeout(_LOOK_UP_SECONDS):
            if order.change.act in EVENT_EDITS:
                return await look_up_for_edit(order, link, house, job.asked_at)
            if order.change.form == PAST:
                return await _from_the_logbook(order.change, entities, link, job.asked_at)
            responses = await asyncio.gather(
                *(link.query(entity.id, query.service, query.data) for entity, query in queries if query)
            )
    except (HouseError, TimeoutError) as error:
        return Outcome(say("unread", name=order.label, reason=_reason(error, "unanswered")), ok=False)
    found = [(one, {**house.state(one).attributes, **more}) for one, more in zip(entities, responses, strict=True)]
    return say_fetched(order.change, found, job.asked_at)


async def _from_the_logbook(change: Change, entities: list[Entity], link: Link, now: datetime) -> Outcome:
    told, since = entities[:MOST_LISTED], now - timedelta(days=DAYS_SEARCHED)
    entries = await link.command(
        "logbook/get_events", start_time=since.isoformat(), entity_ids=[one.id for one in told]
    )
    return Outcome(" ".join(say_last_change(change, entity, entries, now) for entity in told))
