"""Takes Markdown, tags and addresses out of one line."""

import re
from functools import cache
from typing import TYPE_CHECKING

from helen_brain.language.spoken.lexicon import entry

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MAY_HOLD_MARKUP = re.compile(r"[*_`\[<&\\]|~~")
_CONTROL_TOKEN = re.compile(r"<\|[^<>]*\|>|</?[A-Za-z][\w:]*/?>")
_DOUBLE_BRACKETS = re.compile(r"\[\[([^\[\]]*)\]\]")
_CITATION = re.compile(r"(?<=[^\s!])\[\^?\d+\](?!\()|\s\[\^?\d+\](?=[.,;]|$)|^\[[^\[\]]+\]:\s+\S+://.*")
_TIMES = re.compile(r"(?<=\d)(?:\*| \* )(?=\d)")
_LATEX_FRACTION = re.compile(r"\\frac\{([^{}]*)\}\{([^{}]*)\}")
_LATEX_SIGNS = {r"\times": "×", r"\cdot": "×", r"\div": "÷", r"\approx": "≈", r"\sqrt": "√", r"\pi": "π", r"\text": ""}
_LATEX_SIGN = re.compile(f"(?:{'|'.join(map(re.escape, _LATEX_SIGNS))})(?![a-z])|\\\\[()]")

_URL = r"\b(?:[a-z][a-z+]{1,9}://|www\.)(?:[^\s<>]*[^\s<>.,;:!?)\"'”])?"
_URL_WITHOUT_SCHEME = r"(?<![\w.-])[\w.-]+\.(?:com|org|net|io|dev|edu|gov|uk)/(?:\S*[^\s.,;:!?)])?"
_ADDRESS = re.compile(f"{_URL}|{_URL_WITHOUT_SCHEME}", re.IGNORECASE)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and replies made by code hold no markup

    return MarkdownIt("commonmark").enable("strikethrough")


def without_markup(line: str) -> str:
    if _MAY_HOLD_MARKUP.search(line):
        line = _inline_text(_without_extensions(line))
    if "/" not in line and "www." not in line.lower():
        return line
    # In a sentence something must stand in the address's place; on its own or in brackets it is just left out.
    link = entry("words").get("link", "")
    line = _ADDRESS.sub(link, line).replace(f"({link})", "")
    return "" if line.strip(" .") == link else line


def _without_extensions(line: str) -> str:
    """What models write that is not CommonMark."""
    # Piper reads [[ ]] as phonemes. Plain words in them are a wiki link.
    line = _DOUBLE_BRACKETS.sub(lambda match: match[1] if match[1].isascii() else "", line)
    line = _TIMES.sub(" × ", _CITATION.sub("", line))
    line = _LATEX_FRACTION.sub(r"\1/\2", line)
    return _LATEX_SIGN.sub(lambda match: _LATEX_SIGNS.get(match[0], ""), line)


def _inline_text(line: str) -> str:
    parts = []
    for token in _markdown().parseInline(line)[0].children or ():
        if token.type in ("text", "code_inline"):
            parts.append(token.content)
        elif token.type == "html_inline":
            parts.append(" ")
    return _CONTROL_TOKEN.sub(" ", "".join(parts))
