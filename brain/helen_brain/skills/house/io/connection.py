"""The link to the house that is in use now. It can be replaced while commands are still on the old one."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome
from helen_brain.core.rooms import RoomSettings
from helen_brain.home import Home
from helen_brain.settings import HouseSettings, Settings
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.event_edits import EventEdit
from helen_brain.skills.house.guards.survey import Marks
from helen_brain.skills.house.io import HomeAssistant
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.own_sentences import OwnAction
from helen_brain.skills.house.room_rules import rules_for
from helen_brain.skills.house.wording import say
from helen_brain.turns.tasks import Tasks

_LOOK_SECONDS = 0.1


def link_to_house(home: Home, house: HouseSettings, announce: Callable[[Origin, str], object]) -> HomeAssistant:
    marks = Marks(house.protected, house.trusted)
    return HomeAssistant(
        house.url, house.token_path(home), sentences_folder=home.custom_sentences, announce=announce, marks=marks
    )


class HouseConnection:
    def __init__(
        self, home: Home, tasks: Tasks, *, settings: Callable[[], Settings], announce: Callable[[Origin, str], object]
    ) -> None:
        self.current: HomeAssistant | None = None
        self._home, self._tasks, self._settings, self._announce = home, tasks, settings, announce
        self._running: dict[HomeAssistant, asyncio.Task[None]] = {}
        self._users: Counter[HomeAssistant | None] = Counter()

    def view(self) -> House | Absent:
        return self.current.view if self.current else Absent.NOT_SET_UP

    def rules(self, origin: Origin) -> RoomSettings:
        return rules_for(origin, self._settings().rooms, self.current.places if self.current else ())

    def link(self, settings: Settings) -> HomeAssistant | None:
        return link_to_house(self._home, settings.house, self._announce) if settings.house else None

    async def switch_to(self, house: HomeAssistant | None) -> None:
        """The old link serves until the new one has connected or failed."""
        if house:
            self._running[house] = self._tasks.start(house.run())
            await house.settled()
        if house and self.current:
            house.take_over(self.current)
        if self.current:
            self._tasks.start(self._retire(self.current))
        self.current = house

    @contextmanager
    def held(self) -> Iterator[HomeAssistant | None]:
        """The current link, which stays open to the end of the block."""
        house = self.current
        self._users[house] += 1
        try:
            yield house
        finally:
            self._users[house] -= 1

    async def perform(self, action: Job | EventEdit | OwnAction, origin: Origin) -> Outcome:
        with self.held() as house:
            if not house:
                return Outcome(Absent.NOT_SET_UP.reply, ok=False)
            return await house.perform(action, origin, barred=not self.rules(origin).may_unlock)

    async def perform_stored(self, payload: str, origin: Origin) -> Outcome:
        with self.held() as house:
            if not house:
                return Outcome(say("later_without_house"), ok=False)
            await house.settled()  # the room's other names come with the house
            return await house.perform_stored(payload, origin, barred=not self.rules(origin).may_unlock)

    async def drain(self) -> None:
        for house in list(self._running):
            await house.drain()

    async def _retire(self, house: HomeAssistant) -> None:
        while self._users[house]:
            await asyncio.sleep(_LOOK_SECONDS)
        await house.drain()
        del self._users[house]
        self._running.pop(house).cancel()
