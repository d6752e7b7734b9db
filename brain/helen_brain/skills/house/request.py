"""What a sentence asks of the house, before any device is chosen."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from helen_brain.core.plan import Action, Needs
from helen_brain.skills.house.devices import Entity, Place
from helen_brain.skills.house.event_times import Times
from helen_brain.skills.house.kinds import Kind


class OnHouse(Action):
    @property
    def needs(self) -> Needs:
        return frozenset({"house"})


class Act(StrEnum):
    ON = auto()
    OFF = auto()
    TOGGLE = auto()
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    UNLOCK = auto()
    ARM = auto()
    DISARM = auto()
    START = auto()
    STOP = auto()
    PAUSE = auto()
    RESUME = auto()
    NEXT = auto()
    PREVIOUS = auto()
    MUTE = auto()
    UNMUTE = auto()
    SHUFFLE = auto()
    REPEAT = auto()
    SEEK = auto()
    JOIN = auto()
    LEAVE = auto()
    PRESS = auto()
    DOCK = auto()
    CLEAN = auto()
    SET = auto()
    ADJUST = auto()
    PLAY = auto()
    ADD_ITEM = auto()
    COMPLETE_ITEM = auto()
    REMOVE_ITEM = auto()
    CLEAR_LIST = auto()
    ADD_EVENT = auto()
    NOTIFY = auto()
    ASK = auto()
    READ_LIST = auto()
    AGENDA = auto()
    FIND_EVENT = auto()
    CANCEL_EVENT = auto()
    MOVE_EVENT = auto()
    WEATHER = auto()


EVENT_EDITS = {Act.CANCEL_EVENT, Act.MOVE_EVENT}  # these only look the event up, and then ask for a yes
QUESTIONS = {Act.ASK, Act.READ_LIST, Act.AGENDA, Act.FIND_EVENT, Act.WEATHER, *EVENT_EDITS}
FREE_TEXT = {Act.PLAY, Act.ADD_ITEM, Act.COMPLETE_ITEM, Act.REMOVE_ITEM, Act.CLEAR_LIST, Act.ADD_EVENT, Act.NOTIFY}


class Setting(StrEnum):
    LEVEL = auto()  # whichever setting is the device's main one
    BRIGHTNESS = auto()
    COLOUR = auto()
    WARMTH = auto()
    VOLUME = auto()
    TEMPERATURE = auto()
    HUMIDITY = auto()
    SPEED = auto()
    POSITION = auto()
    MODE = auto()
    FAN_MODE = auto()
    MEDIA = auto()
    BATTERY = auto()
    TILT = auto()
    OSCILLATION = auto()
    DIRECTION = auto()
    RANGE = auto()
    AWAY = auto()
    VALUE = auto()  # a number's or a counter's
    TEXT = auto()
    MOMENT = auto()


@dataclass(frozen=True, kw_only=True)
class Target:
    said: str = ""
    entities: tuple[Entity, ...] = ()  # those that go by the name said
    kind: Kind | None = None
    noun: str = ""  # the speaker's word for the kind
    places: tuple[Place, ...] = ()  # it must be in all of them
    here: bool = False
    everywhere: bool = False
    every: bool = False
    plural: bool = False
    pronoun: bool = False
    excepted: tuple["Target", ...] = ()
    partly_named: bool = False
    namesake: bool = False  # one name was said, and both `entities` and `places` go by it
    unknown: bool = False  # some of its words name nothing in this house
    guessed: bool = False  # `entities` or `places` only resemble what was said

    @property
    def domains(self) -> set[str]:
        return {entity.domain for entity in self.entities} or set(self.kind.domains if self.kind else ())

    @property
    def is_known(self) -> bool:
        return not (self.unknown or self.guessed)

    @property
    def is_blank(self) -> bool:
        return not (self.entities or self.kind or self.places or self.here or self.everywhere or self.unknown)


@dataclass(frozen=True, kw_only=True)
class Change:
    """What to do to a device. It holds plain values only, since it may be stored for later."""

    act: Act
    setting: Setting | None = None
    value: float | str | None = None  # for SET the new value; for ADJUST the signed amount, if one was said
    steps: float = 0  # for ADJUST with no amount: how many usual steps, signed
    way: int = 0  # for SET: 1 after "up to", and -1 after "down to"
    detail: str = ""  # a class of media, an event's start, an area to clean, the form of a question, "close"
    form: str = ""  # how a question is put: "count", "free", "ticked", "past"
    times: Times | None = None  # all that has been said of an event's new time
    unit: str = ""  # of `value`, where the speaker gave one that the device may not use
    upper: float | None = None  # of a range that begins at `value`
    aspect: str = ""  # what a question asks for, as `aspects.yaml` names it

    @property
    def lacks_value(self) -> bool:
        return self.act is Act.SET and self.value is None


@dataclass(frozen=True)
class Request:
    change: Change
    target: Target = Target()
    doubtful: bool = False  # the words only suggest this, so it needs a yes
    loose: bool = False  # the wording is as often said of other things, so it needs a device to be named
    refusal: str = ""  # the reply, if the words alone show that it cannot be done

    @property
    def is_clear(self) -> bool:
        return self.target.is_known and not self.doubtful


def offered(requests: Iterable[Request]) -> list[Request]:
    """A question changes nothing, and the answer to a question back is as good as a yes."""
    return [replace(one, doubtful=one.change.act not in QUESTIONS and not one.change.lacks_value) for one in requests]
