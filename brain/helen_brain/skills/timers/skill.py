"""Timers, alarms and reminders, as a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from helen_brain.core.plan import NO_TOPIC, Later, Outcome, Plan
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.actions import BRANCH, Adjust, Draft, Rehome, Start, TimerAction
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.route import route_timer
from helen_brain.skills.timers.wording import say, say_noun, title


@dataclass
class TimersSkill(Skill[TimerAction]):
    name, summary = BRANCH, "a timer, alarm or reminder"
    actions = (Start, Adjust, Later, Rehome)
    needs = frozenset({"timers"})

    timers: Callable[[], Sequence[Timer]]
    performer: Performer[TimerAction] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        room = Audience(situation.cast, situation.rules)
        timers = [timer.within(room.may_have) for timer in self.timers()]
        plan = route_timer(sentence, situation.context, timers)
        return plan and replace(plan, topic=plan.topic or NO_TOPIC, may_cut_in=True, informs=True)

    async def perform(self, action: TimerAction, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def describe(self, action: TimerAction) -> str:
        match action:
            case Later(label=label):
                return say("deed", verb="later", titles=[title(Draft(id="", kind="later", name=label))])
            case Start(drafts):
                return say("deed", verb="set", titles=[title(draft) for draft in drafts])
            case Adjust(verb, ids):
                return say("deed", verb=verb, titles=[title(timer) for timer in self.timers() if timer.id in ids])
        return super().describe(action)

    def hints(self, situation: Situation) -> list[str]:
        return [say_noun("timer", 2)]
