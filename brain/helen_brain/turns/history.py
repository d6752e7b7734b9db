"""Which earlier turns a persona's model is shown. A small model says again whatever it finds as its own words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from cachetools import FIFOCache

from helen_brain.adapters.journal import Journal
from helen_brain.core.notes import keywords
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience
from helen_brain.language.spelling import spelled
from helen_brain.language.spoken import split
from helen_brain.turns.fact_check import CORRECTIONS
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.state import State

_MOST_TURNS, _MOST_SHUNNED = 60, 512
_SHORTEST_ECHO = 4  # words. "Yes, it does." may answer many questions


@dataclass
class History:
    journal: Journal
    state: State
    _shunned: FIFOCache[str, None] = field(default_factory=lambda: FIFOCache(_MOST_SHUNNED))

    async def shown(
        self, seat: str, conversation: str, audience: Audience, just_before: Record | None
    ) -> tuple[list[Record], list[Record]]:
        """The model's own turns, and `just_before` if code wrote it, as far as this persona may read them."""
        seats = audience.cast[seat].scope.history
        council = self.state.things.councils.get(conversation)
        audience = replace(audience, reads={*seats, *(council.seats if council and seat in council.seats else ())})
        turns = await self.journal.model_turns(conversation, seats, _MOST_TURNS)
        turns = [turn for turn in turns if turn.outcome != "partly done"]  # it begins with a read's error
        before = [just_before] if just_before and not just_before.backend else []
        return self._cleaned(audience.share_of(turns)), self._cleaned(audience.share_of(before))

    def shun(self, turn_ids: Iterable[str]) -> None:
        """The model has taken to repeating these answers, so it is not shown them again."""
        self._shunned.update(dict.fromkeys(turn_ids))

    def _cleaned(self, records: Iterable[Record]) -> list[Record]:
        corrections, kept = [REPLIES.say(key) for key in CORRECTIONS], []
        for record in records:
            own = record
            for text in corrections:
                own = replace(own, written=own.written.replace(text, ""), spoken=own.spoken.replace(text, ""))
            if record.turn not in self._shunned and (own.answer.strip() or not record.answer.strip()):
                kept.append(own)
        return kept


def echoes(records: Sequence[Record], question: str) -> dict[str, list[str]]:
    """The spelled sentences of earlier answers that have nothing to do with this question, each with its turns."""
    asked = set(keywords(question))
    if not asked or REPLIES.find(spelled(question), "looks_back"):
        return {}
    found: dict[str, list[str]] = {}
    for record in records:
        for piece in split(record.answer) if asked != set(keywords(record.heard)) else ():
            words = spelled(piece.written)
            if len(words.split()) >= _SHORTEST_ECHO and asked.isdisjoint(keywords(piece.written)):
                found.setdefault(words, []).append(record.turn)
    return found
