"""Where words go. The graph is tried from the top, and the first node with a plan takes the turn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from helen_brain.core.permissions import permitted
from helen_brain.core.plan import (
    CONFIRM,
    NONE,
    PERSONA,
    REFUSAL,
    TALK,
    UNSUPPORTED,
    Ending,
    Plan,
    Together,
    free_speech_ending,
)
from helen_brain.core.record import MAIN_CONVERSATION
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation, Skill, plan_by, told_by
from helen_brain.core.things import HOUSEHOLD, Employee
from helen_brain.errors import HelenError
from helen_brain.language.address import find_address
from helen_brain.language.controls import Control, asks_for_more, find_control
from helen_brain.language.follow_ups import takes_back
from helen_brain.language.sentence import Sentence, read
from helen_brain.language.wake_phrase import strip_wake
from helen_brain.language.yes_no import answer, seems_to_agree
from helen_brain.turns import unmatched
from helen_brain.turns.actions import GoOn, Repeat, Stop
from helen_brain.turns.compound import plan_compound
from helen_brain.turns.refusals import route_refusal

LONGEST_TEXT = 4000
_LONGEST_DOUBTFUL_ANSWER = 3  # words


@dataclass(frozen=True)
class Route:
    heard: str  # without the wake phrase
    words: str  # and without the persona's name
    floor: str
    speaker: str  # differs from the floor in a room where its holder may not speak
    node: str
    plan: Plan
    conversation: str = MAIN_CONVERSATION
    employee: Employee = HOUSEHOLD
    rules: RoomSettings = field(default_factory=RoomSettings)


@dataclass(frozen=True)
class Node:
    name: str
    test: str
    branches: tuple[str, ...]
    decide: Callable[[Sentence, Situation], Plan | None]


def answered(proposal: Plan, verdict: bool) -> Plan:
    """What a yes or a no to a proposal sets off, whether it is said or pressed."""
    if verdict:
        action = Together((proposal,))
        return replace(
            proposal, branch=CONFIRM, why="a yes to the proposal", action=action, reply="", ending=Ending.COMPLETE
        )
    declined = Plan(branch=CONFIRM, why="a no to the proposal", reply=TALK.say("declined"))
    if proposal.on_no is None:
        return declined
    action = Together((replace(proposal, action=proposal.on_no, reply="", targets=()),))
    return replace(declined, action=action, scopes=proposal.scopes)


def _confirmation(sentence: Sentence, situation: Situation) -> Plan | None:
    if situation.proposal is None or (verdict := answer(sentence.source)) is None:
        return None
    return answered(situation.proposal, verdict)


def _owners_sentence(sentence: Sentence, situation: Situation) -> Plan | None:
    """A trigger with a wildcard must not swallow a call for help, a "stop" or a forbidden deed."""
    if not (taken := situation.skills.taking_as_owners(sentence, situation)):
        return None
    first = (plan_by(skill, sentence, situation) for skill in situation.skills if skill.goes_first)
    is_urgent = any(plan and plan.is_urgent for plan in first)
    return None if is_urgent or find_control(sentence) is Control.STOP or route_refusal(sentence) else taken[1]


def _control(sentence: Sentence, situation: Situation) -> Plan | None:
    for skill in situation.skills if takes_back(sentence) and not situation.context.question else ():
        if plan := skill.plan_taking_back(situation):
            return told_by(skill, plan)
    match find_control(sentence):
        case Control.STOP:
            halt = _first(skill.plan_stop(situation) for skill in situation.skills)
            return halt or Plan(branch=NONE, why="a request to stop", action=Stop())
        case Control.REPEAT:
            return Plan(branch=PERSONA, why="a request to repeat the last reply", action=Repeat())
        case Control.GO_ON if situation.has_more:
            return Plan(branch=PERSONA, why="a request for the rest of the last reply", action=GoOn())
    return None


def _stray_answer(sentence: Sentence, situation: Situation) -> Plan | None:
    if situation.in_dialogue or (verdict := answer(sentence.source)) is None:
        return None
    reply = TALK.say("stray_yes" if verdict else "stray_no")
    return Plan(branch=NONE, why="a yes or no with no proposal waiting", reply=reply, ending=Ending.OPEN)


def _doubtful_answer(sentence: Sentence, situation: Situation) -> Plan | None:
    """Left to a model, "sounds good" might be answered as if the thing had been done."""
    is_short = len(sentence.whole) <= _LONGEST_DOUBTFUL_ANSWER and not sentence.has_question_mark
    if situation.proposal is None or not (is_short or seems_to_agree(sentence)):
        return None
    ending = free_speech_ending(sentence.source)
    return Plan(branch=NONE, why="neither a yes nor a no", reply=TALK.say("no_answer"), ending=ending)


def _nothing_more(sentence: Sentence, situation: Situation) -> Plan | None:
    """Left to a model, "go on" would get an answer to nothing. "Tell me more" of a persona is a real question."""
    is_talking = situation.in_dialogue or situation.workspace.council
    if situation.was_cut or (is_talking and asks_for_more(sentence)) or find_control(sentence) is not Control.GO_ON:
        return None
    return Plan(branch=NONE, why="the last reply has been said in full", reply=TALK.say("nothing_more"))


def _first(plans: Iterable[Plan | None]) -> Plan | None:
    return next(filter(None, plans), None)


def graph(skills: Iterable[Skill[Any]]) -> list[Node]:
    return [*_by_grammar(skills), *_by_meaning(skills)]


def _by_grammar(skills: Iterable[Skill[Any]]) -> list[Node]:
    first, others = (
        [Node(skill.name, skill.summary, (skill.name,), partial(plan_by, skill)) for skill in skills if test(skill)]
        for test in (lambda skill: skill.goes_first, lambda skill: not skill.goes_first)
    )
    names = tuple(node.name for node in others)
    return [
        Node("confirmation", "yes or no to a waiting proposal", (CONFIRM,), _confirmation),
        Node("owners_sentence", "the owner's own, unless an emergency, stop or refusal", names, _owners_sentence),
        *first,
        Node("control", "stop, say that again, go on", (NONE, PERSONA), _control),
        Node("refusals", "a forbidden category", (REFUSAL,), lambda sentence, _: route_refusal(sentence)),
        Node("compound", "requests for several skills", tuple(node.name for node in (*first, *others)), plan_compound),
        *others,
        Node("doubtful_answer", "some other answer to a proposal", (NONE,), _doubtful_answer),
        Node("stray_answer", "yes or no with nothing waiting", (NONE,), _stray_answer),
        Node("nothing_more", "go on, with nothing left", (NONE,), _nothing_more),
    ]


def _by_meaning(skills: Iterable[Skill[Any]]) -> list[Node]:
    """For words that no grammar took."""
    names = tuple(skill.name for skill in skills)
    return [
        Node("leftover", "a call for help, or talk in a council's thread", names, unmatched.leftover),
        Node("unsorted", "the sentence model is missing", (NONE,), unmatched.unsorted),
        Node("follow_up", "it leans on the last turn", (PERSONA, *names, UNSUPPORTED, NONE), unmatched.follow_up),
        Node("referral", "a personal topic put to Helen", (PERSONA,), unmatched.referral),
        Node("other_order", "some other order", (*names, UNSUPPORTED), unmatched.order),
        Node("live_question", "about something live or personal", (*names, PERSONA), unmatched.question),
        Node("model", "general talk", (PERSONA,), unmatched.talk),
    ]


def route(text: str, situation: Situation) -> Route:
    if len(text) > LONGEST_TEXT:
        raise HelenError(f"The request has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}. Shorten it.")
    heard, cast, rules = strip_wake(text), situation.cast, situation.rules
    addressed, words = find_address(heard, {name: key for key in cast for name in cast[key].spellings})
    admitted = addressed is None or rules.admits(addressed)
    floor = addressed if addressed and admitted else situation.floor
    speaker = floor if rules.admits(floor) else next(key for key in cast if rules.admits(key))

    def via(node: str, plan: Plan) -> Route:
        view = situation.workspace
        plan = permitted(plan, view.employee, Audience(cast, rules))
        return Route(heard, words, floor, speaker, node, plan, view.here.id, view.employee, rules)

    sentence = read(words)
    decision = _decide(sentence, replace(situation, floor=speaker)) if sentence else None
    if addressed and not admitted and not (decision and decision[1].is_urgent):
        reply = TALK.say("barred_persona", name=cast[addressed].name)
        return via(
            "address", Plan(branch=NONE, why="the room's settings", reply=reply, refused=True, ending=Ending.OPEN)
        )
    if decision:
        return via(*decision)
    if addressed:
        reply = TALK.say("name_alone", name=cast[addressed].name)
        return via("address", Plan(branch=PERSONA, why="a name alone", reply=reply, ending=Ending.UNFINISHED))
    return via("address", Plan(branch=NONE, why="there are no words", ending=Ending.UNFINISHED))


def _decide(sentence: Sentence, situation: Situation) -> tuple[str, Plan]:
    matched = next(_decisions(_by_grammar(situation.skills), sentence, situation), None)
    # "Give me advice on morning routines" has the form of an order for a device that the house lacks.
    if matched and not (matched[1].names_nothing_known and unmatched.is_only_talk(sentence, situation)):
        return matched
    situation = replace(situation, meaning=unmatched.meaning_of(sentence, situation))
    node, plan = next(_decisions(_by_meaning(situation.skills), sentence, situation))
    return node, unmatched.as_unmatched(plan, sentence)


def _decisions(nodes: list[Node], sentence: Sentence, situation: Situation) -> Iterator[tuple[str, Plan]]:
    return ((node.name, plan) for node in nodes if (plan := node.decide(sentence, situation)))


def mermaid(skills: Iterable[Skill[Any]]) -> str:
    lines = ["flowchart TD", '    address["strip the wake phrase; a direct address moves the floor"]']
    previous, edge = "address", "-->"
    for node in graph(list(skills)):
        lines.append(f'    {previous} {edge} {node.name}{{{{"{node.test}"}}}}')
        lines.append(f"    {node.name} --> " + " & ".join(f"to_{branch}([{branch}])" for branch in node.branches))
        previous, edge = node.name, "-. no .->"
    return "\n".join(lines)
