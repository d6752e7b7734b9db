"""Writes entries, and erases them together with the turns that hold their words."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass

from helen_brain.adapters.journal import JournalError
from helen_brain.core.plan import PERSONA, UNSUPPORTED, Outcome
from helen_brain.core.record import Record
from helen_brain.core.things import Mandate
from helen_brain.skills.memory.actions import Forget, Keep, MemoryAction, Unsay
from helen_brain.skills.memory.entries import Entry
from helen_brain.skills.memory.io.pages import Pages
from helen_brain.skills.memory.wording import retold
from helen_brain.skills.memory.words import BRANCH, GRAMMAR
from helen_brain.turns.engine import Engine

_RETELLING = PERSONA, UNSUPPORTED, BRANCH, "history"  # a turn of another branch did something of its own
_FEWEST_WORDS, _MOST_WORDS = 3, 20  # that show a turn to hold an entry. The history cuts a long quotation


@dataclass
class Keeper:
    pages: Pages
    engine: Engine
    on_erased: Collection[Callable[[int], None]]

    async def perform(self, action: MemoryAction, mandate: Mandate) -> Outcome:
        match action:
            case Keep(name, text):
                await asyncio.to_thread(self.pages.add, name, text, self.engine.now())
                return Outcome("")
            case Forget(entries):
                await asyncio.to_thread(self.pages.remove, entries)
                turns = {turn for entry in entries for turn in await self._turns_of(entry)} - {mandate.turn}
                return await self._erase(turns, GRAMMAR.say("forgotten", count=len(entries)))
            case Unsay(turn):
                return await self._erase({turn}, GRAMMAR.say("unsaid"))

    async def _turns_of(self, entry: Entry) -> list[str]:
        forms = (form.rstrip(".!").split() for form in (entry.text, retold(entry.text)) if form)
        texts = [" ".join(words[:_MOST_WORDS]) for words in forms if len(words) >= _FEWEST_WORDS]

        def holds(record: Record) -> bool:
            return entry.target in record.targets or record.branch in _RETELLING

        return [record.turn for record in await self.engine.journal.holding([entry.target, *texts]) if holds(record)]

    async def _erase(self, turns: set[str], done: str) -> Outcome:
        try:
            await self.engine.journal.erase_turns(turns)
        except JournalError as error:
            return Outcome(GRAMMAR.say("traces_stay", why=error), ok=False)
        finally:
            self.engine.forget_turns(turns)
            for listener in list(self.on_erased):
                listener(0)
        return Outcome(done)
