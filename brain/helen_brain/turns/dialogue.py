"""What has lately been said at one microphone, and so whether new words there make a turn."""

import asyncio
from typing import Protocol

from helen_brain.core.audit import is_post
from helen_brain.core.origin import Origin
from helen_brain.errors import HelenError
from helen_brain.turns.actions import Stop
from helen_brain.turns.addressee import MOST_TURNS_WITHOUT_WAKE, Overheard, reason_to_ignore
from helen_brain.turns.arbiter import Claim
from helen_brain.turns.endpoint import joined
from helen_brain.turns.listener import Heard, TooLongError
from helen_brain.turns.listening import Activation, Hearing, Listening
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.request import Request
from helen_brain.turns.state import new_id
from helen_brain.turns.turn import Turn

_RESUMED_SECONDS = 1.0
_ECHO_LAG_MS = 600


class NoTurnError(HelenError):
    """The audio held no request for Helen. The message says why."""


class Loudspeaker(Protocol):
    def dropped(self, turn_id: str, heard_ms: int | None) -> None:
        """The device has silenced this turn itself."""

    def silence_all(self) -> None: ...


class Dialogue:
    """`hears_on` is false where the microphone closes as soon as a request has ended."""

    def __init__(self, hearing: Hearing, origin: Origin, loudspeaker: Loudspeaker, *, hears_on: bool) -> None:
        self._hearing, self._engine, self._arbiter = hearing, hearing.engine, hearing.arbiter
        self._origin, self._loudspeaker, self._hears_on = origin, loudspeaker, hears_on
        self.session = new_id()
        self._last: Turn | None = None
        self._notice: Turn | None = None  # an announcement or a post, if one was played since the last turn
        self._answer: asyncio.Future[str | None] | None = None  # for which that announcement waits
        self._speaker_db = 0.0
        self._turns_without_wake = 0

    def listen(self, activation: Activation) -> Listening:
        """Feed the result audio while `take_turn` runs."""
        if activation.is_wake:
            self._engine.announcements.hush(self._origin)
        cut_at_ms = activation.heard_ms if self._last and self._last.id == activation.over else None
        return Listening(self._hearing, self._origin, activation, hears_on=self._hears_on, cut_at_ms=cut_at_ms)

    async def take_turn(self, listening: Listening) -> Turn:
        """The turn to play. Raises HelenError, with the reason, if there is none."""
        claim = self._arbiter.claim(self._origin.id, listening.listener.utterance, listening.activation.level_db)
        try:
            return await self._submit(listening, await self._hear(listening, claim))
        finally:
            claim.end()
            listening.discard()

    def announced(self, notice: Turn, answer: asyncio.Future[str | None] | None = None) -> None:
        """Something that nobody has just asked for is about to be played here."""
        self._notice, self._answer = notice, answer

    def follow_up_seconds(self, turn: Turn) -> float:
        """For how long after this reply words count without the wake word."""
        if (plan := turn.plan) is None or turn.is_cancelled or isinstance(plan.action, Stop):
            return 0
        is_chatting = plan.is_for_persona and self._turns_without_wake < MOST_TURNS_WITHOUT_WAKE
        return self._engine.routes.rules(self._origin).follow_up_seconds if plan.awaits_answer or is_chatting else 0

    @property
    def _awaited_answer(self) -> asyncio.Future[str | None] | None:
        return self._answer if self._answer and not self._answer.done() else None

    async def _hear(self, listening: Listening, claim: Claim) -> Heard:
        activation, arbiter = listening.activation, self._arbiter
        try:
            heard = await listening.hear(lambda: not arbiter.is_beaten(claim))
        except HelenError as error:
            self._engine.announce(self._origin, str(error) if isinstance(error, TooLongError) else REPLIES.say("deaf"))
            raise
        if heard and (reason := self.reason_to_ignore(listening, heard)):
            raise NoTurnError(reason)
        if heard and await arbiter.award(claim, heard.text):
            return heard
        if heard or arbiter.is_beaten(claim):
            if activation.is_wake:  # the person has still asked for the floor
                self._loudspeaker.silence_all()
            raise NoTurnError("a nearer room answers")
        if not listening.listener.is_unclear:
            raise NoTurnError("no speech")
        if activation.is_wake and not activation.over and arbiter.is_nearest(claim):
            self._engine.announce(self._origin, REPLIES.say("unclear"))
        raise NoTurnError("unclear speech")

    async def _submit(self, listening: Listening, heard: Heard) -> Turn:
        activation, last, text = listening.activation, self._last, heard.text
        answer = None if activation.is_wake else self._awaited_answer
        if not activation.is_wake and last and last.plan and heard.began - last.began <= _RESUMED_SECONDS:
            text = joined(last.record.heard, last.plan, text, listening.plan_for)  # a mere pause had ended the last
        # The satellite's own cancel follows the transcript, and history must show the cut before this request.
        if activation.over:
            self._loudspeaker.dropped(activation.over, activation.heard_ms)
        self._loudspeaker.silence_all()
        request = Request(
            turn=activation.turn,
            origin=self._origin,
            text=text,
            voice_session=self.session,
            ended=heard.ended,
            is_relayed=answer is not None,
        )
        turn = await self._engine.submit(request)
        if answer and not answer.done():
            answer.set_result(text)
        if activation.is_wake or self._notice:
            self._speaker_db, self._turns_without_wake = heard.level_db, 0
        else:
            self._turns_without_wake += 1
        self._last, self._notice, self._answer = turn, None, None
        return turn

    def reason_to_ignore(self, listening: Listening, heard: Heard) -> str | None:
        activation, last, notice, cut_at = listening.activation, self._last, self._notice, listening.cut_at_ms
        said = latest.record.spoken if (latest := notice or last) else ""
        answers, own_words = said.endswith("?") or self._awaited_answer is not None, said
        if last and cut_at is not None:
            answers, own_words = last.is_heard_up_to_question(cut_at), last.words_within(cut_at + _ECHO_LAG_MS)
        elif notice and activation.over and is_post(notice.record):  # a seat writes ahead of its voice
            answers, own_words = False, notice.words_within((activation.heard_ms or 0) + _ECHO_LAG_MS)
        overheard = Overheard(
            text=heard.text,
            plan=listening.plan_for(heard.text),
            woken=activation.is_wake,
            over_reply=activation.over is not None,
            answers_reply=answers,
            offers_choice=bool(self._awaited_answer or (last and last.plan and last.plan.question)),
            own_words=own_words,
            below_speaker_db=0 if notice else self._speaker_db - heard.level_db,
            needs_wake_word=self._engine.routes.rules(self._origin).interrupt == "wake-word",
            turns_without_wake=0 if notice else self._turns_without_wake,
        )
        return reason_to_ignore(overheard)
