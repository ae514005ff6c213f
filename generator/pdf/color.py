"""Colors, and how to keep one readable on another."""

from typing import NamedTuple

MIN_CONTRAST = 4.5


class Color(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @classmethod
    def from_hex(cls, text: str) -> "Color":
        red, green, blue = bytes.fromhex(text.removeprefix("#"))
        return cls(red, green, blue)

    @property
    def rgb(self) -> tuple[int, int, int]:
        return self.red, self.green, self.blue

    def __str__(self) -> str:
        return "#" + bytes(self.rgb).hex()

    def faded(self, alpha: float) -> "Color":
        return self._replace(alpha=alpha)

    def mixed(self, other: "Color", share: float) -> "Color":
        """Gives an opaque mix of the two colors, in which `other` has this share, from 0 to 1."""
        channels = zip(self.rgb, other.rgb, strict=True)
        red, green, blue = (round(start + (end - start) * share) for start, end in channels)
        return Color(red, green, blue)

    def contrast(self, other: "Color") -> float:
        """Gives the contrast ratio that WCAG defines, from 1 to 21."""
        darker, lighter = sorted((_luminance(self), _luminance(other)))
        return (lighter + 0.05) / (darker + 0.05)


WHITE = Color(255, 255, 255)
BLACK = Color(0, 0, 0)
GUIDE = Color(135, 135, 135)  # for marks that must show on a dark ground and on white


def legible(color: Color, ground: Color, contrast: float = MIN_CONTRAST) -> Color:
    """Gives the color, lightened or darkened just enough to be read on the ground."""
    extreme = max(WHITE, BLACK, key=ground.contrast)
    shades = (color.mixed(extreme, step / 20) for step in range(20))
    return next((shade for shade in shades if shade.contrast(ground) >= contrast), extreme)


def _luminance(color: Color) -> float:
    """Gives the relative luminance that WCAG defines, from 0 to 1."""
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4 for value in color.rgb
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
