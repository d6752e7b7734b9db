"""The units that Helen knows, and their sizes by pint."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from fractions import Fraction
from functools import cache
from typing import Any, Self

from helen_brain.language.countries import country_of
from helen_brain.language.grammar import Grammar

UNITS = Grammar("sums/units")
Standards = Sequence[str]  # the first that a unit has is taken


@dataclass(frozen=True)
class Unit:
    name: str
    size: str | Mapping[str, str] = field(compare=False)
    plural: str = ""
    standards: Standards = ()  # those that were said with it

    def by(self, standards: Standards) -> Self:
        return replace(self, standards=self.standards or standards)

    @property
    def standard(self) -> str:
        """Empty if it is the same everywhere, or none is known."""
        return "" if isinstance(self.size, str) else next((one for one in self.standards if one in self.size), "")

    @property
    def is_temperature(self) -> bool:
        return self.measures("[temperature]")

    def measures(self, dimension: str) -> bool:
        return bool(self._one.check(dimension))

    def is_like(self, other: "Unit") -> bool:
        """Bytes and angles both lack a dimension, so it goes by base units."""
        return bool(self._one.to_root_units().units == other._one.to_root_units().units)

    def convert(self, amount: Fraction, other: "Unit") -> Fraction:
        given = _registry().Quantity(amount * self._one.magnitude, self._one.units)
        return Fraction(given.to(other._one.units).magnitude) / Fraction(other._one.magnitude)

    def called(self, *, is_plural: bool, with_standard: bool = False) -> str:
        name = (self.plural or f"{self.name}s") if is_plural else self.name
        return f"{self.standard} {name}".strip() if with_standard else name

    @property
    def _one(self) -> Any:
        size = self.size
        return _quantity(size if isinstance(size, str) else size[self.standard or next(iter(size))])


def unit_at(words: Sequence[str]) -> tuple[Unit, int] | None:
    """The one that they begin with, and how many words it takes."""
    standards = UNITS.table("standard").get(words[0], ()) if words else ()
    if found := UNITS.at_start(" ".join(words), "unit"):
        return Unit(**found["unit"]), found.end
    found = UNITS.at_start(" ".join(words[1:]), "unit") if standards else None
    return (Unit(**found["unit"], standards=tuple(standards)), found.end + 1) if found else None


def unit_named(name: str) -> Unit:
    return next(Unit(**row) for row in UNITS.table("unit").values() if row["name"] == name)


def standards_in(zone: tzinfo | None) -> Standards:
    known = UNITS.data("standards")
    return tuple(known["by_country"].get(country_of(zone), known["elsewhere"]))


def load_sizes() -> None:
    for row in UNITS.table("unit").values():
        Unit(**row).measures("[mass]")


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)  # so that 12 inches is a foot exactly


@cache
def _quantity(size: str) -> Any:
    return _registry().Quantity(Fraction(1), size) if size.isidentifier() else _registry().parse_expression(size)
