"""Puts the brain together from an owner's home. Models load when they are first needed."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial

import structlog

from helen_brain.adapters.backend import Backend
from helen_brain.adapters.backend_names import frontier_by_name
from helen_brain.adapters.corpus import Corpus
from helen_brain.adapters.journal import Journal
from helen_brain.adapters.metrics import TurnMetrics
from helen_brain.adapters.standing import is_revoked
from helen_brain.app.reload import OwnerFiles, Reloaded, Setup, adoptable, differences, differing_keys, read_files
from helen_brain.app.revocation import Revocation
from helen_brain.app.skills import make_skills
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER, Cast
from helen_brain.core.plan import Outcome
from helen_brain.core.record import Record
from helen_brain.core.things import HOUSEHOLD_ACTOR, Mandate
from helen_brain.errors import HelenError
from helen_brain.home import Home
from helen_brain.language.catalog import use_language
from helen_brain.settings import Settings, choose_backend, load_settings
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.io.catalogue import Commands
from helen_brain.skills.history.io.past import Past
from helen_brain.skills.history.skill import HistorySkill
from helen_brain.skills.house import Absent, House
from helen_brain.skills.house.io import HomeAssistant
from helen_brain.skills.house.io.connection import HouseConnection
from helen_brain.skills.house.io.ducked import ducked
from helen_brain.skills.house.io.voice_devices import VoiceDevices
from helen_brain.skills.house.watches import news_of
from helen_brain.skills.intercom.io.switchboard import Switchboard
from helen_brain.skills.memory.io.keeper import Keeper
from helen_brain.skills.memory.io.pages import Pages
from helen_brain.skills.memory.skill import MemorySkill
from helen_brain.skills.timers import Rehome, Timer
from helen_brain.skills.timers.io.scheduler import Scheduler
from helen_brain.skills.timers.wording import title
from helen_brain.skills.voice.io.store import store
from helen_brain.skills.workspace.io.administration import Administration
from helen_brain.skills.workspace.io.reading import Notebook
from helen_brain.skills.workspace.io.workspace import Workspace
from helen_brain.skills.workspace.orders import Administrative, Order
from helen_brain.turns.backends import Backends
from helen_brain.turns.briefing import Briefing
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.engine import Engine
from helen_brain.turns.gate import Gate
from helen_brain.turns.history import History
from helen_brain.turns.listening import Hearing
from helen_brain.turns.models import Models
from helen_brain.turns.opener import Openers
from helen_brain.turns.persona_responder import PersonaResponder
from helen_brain.turns.preloading import Preloader
from helen_brain.turns.responder import Responder
from helen_brain.turns.routes import Routes
from helen_brain.turns.sessions import wait_while
from helen_brain.turns.speech import Speech
from helen_brain.turns.state import State
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.writer import Writer

log = structlog.get_logger()


class Brain:
    """It is also the surfaces' `Controls`."""

    def __init__(self, home: Home, settings: Settings, models: Models, journal: Journal) -> None:
        self.home, self.models, self.journal = home, models, journal
        self.tasks = Tasks()
        self.started = time.monotonic()
        files = read_files(home, settings)
        corpus, backend = open_corpus(home, settings, list(files.folders)), models.backend(settings)
        self.snapshot = Setup(settings=settings, files=files, cast=files.personas, corpus=corpus, backend=backend)
        self._filed_profile = load_settings(home).models  # `helen up --models` may have named another
        self._reloading = asyncio.Lock()
        self.house_connection = HouseConnection(
            home,
            self.tasks,
            settings=lambda: self.settings,
            announce=lambda origin, text: self.engine.announce(origin, text, branch="house", is_urgent=True),
        )
        self.scheduler = Scheduler(
            journal,
            now=self.now,
            announce=self._announce_timer,
            may_hear=lambda origin, scopes: self.engine.audience(origin).may_have(scopes),
            run_later=self._run_later,
            news_of=self._news_of,
        )
        writer, self._commands = Writer(journal), Commands(home.root, self.now)
        state = State(journal, lambda: frontier_by_name(self.settings))
        gate = Gate(state, journal, partial(is_revoked, home))
        self.past = Past(home.journal, lambda origin: self.engine.audience(origin), self.now)
        pages = Pages(home)
        skills = make_skills(
            catalogue=lambda: self.catalogue,
            house=self.house,
            timers=lambda: self.scheduler.timers,
            satellites=lambda: self.engine.announcements.satellites(),
            reachable=lambda: self.engine.announcements.reachable(),
            messages=lambda: self.switchboard.sent,
            emergency_number=lambda: self.settings.emergency_number,
            history=HistorySkill(lambda: self.past.remarks, self.past.perform),
            memory=MemorySkill(pages.read, lambda: self.past.remarks, lambda *asked: keeper.perform(*asked)),
            run_command=lambda action, mandate: self._commands.perform(action, mandate.origin),
            use_house=lambda action, mandate: self.house_connection.perform(action, mandate.origin),
            schedule=self.scheduler.perform,
            announce=lambda action, mandate: self.switchboard.perform(action, mandate),
            adjust_voice=lambda action, _: store(action, state),
            carry_out_order=self._carry_out_order,
        )
        responder = Responder(skills=skills, journal=journal, writer=writer, gate=gate)
        self.metrics = TurnMetrics()
        self.engine: Engine = Engine(
            routes=Routes(
                state=state,
                skills=skills,
                snapshot=lambda: self.snapshot,
                rules=self.house_connection.rules,
                now=self.now,
                skills_state=self._skills_state,
            ),
            journal=journal,
            writer=writer,
            responder=responder,
            personas=PersonaResponder(
                backends=Backends(state, self._backend_named),
                perform=responder.perform,
                openers=Openers(models.light),
                briefing=Briefing(History(journal, state), self.now),
                writer=writer,
            ),
            speech=Speech(models.synthesizer, lambda: state.things),
            on_end=self._turn_ended,
        )
        self.switchboard: Switchboard = Switchboard(self.engine, self.tasks)
        self.hearing = Hearing(self.engine, models, self.ducked)
        self.conversation = Conversation(self.hearing)
        self.preloader = Preloader(models, self.engine, self.tasks)
        notebook = Notebook(home.root, lambda: self.snapshot.files.folders)
        self.workspace = Workspace(self.engine, self.engine.sessions, notebook, reseat=self._swap)
        self.revocation = Revocation(self.engine, self.scheduler, self.workspace, partial(is_revoked, home))
        self.administration = Administration(
            home=home,
            engine=self.engine,
            end_scheduled=self.revocation.end_scheduled,
            use_backend=self.use_backend,
            load_voice=self.engine.speech.ready,
        )
        keeper: Keeper = Keeper(pages, self.engine, self.administration.on_erased)
        self.administration.on_erased.add(lambda _: self.past.load())

    @property
    def settings(self) -> Settings:
        return self.snapshot.settings

    @property
    def cast(self) -> Cast:
        return self.snapshot.cast

    @property
    def catalogue(self) -> Catalogue:
        return self.snapshot.files.catalogue

    @property
    def corpus(self) -> Corpus:
        return self.snapshot.corpus

    @property
    def home_assistant(self) -> HomeAssistant | None:
        return self.house_connection.current

    def now(self) -> datetime:
        return datetime.now(self.settings.timezone)

    def house(self) -> House | Absent:
        return self.house_connection.view()

    def use_backend(self, name: str) -> None:
        """Store the choice. An answer that is being written ends on the backend that began it."""
        chosen = choose_backend(self.home, name)
        self._swap(self.settings.model_copy(update={"backend": name, "backends": chosen.backends}))

    def start_work(self) -> None:
        self.workspace.start()

    def stop_ringing(self, timer_id: str) -> bool:
        return self.scheduler.silence(timer_id)

    async def device_connected(self, origin: Origin) -> None:
        if any(timer.origin.id == origin.id for timer in self.scheduler.timers):
            await self.scheduler.perform(Rehome(), Mandate(origin, HOUSEHOLD_ACTOR))

    def voice_devices(self) -> VoiceDevices:
        return self.home_assistant.voice_devices if self.home_assistant else VoiceDevices()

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

    def ducked(self, player: str | None) -> AbstractAsyncContextManager[None]:
        return ducked(self.house_connection, self.tasks, player)

    async def _reload(self) -> Reloaded:
        async with self._reloading:
            while True:
                running = self.settings
                wanted = await asyncio.to_thread(load_settings, self.home)
                settings = adoptable(running, wanted)
                files = await asyncio.to_thread(read_files, self.home, settings)
                house = await asyncio.to_thread(self.house_connection.link, settings)
                if self.settings is running:  # or else a backend was chosen meanwhile
                    break
            old = self.snapshot
            self._swap(settings, files)
            changed = differences(old, self.snapshot)
            if (running.house, old.files.sentences) != (settings.house, files.sentences):
                await self.house_connection.switch_to(house)
        if wanted.models == self._filed_profile:
            wanted = wanted.model_copy(update={"models": settings.models})
        return Reloaded(changed, needs_restart=differing_keys(settings, wanted))

    def _swap(self, settings: Settings | None = None, files: OwnerFiles | None = None) -> None:
        """The one place where the snapshot changes. With no arguments, it takes up a change of seats."""
        old, state = self.snapshot, self.engine.state
        settings, files = settings or old.settings, files or old.files
        has_moved = files.folders != old.files.folders
        self.snapshot = Setup(
            settings=settings,
            files=files,
            cast=state.things.seated(files.personas),
            corpus=open_corpus(self.home, settings, list(files.folders)) if has_moved else old.corpus,
            backend=old.backend if settings is old.settings else self.models.backend(settings),
        )
        state.keep_floors_of(self.cast)
        if has_moved:
            self.tasks.start(self._hand_over_notes(old.corpus, self.corpus))
        if settings is not old.settings:
            self.preloader.catch_up()

    async def _hand_over_notes(self, old: Corpus, new: Corpus) -> None:
        """The old index stays open for the answers that began with it."""

        def is_in_use() -> bool:
            return any(
                turn.state.status == "running" and turn.snapshot.corpus is old for turn in self.engine.live_turns()
            )

        try:
            await wait_while(is_in_use)
        finally:
            await asyncio.to_thread(old.close)
        await new.watch()

    def _backend_named(self, name: str) -> Backend:
        return self.models.backend(self.settings.model_copy(update={"backend": name}))

    def _turn_ended(self, record: Record) -> None:
        self.metrics.count(record)
        self.past.note(record)

    def _skills_state(self) -> object:
        house = self.house()
        states = dict(house.states) if isinstance(house, House) else None  # which change in place
        return self.engine.responder.gate.revision, self.scheduler.timers, house, states

    def _announce_timer(self, timer: Timer, text: str, silenced: asyncio.Event | None) -> Awaitable[None]:
        actor = replace(timer.actor, seat=DUTY_OFFICER, voice_session=None)
        return self.engine.announce(
            timer.heard_at,
            text,
            branch="timer",
            is_urgent=True,
            silenced=silenced,
            actor=actor,
            scopes=timer.scopes,
        )

    async def _carry_out_order(self, order: Order, mandate: Mandate) -> Outcome:
        if isinstance(order, Administrative):
            return await self.administration.perform(order, mandate)
        return await self.workspace.perform(order, mandate)

    def _news_of(self, watch: Timer) -> str | None:
        return news_of(watch.payload, house, self.now()) if isinstance(house := self.house(), House) else None

    async def _run_later(self, timer: Timer) -> Outcome:
        """A house command that has come due runs as whoever asked for it, if they still may."""
        mandate, deed = Mandate(timer.origin, timer.actor, timer.turn), f"Run the scheduled {title(timer)}"
        due = partial(self.house_connection.perform_stored, timer.payload, timer.origin)
        return await self.engine.responder.gate.act(mandate, frozenset({"house"}), deed, due)


def open_corpus(home: Home, settings: Settings, slice_names: list[str]) -> Corpus:
    folders = {name: settings.note_folders(home, name) for name in slice_names}
    profile = settings.profile(home)
    return Corpus(home.state / "notes.db", folders, home.root, profile.embedding)


@asynccontextmanager
async def open_brain(home: Home, settings: Settings, models: Models | None = None) -> AsyncIterator[Brain]:
    """The caller holds the home's lock, and starts the scheduler and the notes' watcher if it stays long enough."""
    async with AsyncExitStack() as stack:
        stack.enter_context(use_language(settings.language))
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
        brain.past.load()
        await brain.revocation.catch_up()
        stack.push_async_callback(brain.house_connection.drain)
        await brain.house_connection.switch_to(brain.house_connection.link(settings))
        yield brain
