"""One connected satellite: it listens to a request, hands it to the engine, and plays the reply."""

import asyncio
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

import structlog
from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event

from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.core.rooms import RoomSettings
from helen_brain.errors import HelenError
from helen_brain.surfaces.rooms.arbiter import Arbiter, Claim
from helen_brain.surfaces.rooms.exchange import Exchange
from helen_brain.surfaces.rooms.playback import Lines, Playback, Send
from helen_brain.surfaces.rooms.requests import Microphone, Summons
from helen_brain.surfaces.rooms.speaker import Speaker, voice
from helen_brain.turns.listener import Heard, Listener, TooLongError
from helen_brain.turns.request import Request
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn
from helen_proto.link import Trigger

log = structlog.get_logger()

QUESTION_WINDOW_SECONDS = 8
_PATIENCE_SECONDS = {Trigger.WAKE: 5.0, Trigger.SPEECH: 0.9, Trigger.FOLLOW_UP: 1.2}
_QUIET_HOURS_GAIN = 0.35
_DEAF = "I can't hear you, because my speech model isn't available. Run helen check to see why."
_UNCLEAR = "Sorry, I didn't catch that."


@dataclass
class _Listening:
    summons: Summons
    listener: Listener
    microphone: Microphone = field(default_factory=Microphone)


