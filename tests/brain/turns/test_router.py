from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context, Ending
from helen_brain.core.rooms import RoomSettings
from helen_brain.errors import HelenError
from helen_brain.skills.timers.changes import apply
from helen_brain.turns.router import LONGEST_TEXT, mermaid
from support.routing import NOON, plan_for, routed, skills_with


@pytest.mark.parametrize(
    ("text", "node", "branch"),
    [
        ("Okay Nabu, what time is it?", "clock", "clock"),
        ("how much time did the reindex take", "live_question", "persona"),
        ("set a timer for ten minutes", "timer", "timer"),
        ("turn off the kitchen lights", "house", "house"),
        ("how full is the disk", "catalogue", "catalogue"),
        ("wipe the disk", "refusals", "refusal"),
        ("Helen, stop!", "control", "none"),
        ("yeah, stop", "control", "none"),
        ("where is the bus stop", "live_question", "persona"),
        ("could you say that again please", "control", "persona"),
        ("I didn't hear you, can you repeat that?", "control", "persona"),
        ("Sorry, what?", "control", "persona"),
        ("reboot the server", "other_order", "unsupported"),
        ("the weekly ingest failed", "live_question", "persona"),
        ("is the internet back", "catalogue", "catalogue"),
        ("go on", "nothing_more", "none"),
        ("yes", "stray_answer", "none"),
        ("how should I plan my training week", "referral", "persona"),
        ("what muscles does a squat work", "model", "persona"),
        ("...", "address", "none"),
    ],
)
def test_words_reach_their_node(text, node, branch):
    route = routed(text)
    assert (route.node, route.plan.branch) == (node, branch)


def test_only_a_direct_address_moves_the_floor():
    assert routed("Hank, what about Thursday?").floor == "hank"
    assert routed("I told Hank", floor="mike").floor == "mike"
    assert routed("what time is it", floor="oran").floor == "oran"


def test_helen_refers_a_personal_topic_and_keeps_the_floor():
    route = routed("what should I do about my knee")
    assert "Hank" in route.plan.reply
    assert route.floor == "helen"
    assert routed("what should I do about my knee", floor="hank").node == "model"


def test_a_room_can_keep_a_persona_out():
    rules = RoomSettings(personas=("helen",))
    refused, stand_in = routed("Oran, hello", rules=rules), routed("why is the sky blue", floor="oran", rules=rules)
    assert (refused.floor, refused.plan.reply) == ("helen", "Oran doesn't speak in this room.")
    assert (stand_in.floor, stand_in.speaker) == ("oran", "helen")


def test_neither_half_of_a_mixed_sentence_is_dropped():
    plan = plan_for("set a timer for 5 minutes and turn off the lights")
    assert [half.branch for half in plan.action.plans] == ["timer", "house"]
    assert plan.seconds == 300


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("set a timer for 2 hours", "set a timer for 1 hour and 10 minutes"),
        ("set a timer for 90 minutes", "set a timer for 2 and a half minutes"),
        ("set an alarm for 7", "set an alarm for 6 on Monday and Thursday"),
    ],
)
def test_the_end_of_a_sentence_is_no_afterthought_to_the_last_turn(earlier, text):
    first = plan_for(earlier)
    timers = apply(first.action, {}, Origin("desk"), NOON)[0]
    route = routed(text, context=Context(now=NOON, topic=first.topic), timers=list(timers.values()))
    assert route.node == "timer"
    assert all(draft.id not in timers for draft in route.plan.action.drafts)


def test_a_proposal_in_a_mixed_sentence_still_waits_for_its_yes():
    plan = plan_for("run the weekly ingest and tell me the time")
    assert plan.reply.endswith("Shall I?")
    assert plan.on_yes.action is not None
    assert [half.action for half in plan.action.plans] == [None, None]


@pytest.mark.parametrize(
    "text", ["set a timer for an hour and ten minutes", "remind me in an hour to shop and lock the door"]
)
def test_a_joint_inside_one_request_does_not_split_it(text):
    assert routed(text).node == "timer"


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("What time is it?", Ending.COMPLETE),
        ("Set a timer for", Ending.UNFINISHED),
        ("I'd like a large coffee with", Ending.UNFINISHED),
        ("I was wondering...", Ending.UNFINISHED),
        ("What is a heat sink for?", Ending.OPEN),
    ],
)
def test_the_words_say_whether_the_speaker_has_finished(text, ending):
    assert plan_for(text).ending is ending


def test_text_past_the_limit_is_refused():
    with pytest.raises(HelenError, match="limit is 4,000"):
        routed("a" * (LONGEST_TEXT + 1))


TELLING = "yes no run the ingest Hank , stop and turn off lights timer for ten minutes time what is it ? okay nabu"
WORDS = st.sampled_from(TELLING.split())


@given(st.text(max_size=80) | st.lists(WORDS, max_size=12).map(" ".join))
def test_any_words_get_one_plan_and_the_same_one_twice(text):
    first = routed(text)
    assert first == routed(text)
    assert first.plan.why
    assert first.plan.branch != "confirm"


def test_the_docs_show_the_graph_as_it_is():
    assert mermaid(skills_with()) in (Path(__file__).parents[3] / "docs/architecture.md").read_text()
