"""Timers, alarms and reminders, as a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from helen_brain.core.layout import Layout
from helen_brain.core.origin import Origin
from helen_brain.core.plan import NO_TOPIC, Later, Outcome, Plan
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.assist import Recognition
from helen_brain.language.sentence import Sentence
from helen_brain.language.sun import Sun
from helen_brain.skills.timers.actions import BRANCH, Adjust, Rehome, Start, TimerAction
from helen_brain.skills.timers.agenda import due_on
from helen_brain.skills.timers.changes import draft_of
from helen_brain.skills.timers.facts import status_asked_for
from helen_brain.skills.timers.music_alarms import plan_music_alarm
from helen_brain.skills.timers.offers import for_another_thing, rewordings
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.route import route_intent, route_timer
from helen_brain.skills.timers.scene import Scene
from helen_brain.skills.timers.sequels import sequel
from helen_brain.skills.timers.setting import SETTING
from helen_brain.skills.timers.taking_back import take_back
from helen_brain.skills.timers.wording import say, say_noun, title


@dataclass
class TimersSkill(Skill[TimerAction]):
    name, summary = BRANCH, "a timer, alarm or reminder"
    actions = (Start, Adjust, Later, Rehome)
    needs = frozenset({"timers"})

    timers: Callable[[], Sequence[Timer]]
    performer: Performer[TimerAction] = unperformed
    sun: Callable[[], Sun] = dict
    layout: Callable[[], Layout] = Layout
    reachable: Callable[[], Sequence[Origin]] = tuple

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        context, timers = self._scene(situation), self._known_in(situation)
        plain = partial(route_timer, context=context, timers=timers)
        plan = plan_music_alarm(sentence, situation, plain) or plain(sentence)
        if plan is None and _answered_last(situation):
            plan = sequel(sentence, context, timers)
        return plan and _as_a_turn(plan)

    def plan_intent(self, found: Recognition, situation: Situation) -> Plan | None:
        return (plan := route_intent(found, self._scene(situation), self._known_in(situation))) and _as_a_turn(plan)

    def plan_taking_back(self, situation: Situation) -> Plan | None:
        plan = situation.last and take_back(situation.last, self._scene(situation), self._known_in(situation))
        return _as_a_turn(plan) if plan else None

    def facts(self, question: Sentence, situation: Situation) -> list[Plan]:
        meaning = situation.meaning
        if meaning is None or (meaning.kind == "talk" and meaning.is_sure) or not SETTING.has_sentences:
            return []
        plan = status_asked_for(question, meaning.subject, self._scene(situation), self._known_in(situation))
        return [_as_a_turn(plan)] if plan else []

    def notices(self, day: date, situation: Situation) -> list[Plan]:
        return due_on(day, self._known_in(situation), situation.context.now)

    def offers(self, order: Sentence, situation: Situation) -> list[str]:
        if not SETTING.has_sentences:
            return []
        context = self._scene(situation)
        alike = for_another_thing(order, context) if _answered_last(situation) else []
        return alike or rewordings(order, situation.meaning.subject if situation.meaning else "", context)

    async def perform(self, action: TimerAction, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def describe(self, action: TimerAction) -> str:
        match action:
            case Later():
                return say("deed", verb="later", titles=[title(draft_of(action))])
            case Start(drafts):
                return say("deed", verb="set", titles=[title(draft) for draft in drafts])
            case Adjust(verb, ids):
                return say("deed", verb=verb, titles=[title(timer) for timer in self.timers() if timer.id in ids])
        return super().describe(action)

    def hints(self, situation: Situation) -> list[str]:
        return [say_noun("timer", 2)]

    def _scene(self, situation: Situation) -> Scene:
        return Scene(
            **vars(situation.context),
            sun=self.sun(),
            layout=self.layout(),
            reachable=tuple(self.reachable()),
            last_turn=situation.last.record.turn if situation.last else None,
            topic_is_older=not _answered_last(situation),
        )

    def _known_in(self, situation: Situation) -> list[Timer]:
        room = Audience(situation.cast, situation.rules)
        return [timer.within(room.may_have) for timer in self.timers()]


def _answered_last(situation: Situation) -> bool:
    """A topic outlives a reading or the time of day, after which "the same again" is about that."""
    return situation.last is None or situation.last.plan.topic == situation.context.topic


def _as_a_turn(plan: Plan) -> Plan:
    return replace(plan, topic=plan.topic or NO_TOPIC, may_cut_in=True, informs=True)
