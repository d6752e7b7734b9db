import numpy as np
import pytest

from helen_proto.link import SPEAKER_RATE
from helen_satellite.audio import SPEAKER_FRAME
from helen_satellite.playback import FADE_IN, REWIND, Playback

RAMP = np.arange(1000, 1000 + SPEAKER_RATE, dtype=np.int16)


def render(playback, frames, in_conversation=True):
    return np.concatenate([playback.render(in_conversation) for _ in range(frames)])


def test_chunks_of_any_size_play_unchanged():
    playback = Playback()
    for chunk in np.split(RAMP, [1, 440, 5000]):
        playback.enqueue(chunk.tobytes())
    assert np.array_equal(render(playback, 50), RAMP)


def test_a_pause_fades_in_five_milliseconds_and_resumes_a_little_earlier():
    playback = Playback()
    playback.enqueue(RAMP.tobytes())
    render(playback, 25)
    playback.pause()
    fade = render(playback, 10)
    assert fade[0] == RAMP[25 * SPEAKER_FRAME]
    assert not fade[len(FADE_IN) :].any()
    assert np.abs(np.diff(fade)).max() < 200
    playback.resume()
    resumed = render(playback, 60)[len(FADE_IN) :]
    assert np.array_equal(resumed[resumed > 0], RAMP[25 * SPEAKER_FRAME + 2 * len(FADE_IN) - REWIND :])


def test_sound_counts_as_heard_only_after_the_speakers_delay():
    playback = Playback()
    playback.enqueue(RAMP.tobytes())
    render(playback, 50)
    assert (playback.heard_ms(200), playback.drained(200)) == (800, False)
    render(playback, 10)
    assert (playback.heard_ms(200), playback.drained(200)) == (1000, True)


@pytest.mark.parametrize(("listening_frames", "wait_frames"), [(0, 20), (15, 5), (100, 0)])
def test_a_sleeping_speaker_is_woken_before_the_first_word(listening_frames, wait_frames):
    playback = Playback(speaker_wake_ms=400)
    assert not render(playback, 5, in_conversation=False).any()
    before = [playback.render(True) for _ in range(listening_frames)]
    playback.enqueue(RAMP.tobytes())
    played = np.concatenate([*before, render(playback, 80)])
    start = (listening_frames + wait_frames) * SPEAKER_FRAME
    assert all(0 < np.abs(frame).max() < 100 for frame in played[:start].reshape(-1, SPEAKER_FRAME))
    assert np.abs(played[start : start + len(RAMP)] - RAMP).max() < 100
