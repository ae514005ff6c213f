"""The surface that subjects are painted or engraved on."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image

from generator.art.looks import RGB
from generator.art.paint.fields import Field, Value, color, length, step
from generator.art.paint.noise import Noise

USUAL_SIZE = 700
HAIRLINE = 1.6  # pixels at the usual size: the thinnest line a home printer keeps

# Opacity comes in steps that are too fine to see, which halves its size in a PDF. Both divide 255.
_PAINT_STEP = 5
_LINE_STEP = 17


@dataclass
class Plate:
    """Pixels with coordinates: the origin is in the middle, y points up, and the whole picture is 1 wide."""

    x: Field
    y: Field
    rgb: Field  # premultiplied by alpha
    alpha: Field  # the ink, in an engraving
    pixel: float  # the width of one pixel in these coordinates
    hairline: float  # in pixels
    engraved: bool
    noise: Noise

    @classmethod
    def blank(cls, size: int, rng: np.random.Generator, engraved: bool) -> "Plate":
        planes = np.zeros((4, size, size), np.float32)
        noise = Noise(rng, magnified=size > 1.4 * USUAL_SIZE and not engraved)
        return cls(*_axes(size), planes[:3], planes[3], 1 / size, HAIRLINE * size / USUAL_SIZE, engraved, noise)

    @property
    def rng(self) -> np.random.Generator:
        return self.noise.rng

    @cached_property
    def radius(self) -> Field:
        """Each pixel's distance from the origin."""
        return length(self.x, self.y)

    @cached_property
    def angle(self) -> Field:
        """Each pixel's direction from the origin, in radians."""
        return np.arctan2(self.y, self.x)

    def around(self, x: float, y: float, unit: float, reach: float = 1) -> "Plate":
        """Gives a window onto the same pixels, with its origin at (x, y).

        The window measures in `unit`s, and extends `reach` of them to each side.
        """
        rows, columns = self.region(x, y, unit * reach)
        return replace(
            self,
            x=(self.x[:, columns] - x) / unit,
            y=(self.y[rows] - y) / unit,
            rgb=self.rgb[:, rows, columns],
            alpha=self.alpha[rows, columns],
            pixel=self.pixel / unit,
        )

    def region(self, x: float, y: float, reach: float) -> tuple[slice, slice]:
        """Gives the rows and columns within `reach` of a point, with a margin for antialiasing."""
        reach += 3 * self.hairline * self.pixel
        rows = np.searchsorted(-self.y[:, 0], [-y - reach, -y + reach])
        columns = np.searchsorted(self.x[0], [x - reach, x + reach])
        return slice(*rows), slice(*columns)

    def disc(self, radius: float = 1) -> Field:
        """Gives the antialiased mask of a disc around the origin."""
        return ((radius - self.radius) / self.pixel + 0.5).clip(0, 1)

    def cover(self, paint: Value, opacity: Field) -> None:
        """Lays paint over what is there."""
        # Plane by plane, because a single plane fits the processor's cache.
        for plane, channel in zip(self.rgb, np.broadcast_to(paint, self.rgb.shape), strict=True):
            plane += (channel - plane) * opacity
        self.alpha += (1 - self.alpha) * opacity

    def shine(self, light: Field | str, amount: Field) -> None:
        """Adds light. As on film, strong light burns out to white."""
        passed = (color(light) if isinstance(light, str) else light) * -amount.clip(0, 30)
        np.exp(passed, out=passed)
        self.rgb -= 1
        self.rgb *= passed
        self.rgb += 1
        self.alpha[:] = 1 - (1 - self.alpha) * passed.min(axis=0)

    def draw(self, lines: Field) -> None:
        """Adds lines to an engraving."""
        np.maximum(self.alpha, lines, out=self.alpha)

    def erase(self, mask: Field) -> None:
        """Clears the ink of an engraving under a mask."""
        self.alpha *= 1 - mask

    def image(self, ink: RGB) -> Image.Image:
        """Gives the finished picture, with straight alpha. An engraving gets the color `ink`."""
        # A faint glow needs a wide feather to end unseen, where a solid wing tip needs a narrow one to stay whole.
        feather = 0.006 if self.engraved else 0.05 - 0.044 * self.alpha
        alpha = _band(self.alpha * step(0, 1, _room(len(self.alpha)) / feather))
        alpha = _in_steps(alpha, _LINE_STEP if self.engraved else _PAINT_STEP)
        if self.engraved:
            return Image.merge("RGBA", [*Image.new("RGB", alpha.size, ink).split(), alpha])
        # The small terms ease the color into a flat gray where nothing shows, which JPEG stores for free.
        weight = 1 / (self.alpha + 0.004)
        return Image.merge("RGBA", [*(_band((plane + 0.001) * weight) for plane in self.rgb), alpha])


def _in_steps(band: Image.Image, size: int) -> Image.Image:
    """Rounds each value of a band to a multiple of `size`."""
    return band.point([round(value / size) * size for value in range(256)])


def _band(plane: Field) -> Image.Image:
    """Turns a plane of 0..1 into an 8-bit band of an image."""
    return Image.fromarray((plane * 255 + 0.5).clip(0, 255).astype(np.uint8))


def _axes(size: int) -> tuple[Field, Field]:
    """Gives the coordinates of a whole plate: x as a row, and y as a column."""
    axis = (np.arange(size, dtype=np.float32) + 0.5) / size - 0.5
    return axis[None, :], -axis[:, None]


def _room(size: int) -> Field:
    """Gives each pixel's distance to the frame.

    The frame is a circle that clears the card's indices and bulges along the rising diagonal.
    """
    x, y = _axes(size)
    radius = length(x, y)
    limit = 0.48 + 0.08 * step(0.45, 0.92, 2 * x * y / (radius * radius))
    return limit - radius
