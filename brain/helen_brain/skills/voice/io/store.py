"""Writes changes of voice through to the journal."""

from helen_brain.core.plan import Outcome
from helen_brain.skills.voice.changes import Adjust
from helen_brain.turns.state import State


async def store(action: Adjust, state: State) -> Outcome:
    """The plan holds the reply, so that its audio can be made before the request has ended."""
    await state.put(*(state.things.voice(new.id).but(**new.model_dump(exclude_unset=True)) for new in action.changes))
    return Outcome("")
