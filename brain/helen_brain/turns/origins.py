"""Routes an origin's words by what is known of it: its memory, its location, and who acts there."""

from collections.abc import Callable
from dataclasses import replace

from helen_brain.core.origin import Origin
from helen_brain.core.permissions import permitted
from helen_brain.core.plan import Plan
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation
from helen_brain.errors import HelenError
from helen_brain.turns.memory import Memory, Recent
from helen_brain.turns.request import Request
from helen_brain.turns.router import Route, answered, route
from helen_brain.turns.state import State
from helen_brain.turns.turn import Turn
from helen_brain.turns.world import World


class Origins:
    def __init__(self, state: State) -> None:
        self._state = state
        self._memories: Recent[Memory] = Recent()

    def memory(self, origin: Origin) -> Memory:
        memory = self._memories[origin.id] = self._memories.get(origin.id) or Memory()
        return memory

    def proposals(self) -> list[Turn]:
        return [turn for memory in self._memories.values() if (turn := memory.open_proposal)]

    def open_question(self, origin: Origin) -> Turn | None:
        """The turn that waits there for a yes, or for some other answer."""
        memory = self.memory(origin)
        return memory.last if memory.question or memory.proposal() else None

    def change_subject(self, origin: Origin) -> None:
        self.memory(origin).last = None

    def forget(self) -> None:
        self._memories.clear()

    def drop_questions(self, is_void: Callable[[Turn], bool]) -> None:
        """No answer can reach those turns any more."""
        for memory in self._memories.values():
            if memory.last and is_void(memory.last):
                memory.last = None

    def situation(
        self, world: World, origin: Origin, heard_ms: int | None = None, employee: str | None = None
    ) -> Situation:
        view = self._state.view(origin, employee)
        return world.situation(origin, self._state.floor(view.here.id), self.memory(origin), view, heard_ms)

    def route(self, world: World, request: Request) -> Route:
        situation = self.situation(world, request.origin, employee=request.employee)
        view, floor = situation.workspace, situation.floor
        if request.is_relayed or request.plan:
            plan = request.plan or Plan(branch="none", why="an answer to a script's question")
            plan = permitted(plan, view.employee, Audience(situation.cast, situation.rules))
            return Route(request.text, request.text, floor, floor, "surface", plan, view.here.id, view.employee)
        asker = self.memory(request.origin).last
        if request.answers is not None:
            asker = next((turn for turn in self.proposals() if turn.id == request.answers), None)
            if asker is None or asker.plan is None:
                raise HelenError("That proposal is no longer waiting. Ask for it again.")
            self.memory(asker.origin).last = None
            situation = replace(world.situation(request.origin, floor, Memory(), view), proposal=asker.plan.on_yes)
        if request.verdict is None:
            routed = route(request.text, situation)
        elif request.answers is None or situation.proposal is None:
            raise HelenError("A verdict needs the proposal that it answers. Name its turn in `answers`.")
        else:
            plan = permitted(answered(situation.proposal, request.verdict), view.employee, world.room(request.origin))
            routed = replace(route("", situation), heard=request.text, node="confirmation", plan=plan)
        if routed.node == "confirmation" and asker:  # what was offered is done by whoever offered it
            return replace(routed, employee=self._state.view(request.origin, asker.record.employee).employee)
        return routed
