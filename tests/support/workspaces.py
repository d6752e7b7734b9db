"""What the workspace's tests share."""

from contextlib import asynccontextmanager

from helen_brain.adapters.journal import read_turns
from helen_brain.core.origin import Origin
from helen_brain.skills.workspace import controls
from support.scripted import eventually, scripted_brain

OFFICE = Origin("office")
COUNCIL = "Open a council with Mike and Hank about my training week"
JOB = "Have Helen go through the lab notes and list what has no backup"


@asynccontextmanager
async def working_brain(home, backend=None, **other_models):
    async with scripted_brain(home, backend, **other_models) as brain:
        brain.workspace.start()
        yield brain


async def employ(brain, name, **fields):
    plan = controls.set_employee(name, fields, brain.engine.state.view(OFFICE))
    assert (await brain.engine.order(plan, OFFICE)).ok


async def dismiss(brain, name):
    plan = controls.remove_employee(name, brain.engine.state.view(OFFICE))
    assert (await brain.engine.order(plan.on_yes, OFFICE)).ok


def write(home, name, text):
    (file := home.root / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def add_change(home):
    """The command "feed the ferret". Gives the count of its runs."""
    (bowl := home.root / "bowl").mkdir()
    entry = """
        tier = "change"
        phrasings = ["feed the ferret"]
        argv = ["mktemp", "-p", "{home}/bowl"]
        cost = "It uses food."
    """
    write(home, "catalogue/feed.toml", entry)
    return lambda: len(list(bowl.iterdir()))


def model_turns(home):
    return [turn for turn in read_turns(home.journal) if turn.backend]


def states(brain, kind):
    return [work["state"] for work in brain.workspace.as_json()[kind]]


async def until(brain, kind, *wanted):
    await eventually(lambda: states(brain, kind) == list(wanted), 30)
