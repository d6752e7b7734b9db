"""Helen's own deeds and the person's own words, as a skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import cast, get_args

from helen_brain.core.plan import Ending, Outcome, Plan
from helen_brain.core.record import Record
from helen_brain.core.scope import Audience, scopes_of
from helen_brain.core.skill import Performer, Situation, Skill, told_by, unperformed
from helen_brain.core.things import Mandate
from helen_brain.language.sentence import Sentence
from helen_brain.skills.history.answers import quoted, when
from helen_brain.skills.history.questions import Asks, Recall, by_grammar, by_meaning
from helen_brain.skills.history.scope import tellable
from helen_brain.skills.history.told import statement_for
from helen_brain.skills.history.words import BRANCH, GRAMMAR

_LONGEST_QUESTION = 30  # words


@dataclass
class HistorySkill(Skill[Recall]):
    name, summary = BRANCH, "what Helen did, or what was said"
    actions = (Recall,)

    remarks: Callable[[], Sequence[Record]] = tuple  # the latest turns in which someone told of themselves
    performer: Performer[Recall] = unperformed

    def plan(self, sentence: Sentence, situation: Situation) -> Plan | None:
        is_readable = GRAMMAR.has_sentences and len(sentence) <= _LONGEST_QUESTION
        plan = _recalling(recall := by_grammar(sentence, situation), situation) if is_readable else None
        return _with_what_others_know(plan, sentence, situation) if plan and recall and recall.targets else plan

    def plan_leftover(self, sentence: Sentence, situation: Situation) -> Plan | None:
        if not GRAMMAR.has_sentences or len(sentence) > _LONGEST_QUESTION:
            return None
        if plan := self._quoting(sentence, situation):
            return plan
        if situation.meaning and (subject := situation.meaning.subject) in get_args(Asks):
            return _recalling(by_meaning(cast(Asks, subject), sentence, situation), situation)
        return None

    async def perform(self, action: Recall, mandate: Mandate) -> Outcome:
        return await self.performer(action, mandate)

    def describe(self, action: Recall) -> str:
        return GRAMMAR.say("deed")

    def _quoting(self, question: Sentence, situation: Situation) -> Plan | None:
        view, room = situation.workspace, Audience(situation.cast, situation.rules)
        here = (record for record in self.remarks() if record.conversation == view.here.id)
        if not (found := statement_for(question, tellable(here, room, situation.floor, view.employee.id))):
            return None
        record, words = found
        moment = when(datetime.fromisoformat(record.at), situation.context.now)
        reply = f"{GRAMMAR.say('told', when=moment, words=quoted(words))} {_lapse(situation)}".strip()
        scopes = scopes_of([record], situation.cast)
        return Plan(branch=BRANCH, why="it was said earlier", reply=reply, scopes=scopes, ending=Ending.OPEN)


def _recalling(recall: Recall | None, situation: Situation) -> Plan | None:
    if recall is None:
        return None
    return Plan(branch=BRANCH, why="it asks about the past", action=recall, reply=_lapse(situation), ending=Ending.OPEN)


def _with_what_others_know(plan: Plan, question: Sentence, situation: Situation) -> Plan:
    """ "When did the backup last run?" may mean Helen's, or one that the house has a sensor for."""
    told = (told_by(skill, fact) for skill in situation.skills for fact in skill.facts(question, situation))
    for fact in told:
        if not (fact.action or fact.falls_short) and fact.needs.issubset(situation.workspace.employee.may):
            return replace(plan, reply=f"{fact.reply} {plan.reply}".strip(), scopes=fact.scopes, reply_needs=fact.needs)
    return plan


def _lapse(situation: Situation) -> str:
    """Any other words void a proposal, and whoever asks "did it work?" still wants the thing."""
    return GRAMMAR.say("lapsed") if situation.proposal else ""
