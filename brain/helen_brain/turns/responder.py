"""Carries out a plan, and writes the reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from helen_brain.adapters.backend import Backend
from helen_brain.adapters.journal import Journal
from helen_brain.core.plan import Outcome, Plan, Together
from helen_brain.core.scope import Audience, scopes_of
from helen_brain.core.skill import Skills
from helen_brain.core.things import Mandate
from helen_brain.language.spoken import Projection, split
from helen_brain.turns.actions import TurnAction
from helen_brain.turns.gate import Gate
from helen_brain.turns.memory import Memory
from helen_brain.turns.menu import Offer
from helen_brain.turns.replies import REPLIES
from helen_brain.turns.selection import selected
from helen_brain.turns.turn import Part, Turn
from helen_brain.turns.writer import Writer, closing, projected


@dataclass(kw_only=True)
class Responder:
    """For the plans that code answers."""

    skills: Skills
    journal: Journal
    writer: Writer
    gate: Gate

    async def carry_out(self, turn: Turn, plan: Plan) -> None:
        """A cancel is heeded between actions. One that has been sent runs to its end, and its outcome is recorded."""
        if turn.is_cancelled:
            return
        leaves_something_out = plan.falls_short and plan.action and not plan.action.only_reads
        if plan.refused or leaves_something_out:
            turn.record.conclude("refused")
        if isinstance(plan.action, Together):
            for part in plan.action.plans:
                await self.carry_out(turn, part)
        elif plan.action is not None and not isinstance(plan.action, TurnAction):
            outcome = await self.perform(plan, turn.mandate)
            if not outcome.asking:
                turn.record.conclude(outcome.verdict)
            turn.record.widen(outcome.scopes)
            turn.mark("acted")
            if outcome.text:
                await self.writer.say(turn, outcome.text)
            if outcome.asking and not turn.is_cancelled:
                await self._ask(turn, outcome.asking)
            if plan.reply_needs_success and not outcome.ok:
                return
        if plan.reply and not turn.is_cancelled:
            await self.writer.say(turn, plan.reply)

    async def _ask(self, turn: Turn, asking: Plan) -> None:
        """A yes means one thing, so a turn that already asks something asks nothing more."""
        if turn.plan is None or turn.plan.awaits_answer:
            return await self.writer.say(turn, REPLIES.say("one_question"))
        turn.plan = replace(turn.plan, on_yes=asking.on_yes, question=asking.question)
        turn.record.targets, turn.record.asks = [*turn.record.targets, *asking.targets], bool(asking.on_yes)
        return await self.writer.say(turn, asking.reply)

    async def perform(self, plan: Plan, mandate: Mandate) -> Outcome:
        """One action, whether words, a button or a job asked for it."""
        assert plan.action is not None
        skill = self.skills.owner(plan.action)
        deed = plan.deed or skill.describe(plan.action)
        return await self.gate.act(mandate, plan.needs, deed, partial(skill.perform, plan.action, mandate))

    async def select(self, turn: Turn, refusal: Plan, menu: Sequence[Offer], backend: Backend) -> bool:
        """If the model picks an offer, the turn becomes the one that code would have made of it."""
        if offer := await selected(menu, turn, backend):
            turn.plan, record = offer.asking, turn.record
            record.branch, record.targets, record.asks = turn.plan.branch, list(turn.plan.targets), True
            record.widen(turn.plan.scopes)
        await self.carry_out(turn, offer.asking if offer else refusal)
        return True

    async def repeat(self, turn: Turn, last_here: Turn | None, room: Audience) -> None:
        here = last_here if last_here and last_here.record.written else None
        last = here.record if here else await self.journal.last_reply(turn.record.conversation)
        if last is None or last.seat not in room.cast or not room.share_of([last]):
            return await self.writer.say(turn, REPLIES.say("nothing_to_repeat"))
        if here and here.plan and turn.plan:  # a question asked again may be answered again
            turn.plan = replace(turn.plan, on_yes=here.plan.on_yes, question=here.plan.question)
            turn.record.asks = here.plan.on_yes is not None
            turn.record.targets = list(here.plan.on_yes.targets) if here.plan.on_yes else []
        turn.record.seat, turn.voice = last.seat, room.cast[last.seat].voice
        turn.record.scopes = sorted(scopes_of([last], room.cast))
        if last.status != "cancelled":
            lines = [piece.spoken for piece in split(last.spoken[len(last.opener) :])]
        elif last.backend:
            projection = Projection()
            lines = [part.spoken for part in [*projected(projection, split(last.body)), *closing(projection)]]
        else:
            lines = [piece.spoken for piece in split(last.body)]
        return await self.writer.write(turn, Part(last.written, ""), *(Part("", line) for line in lines))

    async def go_on(self, turn: Turn, memory: Memory, room: Audience) -> None:
        scopes = memory.long_answer.record.scopes if memory.long_answer else []
        if objection := room.objection(scopes):
            turn.record.conclude("refused")
            return await self.writer.say(turn, objection)
        turn.record.widen(scopes)
        projection = Projection()
        parts = [part for part in projected(projection, memory.unsaid) if part.spoken]
        memory.continued += len(parts)
        return await self.writer.write(turn, *parts)
