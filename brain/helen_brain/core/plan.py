"""What routing gives back. Every skill speaks in these terms."""

from collections.abc import Awaitable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from typing import Literal, Protocol, Self, runtime_checkable

from helen_brain.language.controls import trails_off
from helen_brain.language.grammar import Grammar
from helen_brain.language.when import Weekly

Permission = Literal["house", "timers", "reads", "changes", "delegate", "manage"]
Needs = frozenset[Permission]
Verdict = Literal["done", "refused", "failed"]
# The branches that are no skill's.
OWN_BRANCHES = PERSONA, CONFIRM, REFUSAL, UNSUPPORTED, NONE = "persona", "confirm", "refusal", "unsupported", "none"
TALK = Grammar("turns")


@runtime_checkable
class Completion(Protocol):
    def __call__(self) -> Awaitable[bool]: ...


class Ending(IntEnum):
    """What the words say about whether the speaker has finished. A later member waits longer."""

    COMPLETE = 0  # "what time is it"
    NARROWABLE = 1  # more words could change what is done: "turn off all the lights"
    OPEN = 2  # free speech, where only silence tells
    UNFINISHED = 3  # "set a timer for"


class Action:
    """Frozen data that one skill performs. What a subclass leaves unsaid is taken the careful way."""

    @property
    def needs(self) -> Needs:
        """The permissions without which the gate refuses it."""
        return frozenset({"changes"})

    @property
    def is_idempotent(self) -> bool:
        """Whether doing it again changes nothing more."""
        return False

    @property
    def only_reads(self) -> bool:
        """Whether a mere question may cause it."""
        return self.needs == {"reads"}

    @property
    def silences(self) -> bool:
        """Whether it stops Helen talking, which anyone in the room may ask."""
        return False

    @property
    def is_talk(self) -> bool:
        """Whether it only passes the words on to a model."""
        return False


class Topic:
    """What a turn leaves for the next one at its origin to lean on. This bare one means that "it" is nothing."""

    def mid_sentence(self) -> Self:
        """What is left of it for words after an "and", which may say "it" but add nothing to the last turn."""
        return self


NO_TOPIC = Topic()


@dataclass(frozen=True, kw_only=True)
class Context:
    """When and where the words are said, and what was said there before."""

    now: datetime  # in the household's zone
    room: str | None = None
    question: Topic | None = None  # `Plan.question` of this origin's last turn, while it awaits an answer
    topic: Topic | None = None  # `Plan.topic` of this origin's last turn that set one, while it is recent


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a turn would do. Making one changes nothing, so it may be made early and thrown away.

    The engine performs `action`, writes its outcome, and then writes `reply`.
    """

    branch: str
    why: str
    action: Action | None = None
    deed: str = ""  # the action in plain words, for the audit: "Unlock the Front Door"
    reply: str = ""
    reply_needs_success: bool = False  # `reply` would be untrue if the action failed
    refused: bool = False  # `reply` says that what was asked is not allowed
    reply_needs: Needs = frozenset()  # the permissions to be told `reply`
    scopes: frozenset[str] = frozenset()  # whose private words it tells of or enters
    targets: tuple[str, ...] = ()  # entity ids or catalogue keys that it acts on or proposes
    seconds: int | None = None  # of a timer that it starts
    ending: Ending = Ending.COMPLETE
    runs_on: bool = False  # it ends in free text, so what follows an "and" is more of that
    may_cut_in: bool = False  # even in a room where only the wake word interrupts
    is_urgent: bool = False  # it is answered even if it was put to a persona who is barred from the room
    informs: bool = False  # a persona may be shown the answer, for "is that a lot?"
    falls_short: bool = False  # `reply` says that something cannot be seen or done, or the read may find nothing
    is_by_meaning: bool = False  # no grammar took the words
    on_yes: "Plan | None" = None  # what a yes to `reply` sets off
    on_no: Action | None = None  # on an `on_yes` plan: what a no sets off
    question: Topic | None = None  # set when `reply` asks which, or how long
    topic: Topic | None = None  # what "it" means after this turn. None leaves that as it was

    @property
    def needs(self) -> Needs:
        return self.reply_needs | (self.action.needs if self.action else frozenset())

    @property
    def is_by_skill(self) -> bool:
        """By a skill's own grammar."""
        return self.branch not in OWN_BRANCHES and not self.is_by_meaning

    @property
    def is_for_persona(self) -> bool:
        return self.branch == PERSONA

    @property
    def is_confirmation(self) -> bool:
        return self.branch == CONFIRM

    @property
    def names_nothing_known(self) -> bool:
        return self.falls_short and not (self.action or self.awaits_answer or self.targets)

    @property
    def awaits_answer(self) -> bool:
        return bool(self.on_yes or self.question)


@dataclass(frozen=True)
class Together(Action):
    """Carrying out other plans, each by its own skill."""

    plans: tuple[Plan, ...]

    @property
    def needs(self) -> Needs:
        return frozenset().union(*(plan.needs for plan in self.plans))

    @property
    def only_reads(self) -> bool:
        return all(plan.action.only_reads for plan in self.plans if plan.action)


@dataclass(frozen=True)
class Later(Action):
    """A house command to run at `due`. `label` says it in words; `payload` is the house's own."""

    due: datetime
    label: str
    payload: str
    replaces: "Later | None" = None  # as first given, which is what its id comes from
    repeat: Weekly | None = None
    is_a_watch: bool = False  # `payload` is something to tell of as soon as it is so, and `due` is when to give up

    @property
    def needs(self) -> Needs:
        return frozenset({"timers", "house"})


@dataclass(frozen=True)
class Outcome:
    """What came of an action, in sentences made by code from a checked result."""

    text: str
    ok: bool = True
    refused: bool = False  # it was not allowed, so nothing was tried
    count: int = 0  # of things that it deleted
    scopes: frozenset[str] = frozenset()  # whose private words `text` holds
    ending: Completion | None = None  # for what is still under way: waits, and says if it worked
    asking: Plan | None = None  # a proposal or a question that only a look-up could word, said after `text`

    @property
    def verdict(self) -> Verdict:
        return "done" if self.ok else "refused" if self.refused else "failed"


def shall_i() -> str:
    return TALK.say("shall_i")


def propose(plan: Plan, cost: str) -> Plan:
    """Hold `plan` back until the person has heard `cost` and said yes."""
    return Plan(
        branch=plan.branch,
        why=f"{plan.why}; it needs a yes",
        reply=f"{cost} {shall_i()}",
        scopes=plan.scopes,
        targets=plan.targets,
        ending=plan.ending,
        runs_on=plan.runs_on,
        on_yes=plan,
    )


def free_speech_ending(text: str) -> Ending:
    return Ending.UNFINISHED if trails_off(text) else Ending.OPEN
