"""Plans for the owner's own sentences, which are asked for before any skill's."""

from collections.abc import Callable
from dataclasses import replace

from helen_brain.core.plan import Plan
from helen_brain.core.skill import Situation
from helen_brain.language.assist import Recognition
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence
from helen_brain.skills.house.routing import LONGEST_REQUEST
from helen_brain.skills.house.view import Absent, House

_REPLIES = Grammar("house/own_sentences")


def plan_if_owners(
    sentence: Sentence, situation: Situation, house: House | Absent, plan: Callable[[Situation], Plan | None]
) -> Plan | None:
    """`plan` is the house's own for the words."""
    if isinstance(house, Absent) or len(sentence.whole.text) > LONGEST_REQUEST:
        return None
    if not (own := house.own_sentences.match(sentence, house.names)):
        return None
    if not isinstance(own[0], Recognition):
        return plan(replace(situation, context=replace(situation.context, question=None)))
    unserved = Plan(branch="house", why="a built-in intent that no skill serves", reply=_REPLIES.say("unserved"))
    return situation.skills.plan_intent(own[0], situation) or unserved
