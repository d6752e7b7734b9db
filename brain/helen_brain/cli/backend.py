"""`helen backend`."""

import json

from helen_brain.adapters.remote.frontier import is_frontier
from helen_brain.cli.changes import send_change
from helen_brain.home import Home
from helen_brain.settings import LOCAL_BACKEND, load_settings


def run_backend(name: str | None, as_json: bool) -> None:
    home = Home.find()
    if name is not None:
        send_change(home, use_backend=name)
    settings = load_settings(home)
    rows = [(LOCAL_BACKEND, "llama.cpp", settings.profile(home).heavy, False)]
    rows += [(key, backend.kind, backend.model, is_frontier(backend)) for key, backend in settings.backends.items()]
    for key, kind, model, frontier in rows:
        active = key == settings.backend
        row = {"name": key, "kind": kind, "model": model, "frontier": frontier, "active": active}
        line = f"{'*' if active else ' '} {key}  ({kind}: {model}){'  frontier' if frontier else ''}"
        print(json.dumps(row) if as_json else line)
