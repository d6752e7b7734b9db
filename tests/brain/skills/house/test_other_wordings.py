"""Questions and orders that the house's grammar misses."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helen_brain.core.facts import HOUSE
from helen_brain.core.meaning import Meaning
from helen_brain.core.plan import Context
from helen_brain.language.sentence import read
from helen_brain.skills.house import Absent
from helen_brain.skills.house.facts import find_fact
from helen_brain.skills.house.fetching import query_for, say_fetched
from helen_brain.skills.house.offers import house_offers
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.values import rounded
from support.houses import NOW, SENSORS, THINGS, make_house
from support.routing import routed

HOME = make_house(THINGS + SENSORS)
STUDY = Context(now=NOW, room="study")


def plan_for(text, house=HOME):
    return routed(text, house=house, context=STUDY).plan


def fact_for(text, house=HOME, kind="question", subject=""):
    return find_fact(read(text), Meaning(kind, subject), STUDY, house)


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Is everything locked up?", "No, the Bathroom Window is open. The Front Door is unlocked."),
        ("did we leave anything open", "The Bathroom Window is open. The Front Door is unlocked."),
        ("Is the ZFS pool healthy?", "The ZFS pool status is DEGRADED."),
        ("how full is the zfs pool", "The ZFS pool usage is 58.3%."),
        ("is the dishwasher finished", "The Dishwasher status is running."),
        ("is the dishwasher on", "The Dishwasher status is running."),
        ("how much power is the dishwasher using", "The Dishwasher power is 1843 W."),
        ("has the washing machine finished", "The Washer time remaining is 42 minutes."),
        (
            "which bin goes out this week",
            "The Next bin collection is Recycling. The Garden waste collection is on Thursday.",
        ),
        ("how long will the UPS last", "The UPS runtime is 42 minutes."),
        ("what's the wake up time", "The Wake up time is tomorrow at 6:45 am."),
        ("how much energy have we used today", "The Energy today is 7.4 kWh."),
        ("is the car plugged in", "The Car charger is plugged in."),
        ("does the printer need ink", "The Printer black toner is 12%."),
        ("what's the firmware version", "The Firmware version is 2024.10."),
        ("is the house empty", "Jane is at Work."),
        (
            "did I leave anything on upstairs",
            "The Bedside Lamp, the Ceiling Light in the Bedroom and the Bedroom Fan are on.",
        ),
        ("which lists have I set up so far", "You have the Shopping List."),
        # The grammar's own questions.
        ("is the kettle open", "The Kettle is off."),
        ("is the zfs pool status on", "The ZFS pool status is DEGRADED."),
        ("what's the temperature of the kettle", "I have no temperature reading for the Kettle."),
        ("what's the temperature of the oven", "I don't know any oven in this house."),
        ("how warm is it in the kitchen", "I don't know of any thermometers in the Kitchen."),
    ],
)
def test_question_gets_the_thing_that_it_asks_about(heard, reply):
    plan = plan_for(heard)
    assert (plan.branch, plan.reply, plan.action, plan.scopes) == ("house", reply, None, {HOUSE})


@pytest.mark.parametrize(
    ("heard", "subject"),
    [
        ("when is the boiler's warranty up?", "device_state"),
        ("how old is the boiler", "climate"),
        ("where is the boiler", "climate"),
        ("how much did the boiler cost", "energy"),
        ("was the ZFS pool healthy yesterday", "device_state"),
        ("was the front door locked last night", "security"),
        ("who turned the kitchen spots on", "device_state"),
        ("how much electricity did we use yesterday", "energy"),
        ("how much power are we using", "energy"),
        ("when is the next backup", "device_state"),
        ("when does the dishwasher finish", "device_state"),
        ("is the car locked", "security"),
        ("is tesco open", "security"),
        ("what does Jane like", "people"),
        ("how high is the pollen today", "weather"),
        ("set wake up time to 6:45", "device_state"),
    ],
)
def test_no_reading_stands_in_for_another(heard, subject):
    assert fact_for(heard, subject=subject) is None


@pytest.mark.parametrize("heard", ["how does a boiler work", "what is a UPS", "how does the dishwasher work"])
def test_talk_gets_no_facts(heard):
    assert fact_for(heard, kind="talk") is None


def test_an_order_gets_no_reading():
    assert "tomorrow at" not in plan_for("Set wake up time to 6:45").reply


def test_a_part_of_a_machine_is_not_the_machine():
    house = make_house([("switch.lock", "Dishwasher Child Lock", None, "on", {})])
    assert plan_for("is the dishwasher on", house).reply == "I don't know any dishwasher."


def test_an_attribute_is_said_but_never_a_secret():
    house = make_house([("media_player.tv", "TV", None, "on", {"source": "HDMI 2", "access_token": "abc"})])
    assert fact_for("which source is the TV on", house).reply == "The source of the TV is HDMI 2."
    assert fact_for("which access token has the TV got", house) is None


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.sampled_from(["locked", "locked", "unlocked", "jammed", "open", "unavailable", "unknown"]), max_size=3),
    st.lists(st.sampled_from(["off", "off", "on", "unavailable"]), min_size=1, max_size=2),
)
def test_locked_up_is_a_yes_only_if_each_is_known_to_be(locks, windows):
    things = [(f"lock.l{at}", f"Door {at}", None, state, {}) for at, state in enumerate(locks)]
    things += [
        (f"binary_sensor.w{at}", f"Pane {at}", None, one, {"device_class": "window"}) for at, one in enumerate(windows)
    ]
    reply = fact_for("is everything locked up", make_house(things)).reply
    amiss = {name for _, name, _, state, _ in things if state not in ("locked", "off")}
    assert reply.startswith("Yes") == bool(locks and not amiss)
    assert {name for _, name, *_ in things if name in reply} == amiss


@pytest.mark.parametrize(
    ("heard", "act", "value", "detail"),
    [
        ("Is milk on the shopping list?", Act.READ_LIST, "milk", ""),
        ("check if milk is on the list", Act.READ_LIST, "milk", ""),
        ("do we need eggs", Act.READ_LIST, "eggs", ""),
        ("am I free on Thursday afternoon", Act.AGENDA, None, "2030-03-07/2030-03-07/afternoon"),
        ("what have we got on this weekend", Act.AGENDA, None, "2030-03-09/2030-03-10"),
        ("when is Mum's birthday", Act.FIND_EVENT, "Mum's birthday", ""),
        ("can I hang the washing out", Act.WEATHER, "rain", "2030-03-04/2030-03-04"),
        ("do the kids need wellies tomorrow", Act.WEATHER, "rain", "2030-03-05/2030-03-05"),
    ],
)
def test_look_up_only_reads(heard, act, value, detail):
    action = plan_for(heard).action
    (job,) = [fact.action for fact in action.facts] if act is Act.FIND_EVENT else [action]
    assert job.only_reads
    assert [(one.change.act, one.change.value, one.change.detail) for one in job.orders] == [(act, value, detail)]


def test_a_change_is_no_read():
    assert not plan_for("turn on the kettle and what's on the shopping list").action.only_reads


@pytest.mark.parametrize(
    "heard", ["is it barbecue weather in leeds", "is boston going to get snow", "will Reading stay dry"]
)
def test_the_weather_at_home_is_not_another_towns(heard):
    plan = fact_for(heard, subject="weather")
    assert plan.action is None and plan.falls_short and plan.reply.startswith("I don't have the weather for")


@pytest.mark.parametrize(
    ("item", "reply"),
    [
        ("egg", "Yes, the Shopping List has Eggs on it."),
        ("soap", "No, the Shopping List doesn't have soap on it."),
        ("milk", "On the Shopping List: milk chocolate."),
    ],
)
def test_item_is_looked_for(item, reply):
    items = {"items": [{"summary": summary} for summary in ("Eggs", "soup", "milk chocolate")]}
    assert (
        say_fetched(Change(act=Act.READ_LIST, value=item), [(HOME.entities["todo.shopping_list"], items)], NOW).text
        == reply
    )


def test_part_of_a_day_is_all_that_is_looked_up():
    change, calendar = (
        Change(act=Act.AGENDA, detail="2030-03-07/2030-03-07/afternoon"),
        HOME.entities["calendar.family"],
    )
    assert [*query_for(change, HOME.state(calendar), NOW).data.values()] == [
        "2030-03-07T12:00:00+00:00",
        "2030-03-07T18:00:00+00:00",
    ]
    said = say_fetched(change, [(calendar, {"events": []})], NOW).text
    assert said == "There's nothing in the calendar on Thursday in the afternoon."


@pytest.mark.parametrize("absent", Absent)
def test_a_house_out_of_reach_says_so(absent):
    plan = fact_for("is everything locked up", absent, subject="security")
    assert (plan.reply, plan.falls_short) == (absent.reply, True)
    assert fact_for("what's our policy number", absent) is None


@pytest.mark.parametrize(
    ("heard", "reply"),
    [("next", "Nothing is playing."), ("skip", "Nothing is playing."), ("pause", "Nothing is playing."),
     ("resume", "Nothing is paused. Tell me what to play.")],
)  # fmt: skip
def test_bare_word_for_an_idle_player_is_answered_by_code(heard, reply):
    plan = plan_for(heard, make_house([("media_player.tv", "TV", "lounge", "off", {})]))
    assert (plan.branch, plan.reply, plan.action) == ("house", reply, None)


@settings(derandomize=True)
@given(st.floats(-1e7, 1e7))
def test_a_figure_is_short_and_near(number):
    said = rounded(number)
    assert len(said.partition(".")[2]) <= 3 and said != "-0"
    assert float(said) == pytest.approx(number, rel=0.05, abs=0.0005)


def test_a_thermostats_figure_is_rounded():
    house = make_house([("climate.a", "Ecobee", "study", "heat", {"current_temperature": 58.333333333333336})])
    assert plan_for("what's the temperature", house).reply == "The Ecobee reads 58.3 degrees."


@pytest.mark.parametrize(
    ("heard", "offers"),
    [
        ("get the kettle going", ["turn on the Kettle"]),
        ("turn of the bed room lamb", ["turn off the Bedroom lights"]),
        ("upset the desk lamp to 40", ["set the Desk Lamp to 40%"]),
        ("set the thermos that to 20", ["set the thermostat to 20 degrees"]),
        ("get the front door bolted and secure", ["lock the Front Door"]),
        ("have the front door unfastened", []),
        ("we're out of washing up liquid", ["add washing up liquid to the Shopping List"]),
        ("get the pantry light going", []),
        ("never get the kettle going", []),
        ("book me a taxi", []),
    ],
)
def test_missed_order_gets_a_menu_of_plain_commands(heard, offers):
    assert house_offers(read(heard), STUDY, HOME) == offers


MACHINES = make_house(
    [
        ("sensor.job", "Backup job", None, "failed", {}),
        ("sensor.used", "NAS volume used", None, "91", {"unit_of_measurement": "%"}),
        ("sensor.up", "NAS uptime", None, "41", {"unit_of_measurement": "d", "device_class": "duration"}),
        ("sensor.free", "Proxmox memory free", None, "9.5", {"unit_of_measurement": "GB"}),
        ("sensor.commute", "Commute to work", None, "24", {"unit_of_measurement": "min"}),
        ("binary_sensor.paperless", "Paperless", None, "off", {"device_class": "running"}),
        ("update.router", "Router firmware", None, "on", {}),
        ("light.porch", "Porch Light", None, "unavailable", {}),
    ]
)
AMISS = "The Backup job reads failed. The Paperless is stopped. Unavailable: the Porch Light."


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Is the backup job healthy?", "The Backup job is failed."),
        ("How much space is left on the NAS?", "The NAS volume used is 91%."),
        ("How long has the NAS been up?", "The NAS uptime is 41 days."),
        ("How much memory is free on the Proxmox box?", "The Proxmox memory free is 9.5 GB."),
        ("How's the traffic to work?", "The Commute to work is 24 minutes."),
        ("Are there any updates?", "The Router firmware is waiting to be installed."),
        ("Why is Paperless down?", "I can't tell why. The Paperless is stopped."),
        ("Is anything down?", AMISS),
        ("Is everything OK in the lab?", AMISS),
    ],
)
def test_machines_are_told_of_by_their_sensors(heard, reply):
    assert plan_for(heard, MACHINES).reply == reply


def test_one_machine_does_not_answer_for_another_and_no_fault_is_no_yes():
    assert fact_for("how much space is left on the laptop", MACHINES) is None
    assert plan_for("Is everything OK?", make_house(THINGS[:1])).reply.startswith("Nothing that is exposed")
