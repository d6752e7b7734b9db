"""Starts `helen up` with scripted models, in a fraction of a second, by forking a process that has imported it all.

`python -m support.trials.nursery` takes an order on each line of its input, and prints the new brain's process id.
With arguments, it is the `helen` command itself.
"""

import gc
import json
import os
import signal
import sys
from pathlib import Path

os.environ |= {"OPENBLAS_NUM_THREADS": "1", "GRPC_VERBOSITY": "NONE", "GRPC_ENABLE_FORK_SUPPORT": "0"}

import helen_brain.cli.up  # noqa: F401
from helen_brain.adapters import worker
from helen_brain.cli.main import main
from helen_brain.language.spoken import speakable
from helen_brain.skills.clock.gazetteer import gazetteer
from support.trials import models


def count_objects(*_):
    gc.collect()
    print(sys.getallocatedblocks(), flush=True)


def become_a_brain(order):
    signal.signal(signal.SIGUSR1, count_objects)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.environ |= order["environment"]
    for descriptor, path in enumerate([os.devnull, order["output"], order["log"]]):
        with Path(path).open("a" if descriptor else "r") as file:
            os.dup2(file.fileno(), descriptor)
    worker.LAST_CHANCE_SECONDS = order["last_chance"] or worker.LAST_CHANCE_SECONDS
    sys.argv, sys.orig_argv = ["helen", "up"], [*sys.orig_argv, "up"]
    main()


def take_orders():
    gazetteer(), speakable("**1**")
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for line in sys.stdin:
        if not (pid := os.fork()):
            return become_a_brain(json.loads(line))
        print(pid, flush=True)
    return os.killpg(0, signal.SIGKILL)  # the trial is over, or was killed, and this group is the nursery's own


if __name__ == "__main__":
    if not os.environ.get("TRIAL_REAL_MODELS"):
        models.install()
    main() if sys.argv[1:] else take_orders()
