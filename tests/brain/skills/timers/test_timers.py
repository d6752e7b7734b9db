import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Ending
from helen_brain.skills.timers import Rehome, Timer
from helen_brain.skills.timers.changes import apply
from helen_brain.skills.timers.controls import cancel_plan
from helen_brain.skills.timers.record import MOST_AT_ONCE


@pytest.mark.parametrize(
    ("heard", "seconds", "reply"),
    [
        ("Start a 7-minute timer.", 420, "Timer set for 7 minutes."),
        ("Set the timer for seven minutes.", 420, "Timer set for 7 minutes."),
        ("Timer for half an hour.", 1800, "Timer set for 30 minutes."),
        ("Could you put a thirty second timer on?", 30, "Timer set for 30 seconds."),
        ("Set a second timer for 3 minutes.", 180, "Timer set for 3 minutes."),
        ("Set a timer for the rice for 12 minutes.", 720, "Rice timer set for 12 minutes."),
        ("Egg timer, 4 minutes.", 240, "Egg timer set for 4 minutes."),
        ("Start a timer named mac and cheese for 9 minutes", 540, "Mac and cheese timer set for 9 minutes."),
        ("Buzz me in an hour and a quarter.", 4500, "Timer set for 1 hour and 15 minutes."),
        ("Let me know when 5 minutes are up.", 300, "Timer set for 5 minutes."),
    ],
)
def test_a_timer_starts_and_is_read_back(home, heard, seconds, reply):
    assert home.route(heard).seconds == seconds
    assert home.say(heard) == reply
    assert [timer.left(home.now) for timer in home.pending] == [seconds]


@pytest.mark.parametrize(
    "heard",
    [
        "Stop.",
        "Stop it.",
        "Turn it off.",
        "Cancel.",
        "Pause.",
        "Don't set a timer for ten minutes.",
        "I set a timer for ten minutes yesterday.",
        "Turn off the lights in 5 minutes.",
        "Play The Final Countdown.",
        "Add an egg timer to my shopping list.",
        "Add alarm clock to my shopping list.",
        "What is a timer?",
        "How do timers work?",
        "Cancel my meeting.",
        "Pause the pizza.",
        "Make it warmer.",
        "Set the alarm to away.",
        "Turn on the alarm.",
        "Set the burglar alarm for 10 pm.",
        "Turn off the alarm.",
        "Turn off the smoke alarm.",
        "Is the alarm on?",
        "What's the alarm code?",
        "Are there any alarms in the lab?",
        "My alarm at 7 didn't ring.",
        "Remind me how this works.",
        "Remind me of the plan.",
        "Tell me about 911.",
        "How long until the shop closes?",
    ],
)
def test_what_is_not_ours_is_left_alone_while_a_timer_runs(home, heard):
    home.say("set a pizza timer for 10 minutes")
    assert home.route(heard) is None


@pytest.mark.parametrize(
    ("heard", "ending"),
    [
        ("Set a timer for", Ending.UNFINISHED),
        ("Set a timer for 12", Ending.UNFINISHED),
        ("Set a timer for two hours and", Ending.UNFINISHED),
        ("Wake me up at", Ending.UNFINISHED),
        ("Remind me to", Ending.UNFINISHED),
        ("Set a timer for three hours.", Ending.NARROWABLE),
        ("Set an alarm for 7.", Ending.NARROWABLE),
        ("Remind me at 5 to call Sam.", Ending.OPEN),
        ("Set a timer for twelve minutes.", Ending.COMPLETE),
        ("What time is my alarm set for?", Ending.COMPLETE),
    ],
)
def test_the_words_say_whether_to_wait(home, heard, ending):
    assert home.route(heard).ending is ending


def test_a_missing_length_is_asked_for(home):
    assert home.say("Set a pasta timer for...") == "For how long?"
    assert home.route("What's the weather?") is None
    assert home.say("Twelve.") == "12 minutes, or 12 seconds?"
    assert home.say("Minutes.") == "Pasta timer set for 12 minutes."


