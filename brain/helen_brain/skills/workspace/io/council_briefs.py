"""What a seat is shown in a council, and what its words are checked against."""

from dataclasses import dataclass
from functools import cached_property

from helen_brain.adapters.backend import Backend
from helen_brain.core.facts import Fact
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience, note_scopes, scopes_of
from helen_brain.core.skill import Situation
from helen_brain.core.things import Council, Mandate
from helen_brain.language.sentence import read
from helen_brain.language.spoken import split
from helen_brain.skills.workspace import prompts
from helen_brain.skills.workspace.councils import COUNCILS
from helen_brain.skills.workspace.facts import facts_for, is_live
from helen_brain.skills.workspace.io.gathering import gather, situation_of
from helen_brain.skills.workspace.io.posts import room_in
from helen_brain.turns.draft import Brief
from helen_brain.turns.engine import Engine


@dataclass
class Briefing:
    engine: Engine
    council: Council
    mandate: Mandate  # of the seat's turn
    backend: Backend
    shared: list[Record]  # as much of the thread as this backend may be sent

    async def for_a_turn(self) -> Brief | None:
        """None if the matter is a live one, and this seat knows nothing of it."""
        snapshot, council = self.engine.snapshot, self.council
        cast, persona = snapshot.cast, snapshot.cast[self.mandate.actor.seat]
        matters = self._matters
        live = [matter for matter in matters if is_live(read(matter), self._situation)]
        facts, model = await self._facts(live or matters), snapshot.audience(self.backend)
        employee = self._situation.workspace.employee
        if live and not facts:
            facts = await snapshot.corpus.quote(live[-1], Audience(cast).slices(persona, employee))
        passages = await snapshot.corpus.search(" ".join(matters), model.slices(persona, employee))
        if live and not facts:
            return None
        shown = [fact for fact in facts if model.may_have(fact.scopes)]
        given = facts if live else shown  # code gives a live matter's facts, even those that the model may not see
        scopes = scopes_of(self.shared, cast).union(*(fact.scopes for fact in given))
        scopes |= note_scopes(*(passage.slice for passage in passages))
        notes, known = "\n\n".join(passage.text for passage in passages), [fact.text for fact in shown]
        prompt = prompts.council_turn(persona, cast, council, self._thread, notes, known, bool(live))
        return Brief(prompt, passages, [fact.text for fact in given], scopes, bool(live), matters[-1], self._told)

    def for_the_summary(self) -> Brief | None:
        """It rests on the seats' turns, which have been checked. None if there are none."""
        cast, opener = self.engine.cast, COUNCILS.say("summary_opener")
        turns = [record.body.removeprefix(opener) for record in self.shared if record.backend]
        if not (said := list(dict.fromkeys(piece.written.strip() for turn in turns for piece in split(turn)))):
            return None
        prompt = prompts.council_summary(cast[self.mandate.actor.seat], cast, self.council, self._thread)
        only_facts = any(is_live(read(matter), self._situation) for matter in self._matters)
        return Brief(prompt, [], said, scopes_of(self.shared, cast), only_facts, told=self._told)

    async def _facts(self, matters: list[str]) -> list[Fact]:
        plans = (plan for matter in matters for plan in facts_for(read(matter), self._situation))
        distinct = {(plan.targets, plan.why, plan.reply): plan for plan in plans}
        return (await gather(self.engine, list(distinct.values()), self.mandate)).facts

    @property
    def _matters(self) -> list[str]:
        """The topic, and the operator's latest post."""
        return [self.council.topic, *[record.heard for record in self.shared if record.turn in self.council.posts][-1:]]

    @cached_property
    def _situation(self) -> Situation:
        return situation_of(self.engine, self.council.origin, self.mandate.actor)

    @property
    def _thread(self) -> str:
        return prompts.thread_of(self.shared, self.engine.cast, room_in(self.backend))

    @property
    def _told(self) -> str:
        return " ".join([self.council.topic, *(record.heard for record in self.shared)])
