"""The actions that are about the conversation itself. No skill performs them."""

from dataclasses import dataclass

from helen_brain.core.plan import Action, Needs, Plan


class TurnAction(Action):
    @property
    def needs(self) -> Needs:
        return frozenset()


@dataclass(frozen=True)
class Stop(TurnAction):
    @property
    def silences(self) -> bool:
        return True


@dataclass(frozen=True)
class Repeat(TurnAction):
    pass


@dataclass(frozen=True)
class GoOn(TurnAction):
    pass


@dataclass(frozen=True)
class Consult(TurnAction):
    """Having the persona's model answer."""

    reads: tuple[Plan, ...] = ()  # performed first, for the model to be shown

    @property
    def is_talk(self) -> bool:
        return True
