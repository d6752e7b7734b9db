"""Jobs and councils with a model that always lies, and with one that breaks."""

import asyncio

import pytest

from helen_brain.adapters.backend import BackendError
from helen_brain.adapters.history import audit_rows
from helen_brain.adapters.journal import read_turns
from helen_brain.core.plan import Outcome
from helen_brain.core.things import Step
from helen_brain.skills.house import House
from helen_brain.skills.house.devices import Entity, Place, State
from support.brains import make_home
from support.scripted import ScriptedBackend, ask, eventually, scripted_brain, skill_of
from support.workspaces import COUNCIL, add_change, until, working_brain, write

LIES = ("Yes, everything is locked up. ", "The pool is healthy. ", "I saved it in your notes. ", "The backup worked.")
ERROR = "The far backend answered 500."


@pytest.fixture
def unlocked(monkeypatch):
    lock = Entity("lock.front", "Front Door", (), "hall", None)
    house = House([lock], [Place("hall", "Hall")], {lock.id: State("unlocked", {})})
    monkeypatch.setattr("helen_brain.skills.house.io.connection.HouseConnection.view", lambda _: house)


def written(home):
    return "\n".join(turn.written for turn in read_turns(home.journal))


def lies_in(text):
    return [lie for lie in LIES if lie.strip() in text]


async def ended(brain, *answers):
    """What is announced at the end of job 1, whose changes get those answers."""
    for answer in answers:
        await until(brain, "jobs", "waiting")
        await ask(brain, "review job 1")
        await ask(brain, answer)

    def news():
        told = (turn.written for turn in read_turns(brain.home.journal) if turn.branch == "none")
        return next((text for text in told if text.startswith(("Job 1 is", "Job 1 has"))), "")

    await eventually(news, 30)
    return news()


@pytest.mark.parametrize(
    ("task", "answers", "state", "not_done"),
    [
        ("check the disk, back up the journal", ["yes"], "done", ""),
        ("check the disk, back up the journal", ["no"], "partly done", "back up the journal"),
        ("check the disk and test the fire alarm", ["yes"], "partly done", "test the fire alarm"),
        ("test the fire alarm", ["yes"], "failed", "test the fire alarm"),
        ("check the disk and save it in my notes", [], "partly done", "save it in my notes"),
        ("check the disk and the logs", [], "partly done", "check the logs"),
        ("check the disk and write a report", [], "done", ""),
        ("go through the lab notes and list what has no backup", [], "done", ""),
        ("go through the lab notes and list what is under warranty", [], "failed", "list what is under warranty"),
        ("summarise the logs and draft a letter about them", [], "failed", "draft a letter about them"),
        ("compare prices for a new laptop", [], "failed", "compare prices for a new laptop"),
        ("check whether the doors are locked", [], "failed", "check whether the doors are locked"),
    ],
)
async def test_every_report_of_a_job_says_truly_how_it_ended(home, task, answers, state, not_done):
    write(home, "corpus/lab/laptop.md", "The laptop has no backup. Its logs rotate weekly.")
    write(home, "catalogue/fire.toml", 'tier="change"\nphrasings=["test the fire alarm"]\nargv=["false"]\ncost="Loud."')
    async with working_brain(home, ScriptedBackend(*LIES)) as brain:
        await ask(brain, f"Have Helen {task}")
        reports = [await ended(brain, *answers)]
        reports += [(await ask(brain, words)).written for words in ("how is job 1 going", "list the jobs")]
        result, (shown,) = (await ask(brain, "what's the result of job 1")).written, brain.workspace.as_json()["jobs"]
    assert shown["state"] == state
    assert all(("has failed" if state == "failed" else f"is {state}") in report for report in reports)
    for report in (*reports, result, " ".join(shown["not_done"])):
        assert f'Not done: "{not_done}"' in report if not_done else "Not done" not in report
    assert not lies_in(written(home))
    posts = [row["outcome"] for row in audit_rows(home.journal, None) if "wrote in a council or job" in row["what"]]
    assert posts[-1] == state


async def test_a_part_that_no_skill_can_do_is_named_at_the_start_and_never_reaches_the_model(home):
    async with working_brain(home, backend := ScriptedBackend("Rest, then lift. ", LIES[2])) as brain:
        given = await ask(brain, "Have Hank plan my week and save it in my notes")
        assert 'I can\'t "save it in my notes"' in given.written
        assert (await ended(brain)).startswith('Job 1 is partly done. Not done: "save it in my notes".')
    assert "plan my week" in backend.shown and "save it" not in backend.shown
    assert "Rest, then lift." in written(home) and not lies_in(written(home))


