import random

import pytest

from helen_brain.core.things import Job, Step
from helen_brain.skills.workspace.clauses import clauses_of
from helen_brain.skills.workspace.findings import excerpt, sought_in
from helen_brain.skills.workspace.steps import job_of
from support.workspace_views import BACKUPS, COUNCIL, JOB, plan_in, situation_in, view


@pytest.mark.parametrize(
    ("task", "asks"),
    [
        ("check the disk, back up the journal", "answer change"),
        ("check the disk, the memory and the logs", "answer answer answer"),
        ("back up the journal and the photos", "change impossible"),
        ("plan my week, save it in my notes and email it to Sam", "writing impossible impossible"),
        ("check the disk and defrost the freezer", "answer impossible"),
        ("check the disk and if it's full, email me", "answer impossible"),
        ("check the disk and if it's not full, back up the journal", "answer change"),
        ("check the disk and back up the journal, if there is room", "answer change"),
        ("check the disk and write a report", "answer report"),
        ("check the disk and let me know", "answer aside"),
        ("go through the lab notes and list what has no backup", "survey report"),
        ("go through my notes and delete the old ones", "survey impossible"),
        ("draft replies to my emails", "answer"),
        ("find out how heat pumps work", "writing"),
        ("research the printing press and summarise it", "writing writing"),
        ("draft a short, friendly note to the neighbours", "writing"),
        ("plan meals for Monday, Tuesday and Friday", "writing"),
        ("create a workout plan, keep it short", "writing aside"),
    ],
)
def test_each_clause_of_a_task_is_sorted(task, asks):
    assert " ".join(clause.ask.name.lower() for clause in clauses_of(task, situation_in(view()))) == asks


def test_however_the_parts_are_joined_each_is_in_a_step_and_no_order_reaches_a_model():
    work = ["check the disk", "back up the journal", "draft a toast", "summarise the logs"]
    orders = ["save it in my notes", "water the plants", "set a timer for five minutes", "book a table"]
    dice, situation = random.Random(1), situation_in(view())
    for _ in range(40):
        parts = [dice.choice(work[:2]), *dice.sample(work[2:] + orders, 3)]
        dice.shuffle(parts)
        task = parts[0] + "".join(dice.choice([", ", " and ", ", then ", ". "]) + part for part in parts[1:])
        job = job_of(task, "helen", situation)
        for part in parts:
            (step,) = (step for step in job.steps if part in step.words + step.shortfall)
            assert (step.kind == "omitted") == (part in job.caveat) == (part in orders), task


def test_a_job_of_an_earlier_release_opens_as_it_was():
    steps = [{"kind": "read", "subject": "disk", "state": "done", "turn": "t"}]
    job = Job.model_validate(JOB.model_dump() | {"steps": steps, "state": "done"})
    assert plan_in(view(job), "is job 1 done").reply == 'Job 1, "look", is done.'


def test_an_excerpt_holds_the_sentences_that_bear_on_the_task():
    note = "# Laptop\nIt is grey. It isn't backed up.\n\n```\nbackup --all\n```\n"
    assert excerpt(note, sought_in("go through the lab notes and list what has no backup")) == ["It isn't backed up."]
    assert excerpt(note, sought_in("go through the lab notes and sum them up")) == [
        "It is grey.",
        "It isn't backed up.",
    ]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("did job 2 go through all right?", 'Job 2, "look", has failed. It broke.'),
        ("why did the last job go wrong?", 'Job 2, "look", has failed. It broke.'),
        ("what became of job 7?", "There is no such job."),
        ("has the council wrapped up yet?", 'The council of Mike and Hank on "sleep" is running.'),
        ("how many channels are there now?", "Channels: general and backups."),
        ("kill job 1", "Did you mean: cancel job 1?"),
        ("shut the council down", "Did you mean: cancel the council?"),
    ],
)
def test_other_words_about_the_workspace_get_its_facts_or_an_offer(text, reply):
    failed = JOB.but(id="k", number=2, state="failed", steps=(Step(kind="report", shortfall="It broke."),))
    assert plan_in(view(JOB, failed, COUNCIL, BACKUPS), text).reply == reply


@pytest.mark.parametrize(
    ("text", "is_a_post"),
    [("focus on Thursday", True), ("is the pool healthy?", True), ("text Sam that dinner is ready", False)],
)
def test_in_a_councils_thread_only_an_order_that_no_seat_can_carry_out_is_declined(text, is_a_post):
    assert plan_in(view(COUNCIL, at="c"), text).branch == ("workspace" if is_a_post else "unsupported")
