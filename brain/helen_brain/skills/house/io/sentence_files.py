"""Loads custom sentence files, laid out as in Home Assistant: custom_sentences/LANGUAGE/*.yaml."""

import re
from pathlib import Path
from typing import Any

import yaml

from helen_brain.errors import HelenError
from helen_brain.language.catalog import base_language, language
from helen_brain.language.sentence import read
from helen_brain.owner_files import read_text
from helen_brain.presence import check_folder, files_under
from helen_brain.skills.house.names import Names
from helen_brain.skills.house.own_sentences import CustomSentences

_SUFFIXES = (".yaml", ".yml")
_MOST_ALIASES = 10  # nested ones multiply, so a short file could fill the memory
_REMEDY = "Correct it, or move it out of the folder."


def load_custom_sentences(folder: Path) -> CustomSentences | None:
    check_folder(folder / language())
    paths = [
        path
        for path in files_under(folder)
        if re.split("[-_]", path.relative_to(folder).parts[0])[0] == base_language() and path.suffix in _SUFFIXES
    ]
    documents = {path: _read(path) for path in paths}
    # One file may use another's lists and rules, so each is tried together with those.
    shared: list[dict[str, Any]] = [
        {key: doc[key] for key in ("lists", "expansion_rules") if key in doc} for doc in documents.values()
    ]
    for path, document in zip(paths, shared, strict=True):
        _check(path, [document])
    for path, document in documents.items():
        _check(path, [*shared, document])
    return CustomSentences(documents.values()) if documents else None


def _read(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        if sum(isinstance(token, yaml.AliasToken) for token in yaml.scan(text)) > _MOST_ALIASES:
            raise HelenError(f"{path}: it has over {_MOST_ALIASES} YAML aliases. Use expansion_rules instead.")
        document = yaml.safe_load(text) or {}
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise HelenError(f"{path}: not readable as YAML: {' '.join(str(error).split())}. {_REMEDY}") from error
    if not isinstance(document, dict):
        raise HelenError(f"{path}: it must be a mapping with an 'intents' key. {_REMEDY}")
    return document


def _check(path: Path, documents: list[dict[str, Any]]) -> None:
    try:
        CustomSentences(documents).match(read("check"), Names((), ()))
    except Exception as error:  # hassil has no one error for a bad file
        fault = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())
        raise HelenError(
            f"{path}: not a valid sentence file: {fault or 'a template is malformed'}. {_REMEDY}"
        ) from error