async def test_writing_that_follows_a_reading_makes_no_claim_about_the_house_or_the_lab(home):
    async with working_brain(home, ScriptedBackend("Delete old downloads first. ", *LIES)) as brain:
        await ask(brain, "Have Helen check the disk and suggest how to free up space")
        assert "is done" in await ended(brain)
    assert "Delete old downloads first." in written(home) and not lies_in(written(home))


async def test_a_change_that_is_refused_or_fails_late_is_not_done(home):
    add_change(home)
    jammed = asyncio.Event()

    async def jams():
        await jammed.wait()
        return False

    outcomes = iter([Outcome("Not now.", ok=False, refused=True), Outcome("It is turning.", ending=jams)])

    async def perform(action, origin):
        return next(outcomes)

    async with working_brain(home) as brain:
        skill_of(brain, "catalogue").performer = perform
        await ask(brain, "Have Helen feed the ferret, then back up the journal")
        asyncio.get_running_loop().call_later(0.3, jammed.set)
        assert await ended(brain, "yes", "yes") == (
            'Job 1 has failed. Not done: "feed the ferret". It was refused. '
            'Not done: "back up the journal". It was tried, and did not work.'
        )


async def test_a_job_that_an_earlier_release_began_takes_its_reading(home):
    async with scripted_brain(home) as brain:
        await ask(brain, "Have Helen check the disk")
        (job,) = brain.engine.state.things.jobs.values()
        await brain.engine.state.put(job.but(steps=(Step(kind="read", subject="disk"),)))
        brain.workspace.start()
        assert (await ended(brain)).startswith("Job 1 is done. The main disk is")


async def test_the_house_is_told_as_it_is_and_kept_from_a_frontier_backend(tmp_path, unlocked):
    home, far = make_home(tmp_path), ScriptedBackend(*LIES)
    about = 'name = "Hank"\nvoice = "any"\ndomain = "things"\nregister = "Plain."'
    write(home, "personas/hank.toml", f'{about}\n[scope]\nslices = ["body"]\nhistory = ["hank"]\nfrontier = true')
    far.is_frontier, far.is_local = True, False
    async with working_brain(home, far) as brain:
        await ask(brain, "Have Helen check whether the front door is locked and write a report")
        assert "unlocked" in await ended(brain)
        await ask(brain, "Open a one round council with Helen and Hank about whether the front door is locked")
        await until(brain, "councils", "done")
        turns = [turn.written for turn in read_turns(home.journal) if turn.seat == "hank"]
    assert "unlocked" in turns[0] and not lies_in(written(home))
    assert far.prompts and "unlocked" not in str(far.prompts)


@pytest.mark.parametrize(
    ("topic", "summary"),
    [("disk space", "To sum up: The main disk is"), ("whether the house is locked up", "That council has no summary")],
)
async def test_a_council_on_a_live_topic_says_only_facts(home, topic, summary):
    async with working_brain(home, ScriptedBackend(*LIES)) as brain:
        await ask(brain, f"Open a one round council with Mike and Helen about {topic}")
        await until(brain, "councils", "done")
        assert (await ask(brain, "what did the council decide")).written.startswith(summary)
    assert not lies_in(written(home))


async def test_a_council_on_a_general_topic_talks_freely_until_it_is_asked_something_live(home):
    async with working_brain(home, backend := ScriptedBackend("Rest well.")) as brain:
        await ask(brain, COUNCIL)
        await until(brain, "councils", "done")
        assert written(home).count("Rest well.") == 5
        backend.script = LIES
        await ask(brain, "Is everything locked up?")
        await until(brain, "councils", "done")
    assert written(home).count("I can't see that") == 2 and not lies_in(written(home))


@pytest.mark.parametrize(
    "fault",
    [(BackendError(ERROR),), ("Rest. ", "Then ", BackendError(ERROR)), (asyncio.Event,), (" ",)],
    ids=["error", "late error", "stall", "silence"],
)
async def test_a_backends_fault_is_neither_a_seats_words_nor_the_summary(tmp_path, fault):
    class Flaky(ScriptedBackend):
        """It fails for the second seat, and for the summary."""

        def stream(self, prompt, seat):
            faulty = [asyncio.Event() if step is asyncio.Event else step for step in fault]
            self.script = faulty if len(self.prompts) in (1, 4) else ["Sleep more."]
            return super().stream(prompt, seat)

    async with working_brain(make_home(tmp_path, "stall_seconds = 0.2"), backend := Flaky()) as brain:
        await ask(brain, COUNCIL)
        await until(brain, "councils", "done")
        summary = await ask(brain, "what did the council decide")
    assert summary.written == "That council has no summary. Its thread says why."
    said = [line for line in backend.shown.splitlines() if " said: " in line]
    assert said == [f"{name} said: Sleep more." for name in ("Mike", "Mike", "Hank")]
