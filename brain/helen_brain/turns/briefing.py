"""What a persona's model is given to write from: only what it may read, its backend be sent and the room hear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from helen_brain.adapters.backend import Backend
from helen_brain.core import prompt
from helen_brain.core.record import Record
from helen_brain.core.scope import note_scopes, scopes_of
from helen_brain.language.spelling import spelled
from helen_brain.language.time_wording import clock_line
from helen_brain.turns.draft import Brief
from helen_brain.turns.findings import Enquiry, Findings
from helen_brain.turns.history import History, echoes
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.router import Route
from helen_brain.turns.snapshot import Snapshot

_MOST_HISTORY_CHARACTERS = 24_000


@dataclass
class Briefing:
    history: History
    now: Callable[[], datetime]

    async def brief(
        self, enquiry: Enquiry, found: Findings, route: Route, snapshot: Snapshot, backend: Backend
    ) -> Brief | None:
        """None where code must answer."""
        persona, words, lead = enquiry.persona, enquiry.words, enquiry.consult.lead
        audience = replace(snapshot.audience(backend), room=route.rules)
        facts = [fact.text for fact in found.facts if audience.may_have(fact.scopes)]
        is_barred = not audience.may_have([persona.key]) or (found.only_facts and len(facts) < len(found.facts))
        if is_barred or found.needs_no_model:
            return None
        passages = [passage for passage in found.passages if audience.may_have(note_scopes(passage.slice))]
        turns, before = await self.history.shown(persona.key, route.conversation, audience, enquiry.just_before)
        shown = [*turns, *before]
        clock = "" if found.only_facts or _asks_when(lead or words) else clock_line(self.now())
        question = prompt.question(words, clock=clock, passages=passages, facts=facts, only=found.only_facts)
        return Brief(
            prompt.assemble(persona, snapshot.cast, turns, _budget(backend), question, *before),
            passages,
            facts,
            scopes_of(shown, snapshot.cast) | note_scopes(*(passage.slice for passage in passages)),
            only_facts=found.only_facts,
            question=words,
            told=_told(turns, before),
            last_answer=enquiry.just_before.answer if lead and enquiry.just_before else "",
            # A second try costs a remote backend a second request, and only small models need it.
            echoes=echoes(shown, words) if backend.is_local and not (lead or found.only_facts) else {},
        )

    async def opening(self, seat: str, conversation: str, snapshot: Snapshot, backend: Backend) -> prompt.Prompt:
        """What that seat's next prompt will begin with."""
        turns, _ = await self.history.shown(seat, conversation, snapshot.audience(backend), None)
        return prompt.assemble(snapshot.cast[seat], snapshot.cast, turns, _budget(backend), clock_line(self.now()))


def _budget(backend: Backend) -> int:
    """A character of history for each token of context leaves about three quarters for the rest."""
    return min(backend.context_tokens, _MOST_HISTORY_CHARACTERS)


def _asks_when(question: str) -> bool:
    """Shown a clock, a small model answers any "when?" with it."""
    words = spelled(question)
    return bool(REPLIES.find(words, "asks_when")) and not REPLIES.find(words, "counts_from_now")


def _told(turns: Sequence[Record], by_code: Sequence[Record]) -> str:
    """A model's own earlier answers vouch for nothing."""
    return "\n".join([*(record.heard for record in (*turns, *by_code)), *(record.answer for record in by_code)])
