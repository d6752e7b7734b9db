import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.speech.transcript import Transcript, believed, hints_for_free_speech, repeats_itself
from helen_brain.speech.utterance import FRAME_BYTES, Span, Utterance
from helen_brain.turns.addressee import Overheard, reason_to_ignore
from helen_brain.turns.endpoint import joined, leading_command, pause_needed
from support.routing import plan_for


def utterance(frames, wake_frames=0):
    """In `frames`, # is a frame of speech, - one of distant speech, and . one of silence."""
    grown = Utterance(wake_frames * 0.032)
    for frame in frames:
        level = {"#": 5000, "-": 300, ".": 10}[frame]
        grown.add(np.full(FRAME_BYTES // 2, level, np.int16).tobytes(), 0.0 if frame == "." else 1.0)
    return grown


def test_a_wake_word_set_off_by_a_pause_is_left_out():
    heard = utterance("..########......#####..", wake_frames=11)
    assert heard.speech() == Span(16, 21)
    assert not heard.holds_wake_word(heard.speech())
    assert utterance("..########......", wake_frames=11).speech() is None


def test_a_request_in_the_same_breath_keeps_all_its_audio():
    heard = utterance("..#################..", wake_frames=11)
    assert heard.speech() == Span(2, 19)
    assert heard.holds_wake_word(heard.speech())


def test_distant_talk_is_told_from_the_speaker():
    heard = utterance("---##########-------------")
    assert heard.foreground(heard.speech()) == Span(3, 13)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(1, 900), st.integers(1, 15)), min_size=1, max_size=5))
def test_long_speech_is_cut_into_windows_that_fit_and_lose_nothing(runs):
    heard = utterance("".join("#" * speech + "." * pause for speech, pause in runs))
    audio = [heard.audio(window) for window in heard.windows(heard.speech())]
    assert max(map(len, audio)) <= 30 * 32000
    assert b"".join(audio)[: len(heard.audio(heard.speech()))] == heard.audio(heard.speech())


@pytest.mark.parametrize(
    ("transcript", "voiced", "expected"),
    [
        (Transcript("Thanks for watching!"), 2, ""),
        (Transcript("you"), 0.5, ""),
        (Transcript("[door closes]"), 1, ""),
        (Transcript("Turn on the lights."), 0.2, ""),
        (Transcript("Turn on the lights.", -1.0), 1, ""),
        # As large-v3-turbo heard a hum, talk behind a wall, and a command in a loud kitchen.
        (Transcript("Hey, hey.", -1.08), 0.48, ""),
        (Transcript("Did waste the classes?", -0.97), 1.5, ""),
        (Transcript("Run Partish Link.", -0.72), 0.74, "Run Partish Link."),
        (Transcript("Turn on the lights."), 0.8, "Turn on the lights."),
        (Transcript("Thank you."), 0.15, ""),
        (Transcript("Thank you."), 0.45, "Thank you."),
        (Transcript("Yes."), 0.2, "Yes."),
    ],
)
def test_words_need_the_voice_to_carry_them(transcript, voiced, expected):
    assert believed(transcript, voiced) == expected


def test_a_stutter_of_the_recogniser_is_noticed():
    assert repeats_itself("Set the lamp to red. Set the lamp to red.")
    assert not repeats_itself("It is very very cold.")


def test_a_finished_command_needs_less_pause_than_a_question_or_a_fragment():
    command, question, fragment = (
        pause_needed(plan_for(text), 1) for text in ("What time is it?", "Why is the sky blue?", "Set a timer for")
    )
    assert command < question < 1 < fragment


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Set a timer for ten minutes. Rain is expected across the north.", "Set a timer for ten minutes."),
        ("Set a timer for ten minutes. No, wait, I will do it myself.", None),
        ("Set a timer for ten minutes. Oh, scratch that, it is done.", None),
        ("It rained all day. Set a timer for ten minutes.", None),
    ],
)
def test_only_unrelated_talk_is_cut_from_a_command(text, command):
    assert leading_command(text, plan_for) == command


@pytest.mark.parametrize(
    ("first", "rest", "expected"),
    [
        ("What time is it?", "in Tokyo?", "What time is it in Tokyo?"),
        ("Why is the sky blue?", "and not green?", "Why is the sky blue and not green?"),
        ("Set a timer for ten minutes.", "what time is it", "what time is it"),
        ("Set a timer for ten minutes.", "because of the eggs", "because of the eggs"),
    ],
)
def test_resumed_speech_is_joined_unless_that_would_act_twice(first, rest, expected):
    assert joined(first, plan_for(first), rest, plan_for) == expected


def ignored(text, **how):
    usual = {"woken": False, "over_reply": True, "answers_reply": False, "offers_choice": False, "own_words": ""}
    usual |= {"below_speaker_db": 0, "turns_without_wake": 0, "needs_wake_word": False}
    return reason_to_ignore(Overheard(text=text, plan=plan_for(text), **usual | how)) is not None


def test_signs_of_attention_are_no_turn():
    assert all(map(ignored, ["Mm-hm.", "Yeah.", "uh-huh", "Okay, right."]))
    assert not any(map(ignored, ["Yeah, stop.", "No.", "What about Friday?"]))
    assert not ignored("Yeah.", answers_reply=True)


def test_her_own_words_are_no_turn():
    assert ignored("Shall I?", over_reply=False, own_words="It takes a minute. Shall I?")
    assert ignored("turn off the lights", own_words="You can say turn off the lights at")
    assert ignored("Let's", own_words="Let me think.")
    assert not ignored("Why?", own_words="Let me think.")
    assert not ignored("stop", own_words="The next stop")
    assert not ignored("the tea timer", over_reply=False, own_words="Egg or the tea timer?", offers_choice=True)


def test_a_television_cannot_keep_the_conversation_going():
    assert ignored("and now the weather", turns_without_wake=5)
    assert ignored("and now the weather", below_speaker_db=20)
    assert not ignored("stop", turns_without_wake=9)
    assert not ignored("and now the weather", turns_without_wake=9, woken=True)


def test_a_wake_word_room_hears_only_stop_over_a_ringing_timer():
    assert ignored("what time is it", needs_wake_word=True)
    assert not ignored("stop", needs_wake_word=True)


@pytest.mark.parametrize(
    ("text", "hints"),
    [
        ("Could you switch off the standing light for me?", None),
        ("Set a timer for an hour and ten minutes.", None),
        ("Hank, how far should I run on Sunday?", ["Hank"]),
        ("Why do we say thank you so often?", []),
    ],
)
def test_names_bias_only_a_request_that_is_about_them(text, hints):
    assert hints_for_free_speech(text, ["Hank", "timers", "Standing Light"]) == hints


def test_a_timer_that_could_go_on_waits_only_where_late_words_would_be_lost():
    whole_minutes, seconds = plan_for("Set a timer for two minutes."), plan_for("Set a timer for forty seconds.")
    assert pause_needed(whole_minutes, 1, hears_on=False) > 0.6 > pause_needed(whole_minutes, 1)
    assert pause_needed(seconds, 1, hears_on=False) < 0.3


@pytest.mark.parametrize(
    ("text", "is_quick"), [("How full is the disc?", True), ("Where am I?", True), ("How much memory", False)]
)
def test_a_phrasing_said_in_full_ends_early_however_it_is_spelt(text, is_quick):
    assert (pause_needed(plan_for(text), 1) < 0.3) == is_quick
