"""Reads the owner's files as one set, and tells which changes a running brain can take."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from helen_brain.adapters.credentials_check import check_credentials
from helen_brain.adapters.personas import load_cast, slices
from helen_brain.core.persona import Cast, Persona
from helen_brain.home import Home
from helen_brain.presence import check_folder, files_under, read_if_present
from helen_brain.settings import Settings
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.io.catalogue import load_catalogue

# Any other key, such as a port or a model, is read once at the start.
_LIVE_KEYS = frozenset(
    {"timezone", "backend", "backends", "opener", "speculate", "stall_seconds", "ring_seconds"}
    | {"house", "corpus", "rooms"}
)


@dataclass(frozen=True, kw_only=True)
class Setup:
    settings: Settings
    cast: Cast
    catalogue: Catalogue
    folders: dict[str, list[Path]]  # of notes, by slice
    sentences: dict[Path, bytes | None]  # read even with no house to use them, so that a fault shows


@dataclass(frozen=True)
class Reloaded:
    changed: list[str]
    needs_restart: list[str]


class CastWithLeavers(dict[str, Persona]):
    """Those who have left are not listed, but a turn that began with one can still look them up."""

    def __init__(self, cast: Cast, earlier: Cast) -> None:
        super().__init__(cast)
        self._earlier = dict(earlier)

    def __missing__(self, key: str) -> Persona:
        return self._earlier[key]


def read_setup(home: Home, settings: Settings) -> Setup:
    cast = load_cast(home, settings)
    sentences = [path for path in files_under(home.custom_sentences) if path.suffix in (".yaml", ".yml")]
    setup = Setup(
        settings=settings,
        cast=cast,
        catalogue=load_catalogue(home.root),
        folders={name: settings.note_folders(home, name) for name in slices(cast)},
        sentences={path: read_if_present(path) for path in sentences},
    )
    for folder in (home.custom_sentences / "en", home.root / "corpus", *chain(*setup.folders.values())):
        check_folder(folder)
    check_credentials(home)
    home.check_in_place()  # last, so that it covers all that was found absent
    return setup


def adoptable(running: Settings, wanted: Settings) -> Settings:
    """`wanted`, but for the keys that need a restart."""
    # History is swept only if a limit was set at the start, but a limit that is lifted must stop deleting at once.
    live = _LIVE_KEYS | ({"keep_history_days"} if running.keep_history_days else set())
    return running.model_copy(update={key: getattr(wanted, key) for key in live})


def differing_keys(one: Settings, other: Settings) -> list[str]:
    return [key for key in Settings.model_fields if getattr(one, key) != getattr(other, key)]


def differences(old: Setup, new: Setup) -> list[str]:
    parts = {
        "personas": old.cast != new.cast,
        "catalogue": old.catalogue.entries != new.catalogue.entries,
        "custom_sentences": old.sentences != new.sentences,
    }
    return [*differing_keys(old.settings, new.settings), *(name for name, differs in parts.items() if differs)]
