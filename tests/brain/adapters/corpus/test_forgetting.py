"""The words of a note that is gone are in no byte of the index's files."""

import random
import re
import sqlite3
from contextlib import closing

from helen_brain.adapters.corpus import Corpus
from helen_brain.adapters.corpus.folders import NoteFile
from helen_brain.adapters.corpus.store import Store
from support.notes import BACKUPS, sources, write

# FTS5 stores a word without the beginning that it shares with the one before, so the search is for the end.
SECRET, TRACE = "The safe opens with zqxjvwkp.", b"xjvwkp"


def index_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("notes.db*"))


async def with_a_secret(open_corpus, tmp_path):
    write(tmp_path / "corpus/lab/backups.md", BACKUPS)
    note = write(tmp_path / "corpus/life/qzxjvwkp.md", SECRET)
    await (corpus := open_corpus()).refresh()
    assert TRACE in index_bytes(tmp_path)
    return corpus, note


async def test_a_deleted_note_leaves_while_the_index_is_open(open_corpus, tmp_path):
    corpus, note = await with_a_secret(open_corpus, tmp_path)
    note.unlink()
    await corpus.refresh()
    assert TRACE not in index_bytes(tmp_path)
    assert await sources(corpus, "restic backups", "lab") == ["corpus/lab/backups.md"]


async def test_what_an_edit_took_out_leaves(open_corpus, tmp_path):
    note = write(tmp_path / "corpus/lab/safe.md", SECRET)
    await (corpus := open_corpus()).refresh()
    write(note, "The safe is empty.")
    await corpus.refresh()
    assert TRACE not in index_bytes(tmp_path)
    assert await sources(corpus, "safe", "lab") == ["corpus/lab/safe.md"]


async def test_a_slice_that_is_no_longer_read_leaves(open_corpus, tmp_path):
    (await with_a_secret(open_corpus, tmp_path))[0].close()
    with closing(Corpus(tmp_path / "cache/notes.db", {"body": []}, tmp_path)) as corpus:
        await corpus.refresh()
        assert TRACE not in index_bytes(tmp_path)


async def test_a_note_deleted_between_two_runs_leaves_though_indexing_fails(open_corpus, tmp_path, monkeypatch):
    corpus, note = await with_a_secret(open_corpus, tmp_path)
    corpus.close()
    note.unlink()
    write(tmp_path / "corpus/lab/new.md", "The car is red.")

    def fail(*_):
        raise OSError("The model cannot be read")

    monkeypatch.setattr("helen_brain.adapters.corpus.embedder.Embedder.embed", fail)
    await (corpus := open_corpus()).refresh()
    assert "model cannot be read" in corpus.status().failure
    assert TRACE not in index_bytes(tmp_path)


async def test_a_reader_that_keeps_the_words_in_the_log_is_reported_until_it_leaves(open_corpus, tmp_path):
    corpus, note = await with_a_secret(open_corpus, tmp_path)
    with closing(sqlite3.connect(tmp_path / "cache/notes.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM notes")
        note.unlink()
        await corpus.refresh()
        assert "another program reads it" in corpus.status().failure
    await corpus.refresh()
    assert (corpus.status().failure, TRACE in index_bytes(tmp_path)) == (None, False)


def test_after_any_edits_and_deletions_the_files_hold_only_the_present_notes(tmp_path):
    chance, present = random.Random(1), {}
    with closing(Store(tmp_path / "notes.db", "model")) as store:
        for version in range(1500):
            name = f"{chance.randrange(150)}.md"
            if name in present and chance.random() < 0.4:
                store.remove([present.pop(name)[0]])
            else:
                present[name] = NoteFile("lab", name, name, str(version)), f"{version}qq{version}qq"
                text = f"{present[name][1]} " + "and so on " * chance.randrange(55)
                store.put(present[name][0], [(text, bytes(16))] * chance.randint(1, 3))
            if version % 100 == 99:
                store.scrub()
                found = set(re.findall(rb"qq(\d+)qq", index_bytes(tmp_path)))
                assert found == {note.stamp.encode() for note, _ in present.values()}
