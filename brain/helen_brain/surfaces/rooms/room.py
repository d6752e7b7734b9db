"""One connected satellite or tab: its microphone's audio goes to the dialogue, and the replies to its loudspeaker."""

import asyncio
import uuid
from collections.abc import Callable

import structlog
from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event

from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.surfaces.rooms.events import Microphone, RunPipeline
from helen_brain.surfaces.rooms.playback import Playback, Send
from helen_brain.surfaces.rooms.speaker import Speaker
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.listening import Activation, Listening
from helen_brain.turns.speech import Lines
from helen_brain.turns.tasks import Tasks
from helen_brain.turns.turn import Turn

log = structlog.get_logger()

QUESTION_WINDOW_SECONDS = 8
_QUIET_HOURS_GAIN = 0.35
_NO_WAKE_STAGE = "The brain does not listen for the wake word. Give this satellite a wake word service."


class Room:
    """A stock satellite, which has no `silence`, knows nothing of turn ids, pausing or follow-ups."""

    def __init__(
        self, origin: Origin, conversation: Conversation, send: Send, silence: Callable[[str], None] | None
    ) -> None:
        self.origin, self.is_stock = origin, silence is None
        self.speaker = Speaker(origin, conversation, send, silence, self._note_activity)
        self.idle = asyncio.Event()
        self.idle.set()
        self._send, self._conversation = send, conversation
        self._dialogue = conversation.dialogue(origin, self.speaker, hears_on=not self.is_stock)
        self.session = self._dialogue.session
        self._tasks = Tasks()
        self._listening: Listening | None = None
        self._microphone = Microphone()
        self._hearing: asyncio.Task[None] | None = None
        self._playback_ids: dict[str, str] = {}  # by the turn that `play` is playing
        conversation.sessions.join(self)

    @property
    def is_quiet(self) -> bool:
        return self._conversation.is_quiet(self.origin)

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
        listening = self._listening if self._listening and turn in (None, self._listening.activation.turn) else None
        match event.type:
            case "run-pipeline":
                self._listen(RunPipeline.model_validate(event.data))
            case "audio-chunk" if listening:
                listening.feed(self._microphone.pcm(event))
            case "audio-stop" if listening:
                listening.close()
            case "played" if playing and turn in (None, playing.id):
                playing.played()

    def cancel(self, turn_id: str, heard_ms: int) -> None:
        """The satellite has dropped this turn. If it was still being heard, it never becomes one."""
        if self._hearing and self._listening and self._listening.activation.turn == turn_id:
            self._hearing.cancel()
        self.speaker.dropped(turn_id, heard_ms)

    async def announce(self, notice: Turn, lines: Lines, answer: asyncio.Future[str | None] | None = None) -> Playback:
        self._dialogue.announced(notice, answer)
        return await self.speaker.announce(lines, QUESTION_WINDOW_SECONDS * 1000 if answer else 0)

    async def play(self, turn: Turn) -> int | None:
        """Under an id of its own, so that speaking over it ends the sound and leaves the writing to its council."""
        playback_id = self._playback_ids[turn.id] = str(uuid.uuid4())
        self._dialogue.announced(turn)
        try:
            lines = self._conversation.speech.lines(turn, self.origin)
            playback = await self.speaker.announce(lines, 0, playback_id, self._gain)
        finally:
            del self._playback_ids[turn.id]
        return None if playback.is_played else playback.heard_ms if playback.cut_at is None else playback.cut_at

    def drop(self, turn: Turn) -> None:
        if playback_id := self._playback_ids.get(turn.id):
            self.speaker.silence(playback_id)

    async def close(self) -> None:
        self._conversation.sessions.leave(self)
        await self._tasks.close()
        await self.speaker.close()
        self.idle.set()  # so that an announcement waiting here looks for the room again

    def _listen(self, run: RunPipeline) -> None:
        listening, playing = self._listening, self.speaker.playing
        if run.turn in (listening and listening.activation.turn, playing and playing.id):
            return
        if self._hearing:
            self._hearing.cancel()
        if self.is_stock:
            self.speaker.silence_all()
        self._listening, self._microphone = self._dialogue.listen(run), Microphone()
        self._note_activity()
        self._hearing = self._tasks.start(self._reply(run, self._listening))

    async def _reply(self, run: RunPipeline, listening: Listening) -> None:
        try:
            if run.start_stage != "asr":
                raise HelenError(_NO_WAKE_STAGE)
            turn = await self._dialogue.take_turn(listening)
            self.speaker.reply(turn, self._gain, lambda: round(self._dialogue.follow_up_seconds(turn) * 1000))
        except HelenError as error:
            await self._dismiss(run, str(error))
        finally:
            if self._listening is listening:
                self._listening = None
                self._note_activity()

    async def _dismiss(self, run: Activation, reason: str) -> None:
        log.info("no_turn", satellite=self.origin.id, trigger=run.trigger.value, reason=reason)
        if self.is_stock:
            await self._send(Transcript("").event())  # older ones stop streaming at nothing else
            await self._send(Error(reason, "stt-no-text-recognized").event())
        else:
            await self._send(Event("not-handled", {"turn": run.turn, "reason": reason}))

    def _note_activity(self) -> None:
        if self.activity == "idle":
            self.idle.set()
        else:
            self.idle.clear()
