"""The names of units. Babel has those of every language; `spoken.yaml` adds a language's own symbols."""

from functools import lru_cache

from helen_brain.language.catalog import base_language
from helen_brain.language.spoken.lexicon import entry, per_language

# The symbols that all languages share, by CLDR's identifiers.
_INTERNATIONAL = {
    "digital": {
        **{"kilobyte": "kB KB", "megabyte": "MB", "gigabyte": "GB", "terabyte": "TB", "petabyte": "PB"},
        **{"kilobit": "kbit Kb", "megabit": "Mbit Mb", "gigabit": "Gbit Gb"},
    },
    "length": {
        **{"nanometer": "nm", "micrometer": "µm μm", "millimeter": "mm", "centimeter": "cm"},
        **{"meter": "m", "kilometer": "km"},
    },
    "area": {"square-centimeter": "cm²", "square-meter": "m²", "square-kilometer": "km²"},
    "volume": {"milliliter": "ml mL", "liter": "l L", "cubic-meter": "m³"},
    "mass": {"microgram": "µg μg", "milligram": "mg", "gram": "g", "kilogram": "kg"},
    "duration": {
        **{"nanosecond": "ns", "microsecond": "µs μs", "millisecond": "ms"},
        **{"second": "s", "minute": "min", "hour": "h"},
    },
    "speed": {"kilometer-per-hour": "km/h", "meter-per-second": "m/s"},
    "power": {"milliwatt": "mW", "watt": "W", "kilowatt": "kW", "megawatt": "MW"},
    "electric": {"volt": "V", "ampere": "A", "milliampere": "mA", "ohm": "Ω"},
    "energy": {"kilowatt-hour": "kWh", "kilojoule": "kJ", "kilocalorie": "kcal"},
    "pressure": {
        "pascal": "Pa",
        "hectopascal": "hPa",
        "kilopascal": "kPa",
        "millibar": "mbar",
        "millimeter-ofhg": "mmHg",
    },
    "frequency": {"hertz": "Hz", "kilohertz": "kHz", "megahertz": "MHz", "gigahertz": "GHz"},
    "temperature": {"celsius": "°C ºC ℃", "fahrenheit": "°F ºF ℉"},
    "angle": {"degree": "°"},
    "concentr": {"percent": "%"},
    "light": {"lux": "lx"},
}


@per_language
def units() -> dict[str, str | list[str]]:
    """Each symbol, with CLDR's identifier or else with its names for one and for many."""
    shared = {
        symbol: f"{kind}-{unit}"
        for kind, row in _INTERNATIONAL.items()
        for unit, symbols in row.items()
        for symbol in symbols.split()
    }
    return {**shared, **entry("units")}


def with_unit(amount: str, symbol: str, count: int) -> str:
    """`count` chooses between "1 liter" and "2 liters"."""
    unit = units()[symbol]
    if isinstance(unit, list):
        return f"{amount} {unit[count != 1]}"
    return _named(unit, count, base_language()).replace(str(count), amount) or f"{amount} {symbol}"


@lru_cache(maxsize=1024)
def _named(unit: str, count: int, code: str) -> str:
    from babel import localedata
    from babel.units import format_unit

    return format_unit(count, unit, format="0", locale=code).replace("-", " ") if localedata.exists(code) else ""
