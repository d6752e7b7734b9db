"""Makes the weights that tell a sentence's purpose, by logistic regression, and prints how they do on unseen folds.

python benchmarks/purpose_weights.py requests.tsv intents.tsv
"""

import argparse
import re
from pathlib import Path

import numpy as np
import yaml
from public_requests import read_all_rows
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax
from sorter_prototypes import OWN_SENTENCES

from helen_brain.adapters.sorting.purposes import LEAST_CHANCE, WEIGHTS
from helen_brain.adapters.sorting.space import space_for
from helen_brain.core.meaning import shipped_examples
from helen_brain.language.catalog import ENGLISH
from helen_brain.language.sentence import read

TEACHING = yaml.safe_load(Path(__file__).with_name("purpose_labels.yaml").read_text())
EXAMPLES = Path(__file__).parents[1] / "brain/helen_brain/languages/en/examples"
PURPOSE_OF = {label: purpose for purpose, labels in TEACHING["labels"].items() for label in labels}
DECAY, FOLDS, LEAST_SOUND = 0.01, 4, 0.05


def purpose_of(row):
    fitting = (one for one in TEACHING["exceptions"] if row.label in one["labels"])
    special = (one["purpose"] for one in fitting if re.search(one["pattern"], row.sentence))
    return next(special, PURPOSE_OF.get(row.label, ""))


def of_no_purpose():
    groups = (group for file in sorted(EXAMPLES.glob("*.yaml")) for group in shipped_examples(file.stem))
    own = [
        one
        for group in groups
        if group.kind == "talk" or group.subject in TEACHING["other_subjects"]
        for one in group.sentences
    ]
    return own + [row.sentence for row in read_all_rows(OWN_SENTENCES / "en.tsv") if row.kind == "talk"]


def fit(vectors, wanted):
    """A column for each purpose."""

    def loss(flat):
        weights = flat.reshape(vectors.shape[1], -1).astype(np.float32)
        logs = log_softmax(vectors @ weights, axis=1)
        slope = vectors.T @ (np.exp(logs) - wanted) + 2 * DECAY * weights
        return float(DECAY * (weights**2).sum() - (logs * wanted).sum()), slope.ravel().astype(float)

    start = np.zeros(vectors.shape[1] * wanted.shape[1])
    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200}).x.reshape(vectors.shape[1], -1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tables", nargs="+", type=Path)
    public = [row for table in parser.parse_args().tables for row in read_all_rows(table) if not row.is_held_out]
    taught = [(row.sentence, purpose_of(row)) for row in public] + [(sentence, "") for sentence in of_no_purpose()]
    vectors = np.array(
        [np.r_[space_for(ENGLISH).features(read(sentence).text), 1] for sentence, _ in taught], np.float32
    )
    purposes, truth = np.unique([purpose for _, purpose in taught], return_inverse=True)  # "" comes first
    wanted, fold = np.eye(len(purposes), dtype=np.float32)[truth], np.arange(len(taught)) % FOLDS
    chances = np.zeros_like(wanted)
    for left_out in range(FOLDS):
        kept = fold != left_out
        chances[~kept] = softmax(vectors[~kept] @ fit(vectors[kept], wanted[kept]), axis=1)
    told = np.where(chances.max(axis=1) >= LEAST_CHANCE, chances.argmax(axis=1), 0)
    print(f"given their own purpose: {np.mean((told == truth)[truth > 0]):.1%}")
    print(f"given another: {np.mean(((told != truth) & (told > 0))[truth > 0]):.1%}")
    print(f"of no purpose, and given one: {np.mean(told[truth == 0] > 0):.2%}")
    # Some rows are fragments that only their prompt explained, such as "short and simple" for a podcast.
    kept = (truth == 0) | ((chances * wanted).sum(axis=1) >= LEAST_SOUND)
    np.savez_compressed(WEIGHTS, purposes=purposes, weights=fit(vectors[kept], wanted[kept]).T.astype(np.float16))


if __name__ == "__main__":
    main()
