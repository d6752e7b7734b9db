"""Each feature through each interface that users call, in a home of usual size and in one ten times as large.

    python benchmarks/interfaces.py [--keep FOLDER]

Filling the large home takes some minutes. With --keep, a second run reuses it. Typed requests are timed to the end of
the written answer, which is held to 32 tokens; spoken ones from the last speech to the first sound.
"""

import argparse
import asyncio
import json
import re
import shutil
import statistics
import sys
import tempfile
import time
import urllib.request
import wave
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from history_search import A_DAY, fill
from house_routing import large_house
from notes_search import write_notes
from playwright.sync_api import sync_playwright
from rig import RATE, demo_home, speech_end, table, timed_rooms

from helen_brain.adapters.journal import Journal
from helen_brain.app.brain import open_corpus
from helen_brain.settings import load_settings
from support.brains import helen, helen_json, running_brain
from support.voices import quiet, say


class Size(NamedTuple):
    turns: int
    notes: int
    entities: int
    utterance_seconds: int


SIZES = [Size(10_000, 1_000, 200, 6), Size(100_000, 10_000, 2_000, 60)]
REQUESTS = {
    "Clock": "What time is it in Tokyo?",
    "Timer": "How long is left on my timers?",
    "House": "Set the kitchen lights to green.",
    "Catalogue": "How full is the disk?",
    "Workspace": "Where am I?",
    "Sums": "How many grams are in seven ounces?",
    "Day": "What does my day look like?",
    "Intercom": "Tell the kitchen that dinner is ready.",
    "Voice": "Set your volume to 70 percent.",
    "Memory": "Remember that the spare key is under the blue pot.",
    "Persona": "Which VLAN are the cameras on?",
}
INTERFACES = ["Satellite", "Page", "API", "CLI"]
# Resolves when the page has drawn the turn as finished.
TYPE_AND_WAIT = """text => new Promise(resolve => {
    const finished = () => [...document.querySelectorAll("article[data-status=done]")].at(-1);
    const before = finished(), box = document.querySelector("textarea");
    new MutationObserver((_, observer) => finished() !== before && (observer.disconnect(), resolve()))
        .observe(document.body, {subtree: true, childList: true, attributes: true});
    box.value = text;
    box.form.requestSubmit();
    setTimeout(() => resolve(Promise.reject(new Error("no answer to " + text))), 60000);
})"""


def median_ms(work, runs=5, rest=0.15):
    times = []
    for _ in range(runs):
        time.sleep(rest)
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return round(statistics.median(times) * 1000)


def long_utterance(seconds):
    sentences = []
    while sum(map(len, sentences)) < seconds * RATE - RATE:
        day = len(sentences) + 2
        sentences.append(np.r_[say(f"On day {day} we walked to the village and bought bread,"), quiet(0.05)])
    return np.concatenate(sentences)


def add_entities(count, house):
    entities = large_house(count).entities
    for entity in entities.values():
        house.set_state(entity.id, "on", friendly_name=entity.name)
    house.expose(*entities)


async def fill_home(home, size):
    if not home.journal.exists():
        with closing(Journal(home.journal)) as journal:
            await fill(journal, datetime.now(UTC) - timedelta(days=size.turns / A_DAY + 1), size.turns)
    write_notes(home.root / "corpus" / "lab", size.notes)
    with closing(open_corpus(home, load_settings(home), ["lab"])) as corpus:
        await corpus.refresh()


async def time_spoken(home, size):
    async def first_sound(samples, runs):
        return round(
            statistics.median([(await watch.turn(samples, speech_end(samples))).lines[0] for _ in range(runs)])
        )

    async with timed_rooms(home, ["Office"]) as ((watch,), _):
        figures = {(feature, "Satellite"): await first_sound(say(text), 3) for feature, text in REQUESTS.items()}
        figures["Long utterance, satellite"] = await first_sound(long_utterance(size.utterance_seconds), 1)
    return figures


def time_typed(home, link, page):
    token = helen(home, "token", "create", f"bench{time.monotonic_ns()}").stdout.strip()

    def by_api(text):
        body, headers = json.dumps({"text": text}).encode(), {"Authorization": f"Bearer {token}"}
        urllib.request.urlopen(urllib.request.Request(link.split("#")[0] + "api/ask", body, headers)).read()

    ways = {"Page": partial(page.evaluate, TYPE_AND_WAIT), "API": by_api, "CLI": partial(helen, home, "ask")}
    return {
        (feature, way): median_ms(partial(ask, text), *((3, 1) if feature == "Persona" else ()))
        for feature, text in REQUESTS.items()
        for way, ask in ways.items()
    }


def time_running(home, size):
    figures = {}
    with running_brain(home) as brain, sync_playwright() as playwright:
        arguments = ["--disable-background-networking"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments).new_page()
        page.goto(link := re.search(r"http\S+", brain.ready)[0])
        routes = helen_json(home, "route", stdin="\n".join(REQUESTS.values()))
        assert [route["branch"] for route in routes] == [feature.lower() for feature in REQUESTS], routes
        helen(home, "ask", REQUESTS["Persona"])  # by its end the brain has done its start-up work
        figures |= time_typed(home, link, page)
        figures["Page load"] = median_ms(lambda: (page.reload(), page.wait_for_selector("article")), 3)
        page.close()
        for command in ("history --last 20", "history --search restore --last 20", "audit --last 20", "status"):
            figures[f"helen {command}"] = median_ms(partial(helen, home, *command.split()), 3)
        figures["helen history --json, every turn"] = median_ms(partial(helen, home, "history", "--json"), 1)
        with wave.open(str(path := home.root / "request.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(long_utterance(size.utterance_seconds).tobytes())
        figures["Long utterance, helen ask --audio"] = median_ms(partial(helen, home, "ask", "--audio", path), 1)
        figures["The brain's memory after all this, MB"] = psutil.Process(brain.pid).memory_info().rss // 10**6
    return figures


def time_stopped(home):
    def start():
        began = time.perf_counter()
        with running_brain(home):
            return (time.perf_counter() - began) * 1000

    return {
        "helen --help": median_ms(partial(helen, home, "--help")),
        "helen route, one line": median_ms(partial(helen, home, "route", stdin=REQUESTS["House"]), 3),
        "helen ask, no brain running": median_ms(partial(helen, home, "ask", REQUESTS["Clock"]), 3),
        "Start to ready, models cached": round(statistics.median(start() for _ in range(3))),
    }


def time_home(root, size):
    with demo_home("[model]\nanswer_tokens = 32", root, partial(add_entities, size.entities)) as home:
        asyncio.run(fill_home(home, size))
        figures = time_stopped(home) | asyncio.run(time_spoken(home, size)) | time_running(home, size)
    print(size, figures, file=sys.stderr, flush=True)
    return figures


def main(folder):
    usual, large = (time_home(folder / str(size.turns), size) for size in SIZES)
    rows = [[name, *(f"{usual[name, way]:,} / {large[name, way]:,}" for way in INTERFACES)] for name in REQUESTS]
    table(["ms, usual / ten times", *INTERFACES], rows)
    table(["ms", "Usual", "Ten times"], [[n, f"{usual[n]:,}", f"{large[n]:,}"] for n in usual if isinstance(n, str)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the filled homes")
    with tempfile.TemporaryDirectory() as scratch:
        main((parser.parse_args().keep or Path(scratch)).absolute())
