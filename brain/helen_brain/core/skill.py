"""The one interface behind which code answers."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from helen_brain.core.meaning import Examples, Meaning, Sorter, shipped_examples
from helen_brain.core.persona import DUTY_OFFICER, Cast
from helen_brain.core.plan import Action, Context, Needs, Outcome, Plan
from helen_brain.core.record import Record
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.things import Mandate, View
from helen_brain.errors import HelenError
from helen_brain.language.sentence import Sentence

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from helen_brain.language.assist import Recognition

Own = TypeVar("Own", bound=Action)
Performer = Callable[[Own, Mandate], Awaitable[Outcome]]


class Skill(ABC, Generic[Own]):
    """Only `perform` may wait or change anything: a plan is often made before the speaker has finished."""

    name: ClassVar[str]  # the `branch` of its turns
    summary: ClassVar[str]  # what it takes, for `helen graph`
    actions: ClassVar[tuple[type[Action], ...]] = ()  # those that `perform` is given
    needs: ClassVar[Needs] = frozenset()  # the permissions for any of its replies
    goes_first: ClassVar[bool] = False  # it is asked before "stop" and the refusals are looked for
    reads_clauses: ClassVar[bool] = False  # it takes two requests of its own in one sentence

    @abstractmethod
    def plan(self, sentence: Sentence, situation: "Situation") -> Plan | None:
        """None if the words are not for this skill."""

    async def perform(self, action: Own, mandate: Mandate) -> Outcome:
        """The gate has let it through, and has written it to the audit."""
        raise NotImplementedError(f"{type(self).__name__} lists actions, but does not perform them")

    def describe(self, action: Own) -> str:
        """For the audit, where the plan has no `deed`."""
        return f"Use the {self.name} skill"

    def plan_owners_sentence(self, sentence: Sentence, situation: "Situation") -> Plan | None:
        """For a sentence that the owner wrote, which comes before every skill's own."""
        return None

    def plan_intent(self, found: "Recognition", situation: "Situation") -> Plan | None:
        """For one of Assist's built-in intents that it serves, which the owner has given another wording."""
        return None

    def plan_taking_back(self, situation: "Situation") -> Plan | None:
        """For "never mind" or "scratch that", if the last turn left something of its own to come."""
        return None

    def plan_stop(self, situation: "Situation") -> Plan | None:
        """What a bare "stop" means to it now."""
        return None

    def plan_leftover(self, sentence: Sentence, situation: "Situation") -> Plan | None:
        """For words that no skill took, before they go to a persona."""
        return None

    def facts(self, question: Sentence, situation: "Situation") -> list[Plan]:
        """What it knows of the very thing that is asked about. Each is a `reply`, or an action that only reads."""
        return []

    def notices(self, day: date, situation: "Situation") -> list[Plan]:
        """What a briefing on that day should tell. Each is a `reply`."""
        return []

    def offers(self, order: Sentence, situation: "Situation") -> list[str]:
        """Sentences that it takes, and that an order which no skill took may have meant."""
        return []

    def examples(self) -> list[Examples]:
        """Of what people ask of it, however they word it."""
        return shipped_examples(self.name)

    def hints(self, situation: "Situation") -> list[str]:
        """Names for the recogniser to expect."""
        return []

    def warm_up(self) -> None:
        """Load what the first sentence would otherwise wait for. It runs off the event loop."""
        return


async def unperformed(action: Action, mandate: Mandate) -> Outcome:
    """The performer of a skill that is only asked for plans."""
    raise HelenError("No brain is running, so nothing was done.")


@dataclass(frozen=True)
class Skills:
    """In the order in which they are asked."""

    each: Sequence[Skill[Any]]
    sorter: Sorter

    def __iter__(self) -> Iterator[Skill[Any]]:
        return iter(self.each)

    def only(self, is_kept: Callable[[Skill[Any]], bool]) -> "Skills":
        return replace(self, each=list(filter(is_kept, self)))

    def sort(self, sentence: Sentence) -> Meaning:
        return self.sorter.sort(sentence)

    def embed(self, text: str) -> "NDArray[np.float32]":
        return self.sorter.embed(text)

    def owner(self, action: Action) -> Skill[Any]:
        if skill := next((skill for skill in self if isinstance(action, skill.actions)), None):
            return skill
        raise HelenError(f"No skill lists {type(action).__name__} among its actions, so I did nothing.")

    def taking(self, sentence: Sentence, situation: "Situation") -> tuple[Skill[Any], Plan] | None:
        """The first that takes the words."""
        asked = ((skill, plan_by(skill, sentence, situation)) for skill in self)
        return self.taking_as_owners(sentence, situation) or next(((one, plan) for one, plan in asked if plan), None)

    def taking_as_owners(self, sentence: Sentence, situation: "Situation") -> tuple[Skill[Any], Plan] | None:
        asked = ((skill, skill.plan_owners_sentence(sentence, situation)) for skill in self if sentence)
        return next(((skill, plan) for skill, plan in asked if plan), None)

    def plan_intent(self, found: "Recognition", situation: "Situation") -> Plan | None:
        asked = ((skill, skill.plan_intent(found, situation)) for skill in self)
        return next((told_by(skill, plan) for skill, plan in asked if plan), None)


def plan_by(skill: Skill[Any], sentence: Sentence, situation: "Situation") -> Plan | None:
    plan = skill.plan(sentence, situation) if sentence else None
    return plan and told_by(skill, plan)


def told_by(skill: Skill[Any], plan: Plan) -> Plan:
    return replace(plan, reply_needs=plan.reply_needs | skill.needs)


@dataclass(frozen=True)
class LastTurn:
    """The turn before this one at its origin, while it is recent."""

    words: str  # those that its plan was made from
    plan: Plan
    record: Record


@dataclass(frozen=True, kw_only=True)
class Situation:
    """All that routing knows beside the words, and beside what each skill keeps."""

    context: Context
    cast: Cast
    skills: Skills
    rules: RoomSettings = field(default_factory=RoomSettings)
    floor: str = DUTY_OFFICER
    proposal: Plan | None = None  # what a yes from this origin sets off now
    in_dialogue: bool = False  # a persona's model gave the last reply here
    has_more: bool = False  # part of the last reply here was not said
    was_cut: bool = False  # a model's last answer here was stopped before its end
    workspace: View = field(default_factory=View)
    last: LastTurn | None = None
    latest: Record | None = None  # the last request in this conversation, from any origin and however old
    meaning: Meaning | None = None  # known once no grammar has taken the words

    def afresh(self, sentence: Sentence, room: str | None) -> Plan | None:
        """What the skills that do not go first make of some words in that room, with nothing said before them."""
        skills = self.skills.only(lambda skill: not skill.goes_first)
        taken = skills.taking(sentence, replace(self, context=Context(now=self.context.now, room=room)))
        return taken[1] if taken else None
