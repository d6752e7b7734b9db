"""The day in brief."""

from dataclasses import replace
from datetime import timedelta

import pytest

from helen_brain.core.origin import Origin
from helen_brain.core.plan import Context, Together, Topic
from helen_brain.core.record import Record
from helen_brain.core.rooms import RoomSettings
from helen_brain.core.skill import LastTurn, Situation
from helen_brain.core.things import HOUSEHOLD, View
from helen_brain.language.sentence import read
from helen_brain.skills.day.skill import DaySkill
from helen_brain.skills.house import Absent
from helen_brain.skills.timers.record import Repeat, Timer
from support.houses import NOW, THINGS, make_house
from support.routing import routed, shipped_cast, skills_with

MORNING = NOW.replace(hour=7)  # a Monday
HOUSE = make_house()


def timer(kind, name, hours, **more):
    due = MORNING + timedelta(hours=hours)
    return Timer(id=name or kind, kind=kind, name=name, origin=Origin("cli:a", "cli"), set_at=MORNING, due=due, **more)


TIMERS = [
    timer("reminder", "to call the vet", 3),
    timer("reminder", "to pay the rent", 27),
    timer("timer", "eggs", 0.1),
    timer("alarm", "", 1, repeat=Repeat(weekdays=(0, 2), minutes=8 * 60)),
]


def planned(text, house=HOUSE, timers=TIMERS, **state):
    return routed(text, house=house, timers=timers, **{"context": Context(now=MORNING)} | state).plan


def said(plan):
    parts = plan.action.plans if isinstance(plan.action, Together) else [plan]
    return " ".join(part.reply for part in parts)


def reads(plan):
    return [part.action for part in plan.action.plans if part.action] if plan.action else []


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Good morning", "today"),
        ("Morning, Helen", "today"),
        ("What's my day look like?", "today"),
        ("Brief me", "today"),
        ("Give me the morning briefing, please", "today"),
        ("What's on tomorrow?", "tomorrow"),
        ("How does Friday look?", "on Friday"),
    ],
)
def test_it_reads_the_calendar_and_the_weather_of_that_day(text, day):
    plan = planned(text)
    own = [planned(f"What's on my calendar {day}?").action, planned(f"What's the weather {day}?").action]
    assert (plan.branch, reads(plan), plan.scopes) == ("day", own, {"house"})
    assert plan.action.only_reads


@pytest.mark.parametrize(
    ("day", "told"), [("today", ["alarm", "vet"]), ("tomorrow", ["rent"]), ("Wednesday", ["alarm"]), ("Friday", [])]
)
def test_it_tells_only_what_is_due_that_day(day, told):
    reply = said(planned(f"What's on {day}?"))
    assert [word for word in ("alarm", "vet", "rent", "eggs") if word in reply] == told


def test_and_tomorrow():
    first = planned("Brief me")
    record = Record(turn="t", at="", origin="desk", seat="helen", heard="Brief me", branch="day", persona="helen")
    plan = planned("And tomorrow?", last=LastTurn("Brief me", first, record))
    assert plan.action == planned("What's on tomorrow?").action


def test_it_tells_what_is_wrong_with_the_gravest_first():
    things = [
        ("sensor.remote", "Remote Battery", None, "9", {"device_class": "battery", "unit_of_measurement": "%"}),
        ("sensor.car", "Car Battery", None, "80", {"device_class": "battery", "unit_of_measurement": "%"}),
        ("sensor.cell", "Cell Battery", None, "3.1", {"device_class": "battery", "unit_of_measurement": "V"}),
        ("sensor.gone", "Gone Battery", None, "unavailable", {"device_class": "battery", "unit_of_measurement": "%"}),
        ("sensor.backup", "Nightly Backup", None, "Failed", {}),
        ("binary_sensor.sink", "Sink Sensor", None, "on", {"device_class": "moisture"}),
        ("binary_sensor.smoke", "Smoke Alarm", None, "off", {"device_class": "smoke"}),
    ]
    assert said(planned("Brief me", make_house(things), ())) == (
        "The Sink Sensor reports a leak. The Nightly Backup reads failed. Low on charge: the Remote Battery."
    )


def test_what_is_not_set_up_is_left_out_but_an_unreachable_house_is_told():
    assert planned("Good morning", Absent.NOT_SET_UP, ()).reply == "Good morning. It's Monday, March 4."
    assert planned("Brief me", Absent.NOT_SET_UP, ()).reply.startswith("I can see no calendar")
    assert planned("Brief me", Absent.UNREACHABLE, ()).reply == Absent.UNREACHABLE.reply


def test_an_employee_hears_only_what_they_may():
    plan = planned("Brief me", workspace=View(employee=HOUSEHOLD.but(id="bob", may=("timers",))))
    assert (plan.branch, reads(plan), plan.scopes) == ("day", [], set())
    assert "vet" in plan.reply


def test_a_reminder_keeps_its_scope():
    private = [timer("reminder", "to ring the clinic", 3, scopes=("mike",))]
    plan = planned("Brief me", timers=private)
    assert "clinic" in said(plan)
    assert "mike" in plan.scopes
    assert "clinic" not in said(planned("Brief me", timers=private, rules=RoomSettings(personas=("helen",))))


def test_the_owners_scene_keeps_its_name():
    house = make_house([*THINGS, ("scene.morning", "Good Morning", None, "unknown", {})])
    assert planned("Good morning", house).targets == ("scene.morning",)


def test_near_misses_are_left_alone():
    plain = Situation(context=Context(now=MORNING), cast=shipped_cast(), skills=skills_with(house=HOUSE))
    others = [
        "What's on?",
        "What's on TV tomorrow?",
        "What is the day today?",
        "What was on yesterday?",
        "And tomorrow?",
    ]
    others += ["What's a good morning routine?", "How was your day?", "What does it look like?", "Fill me in"]
    assert [text for text in others if DaySkill().plan(read(text), plain)] == []
    assert not DaySkill().plan(read("Good morning"), replace(plain, floor="hank"))
    assert not DaySkill().plan(read("Morning"), replace(plain, context=Context(now=MORNING, question=Topic())))
