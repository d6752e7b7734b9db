"""Makes the files beside it by running the released Helen, with the tiny models and a real Home Assistant.

    .venv/bin/python tests/released/make.py

backup.tar.gz is from `helen backup`. home.tar.gz is the same home a little later, after some revocations, as a killed
brain left it. shown.json is what the commands printed at both moments. Every key in them is for these files alone.
"""

import json
import os
import re
import subprocess
import sys
import tarfile
import time
import urllib.request
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "515f474"
HERE = Path(__file__).absolute().parent
SETTINGS = """opener = "code"
ring_seconds = 45

[model]
answer_tokens = 48

[backends.cloud]
kind = "openai-compatible"
model = "large"
url = "http://127.0.0.1:9"
frontier = true

[rooms.kitchen]
may_unlock = false

[rooms.bedroom]
personas = ["helen", "greta"]
quiet_hours = ["02:00", "02:30"]

[house]
url = "{url}"
token_file = "state/house-token"
"""
FILES = {
    "personas/greta.toml": """name = "Greta"
voice = "en_US-kristin-medium"
domain = "the garden"
register = "You love compost."

[scope]
slices = ["garden"]
history = ["greta"]
frontier = false
""",
    "catalogue/gong.toml": """name = "the gong"
tier = "change"
phrasings = ["strike the gong"]
argv = ["touch", "{home}/struck"]
cost = "It is loud."
""",
    "custom_sentences/en/zap.yaml": """intents:
  HassTurnOn: {data: [{sentences: [zap the gloom], slots: {name: Bed Light}}]}
""",
    "corpus/lab/nas.md": "# The NAS\nThe NAS is called Boulder.\n",
    "corpus/garden/Zoë's roses.md": "# Roses\nThe roses are pruned in February.\n",
    "corpus/garden/deleted.md": "The shed's padlock opens with zqxjvwkp.\n",
    "inbox/lab/ups.md": "The UPS battery was replaced in March.\n",
}
TYPED = [
    "What is the NAS called?",
    "Greta, when are the roses pruned?",
    "Helen, turn on the bed light",
    "Strike the gong",
    "Yes",
    "Set a pasta timer for 3 hours",
    "Set an egg timer for 10 minutes",
    "Pause the egg timer",
    "Set an alarm for 7 am every day",
    "Remind me in 5 hours to call the vet",
    "Add a seat called Coach for Hank",
    "Go to the backups channel",
    "Start a thread about the array",
    "What time is it?",
    "Go back to general",
    "Have Helen check the disk space and then back up the journal",
    "Open a one round council with Mike and Greta about the roses",
]
VIEWS = ["history", "audit", "workspace", "token list", "satellites", "menu", "backend", "status"]


def make(folder):
    from support.brains import helen, helen_json, make_home, running_brain
    from support.home_assistant import running_house

    def wait_until(condition):
        deadline = time.monotonic() + 500
        while not condition():
            assert time.monotonic() < deadline, helen(home, "history").stdout
            time.sleep(2)

    def post(path, token, **body):
        headers = {"Authorization": f"Bearer {token}"}
        with urllib.request.urlopen(urllib.request.Request(url + path, json.dumps(body).encode(), headers)) as reply:
            return json.load(reply)

    def work():
        (workspace,) = helen_json(home, "workspace")
        return [found["state"] for found in (*workspace["jobs"], *workspace["councils"])]

    def views():
        return {"at": datetime.now(UTC).isoformat()} | {view: helen_json(home, *view.split()) for view in VIEWS}

    (folder / "house").mkdir()
    with running_house(folder / "house", trial=False) as house:
        home = make_home(folder / "home", SETTINGS.format(url=house.url))
        for name, text in (FILES | {"state/house-token": house.token_file.read_text()}).items():
            (home.root / name).parent.mkdir(parents=True, exist_ok=True)
            (home.root / name).write_text(text)
        tokens = {name: helen(home, "token", "create", name).stdout.strip() for name in ("lights", "early", "late")}
        for name in ("kitchen", "early", "late"):
            helen(home, "satellites", "issue", name, folder / f"{name}.pem", "--room", name)
        helen(home, "satellites", "volume", "kitchen", "40")
        helen(home, "token", "revoke", "early")
        helen(home, "satellites", "revoke", "early")
        with running_brain(home) as brain:
            url, key = re.search(r"(http://\S+)#key=(\S+)", brain.ready).groups()
            tokens["browser"] = post("api/session", key)["token"]
            helen(home, "employee", "set", "ada", "--may", "house,timers", "--working-model", "local")
            wait_until(lambda: not helen_json(home, "status")[0]["notes"]["indexing"])
            print(helen(home, "chat", stdin="\n".join(TYPED)).stdout)
            wait_until(lambda: work() == ["waiting", "done"])
            print(helen(home, "chat", "--room", "den", stdin="Work as Ada\nTurn off the bed light in 2 hours").stdout)
            print(post("api/ask", tokens["lights"], text="Set a tea timer for 4 hours", room="kitchen")["written"])
            helen(home, "backup", folder / "backup.tar.gz")
            shown = {"backup": views()}

            helen(home, "token", "revoke", "late")
            helen(home, "satellites", "revoke", "late")
            (home.root / "corpus/garden/deleted.md").unlink()
            helen(home, "ask", "What day is it?")
            wait_until(lambda: helen_json(home, "status")[0]["notes"]["slices"]["garden"] == 1)
            shown["home"] = views()
            brain.kill()
    (home.root / "up.log").unlink()
    with tarfile.open(HERE / "home.tar.gz", "w:gz") as tar:
        tar.add(home.root, "home")
    (HERE / "backup.tar.gz").write_bytes((folder / "backup.tar.gz").read_bytes())
    shown |= {"tokens": tokens, "credentials": {path.stem: path.read_text() for path in folder.glob("*.pem")}}
    (HERE / "shown.json").write_text(json.dumps(shown) + "\n")


if __name__ == "__main__":
    if sys.argv[1:]:
        make(Path(sys.argv[1]))
    else:
        with TemporaryDirectory() as scratch:
            source = subprocess.run(["git", "archive", COMMIT], cwd=HERE.parents[1], check=True, stdout=subprocess.PIPE)
            subprocess.run(["tar", "x"], cwd=scratch, input=source.stdout, check=True)
            path = os.pathsep.join(f"{scratch}/{part}" for part in ("brain", "satellite", "proto", "tests"))
            subprocess.run([sys.executable, __file__, scratch], env=os.environ | {"PYTHONPATH": path}, check=True)
