"""Admits turns, and cancels them by id. Nothing else adds to the conversation."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

import structlog

from helen_brain.adapters.journal import Journal, JournalError
from helen_brain.core.origin import Origin
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import NONE, TALK, Outcome, Plan
from helen_brain.core.record import MAIN_CONVERSATION, OWNER
from helen_brain.core.things import Actor, Mandate
from helen_brain.errors import HelenError
from helen_brain.language.spoken import speakable
from helen_brain.language.yes_no import knows_a_yes
from helen_brain.turns.actions import Consult
from helen_brain.turns.consultant import Consultant
from helen_brain.turns.memory import Memory, Recent
from helen_brain.turns.origins import Origins
from helen_brain.turns.prompt_warming import Warmth
from helen_brain.turns.request import LONGEST_NAME, Request, check_size
from helen_brain.turns.responder import Responder
from helen_brain.turns.router import LONGEST_TEXT, Route, route
from helen_brain.turns.runner import Runner, fail_unwritten
from helen_brain.turns.state import State, new_id
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.world import World
from helen_brain.turns.writer import Scribe

log = structlog.get_logger()


@dataclass(kw_only=True)
class Engine:
    world: World
    journal: Journal
    scribe: Scribe
    responder: Responder
    consultant: Consultant
    state: State
    on_cancel: set[Callable[[Turn], None]] = field(default_factory=set)
    on_announcement: set[Callable[[Turn, bool], None]] = field(default_factory=set)
    on_post: set[Callable[[Turn], None]] = field(default_factory=set)  # a council's or a job's, once it has ended
    on_forget: set[Callable[[], None]] = field(default_factory=set)
    on_hush: set[Callable[[Origin], None]] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._turns: Recent[Turn] = Recent()
        self.origins = Origins(self.state)
        self._early_cancels: Recent[str | None] = Recent()
        self._admission = asyncio.Lock()
        self._tasks = Tasks()
        self.last_summoned = 0.0
        self._warmth = Warmth(self.consultant, self._tasks)
        self._runner = Runner(
            scribe=self.scribe,
            responder=self.responder,
            consultant=self.consultant,
            origins=self.origins,
            warmth=self._warmth,
            rules=self.world.rules,
            hush=self.hush,
        )

    @property
    def floor(self) -> str:
        """In the first channel."""
        return self.floor_in(MAIN_CONVERSATION)

    def floor_in(self, location: str) -> str:
        return floor if (floor := self.state.floor(location)) in self.world.cast else DUTY_OFFICER

    def voice(self, actor: Actor) -> str:
        seat = actor.seat if actor.seat in self.world.cast else DUTY_OFFICER
        employee = self.state.things.employees.get(actor.employee) if seat == DUTY_OFFICER else None
        return (employee and employee.voice) or self.world.cast[seat].voice

    async def close(self) -> None:
        for turn in self._turns.values():
            if turn.writing:
                self.cancel(turn.id)
        self._warmth.stop()
        await self._tasks.close(grace=5)

    def route(self, text: str, origin: Origin, heard_ms: int | None = None) -> Route:
        """Where the words would go now. `heard_ms` is how far the last reply has played, if they cut into it."""
        return route(text, self.origins.situation(self.world, origin, heard_ms))

    def proposals(self) -> list[Turn]:
        """The turns that are waiting for a yes, at any origin."""
        return self.origins.proposals()

    def forget(self) -> None:
        """History has been deleted, so nothing held from it may come back."""
        for listener in self.on_forget:
            listener()
        for turn in list(self._turns.values()):
            self.cancel(turn.id)
        self._turns.clear()
        self.origins.forget()
        self.consultant.history_changes += 1

    def expect_request(self, origin: Origin | None = None) -> None:
        """Someone has begun to speak. Until they pause the cores are free, so the model reads the new clock line."""
        self.last_summoned = asyncio.get_running_loop().time()
        location = self.state.things.location_of(origin.id if origin else "").id
        self._warmth.warm([self.world.cast[self.floor_in(location)]], location)

    def prepare(self, early: Route, origin: Origin) -> None:
        """Begin a model's answer to words that may yet go on."""
        self.discard(origin)
        if isinstance(early.plan.action, Consult):
            memory = self.origins.memory(origin)
            self._warmth.stop()
            memory.draft = self.consultant.draft_early(early, memory.code_reply)

    def discard(self, origin: Origin) -> None:
        if draft := self.origins.memory(origin).take_draft():
            draft.drop()

    async def submit(self, request: Request) -> Turn:
        """Begin the turn. An id that is already known gives that turn again, and nothing is done twice."""
        request.check_sizes()
        # Shielded, since a turn that is in the journal must run to an end even if its surface goes away.
        return await asyncio.shield(self._admit(request))

    async def adopt(self, turn: Turn) -> None:
        """Begin a turn that nobody has just asked for. It leaves the floor where it is."""
        async with self._admission:
            turn.record.persona = self.floor_in(turn.record.conversation)
            if turn.record.branch == "workspace":  # unlike an announcement, it can be cancelled
                self._turns[turn.id] = turn
            await self.scribe.begin(turn)

    def find(self, turn_id: str) -> Turn | None:
        return self._turns.get(turn_id)

    def cancel(self, turn_id: str, *, by: str | None = None, heard_ms: int | None = None) -> bool:
        """Stop that turn and no other. `by` is an origin, which may stop only its own. True if this stopped it."""
        if (turn := self._turns.get(turn_id)) is None:
            self._early_cancels.setdefault(turn_id[:LONGEST_NAME], by)
            return False
        is_live = turn.record.status == "running" or (turn.is_aloud and not turn.is_played)
        if by not in (None, turn.origin.id) or not is_live or turn.record.heard_ms is not None:
            return False
        if heard_ms is not None and turn.is_aloud:
            turn.record.heard_ms, turn.record.spoken = heard_ms, turn.words_within(heard_ms)
        first, turn.is_cancelled = not turn.is_cancelled, True
        turn.record.status = "cancelled"
        turn.end_speech()
        if turn.writing and first:
            turn.writing.cancel()
        self._tasks.start(self.scribe.save(turn))
        self._warmth.history_changed(turn.record)
        if first:
            log.info("cancelled", turn=turn.id, heard_ms=heard_ms)
            for listener in list(self.on_cancel):
                listener(turn)
        return first

    def played(self, turn: Turn) -> None:
        turn.is_played = True
        self._tasks.start(self.scribe.save(turn))  # for the timings that playing added

    def announce(
        self,
        origin: Origin,
        text: str,
        *,
        branch: str = NONE,
        insistent: bool = False,
        answer: asyncio.Future[str | None] | None = None,
        actor: Actor | None = None,
        scopes: Collection[str] = (),
        silenced: asyncio.Event | None = None,
    ) -> asyncio.Task[None]:
        """Write something that nobody has just asked for into the conversation, and offer it to the rooms.

        A room that may not hear all of `scopes` does not say it. An insistent one rings until it is `silenced`.
        """
        check_size("text", text, LONGEST_TEXT)
        actor = actor or Actor(OWNER, self.state.things.employee_of(origin.id).id, DUTY_OFFICER, None)

        async def write() -> None:
            turn = Turn(self.state.record(new_id(), origin, actor, branch), origin, self.voice(actor))
            turn.record.scopes, turn.silenced = sorted(scopes), silenced or turn.silenced
            try:
                await self.adopt(turn)
                turn.record.status = "done"
                await self.scribe.say(turn, text)
            except JournalError as error:  # an alarm must ring even on a full disk
                log.error("journal_failed", reason=str(error))
                turn.publish(Part(text, speakable(text)))
            turn.answer = answer
            turn.finish()
            for listener in list(self.on_announcement):
                listener(turn, insistent)
            await self.scribe.flush()

        return self._tasks.start(write())

    def relay(self, ringing: Turn, origin: Origin, text: str) -> Turn:
        """Ring at another origin too. It is the same turn in the journal, and stopping either stops both."""
        turn = Turn(replace(ringing.record, timings={}), origin, ringing.voice)
        turn.silenced = ringing.silenced
        turn.publish(Part(text, speakable(text)))
        turn.finish()
        for listener in list(self.on_announcement):
            listener(turn, True)
        return turn

    async def order(self, plan: Plan, origin: Origin) -> Outcome:
        """Carry out a button's or a command's plan, as whoever acts at that origin. It makes no turn.

        It names exactly what is to change, and so is its own yes.
        """
        if plan.on_yes and not knows_a_yes():
            return Outcome(TALK.say("cannot_confirm"), ok=False, refused=True)
        floor = self.floor_in(self.state.things.location_of(origin.id).id)
        actor = Actor(OWNER, self.state.things.employee_of(origin.id).id, floor, None)
        return await asyncio.shield(self.responder.perform(plan.on_yes or plan, Mandate(origin, actor)))

    def hush(self, origin: Origin) -> None:
        """End any ringing in that origin's room."""
        for listener in list(self.on_hush):
            listener(origin)

    async def _admit(self, request: Request) -> Turn:
        async with self._admission:
            if known := await self._known(request):
                return known
            routed = self.origins.route(self.world, request)
            plan = routed.plan
            log.info("routed", turn=request.turn, node=routed.node, branch=plan.branch, persona=routed.speaker)
            actor = Actor(request.operator, routed.employee.id, routed.speaker, request.voice_session)
            record = self.state.record(request.turn, request.origin, actor, plan.branch)
            record.heard, record.persona = routed.heard, self.floor_in(record.conversation)
            record.widen(plan.scopes)
            turn = self._turns[request.turn] = Turn(record, request.origin, self.voice(actor), plan)
            turn.began = request.ended or turn.began
            turn.mark("heard")
            if self._early_cancels.pop(turn.id, "") in (None, request.origin.id):
                turn.is_cancelled, turn.plan, record.status = True, None, "cancelled"
                record.spoken, record.heard_ms = "", 0 if turn.is_aloud else None
            else:
                record.persona = routed.floor
                record.targets, record.asks, record.seconds = list(plan.targets), bool(plan.on_yes), plan.seconds
            memory = self.origins.memory(request.origin)
            before = Memory(last=memory.last, draft=memory.take_draft())
            memory.remember(turn)
            try:
                await self.scribe.begin(turn)
                self.state.floors[record.conversation] = record.persona
            except JournalError as error:
                fail_unwritten(turn, error)
            self._tasks.start(self._runner.run(turn, routed, before))
            return turn

    async def _known(self, request: Request) -> Turn | None:
        turn = self._turns.get(request.turn)
        if turn is None and (record := await self.journal.find(request.turn)):
            turn = Turn(record, Origin(record.origin, record.room), self.voice(Actor.of(record)))
            turn.publish(Part(record.written, record.spoken))
            turn.is_played, turn.is_cancelled = True, record.status == "cancelled"
            turn.finish()
        if turn and turn.origin.id != request.origin.id:
            raise HelenError("That turn id belongs to another origin. Mint a new one.")
        return turn
