"""Keeps a current view of Home Assistant, through restarts and outages, and performs the house branch's actions."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import structlog

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.language.replies import listed
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.assist import warm_up
from helen_brain.skills.house.devices import Place
from helen_brain.skills.house.event_edits import EventEdit
from helen_brain.skills.house.guards.nature import HELPERS, PROGRAMS
from helen_brain.skills.house.guards.survey import Marks
from helen_brain.skills.house.io.calendars import perform_edit
from helen_brain.skills.house.io.ducking import Ducking
from helen_brain.skills.house.io.inventory import LOAD_SECONDS, Inventory, fetch_inventory, fetch_offer
from helen_brain.skills.house.io.link import HouseError, Link, TokenRefusedError, connect, is_refusal
from helen_brain.skills.house.io.mirror import Mirror
from helen_brain.skills.house.io.performer import Performer
from helen_brain.skills.house.io.sentence_files import load_custom_sentences
from helen_brain.skills.house.io.voice_devices import VoiceDevices
from helen_brain.skills.house.io.wiring import build_house
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.own_sentences import OwnAction
from helen_brain.skills.house.request import Setting
from helen_brain.skills.house.screening import screen_job, screen_own_sentence
from helen_brain.skills.house.wording import say

log = structlog.get_logger()

_EVENTS = ["state_changed", "automation_reloaded", "scene_reloaded", "homeassistant_started"] + [
    f"{kind}_registry_updated" for kind in ("entity", "device", "area", "floor")
]
_RETRY_SECONDS = (0.25, 0.5, 1.0, 2.0, 3.0)
_TOKEN_CHECK_SECONDS = 1.0
_POLL_SECONDS = 10.0
_QUIET_SECONDS = 0.2  # changes come in bursts
_SETTLE_SECONDS = 6


class HomeAssistant:
    def __init__(
        self,
        url: str,
        token_file: Path,
        *,
        sentences_folder: Path,
        announce: Callable[[Origin, str], object],
        marks: Marks | None = None,
    ) -> None:
        """Raises HelenError if a sentence file is faulty."""
        self._url, self._token_file, self._marks = url, token_file, marks or Marks()
        self._custom = load_custom_sentences(sentences_folder)
        self._performer, self._ducking = Performer(announce), Ducking()
        self._settled = asyncio.Event()
        self._live: tuple[Link, Mirror] | None = None
        self._inventory: Inventory | None = None
        self._rebuilding = asyncio.Lock()
        self.view: House | Absent = Absent.UNREACHABLE
        self.places: tuple[Place, ...] = ()  # remembered through an outage, so that a room keeps its rules
        self.voice_devices = VoiceDevices()

    async def run(self) -> None:
        failures = 0
        while True:
            token = self._read_token()
            try:
                await self._serve(token)
            except Exception as error:  # whatever Home Assistant sends, the house must come back
                refused = is_refusal(error)
                failures = 0 if isinstance(self.view, House) else failures + 1
                absent = Absent.TOKEN_REFUSED if refused else Absent.UNREACHABLE
                if self.view is not absent or not self._settled.is_set():
                    log.warning("house_lost", reason=str(error) or type(error).__name__)
                self.view, self._live = absent, None
                self.voice_devices.lose_link()
                self._settled.set()
                # Each refused token counts towards Home Assistant's ban on this address.
                while refused and self._read_token() == token:
                    await asyncio.sleep(_TOKEN_CHECK_SECONDS)
                await asyncio.sleep(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])

    async def settled(self) -> None:
        await _is_set_within(self._settled, _SETTLE_SECONDS)

    def take_over(self, old: "HomeAssistant") -> None:
        """Whoever watches the voice devices goes on with the same ones."""
        self.voice_devices, old.voice_devices = old.voice_devices, VoiceDevices()
        self.places = self.places or old.places
        if self._live and self._inventory:
            self.voice_devices.load(self._inventory, *self._live)
        else:
            self.voice_devices.lose_link()

    def _read_token(self) -> str:
        try:
            return self._token_file.read_text(encoding="utf-8-sig").strip()
        except (OSError, UnicodeDecodeError):
            return ""

    async def _serve(self, token: str) -> None:
        if not token:
            raise TokenRefusedError(f"{self._token_file} holds no token")
        async with connect(self._url, token) as link:
            mirror = Mirror()
            mirror.on_change = lambda *change: self.voice_devices.take_state(*change)
            link.on_event = mirror.take_event
            async with asyncio.timeout(LOAD_SECONDS):
                # While it starts, it would seem to have only some of its devices.
                while (await link.command("get_config"))["state"] != "RUNNING":
                    await asyncio.sleep(_QUIET_SECONDS)
                *_, states = await asyncio.gather(
                    *(link.command("subscribe_events", event_type=event) for event in _EVENTS),
                    link.command("get_states"),
                )
            mirror.load(states)
            mirror.stale.set()
            house = await self._rebuild(link, mirror)
            log.info("house_connected", version=link.version, entities=len(house.entities))
            self._settled.set()
            await asyncio.to_thread(warm_up)
            link.reader.add_done_callback(lambda _: mirror.stale.set())
            while not link.reader.done():
                if await _is_set_within(mirror.stale, _POLL_SECONDS):
                    await asyncio.wait([link.reader], timeout=_QUIET_SECONDS)
                    await self._rebuild(link, mirror)
                elif self._inventory and await fetch_offer(link) != self._inventory.offer:
                    mirror.stale.set()
            raise HouseError("the link dropped")

    async def _rebuild(self, link: Link, mirror: Mirror) -> House:
        """Gives a view that holds every change that had been announced when it was called."""
        async with self._rebuilding:
            if not mirror.stale.is_set() and isinstance(self.view, House):
                return self.view
            mirror.stale.clear()
            try:
                async with asyncio.timeout(LOAD_SECONDS):
                    inventory = await fetch_inventory(link, list(mirror.states))
                house = await asyncio.to_thread(
                    build_house, inventory, dict(mirror.states), mirror.states, self._custom, self._marks
                )
                if link.reader.done():
                    raise HouseError("the link dropped")
            except BaseException:
                mirror.stale.set()
                raise
            self.view, self.places = house, tuple(house.places.values())
            self._live, self._inventory = (link, mirror), inventory
            self.voice_devices.load(inventory, link, mirror)
            return house

    async def perform(self, action: Job | EventEdit | OwnAction, origin: Origin, *, barred: bool = False) -> Outcome:
        """Exposure, the need for a yes and the bar on opening are judged as they are now."""
        if not self._live or isinstance(self.view, Absent):
            return Outcome((self.view if isinstance(self.view, Absent) else Absent.UNREACHABLE).reply, ok=False)
        (link, mirror), house = self._live, self.view
        if isinstance(action, EventEdit):
            return await perform_edit(action, link, house)
        if _runs_a_program(action):
            try:
                # It may have been edited a moment ago. Any event that says so arrives before this reply.
                async with asyncio.timeout(_SETTLE_SECONDS):
                    await link.command("get_config")
                    house = await self._rebuild(link, mirror)
            except (HouseError, TimeoutError):
                return Outcome(Absent.UNREACHABLE.reply, ok=False)
        if not isinstance(action, Job):
            if refusal := screen_own_sentence(action, house, origin.room, barred=barred):
                return Outcome(refusal, ok=False, refused=True)
            action = replace(action, speaker=self.voice_devices.speaker(origin, house.room(origin.room)))
            return await self._performer.perform_own_sentence(action, origin, link)
        job, refusal = screen_job(action, house, origin.room, barred=barred)
        if refusal and not job.orders:
            return Outcome(refusal, ok=False, refused=True)
        for order in job.orders:
            for entity_id in order.entity_ids if order.change.setting in (Setting.VOLUME, Setting.LEVEL) else ():
                if entity_id in self._ducking:
                    await self.unduck(entity_id)  # "louder" is relative to the real volume
        outcome = await self._performer.perform_job(job, origin, link, mirror, house)
        return Outcome(f"{outcome.text} {refusal}", ok=False) if refusal else outcome

    async def perform_stored(self, payload: str, origin: Origin, *, barred: bool = False) -> Outcome:
        try:
            job = Job.from_payload(payload)
        except ValueError:
            return Outcome(say("later_unreadable"), ok=False)
        outcome = await self.perform(job, origin, barred=barred)
        if isinstance(self.view, Absent):
            skipped = say("skipped", name=listed([order.label for order in job.orders]))
            return Outcome(f"{outcome.text} {skipped}", ok=False)
        return outcome

    async def drain(self) -> None:
        await self._performer.drain()

    async def duck(self, entity_id: str) -> None:
        await self._quietly(self._ducking.duck, entity_id)

    async def unduck(self, entity_id: str) -> None:
        await self._quietly(self._ducking.unduck, entity_id)

    async def _quietly(self, change: Callable[[str, Link, Mirror], Awaitable[None]], entity_id: str) -> None:
        try:
            if self._live:
                await change(entity_id, *self._live)
        except (HouseError, TimeoutError) as error:
            log.warning("ducking_failed", entity=entity_id, reason=str(error) or "no answer")


def _runs_a_program(action: Job | OwnAction) -> bool:
    if not isinstance(action, Job):
        return True
    domains = {id_.partition(".")[0] for order in action.orders for id_ in order.entity_ids}
    return not domains.isdisjoint(PROGRAMS | HELPERS)


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    # Not wait_for, which before Python 3.12 swallows a cancellation that arrives as the event is set.
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
