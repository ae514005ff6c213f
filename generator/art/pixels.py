"""Finished pixels as picture files."""

import io
from typing import Literal

from PIL import Image, ImageDraw

Format = Literal["png", "jpg"]
_PNG_EFFORT = 4  # of 9


def encoded(image: Image.Image, suffix: Format, dpi: int | None = None, quality: int = 92) -> bytes:
    file, resolution = io.BytesIO(), {"dpi": (dpi, dpi)} if dpi else {}
    kind = "PNG" if suffix == "png" else "JPEG"
    image.save(file, kind, quality=quality, subsampling=0, compress_level=_PNG_EFFORT, **resolution)
    return file.getvalue()


def round_corners(size: tuple[int, int], radius: float) -> Image.Image:
    """An alpha channel. It is drawn large and reduced, for a smooth edge."""
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), 4 * radius, fill=255)
    return mask.reduce(4)


def with_alpha(image: Image.Image, alpha: Image.Image) -> Image.Image:
    return Image.merge("RGBA", (*image.split(), alpha))
