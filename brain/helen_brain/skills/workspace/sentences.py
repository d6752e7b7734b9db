"""What the workspace's sentences and replies have in common."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from helen_brain.core.persona import Cast
from helen_brain.core.plan import Action, Ending, Plan, free_speech_ending
from helen_brain.core.scope import Audience
from helen_brain.core.skill import Situation
from helen_brain.core.things import Employee, View
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.names import NameIndex
from helen_brain.language.sentence import Sentence
from helen_brain.language.words import plain

BRANCH = "workspace"
_QUOTES = ('""', "“”", "‘’", "''")
Thing = TypeVar("Thing")


class Wording(Grammar):
    """One file of the workspace's language."""

    def __init__(self, name: str) -> None:
        super().__init__(f"workspace/{name}")

    def plan(
        self,
        key: str,
        action: Action | None = None,
        /,
        *,
        ending: Ending = Ending.NARROWABLE,
        scopes: Iterable[str] = (),
        **values: Any,
    ) -> Plan:
        """With the reply of that key. A room that may not hear one of `scopes` is refused it."""
        return Plan(
            branch=BRANCH,
            why=key.replace("_", " "),
            reply=self.say(key, **values),
            reply_needs_success=True,
            action=action,
            deed=self.say(f"{key}_deed", **values) if action else "",
            ending=ending,
            scopes=frozenset(scopes),
        )

    def refusal(self, key: str, /, **values: Any) -> Plan:
        return replace(self.plan(key, **values), refused=True)


COMMON, TASKS = Wording("common"), Wording("tasks")


@dataclass(frozen=True)
class Said:
    """A sentence that fits one of the templates."""

    sentence: Sentence
    match: Match
    situation: Situation

    def __getitem__(self, slot: str) -> Any:
        return self.match[slot]

    @property
    def view(self) -> View:
        return self.situation.workspace

    @property
    def ending(self) -> Ending:
        """Of a sentence that ends in free text."""
        return free_speech_ending(self.sentence.source)

    def part(self, slot: str) -> Sentence:
        return self.sentence.part(self.match, slot)

    def free_text(self, part: Sentence) -> str:
        """The "?" of "could you…?" is the request's, unless the text asks something itself."""
        text = part.free_text
        if self.sentence.before and self.sentence.is_polite and not COMMON.at_start(part.words, "question_word"):
            text = text.rstrip("?")
        return unquoted(text)

    @property
    def name(self) -> str:
        """Of a channel or a thread, as it was given."""
        text = self.free_text(self.part("name"))
        return text if text.endswith("?") else unquoted(self.part("name").text)

    @property
    def new_id(self) -> str | None:
        """For a new seat or employee. None if the word may as well be no name."""
        given = unquoted(self.part("name").text)
        return None if self["needs_capital"] and not given[0].isupper() else plain(given)

    @property
    def seat(self) -> str | None:
        return seat_called(self["seat"], self.situation.cast) if self["seat"] else None

    def employee(self, slot: str = "employee") -> Employee | None:
        return _called(self[slot], self.view.things.employees.items())

    def on_backend(self, use: Callable[[str | None], Plan]) -> Plan:
        """`use` is given the backend that is named, or None for the default one."""
        backends = list(self.view.backends)
        if named := NameIndex((key, key) for key in backends).closest(self["backend"]):
            return use(named[0])
        return (
            use(None) if COMMON.match(self["backend"], "usual") else COMMON.plan("unknown_backend", backends=backends)
        )


Handlers = Mapping[str, Callable[[Said], Plan | None]]  # by intent, in the order in which they are tried


def seat_names(cast: Cast) -> list[tuple[str, str]]:
    return [(name, key) for key, persona in cast.items() for name in persona.spellings]


def seat_called(words: str, cast: Cast) -> str | None:
    return _called(words, seat_names(cast))


def seats_named(sentence: Sentence, cast: Cast) -> set[str]:
    return {seat for word in sentence.words.split() if (seat := seat_called(word, cast))}


def name_of(seat: str, cast: Cast) -> str:
    return cast[seat].name if seat in cast else seat.title()


def possessive() -> str:
    return str(COMMON.data("possessive") or "")


def may_hear(scopes: Iterable[str], situation: Situation) -> bool:
    return Audience(situation.cast, situation.rules).may_have(scopes)


def unquoted(text: str) -> str:
    return text[1:-1] if text[:1] + text[-1:] in _QUOTES and text[0] not in text[1:-1] else text


def _called(words: str, names: Iterable[tuple[str, Thing]]) -> Thing | None:
    """Never by sound, since "Mac" is somebody else than Mike. A persona's file lists what its name is heard as."""
    own = list(names)
    found = NameIndex([*own, *((name + possessive(), thing) for name, thing in own)]).exactly(words)
    return found.things[0] if found else None
