"""What is left out of a request about a list or a calendar, or taken back."""

import pytest

from helen_brain.core.plan import Context
from helen_brain.language.sentence import read
from helen_brain.skills.house.facts import find_fact
from helen_brain.skills.house.routing import route_taking_back
from support.houses import NOW, make_house

HOME = make_house(
    [
        ("calendar.family", "Family", None, "off", {"supported_features": 7}),
        ("todo.shopping_list", "Shopping List", None, "2", {}),
        ("light.lamp", "Lamp", None, "off", {}),
    ]
)


@pytest.mark.parametrize(
    "heard",
    [
        "Clear my calendar on Friday except lunch with Gran",
        "Cancel everything on Thursday but swimming",
        "Clear my calendar on Friday, leave swimming",
        "Put yoga on the calendar on Friday instead of Thursday",
        "Clear everything off the shopping list except the butter",
        "Clear everything off the shopping list apart from the pears",
        "Clear the list. Keep the butter",
        "Add ham but not cheese to the shopping list",
        "Add ham and no cheese to the shopping list",
    ],
)
def test_exception_is_declined(say, heard):
    plan = say(heard, house=HOME)
    assert (plan.action, plan.on_yes, plan.question) == (None, None, None)
    assert "I changed nothing" in plan.reply


@pytest.mark.parametrize(
    ("heard", "wanted"),
    [
        ("Add tea and jam to the list", [("remove_item", "tea"), ("remove_item", "jam")]),
        ("Put tennis on the calendar Saturday at two", [("cancel_event", "tennis")]),
        ("What's on the list?", None),
        ("Turn on the lamp", None),
    ],
)
def test_what_was_just_added_is_taken_back(say, heard, wanted):
    last = say(heard, house=HOME)
    plan = route_taking_back(last, Context(now=NOW, room="study", topic=last.topic), HOME)
    assert (plan and [(order.change.act, order.change.value) for order in plan.action.orders]) == wanted


def test_event_is_sought_in_the_words_as_said():
    question = read("Where in the calendar is Ella's swimming lesson?")
    (order,) = find_fact(question, None, Context(now=NOW, room="study"), HOME).action.orders
    assert order.change.value == "Ella's swimming lesson"
