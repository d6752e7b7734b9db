"""Sends the plan of a button, a form or an API request through the gate."""

import uuid

from aiohttp import web

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Outcome, Plan
from helen_brain.errors import HelenError
from helen_brain.surfaces.page.bodies import From
from helen_brain.surfaces.page.guard import Guard
from helen_brain.surfaces.page.limits import RefusedError
from helen_brain.turns.conversation import Conversation
from helen_brain.turns.request import Request


def owner_origin(guard: Guard, request: web.Request) -> Origin:
    """The page names its tab, so that a button acts as whoever works there."""
    guard.admit(request, owner_only=True)
    return guard.origin(request, From.model_validate(dict(request.query)).tab)


async def propose_on_page(conversation: Conversation, plan: Plan, origin: Origin) -> web.Response | None:
    """A form's change that needs a yes becomes a proposal in its tab. A script's exact request is its own yes."""
    if plan.on_yes is None or not origin.is_tab:
        return None
    deed = plan.on_yes.deed
    turn = await conversation.submit(Request(turn=str(uuid.uuid4()), origin=origin, form=lambda _: (deed, plan)))
    await turn.finished.wait()
    if not turn.record.asks:
        raise RefusedError(403, turn.record.written)
    return web.json_response(turn.record.as_json(), status=202)


async def carry_out(conversation: Conversation, plan: Plan, origin: Origin) -> Outcome:
    outcome = await conversation.order(plan, origin)
    if not outcome.ok:
        raise RefusedError(403, outcome.text) if outcome.refused else HelenError(outcome.text)
    return outcome
