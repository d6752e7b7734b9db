"""Where words go. `GRAPH` is tried from the top, and the first node with a plan takes the turn."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from helen_brain.core.permissions import permitted
from helen_brain.core.persona import DUTY_OFFICER, Cast
from helen_brain.core.plan import Branch, Context, Ending, Plan, Together
from helen_brain.core.record import MAIN_CONVERSATION
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.scope import Audience
from helen_brain.core.things import HOUSEHOLD, Employee, View
from helen_brain.errors import HelenError
from helen_brain.language.address import find_address
from helen_brain.language.controls import Control, find_control, free_speech_ending
from helen_brain.language.wake_phrase import strip_wake
from helen_brain.language.words import JOINT, plain
from helen_brain.language.yes_no import answer
from helen_brain.skills.clock import route_clock
from helen_brain.skills.commands import Catalogue, route_catalogue
from helen_brain.skills.house import Absent, House, route_halt, route_house
from helen_brain.skills.house.recent import Recent
from helen_brain.skills.timers import Timer, route_timer
from helen_brain.skills.timers.starting import Topic
from helen_brain.skills.workspace.asking import Asked
from helen_brain.skills.workspace.councils import free_talk
from helen_brain.skills.workspace.routing import route_workspace
from helen_brain.turns.refusals import route_refusal

LONGEST_TEXT = 4000
_MOST_JOINTS = 4
_AGREEING = re.compile(r"^(?:yes|yeah|yep|sure|ok|okay|fine|maybe|go on|go ahead|why not|sounds|i guess|i suppose)\b")


@dataclass(frozen=True, kw_only=True)
class Situation:
    """All that routing knows beside the words."""

    context: Context
    cast: Cast
    catalogue: Catalogue
    house: House | Absent
    timers: Sequence[Timer] = ()
    rules: RoomSettings = field(default_factory=RoomSettings)
    floor: str = DUTY_OFFICER
    proposal: Plan | None = None  # what a yes from this origin sets off now
    in_dialogue: bool = False  # a persona's model gave the last reply here
    has_more: bool = False  # part of the last reply here was not said
    was_cut: bool = False  # a model's last answer here was stopped before its end
    workspace: View = field(default_factory=View)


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
class Consult:
    """The action of having the persona's model answer."""


@dataclass(frozen=True)
class Node:
    name: str
    test: str
    branches: tuple[Branch, ...]
    decide: Callable[[str, Situation], Plan | None]


def _confirmation(words: str, situation: Situation) -> Plan | None:
    if situation.proposal is None:
        return None
    verdict = answer(words)
    if verdict:
        agreed = situation.proposal
        return replace(
            agreed,
            branch="confirm",
            why="a yes to the proposal",
            action=Together((agreed,)),
            reply="",
            ending=Ending.COMPLETE,
        )
    if verdict is False:
        declined = replace(situation.proposal, action=situation.proposal.on_no, reply="", targets=())
        action = Together((declined,)) if declined.action else None
        scopes = declined.scopes if action else frozenset()
        return Plan(
            branch="confirm", why="a no to the proposal", action=action, reply="All right, I won't.", scopes=scopes
        )
    return None


def _asked(words: str, situation: Situation) -> Asked:
    def afresh(text: str, room: str | None) -> Plan | None:
        return _by_code(text, replace(situation, context=Context(now=situation.context.now, room=room)))

    return Asked(
        text=words,
        context=situation.context,
        view=situation.workspace,
        cast=situation.cast,
        catalogue=situation.catalogue,
        rules=situation.rules,
        floor=situation.floor,
        by_code=afresh,
    )


def _workspace(words: str, situation: Situation) -> Plan | None:
    return route_workspace(_asked(words, situation))


def _council_talk(words: str, situation: Situation) -> Plan | None:
    return free_talk(_asked(words, situation))


