"""Reads the owner's files as one set, and tells which changes a running brain can take."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from helen_brain.adapters.credentials_check import check_credentials
from helen_brain.adapters.personas import load_cast, slices
from helen_brain.core.persona import Cast
from helen_brain.home import Home
from helen_brain.language.catalog import language
from helen_brain.presence import check_folder, files_under, read_if_present
from helen_brain.settings import Settings
from helen_brain.skills.commands import Catalogue
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.turns.snapshot import Snapshot

# Any other key, such as a port, a model or the language, is read once at the start.
_LIVE_KEYS = frozenset(
    {"timezone", "backend", "backends", "opener", "speculate", "stall_seconds", "ring_seconds"}
    | {"house", "corpus", "rooms", "emergency_number"}
)


@dataclass(frozen=True, kw_only=True)
class OwnerFiles:
    """What was read beside the settings."""

    personas: Cast
    catalogue: Catalogue
    folders: dict[str, list[Path]]  # of notes, by slice
    sentences: dict[Path, bytes | None]  # read even with no house to use them, so that a fault shows


@dataclass(frozen=True, kw_only=True, eq=False)
class Setup(Snapshot):
    files: OwnerFiles


@dataclass(frozen=True)
class Reloaded:
    changed: list[str]
    needs_restart: list[str]


def read_files(home: Home, settings: Settings) -> OwnerFiles:
    cast = load_cast(home, settings)
    sentences = [path for path in files_under(home.custom_sentences) if path.suffix in (".yaml", ".yml")]
    files = OwnerFiles(
        personas=cast,
        catalogue=load_catalogue(home.root),
        folders={name: settings.note_folders(home, name) for name in slices(cast)},
        sentences={path: read_if_present(path) for path in sentences},
    )
    for folder in (home.custom_sentences / language(), home.root / "corpus", *chain(*files.folders.values())):
        check_folder(folder)
    check_credentials(home)
    home.check_in_place()  # last, so that it covers all that was found absent
    return files


def adoptable(running: Settings, wanted: Settings) -> Settings:
    """`wanted`, but for the keys that need a restart."""
    # History is swept only if a limit was set at the start, but a limit that is lifted must stop deleting at once.
    live = _LIVE_KEYS | ({"keep_history_days"} if running.keep_history_days else set())
    return running.model_copy(update={key: getattr(wanted, key) for key in live})


def differing_keys(one: Settings, other: Settings) -> list[str]:
    return [key for key in Settings.model_fields if getattr(one, key) != getattr(other, key)]


def differences(old: Setup, new: Setup) -> list[str]:
    parts = {
        "personas": old.files.personas != new.files.personas,
        "catalogue": old.files.catalogue.entries != new.files.catalogue.entries,
        "custom_sentences": old.files.sentences != new.files.sentences,
    }
    return [*differing_keys(old.settings, new.settings), *(name for name, differs in parts.items() if differs)]
