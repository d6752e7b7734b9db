"""The whole satellite in simulated rooms. Each one has just started, so its canceller knows nothing yet."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.signal import correlate, fftconvolve

from helen_brain.surfaces.rooms.bell import bell
from helen_proto.link import SPEAKER_RATE, Trigger
from helen_satellite import events, tones
from helen_satellite.audio import FRAME, MS, SECOND
from helen_satellite.effects import Played
from support.acoustics import Acoustics, SimulatedRoom, frame_powers, speech_level
from support.voices import say

HARD_ROOM = Acoustics(reverberation=0.6, speaker_delay_ms=200, drift_ppm=-80, speaker_distance=0.8, distortion=0.1)
LOUD_ROOM = Acoustics(reverberation=0.2, speaker_delay_ms=50, speaker_distance=0.1, echo_gain_db=4)
NO_ECHO = Acoustics(echo_gain_db=-120)


def helen(text):
    return say(text, "ljspeech", SPEAKER_RATE)


def long_reply():
    return helen(
        "Bread rises because yeast turns sugar into gas, which the gluten then traps in thousands of small bubbles. "
        "A warm kitchen speeds that up, while a night in the fridge slows it down and gives a much better flavour."
    )


def room_with(acoustics=None, **settings):
    room = SimulatedRoom(acoustics or Acoustics(), **settings)
    room.run(0.5)
    return room


def echo_level(room):
    return speech_level(np.concatenate(room.echo))


def has_played(room):
    return any(isinstance(message, Played) for _, message in room.sent)


def speak(room, text, level, seconds):
    """Returns the voice as it reaches the microphone."""
    room.speak(say(text, "bryce"), level)
    room.run(seconds)
    voice = fftconvolve(say(text, "bryce"), room.from_person)
    return voice * level / speech_level(voice)


def share_kept(room, voice):
    """Of the voice's loud frames, those that are in the last request and within 6 dB of their true level."""
    request = np.frombuffer(room.requests[room.opened[-1].turn], np.int16).astype(float)
    start = int(correlate(request, voice).argmax()) - len(voice) + 1
    assert start >= 0, "the request starts after the voice"
    true, sent = frame_powers(voice), frame_powers(np.pad(request, (0, len(voice)))[start : start + len(voice)])
    loud = true > true.max() / 30
    return np.mean(np.abs(10 * np.log10((sent[loud] + 1) / true[loud])) < 6)


def test_a_request_spoken_over_the_first_chime_is_whole():
    room = room_with(Acoustics(echo_gain_db=0))
    room.speak(say("Okay Nabu", "bryce"), 500)
    room.run(2, until=lambda: room.opened)
    voice = speak(room, "Turn off the kitchen lights", 500, 2.5)
    assert [opening.trigger for opening in room.opened] == [Trigger.WAKE]
    assert share_kept(room, voice) > 0.95


def test_the_chime_is_not_in_the_request():
    room = room_with(Acoustics(echo_gain_db=0))
    room.speak(say("Okay Nabu", "bryce"), 100)
    room.run(3)
    request = np.frombuffer(room.requests[room.opened[0].turn], np.int16)[room.opened[0].lead_ms * MS :]

    def chime_power(sound):
        return frame_powers(np.diff(sound.astype(float), 2)).max()

    assert chime_power(request) < chime_power(np.concatenate(room.echo)) / 100


def test_a_voice_just_after_the_chime_keeps_the_chimes_pitches():
    room = room_with()
    room.speak(say("Okay Nabu", "bryce"), 1000)
    room.run(2, until=lambda: room.opened)
    room.run(0.3)
    voice = speak(room, "Resume the timer", 2000, 0.7)[: 600 * MS]
    request = np.frombuffer(room.requests[room.opened[0].turn], np.int16).astype(float)
    sent = request[correlate(request, voice, "valid").argmax() :][: len(voice)]
    near = np.abs(np.fft.rfftfreq(len(voice), 1 / SECOND) - tones.CHIME_PITCHES[0]) < 50
    true, kept = (np.linalg.norm(np.fft.rfft(sound)[near]) for sound in (voice, sent))
    assert kept > 0.7 * true


def test_the_nearer_room_reports_the_higher_level():
    levels = []
    for level in (300, 1200):
        room = room_with()
        speak(room, "Okay Nabu", level, 2)
        levels.append(room.opened[0].level_db)
    assert levels[1] - levels[0] == pytest.approx(12, abs=1)


@pytest.mark.parametrize("acoustics", [HARD_ROOM, LOUD_ROOM])
def test_her_own_words_open_no_turn(acoustics):
    room = room_with(acoustics)
    room.announce("a", helen("Okay Nabu. Stop. To wake me, say okay Nabu. Shall I stop? Yes?"), follow_up_ms=1500)
    assert room.run(15, until=lambda: room.satellite.state.idle)
    assert has_played(room)
    assert not room.opened


