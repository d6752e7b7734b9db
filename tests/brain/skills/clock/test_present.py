import pytest

from support.routing import plan_for


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("what kind of time is it getting to be", "It's 12:00"),
        ("is it still the morning", "It's 12:00"),
        ("which day have we reached", "It's Monday, March 1, 2027."),
        ("is it the third today", "No, it's Monday, March 1, 2027."),
    ],
)
def test_a_loose_question_about_the_present_is_answered(question, reply):
    plan = plan_for(question)
    assert (plan.branch, plan.reply[: len(reply)]) == ("clock", reply)


@pytest.mark.parametrize(
    "question",
    [
        "When did the baby last have medicine?",
        "What time does the shop close?",
        "what time is dinner",
        "what time is it on",
        "what time do I get in",
        "what day was it",
        "what time is that",
        "when did the war end",
    ],
)
def test_the_present_is_no_answer_about_an_event(question):
    assert plan_for(question).branch != "clock"
