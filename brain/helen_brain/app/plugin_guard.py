"""Stands between Helen and an installed skill, so that its mistakes stay its own. It is no sandbox."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import structlog

from helen_brain import sdk
from helen_brain.core.meaning import Examples, Kind
from helen_brain.core.plan import Action, Ending, Outcome, Permission, Plan, propose
from helen_brain.core.skill import Situation, Skill
from helen_brain.core.things import Mandate
from helen_brain.errors import HelenError
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read

log = structlog.get_logger()

FAULTS = (Exception, SystemExit)
PERFORM_SECONDS = 60
_REPLIES = Grammar("plugins")
_NO_REQUEST = "zqxj vkwz"
_field_types: Callable[[type], dict[str, Any]] = cache(get_type_hints)
Result = TypeVar("Result")


def require(holds: object, rule: str) -> None:
    if not holds:
        raise ValueError(rule)


class Guard(Skill[Action]):
    """It does not pass on `plan_stop` or `plan_leftover`: "stop" and a persona's questions are not a plugin's."""

    def __init__(self, skill: Skill[Any], foreign: tuple[type[Action], ...]) -> None:
        self._skill, self._foreign = skill, foreign
        self._examples = list(map(_usable, skill.examples()))
        vars(self).update(
            {key: getattr(skill, key) for key in ("name", "summary", "actions", "needs", "reads_clauses")}
        )

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        """After a fault the other skills are still asked, since the words may well be theirs."""
        return self._safely(lambda: self._plan(sentence, situation), None)

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        """Owns up to a fault that these words caused. A skill that fails on any words must not silence the personas."""
        if not self._fails_on(sentence, situation) or self._fails_on(read(_NO_REQUEST), situation):
            return None
        reply = _REPLIES.say("plan_failed", name=self.name)
        return Plan(branch=self.name, why="the skill failed on these words", reply=reply, ending=Ending.OPEN)

    async def perform(self, action: Action, mandate: Mandate) -> Outcome:
        try:
            async with asyncio.timeout(PERFORM_SECONDS):
                return _well_formed(await self._skill.perform(action, mandate), Outcome)
        except HelenError:  # the author's own words for the failure
            raise
        except FAULTS:
            log.exception("skill_failed", skill=self.name)
            return Outcome(_REPLIES.say("perform_failed", name=self.name), ok=False)

    def describe(self, action: Action) -> str:
        return self._safely(lambda: self._skill.describe(action).strip(), "") or super().describe(action)

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        return self._safely(lambda: list(map(self._checked, self._skill.facts(question, situation))), [])

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        return self._safely(lambda: [one for one in self._skill.offers(order, situation) if isinstance(one, str)], [])

    def examples(self) -> list[Examples]:
        return self._examples

    def hints(self, situation: Situation) -> list[str]:
        return self._safely(lambda: [hint for hint in self._skill.hints(situation) if isinstance(hint, str)], [])

    def warm_up(self) -> None:
        self._safely(self._skill.warm_up, None)

    def _safely(self, call: Callable[[], Result], otherwise: Result) -> Result:
        try:
            return call()
        except FAULTS:
            log.exception("skill_failed", skill=self.name)
            return otherwise

    def _fails_on(self, sentence: Sentence, situation: Situation) -> bool:
        try:
            self._plan(sentence, situation)
        except FAULTS:
            return True
        return False

    def _plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        plan = self._skill.plan(sentence, situation)
        return None if plan is None else self._checked(plan)

    def _checked(self, plan: Plan, *, is_confirmed: bool = False) -> Plan:
        """The plan, held back for a yes where it needs one."""
        _well_formed(plan, Plan)
        require(plan.branch == self.name, f"a plan's branch must be '{self.name}'")
        require(plan.reply or (plan.action and not plan.on_yes), "a plan needs a reply, or an action to give one")
        require(plan.needs <= set(get_args(Permission)), "a plan may need only Helen's permissions")
        require(not plan.topic or isinstance(plan.topic.mid_sentence(), sdk.Topic), "`mid_sentence` must give a topic")
        for action in filter(None, (plan.action, plan.on_no)):
            is_own = isinstance(action, self.actions) and not isinstance(action, self._foreign)
            require(is_own and not (action.silences or action.is_talk), "a plan's action must be one of `actions`")
        require(not (plan.on_no and _needs_a_yes(plan.on_no)), "`on_no` must be an action that needs no yes")
        on_yes = plan.on_yes and self._checked(plan.on_yes, is_confirmed=True)
        plan = replace(plan, on_yes=on_yes, reply_needs_success=True)
        if is_confirmed or not (plan.action and _needs_a_yes(plan.action)):
            return plan
        return propose(plan, f"{(plan.deed or self.describe(plan.action)).rstrip('.')}.")


def _usable(group: Examples) -> Examples:
    require(isinstance(group, Examples), "`examples` must give a list of helen_brain.sdk.Examples")
    require(group.kind in get_args(Kind), f"the kind of examples must be one of {', '.join(get_args(Kind))}")
    texts = None if isinstance(group.sentences, str) else (group.subject, group.reply, *group.sentences)
    require(texts and all(isinstance(text, str) for text in texts), "examples need a list of sentences, as text")
    return replace(group, sentences=tuple(group.sentences))


def _needs_a_yes(action: Action) -> bool:
    return action.needs != {"reads"} and not (isinstance(action, sdk.Action) and action.needs_a_yes is False)


def _well_formed(value: Any, kind: type[Result]) -> Result:
    """A field of the wrong type would otherwise fail later, in the journal or on a surface."""
    if not isinstance(value, kind):
        raise TypeError(f"a {type(value).__name__} is no {kind.__name__}")
    for name, hint in _field_types(kind).items():
        field, container = getattr(value, name), get_origin(hint)
        if container in (tuple, frozenset):
            fits = isinstance(field, container) and all(isinstance(item, str) for item in field)
        else:
            fits = isinstance(field, hint)
        require(fits, f"{kind.__name__}.{name} has the wrong type")
    return value
