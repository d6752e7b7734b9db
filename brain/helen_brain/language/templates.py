"""Turns hassil's sentence templates into patterns over spelled words.

hassil's own matcher takes only whole sentences, and does not say where a slot stood. Helen also looks for phrases
inside a sentence, and keeps free text as it was given. Every word of the text is followed by a space, so a space in a
template can be matched in only one way, however many optional words are left out.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import permutations, product
from typing import Any

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, ListReference, Permutation, RuleReference, TextChunk

from helen_brain.language.spelling import DURATION, NUMBER, number_in, one_of, seconds_in, spelled

GAP = "(?:(?<![^ ])| )"
Slot = tuple[str, Callable[[str], Any]]  # its name, and what makes its value of its words

_BUILT_IN: dict[str, tuple[str, Callable[[str], Any]]] = {
    "number": (NUMBER, number_in),
    "integer": (r"\d{1,12}", int),
    "ordinal": (r"\d{1,12}(?:st|nd|rd|th)", lambda word: int(word[:-2])),
    "duration": (DURATION, seconds_in),
    "word": ("[^ ]+", str),
    "text": ("[^ ]+(?: [^ ]+)*?", str),
    "start": ("^", str),
    "end": ("(?= ?$)", str),
}


class Templates:
    def __init__(self, rules: Mapping[str, Any], lists: Mapping[str, Any]) -> None:
        self._rules, self._lists = rules, lists
        self.table, self._parsed = cache(self._table), cache(_parsed)

    def pattern(self, templates: str | list[str], slots: list[Slot]) -> str:
        """For any one of `templates`. Each of its groups adds a slot to `slots`."""
        rows = templates if isinstance(templates, list) else [templates]
        return f"(?:{'|'.join(self._pattern(self._parsed(str(row)), slots) for row in rows)})"

    def phrases(self, templates: str | list[str]) -> list[str]:
        """All that templates without slots can say."""
        rows = templates if isinstance(templates, list) else [templates]
        return [" ".join(text.split()) for row in rows for text in self._expanded(self._parsed(str(row)))]

    def _table(self, name: str) -> dict[str, Any]:
        rows = (row if isinstance(row, dict) else {"in": row} for row in self._lists.get(name, {}).get("values", ()))
        return {phrase: row.get("out", phrase) for row in rows for phrase in self.phrases(row["in"])}

    def _pattern(self, expression: Expression, slots: list[Slot]) -> str:
        match expression:
            case TextChunk(text=text):
                words = _literal(text)
                return GAP * words.startswith(" ") + re.escape(words.strip()) + GAP * words[1:].endswith(" ")
            case RuleReference(rule_name=name):
                return self.pattern(self._rules[name], slots)
            case ListReference():
                words, read = self._list(expression.list_name)
                slots.append((expression.slot_name, read))
                return f"({words})"
            case Alternative(items=items):
                return f"(?:{'|'.join(self._pattern(item, slots) for item in items)})"
            case Permutation(items=items):
                orders = ("".join(self._pattern(item, slots) for item in order) for order in permutations(items))
                return f"(?:{'|'.join(orders)})"
        assert isinstance(expression, Group)
        return "".join(self._pattern(item, slots) for item in expression.items)

    def _list(self, name: str) -> tuple[str, Callable[[str], Any]]:
        if name in _BUILT_IN:
            return _BUILT_IN[name]
        if self._lists[name].get("wildcard"):
            word = f"(?!{one_of(self.phrases(self._lists[name].get('except', [])))} )[^ ]+"
            more = self._lists[name]["most"] - 1 if "most" in self._lists[name] else ""
            return f"{word}(?: {word}){{0,{more}}}?", str
        if repeated := self._lists[name].get("repeat"):
            return f"(?:{one_of(self.phrases(repeated))} ){{1,8}}", str
        return one_of(self.table(name)), self.table(name).__getitem__

    def _expanded(self, expression: Expression) -> list[str]:
        match expression:
            case TextChunk(text=text):
                return [_literal(text)]
            case RuleReference(rule_name=name):
                return self.phrases(self._rules[name])
            case ListReference(list_name=name):
                return list(self.table(name))
            case Alternative(items=items):
                return [text for item in items for text in self._expanded(item)]
        assert isinstance(expression, Group)
        orders = permutations(expression.items) if isinstance(expression, Permutation) else [expression.items]
        return ["".join(texts) for order in orders for texts in product(*map(self._expanded, order))]


def _parsed(template: str) -> Expression:
    return parse_sentence(template).expression if re.search(r"[(\[{<|]", template) else TextChunk(template)


def _literal(text: str) -> str:
    """Spelled as a sentence is, with the spaces at its ends."""
    words = spelled(text)
    return " " * text.startswith(" ") + words + " " * bool(words and text.endswith(" "))
