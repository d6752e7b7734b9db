"""Coins, dice, numbers and choices. A plan holds only what is to be drawn."""

import re
from abc import abstractmethod
from dataclasses import dataclass
from random import Random

from helen_brain.core.plan import Action, Needs, Topic
from helen_brain.language.grammar import Grammar, Match
from helen_brain.language.sentence import Sentence
from helen_brain.language.spelling import spelled

CHANCE = Grammar("sums/chance")
_MOST_THROWN, _MOST_SIDES, _USUAL_SIDES, _USUAL_HIGHEST = 20, 1000, 6, 100
_LONGEST_OPTION, _MOST_STRANGERS = 4, 2  # words


class Draw(Action, Topic):
    """As a topic it is what "again" draws."""

    @property
    def needs(self) -> Needs:
        return frozenset()

    @abstractmethod
    def drawn(self, random: Random) -> str: ...


@dataclass(frozen=True)
class Coins(Draw):
    count: int

    def drawn(self, random: Random) -> str:
        return CHANCE.say("coin", sides=random.choices(CHANCE.data("sides_of_a_coin"), k=self.count))


@dataclass(frozen=True)
class Dice(Draw):
    count: int
    sides: int

    def drawn(self, random: Random) -> str:
        rolls = [random.randint(1, self.sides) for _ in range(self.count)]
        return CHANCE.say("dice", rolls=list(map(str, rolls)), total=sum(rolls))


@dataclass(frozen=True)
class Between(Draw):
    low: int
    high: int

    def drawn(self, random: Random) -> str:
        return CHANCE.say("number", number=f"{random.randint(self.low, self.high):,}")


@dataclass(frozen=True)
class OneOf(Draw):
    options: tuple[str, ...]

    def drawn(self, random: Random) -> str:
        return CHANCE.say("picked", option=random.choice(self.options))


def read_draw(sentence: Sentence) -> Draw | str | None:
    """A string says why it cannot be drawn."""
    if match := CHANCE.match(sentence.words, "Number"):
        return Between(*sorted((_bound(match, "low", 1), _bound(match, "high", _USUAL_HIGHEST))))
    return _coins(sentence.words) or _dice(sentence) or _one_of(sentence)


def _bound(match: Match, slot: str, usual: int) -> int:
    return usual if match[slot] is None else int(-match[slot] if match[f"{slot}_sign"] else match[slot])


def _asks_only(words: str, *rules: str) -> bool:
    others = CHANCE.without(words, *rules, "of_either")
    is_other = re.search(r"\d", others) or CHANCE.find(CHANCE.without(words, "of_dice"), "no_draw")
    most = 0 if CHANCE.find(words, "and") else _MOST_STRANGERS  # after an "and", they may be another order
    return len(others.split()) <= most and not is_other


def _coins(words: str) -> Draw | str | None:
    if not CHANCE.find(words, "coin") or not _asks_only(words, "coins", "of_a_coin"):
        return None
    counts = [found["count"] for found in CHANCE.find_all(words, "coins")] or [1]
    return None if len(counts) > 1 else _refusal(counts[0]) or Coins(counts[0])


def _dice(sentence: Sentence) -> Draw | str | None:
    if not CHANCE.find(sentence.words, "roll"):
        return None
    # The recogniser's "two six-sided" is spelled "2 6 sided", but "3d6" would be three days.
    words = spelled(re.sub(r"(?i)\b(\d*) ?d ?(\d+)\b", r"\1 dice \2 sided", sentence.text))
    words = re.sub(r"\b(\d+) (\d+ sided)", r"\1 dice \2", words)
    if not CHANCE.find(words, "dice") or not _asks_only(words, "sides", "how_many_dice", "of_dice"):
        return None
    sides = [found["sides"] for found in CHANCE.find_all(words, "sides")] or [_USUAL_SIDES]
    counts = [found["count"] for found in CHANCE.find_all(words, "how_many_dice")] or [1]
    if len(sides) > 1 or len(counts) > 1:
        return None
    if not 2 <= sides[0] <= _MOST_SIDES:
        return CHANCE.say("no_such_die", most=f"{_MOST_SIDES:,}")
    return _refusal(counts[0]) or Dice(counts[0], sides[0])


def _refusal(count: int) -> str:
    return "" if 1 <= count <= _MOST_THROWN else CHANCE.say("too_many", most=_MOST_THROWN)


def _one_of(sentence: Sentence) -> Draw | None:
    if not (match := CHANCE.match(sentence.words, "Pick")):
        return None
    said = sentence.part(match, "options")
    if last := CHANCE.at_end(said.words, "at_random"):
        said = said[: last.start]
    alternatives = list(CHANCE.find_all(said.words, "or"))  # then "fish and chips" is one option
    options = said.parted(",", alternatives or CHANCE.find_all(said.words, "joint"))
    is_a_list = len(options) > 1 and all(len(option) <= _LONGEST_OPTION for option in options)
    is_other = match["needs_or"] and (not alternatives or CHANCE.at_start(said.words, "particle"))
    return OneOf(tuple(option.text for option in options)) if is_a_list and not is_other else None
