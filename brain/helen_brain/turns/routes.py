"""Routes an origin's words by what is known of it: its memory, its location, and who acts there.

Words are routed when they are first heard. That route serves until their turn, unless what it was made from changes.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from cachetools import FIFOCache

from helen_brain.core.origin import Origin
from helen_brain.core.permissions import permitted
from helen_brain.core.persona import DUTY_OFFICER
from helen_brain.core.plan import NONE, Context, Plan
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.scope import Audience
from helen_brain.core.skill import LastTurn, Situation, Skills
from helen_brain.errors import HelenError
from helen_brain.turns.memory import Memory
from helen_brain.turns.request import Request
from helen_brain.turns.router import Route, answered, route
from helen_brain.turns.snapshot import Snapshot
from helen_brain.turns.state import State
from helen_brain.turns.turn import Turn

FRESH_SECONDS = 2  # a little over the longest pause that ends a request
_MOST_ORIGINS, _MOST_ROUTES = 512, 32


@dataclass(frozen=True)
class _Made:
    route: Route
    basis: object  # all that it was made from, but for the words and the seconds
    at: float


@dataclass(kw_only=True)
class Routes:
    state: State
    skills: Skills
    snapshot: Callable[[], Snapshot]
    rules: Callable[[Origin], RoomSettings]
    now: Callable[[], datetime]
    skills_state: Callable[[], object]  # equal for as long as nothing has changed that a skill plans from

    def __post_init__(self) -> None:
        self._memories: FIFOCache[str, Memory] = FIFOCache(_MOST_ORIGINS)
        self._made: FIFOCache[tuple[Origin, str], _Made] = FIFOCache(_MOST_ROUTES)

    def memory(self, origin: Origin) -> Memory:
        memory = self._memories[origin.id] = self._memories.get(origin.id) or Memory()
        return memory

    def proposals(self) -> list[Turn]:
        """The turns that are waiting for a yes, at any origin."""
        return [turn for memory in self._memories.values() if (turn := memory.open_proposal)]

    def open_question(self, origin: Origin) -> Turn | None:
        """The turn that waits there for a yes, or for some other answer."""
        memory = self.memory(origin)
        return memory.last if memory.question or memory.proposal() else None

    def change_subject(self, origin: Origin) -> None:
        self.memory(origin).last = None

    def forget(self) -> None:
        self._memories.clear()
        self._made.clear()
        self.state.latest.clear()

    def drop_questions(self, is_void: Callable[[Turn], bool]) -> None:
        """No answer can reach those turns any more."""
        for memory in self._memories.values():
            if memory.last and is_void(memory.last):
                memory.last = None

    def floor(self, location: str) -> str:
        """A reload may have taken its persona away."""
        return floor if (floor := self.state.floor(location)) in self.snapshot().cast else DUTY_OFFICER

    def situation(self, origin: Origin, heard_ms: int | None = None, employee: str | None = None) -> Situation:
        """`heard_ms` is how far the last reply has played, if it is being cut into now."""
        return self._situation(origin, self.memory(origin), heard_ms, employee)

    def of_words(self, text: str, origin: Origin, heard_ms: int | None = None, employee: str | None = None) -> Route:
        """Where the words would go now."""
        situation, now = self.situation(origin, heard_ms, employee), asyncio.get_running_loop().time()
        minute = replace(situation.context, now=situation.context.now.replace(second=0, microsecond=0))
        basis = self.snapshot(), self.state.revision, replace(situation, context=minute), self.skills_state()
        made = self._made.get((origin, text))
        if made is None or now - made.at > FRESH_SECONDS or made.basis != basis:
            made = self._made[origin, text] = _Made(route(text, situation), basis, now)
        return made.route

    def of_request(self, request: Request) -> Route:
        origin, asker = request.origin, self.memory(request.origin).last
        if request.is_relayed or request.form:
            situation = self.situation(origin, employee=request.employee)
            relayed = request.text, Plan(branch=NONE, why="an answer to a script's question")
            return _without_words(situation, "surface", *(request.form(situation) if request.form else relayed))
        if request.answers is None:
            routed = self.of_words(request.text, origin, employee=request.employee)
        else:
            asker = next((turn for turn in self.proposals() if turn.id == request.answers), None)
            routed = self._of_answer(request, asker)
        if routed.node == "confirmation" and asker:  # what was offered is done by whoever offered it
            return replace(routed, employee=self.state.view(origin, asker.record.employee).employee)
        return routed

    def _of_answer(self, request: Request, asker: Turn | None) -> Route:
        if asker is None or asker.plan is None or (proposal := asker.plan.on_yes) is None:
            raise HelenError("That proposal is no longer waiting. Ask for it again.")
        self.change_subject(asker.origin)
        situation = replace(self._situation(request.origin, Memory(), None, request.employee), proposal=proposal)
        if request.verdict is None:
            return route(request.text, situation)
        return _without_words(situation, "confirmation", request.text, answered(proposal, request.verdict))

    def _situation(self, origin: Origin, memory: Memory, heard_ms: int | None, employee: str | None) -> Situation:
        view, recent = self.state.view(origin, employee), memory.recent
        return Situation(
            context=Context(now=self.now(), room=origin.room, question=memory.question, topic=memory.topic),
            cast=self.snapshot().cast,
            skills=self.skills,
            rules=self.rules(origin),
            floor=self.floor(view.here.id),
            proposal=memory.proposal(heard_ms),
            in_dialogue=bool(recent and recent.plan and recent.plan.is_for_persona),
            has_more=bool(memory.unsaid),
            was_cut=bool(recent and recent.record.backend and recent.is_cancelled),
            workspace=view,
            latest=self.state.latest.get(view.here.id),
            last=LastTurn(recent.words, recent.plan, recent.record) if recent and recent.plan else None,
        )


def _without_words(situation: Situation, node: str, heard: str, plan: Plan) -> Route:
    """For a plan that a button made, which `heard` only describes."""
    plan = permitted(plan, situation.workspace.employee, Audience(situation.cast, situation.rules))
    return replace(route("", situation), heard=heard, words=heard, node=node, plan=plan)
