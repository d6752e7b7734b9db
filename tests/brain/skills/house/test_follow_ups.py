import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context
from helen_brain.skills.house.asking import FOLLOW_UPS
from helen_brain.skills.house.jobs import step_for
from helen_brain.skills.house.request import Act
from helen_brain.skills.timers.changes import apply
from helen_brain.turns.actions import Stop
from support.routing import routed

STILL_WAITS = 'That was for later. Say "cancel the scheduled command" to drop it.'
DONE_ALREADY, WHOLE_TIME = FOLLOW_UPS.say("done_already"), FOLLOW_UPS.say("whole_time")


@pytest.fixture
def talk(say):
    def last_plan(turns):
        plan = None
        for heard in turns.split(" > "):
            plan = plan.on_yes if heard == "yes" else say(heard, after=plan)
        return plan

    return last_plan


def calls(plan, house):
    steps = (
        (id_, step_for(order.change, house.entities[id_], house.states[id_]))
        for order in plan.action.orders
        for id_ in order.entity_ids
    )
    return ", ".join(" ".join([id_, step.service, *map(str, step.data.values())]) for id_, step in steps)


@pytest.mark.parametrize(
    ("turns", "made"),
    [
        ("turn on the kitchen lights > now red", "light.kitchen turn_on [0, 100]"),
        ("turn on the kitchen lights > 30%", "light.kitchen turn_on 30"),
        ("turn on the kitchen lights > brighter", "light.kitchen turn_on 70"),
        ("turn on the kitchen lights > that's too bright", "light.kitchen turn_on 30"),
        ("turn on the kitchen lights > and the kettle", "switch.kettle turn_on"),
        ("turn off the kitchen and garage lights > back on", "light.kitchen turn_on, light.garage turn_on"),
        ("dim the lights > a bit more", "light.study_ceiling turn_on 40"),
        ("dim the lights > too much", "light.study_ceiling turn_on 60"),
        ("dim the lights > less > up", "light.study_ceiling turn_on 70"),
        ("dim the lights > and the kitchen too", "light.kitchen turn_on 30"),
        ("close the blinds > same in the bedroom", "cover.bedroom close_cover"),
        ("turn the TV up > a bit more", "media_player.tv volume_set 0.45"),
        ("set the thermostat to 21 > actually make that 22", "climate.ecobee set_temperature 22.0"),
        ("set the thermostat to 21 > two degrees warmer", "climate.ecobee set_temperature 22.0"),
        ("turn on the kitchen lights > 10% brighter", "light.kitchen turn_on 60"),
        ("turn the TV up > pause", "media_player.tv media_pause"),
        ("pause the TV > resume", "media_player.tv media_play"),
        ("add tea to the shopping list > and butter too", "todo.shopping_list add_item butter"),
        ("turn on the lights > undo that", "light.study_ceiling turn_on, light.desk turn_off"),
        ("make the kitchen lights red > undo that", "light.kitchen turn_on 3000"),
        ("set the thermostat to 25 > put it back", "climate.ecobee set_temperature 20.0"),
        ("unlock the back door > yes > undo", "lock.back lock"),
        ("turn on the kitchen lights > now turn off the lamp", "light.desk turn_off"),
    ],
)
def test_follow_up_leans_on_the_last_command(talk, house, turns, made):
    assert calls(talk(turns), house) == made


