"""Learns from the skills' examples once, keeps the result in the models' cache, and sorts by it."""

import hashlib
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

import numpy as np

from helen_brain.adapters.corpus.embedder import Vector, unit
from helen_brain.adapters.sorting import regression
from helen_brain.adapters.sorting.purposes import purpose_of
from helen_brain.adapters.sorting.space import ENGLISH_MODEL, space_for
from helen_brain.core.meaning import LONGEST_FOLLOW_UP, Examples, Kind, Meaning
from helen_brain.errors import HelenError
from helen_brain.language.sentence import Sentence
from helen_brain.models.fetch import build_once, cache_folder

KINDS: tuple[Kind, ...] = get_args(Kind)
_FOLLOW_UP_HANDICAP = 0.2  # after a persona, it too reaches a model
_SURE_LEAD = 0.4
_LEAST_SUBJECT_SCORE = 0.4
_LEAST_REPLY_SCORE = 0.3  # less, since "I can't see the news" is true whatever was asked
_REMEMBERED = 1024


@dataclass(frozen=True)
class _Learnt:
    vectors: Vector  # the examples', and then the prototypes
    kinds: Vector  # weights, a row for each kind
    subjects: Vector  # and for each subject, over the examples alone


class Sorter:
    """It loads on first use, and raises HelenError if its model cannot be had."""

    def __init__(self, examples: tuple[Examples, ...], language: str) -> None:
        self._examples, self._space = examples, space_for(language)
        self.model = self._space.model
        self._subjects = list(dict.fromkeys(group.subject for group in examples))
        self._loading = threading.Lock()
        self._learnt: _Learnt | None = None
        self._failure = ""
        self._sorted = lru_cache(_REMEMBERED)(self._sort)
        self._embedded = lru_cache(_REMEMBERED)(self._space.topic)

    def load(self) -> None:
        """Only this tries again after a failure, so that no sentence waits for a download that has failed before."""
        with self._loading:
            try:
                self._learnt, self._failure = self._learnt or self._read(), ""
            except (HelenError, OSError) as error:
                self._failure = f"The sorter did not load. {error}"
                raise HelenError(self._failure) from error

    def sort(self, sentence: Sentence) -> Meaning:
        return self._sorted(sentence.text)

    def embed(self, text: str) -> Vector:
        return self._embedded(text)

    def _sort(self, text: str) -> Meaning:
        if not self._failure:
            self.load()
        if (learnt := self._learnt) is None:
            raise HelenError(self._failure)
        likeness = regression.likeness(learnt.vectors, features := self._space.features(text))
        scores = dict(zip(KINDS, np.vecdot(learnt.kinds, likeness).tolist(), strict=True))
        scores["talk"] -= self._space.talk_handicap
        scores["follow_up"] -= _FOLLOW_UP_HANDICAP
        if len(text.split()) > LONGEST_FOLLOW_UP:
            del scores["follow_up"]
        kind, runner_up, *_ = sorted(scores, key=lambda kind: -scores[kind])
        by_subject = np.vecdot(learnt.subjects, likeness[: learnt.subjects.shape[1]])
        best, score = self._subjects[by_subject.argmax()], by_subject.max()
        group = next((group for group in self._examples if (group.subject, group.kind) == (best, kind)), None)
        subject = best if score >= _LEAST_SUBJECT_SCORE else ""
        reply = group.reply if group and score >= _LEAST_REPLY_SCORE else ""
        purpose = purpose_of(features) if self.model == ENGLISH_MODEL else ""
        return Meaning(kind, subject, reply, scores[kind] - scores[runner_up] >= _SURE_LEAD, purpose)

    def _read(self) -> _Learnt:
        self._space.topic("")  # loads the model
        digest = hashlib.sha256(repr([(each.subject, each.kind, each.sentences) for each in self._examples]).encode())
        for path in (
            self._space.prototypes,
            *sorted(Path(__file__).parent.glob("*.py")),
        ):  # what was learnt depends on how
            digest.update(path.read_bytes())
        with np.load(build_once(cache_folder() / f"sorter-{digest.hexdigest()[:12]}.npz", self._learn)) as stored:
            return _Learnt(**stored)

    def _learn(self, target: Path) -> None:
        from rich.console import Console
        from rich.progress import track

        rows = [(group, sentence) for group in self._examples for sentence in group.sentences]
        shown = track(rows, "Learning the skills' examples", console=Console(stderr=True), transient=True)
        own = np.array([self._space.features(sentence) for _, sentence in shown])
        with np.load(self._space.prototypes) as prototypes:
            centres, their_kinds = prototypes["vectors"].astype(np.float32), prototypes["kinds"].tolist()
        vectors = np.concatenate([own, unit(centres)])
        kinds = regression.fit(vectors, _one_hot([*(group.kind for group, _ in rows), *their_kinds], list(KINDS)))
        subjects = regression.fit(own, _one_hot([group.subject for group, _ in rows], self._subjects))
        np.savez(target, vectors=vectors, kinds=kinds.T.copy(), subjects=subjects.T.copy())


sorter_of = cache(Sorter)


def _one_hot(labels: list[str], choices: list[str]) -> Vector:
    return np.equal.outer(labels, choices).astype(np.float32)
