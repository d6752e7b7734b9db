"""Bytes as text. Few encodings are tried, since a short note's "£" is as good a Polish "Ł"."""

import codecs
import re
import unicodedata

from helen_brain.adapters.corpus.formats.limits import UnreadableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # first, since it begins with UTF-16's
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Any bytes pass for Windows-1252. These are what UTF-8, other alphabets, and the code pages of DOS and the Mac give.
_MISREAD = re.compile(r"[ÂÃ][\xa0-\xbf]|â€|[À-ÿ]{4}|[a-z][ŽŠƒˆ‚]|[a-z][¹³¿£¥][a-z]|œ\d|\ufffd")


def decode(content: bytes) -> str:
    try:
        text = _decoded(content).replace("\ufeff", "").rstrip("\0\x1a")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise UnreadableError("this is not text in UTF-8, UTF-16 or Windows-1252", "Save it again as UTF-8")
    return unicodedata.normalize("NFC", text)


def _decoded(content: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None):
        return content.decode(marked)
    for encoding, high_bytes in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return content.decode(encoding)
    try:
        return content.decode()
    except UnicodeDecodeError:
        if _MISREAD.search(text := content.decode("cp1252", errors="replace")):
            raise
        return text
