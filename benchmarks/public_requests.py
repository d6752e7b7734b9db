"""SLURP's and CLINC150's sentences by kind. A quarter, chosen by hash, is never learnt from."""

import csv
import hashlib
from pathlib import Path
from typing import NamedTuple

import yaml

_LABELS = yaml.safe_load(Path(__file__).with_name("request_kinds.yaml").read_text())
_KINDS = {label: kind for kind, labels in _LABELS.items() for label in labels} | {kind: kind for kind in _LABELS}


class Row(NamedTuple):
    label: str
    kind: str | None
    sentence: str

    @property
    def is_held_out(self):
        return hashlib.sha256(self.sentence.encode()).digest()[0] % 4 == 0


def read_all_rows(table):
    """From a file with the columns `label` and `sentence`. A label may also be a kind."""
    with table.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [Row(row["label"], _KINDS.get(row["label"]), row["sentence"]) for row in rows]


def read_rows(table):
    """Those whose label is of one kind."""
    return [row for row in read_all_rows(table) if row.kind]
