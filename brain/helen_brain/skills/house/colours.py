"""The colours that a light can be set to."""

from helen_brain.language.catalog import ENGLISH, load

COLOURS: dict[str, tuple[int, int]] = {
    name: (hue, saturation) for name, (hue, saturation) in load(ENGLISH, "house/colours")["colours"].items()
}


def hue_distance(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def nearest_colour(hue: float, saturation: float) -> str:
    def distance(name: str) -> float:
        own_hue, own_saturation = COLOURS[name]
        return hue_distance(own_hue, hue) * saturation / 100 + abs(own_saturation - saturation) / 2

    return min(COLOURS, key=distance)
