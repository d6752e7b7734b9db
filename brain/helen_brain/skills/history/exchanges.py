"""A request with the yes or no that followed it, and what came of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from helen_brain.core.facts import HOUSE
from helen_brain.core.plan import CONFIRM, NONE, PERSONA, UNSUPPORTED
from helen_brain.core.record import Action, Record
from helen_brain.language.spelling import spelled
from helen_brain.skills.history.words import BRANCH, key_words

# Verdicts of a request to do something, by the yes or no that they give. The others are "answered" and "talk".
SUCCEEDED = {"done"}
FELL_SHORT = {"failed", "failed_later", "refused", "declined", "unconfirmed", "unsupported", "cancelled"}
_UNDECIDED = {"partly_done", "under_way", "unknown", "begun"}
_MOST_UNDER_WAY = 20


@dataclass
class Exchange:
    turns: list[Record]
    actions: list[Action] = field(default_factory=list)
    setbacks: list[str] = field(default_factory=list)  # what was announced of a device that failed after the reply

    @property
    def request(self) -> Record:
        return self.turns[0]

    @property
    def at(self) -> datetime:
        return datetime.fromisoformat(self.request.at)

    @property
    def targets(self) -> set[str]:
        return {target for turn in self.turns for target in turn.targets}

    @property
    def changes(self) -> list[Action]:
        return [action for action in self.actions if action.scope not in ("", "reads")]

    @property
    def is_aside(self) -> bool:
        """Such as "stop", "say that again" or another question about the past."""
        turn = self.request
        return turn.branch in (NONE, BRANCH) and not self.changes

    @property
    def is_order(self) -> bool:
        return self.verdict in SUCCEEDED | FELL_SHORT | _UNDECIDED

    @property
    def verdict(self) -> str:
        last, outcomes = self.turns[-1], {action.outcome for action in self.changes}
        if self.request.branch == PERSONA and not outcomes:
            return "talk"
        if self.setbacks:
            return "failed_later"
        if "sent" in outcomes:
            return "under_way" if last.status == "running" else "unknown"
        if "done" in outcomes:
            is_whole = outcomes == {"done"} and not last.asks and all(_went_well(turn) for turn in self.turns)
            return "partly_done" if not is_whole else "begun" if _only_begins(self.changes[-1]) else "done"
        if outcomes:
            return "failed" if "failed" in outcomes else "refused"
        if last.asks:
            return "unconfirmed"
        if last.status == "cancelled" and not last.written:
            return "cancelled"
        if last.branch == UNSUPPORTED:
            return "unsupported"
        if last.outcome in ("failed", "refused"):
            return last.outcome
        return "declined" if last.branch == CONFIRM and not last.targets else "answered"

    @property
    def result(self) -> str:
        """What code said of it. An action's words stand even if the reply was cut off."""
        last = self.turns[-1]
        if last.backend or self.setbacks:
            return " ".join(self.setbacks)
        results = [action.result for action in self.changes if action.result]
        is_all_written = last.status == "done" and not last.asks and all(result in last.body for result in results)
        return last.body.strip() if is_all_written or not results else " ".join(results)

    @property
    def scopes(self) -> set[str]:
        """Beside those of its turns. The house's branch, its permission and its scope have one name."""
        return {HOUSE}.intersection(
            [self.request.branch, *(need for each in self.actions for need in each.scope.split())]
        )

    @property
    def words(self) -> set[str]:
        texts = (self.request.heard, *(action.what for action in self.changes))
        return {word for text in texts for word in key_words(spelled(text))}


def exchanges_of(turns: Iterable[Record], actions: Mapping[str, Sequence[Action]]) -> list[Exchange]:
    """Oldest first. `actions` are by the id of their turn."""
    found: list[Exchange] = []
    waiting: dict[str, Exchange] = {}  # for a yes, by origin
    for turn in turns:
        if not turn.heard:
            _note_setback(turn, found)
            continue
        exchange = waiting.pop(turn.origin, None)
        if turn.branch == CONFIRM and exchange is None:  # a page may answer for a room
            origin = next((key for key, each in waiting.items() if each.targets == set(turn.targets)), "")
            exchange = waiting.pop(origin, None)
        if exchange and _repeats_question(turn):
            waiting[turn.origin] = exchange
            continue
        if exchange is None or turn.branch != CONFIRM:
            found.append(exchange := Exchange([]))
        exchange.turns.append(turn)
        exchange.actions += actions.get(turn.turn, ())
        if turn.asks:
            waiting[turn.origin] = exchange
    return found


def _note_setback(announcement: Record, earlier: Sequence[Exchange]) -> None:
    """The house announces only failures. One belongs to the order there that shares most of its words."""
    if announcement.branch != HOUSE:
        return
    words = set(key_words(spelled(announcement.written)))
    orders = [
        each
        for each in earlier[-_MOST_UNDER_WAY:]
        if each.turns[-1].origin == announcement.origin and each.changes and each.scopes
    ]
    if orders:
        max(reversed(orders), key=lambda each: len(words & each.words)).setbacks.append(announcement.written.strip())


def _repeats_question(turn: Record) -> bool:
    return turn.asks and turn.branch == PERSONA


def _went_well(turn: Record) -> bool:
    return turn.outcome in ("done", "answered")


def _only_begins(action: Action) -> bool:
    """A job, or a house command for later."""
    return "delegate" in action.scope.split() or {"house", "timers"} <= set(action.scope.split())
