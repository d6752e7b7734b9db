"""Makes the prototypes that ship with the sorter: cluster centres of each label's sentences.

python benchmarks/sorter_prototypes.py requests.tsv intents.tsv
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from public_requests import read_rows
from scipy.cluster.hierarchy import fcluster, ward

from helen_brain.adapters.corpus.embedder import Embedder
from helen_brain.adapters.sorting.features import MODEL, features
from helen_brain.adapters.sorting.sorter import PROTOTYPES
from helen_brain.language.sentence import read

SENTENCES_A_CENTRE = 8
FEWEST_CENTRES = 12


def centres(vectors):
    count = max(FEWEST_CENTRES, len(vectors) // SENTENCES_A_CENTRE)
    clusters = fcluster(ward(vectors), count, "maxclust") if len(vectors) > count else np.arange(len(vectors))
    return [vectors[clusters == cluster].mean(axis=0) for cluster in np.unique(clusters)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path)
    embedder, by_label = Embedder(MODEL), defaultdict(list)
    for table in parser.parse_args().tables:
        for row in read_rows(table):
            if not row.is_held_out:
                by_label[table, row.label, row.kind].append(features(read(row.sentence).text, embedder))
    found = [(kind, centre) for (*_, kind), vectors in by_label.items() for centre in centres(np.array(vectors))]
    vectors = np.array([np.round(127 * centre / np.abs(centre).max()) for _, centre in found], np.int8)
    np.savez_compressed(PROTOTYPES, vectors=vectors, kinds=[kind for kind, _ in found])
    print(f"{len(found)} prototypes of {sum(map(len, by_label.values()))} sentences")


if __name__ == "__main__":
    main()