@pytest.mark.parametrize("delay_ms", [280, 340])
@pytest.mark.parametrize(
    "tone",
    [tones.CHIME[:0], tones.CHIME, tones.ERROR_TONE, np.frombuffer(bell(), np.int16)],
    ids=["no tone", "chime", "error tone", "bell"],
)
def test_her_first_words_open_no_turn_whatever_tone_came_before(tone, delay_ms):
    room = room_with(replace(LOUD_ROOM, speaker_delay_ms=delay_ms, noise=0))
    room.announce("a", np.r_[tone, np.zeros(SPEAKER_RATE, np.int16), long_reply()])
    room.run(len(tone) / SPEAKER_RATE + 2.5)
    assert not room.opened


@pytest.mark.parametrize(("acoustics", "seconds", "level"), [(Acoustics(), 1, 3000), (NO_ECHO, 0.6, 500)])
def test_a_person_cuts_in_early_in_the_reply_to_the_first_request(acoustics, seconds, level):
    room = room_with(acoustics)
    speak(room, "Okay Nabu", 1000, 2.5)
    first = room.opened[0].turn
    room.satellite.receive(events.Transcript(first))
    room.satellite.receive(events.ReplyAudio(first, long_reply().tobytes()))
    room.run(seconds)
    assert len(room.opened) == 1
    speak(room, "Wait, that's enough", level, 0.8)
    assert (room.opened[-1].trigger, room.opened[-1].over) == (Trigger.SPEECH, first)


@pytest.mark.parametrize("samples", [FRAME, -250])
def test_a_stuttering_sound_system_is_not_a_person(samples):
    room = room_with()
    room.announce("a", long_reply())
    room.run(4)
    room.echo_path.slip(samples)
    room.run(3)
    assert not room.opened
    speak(room, "Stop", echo_level(room), 0.6)
    assert room.opened


@pytest.mark.parametrize("acoustics", [HARD_ROOM, Acoustics()])
def test_a_quiet_stop_pauses_the_reply_and_reaches_the_brain(acoustics):
    room = room_with(acoustics)
    room.announce("a", long_reply())
    room.run(5)
    voice = speak(room, "Stop", echo_level(room) / 2, 1.5)
    (opening,) = room.opened
    assert (opening.trigger, opening.over) == (Trigger.SPEECH, "a")
    assert opening.heard_ms == pytest.approx(5000, abs=500)
    assert not np.concatenate(room.speaker[-40:]).any()
    assert share_kept(room, voice) > 0.7


@pytest.mark.parametrize(("acoustics", "seconds"), [(Acoustics(), 3), (NO_ECHO, 0.4)])
@pytest.mark.parametrize("by_speech", [True, False])
def test_a_persons_wake_word_cuts_into_the_first_reply(acoustics, seconds, by_speech):
    room = room_with(acoustics, interrupt_by_speech=by_speech)
    room.announce("a", long_reply())
    room.run(seconds)
    speak(room, "Okay Nabu", 1000, 1.8)
    assert (room.opened[-1].trigger, room.opened[-1].over) == (Trigger.WAKE, "a")
    assert by_speech or len(room.opened) == 1


def test_a_resumed_reply_runs_to_its_end():
    room = room_with()
    room.announce("a", long_reply())
    room.run(4)
    speak(room, "Yeah", echo_level(room), 1.5)
    room.satellite.receive(events.NotHandled(room.opened[0].turn))
    assert room.run(15, until=lambda: has_played(room))
    assert len(room.opened) == 1


@pytest.mark.parametrize("by_speech", [True, False])
@pytest.mark.parametrize("after_the_end", [-0.2, 0, 0.2])
def test_a_short_yes_at_the_end_of_a_question_is_heard(after_the_end, by_speech):
    room = room_with(HARD_ROOM, interrupt_by_speech=by_speech)
    question = helen("That will unlock the front door, and leave it unlocked. Shall I?")
    room.announce("a", question, follow_up_ms=4000)
    room.run(len(question) / SPEAKER_RATE + HARD_ROOM.speaker_delay_ms / 1000 + after_the_end)
    voice = speak(room, "Yes", echo_level(room), 1.5)
    assert len(room.opened) == 1
    assert share_kept(room, voice) > 0.7


def test_played_waits_for_the_speakers_delay():
    room = room_with(HARD_ROOM)
    start, reply = room.now, helen("That will unlock the front door, and leave it unlocked. Shall I?")
    room.announce("a", reply)
    room.run(8, until=lambda: has_played(room))
    assert (room.now - start) / SECOND - len(reply) / SPEAKER_RATE == pytest.approx(0.23, abs=0.05)


@pytest.mark.slow
def test_a_television_that_was_already_on_does_not_cut_in():
    room = room_with()
    programme = say("And now the weather. Rain will spread from the west tonight, clearing by the morning.", "norman")
    room.speak(np.tile(programme, 4), 300)
    room.run(7)
    room.announce("a", long_reply())
    room.run(7)
    assert not room.opened
    speak(room, "Stop", 1500, 0.8)
    assert room.opened


def test_onboard_cancelling_leaves_the_microphone_alone():
    room = room_with(Acoustics(echo_gain_db=-35), onboard_echo=True)
    room.announce("a", long_reply())
    room.run(3)
    assert not room.opened
    assert share_kept(room, speak(room, "Stop", 500, 1.2)) == 1
