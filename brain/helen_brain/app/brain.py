"""Puts the brain together from an owner's home. Models load when they are first needed."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial

import structlog

from helen_brain.adapters.backend_names import frontier_by_name
from helen_brain.adapters.corpus import Corpus
from helen_brain.adapters.journal import Journal
from helen_brain.adapters.metrics import TurnMetrics
from helen_brain.adapters.standing import is_revoked
from helen_brain.app.reload import (
    CastWithLeavers,
    Reloaded,
    Setup,
    adoptable,
    differences,
    differing_keys,
    read_setup,
)
from helen_brain.app.revocation import Revocation
from helen_brain.app.skills import make_skills
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import Outcome
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.settings import Settings, choose_backend, load_settings
from helen_brain.skills.commands.io.catalogue import Commands
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.io import HomeAssistant
from helen_brain.skills.house.io.connection import HouseLine
from helen_brain.skills.house.io.ducked import ducked
from helen_brain.skills.house.room_rules import is_same_room
from helen_brain.skills.timers import Timer
from helen_brain.skills.timers.io.scheduler import Scheduler
from helen_brain.skills.workspace.io.administration import Administration
from helen_brain.skills.workspace.io.reading import Notebook
from helen_brain.skills.workspace.io.workspace import Workspace
from helen_brain.skills.workspace.orders import Administrative, Order
from helen_brain.speech.silero import Silero
from helen_brain.turns.backends import Backends
from helen_brain.turns.consultant import Consultant
from helen_brain.turns.engine import Engine
from helen_brain.turns.gate import Gate
from helen_brain.turns.listener import Listener
from helen_brain.turns.models import Models
from helen_brain.turns.opener import Openers
from helen_brain.turns.preloading import Ahead
from helen_brain.turns.responder import Responder
from helen_brain.turns.sessions import Sessions
from helen_brain.turns.state import State
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.under_way import UnderWay
from helen_brain.turns.world import World
from helen_brain.turns.writer import Scribe

log = structlog.get_logger()


class Brain:
    def __init__(self, home: Home, settings: Settings, models: Models, journal: Journal) -> None:
        self.home, self.settings, self.models, self.journal = home, settings, models, journal
        self.tasks = Tasks()
        self.started = time.monotonic()
        self._setup = setup = read_setup(home, settings)
        self._filed_profile = load_settings(home).models  # `helen up --models` may have named another
        self._reloading = asyncio.Lock()
        self.cast = cast = setup.cast
        self.catalogue = setup.catalogue
        self.corpus = open_corpus(home, settings, list(setup.folders))
        self.house_line = HouseLine(
            home,
            self.tasks,
            settings=lambda: self.settings,
            announce=lambda origin, text: self.engine.announce(origin, text, branch="house"),
        )
        self.rules = self.house_line.rules
        self.scheduler = Scheduler(
            journal,
            now=self.now,
            announce=self._announce_timer,
            may_hear=lambda origin, scopes: self.engine.world.room(origin).may_have(scopes),
            run_later=self._run_later,
        )
        scribe, self._commands = Scribe(journal), Commands(home.root)
        state = State(journal, lambda: frontier_by_name(self.settings))
        gate = Gate(state, journal, partial(is_revoked, home))
        skills = make_skills(
            catalogue=lambda: self.catalogue,
            house=self.house,
            timers=lambda: self.scheduler.timers,
            run_command=lambda action, mandate: self._commands.perform(action, mandate.origin),
            use_house=lambda action, mandate: self.house_line.perform(action, mandate.origin),
            schedule=self.scheduler.perform,
            carry_out_order=self._carry_out_order,
        )
        responder = Responder(skills=skills, cast=cast, journal=journal, scribe=scribe, gate=gate)
        self.engine: Engine = Engine(
            world=World(
                cast=cast,
                catalogue=self.catalogue,
                rules=self.rules,
                now=self.now,
                skills=skills,
            ),
            journal=journal,
            scribe=scribe,
            state=state,
            responder=responder,
            consultant=Consultant(
                backend=models.backend(settings),
                backends=Backends(
                    state, lambda name: models.backend(self.settings.model_copy(update={"backend": name}))
                ),
                perform=responder.perform,
                openers=Openers(models.light, settings.opener),
                cast=cast,
                corpus=self.corpus,
                journal=journal,
                scribe=scribe,
                now=self.now,
                stall_seconds=settings.stall_seconds,
            ),
        )
        self.ahead = Ahead(models, self.engine, self.tasks)
        self.metrics = TurnMetrics()
        self.under_way = UnderWay(self.engine, on_end=self.metrics.count)
        notebook = Notebook(home.root, lambda: self._setup.folders)
        self.workspace = Workspace(self.engine, Sessions(self.under_way.turns), notebook, reseat=self._reseat)
        self.revocation = Revocation(self.engine, self.scheduler, self.workspace, partial(is_revoked, home))
        self.administration = Administration(
            home=home,
            engine=self.engine,
            revocation=self.revocation,
            use_backend=self.use_backend,
            load_voice=lambda voice: models.synthesizer.ready(voice),
        )

    @property
    def home_assistant(self) -> HomeAssistant | None:
        return self.house_line.current

    def is_same_room(self, one: str, other: str) -> bool:
        return is_same_room(one, other, self.home_assistant.places if self.home_assistant else ())

    def now(self) -> datetime:
        return datetime.now(self.settings.timezone)

    def house(self) -> House | Absent:
        return self.house_line.view()

    def use_backend(self, name: str) -> None:
        """Store the choice. An answer that is being written ends on the backend that began it."""
        chosen = choose_backend(self.home, name)
        self.settings = self.settings.model_copy(update={"backend": name, "backends": chosen.backends})
        self.engine.consultant.backend = self.models.backend(self.settings)
        self.ahead.catch_up()

    async def reload(self) -> Reloaded:
        """Take up all of the owner's files, or raise HelenError and take up none."""
        try:
            # Shielded, since a caller that leaves must not leave it half done.
            reloaded = await asyncio.shield(self._reload())
        except HelenError as error:
            log.error("reload_refused", reason=str(error))
            raise HelenError(f"Nothing was reloaded. {error}") from error
        log.info("reloaded", changed=reloaded.changed, needs_restart=reloaded.needs_restart)
        return reloaded

    def listener(self, room: str | None, *, origin: str = "", wake_word: str = "", wake_seconds: float = 0) -> Listener:
        situation = self.engine.origins.situation(self.engine.world, Origin(origin, room))
        hints = [persona.name for persona in self.cast.values()]
        hints += [hint for skill in situation.skills for hint in skill.hints(situation)]
        silero = Silero(self.models.detection)
        return Listener(self.models.recognizer, silero, hints, wake_word=wake_word, wake_seconds=wake_seconds)

    def ducked(self, player: str | None) -> AbstractAsyncContextManager[None]:
        return ducked(self.house_line, self.tasks, player)

    async def _reload(self) -> Reloaded:
        async with self._reloading:
            while True:
                old = replace(self._setup, settings=self.settings)
                wanted = await asyncio.to_thread(load_settings, self.home)
                new = await asyncio.to_thread(read_setup, self.home, adoptable(old.settings, wanted))
                house = await asyncio.to_thread(self.house_line.link, new.settings)
                if self.settings is old.settings:  # or else a backend was chosen meanwhile
                    break
            corpus = self.corpus
            self._adopt(old, new)
            if corpus is not self.corpus:
                await asyncio.to_thread(corpus.close)
                self.tasks.start(self.corpus.watch())
            if (old.settings.house, old.sentences) != (new.settings.house, new.sentences):
                await self.house_line.switch_to(house)
        if wanted.models == self._filed_profile:
            wanted = wanted.model_copy(update={"models": new.settings.models})
        return Reloaded(differences(old, new), needs_restart=differing_keys(new.settings, wanted))

    def _adopt(self, old: Setup, new: Setup) -> None:
        """In one step of the loop, so that no turn is routed with half of each."""
        engine, consultant, settings = self.engine, self.engine.consultant, new.settings
        self._setup, self.settings, self.catalogue = new, settings, new.catalogue
        engine.world = replace(engine.world, catalogue=new.catalogue)
        self._reseat()
        if new.folders != old.folders:
            self.corpus = consultant.corpus = open_corpus(self.home, settings, list(new.folders))
        consultant.openers.chooser = settings.opener
        consultant.backend = self.models.backend(settings)
        consultant.stall_seconds = settings.stall_seconds
        self.ahead.catch_up()

    def _reseat(self) -> None:
        engine = self.engine
        cast = CastWithLeavers(engine.state.things.seated(self._setup.cast), self.cast)
        self.cast = engine.responder.cast = engine.consultant.cast = cast
        engine.world = replace(engine.world, cast=cast)
        engine.state.floors = {location: seat for location, seat in engine.state.floors.items() if seat in cast}
        engine.consultant.history_changes += 1  # an answer drafted early has the old persona's prompt

    def _announce_timer(self, timer: Timer, text: str, silenced: asyncio.Event | None) -> Awaitable[None]:
        actor = replace(timer.actor, seat=DUTY_OFFICER, voice_session=None)
        return self.engine.announce(
            timer.origin,
            text,
            branch="timer",
            insistent=silenced is not None,
            silenced=silenced,
            actor=actor,
            scopes=timer.scopes,
        )

    async def _carry_out_order(self, order: Order, mandate: Mandate) -> Outcome:
        if isinstance(order, Administrative):
            return await self.administration.perform(order, mandate)
        return await self.workspace.perform(order, mandate)

    async def _run_later(self, timer: Timer) -> Outcome:
        """A house command that has come due runs as whoever asked for it, if they still may."""
        mandate, deed = Mandate(timer.origin, timer.actor, timer.turn), f"Run the scheduled command to {timer.name}"
        due = partial(self.house_line.perform_stored, timer.payload, timer.origin)
        return await self.engine.responder.gate.act(mandate, frozenset({"house"}), deed, due)


def open_corpus(home: Home, settings: Settings, slice_names: list[str]) -> Corpus:
    folders = {name: settings.note_folders(home, name) for name in slice_names}
    return Corpus(home.state / "notes.db", folders, home.root, settings.profile(home).embedding)


@asynccontextmanager
async def open_brain(home: Home, settings: Settings, models: Models | None = None) -> AsyncIterator[Brain]:
    """The caller holds the home's lock, and starts the scheduler and the notes' watcher if it stays long enough."""
    async with AsyncExitStack() as stack:
        if models is None:
            models = Models(home, settings)
            stack.push_async_callback(models.close)
        journal = Journal(home.journal)
        stack.callback(journal.close)
        brain = Brain(home, settings, models, journal)
        stack.callback(lambda: brain.corpus.close())  # whichever it is by then
        stack.push_async_callback(brain.tasks.close)
        stack.push_async_callback(brain.engine.close)
        stack.push_async_callback(brain.workspace.close)
        await brain.workspace.load()
        await brain.scheduler.load()
        await brain.revocation.catch_up()
        stack.push_async_callback(brain.house_line.drain)
        await brain.house_line.switch_to(brain.house_line.link(settings))
        yield brain
