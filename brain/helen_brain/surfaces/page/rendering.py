"""A turn as the page shows it."""

from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from helen_brain.core.audit import is_post
from helen_brain.core.record import Record
from helen_brain.language.spoken import speakable
from helen_brain.language.words import plain


class _SafeMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://", "mailto:"))


def _fit_to_page(state: StateCore) -> None:
    for block in state.tokens:
        if alignment := block.attrs.pop("style", None):  # the page's policy allows no inline style
            block.attrSet("class", str(alignment).removeprefix("text-align:"))
        for token in block.children or ():
            if token.type == "link_open" and not token.attrs["href"]:
                del token.attrs["href"]
            elif token.type == "link_open":
                token.attrs |= {"target": "_blank", "rel": "noopener noreferrer", "title": token.attrs["href"]}


_markdown = _SafeMarkdown("js-default", {"breaks": True}).disable("image")
_markdown.core.ruler.push("fit_to_page", _fit_to_page)


def safe_html(text: str) -> str:
    """Raw HTML is shown as text, and an image becomes a link, so nothing in `text` runs or loads."""
    return str(_markdown.render(text))


def shown(record: Record) -> dict[str, Any]:
    said = record.spoken.removeprefix(record.opener)
    return record.as_json() | {
        "html": safe_html(record.body if record.sources else record.written),
        "is_post": is_post(record),
        "is_all_spoken": record.voice_session is not None and plain(said) == plain(speakable(record.body)),
    }
