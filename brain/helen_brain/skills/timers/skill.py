"""Timers, alarms and reminders, as a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from helen_brain.core.plan import NO_TOPIC, Later, Outcome, Plan
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Performer, Situation, Skill, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.replies import listed
from helen_brain.language.sentence import Sentence
from helen_brain.skills.timers.actions import Adjust, Draft, Rehome, Start, TimerAction
from helen_brain.skills.timers.record import Timer
from helen_brain.skills.timers.route import route_timer
from helen_brain.skills.timers.wording import title


@dataclass
class TimersSkill(Skill[TimerAction]):
    name, summary = "timer", "a timer, alarm or reminder"
    actions = (Start, Adjust, Later, Rehome)
    needs = frozenset({"timers"})

    timers: Callable[[], Sequence[Timer]]
    performer: Performer[TimerAction] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        room = Audience(situation.cast, situation.rules)
        timers = [timer.within(room.may_have) for timer in self.timers()]
        if not (plan := route_timer(sentence.whole.free_text, situation.context, timers)):
            return None
        scopes = _scopes_in(plan.reply, [timer for timer in timers if room.may_have(timer.scopes)])
        return replace(plan, topic=plan.topic or NO_TOPIC, scopes=scopes, may_cut_in=True, informs=True)

    async def perform(self, action: TimerAction, mandate: Mandate) -> Outcome:
        before = self.timers()
        outcome = await self.performer(action, mandate)
        return replace(outcome, scopes=_scopes_in(outcome.text, before))

    def describe(self, action: TimerAction) -> str:
        match action:
            case Later(label=label):
                return f"Schedule the command to {label}"
            case Start(drafts):
                return f"Set {_titles(drafts)}"
            case Adjust(verb, ids):
                chosen = _titles([timer for timer in self.timers() if timer.id in ids]) or "a timer that has finished"
                return f"{'Change the time on' if verb == 'add' else verb.capitalize()} {chosen}"
        return super().describe(action)

    def hints(self, situation: Situation) -> list[str]:
        return ["timers"]


def _scopes_in(text: str, timers: Sequence[Timer]) -> frozenset[str]:
    return frozenset(scope for timer in timers if timer.name.lower() in text.lower() for scope in timer.scopes)


def _titles(timers: Sequence[Timer | Draft]) -> str:
    return listed([f"the {title(timer)}" for timer in timers])