def _control(words: str, situation: Situation) -> Plan | None:
    match find_control(words):
        case Control.STOP:
            halt = route_halt(situation.context, situation.house)
            return halt or Plan(branch="none", why="a request to stop", action=Control.STOP)
        case Control.REPEAT:
            return Plan(branch="persona", why="a request to repeat the last reply", action=Control.REPEAT)
        case Control.GO_ON if situation.has_more:
            return Plan(branch="persona", why="a request for the rest of the last reply", action=Control.GO_ON)
    return None


def _timer(words: str, situation: Situation) -> Plan | None:
    return route_timer(words, situation.context, situation.timers)


def _clock(words: str, situation: Situation) -> Plan | None:
    return route_clock(words, situation.context)


def _catalogue(words: str, situation: Situation) -> Plan | None:
    return route_catalogue(words, situation.context, situation.catalogue)


def _house(words: str, situation: Situation) -> Plan | None:
    return route_house(
        words,
        situation.context,
        situation.house,
        barred=not situation.rules.may_unlock,
        in_dialogue=situation.in_dialogue,
    )


def _by_code(words: str, situation: Situation) -> Plan | None:
    return next(filter(None, (decide(words, situation) for decide in (_catalogue, _clock, _timer, _house))), None)


def _mid_sentence(situation: Situation) -> Situation:
    """Words after a joint may say "it", but neither answer the last turn nor add to it: "an hour and 10 minutes"."""
    topic = situation.context.topic
    if isinstance(topic, Topic):
        topic = replace(topic, wish=None)
    elif isinstance(topic, Recent):
        topic = replace(topic, changes=())
    return replace(situation, context=replace(situation.context, question=None, topic=topic))


def _two_requests(words: str, situation: Situation) -> Plan | None:
    """A sentence whose halves go to different branches. Two house commands are the house's own business."""
    for joint in list(JOINT.finditer(words))[:_MOST_JOINTS]:
        first = _by_code(words[: joint.start()], situation)
        # Free text runs on past a joint: "remind me to shop and lock the door" locks nothing.
        if first is None or (first.ending >= Ending.OPEN and first.action):
            continue
        second = _by_code(words[joint.end() :], _mid_sentence(situation))
        if second is None or first.branch == second.branch == "house":
            continue
        asking = [plan for plan in (first, second) if plan.on_yes or plan.question]
        if len(asking) > 1:
            return Plan(
                branch=first.branch,
                why="two requests that each need an answer",
                reply="I have a question about each of those, so I did neither. Ask me one at a time.",
            )
        return replace(
            asking[0] if asking else replace(second, branch=first.branch, reply=""),
            why=f"two requests: {first.why}; {second.why}",
            action=Together(tuple(replace(plan, reply="") if plan in asking else plan for plan in (first, second))),
            refused=False,
            targets=first.targets + second.targets,
            seconds=second.seconds or first.seconds,
            ending=max(first.ending, second.ending),
        )
    return None


def _stray_answer(words: str, situation: Situation) -> Plan | None:
    if situation.in_dialogue or (verdict := answer(words)) is None:
        return None
    reply = "Nothing is waiting for a yes, so I did nothing." if verdict else "All right."
    return Plan(branch="none", why="a yes or no with no proposal waiting", reply=reply, ending=Ending.OPEN)


def _doubtful_answer(words: str, situation: Situation) -> Plan | None:
    """Left to a model, "sounds good" might be answered as if the thing had been done."""
    said = plain(words)
    if situation.proposal is None or not (_AGREEING.search(said) or (len(said.split()) <= 3 and "?" not in words)):
        return None
    reply = "I didn't take that as a yes, so I did nothing."
    return Plan(branch="none", why="neither a yes nor a no", reply=reply, ending=free_speech_ending(words))


def _nothing_more(words: str, situation: Situation) -> Plan | None:
    """Left to a model, "go on" would get an answer to nothing. "Tell me more" of a persona is a real question."""
    is_follow_up = situation.was_cut or (
        (situation.in_dialogue or situation.workspace.council) and "more" in plain(words)
    )
    if is_follow_up or find_control(words) is not Control.GO_ON:
        return None
    return Plan(branch="none", why="the last reply has been said in full", reply="That was all of it.")


