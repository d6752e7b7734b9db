"""Keeps the index current on one thread and searches it on another, so that neither waits for the other."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent import futures
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import structlog

from helen_brain.adapters.corpus.changes import changes
from helen_brain.adapters.corpus.embedder import Embedder
from helen_brain.adapters.corpus.folders import Folders, NoteFile, Skipped, read_note
from helen_brain.adapters.corpus.formats import is_document
from helen_brain.adapters.corpus.quoter import (
    LEAST_PASSAGE_SCORE,
    MOST_PASSAGES,
    find_quotes,
    find_quotes_of_day,
    load_judges,
)
from helen_brain.adapters.corpus.searcher import FURTHEST_BEHIND, Searcher
from helen_brain.adapters.corpus.store import Store, delete_index, needs_rebuilding
from helen_brain.core.daily_notes import DayQuestion
from helen_brain.core.facts import Fact
from helen_brain.core.note_days import name_of
from helen_brain.core.note_questions import note_question
from helen_brain.core.notes import Passage, cut_note
from helen_brain.core.scope import note_scopes
from helen_brain.errors import HelenError

log = structlog.get_logger()

T = TypeVar("T")

_QUESTION_CHARACTERS = 1000
SEARCH_SECONDS = 30
_FAULTS = (sqlite3.Error, OSError, HelenError)


@dataclass(frozen=True)
class CorpusStatus:
    notes: Mapping[str, int]
    """How many notes each slice had when indexing last ended."""
    skipped: tuple[Skipped, ...] = ()
    indexing: bool = True
    """True until the first run has ended, and while a later one has notes to read."""
    failure: str | None = None
    """One line with cause and remedy."""
    other_files: tuple[Skipped, ...] = ()
    """Of kinds that are not read."""


class Corpus:
    """Faults are not raised, since a turn can go on without notes. `status` reports them."""

    def __init__(
        self,
        index_path: Path,
        folders: Mapping[str, Sequence[Path]],
        home: Path,
        model: str = "Xenova/all-MiniLM-L6-v2",
    ) -> None:
        self._index_path = index_path
        self._mapped = {name: [folder.absolute() for folder in paths] for name, paths in folders.items()}
        self._home = home.absolute()
        self._embedder = Embedder(model)
        self._status = CorpusStatus(dict.fromkeys(folders, 0))
        self._indexing_thread = futures.ThreadPoolExecutor(1, "notes-index")
        self._search_thread = futures.ThreadPoolExecutor(1, "notes-search")
        self._searcher: Searcher | None = None  # belongs to the search thread
        self._damaged = False
        self._closed = threading.Event()

    def status(self) -> CorpusStatus:
        return self._status

    async def refresh(self) -> None:
        """Bring the index up to date. If this is cancelled, the next call carries on from the same note."""
        cancelled = threading.Event()
        try:
            await asyncio.wrap_future(self._indexing_thread.submit(self._refresh, cancelled))
        finally:
            cancelled.set()

    async def watch(self) -> None:
        """Refresh, then keep the index current until cancelled or closed."""
        await self.refresh()
        stop = threading.Event()
        signals = changes(lambda: self._folders().existing(), stop)
        # A thread of its own, since it is always waiting and would tie up one of the loop's.
        thread = futures.ThreadPoolExecutor(1, "notes-watch")
        try:
            while not self._closed.is_set():
                due = await asyncio.wrap_future(thread.submit(next, signals, False))
                if (due or self._damaged) and not self._closed.is_set():
                    await self.refresh()
        finally:
            stop.set()
            thread.shutdown(wait=False)

    async def search(self, query: str, slices: Sequence[str], limit: int = 3) -> list[Passage]:
        """The passages of these slices that bear on the query, best first. Often there are none."""
        return [passage for passage, _ in await self._look_up(partial(self._search, limit=limit), query, slices)]

    async def quote(self, question: str, slices: Sequence[str], *, or_closest: bool = False) -> list[Fact]:
        """The words of these slices that answer the question, ready to be said. Being on its subject is not enough.

        With `or_closest`, words that may well answer it are given too, as a doubt.
        """
        return await self._look_up(partial(self._quote, or_closest=or_closest), question, slices)

    async def quote_day(self, asked: DayQuestion, slices: Sequence[str]) -> list[Fact]:
        """What these slices have under that date, or the part of it that is asked for."""
        return await self._look_up(partial(self._quote_day, asked=asked), asked.key, slices)

    async def _look_up(self, how: Callable[[str, list[str]], list[T]], query: str, slices: Sequence[str]) -> list[T]:
        known = [name for name in self._mapped if name in set(slices)]
        question = query[:_QUESTION_CHARACTERS].encode(errors="replace").decode()
        try:
            async with asyncio.timeout(SEARCH_SECONDS):
                return await asyncio.wrap_future(self._search_thread.submit(how, question, known))
        except TimeoutError:
            self._fail(HelenError("The notes search stopped answering. Check the disk that holds the notes."))
            return []

    def close(self) -> None:
        if self._closed.is_set():
            return
        self._closed.set()
        # Indexing stops at its next passage. The limit is for a download, which cannot be interrupted.
        futures.wait([self._indexing_thread.submit(lambda: None)], timeout=1)
        futures.wait([self._search_thread.submit(self._close_searcher)], timeout=1)
        self._indexing_thread.shutdown(wait=False)
        self._search_thread.shutdown(wait=False)

    def _folders(self) -> Folders:
        return Folders(self._mapped, self._home)

    def _fail(self, error: Exception) -> None:
        failure = str(error)
        if not isinstance(error, HelenError):
            remedy = f"Check that {self._index_path} can be written and its disk has room"
            failure = f"The notes index failed: {error}. {remedy}."
        if failure != self._status.failure:
            log.error("notes_failed", cause=failure)
        self._status = replace(self._status, failure=failure)

    # On the indexing thread

    def _refresh(self, cancelled: threading.Event) -> None:
        try:
            try:
                self._update(cancelled)
            except sqlite3.Error as error:
                if not needs_rebuilding(error):
                    raise
                log.warning("notes_index_rebuilding", cause=str(error))
                self._damaged = True
                self._update(cancelled)
        except futures.CancelledError:
            pass
        except _FAULTS as error:
            self._fail(error)
        finally:
            self._status = replace(self._status, indexing=False)

    def _update(self, cancelled: threading.Event) -> None:
        self._stop_if(cancelled)
        self._search_thread.submit(self._prepare_index).result()
        found = list(self._folders().scan())
        skipped = [item for item in found if isinstance(item, Skipped)]
        present = {item for item in found if isinstance(item, NoteFile)}
        store = Store(self._index_path, self._embedder.model)
        try:
            indexed = store.notes()
            try:
                quickest_first = sorted(present - indexed, key=lambda note: (is_document(note.path), note))
                skipped += self._add(quickest_first, store, cancelled)
            finally:
                # Last, so that a moved note finds its old vectors. Until then, a search checks each note it returns.
                store.remove(indexed - present)
                store.scrub()
            self._stop_if(cancelled)
            self._search_thread.submit(lambda: self._open_searcher().warm(list(self._mapped))).result()
            left_out = sorted({*skipped, *store.unreadable()}, key=str)
            status = CorpusStatus(
                dict.fromkeys(self._mapped, 0) | store.counts(),
                skipped=tuple(item for item in left_out if item.is_fault),
                other_files=tuple(item for item in left_out if not item.is_fault),
            )
        finally:
            store.close()
        for item in set(status.skipped) - set(self._status.skipped):
            log.warning("note_skipped", source=item.source, cause=item.cause, remedy=item.remedy)
        if status.notes != self._status.notes:
            log.info("notes_indexed", notes=status.notes)
        self._status = replace(status, indexing=False)
        if any(status.notes.values()):
            load_judges()  # last, since the search does without them

    def _add(self, notes: Sequence[NoteFile], store: Store, cancelled: threading.Event) -> list[Skipped]:
        skipped = []
        for note in notes:
            self._status = replace(self._status, indexing=self._status.indexing or is_document(note.path))
            text = read_note(note, partial(self._stop_if, cancelled))
            if isinstance(text, str):
                self._status = replace(self._status, indexing=True)
                passages = cut_note(text, name_of(note.path))
                store.put(note, [(passage, self._vector(passage, store, cancelled)) for passage in passages])
            elif text.is_lasting:
                store.put_unreadable(note, text)
            else:
                skipped.append(text)
        return skipped

    def _vector(self, passage: str, store: Store, cancelled: threading.Event) -> bytes:
        self._stop_if(cancelled)
        return store.known_vector(passage) or self._embedder.embed(passage).tobytes()

    def _stop_if(self, cancelled: threading.Event) -> None:
        if cancelled.is_set() or self._closed.is_set():
            raise futures.CancelledError

    # On the search thread

    def _prepare_index(self) -> None:
        """Here, so that no search has the file open while it is replaced."""
        if self._damaged or not self._index_path.exists():
            self._close_searcher()
            self._damaged = False
            delete_index(self._index_path)
        elif self._searcher and self._searcher.store.inode != self._index_path.stat().st_ino:
            self._close_searcher()  # another process has rebuilt it
        self._open_searcher()

    def _open_searcher(self) -> Searcher:
        self._searcher = self._searcher or Searcher(Store(self._index_path, self._embedder.model), self._embedder)
        return self._searcher

    def _close_searcher(self) -> None:
        if self._searcher:
            self._searcher.store.close()
        self._searcher = None

    def _search(
        self, question: str, slices: Sequence[str], limit: int, least: float | None = None
    ) -> list[tuple[Passage, float]]:
        kept: dict[str, tuple[Passage, float]] = {}  # by text, so that a copy of a note takes no second place
        try:
            folders, best = self._folders(), 0.0
            for score, note, text in self._open_searcher().rank(question, slices, least):
                if len(kept) >= limit or score < best - FURTHEST_BEHIND:
                    break
                if folders.still_holds(note):
                    best = max(best, score)
                    kept.setdefault(text, (Passage(note.source, text, note.slice), score))
        except _FAULTS as error:
            self._damaged |= needs_rebuilding(error)
            self._fail(error)
        return list(kept.values())

    def _quote(self, question: str, slices: Sequence[str], or_closest: bool) -> list[Fact]:
        if not (asked := note_question(question)):
            return []
        try:
            found = self._search(question, slices, MOST_PASSAGES, LEAST_PASSAGE_SCORE)
            return _with_scopes(find_quotes(asked, found, or_closest), [passage for passage, _ in found])
        except HelenError as error:
            self._fail(error)
            return []

    def _quote_day(self, key: str, slices: Sequence[str], asked: DayQuestion) -> list[Fact]:
        try:
            folders, held = self._folders(), self._open_searcher().holding(key, slices)
            current = (Passage(note.source, text, note.slice) for note, text in held if folders.still_holds(note))
            found = list(dict.fromkeys(current))  # a folder may be mapped to two slices
            return _with_scopes(find_quotes_of_day(asked, found), found)
        except _FAULTS as error:
            self._damaged |= needs_rebuilding(error)
            self._fail(error)
            return []


def _with_scopes(quotes: Sequence[Fact], passages: Sequence[Passage]) -> list[Fact]:
    scopes = {passage.source: note_scopes(passage.slice) for passage in passages}
    return [replace(quote, scopes=scopes[quote.source]) for quote in quotes]