class Room:
    """A stock satellite, which has no `silence`, knows nothing of turn ids, pausing or follow-ups."""

    def __init__(
        self, origin: Origin, brain: Brain, arbiter: Arbiter, send: Send, silence: Callable[[str], None] | None
    ) -> None:
        self.origin, self.is_stock = origin, silence is None
        self.speaker = Speaker(origin, brain, send, silence, self._note_activity)
        self.idle = asyncio.Event()
        self.idle.set()
        self._send, self._brain, self._arbiter = send, brain, arbiter
        self._exchange = Exchange(origin, brain, hears_on=not self.is_stock)
        self.session = str(uuid.uuid4())
        self._tasks = Tasks()
        self._listening: _Listening | None = None
        self._hearing: asyncio.Task[None] | None = None
        self._playback_ids: dict[str, str] = {}  # by the turn that `play` is playing
        brain.workspace.sessions.join(self)

    @property
    def rules(self) -> RoomSettings:
        return self._brain.rules(self.origin)

    @property
    def is_quiet(self) -> bool:
        return self.rules.is_quiet(self._brain.now().time())

    @property
    def _gain(self) -> float:
        return _QUIET_HOURS_GAIN if self.is_quiet else 1

    @property
    def activity(self) -> str:
        return "listening" if self._listening else "speaking" if self.speaker.playing else "idle"

    @property
    def is_listening(self) -> bool:
        return self._listening is not None

    def handle(self, event: Event) -> None:
        """Raises ValueError at an event whose data is malformed."""
        turn, playing = None if self.is_stock else event.data.get("turn"), self.speaker.playing
        listening = self._listening if self._listening and turn in (None, self._listening.summons.turn) else None
        match event.type:
            case "run-pipeline":
                self._summon(Summons.model_validate(event.data))
            case "audio-chunk" if listening:
                listening.listener.feed(listening.microphone.pcm(event))
            case "audio-stop" if listening:
                listening.listener.close()
            case "played" if playing and turn in (None, playing.id):
                playing.played()

    def cancel(self, turn_id: str, heard_ms: int) -> None:
        """The satellite has dropped this turn. If it was still being heard, it never becomes one."""
        if self._hearing and self._listening and self._listening.summons.turn == turn_id:
            self._hearing.cancel()
        self.speaker.dropped(turn_id, heard_ms)

    async def announce(self, notice: Turn, lines: Lines) -> Playback:
        self._exchange.announced(notice)
        return await self.speaker.announce(lines, QUESTION_WINDOW_SECONDS * 1000 if notice.answer else 0)

    async def play(self, turn: Turn) -> int | None:
        """Under an id of its own, so that speaking over it ends the sound and leaves the writing to its council."""
        playback_id = self._playback_ids[turn.id] = str(uuid.uuid4())
        self._exchange.announced(turn)
        try:
            playback = await self.speaker.announce(voice(self._brain, turn), 0, playback_id, self._gain)
        finally:
            del self._playback_ids[turn.id]
        return None if playback.is_played else playback.heard_ms if playback.cut_at is None else playback.cut_at

    def drop(self, turn: Turn) -> None:
        if playback_id := self._playback_ids.get(turn.id):
            self.speaker.silence(playback_id)

    async def close(self) -> None:
        self._brain.workspace.sessions.leave(self)
        await self._tasks.close()
        await self.speaker.close()
        self.idle.set()  # so that an announcement waiting here looks for the room again

    def _summon(self, summons: Summons) -> None:
        under_way = [self._listening and self._listening.summons.turn, self.speaker.playing and self.speaker.playing.id]
        if summons.turn in under_way:
            return
        if self._hearing:
            self._hearing.cancel()
        if summons.trigger is Trigger.WAKE:
            self._brain.engine.hush(self.origin)
            self._brain.engine.expect_request(self.origin)
        if self.is_stock:
            self.speaker.silence_all()
        wake_word = summons.wake_word_name if summons.trigger is Trigger.WAKE else None
        wake_seconds = summons.lead_ms / 1000 if wake_word else 0
        listener = self._brain.listener(
            self.origin.room, origin=self.origin.id, wake_word=wake_word or "", wake_seconds=wake_seconds
        )
        self._listening = _Listening(summons, listener)
        self._exchange.summoned(summons)
        self._note_activity()
        self._hearing = self._tasks.start(self._hear(self._listening))

    async def _hear(self, listening: _Listening) -> None:
        summons = listening.summons
        claim = self._arbiter.claim(self.origin.id, listening.listener.utterance, summons.level_db)
        try:
            heard = await self._listen(listening, claim)
            if isinstance(heard, str):
                await self._dismiss(summons, heard)
            else:
                await self._answer(summons, heard)
        finally:
            claim.end()
            if self._listening is listening:
                self._listening = None
                self._exchange.discard()
                self._note_activity()

    async def _listen(self, listening: _Listening, claim: Claim) -> Heard | str:
        """The request, or why there is none."""
        summons, is_woken = listening.summons, listening.summons.trigger is Trigger.WAKE
        if summons.start_stage != "asr":
            return "The brain does not listen for the wake word. Give this satellite a wake word service."
        patience = _PATIENCE_SECONDS[summons.trigger] + (0 if is_woken else summons.lead_ms / 1000)
        try:
            async with self._brain.ducked(self.rules.duck if is_woken else None):
                heard = await listening.listener.listen(
                    self._exchange, patience, lambda: not self._arbiter.is_beaten(claim)
                )
        except HelenError as error:
            self._brain.engine.announce(self.origin, str(error) if isinstance(error, TooLongError) else _DEAF)
            return str(error)
        if heard and (reason := self._exchange.reason_to_ignore(summons, heard)):
            return reason
        if heard and await self._arbiter.award(claim, heard.text):
            return heard
        if not heard and not self._arbiter.is_beaten(claim):
            if not listening.listener.is_unclear:
                return "no speech"
            if is_woken and not summons.over and self._arbiter.is_nearest(claim):
                self._brain.engine.announce(self.origin, _UNCLEAR)
            return "unclear speech"
        if is_woken:  # the person has still asked for the floor
            self.speaker.silence_all()
        return "a nearer room answers"

    async def _dismiss(self, summons: Summons, reason: str) -> None:
        log.info("no_turn", satellite=self.origin.id, trigger=summons.trigger.value, reason=reason)
        if self.is_stock:
            await self._send(Transcript("").event())  # older ones stop streaming at nothing else
            await self._send(Error(reason, "stt-no-text-recognized").event())
        else:
            await self._send(Event("not-handled", {"turn": summons.turn, "reason": reason}))

    async def _answer(self, summons: Summons, heard: Heard) -> None:
        engine, exchange = self._brain.engine, self._exchange
        relay = exchange.awaited_answer if summons.trigger is not Trigger.WAKE else None
        text = exchange.whole_request(summons, heard)
        # The satellite's own cancel follows the transcript, and history must show the cut before this request.
        if summons.over:
            self.speaker.dropped(summons.over, summons.heard_ms)
        self.speaker.silence_all()
        engine.hush(self.origin)
        request = Request(
            turn=summons.turn,
            origin=self.origin,
            text=text,
            voice_session=self.session,
            ended=heard.ended,
            is_relayed=relay is not None,
        )
        try:
            turn = await engine.submit(request)
        except HelenError as error:
            await self._dismiss(summons, str(error))
            return
        except asyncio.CancelledError:  # a newer request, or a lost link, came as this one was committed
            engine.cancel(summons.turn, by=self.origin.id, heard_ms=0)
            raise
        if relay and not relay.done():
            relay.set_result(text)
        exchange.answered(summons, heard, turn)
        window_ms = round(self.rules.follow_up_seconds * 1000)
        self.speaker.reply(turn, self._gain, lambda: window_ms if exchange.expects_more(turn) else 0)

    def _note_activity(self) -> None:
        if self.activity == "idle":
            self.idle.set()
        else:
            self.idle.clear()
