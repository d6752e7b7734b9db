"""The nearest thing that a skill can do, for an order that no grammar knows. A wrong offer is worse than none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cachetools import LRUCache, cached

from helen_brain.core.meaning import Meaning
from helen_brain.core.permissions import permitted
from helen_brain.core.plan import TALK, UNSUPPORTED, Ending, Plan
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation, Skills
from helen_brain.language.catalog import ENGLISH, base_language
from helen_brain.language.grammar import Grammar
from helen_brain.language.sentence import Sentence, read
from helen_brain.turns.compound import plan_compound
from helen_brain.turns.mending import OFFERS, Mender
from helen_brain.turns.menu import Offer, Select
from helen_brain.turns.purposes import plain_sentences
from helen_brain.turns.refusals import route_refusal

_LONGEST_ORDER = 30  # words
_MOST_REWORDINGS = 6
_CLEAR, _LEAD = 0.5, 0.04  # what the best offer must score, and by how much it must beat the next
_ON_ITS_SUBJECT = 0.15  # for an offer from the skill whose examples the order is plainly like
_RIVAL = 0.12  # a mending that sounds this much less alike than one that works is not tried


@dataclass(frozen=True)
class _Learnt:
    mender: Mender
    skill_of: dict[str, str]  # by the subject of its examples


def nearest_offer(sentence: Sentence, situation: Situation) -> Plan | None:
    """It only ever asks. If no offer is clearly the nearest, an order is declined unless a model selects one."""
    if len(sentence) > _LONGEST_ORDER:
        return None
    ranked: list[tuple[float, Offer]] = []
    for source in (_reworded, _mended):  # mending costs more, and knows less than a skill does
        ranked = _one_for_each_effect(sorted([*ranked, *source(sentence, situation)], key=lambda pair: -pair[0]))
        if ranked and ranked[0][0] >= _CLEAR and all(ranked[0][0] - other >= _LEAD for other, _ in ranked[1:]):
            return ranked[0][1].asking
    if plain := plain_offer(sentence, situation):
        return plain
    if ranked and situation.meaning and situation.meaning.kind == "order":
        return replace(declined(situation.meaning), action=Select(tuple(offer for _, offer in ranked)))
    return None


def plain_offer(sentence: Sentence, situation: Situation) -> Plan | None:
    """For words whose purpose is known. It may leave out what was said only if a yes to it changes nothing yet."""
    for words in _plainly(sentence, situation):
        offer = _offer(words, situation, may_only_tell=True)
        action = offer and offer.plan.action
        if offer and (not action or action.only_reads or _keeps_to(sentence, read(words))):
            return offer.asking
    return None


def what_is_lacking(sentence: Sentence, situation: Situation) -> Plan | None:
    """The skill's own reason, where the house lacks the list or player that the words' purpose needs."""
    if not (wordings := _plainly(sentence, situation)):
        return None
    taken = situation.skills.taking(read(wordings[-1]), replace(situation, meaning=None))
    return taken[1] if taken and taken[1].names_nothing_known else None


def _plainly(sentence: Sentence, situation: Situation) -> list[str]:
    if not (situation.meaning and situation.meaning.purpose) or len(sentence) > _LONGEST_ORDER:
        return []
    return list(plain_sentences(situation.meaning.purpose, sentence, situation.context.now.date()))


def declined(meaning: Meaning) -> Plan:
    reply = (meaning.kind == "order" and meaning.reply) or TALK.say("unsupported")
    return Plan(branch=UNSUPPORTED, why="no skill can do it", reply=reply, refused=True, falls_short=True)


def _mended(order: Sentence, situation: Situation) -> list[tuple[float, Offer]]:
    if base_language() != ENGLISH:
        return []
    learnt, subject = _learnt(situation.skills), situation.meaning.subject if situation.meaning else ""
    if subject and subject not in learnt.skill_of:  # it is plainly an order for something that no skill does
        return []
    for mendings in learnt.mender.mendings(order):
        scored, best = [], 0.0
        for mended in mendings:
            offer = _offer(mended.text, situation) if mended.likeness > best - _RIVAL else None
            if offer and _bears_out(offer, order, learnt.skill_of.get(subject)):
                best = max(best, mended.likeness)
                scored.append(((2 * mended.likeness + _nearness(order, mended.text, situation)) / 3, offer))
        if scored:
            return scored
    return []


def _bears_out(offer: Offer, order: Sentence, likely_skill: str | None) -> bool:
    """Free text fits any words, so it is no sign that a mending is right: "pay the bill" is not "play the bill"."""
    if (plan := offer.plan).ending < Ending.OPEN:
        return True
    is_a_guess = plan.awaits_answer and plan.ending is Ending.OPEN
    return plan.branch == likely_skill and not is_a_guess and read(offer.words)[1:].words == order[1:].words


def _reworded(order: Sentence, situation: Situation) -> Iterator[tuple[float, Offer]]:
    rewordings = (words for skill in situation.skills for words in skill.offers(order, situation)[:_MOST_REWORDINGS])
    likely_skill = situation.meaning and _learnt(situation.skills).skill_of.get(situation.meaning.subject)
    for words in dict.fromkeys(rewordings):
        if _keeps_to(order, read(words)) and (offer := _offer(words, situation)):
            yield _nearness(order, words, situation) + _ON_ITS_SUBJECT * (offer.plan.branch == likely_skill), offer


def _keeps_to(order: Sentence, offer: Sentence) -> bool:
    """Whether it has the order's numbers, times, negations, conditions and exceptions, and does not turn it round."""
    asked, offered = (_directions(sentence) for sentence in (order, offer))
    is_opposite = any(-way in offered - asked for way in asked - offered)
    numbers = _numbers(order)
    return not is_opposite and (not numbers or numbers == _numbers(offer)) and _qualifiers(order) <= _qualifiers(offer)


