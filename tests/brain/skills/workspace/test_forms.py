"""The typed actions of the page's buttons and forms."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter, ValidationError

from helen_brain.core.things import Seat, Step
from helen_brain.errors import HelenError
from helen_brain.language.catalog import use_language
from helen_brain.skills.workspace import orders
from helen_brain.skills.workspace.forms import WorkspaceForm
from support.workspace_views import ADA, COUNCIL, JOB, plan_in, situation_in, view

WAITING = JOB.but(id="k", number=2, state="waiting", steps=(Step(kind="change", subject="back up the journal"),))
WORKSPACE = view(ADA, COUNCIL, JOB, WAITING, JOB.but(id="l", number=3, state="done"), Seat(id="pal", persona="mike"))
FORMS = [
    {"do": "start_location", "kind": "thread", "name": "Backups"},
    {"do": "open_council", "seats": ["hank", "pal"], "topic": "my week"},
    {"do": "steer_council", "council": "c", "how": "pause"},
    {"do": "steer_council", "council": "c", "how": "cancel"},
    {"do": "delegate", "seat": "mike", "task": "brainstorm birthday party themes"},
    {"do": "cancel_job", "job": "j"},
    {"do": "read_job", "job": "l"},
    {"do": "add_seat", "name": "Coach", "like": "hank"},
    {"do": "swap_model", "seat": "helen", "backend": "claude"},
    {"do": "swap_model", "seat": "pal", "backend": None},
    {"do": "work_as", "employee": "ada"},
    {"do": "stop_working_as", "employee": "ada"},
    {"do": "remove_employee", "employee": "ada"},
]
each_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: form["do"])


def sent(form, workspace=WORKSPACE):
    return TypeAdapter(WorkspaceForm).validate_python(form).read(situation_in(workspace))


@pytest.mark.parametrize("form", [*FORMS, {"do": "review_job", "job": "k"}], ids=lambda form: form["do"])
def test_a_form_has_the_plan_of_the_words_that_it_leaves_in_the_conversation(form):
    words, plan = sent(form)
    assert (plan.on_yes or plan).action
    assert plan == plan_in(WORKSPACE, words)


@each_form
def test_a_form_works_in_a_language_that_has_no_sentences_for_it(form):
    words, plan = sent(form)
    with use_language("de"):
        german = sent(form)[1]
        assert (german.on_yes or german).action == (plan.on_yes or plan).action
        assert plan_in(WORKSPACE, words).branch != "workspace"


@pytest.mark.parametrize("text", ["stop", "yes", "Hank, why?", "sleep with Mike and Oran", "tea for 3 rounds, please."])
def test_what_is_typed_in_a_form_is_taken_for_nothing_else(text):
    opening = sent({"do": "open_council", "seats": ["hank", "mike"], "topic": text, "rounds": 1})[1]
    assert opening.action == orders.OpenCouncil(("hank", "mike"), text, 1)
    assert sent({"do": "start_location", "kind": "channel", "name": text})[1].action.to.name == text
    plan = sent({"do": "delegate", "seat": "oran", "task": text})[1]
    if plan.action:
        assert (plan.action.seat, plan.action.task) == ("oran", text)
    else:  # it is an order that no job can carry out
        assert plan.reply.startswith("I started no job. I can't") and text.split()[0] in plan.reply


def test_a_button_acts_on_the_council_that_it_shows_and_not_on_the_latest():
    both = view(COUNCIL, COUNCIL.but(id="d"), at="d")
    assert sent({"do": "steer_council", "council": "c", "how": "cancel"}, both)[1].action == orders.Steer("c", "cancel")


@pytest.mark.parametrize(
    "form",
    [
        {"do": "steer_council", "council": "c", "how": "pause"},
        {"do": "cancel_job", "job": "j"},
        {"do": "cancel_job", "job": "gone"},
        {"do": "open_council", "seats": ["hank", "gone"], "topic": "tea"},
        {"do": "swap_model", "seat": "hank", "backend": "gone"},
        {"do": "work_as", "employee": "gone"},
    ],
)
def test_an_id_that_is_stale_or_another_employees_is_refused(form):
    with pytest.raises(HelenError, match="nothing was done"):
        sent(form, replace(WORKSPACE, employee=ADA))


def test_a_form_meets_the_limits_of_its_sentence():
    for form, words in [
        ({"do": "open_council", "seats": ["hank", "hank"], "topic": "tea"}, "2 to 6 seats"),
        ({"do": "open_council", "seats": ["hank", "mike"], "topic": "tea", "rounds": 7}, "1 to 6 rounds"),
        ({"do": "add_seat", "name": "Two words", "like": "hank"}, "one word"),
        ({"do": "add_seat", "name": "Stop", "like": "hank"}, "already means something"),
        ({"do": "swap_model", "seat": "hank", "backend": "claude"}, "may not leave this house"),
    ]:
        plan = sent(form)[1]
        assert (plan.action, plan.on_yes, words in plan.reply) == (None, None, True)
    assert sent({"do": "delegate", "seat": "helen", "task": "wipe the disk"})[1].refused
    with pytest.raises(ValidationError):
        sent({"do": "start_location", "kind": "channel", "name": " ?! "})
