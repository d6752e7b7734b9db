"""The nearest thing that a skill can do, for an order that no grammar knows."""

from helen_brain.core.plan import Plan
from helen_brain.core.skill import Situation
from helen_brain.language.sentence import Sentence


def nearest_offer(sentence: Sentence, situation: Situation) -> Plan | None:
    """It only ever asks."""
    return None
