"""Admits turns, carries them to their end, and cancels them by id. Nothing else adds to the conversation."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

import structlog
from cachetools import FIFOCache

from helen_brain.adapters.journal import Journal, JournalError
from helen_brain.core.audit import POST
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER, Cast
from helen_brain.core.plan import NONE, TALK, Outcome, Plan
from helen_brain.core.record import OWNER, Record
from helen_brain.core.scope import Audience
from helen_brain.core.things import Actor, Mandate
from helen_brain.errors import HelenError
from helen_brain.language.spoken import split
from helen_brain.language.yes_no import knows_a_yes
from helen_brain.turns.actions import Consult, GoOn, Repeat, Stop
from helen_brain.turns.announcements import Announcement, Announcements
from helen_brain.turns.memory import Memory
from helen_brain.turns.menu import Select
from helen_brain.turns.persona_responder import PersonaResponder
from helen_brain.turns.prompt_warming import PromptWarmer
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.request import LONGEST_NAME, Request, check_size
from helen_brain.turns.responder import Responder
from helen_brain.turns.router import LONGEST_TEXT, Route
from helen_brain.turns.routes import Routes
from helen_brain.turns.sessions import Sessions
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.speech import Speech
from helen_brain.turns.state import new_id
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.turn_state import TurnEvent
from helen_brain.turns.writer import Writer, fail_unwritten, tell

log = structlog.get_logger()
_MOST_TURNS = 512  # an older one is found in the journal


@dataclass(kw_only=True)
class Engine:
    routes: Routes
    journal: Journal
    writer: Writer
    responder: Responder
    personas: PersonaResponder
    speech: Speech
    on_end: Callable[[Record], None]  # told once of each turn, when its status can no longer change
    on_cancel: set[Callable[[Turn], None]] = field(default_factory=set)
    on_post: set[Callable[[Turn], None]] = field(default_factory=set)  # a council's or a job's, once it has ended
    on_forget: set[Callable[[], None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.state = self.routes.state
        self.announcements = Announcements(self.audience, self.is_quiet, self.is_undisturbed)
        self.sessions = Sessions(self.live_turns)
        self.last_woken = 0.0
        self._turns: FIFOCache[str, Turn] = FIFOCache(_MOST_TURNS)
        self._open: FIFOCache[str, Turn] = FIFOCache(_MOST_TURNS)
        self._early_cancels: FIFOCache[str, str | None] = FIFOCache(_MOST_TURNS)
        self._admission = asyncio.Lock()
        self._tasks = Tasks()
        self._prompts = PromptWarmer(self.personas, self.routes.snapshot, self._tasks)

    @property
    def snapshot(self) -> Snapshot:
        return self.routes.snapshot()

    @property
    def cast(self) -> Cast:
        return self.snapshot.cast

    def now(self) -> datetime:
        return self.routes.now()

    def audience(self, origin: Origin) -> Audience:
        return Audience(self.cast, self.routes.rules(origin))

    def is_quiet(self, origin: Origin) -> bool:
        return self.routes.rules(origin).is_quiet(self.now().time())

    def is_undisturbed(self, origin: Origin) -> bool:
        return self.state.things.voice(origin.place).is_undisturbed(self.now())

    def find(self, turn_id: str) -> Turn | None:
        return self._turns.get(turn_id)

    def live_turns(self) -> list[Turn]:
        """Those that a cancel would stop, oldest first."""
        return [turn for turn in self._open.values() if turn.state.is_live]

    def expect_request(self, origin: Origin) -> None:
        """Someone has begun to speak. Until they pause the cores are free, so the model reads the new clock line."""
        self.last_woken = asyncio.get_running_loop().time()
        location = self.state.things.location_of(origin.id).id
        self._prompts.warm([self.routes.floor(location)], location)

    def prepare(self, early: Route, origin: Origin) -> None:
        """Begin whatever these words will need if they turn out to be the whole request. None of it acts."""
        memory, snapshot = self.routes.memory(origin), self.snapshot
        if not snapshot.settings.speculate or self.personas.fits(memory.draft, early, snapshot, memory.just_before):
            return
        self.discard(origin)
        if isinstance(early.plan.action, Consult):
            self._prompts.stop()
            memory.draft = self.personas.draft_early(early, snapshot, memory.just_before)
        elif early.plan.reply:
            self._tasks.start(self.speech.preload(self.cast[early.speaker].voice, split(early.plan.reply)[0].spoken))

    def discard(self, origin: Origin) -> None:
        if draft := self.routes.memory(origin).take_draft():
            draft.drop()

    async def submit(self, request: Request) -> Turn:
        request.check()
        if request.voice_session:
            self.announcements.hush(request.origin)
        try:
            # Shielded, since a turn that is in the journal must run to an end even if its surface goes away.
            return await asyncio.shield(self._admit(request))
        except asyncio.CancelledError:
            if request.voice_session:  # nobody is left to play it
                self.cancel(request.turn, by=request.origin.id, heard_ms=0)
            raise

    async def order(self, plan: Plan, origin: Origin) -> Outcome:
        if plan.on_yes and not knows_a_yes():
            return Outcome(TALK.say("cannot_confirm"), ok=False, refused=True)
        floor = self.routes.floor(self.state.things.location_of(origin.id).id)
        actor = Actor(OWNER, self.state.things.employee_of(origin.id).id, floor, None)
        return await asyncio.shield(self.responder.perform(plan.on_yes or plan, Mandate(origin, actor)))

    def cancel(self, turn_id: str, *, by: str | None = None, heard_ms: int | None = None) -> bool:
        if (turn := self._turns.get(turn_id)) is None:
            self._early_cancels.setdefault(turn_id[:LONGEST_NAME], by)
            return False
        if by not in (None, turn.origin.id) or not turn.state.can_be_stopped:
            return False
        is_first = not turn.is_cancelled
        turn.cancel(heard_ms)
        self._tasks.start(self.writer.save(turn))
        self._prompts.history_changed(turn)
        self._settle(turn)
        if is_first:
            log.info("cancelled", turn=turn.id, heard_ms=heard_ms)
            for listener in list(self.on_cancel):
                listener(turn)
        return is_first

    def played(self, turn: Turn, heard_ms: int | None = None) -> None:
        """`heard_ms` is for a post that someone spoke over, which ends its sound and cancels nothing."""
        if heard_ms is not None:
            turn.note_heard(heard_ms)
        turn.apply(TurnEvent.PLAYED)
        self._tasks.start(self.writer.save(turn))  # for the timings that playing added
        self._settle(turn)

    def announce(
        self,
        origin: Origin,
        text: str,
        *,
        branch: str = NONE,
        actor: Actor | None = None,
        scopes: Collection[str] = (),
        is_urgent: bool = False,
        silenced: asyncio.Event | None = None,
        answer: asyncio.Future[str | None] | None = None,
        receipt: asyncio.Future[bool] | None = None,
    ) -> asyncio.Task[None]:
        """Write something that nobody has just asked for, and offer it to the surfaces as an `Announcement`."""
        check_size("text", text, LONGEST_TEXT)
        actor = actor or Actor(OWNER, self.state.things.employee_of(origin.id).id, DUTY_OFFICER, None)

        async def write() -> None:
            turn = self._new_turn(new_id(), origin, actor, branch)
            turn.record.scopes = sorted(scopes)
            try:
                await self._begin_unasked(turn)
                turn.apply(TurnEvent.ANSWERED)
                await self.writer.say(turn, text)
            except JournalError as error:  # an alarm must ring even on a full disk
                log.error("journal_failed", reason=str(error))
                turn.publish(Part.of(text))
            turn.apply(TurnEvent.CLOSED)
            self.announcements.offer(
                Announcement(
                    turn=turn, origin=origin, is_urgent=is_urgent, silenced=silenced, answer=answer, receipt=receipt
                )
            )
            await self.journal.flush()

        return self._tasks.start(write())

    async def begin_post(self, thread: str, origin: Origin, actor: Actor) -> Turn:
        """A council's or a job's turn. Unlike an announcement, it can be cancelled."""
        turn = self._new_turn(new_id(), origin, actor, POST, thread)
        turn.record.widen(self.state.things.scopes_of(self.state.things.locations[thread]))
        self._turns[turn.id] = turn
        await self._begin_unasked(turn)
        self._open[turn.id] = turn
        return turn

    async def end_post(self, turn: Turn, *, is_whole: bool = True) -> None:
        await self._end(turn, is_whole)
        for listener in list(self.on_post):
            listener(turn)

    def forget(self) -> None:
        """History has been deleted, so nothing held from it may come back."""
        for listener in self.on_forget:
            listener()
        for turn_id in list(self._turns):
            self.cancel(turn_id)
        self._turns.clear()
        self._open.clear()
        self.routes.forget()
        self.personas.history_changes += 1

    def forget_turns(self, turn_ids: Collection[str]) -> None:
        """These have been deleted, so none is repeated or followed up."""
        self.routes.drop_questions(lambda turn: turn.id in turn_ids)
        self.state.latest = {key: last for key, last in self.state.latest.items() if last.turn not in turn_ids}
        self.personas.history_changes += 1

    async def close(self) -> None:
        for turn in self.live_turns():
            if turn.writing:
                self.cancel(turn.id)
        self._prompts.stop()
        await self._tasks.close(grace=5)

    def _new_turn(self, turn_id: str, origin: Origin, actor: Actor, branch: str, location: str = "") -> Turn:
        record = self.state.record(turn_id, origin, actor, branch, location)
        record.persona = self.routes.floor(record.conversation)
        return Turn(record, origin, self._voice(actor), self.snapshot)

    def _voice(self, actor: Actor) -> str:
        seat = actor.seat if actor.seat in self.cast else DUTY_OFFICER
        employee = self.state.things.employees.get(actor.employee) if seat == DUTY_OFFICER else None
        return (employee and employee.voice) or self.cast[seat].voice

    async def _begin_unasked(self, turn: Turn) -> None:
        """It leaves the floor where it is."""
        async with self._admission:
            turn.record.persona = self.routes.floor(turn.record.conversation)
            await self.writer.begin(turn)

    async def _admit(self, request: Request) -> Turn:
        async with self._admission:
            if known := await self._known(request):
                return known
            routed = self.routes.of_request(request)
            plan = routed.plan
            log.info("routed", turn=request.turn, node=routed.node, branch=plan.branch, persona=routed.speaker)
            actor = Actor(request.operator, routed.employee.id, routed.speaker, request.voice_session)
            turn = self._new_turn(request.turn, request.origin, actor, plan.branch)
            self._turns[turn.id] = self._open[turn.id] = turn
            record = turn.record
            record.heard, turn.began = routed.heard, request.ended or turn.began
            record.widen(plan.scopes)
            turn.mark("heard")
            if self._early_cancels.pop(turn.id, "") in (None, request.origin.id):
                turn.cancel(heard_ms=0)
            else:
                turn.plan, turn.words, record.persona = plan, routed.words, routed.floor
                record.targets, record.asks, record.seconds = list(plan.targets), bool(plan.on_yes), plan.seconds
            memory = self.routes.memory(request.origin)
            before = Memory(last=memory.last, draft=memory.take_draft())
            memory.remember(turn)
            try:
                await self.writer.begin(turn)
                self.state.floors[record.conversation] = record.persona
                self.state.latest[record.conversation] = record
            except JournalError as error:
                fail_unwritten(turn, error)
            self._tasks.start(self._run(turn, routed, before))
            return turn

    async def _known(self, request: Request) -> Turn | None:
        turn = self._turns.get(request.turn)
        if turn is None and (record := await self.journal.find(request.turn)):
            turn = Turn.ended(record, Origin(record.origin, record.room), self._voice(Actor.of(record)), self.snapshot)
        if turn and turn.origin.id != request.origin.id:
            raise HelenError("That turn id belongs to another origin. Mint a new one.")
        return turn

    async def _run(self, turn: Turn, routed: Route, before: Memory) -> None:
        """To its end, whatever goes wrong on the way."""
        is_whole = False
        try:
            is_whole = turn.state.status == "running" and await self._respond(turn, routed, before)
        except JournalError as error:
            fail_unwritten(turn, error)
        except Exception:
            log.exception("turn_failed", turn=turn.id)
            with suppress(JournalError):
                await self.writer.say(turn, REPLIES.say("went_wrong"))
        finally:
            if before.draft:
                before.draft.drop()
        with suppress(JournalError):
            await self._end(turn, is_whole)
        self._prompts.history_changed(turn)
        log.info("turn_ended", turn=turn.id, status=turn.record.status, **turn.record.timings)

    async def _respond(self, turn: Turn, routed: Route, before: Memory) -> bool:
        memory, room = self.routes.memory(turn.origin), Audience(turn.snapshot.cast, routed.rules)
        match routed.plan.action:
            case Consult():
                memory.long_answer, memory.continued = turn, 0
                self._prompts.stop()
                return await turn.write_with(self.personas.answer(turn, routed, before.just_before, before.draft))
            case Select(menu):
                backend = self.personas.backends.chosen(routed.speaker, routed.employee.id) or turn.snapshot.backend
                return await turn.write_with(self.responder.select(turn, routed.plan, menu, backend))
            case Repeat():
                await self.responder.repeat(turn, before.recent, room)
            case GoOn():
                await self.responder.go_on(turn, memory, room)
            case action:
                if isinstance(action, Stop):
                    self.announcements.hush(turn.origin)
                await self.responder.carry_out(turn, routed.plan)
        return True

    async def _end(self, turn: Turn, is_whole: bool) -> None:
        turn.apply(TurnEvent.ANSWERED if is_whole else TurnEvent.FAILED)
        turn.mark("finished")
        try:
            await self.writer.save(turn)
            turn.apply(TurnEvent.ALL_SAID)  # the sound does not wait for the disk
            await self.journal.flush()
        finally:
            turn.apply(TurnEvent.CLOSED)
            self._settle(turn)

    def _settle(self, turn: Turn) -> None:
        if turn.state.is_over and turn.id in self._open:
            del self._open[turn.id]
            tell([self.on_end], turn.record)
