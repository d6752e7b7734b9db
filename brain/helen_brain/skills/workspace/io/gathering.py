"""Gets the facts for a job or a council, as for a spoken question."""

from dataclasses import dataclass, field, replace

from helen_brain.core.facts import Fact
from helen_brain.core.origin import Origin
from helen_brain.core.permissions import objection
from helen_brain.core.plan import Outcome, Plan
from helen_brain.core.skill import Situation
from helen_brain.core.things import Actor, Mandate
from helen_brain.turns.engine import Engine


@dataclass
class Gathered:
    facts: list[Fact] = field(default_factory=list)
    lacks: list[Outcome] = field(default_factory=list)  # of what could not be read, or was not allowed


def situation_of(engine: Engine, origin: Origin, actor: Actor) -> Situation:
    """Work has its own seat's scope and its own employee's rights, whoever has the floor where it was asked for."""
    return replace(engine.routes.situation(origin, employee=actor.employee), floor=actor.seat)


async def gather(engine: Engine, plans: list[Plan], mandate: Mandate) -> Gathered:
    employee, gathered = engine.state.view(mandate.origin, mandate.actor.employee).employee, Gathered()
    for plan in plans:
        if plan.action:
            outcome = await engine.responder.perform(plan, mandate)
        elif reason := objection(employee, plan.needs):
            outcome = Outcome(reason, ok=False, refused=True)
        else:
            outcome = Outcome(plan.reply, ok=not (plan.falls_short or plan.refused), refused=plan.refused)
        if outcome.ok:
            gathered.facts.append(Fact(outcome.text, plan.branch, plan.scopes | outcome.scopes))
        else:
            gathered.lacks.append(replace(outcome, scopes=plan.scopes | outcome.scopes))
    return gathered
