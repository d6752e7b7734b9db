"""Makes the prototypes that ship with the sorter: cluster centres of each kind's sentences.

python benchmarks/sorter_prototypes.py requests.tsv intents.tsv
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from public_requests import read_rows
from scipy.cluster.hierarchy import fcluster, ward

from helen_brain.adapters.sorting.space import space_for
from helen_brain.language.catalog import use_language
from helen_brain.language.sentence import read

OWN_SENTENCES = Path(__file__).with_name("sorter_sentences")  # model-written and model-labelled
OTHER_LANGUAGES = ("de", "fr")
SENTENCES_A_CENTRE = 3.5


def centres(vectors):
    clusters = fcluster(ward(vectors), round(len(vectors) / SENTENCES_A_CENTRE), "maxclust")
    return [vectors[clusters == cluster].mean(axis=0) for cluster in np.unique(clusters)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", type=Path)
    parser.add_argument("--language", default="en", help="any other code makes those of the multilingual model")
    options = parser.parse_args()
    public = [row for table in options.tables for row in read_rows(table) if not row.is_held_out]
    space, by_kind = space_for(options.language), defaultdict(list)
    for row in [*public, *read_rows(OWN_SENTENCES / "en.tsv")]:
        by_kind[row.kind].append(space.features(read(row.sentence).text))
    found = [(kind, centre) for kind, vectors in by_kind.items() for centre in centres(np.array(vectors))]
    for code in OTHER_LANGUAGES if options.language != "en" else ():  # too few to cluster
        with use_language(code):
            rows = read_rows(OWN_SENTENCES / f"{code}.tsv")
            found += [(row.kind, space.features(read(row.sentence).text)) for row in rows]
    # Five bits a figure are plenty, and halve the file.
    vectors = np.array([np.round(15 * centre / np.abs(centre).max()) for _, centre in found], np.int8)
    np.savez_compressed(space.prototypes, vectors=vectors, kinds=[kind for kind, _ in found])
    print(f"{len(found)} prototypes")


if __name__ == "__main__":
    main()
