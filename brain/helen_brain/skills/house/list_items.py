"""The steps that change a list, and the words for what it holds."""

from collections.abc import Mapping, Sequence
from typing import Any

from helen_brain.language.names import NameIndex
from helen_brain.language.spelling import spelled
from helen_brain.skills.house.agenda import first_few
from helen_brain.skills.house.devices import Entity
from helen_brain.skills.house.lists import LISTS
from helen_brain.skills.house.request import Act, Change
from helen_brain.skills.house.steps import Cannot, Query, Step
from helen_brain.skills.house.wording import deed, gist, say

Item = Mapping[str, Any]

_OPEN, _TICKED = "needs_action", "completed"
_SAME_ITEM = 0.9  # above a likeness by sound alone, or "soap" would take "soup" off the list
_MOST_NAMED_IN_A_COUNT = 5


def _items(*statuses: str) -> Query:
    return Query("get_items", {"status": list(statuses)})


def items_query(change: Change) -> Query | None:
    if change.act is Act.CLEAR_LIST:
        return _items(_TICKED) if change.form == "ticked" else _items(_OPEN, _TICKED)
    return None if change.act is Act.ADD_ITEM and change.form != "once" else _items(_OPEN)


def item_step(change: Change, found: Mapping[str, Any] | None) -> Step:
    """`found` answers `items_query`."""
    text, items = str(change.value), found["items"] if found else []
    if change.act is Act.ADD_ITEM:
        if there := _item_like(text, items):
            raise Cannot("has_item", item=there["summary"])
        added = (_items(_OPEN), lambda after: has_entry(after["items"], text))
        return Step("add_item", deed(change.act, item=text), data={"item": text}, proof=added)
    if change.act is not Act.CLEAR_LIST:
        if not (item := _item_like(text, items) if found else {"summary": text, "uid": ""}):
            raise Cannot("no_item", item=text)
        items, text = [item], item["summary"]
    uids, query = [item["uid"] for item in items], items_query(change)
    assert query
    gone = (query, lambda after: all(other["uid"] not in uids for other in after["items"]))
    if change.act is Act.CLEAR_LIST:
        if found and not uids and change.form != "ticked":
            raise Cannot("empty_list")
        if change.form == "ticked":
            return Step("remove_completed_items", deed("clear_ticked"), proof=gone)
        return Step("remove_item", deed("clear_list"), data={"item": uids}, proof=gone)
    if change.act is Act.REMOVE_ITEM:
        return Step("remove_item", deed(change.act, item=text), data={"item": uids[0]}, proof=gone)
    return Step("update_item", deed(change.act, item=text), data={"item": uids[0], "status": _TICKED}, proof=gone)


def has_entry(entries: Sequence[Item], summary: str) -> bool:
    return any(spelled(entry["summary"]) == spelled(summary) for entry in entries)


def _item_like(said: str, items: Sequence[Item]) -> Item | None:
    index = NameIndex((gist(item["summary"], "item_filler"), item) for item in items)
    return next(iter(index.closest(gist(said, "item_filler"), _SAME_ITEM) or ()), None)


def _mentions(entry: str, said: str) -> bool:
    return set(gist(said, "item_filler").split()) <= set(gist(entry, "item_filler").split())


def say_items(change: Change, entity: Entity, items: Sequence[Item]) -> str:
    names, said = [item["summary"] for item in items], str(change.value)
    if change.form == "count" and names:
        entries = names if len(names) <= _MOST_NAMED_IN_A_COUNT else []
        return LISTS.say("count", count=len(names), name=entity.label, entries=entries)
    if change.value is None:
        return say("list" if names else "empty_list", name=entity.label, entries=first_few(names))
    if item := _item_like(said, items):
        return say("on_list", item=item["summary"], name=entity.label)
    # "Oat milk" may or may not be the milk that is meant, so it gets neither a yes nor a no.
    alike = [name for name in names if _mentions(name, said) or _mentions(said, name)]
    return say("list", name=entity.label, entries=alike) if alike else say("not_on_list", item=said, name=entity.label)