def test_words_just_after_a_start_join_it(home):
    home.say("Set a timer for three hours.")
    home.wait(2)
    assert home.route("And ten minutes.").seconds == 11400
    assert home.say("And ten minutes.") == "Timer set for 3 hours and 10 minutes."
    assert home.say("Call it brisket.") == "Brisket timer set for 3 hours and 10 minutes."
    assert [timer.left(home.now) for timer in home.pending] == [11398]
    home.wait(60)
    assert home.say("And ten minutes.") is None


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("Both.", []),
        ("All of them.", []),
        ("The first one.", [1200]),
        ("Cancel the second one.", [1000]),
        ("The one with 16 minutes left.", [1200]),
        ("The one with sixteen minutes forty", [1200]),
        ("The longer one.", [1000]),
        ("The one in the study.", [1000]),
        ("Two.", [1000]),
        ("Neither.", [1000, 1200]),
        ("Never mind.", [1000, 1200]),
        ("Turn on the lights.", [1000, 1200]),
        ("The one.", [1000, 1200]),
    ],
)
def test_twins_are_told_apart_by_time_left(home, answer, left):
    home.say("Set a timer for 20 minutes.")
    home.wait(200)
    home.say("Set a timer for 20 minutes.", room="Study")
    asked = home.say("Cancel the timer.")
    assert asked.startswith("Which one") and "16 minutes and 40 seconds left" in asked and "20 minutes left" in asked
    home.say(answer)
    assert [timer.left(home.now) for timer in home.pending] == left
    assert home.question is None


def test_an_ordinal_is_not_applied_to_a_list_that_has_changed(home):
    home.say("set a timer for 5 seconds and another for 10 minutes and another for 20 minutes")
    home.say("cancel the timer")
    home.wait(6)
    assert "changed nothing" in home.say("the second one")
    assert len(home.pending) == 2


def test_a_misheard_length_is_corrected_in_place(home):
    home.say("Set a timer for 50 minutes.")
    assert home.say("No, 15 minutes.") == "Timer set for 15 minutes."
    assert home.say("Make that 16.") == "Timer set for 16 minutes."
    assert [timer.left(home.now) for timer in home.pending] == [960]


def test_start_the_timer_resumes_one_that_is_paused(home):
    assert home.say("Start the timer.") == "For how long?"
    home.say("An hour and twenty.")
    home.say("Pause the timer.")
    assert home.say("Start the timer.").endswith("is running, with 1 hour and 20 minutes left.")


def test_timer_is_understood_without_its_last_sound(home):
    home.say("Timer for 5 minutes.")
    assert home.say("Pause time.") == "The 5-minute timer is paused with 5 minutes left."
    assert home.say("Cancel all times.") == "Cancelled the 5-minute timer."


def test_a_paused_timer_keeps_its_time(home):
    home.say("set a tea timer for 4 minutes")
    home.wait(60)
    assert home.say("pause it") == "The tea timer is paused with 3 minutes left."
    assert home.wait(3600) == []
    assert home.say("add a minute to the tea timer") == "Added 1 minute. The tea timer is paused with 4 minutes left."
    home.say("resume the timer")
    assert home.wait(239) == []
    assert [(due.timer.name, due.missed) for due in home.wait(1)] == [("tea", False)]


def test_taking_off_more_than_is_left_changes_nothing(home):
    home.say("timer for 5 minutes")
    assert "only 5 minutes left" in home.say("take ten minutes off the timer")
    assert home.say("shorten the timer by 2 minutes") == "Took off 2 minutes. The 5-minute timer has 3 minutes left."


def test_a_target_that_fits_nothing_never_widens(home):
    home.say("set a pasta timer for 5 minutes")
    for heard in ("cancel the pizza timer", "cancel the 10 minute timer", "cancel all timers in the study"):
        assert home.say(heard) == "I found no such timer. The pasta timer has 5 minutes left."
    assert home.say("cancel the pastor timer") == "Cancelled the pasta timer."


def test_cancelling_all_timers_spares_alarms(home):
    home.say("set two timers, one for 5 minutes and one for 10 minutes")
    home.say("wake me at 7")
    assert home.say("cancel all timers") == "Cancelled 2 timers."
    assert [timer.kind for timer in home.pending] == ["alarm"]


