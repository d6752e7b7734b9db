"""What belongs to one origin: what awaits an answer there, and what "it" means. A restart forgets it."""

import asyncio
from dataclasses import dataclass, field

from helen_brain.core.plan import Plan, Topic
from helen_brain.core.record import Record
from helen_brain.language.spoken import Piece
from helen_brain.turns.actions import Consult
from helen_brain.turns.draft import Draft
from helen_brain.turns.turn import Turn

ANSWER_SECONDS = 120
_TOPIC_SECONDS = 300


@dataclass
class Memory:
    last: Turn | None = None
    long_answer: Turn | None = None  # the answer that "go on" continues
    continued: int = 0  # how many of its unsaid pieces have since been said
    draft: Draft | None = None
    _topic: tuple[Topic | None, float] = field(default=(None, 0))

    def remember(self, turn: Turn) -> None:
        self.last = turn
        if turn.plan and turn.plan.topic:
            self._topic = turn.plan.topic, turn.began

    @property
    def recent(self) -> Turn | None:
        return self.last if self.last and _age(self.last.began) <= ANSWER_SECONDS else None

    @property
    def topic(self) -> Topic | None:
        return self._topic[0] if _age(self._topic[1]) <= _TOPIC_SECONDS else None

    @property
    def question(self) -> Topic | None:
        return self.recent.plan.question if self.recent and self.recent.plan else None

    def proposal(self, heard_ms: int | None = None) -> Plan | None:
        """`heard_ms` is how far the reply has played, if it is being cut into now."""
        turn = self.recent
        if turn is None or turn.plan is None or turn.record.status == "failed":
            return None
        known = turn.is_cost_known if heard_ms is None else turn.is_heard_up_to_question(heard_ms)
        return turn.plan.on_yes if known else None

    @property
    def open_proposal(self) -> Turn | None:
        """For a page, which shows the whole cost even while a room is still hearing it."""
        turn = self.recent
        is_open = turn and turn.record.asks and (turn.record.status == "done" or self.proposal())
        return turn if is_open else None

    @property
    def just_before(self) -> Record | None:
        """The facts that a question such as "is that a lot?" or "why?" refers to."""
        if (turn := self.recent) is None or (plan := turn.plan) is None:
            return None
        gave_facts = isinstance(plan.action, Consult) and (plan.action.facts or turn.record.sources)
        return turn.record if plan.informs or gave_facts else None

    @property
    def unsaid(self) -> list[Piece]:
        turn = self.long_answer
        return turn.projection.held_back[self.continued :] if turn and not turn.is_cancelled else []

    def take_draft(self) -> Draft | None:
        draft, self.draft = self.draft, None
        return draft


def _age(moment: float) -> float:
    return asyncio.get_running_loop().time() - moment
