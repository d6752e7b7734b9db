import pytest

from helen_brain.adapters.corpus import Corpus, embedder


@pytest.fixture(scope="session")
def loaded_models():
    return {}


@pytest.fixture
def open_corpus(tmp_path, monkeypatch, loaded_models):
    """Opens a corpus in tmp_path, with the real model loaded once for all tests."""
    load = embedder._load
    monkeypatch.setattr(
        embedder, "_load", lambda name: loaded_models.get(name) or loaded_models.setdefault(name, load(name))
    )
    opened = []

    def open_one(home=tmp_path, mapped=None, **options):
        folders = {name: [home / "corpus" / name, *(mapped or {}).get(name, [])] for name in ("lab", "life", "body")}
        home.mkdir(exist_ok=True)
        opened.append(Corpus(home / "cache" / "notes.db", folders, home, **options))
        return opened[-1]

    yield open_one
    for corpus in opened:
        corpus.close()