def test_stopping_a_ringing_timer_spares_the_other(home):
    home.say("set a pizza timer for 1 minute and an egg timer for 5 minutes")
    home.wait(60)
    assert home.say("Stop the timer.") == "Stopped the pizza timer. The egg timer has 4 minutes left."


def test_time_can_be_added_to_a_timer_that_has_just_rung(home):
    home.say("set a pizza timer for 10 minutes")
    home.wait(600)
    assert home.say("Two more minutes.") == "Snoozed for 2 minutes."
    assert [due.timer.name for due in home.wait(120)] == ["pizza"]


@pytest.mark.parametrize(
    ("heard", "reason"),
    [
        ("set a timer for 500 hours", "longest timer I can set is 7 days"),
        (f"set a timer for {'9' * 350} hours", "longest timer"),
        ("set a timer for 0 seconds", "shortest"),
        ("set a timer for -5 minutes", "set nothing"),
        ("set a timer for 5 or 10 minutes", "set nothing"),
        ("set an alarm for 25:00", "set nothing"),
        ("set an alarm for February 30 at 7", "set nothing"),
        ("set an alarm for 9 a.m. today", "already passed"),
        ("remind me in 500 days to move", "a year ahead"),
        ("remind me to stretch twice a day", "can't repeat it that way"),
        ("remind me to " + "go on and on " * 50, "too long"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_set_is_refused_in_words(home, heard, reason):
    assert reason in home.say(heard)
    assert home.timers == {}


def test_the_number_of_timers_is_limited(home):
    for _ in range(MOST_AT_ONCE):
        home.say("set a timer for 5 minutes")
    assert "Cancel one first" in home.say("set a timer for 5 minutes")
    assert len(home.timers) == MOST_AT_ONCE


PIECES = """set a timer for|set an alarm for|remind me|wake me|cancel|cancel the timer|pause|resume|snooze|add|take
|off|it|change the alarm to|make it|the|all|and|another|both|first|one|pizza|timer|alarms|to|at|in|for|7|0|12:30|pm
|midnight|10 minutes|3 hours|2 days|tomorrow|tonight|on weekdays
|february 29|how long is left|99999999999 weeks|and a half"""
SENTENCES = st.lists(st.sampled_from(PIECES.split("|")), min_size=1, max_size=5).map(" ".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(SENTENCES | st.text(max_size=20), st.sampled_from([0, 5, 600, 86400])), max_size=8))
def test_any_dialogue_leaves_timers_that_can_be_stored_and_lie_ahead(new_household, turns):
    home = new_household()
    home.say("set a pizza timer for 10 minutes and an alarm for 7 on weekdays")
    for text, pause in turns:
        assert home.route(text) == home.route(text)
        assert home.say(text) != ""
        home.wait(pause)
        for timer in home.timers.values():
            assert Timer.model_validate_json(timer.model_dump_json()) == timer
            assert timer.rang or timer.left(home.now) > 0


def test_stop_the_alarm_with_nothing_ringing_keeps_a_repeating_one(home):
    home.say("Set an alarm for 7 am on weekdays.")
    assert home.say("Stop the alarm.").startswith("Nothing is ringing.")
    assert len(home.pending) == 1
    home.say("Cancel it.")
    assert not home.pending


@pytest.mark.parametrize(
    ("length", "reply"),
    [
        ("10 minutes", "Timer set for 20 minutes."),
        ("45 seconds", "Timer set for 20 seconds."),
        ("an hour", "20 minutes, or 20 seconds?"),
    ],
)
def test_bare_number_keeps_the_unit(home, length, reply):
    home.say(f"set a timer for {length}")
    assert home.say("actually make that twenty") == reply


@pytest.mark.parametrize(
    ("heard", "answer", "seconds"),
    [
        ("timer for 1:30", "minutes", 90),
        ("timer for 1:30", "the first one", 5400),
        ("set a timer for one thirty", "an hour and a half", 5400),
        ("timer for 0:45", "minutes", 2700),
        ("timer for 1:30:15", None, 5415),
        ("timer for 2:30 minutes", None, 150),
    ],
)
def test_length_written_like_a_clock_is_asked_about_if_it_has_two_readings(home, heard, answer, seconds):
    reply = home.say(heard)
    if answer:
        assert (reply[-1], home.pending) == ("?", [])
        home.say(answer)
    assert [timer.seconds for timer in home.pending] == [seconds]


@pytest.mark.parametrize(
    ("exception", "left"),
    [("except the pasta one", [600]), ("but the 5 minute timer", [300]), ("except the rice", [600, 300, 420])],
)
def test_exception_is_spared_and_an_unknown_one_spares_all(home, exception, left):
    for heard in ("pasta timer for 10 minutes", "timer for 5 minutes", "timer for 7 minutes"):
        home.say(heard)
    home.say(f"cancel all timers {exception}")
    assert [timer.seconds for timer in home.pending] == left


@pytest.mark.parametrize(("room", "names"), [("Kitchen", ("first", "second")), ("Study", ("Kitchen", "Study"))])
def test_equal_timers_are_told_apart(home, room, names):
    home.say("timer for 9 minutes")
    home.say("timer for 5 minutes")
    kept = list(home.timers)
    home.say("timer for 5 minutes", room)
    options = " or ".join(f"the {name} 5-minute timer with 5 minutes left" for name in names)
    assert home.say("cancel the 5 minute timer") == f"Which one: {options}?"
    home.say(f"cancel the {names[1]} 5-minute timer")
    assert list(home.timers) == kept


def test_timers_follow_a_satellite_to_its_new_room(home):
    home.say("timer for 5 minutes")
    home.say("timer for 9 minutes", "Study")
    moved = Origin("Kitchen", "Scullery")
    changed, _ = apply(Rehome(), home.timers, moved, home.now)
    assert [(timer.seconds, timer.origin) for timer in changed.values()] == [(300, moved)]


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        ("A timer for 5 minutes and another for 10.", [300, 600]),
        ("timer for 2 > and a half minutes", [150]),
        ("timer for 1:30 > seconds", [90]),
        ("timer for 1:30 > the longer one", [5400]),
        ("timer for 2 hours > and a half", [9000]),
        ("timer for 2 minutes > now 10 minutes", [120]),
        ("timer for 2 minutes > sorry, make it 3 minutes", [180]),
        ("timer for 2 minutes > timer for 3 minutes > cancel the timer > cancel all alarms", [120, 180]),
        ("timer for 2 minutes > timer for 3 minutes > cancel the timer > timers", [120, 180]),
        ("pasta timer for 2 minutes > egg timer for 3 minutes > pause the egg timer > cancel the paused timer", [120]),
    ],
)
def test_a_dialogue_ends_with_what_was_meant(home, turns, left):
    for heard in turns.split(" > "):
        home.say(heard)
    assert [timer.left(home.now) for timer in home.pending] == left


def test_a_reply_has_the_scopes_of_the_timers_that_it_is_about(home):
    home.say("set a tea timer for 5 minutes and a steak timer for 9 minutes")
    tea = home.pending[0]
    home.timers[tea.id] = tea.model_copy(update={"scopes": ("hank",)})
    assert home.route("how long on the steak").scopes == set()  # though "steak" has "tea" in it
    for heard in ("how long on the tea", "what timers do I have", "cancel the timer", "cancel the rice timer"):
        assert home.route(heard).scopes == {"hank"}
    for heard, scopes in (("pause the steak timer", set()), ("pause the tea timer", {"hank"}), ("cancel it", {"hank"})):
        home.topic = home.route("how long on the tea").topic
        assert apply(home.route(heard).action, home.timers, tea.origin, home.now)[1].scopes == scopes


def test_the_button_of_a_timer_that_has_gone_fails_in_words(home):
    _, outcome = apply(cancel_plan("gone").action, {}, Origin("page"), home.now)
    assert (outcome.ok, outcome.text) == (False, "That has already finished.")
