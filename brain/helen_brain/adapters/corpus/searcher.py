"""Ranks the passages of some slices by meaning and by words, and keeps those that bear on the question."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from helen_brain.adapters.corpus.embedder import Embedder, Vector
from helen_brain.adapters.corpus.folders import NoteFile
from helen_brain.adapters.corpus.store import Store
from helen_brain.core.notes import is_about_own_affairs, keywords

# A score is the cosine with the question, plus this much for holding all of its words.
WORDS_WEIGHT = 0.3
LEAST_SCORE = 0.3
LEAST_SCORE_FOR_OWN_AFFAIRS = 0.2
# A passage this far behind the best one is a distraction, and costs time in the prompt.
FURTHEST_BEHIND = 0.2
_MOST_CANDIDATES = 50
_MOST_HOLDING = 500


@dataclass(frozen=True)
class _Shelf:
    """One slice's vectors, in order of passage id."""

    ids: NDArray[np.int64]
    vectors: Vector
    version: int


class Searcher:
    def __init__(self, store: Store, embedder: Embedder) -> None:
        self.store = store
        self._embedder = embedder
        self._shelves: dict[str, _Shelf] = {}

    def warm(self, slices: Sequence[str]) -> None:
        if self._filled_shelves(slices):
            self._embedder.load()

    def rank(self, question: str, slices: Sequence[str], least: float | None) -> Iterator[tuple[float, NoteFile, str]]:
        """Score, note and text, best first. Nothing of another slice is read, not even how common a word is there."""
        words = keywords(question)
        if not words or not (shelves := self._filled_shelves(slices)):
            return
        meaning = self._embedder.embed(question)
        names = [name for name, shelf in shelves.items() for _ in range(len(shelf.ids))]
        ids = np.concatenate([shelf.ids for shelf in shelves.values()])
        # Unlike a matrix product, vecdot wakes no pool of BLAS threads.
        cosines = np.concatenate([np.vecdot(shelf.vectors, meaning) for shelf in shelves.values()])
        scores = cosines + WORDS_WEIGHT * self._share_of_words(words, list(shelves), ids)
        usual = LEAST_SCORE_FOR_OWN_AFFAIRS if is_about_own_affairs(question) else LEAST_SCORE
        fit = np.flatnonzero(scores >= (least or usual))
        for at in fit[np.argsort(-scores[fit])[:_MOST_CANDIDATES]]:
            if found := self.store.passage(names[at], int(ids[at])):
                yield float(scores[at]), *found

    def holding(self, word: str, slices: Sequence[str]) -> Iterator[tuple[NoteFile, str]]:
        """Each note's passages come together, and in their order."""
        for name in slices:
            for passage_id in np.sort(_numbers(self.store.passage_ids_with(name, word)))[-_MOST_HOLDING:]:
                if found := self.store.passage(name, int(passage_id)):
                    yield found

    def _share_of_words(self, words: Sequence[str], slices: Sequence[str], ids: NDArray[np.int64]) -> Vector:
        """For each passage, how much of the question it holds. A rare word counts for more, as in BM25."""
        held, whole = np.zeros(len(ids), dtype=np.float32), 0.0
        for word in words:
            holders = np.concatenate([_numbers(self.store.passage_ids_with(name, word)) for name in slices])
            rarity = math.log((len(ids) + 1) / (min(len(holders), len(ids)) + 0.5))
            held += rarity * np.isin(ids, holders)
            whole += rarity
        return held / whole

    def _filled_shelves(self, slices: Sequence[str]) -> dict[str, _Shelf]:
        version = self.store.version()
        for name in slices:
            if name not in self._shelves or self._shelves[name].version != version:
                self._shelves[name] = self._restock(name, version)
        return {name: self._shelves[name] for name in slices if len(self._shelves[name].ids)}

    def _restock(self, name: str, version: int) -> _Shelf:
        """Ids only grow, so only the new vectors are read from the file."""
        old = self._shelves.get(name) or _Shelf(np.empty(0, np.int64), np.empty(0, np.float32), version)
        kept = np.isin(old.ids, _numbers(self.store.passage_ids(name)))
        ids, vectors = (old.ids, old.vectors) if kept.all() else (old.ids[kept], old.vectors[kept])
        if rows := self.store.vectors_after(name, int(old.ids.max(initial=0))):
            added = np.frombuffer(b"".join(vector for _, vector in rows), np.float32).reshape(len(rows), -1)
            vectors = np.concatenate([vectors, added]) if len(ids) else added
            ids = np.concatenate([ids, [passage_id for passage_id, _ in rows]])
        return _Shelf(ids, vectors, version)


def _numbers(joined: str) -> NDArray[np.int64]:
    return np.fromstring(joined, dtype=np.int64, sep=",")
