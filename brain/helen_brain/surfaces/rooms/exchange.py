"""What has lately been said in one room, and so what new words there mean."""

import asyncio

from helen_brain.app.brain import Brain
from helen_brain.core.origin import Origin
from helen_brain.core.plan import Plan
from helen_brain.surfaces.rooms.requests import Summons
from helen_brain.turns.actions import Stop
from helen_brain.turns.endpoint import joined
from helen_brain.turns.floor import MOST_UNBIDDEN_TURNS, Overheard, reason_to_ignore
from helen_brain.turns.listener import Heard
from helen_brain.turns.turn import Turn
from helen_proto.link import Trigger

_RESUMED_SECONDS = 1.0
_ECHO_LAG_MS = 600


class Exchange:
    """It is also the listener's `Foresight`."""

    def __init__(self, origin: Origin, brain: Brain, *, hears_on: bool) -> None:
        self._origin, self._brain, self.hears_on = origin, brain, hears_on
        self._last: Turn | None = None
        self._notice: Turn | None = None  # an announcement made since the last turn
        self._cut_at_ms: int | None = None  # how far the last reply had played, if the words are spoken over it
        self._speaker_db = 0.0
        self._unbidden_turns = 0

    def summoned(self, summons: Summons) -> None:
        self._cut_at_ms = summons.heard_ms if self._last and self._last.id == summons.over else None

    def announced(self, notice: Turn) -> None:
        self._notice = notice

    def answered(self, summons: Summons, heard: Heard, turn: Turn) -> None:
        if summons.trigger is Trigger.WAKE or self._notice:
            self._speaker_db, self._unbidden_turns = heard.level_db, 0
        else:
            self._unbidden_turns += 1
        self._last, self._notice = turn, None

    def plan_for(self, text: str) -> Plan:
        return self._brain.engine.route(text, self._origin, self._cut_at_ms).plan

    def prepare(self, text: str) -> None:
        if self._brain.settings.speculate:
            self._brain.ahead.prepare(text, self._origin, self._cut_at_ms)

    def discard(self) -> None:
        self._brain.engine.discard(self._origin)

    @property
    def awaited_answer(self) -> asyncio.Future[str | None] | None:
        answer = self._notice.answer if self._notice else None
        return answer if answer and not answer.done() else None

    def expects_more(self, turn: Turn) -> bool:
        if turn.plan is None or turn.is_cancelled or isinstance(turn.plan.action, Stop):
            return False
        is_chatting = turn.plan.branch == "persona" and self._unbidden_turns < MOST_UNBIDDEN_TURNS
        return bool(turn.plan.on_yes or turn.plan.question or is_chatting)

    def whole_request(self, summons: Summons, heard: Heard) -> str:
        """The words, joined to the last request if that was ended by a mere pause."""
        last = self._last
        if summons.trigger is Trigger.WAKE or not last or not last.plan or heard.began - last.began > _RESUMED_SECONDS:
            return heard.text
        return joined(last.record.heard, last.plan, heard.text, self.plan_for)

    def reason_to_ignore(self, summons: Summons, heard: Heard) -> str | None:
        last, notice, cut_at = self._last, self._notice, self._cut_at_ms
        said = latest.record.spoken if (latest := notice or last) else ""
        answers, own_words = said.endswith("?") or self.awaited_answer is not None, said
        if last and cut_at is not None:
            answers, own_words = last.is_heard_up_to_question(cut_at), last.words_within(cut_at + _ECHO_LAG_MS)
        elif notice and summons.over and notice.record.branch == "workspace":  # a seat writes ahead of its voice
            answers, own_words = False, notice.words_within((summons.heard_ms or 0) + _ECHO_LAG_MS)
        overheard = Overheard(
            text=heard.text,
            plan=self.plan_for(heard.text),
            woken=summons.trigger is Trigger.WAKE,
            over_reply=summons.over is not None,
            answers_reply=answers,
            offers_choice=bool(self.awaited_answer or (last and last.plan and last.plan.question)),
            own_words=own_words,
            below_speaker_db=0 if notice else self._speaker_db - heard.level_db,
            needs_wake_word=self._brain.rules(self._origin).interrupt == "wake-word",
            unbidden_turns=0 if notice else self._unbidden_turns,
        )
        return reason_to_ignore(overheard)
