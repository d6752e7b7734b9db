"""Commands that repeat, watches, music alarms and reminders for someone else, as they are planned."""

from datetime import timedelta

import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context
from helen_brain.language.when import EVERY_DAY
from helen_brain.skills.house.jobs import Job
from helen_brain.skills.house.watches import news_of
from helen_brain.skills.timers.record import Timer
from helen_brain.turns.actions import Consult
from support.brains import make_home
from support.houses import NOW, make_house
from support.routing import routed
from support.scripted import ask, scripted_brain

STATES = {"washer": "running", "door": "off", "heat": "21", "sam": "not_home", "job": "ok", "lock": "locked"}


def house_with(**changed):
    states = STATES | changed
    return make_house(
        [
            ("sensor.washer", "Washing machine status", None, states["washer"], {}),
            ("sensor.job", "Backup job", None, states["job"], {}),
            ("binary_sensor.door", "Shed Door", None, states["door"], {"device_class": "door"}),
            ("sensor.heat", "Loft temperature", None, states["heat"], {"device_class": "temperature"}),
            ("person.sam", "Sam", None, states["sam"], {}),
            ("media_player.study", "Study Speaker", "study", "idle", {"supported_features": 4194304 | 512}),
            ("light.lamp", "Lamp", "study", "on", {}),
            ("lock.front", "Front Door", None, states["lock"], {}),
            ("binary_sensor.printer", "Printer", None, "on", {"device_class": "connectivity"}),
            ("notify.sam", "Sam's Phone", None, "unknown", {}),
        ]
    )


def plan_for(text, room="study", timers=()):
    return routed(text, house=house_with(), timers=timers, context=Context(now=NOW, room=room)).plan


@pytest.mark.parametrize(
    ("heard", "not_yet", "met", "fact"),
    [
        ("Tell me when the washing machine is done", {"washer": "spin"}, {"washer": "finished"}, "is finished"),
        ("Tell me when the washer finishes", {"washer": "unavailable"}, {"washer": "error"}, "is error"),
        ("Let me know if the backup fails tonight", {"job": "done"}, {"job": "failed"}, "is failed"),
        ("When the shed door opens, let me know", {"door": "unknown"}, {"door": "on"}, "is open"),
        ("Warn me if the loft temperature goes above 30", {"heat": "30"}, {"heat": "31"}, "31"),
        ("Tell me when the loft temperature reaches 10", {"heat": "11"}, {"heat": "9"}, "9"),
        ("Warn me if the loft goes above 30", {"heat": "30"}, {"heat": "31"}, "31"),
        ("Let me know when the washing machine's finished", {}, {"washer": "finished"}, "is finished"),
        ("Give me a shout when the shed door opens", {}, {"door": "on"}, "is open"),
        ("Tell me when the front door opens", {}, {"lock": "unlocked"}, "when the Front Door is unlocked"),
        ("Tell me when Sam gets home", {"sam": "Work"}, {"sam": "home"}, "Sam is home"),
    ],
)
def test_a_watch_tells_only_once_it_is_met(heard, not_yet, met, fact):
    watch = plan_for(heard).action
    assert watch.is_a_watch and watch.due == NOW + timedelta(days=7)
    assert news_of(watch.payload, house_with(**not_yet), NOW) is None
    assert fact in news_of(watch.payload, house_with(**met), NOW)
    assert news_of(watch.payload, make_house([]), NOW) is None  # no longer exposed


@pytest.mark.parametrize(
    ("heard", "reply"),
    [
        ("Tell me if the shed door is open", "No, the Shed Door is closed."),
        ("Tell me when the lamp is on", "The Lamp is on. That is so already, so I'm not watching for it."),
    ],
)
def test_what_is_asked_of_now_is_no_watch(heard, reply):
    assert ((plan := plan_for(heard)).reply, plan.action) == (reply, None)


@pytest.mark.parametrize(
    ("heard", "repeat"),
    [
        ("Turn the lamp off at eleven every night", (EVERY_DAY, 23 * 60)),
        ("On weekdays at 6:30 am turn on the lamp", ((0, 1, 2, 3, 4), 390)),
        ("Lock the front door every Sunday at 9 pm", ((6,), 21 * 60)),
    ],
)
def test_a_command_repeats_by_weekday(heard, repeat):
    later = plan_for(heard).action
    assert later.repeat == repeat
    assert (later.due.weekday() in repeat[0], later.due.hour * 60 + later.due.minute) == (True, repeat[1])


