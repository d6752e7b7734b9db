"""What the language layer reads, every skill reads alike."""

from dataclasses import replace

import pytest

from helen_brain.core.plan import Context
from helen_brain.skills.timers.actions import Start
from support.houses import make_house
from support.routing import NOON, routed

COURTESIES = [
    "Please {}",
    "{}, please",
    "{} please",
    "Do me a favour and {}",
    "Do me a favor, {}",
    "Excuse me, {}",
    "Sorry to bother you, but could you {}?",
    "Could you {}, please?",
    "Can you please {} for me?",
    "Would you be so kind as to {}?",
    "Would you kindly {}",
    "Be a dear and {}",
    "I'd like you to {}",
    "I need you to {} right now",
    "I was wondering if you could {}",
    "Do you think you could {}?",
    "Is it possible to {}?",
    "Any chance you could {}?",
    "It would be great if you could {}",
    "I'd appreciate it if you could {}",
    "Go ahead and {}",
    "Why don't you {}",
    "If you don't mind, {}",
    "{}, if you don't mind",
    "When you get a chance, {}",
    "{} when you have a moment",
    "{}, thanks",
    "{}. Thank you very much!",
    "{}, would you?",
    "Okay, so, um, {}",
    "Hey, just {}",
    "Good morning, {}",
    "Oh, and {}",
    "Helen, would you please {}?",
    "Could you {}, Helen?",
]
REQUESTS = {
    "house": ["turn on the desk lamp", "set the thermostat to 19.5", "unlock the front door", "tell me the weather"],
    "timer": ["set a timer for five minutes", "wake me at 7 am", "cancel all timers"],
    "clock": ["tell me the time", "tell me what day it is"],
    "catalogue": ["check the disk", "run the weekly ingest"],
    "workspace": ["list the seats", "add an employee called Bob", "start a channel called backups"],
    "refusal": ["wipe the disk"],
}
HOUSE = make_house()


def plan_for(text):
    return routed(text, house=HOUSE, context=Context(now=NOON, room="study")).plan


def effect(plan):
    action = plan.action
    if isinstance(action, Start):  # an id follows from the words
        action = [replace(draft, id="") for draft in action.drafts]
    return plan.branch, action, plan.reply, plan.on_yes and effect(plan.on_yes)


@pytest.mark.parametrize("branch", REQUESTS)
@pytest.mark.parametrize("courtesy", COURTESIES)
def test_every_courtesy_with_every_skill(courtesy, branch):
    for request in REQUESTS[branch]:
        plain = plan_for(request)
        assert plain.branch == branch
        assert effect(plan_for(courtesy.format(request))) == effect(plain)


LENGTHS = {
    300: ["five minutes", "5 minutes", "5 mins", "5min", "300 seconds"],
    150: ["two and a half minutes", "2.5 minutes", "2 point 5 minutes", "two point five minutes", "2½ minutes"],
    900: ["a quarter of an hour", "quarter of an hour", "fifteen minutes", "0.25 hours"],
    1800: ["half an hour", "a half hour", "1/2 an hour", ".5 hours", "thirty minutes"],
    2700: ["three quarters of an hour", "forty-five minutes", "3/4 of an hour"],
    5400: ["an hour and a half", "one and a half hours", "1 1/2 hours", "1h30m", "1 hour and 30 minutes", "90 mins"],
}
TAKES_A_LENGTH = [
    ("timer", "set a timer for {}"),
    ("timer", "remind me in {} to stir the soup"),
    ("timer", "wake me up in {}"),
    ("house", "turn off the desk lamp in {}"),
    ("house", "in {}, close the study blind"),
    ("house", "turn on the kettle for {}"),
    ("clock", "what time will it be in {}"),
]


@pytest.mark.parametrize(("branch", "request_"), TAKES_A_LENGTH)
@pytest.mark.parametrize("seconds", LENGTHS)
def test_every_form_of_a_length_with_every_skill_that_takes_one(seconds, branch, request_):
    wanted = plan_for(request_.format(f"{seconds} seconds"))
    assert wanted.branch == branch
    assert effect(wanted) != effect(plan_for(request_.format(f"{seconds + 120} seconds")))
    for form in LENGTHS[seconds]:
        assert effect(plan_for(request_.format(form))) == effect(wanted), form


# Today is Monday, the first of March 2027.
DAYS = {
    "March 2 2027": ["tomorrow", "on Tuesday", "on March second", "on the 2nd of March"],
    "March 3 2027": ["the day after tomorrow", "on Wednesday"],
    "March 5 2027": [
        *("on March 5th", "on March fifth", "on March the 5th", "on the 5th of March", "on the fifth of March"),
        *("on 5 March", "on Mar 5", "on March 5th, 2027", "on 2027-03-05", "on the 5th", "on Friday", "this Friday"),
        "on Friday the 5th",
    ],
    "March 9 2027": ["a week from tomorrow", "on Tuesday next week"],
    "March 22 2027": ["on March twenty-second", "on the twenty-second of March", "on the 22nd"],
    "December 25 2027": ["on Christmas Day", "on the 25th of December"],
}
TAKES_A_DAY = [
    ("house", "add dentist to my calendar {} at 2 pm"),
    ("house", "what's on my calendar {}?"),
    ("house", "what's the weather {}?"),
    ("house", "turn on the desk lamp {} at 7 am"),
    ("timer", "remind me {} at 2 pm to call the vet"),
    ("timer", "set an alarm {} at 7 am"),
    ("clock", "how many days until {}?"),
]


@pytest.mark.parametrize(("branch", "request_"), TAKES_A_DAY)
@pytest.mark.parametrize("day", DAYS)
def test_every_form_of_a_date_with_every_skill_that_takes_one(day, branch, request_):
    def said(form):
        return plan_for(request_.format(form).replace("until on ", "until "))

    wanted = said(f"on {day}")
    assert wanted.branch == branch
    assert effect(wanted) != effect(said("on March 4 2027"))
    assert [form for form in DAYS[day] if effect(said(form)) != effect(wanted)] == []
