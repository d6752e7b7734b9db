"""The emergency numbers of the country that a time zone is in."""

from datetime import tzinfo

from helen_brain.language.catalog import load
from helen_brain.language.countries import country_of


def numbers_in(zone: tzinfo | None) -> list[str]:
    """One for all services, or those for an ambulance, a fire and the police. Empty if they are not known."""
    country = country_of(zone)
    listed = load("mul", "emergency")["countries"]
    return next((numbers.split() for numbers, codes in listed.items() if country in codes.split()), [])
