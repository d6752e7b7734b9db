"""What the workspace's sentences have in common."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from helen_brain.core.persona import Cast
from helen_brain.core.plan import Action, Context, Ending, Plan
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.scope import Audience
from helen_brain.core.things import Location, View
from helen_brain.language.words import plain
from helen_brain.skills.commands import Catalogue

_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
_MISHEARD = {"won": 1, "to": 2, "too": 2, "for": 4, "ate": 8}
NUMBER = rf"(?:\d{{1,6}}|{'|'.join([*_NUMBERS, *_MISHEARD])})"
CALLED = r"(?:called|named)"
MODEL = r"(?:model|backend|back end)"
_COURTESIES = re.compile(
    r"^(?:(?:please|okay|ok|all right|alright|now|so|and|um|uh|let's|go ahead and|(?:can|could|would|will) (?:you|we)"
    r"|i(?: want|'d like| would like| need)(?: you)? to) )+|(?: (?:please|thanks|thank you|for me))+$"
)


@dataclass(frozen=True, kw_only=True)
class Asked:
    text: str  # as it was said
    context: Context
    view: View
    cast: Cast
    catalogue: Catalogue
    rules: RoomSettings
    floor: str
    by_code: Callable[[str, str | None], Plan | None]  # what the code branches make of some words, said in a room

    @property
    def words(self) -> str:
        """Plain, and without courtesies."""
        return _COURTESIES.sub("", plain(self.text))

    def seat(self, name: str) -> str | None:
        """A recogniser writes "Hank's model" with the apostrophe or without."""
        forms = (name, name.removesuffix("'s"), name.removesuffix("s"))
        return next((key for form in forms for key, persona in self.cast.items() if form in persona.spellings), None)

    def backend(self, name: str) -> str | None:
        spelled = {plain(key).replace(" ", ""): key for key in self.view.backends}
        return spelled.get(name.replace(" ", ""))

    def may_hear(self, scopes: Iterable[str]) -> bool:
        return Audience(self.cast, self.rules).may_have(scopes)

    @property
    def locations(self) -> list[Location]:
        """Those whose names this room may hear. The others are not listed, and no name finds them."""
        things, room = self.view.things, Audience(self.cast, self.rules)
        return [found for found in things.locations.values() if room.may_have(things.scopes_of(found))]


Rule = tuple[re.Pattern[str], Callable[[re.Match[str], Asked], Plan | None]]


def listing(plural: str) -> str:
    """The ways to ask for a list of things."""
    return (
        rf"(?:list|show|name)(?: me)?(?: all)?(?: the| my| our)? {plural}"
        rf"|(?:what|which) {plural} (?:are there|do (?:i|we) have|exist)|what are (?:the|my|our) {plural}"
    )


def plan(
    why: str,
    reply: str = "",
    action: Action | None = None,
    ending: Ending = Ending.NARROWABLE,
    *,
    deed: str = "",
    scopes: Iterable[str] = (),
) -> Plan:
    """A room that may not hear one of `scopes` is refused it."""
    return Plan(
        branch="workspace",
        why=why,
        reply=reply,
        reply_needs_success=True,
        action=action,
        ending=ending,
        deed=deed,
        scopes=frozenset(scopes),
    )


def refusal(why: str, reply: str) -> Plan:
    return replace(plan(why, reply), refused=True)


def number(word: str) -> int:
    return int(word) if word.isdecimal() else _MISHEARD.get(word) or _NUMBERS.index(word)
