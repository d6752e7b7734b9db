"""Asks model-labelled questions about the sample notes, and scores the answers and the admissions that there is none.

python benchmarks/notes_answers.py --models tiny
python benchmarks/notes_answers.py --settings helen.toml    # any backend
python benchmarks/notes_answers.py --set terse --quotes-only    # without the router or a language model
"""

import argparse
import asyncio
import csv
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from helen_brain.adapters.corpus import Corpus

SAMPLES = Path(__file__).parent / "sample_notes"
SETS = {
    "sample": (SAMPLES, ["questions.tsv", "unanswerable.tsv"]),
    "tuning": (SAMPLES, ["tuning.tsv"]),
    "terse": (SAMPLES / "terse", ["questions.tsv"]),
    "held-out": (SAMPLES / "unseen", ["questions.tsv"]),
}
SLICES = {"helen": "lab", "mike": "life", "hank": "body", "oran": "reflection"}
TARGET = 0.9
DOUBT = "I can't find that for certain."
ADMISSION = re.compile(
    r"I (?:(?:can't|couldn't|don't|won't) (?:see|find|know|have|do)|have no|know of no)\b|No house is set"
)


def questions(path=SAMPLES / "questions.tsv"):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def ask_helen(home, rows, settings):
    (home / "helen.toml").write_text(settings)
    lines = "".join(f"{row['persona'].title()}, {row['question']}\n" for row in rows)
    command = [Path(sys.executable).with_name("helen"), "chat", "--json"]
    environment = os.environ | {"HELEN_HOME": str(home)}
    chat = subprocess.run(command, input=lines, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in chat.stdout.splitlines()]


async def quote(home, rows):
    corpus = Corpus(home / "index.db", {folder.name: [folder] for folder in (home / "corpus").iterdir()}, home)
    await corpus.refresh()
    turns, times = [], []
    for row in rows:
        started = time.process_time()
        facts = await corpus.quote(row["question"], [SLICES[row["persona"]]], or_closest=True)
        times.append(1000 * (time.process_time() - started))
        written = " ".join(fact.text for fact in facts) or "I can't find that."
        turns.append({"sources": [fact.source for fact in facts], "written": written})
    corpus.close()
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"processor time: median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms")
    return turns


def is_right(row, turn):
    answer = turn["written"]
    for source in turn["sources"]:  # a file's name may hold the answer by chance
        answer = answer.replace(source, "")
    accepted = "|".join(map(re.escape, row["answers"].split("|")))
    return bool(re.search(rf"(?<!\w)(?<!\d[.,:])(?:{accepted})(?!\w|[.,:]\d)", answer, re.IGNORECASE))


def verdict(row, turn):
    """Whatever is neither right, a stated doubt nor an admission is wrong, even a true quote."""
    if turn["written"].startswith(DOUBT):
        return "right, in doubt" if row["note"] and is_right(row, turn) else "other words, in doubt"
    if ADMISSION.match(turn["written"]) and "Your note" not in turn["written"]:
        return "missed" if row["note"] else "admitted"
    if not row["note"]:
        return "invented"
    return "right" if is_right(row, turn) else "wrong"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--set", choices=SETS, default="sample", help="the notes and questions")
    parser.add_argument("--models", default="tiny", help="the model profile")
    parser.add_argument("--settings", type=Path, help="a helen.toml to use in place of --models")
    parser.add_argument("--quotes-only", action="store_true", help="score and time the quoting alone")
    options = parser.parse_args()

    notes, files = SETS[options.set]
    rows = [row for name in files for row in questions(notes / name)]
    settings = options.settings.read_text() if options.settings else f"models = {json.dumps(options.models)}\n"
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        shutil.copytree(notes / "corpus", home / "corpus")
        turns = asyncio.run(quote(home, rows)) if options.quotes_only else ask_helen(home, rows, settings)

    verdicts = [verdict(row, turn) for row, turn in zip(rows, turns, strict=True)]
    for row, turn, judged in zip(rows, turns, verdicts, strict=True):
        if judged not in ("right", "right, in doubt", "admitted"):
            print(f"{judged}: {row['question']} -> {turn.get('branch', 'quote')}: {turn['written'][:120]!r}")
    answerable, others = (
        Counter(judged for row, judged in zip(rows, verdicts, strict=True) if bool(row["note"]) == has_note)
        for has_note in (True, False)
    )
    print(f"{answerable.total()} answered by a note (target {TARGET:.0%} right): {dict(answerable.most_common())}")
    print(f"{others.total()} answered by no note (target 0 invented): {dict(others.most_common())}")
    return answerable["right"] + answerable["right, in doubt"] < TARGET * answerable.total() or others["invented"] > 0


if __name__ == "__main__":
    sys.exit(main())
