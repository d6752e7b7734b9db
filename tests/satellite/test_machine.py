import pytest

from helen_proto.link import Trigger
from helen_satellite.audio import MS, SECOND
from helen_satellite.effects import Cancel, Enqueue, OpenTurn, Played, Speaker
from helen_satellite.events import (
    Announcement,
    Linked,
    NotHandled,
    ReplyAudio,
    ReplyEnd,
    Silence,
    Speech,
    Tick,
    Transcript,
    Unlinked,
    WakeWord,
)
from helen_satellite.machine import State, step

PAUSE, RESUME, DROP, CHIME, ERROR_TONE = Speaker


def at(seconds):
    return round(seconds * SECOND)


def playing(seconds, heard_ms=700):
    return Tick(at(seconds), heard_ms, queue_empty=False, drained=False)


def speech(turn, seconds):
    return Speech(turn, at(seconds))


def wake_turn(turn, **over):
    return OpenTurn(turn, Trigger.WAKE, 1600, 0.0, **over)


def speech_turn(turn, **over):
    return OpenTurn(turn, Trigger.SPEECH, 400, **over)


def follow_up_turn(turn, lead_ms=400):
    return OpenTurn(turn, Trigger.FOLLOW_UP, lead_ms)


def run(history):
    """The final state, and the effects of the last event."""
    state, effects = State(), []
    for event in history:
        state, effects = step(state, event)
    return state, effects


IDLE = [Linked(True), Tick(at(1))]
LISTENING = [*IDLE, WakeWord("a")]
WAITING = [*LISTENING, Tick(at(2)), Transcript("a")]
SPEAKING = [*WAITING, ReplyAudio("a", b"12"), playing(3)]
WAKE_ONLY = [*SPEAKING, Linked(False)]
WOKEN_OVER = [*SPEAKING, WakeWord("b")]
SPOKEN_OVER = [*SPEAKING, speech("b", 3)]
ASKING = [*SPEAKING, ReplyEnd("a", 5000)]
DRAINING = [*ASKING, Tick(at(4), 1900, drained=False)]
WINDOW = [*ASKING, Tick(at(10), 2000)]
OVER_A = {"over": "a", "heard_ms": 700}

