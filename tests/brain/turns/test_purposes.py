"""An everyday request that no skill can read is offered back in its plainest form."""

from datetime import date

import pytest

from helen_brain.adapters.sorting import purposes
from helen_brain.core.plan import Context
from helen_brain.language.sentence import read
from helen_brain.turns.purposes import plain_sentences
from support.houses import NOW, make_house
from support.routing import routed

HOUSE, TODAY = make_house(), date(2027, 3, 1)


def plan_for(text):
    return routed(text, house=HOUSE, context=Context(now=NOW, room="study")).plan


@pytest.mark.parametrize(
    ("heard", "offer"),
    [
        ("Set up a lunch thing Friday", "add an event to my calendar Friday"),
        ("bing up my list", "what's on my shopping list"),
        ("get rid of Tuesday the 5ths dinner", "cancel an event"),
        ("slow your roll", "speak more slowly"),
    ],
)
def test_it_is_offered_and_nothing_is_done(heard, offer):
    plan = plan_for(heard)
    assert plan.reply.startswith(f"Did you mean: {offer}") and plan.action is None


@pytest.mark.parametrize("heard", ["Order a pizza", "What's my passport number?", "Why do onions make you cry?"])
def test_other_business_gets_no_offer(heard):
    assert plan_for(heard).on_yes is None


@pytest.mark.parametrize(
    ("purpose", "heard", "sentences"),
    [
        ("alarm", "buzz my phone at 6 am", ["set an alarm at 6 am", "set an alarm"]),
        ("add_event", "a party at 3 pm in Goshen on May fifth for Dan", ["add an event to my calendar"]),
        ("add_item", "I don't want eggs", []),
        ("add_item", "start a new list", []),
    ],
)
def test_a_time_is_kept_whole_or_left_out_and_a_not_is_no_request(purpose, heard, sentences):
    assert list(plain_sentences(purpose, read(heard), TODAY)) == sentences


def test_each_learnt_purpose_has_a_sentence():
    names, _ = purposes._learnt()
    assert all(next(plain_sentences(name, read("so"), TODAY)) for name in names[1:])


def test_she_says_what_the_house_lacks_for_it():
    order, question = (
        plan_for("To my domestic task list please add paint kitchen"),
        plan_for("What items do I need to do?"),
    )
    assert order.action is None and order.reply == question.action.lack == "I don't know any to do list in this house."
