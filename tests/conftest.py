import os

import pytest
from hypothesis import settings

pytest_plugins = ["support.home_assistant", "support.brains"]

LONGEST = ("tests/whole/", "tests/brain/surfaces/assist/", "tests/brain/cli/", "tests/satellite/")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test may reach beyond this machine, or into the home of whoever runs it.
os.environ["HELEN_INTERNET_TARGETS"] = "127.0.0.1:9"
os.environ["HELEN_HOME"] = os.devnull
os.environ.setdefault("GOMP_SPINCOUNT", "10000")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for sound in real time, so one worker more than there are cores keeps those busy."""
    cores = len(os.sched_getaffinity(0))
    return min(cores + 1, 4) if cores > 1 else 0


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


def pytest_addoption(parser):
    group = parser.getgroup("trials", "the fault trials and the soak, in tests/trials")
    group.addoption("--full", action="store_true", help="run them at full size")
    group.addoption("--seed", type=int, default=1, help="what their random choices follow from")
    group.addoption("--turns", type=int, help="the length of the soak, if not the usual")
    group.addoption("--real-models", action="store_true", help="soak with the tiny models, for fewer turns")