def _directions(sentence: Sentence) -> set[int]:
    return {found["direction"] for found in OFFERS.find_all(sentence.words, "direction")}


def _numbers(sentence: Sentence) -> set[str]:
    return set(re.findall(r"\d\S*", sentence.words))


def _qualifiers(sentence: Sentence) -> set[str]:
    words = OFFERS.without(sentence.words, "idiom")
    return {" ".join(words.split()[found.start : found.end]) for found in OFFERS.find_all(words, "qualifier")}


def _offer(words: str, situation: Situation, *, may_only_tell: bool = False) -> Offer | None:
    """None unless those words would get something done here. A mere reply may be out of date by the yes."""
    sentence, plainly = read(words), replace(situation, meaning=None)
    taken = situation.skills.taking(sentence, plainly)
    plan = plan_compound(sentence, plainly) or (taken[1] if taken else None)
    if plan is None or plan.refused or plan.falls_short or not (plan.action or plan.awaits_answer or may_only_tell):
        return None
    offer, room = Offer(words, plan), Audience(situation.cast, situation.rules)
    is_barred = any(permitted(each, situation.workspace.employee, room).refused for each in (plan, offer.asking))
    return None if is_barred or route_refusal(sentence) else offer


def _nearness(order: Sentence, words: str, situation: Situation) -> float:
    return float(situation.skills.embed(order.text) @ situation.skills.embed(words))


def _one_for_each_effect(ranked: list[tuple[float, Offer]]) -> list[tuple[float, Offer]]:
    effects = [offer.effect for _, offer in ranked]
    return [pair for at, pair in enumerate(ranked) if effects[at] not in effects[:at]]


@cached(LRUCache(4), key=lambda skills: (skills.sorter, *(skill.name for skill in skills)))
def _learnt(skills: Skills) -> _Learnt:
    groups = [(skill.name, group) for skill in skills for group in skill.examples()]
    orders = (sentence for _, group in groups if group.kind == "order" for sentence in group.sentences)
    return _Learnt(Mender(orders, Grammar.all_words()), {group.subject: name for name, group in groups})