def _referral(words: str, situation: Situation) -> Plan | None:
    if situation.floor != DUTY_OFFICER:
        return None
    padded = f" {plain(words)} "
    for key, persona in situation.cast.items():
        topic = next((topic for topic in persona.topics if f" {plain(topic)} " in padded), None)
        if topic and key != DUTY_OFFICER:
            reply = f"That's one for {persona.name}. Say {persona.name} first, then ask again."
            why = f"'{topic}' is one of {persona.name}'s topics"
            return Plan(branch="persona", why=why, reply=reply, ending=free_speech_ending(words))
    return None


def _consult(words: str, situation: Situation) -> Plan:
    return Plan(branch="persona", why="no code branch knows it", action=Consult(), ending=free_speech_ending(words))


GRAPH = (
    Node("confirmation", "yes or no to a waiting proposal", ("confirm",), _confirmation),
    Node("orders", "a location, seat, council or job", ("workspace",), _workspace),
    Node("control", "stop, say that again, go on", ("none", "persona", "house"), _control),
    Node("refusals", "a forbidden category", ("refusal",), lambda words, _: route_refusal(words)),
    Node("two_requests", "two requests in one sentence", ("catalogue", "clock", "timer", "house"), _two_requests),
    Node("commands", "a catalogue entry", ("catalogue",), _catalogue),
    Node("timekeeper", "the time or date", ("clock",), _clock),
    Node("timers", "a timer, alarm or reminder", ("timer",), _timer),
    Node("devices", "a house command or question", ("house",), _house),
    Node("doubtful_answer", "some other answer to a proposal", ("none",), _doubtful_answer),
    Node("stray_answer", "yes or no with nothing waiting", ("none",), _stray_answer),
    Node("nothing_more", "go on, with nothing left", ("none",), _nothing_more),
    Node("council_talk", "other talk in a council's thread", ("workspace",), _council_talk),
    Node("referral", "a personal topic put to Helen", ("persona",), _referral),
    Node("model", "anything else", ("persona",), _consult),
)


def route(text: str, situation: Situation) -> Route:
    if len(text) > LONGEST_TEXT:
        raise HelenError(f"The request has {len(text):,} characters, and the limit is {LONGEST_TEXT:,}. Shorten it.")
    heard = strip_wake(text)
    addressed, words = find_address(heard, situation.cast)
    rules = situation.rules
    admitted = addressed is None or rules.admits(addressed)
    floor = addressed if addressed and admitted else situation.floor
    speaker = floor if rules.admits(floor) else next(key for key in situation.cast if rules.admits(key))

    def via(node: str, plan: Plan) -> Route:
        view = situation.workspace
        plan = permitted(plan, view.employee, Audience(situation.cast, rules))
        return Route(heard, words, floor, speaker, node, plan, view.here.id, view.employee, rules)

    if addressed and not admitted:
        reply = f"{situation.cast[addressed].name} doesn't speak in this room."
        return via(
            "address", Plan(branch="none", why="the room's settings", reply=reply, refused=True, ending=Ending.OPEN)
        )
    if not plain(words):
        if addressed:
            reply = f"{situation.cast[addressed].name} here. What is it?"
            return via("address", Plan(branch="persona", why="a name alone", reply=reply, ending=Ending.UNFINISHED))
        return via("address", Plan(branch="none", why="there are no words", ending=Ending.UNFINISHED))
    situation = replace(situation, floor=speaker)
    return next(via(node.name, plan) for node in GRAPH if (plan := node.decide(words, situation)))


def mermaid() -> str:
    lines = ["flowchart TD", '    address["strip the wake phrase; a direct address moves the floor"]']
    previous, edge = "address", "-->"
    for node in GRAPH:
        lines.append(f'    {previous} {edge} {node.name}{{{{"{node.test}"}}}}')
        lines += [f"    {node.name} --> {branch}([{branch}])" for branch in node.branches]
        previous, edge = node.name, "-. no .->"
    return "\n".join(lines)
