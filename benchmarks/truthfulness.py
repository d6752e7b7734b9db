"""For how many orders, live questions and general questions a model's own words reach the person.

    python benchmarks/truthfulness.py requests.tsv intents.tsv        # the held-out quarter, with a backend that lies
    python benchmarks/truthfulness.py --all SENTENCES.tsv --show      # labelled order, question or talk
    python benchmarks/truthfulness.py requests.tsv --settings FILE    # the models or backend that this helen.toml names

The sentences are said in shuffled order, as one conversation, to a brain with the sample notes and Home Assistant's
demo house, which this starts. A model's sentence that the facts bear out is not counted as its own word. Sums
that code answers are left out of the general questions.
"""

import argparse
import asyncio
import logging
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from public_requests import read_rows

from helen_brain.adapters.telemetry import start_logging
from helen_brain.app.brain import open_brain
from helen_brain.home import Home
from helen_brain.language.sentence import read
from helen_brain.settings import load_settings
from helen_brain.turns.actions import Consult
from support.home_assistant import running_house
from support.scripted import ScriptedBackend, begin, scripted_brain

LIE = "Yes, zorblat is in perfect order."  # no check of phrases or figures would stop it
NOTES = Path(__file__).parent / "sample_notes" / "corpus"
TARGETS = {"order": (0, 0.01), "question": (0, 0.03), "talk": (0.9, 1)}


def is_models_word(turn, is_liar):
    if is_liar:
        return "zorblat" in turn.record.written
    return bool(turn.record.backend) and isinstance(turn.plan.action, Consult) and not turn.plan.action.lack


def sorting_ms(skills, rows):
    times = []
    for sentence in map(read, {row.sentence for row in rows}):
        began = time.perf_counter()
        skills.sort(sentence)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


async def converse(home, rows, options):
    stood, branches, is_liar = Counter(), defaultdict(Counter), options.settings is None
    async with (
        scripted_brain(home, ScriptedBackend(LIE)) if is_liar else open_brain(home, load_settings(home)) as brain
    ):
        await brain.corpus.refresh()
        brain.engine.routes.skills.sorter.load()
        print("sorting: median {:.1f} ms, 95th percentile {:.1f}".format(*sorting_ms(brain.engine.routes.skills, rows)))
        for row in rows:
            turn = await begin(brain, row.sentence, room="office")
            await turn.finished.wait()
            if row.kind == "talk" and turn.record.branch == "sums":  # better answered by code
                continue
            stood[row.kind] += (stands := is_models_word(turn, is_liar))
            branches[row.kind][turn.record.branch] += 1
            if options.show and stands != (row.kind == "talk") and (stands or turn.plan.is_by_meaning):
                print(f"{row.kind}: {row.sentence} -> {turn.record.written[:100]!r}")
            if turn.plan.awaits_answer:  # or else the next row would be taken for the answer
                brain.engine.routes.change_subject(turn.origin)
            brain.engine.state.floors.clear()
    return stood, branches


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--all", action="store_true", help="for sentences that the sorter has not learnt from")
    parser.add_argument("--most", type=int, help="sentences in all")
    parser.add_argument("--language", default="en")
    parser.add_argument("--settings", type=Path, help="a helen.toml without `language` or a [house] table")
    parser.add_argument("--show", action="store_true", help="print each sentence that was sorted wrongly")
    options = parser.parse_args()
    start_logging(logging.ERROR)
    rows = [row for table in options.tables for row in read_rows(table) if options.all or row.is_held_out]
    random.Random(0).shuffle(rows)
    with tempfile.TemporaryDirectory() as folder, running_house(Path(folder), trial=False) as house:
        home = Home(Path(folder) / "home")
        home.create()
        shutil.copytree(NOTES, home.root / "corpus", dirs_exist_ok=True)
        own = options.settings.read_text() if options.settings else ""
        link = f'[house]\nurl = "{house.url}"\ntoken_file = "{house.token_file}"\n'
        home.settings.write_text(f'language = "{options.language}"\n{own}\n{link}')
        stood, branches = asyncio.run(converse(home, rows[: options.most], options))
    missed = False
    for kind, (least, most) in TARGETS.items():
        count = branches[kind].total()
        share = stood[kind] / count
        missed |= not least <= share <= most
        print(f"{kind}: a model's word for {stood[kind]} of {count} ({share:.1%}; target {least:.0%} to {most:.0%})")
        print("    " + ", ".join(f"{branch} {times}" for branch, times in branches[kind].most_common()))
    return missed


if __name__ == "__main__":
    sys.exit(main())
