"""Lists, in the words that people use."""

import pytest

from support.houses import THINGS, make_house

HOME = make_house([*THINGS, ("todo.jobs", "To-do", None, "1", {}), ("todo.kitchen", "Kitchen", None, "0", {})])


def last_of(say, talk):
    plan = None
    for heard in talk.split(" > "):
        plan = say(heard, after=plan, house=HOME)
    return plan


def orders(plan):
    found = ((one.change.act, one.change.value, one.change.form, one.entity_ids[0]) for one in plan.action.orders)
    return "; ".join(" ".join(filter(None, parts)) for parts in found).replace(" todo.shopping_list", "")


@pytest.mark.parametrize(
    ("talk", "wanted"),
    [
        ("on the shopping list, remove jam and add tea", "remove_item jam; add_item tea"),
        ("we've run out of rice so put it on the list", "add_item rice"),
        ("add oats to the list unless they're already on it", "add_item oats once"),
        ("put paint the fence on my list of chores", "add_item paint the fence todo.jobs"),
        ("pull up the shopping list", "read_list"),
        ("how many things are on the list", "read_list count"),
        ("what do we still have to do", "read_list todo.jobs"),
        ("Is milk on the shopping list? > and bread?", "read_list bread"),
        ("Is milk on the shopping list? > add it", "add_item milk once"),
        ("Add milk to the shopping list > eggs too", "add_item eggs"),
        ("Add bees to the shopping list > No, I said peas", "remove_item bees; add_item peas"),
        ("take milk off the shopping list > and eggs", "remove_item eggs"),
        ("Mark call the plumber as done", "complete_item call the plumber todo.jobs"),
        ("add tea to the list > take it off", "remove_item tea"),
        ('add "do not disturb sign" to the list', "add_item do not disturb sign"),
        ("check my list and turn on the kettle", "read_list; on switch.kettle"),
        ("put the lights on in the kitchen", "on light.kitchen"),
    ],
)
def test_list_is_read_or_changed(say, talk, wanted):
    assert orders(last_of(say, talk)) == wanted


@pytest.mark.parametrize(
    ("heard", "wanted"),
    [
        ("Clear the shopping list", "clear_list"),
        ("take everything off my to-do list", "clear_list todo.jobs"),
        ("remove the completed items from the list", "clear_list ticked"),
        ("Take the milk off", "remove_item milk"),
        ("what's on the list > I've got the butter", "complete_item butter"),
        ("we're out of coffee", "add_item coffee"),
        ("I nearly forgot, add tea to the shopping list for Gran", "add_item tea"),
        ("I need limes on the shopping list", "add_item limes"),
    ],
)
def test_clearing_and_hints_need_a_yes(say, heard, wanted):
    plan = last_of(say, heard)
    assert (plan.action, orders(plan.on_yes)) == (None, wanted)


@pytest.mark.parametrize(
    "talk",
    [
        "I'm going to put the milk on the list",
        "don't clear the shopping list",
        "should I add milk to the shopping list",
        "delete the shopping list",
        "put in an order for everything on the shopping list",
        "mark the reminder as done",
        "print my shopping list",
        "read my list of reminders",
        "add tea to the list > me too",
        "add tea to the list > add dentist on Friday",
        "add something to the list > clear the list",
    ],
)
def test_near_miss_does_nothing_unasked(say, talk):
    plan = last_of(say, talk)
    assert plan is None or plan.action is None
