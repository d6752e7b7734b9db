"""How units and currencies are written and said. Each is (one, many)."""


def _regular(names: dict[str, str]) -> dict[str, tuple[str, str]]:
    return {symbol: (name, f"{name}s") for symbols, name in names.items() for symbol in symbols.split()}


def _unchanging(names: dict[str, str]) -> dict[str, tuple[str, str]]:
    return {symbol: (name, name) for symbols, name in names.items() for symbol in symbols.split()}


def _per(rates: dict[str, tuple[str, str]]) -> dict[str, tuple[str, str]]:
    return {symbol: (f"{unit} per {period}", f"{unit}s per {period}") for symbol, (unit, period) in rates.items()}


_DATA = {"kB KB": "kilobyte", "MB": "megabyte", "GB": "gigabyte", "TB": "terabyte", "PB": "petabyte"}
_BINARY_DATA = {"KiB": "kibibyte", "MiB": "mebibyte", "GiB": "gibibyte", "TiB": "tebibyte", "PiB": "pebibyte"}
_BITS = {"kbit Kb": "kilobit", "Mbit Mb": "megabit", "Gbit Gb": "gigabit"}
_LENGTH = {"nm": "nanometer", "µm μm": "micrometer", "mm": "millimeter", "cm": "centimeter", "m": "meter"}
_DISTANCE = {"km": "kilometer", "mi": "mile", "yd": "yard"}
_MASS = {"mcg µg μg": "microgram", "mg": "milligram", "g": "gram", "kg kgs": "kilogram", "lb lbs": "pound"}
_KITCHEN = {"ml mL": "milliliter", "l L": "liter", "oz": "ounce", "tsp": "teaspoon", "tbsp": "tablespoon"}
_BRIEF = {"ns": "nanosecond", "µs μs": "microsecond", "ms": "millisecond", "s sec secs": "second"}
_TIME = {"min mins": "minute", "h hr hrs": "hour", "wk wks": "week", "yr yrs": "year"}
_POWER = {"mW": "milliwatt", "W": "watt", "kW": "kilowatt", "MW": "megawatt", "V": "volt", "mV": "millivolt"}
_CURRENT = {"A": "amp", "mA": "milliamp", "mAh": "milliamp hour", "Ah": "amp hour", "Ω": "ohm", "VA": "volt amp"}
_ENERGY = {"Wh": "watt hour", "kWh": "kilowatt hour", "MWh": "megawatt hour", "kJ": "kilojoule", "kcal cal": "calorie"}
_PRESSURE = {"Pa": "pascal", "hPa": "hectopascal", "kPa": "kilopascal", "mbar": "millibar"}
_OTHER = {"dB": "decibel", "dBm": "decibel milliwatt", "lm": "lumen", "px": "pixel", "°": "degree", "¢": "cent"}
_AREA = {"m²": "square meter", "km²": "square kilometer", "cm²": "square centimeter", "m³": "cubic meter"}

UNITS = {
    **_regular(_DATA | _BINARY_DATA | _BITS | _LENGTH | _DISTANCE | _MASS | _KITCHEN | _BRIEF | _TIME),
    **_regular(_POWER | _CURRENT | _ENERGY | _PRESSURE | _OTHER | _AREA),
    **_unchanging({"Hz": "hertz", "kHz": "kilohertz", "MHz": "megahertz", "GHz": "gigahertz"}),
    **_unchanging({"%": "percent", "lx": "lux"}),
    **_per({"kbps": ("kilobit", "second"), "Kbps": ("kilobit", "second"), "Mbps": ("megabit", "second")}),
    **_per({"Gbps": ("gigabit", "second"), "fps": ("frame", "second"), "ppm": ("part", "million")}),
    **_per({"mph": ("mile", "hour"), "kph": ("kilometer", "hour"), "bpm": ("beat", "minute")}),
    **_per({"rpm": ("revolution", "minute"), "RPM": ("revolution", "minute")}),
    **dict.fromkeys(("°C", "° C", "ºC", "℃"), ("degree Celsius", "degrees Celsius")),
    **dict.fromkeys(("°F", "° F", "ºF", "℉"), ("degree Fahrenheit", "degrees Fahrenheit")),
    **dict.fromkeys(("ft²", "sq ft"), ("square foot", "square feet")),
    "ft": ("foot", "feet"),
    "fl oz": ("fluid ounce", "fluid ounces"),
    "mmHg": ("millimeter of mercury", "millimeters of mercury"),
    "USD": ("US dollar", "US dollars"),
    "EUR": ("euro", "euros"),
    "GBP": ("pound", "pounds"),
    "€": ("euro", "euros"),
}

PERIODS = {period: period for period in ("second", "minute", "hour", "day", "night", "week", "month", "year")} | {
    "mo": "month",
    "d": "day",
}

# The main unit, then its hundredth.
CURRENCIES = {
    "$": (("dollar", "dollars"), ("cent", "cents")),
    "£": (("pound", "pounds"), ("penny", "pence")),
    "€": (("euro", "euros"), ("cent", "cents")),
    "¥": (("yen", "yen"), ("sen", "sen")),
    "₹": (("rupee", "rupees"), ("paisa", "paise")),
}

SCALES = {scale: scale for scale in ("thousand", "million", "billion", "trillion")} | {
    "k": "thousand",
    "K": "thousand",
    "m": "million",
    "M": "million",
    "bn": "billion",
    "B": "billion",
}
