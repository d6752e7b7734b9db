"""The program that turns the document on its standard input into Markdown, or says why it cannot."""

import io
import json
import os
import resource
import sys

from helen_brain.adapters.corpus.formats.limits import (
    CONVERTER_BYTES,
    CONVERTER_SECONDS,
    LARGEST_NOTE_BYTES,
    UnreadableError,
    too_large,
    too_much_work,
)

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # also the wrapping of a .docx that has a password


def convert(content: bytes, suffix: str) -> str:
    if content.startswith(_OLD_OFFICE):
        raise UnreadableError("it has a password, or is in Word's old format", "Save it as .docx, with no password")
    try:
        markdown = _markdown(content, suffix)
    except (UnreadableError, ImportError):
        raise
    except Exception as error:  # the parsers raise every kind there is, and wrap each other's
        if isinstance(error, MemoryError) or isinstance(error.__context__, MemoryError):
            raise too_much_work() from error
        raise UnreadableError(f"it is damaged, or is no {suffix} file", "Open it, and save it again") from error
    if len(markdown) > LARGEST_NOTE_BYTES:
        raise too_large(LARGEST_NOTE_BYTES, "its text")
    if not any(map(str.isalnum, markdown)):
        raise UnreadableError("it holds no text", "If its words are in pictures, type them, or run it through OCR")
    return markdown.encode(errors="replace").decode()


def _markdown(content: bytes, suffix: str) -> str:
    if suffix == ".pdf":
        from helen_brain.adapters.corpus.formats.pdf import pdf_as_markdown

        return pdf_as_markdown(io.BytesIO(content))
    from helen_brain.adapters.corpus.formats.markup import html_as_markdown, word_as_markdown

    return word_as_markdown(content) if suffix == ".docx" else html_as_markdown(content)


def _confine() -> None:
    os.nice(10)
    for kind, limit in (
        (resource.RLIMIT_CPU, CONVERTER_SECONDS),
        (resource.RLIMIT_DATA, CONVERTER_BYTES),
        (resource.RLIMIT_CORE, 0),
    ):
        _, ceiling = resource.getrlimit(kind)
        resource.setrlimit(kind, (limit if ceiling == resource.RLIM_INFINITY else min(limit, ceiling), ceiling))


if __name__ == "__main__":
    _confine()
    try:
        result = {"markdown": convert(sys.stdin.buffer.read(), sys.argv[1])}
    except UnreadableError as refusal:
        result = {"cause": refusal.cause, "remedy": refusal.remedy}
    json.dump(result, sys.stdout)
