"""The house's replies and word lists, from `languages/CODE/house`. A language with none of its own uses English."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from helen_brain.language.catalog import ENGLISH, cached_by_language, language, load
from helen_brain.language.names import singular
from helen_brain.language.replies import capital, locale, render
from helen_brain.language.spelling import spelled

_REPLIES, _NAME_WORDS = "house/replies", "house/name_words"
_MEDIA = "house/media"  # with the replies to sentences that only English has


@dataclass(frozen=True)
class Phrase:
    """A reply that awaits its devices' name. Those with equal phrases are named together."""

    key: str
    values: tuple[tuple[str, Any], ...] = ()
    section: str = "responses"

    def about(self, name: str, *, many: bool = False) -> str:
        values = {key: one.about(name) if isinstance(one, Phrase) else one for key, one in self.values}
        return _render(self.section, self.key, {**values, "name": name, "many": many})

    @property
    def done(self) -> Self:
        """Of a deed."""
        return replace(self, section="done")


def phrase(key: str, /, **values: Any) -> Phrase:
    return Phrase(key, tuple(values.items()))


def deed(key: str, /, **values: Any) -> Phrase:
    """A change that is yet to be made: "turn on the Lamp"."""
    return Phrase(key, tuple(values.items()), "to_do")


def say(key: str, /, **values: Any) -> str:
    return _render("responses", key, values)


def reason(key: str, /, **values: Any) -> str:
    """Completes "I couldn't do it: …"."""
    return _render("reasons", key, values)


def section(name: str) -> Mapping[str, Any]:
    found = (load(language(), _REPLIES) or load(ENGLISH, _REPLIES))[name]
    return ChainMap(found, load(ENGLISH, _MEDIA).get(name, {}))


def word(name: str, value: object) -> str:
    """What a section calls a state, a colour or the like."""
    return str(section(name).get(str(value), str(value).replace("_", " ")))


def as_sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", "?", "!")) else ".")


def is_plural_name(name: str) -> bool:
    grammar, last = section("grammar"), name.lower().rpartition(" ")[2]
    return bool(grammar["plural_names"]) and singular(last) != last and singular(last) not in word_list("no_plural")


def with_decimal_mark(number: str) -> str:
    if "." not in number:
        return number
    from babel.numbers import get_decimal_symbol

    return number.replace(".", get_decimal_symbol(locale()))


@cached_by_language
def word_list(key: str) -> frozenset[str]:
    """Spelled as `Entity.words` are."""
    listed_in = (load(code, _NAME_WORDS).get(key, ()) for code in (ENGLISH, language()))
    return frozenset(singular(spelled(one)) for words in listed_in for one in words)


def gist(text: str, fillers: str) -> str:
    """Its spelled words in the singular, without those of that word list unless it has no others."""
    words = [singular(one) for one in spelled(text).split()]
    return " ".join([one for one in words if one not in word_list(fillers)] or words)


def _render(name: str, key: str, values: Mapping[str, Any]) -> str:
    written = {slot: with_decimal_mark(f"{one:g}") if isinstance(one, float) else one for slot, one in values.items()}
    return render(section(name)[key], written)