TRANSITIONS = {
    "wake word": (IDLE, WakeWord("a"), [wake_turn("a"), CHIME]),
    "wake word with no brain": ([], WakeWord("a"), [ERROR_TONE]),
    "talk in an idle room": (IDLE, speech("a", 1), []),
    "wake word twice": (LISTENING, WakeWord("b"), []),
    "audio of a turn that has no transcript": (LISTENING, ReplyAudio("a", b"12"), []),
    "reply": (WAITING, ReplyAudio("a", b"12"), [Enqueue(b"12")]),
    "nothing to say": ([*WAITING, ReplyEnd("a")], Tick(at(3)), [DROP, Played("a")]),
    "a gap between sentences is not the end": (SPEAKING, Tick(at(4), 900), []),
    "audio after the end": (ASKING, ReplyAudio("a", b"12"), []),
    "the same transcript twice": (SPEAKING, Transcript("a"), []),
    "i1 wake word before the first audio": (
        WAITING,
        WakeWord("b"),
        [PAUSE, wake_turn("b", over="a", heard_ms=0), CHIME],
    ),
    "i1 new speech before the first audio": (WAITING, speech("b", 2), [PAUSE, speech_turn("b", over="a", heard_ms=0)]),
    "the request's own last words": (WAITING, speech("b", 1.2), []),
    "i1 wake word over a reply": (SPEAKING, WakeWord("b"), [PAUSE, wake_turn("b", **OVER_A), CHIME]),
    "i1 speech over a reply": (SPEAKING, speech("b", 3), [PAUSE, speech_turn("b", **OVER_A)]),
    "i1 real words cancel": (SPOKEN_OVER, Transcript("b"), [DROP, Cancel("a", 700)]),
    "i1 late audio": ([*SPOKEN_OVER, Transcript("b")], ReplyAudio("a", b"12"), []),
    "i2 mm-hm resumes": (SPOKEN_OVER, NotHandled("b"), [RESUME]),
    "i2 wake word and nothing resumes": (WOKEN_OVER, NotHandled("b"), [RESUME]),
    "audio is kept while paused": (SPOKEN_OVER, ReplyAudio("a", b"34"), [Enqueue(b"34")]),
    "e6 the speech was the wake word": (
        SPOKEN_OVER,
        WakeWord("c"),
        [Cancel("b"), PAUSE, wake_turn("c", **OVER_A), CHIME],
    ),
    "wake word late in a request": ([*SPOKEN_OVER, playing(6)], WakeWord("c"), []),
    "wake word only: speech": (WAKE_ONLY, speech("b", 3), []),
    "wake word only: wake word": (WAKE_ONLY, WakeWord("b"), [PAUSE, wake_turn("b", **OVER_A), CHIME]),
    "e7 not played while it is still coming out": (ASKING, Tick(at(4), 1900, drained=False), []),
    "e7 played": (ASKING, Tick(at(10), 2000), [DROP, Played("a")]),
    "e7 the window runs from the real end": ([*WINDOW, Tick(at(14.9))], speech("b", 14.9), [follow_up_turn("b")]),
    "e7 the window closes": ([*WINDOW, Tick(at(15))], speech("b", 15), []),
    "e1 yes over the last sound": (DRAINING, speech("b", 4), [DROP, Played("a"), follow_up_turn("b")]),
    "e1 yes over the end in a wake word room": ([*WINDOW, Linked(False)], speech("b", 9.5), [follow_up_turn("b", 900)]),
    "talk that began long before the window": (WINDOW, speech("b", 7), []),
    "a cough leaves the window open": (
        [*WINDOW, speech("b", 10), Tick(at(11)), NotHandled("b"), Tick(at(12))],
        speech("c", 12),
        [follow_up_turn("c")],
    ),
    "the same cough opens one turn": ([*WINDOW, speech("b", 10), Tick(at(11)), NotHandled("b")], speech("c", 10), []),
    "announcement": ([*IDLE, Announcement("x")], ReplyAudio("x", b"12"), [Enqueue(b"12")]),
    "announcement while listening": (LISTENING, Announcement("x"), [Cancel("x", 0)]),
    "announcement while speaking": (SPEAKING, Announcement("x"), [Cancel("x", 0)]),
    "silence": (SPEAKING, Silence("a"), [DROP, Cancel("a", 700)]),
    "silence twice": ([*SPEAKING, Silence("a")], Silence("a"), [Cancel("a", 700)]),
    "silence of another turn": (SPEAKING, Silence("x"), [Cancel("x", 0)]),
    "silence of the cut-in": (SPOKEN_OVER, Silence("b"), [Cancel("b"), RESUME]),
    "silence ahead of its announcement": ([*IDLE, Silence("x"), Announcement("x")], ReplyAudio("x", b"12"), []),
    "l1 link lost when idle": (IDLE, Unlinked(), []),
    "l1 link lost in a cut-in": (SPOKEN_OVER, Unlinked(), [DROP, Cancel("a", 700), Cancel("b"), ERROR_TONE]),
    "l1 link lost in the window": ([*WINDOW, Unlinked()], speech("b", 10), []),
    "no verdict": (LISTENING, Tick(at(16)), [Cancel("a"), ERROR_TONE]),
    "no verdict on a cut-in": (SPOKEN_OVER, playing(18), [Cancel("b"), RESUME]),
    "a long request": ([*LISTENING, Tick(at(14)), speech("b", 2)], Tick(at(20)), []),
    "no reply": (WAITING, Tick(at(47)), [DROP, Cancel("a", 0), ERROR_TONE]),
    "a long reply": (SPEAKING, playing(90, 88000), []),
}


@pytest.mark.parametrize(("history", "event", "effects"), TRANSITIONS.values(), ids=TRANSITIONS)
def test_transition(history, event, effects):
    assert run([*history, event])[1] == effects


def test_stop_is_heard_after_three_false_cut_ins():
    history = list(SPEAKING)
    for second in (4, 6, 8):
        history += [playing(second), speech("mm-hm", second), playing(second + 1), NotHandled("mm-hm")]
    assert PAUSE in run([*history, playing(9.5), speech("stop", 9.5)])[1]


def test_a_television_cannot_keep_a_reply_from_its_end():
    state, _ = run(SPEAKING)
    heard_ms = pauses = 0
    while heard_ms < 60_000:
        heard_ms += 100
        state, _ = step(state, Tick(state.now + 100 * MS, heard_ms, False, False))
        state, effects = step(state, Speech("television", state.now))
        pauses += PAUSE in effects
        state, _ = step(state, NotHandled("television"))
    assert pauses <= 7
    assert PAUSE in step(state, WakeWord("b"))[1]


def test_speech_over_a_ringing_timer_is_heard_even_in_a_wake_word_room():
    state = State()
    for event in [*IDLE, Linked(False), Announcement("ring"), ReplyAudio("ring", b"12"), playing(3)]:
        state, _ = step(state, event)
    _, effects = step(state, speech("b", 3))
    assert [effect.over for effect in effects if isinstance(effect, OpenTurn)] == ["ring"]
