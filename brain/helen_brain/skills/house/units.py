"""Puts a spoken amount in the unit that a device or the house works in."""

from dataclasses import replace

from helen_brain.language.spelling import DAY, HOUR, MINUTE
from helen_brain.skills.house.request import Act, Change

CELSIUS, FAHRENHEIT = SCALES = "°C", "°F"
SECONDS = {"s": 1, "min": MINUTE, "h": HOUR, "d": DAY}


def converted(amount: float, said: str, unit: str, *, is_difference: bool = False) -> float | None:
    """None if the two units measure different things."""
    if not said or said.lower() == unit.lower() or (said == "°" and unit in ("", *SCALES)):
        return amount
    if said in SECONDS and unit in SECONDS:
        return amount * SECONDS[said] / SECONDS[unit]
    if said not in SCALES or unit not in SCALES:
        return None
    freezing = 0 if is_difference else 32
    return (amount - freezing) / 1.8 if unit == CELSIUS else amount * 1.8 + freezing


def on_scale(change: Change, scale: str) -> Change:
    """To the half degree Celsius or the whole degree Fahrenheit, as thermostats go."""
    if change.unit not in SCALES:
        return change

    def degrees(amount: float) -> float:
        exact = converted(amount, change.unit, scale, is_difference=change.act is Act.ADJUST) or 0
        notch = 0.5 if scale == CELSIUS else 1.0
        return amount if change.unit == scale else round(exact / notch) * notch

    upper = None if change.upper is None else degrees(change.upper)
    return replace(change, value=degrees(float(change.value or 0)), upper=upper, unit="")
