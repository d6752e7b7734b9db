"""Every state that a turn can be in, and every change between them.

Three things move side by side: the work, the reply's words, and their sound. An event with no row leaves one alone.
"""

from dataclasses import dataclass
from enum import Enum, auto

from helen_brain.core.record import Status


class TurnEvent(Enum):
    ANSWERED = auto()
    FAILED = auto()
    CANCELLED = auto()
    CUT = auto()  # cancelled by someone who knows how much was heard
    ALL_SAID = auto()
    CLOSED = auto()
    PLAYED = auto()
    VOICE_FAILED = auto()


class Reply(Enum):
    OPEN = auto()
    ALL_SAID = auto()  # the writing may go on
    CLOSED = auto()  # it is all on the disk


class Sound(Enum):
    NONE = auto()  # the reply is only shown
    PLAYING = auto()
    MUTE = auto()  # playing, but its voice has failed
    HEARD = auto()
    UNHEARD = auto()  # played to its end, with no voice for some of it
    CUT = auto()


_STOPS = TurnEvent.CANCELLED, TurnEvent.CUT
_SOUNDING = Sound.PLAYING, Sound.MUTE
_STATUS: dict[tuple[Status, TurnEvent], Status] = {
    ("running", TurnEvent.ANSWERED): "done",
    ("running", TurnEvent.FAILED): "failed",
    ("running", TurnEvent.CLOSED): "failed",
    ("running", TurnEvent.CANCELLED): "cancelled",
    ("running", TurnEvent.CUT): "cancelled",
    ("done", TurnEvent.CANCELLED): "cancelled",
    ("done", TurnEvent.CUT): "cancelled",
    ("failed", TurnEvent.CANCELLED): "cancelled",
    ("failed", TurnEvent.CUT): "cancelled",
}
_REPLY = {
    (Reply.OPEN, TurnEvent.ALL_SAID): Reply.ALL_SAID,
    (Reply.OPEN, TurnEvent.CANCELLED): Reply.ALL_SAID,
    (Reply.OPEN, TurnEvent.CUT): Reply.ALL_SAID,
    (Reply.OPEN, TurnEvent.CLOSED): Reply.CLOSED,
    (Reply.ALL_SAID, TurnEvent.CLOSED): Reply.CLOSED,
}
_SOUND = {
    (Sound.PLAYING, TurnEvent.PLAYED): Sound.HEARD,
    (Sound.PLAYING, TurnEvent.VOICE_FAILED): Sound.MUTE,
    (Sound.PLAYING, TurnEvent.CUT): Sound.CUT,
    (Sound.MUTE, TurnEvent.PLAYED): Sound.UNHEARD,
    (Sound.MUTE, TurnEvent.CUT): Sound.CUT,
    (Sound.HEARD, TurnEvent.VOICE_FAILED): Sound.UNHEARD,
    (Sound.HEARD, TurnEvent.CUT): Sound.CUT,
    (Sound.UNHEARD, TurnEvent.CUT): Sound.CUT,
}


@dataclass(frozen=True)
class TurnState:
    status: Status = "running"
    reply: Reply = Reply.OPEN
    sound: Sound = Sound.NONE

    @property
    def can_be_stopped(self) -> bool:
        """A turn that the brain has cancelled still takes its satellite's word of how much was heard."""
        return self.status == "running" or self.sound in _SOUNDING

    @property
    def is_live(self) -> bool:
        """It is being written or played."""
        return self.can_be_stopped and self.status != "cancelled"

    @property
    def is_playing(self) -> bool:
        return self.is_live and self.sound in _SOUNDING

    @property
    def is_over(self) -> bool:
        """Its status can no longer change."""
        return self.reply is Reply.CLOSED and not self.is_live

    @property
    def is_delivered(self) -> bool:
        """The whole reply has reached the person."""
        return self.status == "done" and self.sound in (Sound.NONE, Sound.HEARD)


def step(state: TurnState, event: TurnEvent) -> TurnState:
    if event in _STOPS and not state.can_be_stopped:
        return state
    return TurnState(
        _STATUS.get((state.status, event), state.status),
        _REPLY.get((state.reply, event), state.reply),
        _SOUND.get((state.sound, event), state.sound),
    )