@pytest.mark.parametrize(
    "heard", ["Unlock the front door every day at 8", "Turn on the lamp every morning", "Lamp on every day at sunset"]
)
def test_no_standing_yes_and_no_repeat_without_a_time(say, heard):
    plan = say(heard, house=house_with())
    assert not (plan and (plan.action or plan.on_yes))


@pytest.mark.parametrize(
    ("heard", "music", "hour"),
    [
        ("Wake me up with Radio 2 at seven", "Radio 2", 7),
        ("Wake me at 6 on weekdays with Kind of Blue", "Kind of Blue", 6),
        ("Wake me up to Blue Train at 5:30 am", "Blue Train", 5),
        ("Wake me at 7 to Radio 4", "Radio 4", 7),
        ("Set an alarm with Riders on the Storm for 8 am", "Riders on the Storm", 8),
    ],
)
def test_an_alarm_carries_its_music(heard, music, hour):
    plan = plan_for(heard)
    (alarm,) = plan.action.drafts
    (order,) = Job.from_payload(alarm.payload).orders
    assert (alarm.due.hour, order.change.value, order.entity_ids) == (hour, music, ("media_player.study",))
    assert "house" in plan.needs


def test_an_alarm_with_no_player_says_that_it_will_ring_and_a_meeting_is_no_music():
    plan = routed("Wake me with Radio 2 at seven").plan
    assert not plan.action.drafts[0].payload and "ring as usual" in plan.reply
    assert not plan_for("Set an alarm for my meeting with Bob at 3").action.drafts[0].payload
    assert not plan_for("Wake me up to practise music at 7").action.drafts[0].payload


@pytest.mark.parametrize(
    ("heard", "name"),
    [
        ("Remind Sam to get the parcel at five", "for Sam to get the parcel"),
        ("Remind the kids at 7 to brush their teeth", "for the kids to brush their teeth"),
        ("Remind me to tell Sam to go at five", "to tell Sam to go"),
    ],
)
def test_a_reminder_may_be_for_someone_else(heard, name):
    assert plan_for(heard).action.drafts[0].name == name


@pytest.mark.parametrize(
    "heard",
    [
        "Tell me when the printer is done",
        "Text Sam when the dishwasher is done",
        "Text Sam at 6 that dinner is ready",
        "Text Sam and Ella that tea is ready",
        "Get rid of the lamp schedule",
        "Cancel the lamp command",
        "Stop the lamp going off at 1",
    ],
)
def test_nothing_is_done_or_offered_in_place_of_what_cannot_be(heard):
    plan = plan_for(heard)
    assert not plan.on_yes and (plan.action is None or isinstance(plan.action, Consult))


@pytest.mark.parametrize(
    "heard",
    [
        "Get rid of the lamp schedule",
        "Remove the schedule for the lamp",
        "Cancel the lamp command",
    ],
)
def test_a_command_for_later_is_cancelled_by_its_device(heard):
    due = NOW + timedelta(hours=8)
    lamp = Timer(id="lamp", kind="later", name="turn off the Lamp", origin=Origin("desk", "study"), set_at=NOW, due=due)
    action = plan_for(heard, timers=[lamp]).action
    assert (action.verb, action.ids) == ("cancel", ("lamp",))
    assert plan_for("Cancel my Monday schedule", timers=[lamp]).branch != "timer"


async def test_all_reminders_are_more_than_those_just_asked_about(tmp_path):
    async with scripted_brain(make_home(tmp_path)) as brain:
        for errand in ("post the parcel", "fetch the parcel", "call Mum"):
            await ask(brain, f"Remind me to {errand} tomorrow at noon")
        assert (await ask(brain, "Cancel the parcel reminder")).written.startswith("Which")
        await ask(brain, "Cancel all reminders")
        assert not brain.scheduler.timers


@pytest.mark.parametrize(
    ("hour", "heard", "due"), [(15, "at two", 14), (15, "at 2 am", 2), (22, "at one", 1), (15, "at 7", 19)]
)
def test_a_reminder_is_not_for_the_small_hours_unasked(hour, heard, due):
    plan = routed(f"Remind me {heard} to get the parcel", context=Context(now=NOW.replace(hour=hour))).plan
    assert plan.action.drafts[0].due.hour == due
