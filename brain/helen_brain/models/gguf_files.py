"""Which of a release's GGUF files llama.cpp should be given."""

import re
from collections.abc import Sequence
from pathlib import Path

from helen_brain.errors import HelenError

_PART = re.compile(r"-\d{5}-of-(\d{5})(?=\.gguf$)")
_NO_MODEL = re.compile(r"mmproj|(?:^|[-_.])imatrix\.gguf$|^\._")  # a vision projector, calibration data, macOS's litter


def choose_gguf(files: Sequence[Path], kind: str) -> Path | None:
    """A file of just that kind, where Q6_K also finds Q6_K_XL and F16 finds BF16; then the least deep."""

    def rank(path: Path) -> tuple[bool, int, Path]:
        return kind not in re.split(r"[-./]", f"{path.parent.name}/{path.name}"), len(path.parts), path

    return min((path for path in files if not _NO_MODEL.search(path.name)), key=rank, default=None)


def first_part(path: Path) -> Path:
    """llama.cpp opens a split model by its first part, and finds the others beside it."""
    if not (split := _PART.search(path.name)):
        return path
    count = int(split[1])
    parts = [path.with_name(_PART.sub(f"-{at + 1:05}-of-{count:05}", path.name)) for at in range(max(count, 1))]
    if missing := next((part for part in parts if not part.exists()), None):
        raise HelenError(f"{missing} is missing. The model is in {count} parts; put them all in that folder.")
    return parts[0]
