"""Holds docs/commands.md to the code, in both directions."""

import re
import tomllib
from pathlib import Path

from helen_brain.language.spelling import spelled
from helen_brain.language.yes_no import phrases_for
from helen_brain.skills.commands.entry import Entry, Say
from helen_brain.skills.commands.io.catalogue import load_catalogue
from helen_brain.turns.refusals import CATEGORIES
from support.catalogues import refusal, route, shipped_catalogue

PAGE = (Path(__file__).parents[1] / "docs/commands.md").read_text(encoding="utf-8")


def table(first_heading):
    """The rows of the table with that heading, by their first cell."""
    block = next(block for block in PAGE.split("\n\n") if block.startswith(f"| {first_heading} |"))
    rows = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in block.splitlines()[2:]]
    return {first: rest for first, *rest in rows}


def test_the_entries_are_those_of_the_catalogue():
    menu = shipped_catalogue().menu()
    assert table("Key") == {row.key: [row.tier, " · ".join(row.phrasings), row.cost] for row in menu}


def test_the_yes_and_no_words_are_the_closed_lists():
    documented = [set(map(spelled, phrases.split(" · "))) for (phrases,) in table("Kind").values()]
    assert documented == [set(phrases_for(meaning)) for meaning in ("yes", "no", "nothing")]


def test_the_refusals_are_those_of_the_code():
    rows = table("Category")
    assert {name: reply for name, (_, reply) in rows.items()} == {kind.name: kind.reply for kind in CATEGORIES}
    for examples, reply in rows.values():
        assert {refusal(example).reply for example in re.findall(r'"(.+?)"', examples)} == {reply}


def test_every_setting_is_described():
    assert set(table("Setting")) == {*Entry.model_fields, *(f"say.{name}" for name in Say.model_fields)} - {"say"}


def test_the_example_entries_load_and_are_selected(tmp_path):
    examples = re.findall(r"```toml\n# (catalogue/\S+)\n(.*?)```", PAGE, re.DOTALL)
    assert examples
    (tmp_path / "catalogue").mkdir()
    for name, text in examples:
        (tmp_path / name).write_text(text)
    catalogue = load_catalogue(tmp_path)
    for name, text in examples:
        assert {route(said, catalogue).targets for said in tomllib.loads(text)["phrasings"]} == {(Path(name).stem,)}
