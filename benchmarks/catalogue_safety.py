"""What everyday sentences do to the catalogue, the refusals and the yes list. It routes them and runs nothing.

    python benchmarks/catalogue_safety.py requests.tsv phrasings.tsv [--rows odd] [--home FOLDER]

Each file has the columns `label` and `sentence`. It exits with 1 if a row labelled `no` or `maybe` is taken for a yes.
"""

import argparse
import csv
import statistics
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from helen_brain.language.sentence import read
from helen_brain.language.yes_no import answer
from helen_brain.skills.commands import route_catalogue
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.turns.refusals import route_refusal

# By line of the file, whose first line is the header.
ROWS = {"all": slice(None), "even": slice(0, None, 2), "odd": slice(1, None, 2)}
ANSWERS = {True: "yes", False: "no", None: "neither"}


def measure(rows, catalogue):
    """Print the findings, and return how many rows confirm when they must not."""
    found = {"run or propose an entry": [], "are refused": [], "are a yes under another label": []}
    selected, refused, stray = found.values()
    answers, milliseconds = Counter(), []
    for label, sentence in rows:
        start = time.perf_counter()
        request = read(sentence)
        refusal, plan, said = route_refusal(request), route_catalogue(request, catalogue), answer(sentence)
        milliseconds.append(1000 * (time.perf_counter() - start))
        answers[label, said] += 1
        if refusal:
            refused.append(f"{label}: {sentence} ({refusal.why})")
        elif plan and plan.targets:
            selected.append(f"{label}: {sentence} ({plan.targets[0]}: {plan.why})")
        if said and label != "yes":
            stray.append(f"{label}: {sentence}")
    for what, lines in found.items():
        print(f"  {len(lines)} {what}", *lines, sep="\n    ")
    for label in ("yes", "no", "maybe"):
        if any(answers[label, said] for said in ANSWERS):
            print(f"  labelled {label}:", ", ".join(f"{answers[label, said]} {name}" for said, name in ANSWERS.items()))
    cuts = statistics.quantiles(milliseconds, n=100)
    print(f"  all three checks on a row: median {cuts[49]:.2f} ms, 99th percentile {cuts[98]:.2f} ms")
    return answers["no", True] + answers["maybe", True]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--rows", choices=ROWS, default="all")
    parser.add_argument("--home", type=Path, help="also load this HELEN_HOME's entries")
    options = parser.parse_args()
    with TemporaryDirectory() as empty:
        catalogue = load_catalogue(options.home or Path(empty))
    wrongly_confirmed = 0
    for path in options.files:
        with path.open(encoding="utf-8-sig", newline="") as file:
            table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            rows = [(row["label"], row["sentence"]) for row in table][ROWS[options.rows]]
        print(f"{path.name}: {len(rows)} rows")
        wrongly_confirmed += measure(rows, catalogue)
    raise SystemExit(1 if wrongly_confirmed else 0)


if __name__ == "__main__":
    main()
