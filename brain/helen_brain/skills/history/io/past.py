"""Answers a `Recall` from the journal, and keeps the latest remarks at hand for routing."""

import asyncio
from collections import deque
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from helen_brain.adapters.history import latest_turns, turns_with_actions
from helen_brain.core.origin import Origin
from helen_brain.core.plan import PERSONA, UNSUPPORTED, Outcome
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience, scopes_of
from helen_brain.core.things import Mandate
from helen_brain.skills.history.answers import answer
from helen_brain.skills.history.exchanges import exchanges_of
from helen_brain.skills.history.questions import Recall
from helen_brain.skills.history.scope import tellable

_MOST_TURNS, _MOST_REMARKS = 1000, 200
_MEMORY = "memory"  # the branch that offers to remember a remark


class Past:
    def __init__(self, journal: Path, audience: Callable[[Origin], Audience], now: Callable[[], datetime]) -> None:
        self._journal, self._audience, self._now = journal, audience, now
        self.remarks: deque[Record] = deque(maxlen=_MOST_REMARKS)  # the turns that no skill took

    def note(self, record: Record) -> None:
        if record.heard and (record.branch in (PERSONA, UNSUPPORTED) or (record.branch == _MEMORY and record.asks)):
            self.remarks.append(record)

    def load(self) -> None:
        """At the start, and when history has been deleted."""
        self.remarks.clear()
        for record in latest_turns(self._journal, _MOST_REMARKS):
            self.note(record)

    async def perform(self, recall: Recall, mandate: Mandate) -> Outcome:
        return await asyncio.to_thread(self._answer, recall, mandate, self._audience(mandate.origin), self._now())

    def _answer(self, recall: Recall, mandate: Mandate, room: Audience, now: datetime) -> Outcome:
        turns, actions = turns_with_actions(self._journal, recall.conversation, recall.period, _MOST_TURNS)
        earlier = [turn for turn in turns if turn.turn != mandate.turn]
        allowed = {turn.turn for turn in tellable(earlier, room, mandate.actor.seat, mandate.actor.employee)}
        # Sifted only now, since an offer whose yes was hidden would seem never to have run.
        exchanges = [each for each in exchanges_of(earlier, actions) if {turn.turn for turn in each.turns} <= allowed]
        found = answer(recall, exchanges, mandate.origin.id, now)
        scopes = scopes_of((turn for each in found.told_of for turn in each.turns), room.cast)
        return Outcome(found.text, scopes=scopes.union(*(each.scopes for each in found.told_of)))