@pytest.mark.parametrize(
    ("turns", "targets"),
    [
        ("lock the front door > undo that", "lock.front"),
        ("close the garage > up", "cover.garage"),
        ("unlock the back door > yes > and the front door too", "lock.front"),
        ("dim the lights > what about the kitchen", "light.kitchen"),
        ("dim the lights > and the kitchen?", "light.kitchen"),
        ("turn on the garage light > no, the kitchen", "light.garage light.kitchen"),
    ],
)
def test_follow_up_that_opens_or_is_unsure_needs_a_yes(talk, turns, targets):
    plan = talk(turns)
    assert (plan.action, plan.on_yes.targets) == (None, tuple(targets.split()))


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        ("is the kitchen light on > and the garage?", "No, the Garage Light is off."),
        ("dim the lights > and the pantry too", "I don't know any pantry in this house."),
        ("set the thermostat to 21 > a bit more", "Up or down?"),
        ("turn off the kitchen lights > at 8", DONE_ALREADY),
        ("turn off the kitchen lights > no, in ten minutes", DONE_ALREADY),
        ("turn off the kitchen lights in ten minutes > actually make that twenty", WHOLE_TIME),
        ("turn off the kitchen lights in ten minutes > at 8", WHOLE_TIME),
        ("turn off the kitchen lights in ten minutes > actually, don't", STILL_WAITS),
        ("run party time > undo that", "I can't undo that."),
        ("unlock the back door > undo that", "I can only undo your last request, and that changed nothing."),
    ],
)
def test_follow_up_that_changes_nothing_says_so(talk, turns, reply):
    plan = talk(turns)
    assert (plan.targets, plan.reply) == ((), reply)


@pytest.mark.parametrize(
    "turns",
    [
        "now red",
        "undo that",
        "dim the lights > ok cool",
        "dim the lights > and the meaning of life",
        "is the kitchen light on > off",
        "unlock the back door > and the front door too",
        "add tea to the shopping list > and good night",
    ],
)
def test_other_words_are_no_follow_up(talk, turns):
    assert talk(turns) is None


def test_follow_up_to_a_command_for_later_is_for_later_too(talk):
    first = talk("turn off the kitchen lights in ten minutes")
    assert talk("turn off the kitchen lights in ten minutes > and the hall too").action.due == first.action.due


@pytest.mark.parametrize(
    ("turns", "stored"),
    [
        ("turn off the kettle in ten minutes > no, twenty minutes", ["Mon 15:20 turn off the Kettle"]),
        ("turn off the kettle at 7 > no, at 8 > make it half an hour", ["Mon 15:30 turn off the Kettle"]),
        ("turn on the kettle tomorrow at 7 am > no, at 8", ["Tue 08:00 turn on the Kettle"]),
        ("turn on the kettle at 7 pm > make that 7:30", ["Mon 19:30 turn on the Kettle"]),
        ("turn off the kettle at 7 > no, on", ["Mon 19:00 turn on the Kettle"]),
        ("turn off the kitchen lights at 7 > no, the garage light", ["Mon 19:00 turn off the Garage Light"]),
        ("set the thermostat to 19 at 10 pm > no, 18", ["Mon 22:00 set the Ecobee to 18 degrees"]),
        ("turn on the desk lamp at 7 > make it red", ["Mon 19:00 turn on the Desk Lamp and set the Desk Lamp to red"]),
        ("at 7 turn off the kettle and lock the front door > no, at 8",
         ["Mon 20:00 turn off the Kettle and lock the Front Door"]),
        ("unlock the back door at 7 > yes > no, at 8", ["Mon 19:00 unlock the Back Door"]),
        ("unlock the back door at 7 > yes > no, at 8 > yes", ["Mon 20:00 unlock the Back Door"]),
        ("turn off the kettle at 7 > and the desk lamp too",
         ["Mon 19:00 turn off the Kettle", "Mon 19:00 turn off the Desk Lamp"]),
    ],
)  # fmt: skip
def test_change_of_mind_replaces_the_command_for_later(talk, now, turns, stored):
    said, timers = turns.split(" > "), {}
    for count in range(len(said)):
        if action := talk(" > ".join(said[: count + 1])).action:
            timers |= apply(action, timers, Origin("desk"), now)[0]
    assert [f"{timer.due:%a %H:%M} {timer.name}" for timer in timers.values()] == stored


@pytest.mark.parametrize(("state", "halted"), [("closing", ("cover.study",)), ("closed", ())])
def test_a_bare_stop_halts_a_cover_only_while_it_moves(say, build_house, now, state, halted):
    closed = say("close the study blind")
    house = build_house([("cover.study", "Study Blind", "study", state, {"device_class": "blind"})])
    plan = routed("Stop!", context=Context(now=now, room="study", topic=closed.topic), house=house).plan
    assert plan.targets == halted
    assert [order.change.act for order in plan.action.orders] == [Act.STOP] if halted else plan.action == Stop()
