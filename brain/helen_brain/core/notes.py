"""Cuts an owner's note into short passages, and picks the words of a question that are worth looking up."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from helen_brain.core.note_days import is_a_date
from helen_brain.language.words import plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Every character of a passage delays the first word of the answer.
PASSAGE_CHARACTERS = 600
LABEL_JOINT = " > "
_LABEL_CHARACTERS = 100
_STANDS_ALONE = 150  # a shorter section shares a passage with the next one
_MOST_KEYWORDS = 16

_FRONT_MATTER = re.compile(r"(?:---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n(?:---|\+\+\+|\.\.\.)[ \t]*(?:\n|$)", re.S)
_TITLE_FIELD = re.compile(r"^title ?[:=](.*)$", re.MULTILINE | re.IGNORECASE)
_NOT_TEXT = re.compile(r"data:[\w/+.-]{1,60};base64,[\w+/=]+|\x1b\[[0-9;]*m")  # embedded images, terminal colours
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")

_SMALL_WORDS = """
    a about after again all also am an and any anything are as at be been before being but by can could did do does
    doing don't for from get gets give go got had has have he her here him his how i i'd i'll i'm i've if in into is it
    it's its just know let let's like many me mine more much my myself need no not now of off often on one or our out
    over please really remind said say she should so some something tell than that that's the their them then there
    these they thing things think this those to too up us very want was we we're were what what's when when's where
    where's which who who's why will with would you you're your note notes wrote written according
    hello hi hey thanks thank bye goodbye ok okay yes yeah sure good great nice fine cool well sorry
"""
_STOP_WORDS = frozenset(_SMALL_WORDS.split())
_OWN_AFFAIRS = re.compile(r"\b(?:i|my|mine|myself|we|our|ours|notes?|(?<!tell |give |show )me)\b")
_GREETING = re.compile(r"\bgood (?:morning|afternoon|evening|night)\b")


@dataclass(frozen=True)
class Passage:
    source: str
    """The note's path as the owner knows it: relative to HELEN_HOME, or absolute when outside it."""
    text: str
    """A line with the note's title and headings, then the note's own words. A further section has such a line too."""
    slice: str = field(default="", compare=False)


def keywords(question: str) -> list[str]:
    words = _GREETING.sub("", plain(question)).split()
    telling = (word.removesuffix("'s") for word in words if word not in _STOP_WORDS)
    return list(dict.fromkeys(telling))[:_MOST_KEYWORDS]


def is_about_own_affairs(question: str) -> bool:
    """ "Where is my passport?" is likely answered by a note. "Where is Peru?" is not."""
    return bool(_OWN_AFFAIRS.search(plain(question)))


def cut_note(note: str, name: str) -> list[str]:
    """The passages of a Markdown or text note. Its file's `name` is the title if it gives none."""
    note = note.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    title, body = _without_front_matter(_NOT_TEXT.sub("", note))
    blocks = list(_blocks(_with_dates_as_headings(body)))
    has_one_top = [level for level, _ in blocks].count(1) == 1  # of several, the first is no title for the others
    if has_one_top and blocks[0][0] == 1 and title in ("", blocks[0][1]) and len(blocks[0][1]) <= _LABEL_CHARACTERS:
        title = blocks.pop(0)[1]
    if not blocks and not title:
        return []
    title = title or re.sub(r"_|(?<!\d)-|-(?!\d)", " ", name)

    passages: list[str] = []
    headings: dict[int, str] = {}
    text = ""
    unwritten: list[str] = []  # headings that no passage shows yet
    for level, block in blocks:
        if level:
            headings = {above: heading for above, heading in headings.items() if above < level} | {level: block}
            unwritten.append(block)
            continue
        label = _label(title, headings)
        # A heading with nothing under it, or too long for the label, is itself what the owner wrote.
        lost = [heading for heading in unwritten if heading not in label]
        for part in _parts("\n".join([*lost, block]), PASSAGE_CHARACTERS - len(label) - 1):
            addition = f"{label}\n{part}" if unwritten else part
            new_section = bool(unwritten) and len(text) >= _STANDS_ALONE
            if text and not new_section and len(text) + len(addition) < PASSAGE_CHARACTERS:
                text += f"\n{addition}"
            else:
                passages.append(text)
                text = f"{label}\n{part}"
            unwritten = []
    label = _label(title, {})
    ending = [f"{label}\n{part}" for part in _parts("\n".join(unwritten), PASSAGE_CHARACTERS - len(label) - 1)]
    return [passage for passage in (*passages, text, *ending) if passage] or [title[:PASSAGE_CHARACTERS]]


def _label(title: str, headings: dict[int, str]) -> str:
    return LABEL_JOINT.join([title, *headings.values()])[:_LABEL_CHARACTERS]


def _without_front_matter(note: str) -> tuple[str, str]:
    """The title, and the note with its other fields at the end, where they can still be found."""
    if not (front := _FRONT_MATTER.match(note)):
        return "", note
    title = _TITLE_FIELD.search(front[1])
    fields = " ".join(_TITLE_FIELD.sub("", front[1]).split())
    return title[1].strip(" \"'") if title else "", f"{note[front.end() :]}\n\n{fields}"


def _with_dates_as_headings(body: str) -> str:
    """A diary in plain text gives each date a line above its words. One date alone is more likely a value."""
    lines = body.split("\n")
    starts = (at for at, line in enumerate(lines) if line[:1].isalnum() and not (at and lines[at - 1].strip()))
    dates = {at for at in starts if is_a_date(lines[at])}
    return (
        "\n".join(f"###### {line}" if at in dates else line for at, line in enumerate(lines))
        if len(dates) > 1
        else body
    )


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["inline", "text_join", "reference"])


def _blocks(body: str) -> Iterator[tuple[int, str]]:
    """Each heading with its level, and each paragraph, list, table or listing with 0."""
    lines = body.split("\n")
    tokens = _markdown().parse(body)
    for at, token in enumerate(tokens):
        if token.type == "heading_open" and token.level == 0:
            if heading := tokens[at + 1].content:
                yield int(token.tag[1]), heading
        elif token.level == 0 and token.map and token.type != "hr":
            yield 0, "\n".join(line.rstrip() for line in lines[slice(*token.map)] if line.strip())


def _parts(block: str, room: int) -> Iterator[str]:
    """The block in parts that fit: whole if it can be, else by line, then by sentence, then by word."""
    if len(block) <= room:
        yield from filter(None, [block])
        return
    # The rows of a table mean nothing without the names of its columns.
    first_line = block.partition("\n")[0]
    columns = first_line if block.startswith("|") and len(first_line) < room // 2 else ""
    room_left = room - len(columns) - 1
    part = ""
    for line in block.split("\n"):
        for sentence in [line] if len(line) <= room_left else _SENTENCE_END.split(line):
            for words in _wrapped(sentence, room_left):
                if len(part) + len(words) >= room:
                    yield part
                    part = columns
                part = f"{part}\n{words}" if part else words
    yield part


def _wrapped(sentence: str, width: int) -> list[str]:
    return [sentence] if len(sentence) <= width else textwrap.wrap(sentence, width, break_on_hyphens=False)
