"""Converts to sRGB a picture that states its colors without a profile: by code numbers, or by gamma and primaries."""

import re
from typing import NamedTuple

from PIL import Image

from generator.diagnostics import InputError, Where
from generator.files import File

Primaries = tuple[float, ...]  # x and y of red, green and blue

_SRGB: Primaries = (0.64, 0.33, 0.30, 0.60, 0.15, 0.06)
_WHITE = (0.9505, 1, 1.089)  # D65, as XYZ
# The numbers are those of ITU-T H.273, which AVIF and PNG use. 2 stands for "not stated".
_PRIMARIES = {
    **dict.fromkeys((0, 1, 2, 4, 5, 6, 7, 22), _SRGB),  # the primaries of television are close enough
    9: (0.708, 0.292, 0.170, 0.797, 0.131, 0.046),  # BT.2020
    12: (0.680, 0.320, 0.265, 0.690, 0.150, 0.060),  # Display P3
}
_EXPONENTS = {**dict.fromkeys((0, 1, 2, 4, 6, 7, 13, 14, 15), None), 5: 2.8, 8: 1.0}
# The numbers of the primaries and of the curve, in an AVIF's box `colr` or in a PNG's chunk `cICP`.
_CODES = re.compile(rb"colrnclx\0(.)\0(.)|\0\0\0\x04cICP(.)(.)", re.DOTALL)
_HEADER_BYTES = 4096


class StatedColors(NamedTuple):
    """What a picture without a profile says about its colors. The defaults are sRGB."""

    primaries: Primaries = _SRGB
    exponent: float | None = None  # from a stored value to light; None for the curve of sRGB


def stated_colors(image: Image.Image, file: File, where: Where | None) -> StatedColors:
    """Reads what a picture says about its colors. Raises InputError if they cannot be printed.

    `image` is the opened `file`. Ask this only of a picture without a profile, as a profile says more.
    """
    if image.format in ("AVIF", "PNG") and (codes := _CODES.search(file.data[:_HEADER_BYTES])):
        primaries, curve = (ord(code) for code in codes.groups() if code is not None)
        if primaries not in _PRIMARIES or curve not in _EXPONENTS:
            hint = "Open it in an image editor, and export it as a JPEG or PNG in sRGB."
            raise InputError.of(f"{file.path.name} has colors that cannot be printed, such as HDR", hint, where)
        return StatedColors(_PRIMARIES[primaries], _EXPONENTS[curve])
    if image.format != "PNG" or "srgb" in image.info:
        return StatedColors()
    return _png_colors(image)


def _png_colors(image: Image.Image) -> StatedColors:
    """Reads a PNG's gamma and primaries. Values that are close to sRGB count as sRGB."""
    stated = tuple(image.info.get("chromaticity", ())[2:])  # the first two numbers are the white point
    is_stated = len(stated) == len(_SRGB) and min(stated) > 0
    is_wide = is_stated and max(abs(own - usual) for own, usual in zip(stated, _SRGB, strict=True)) > 0.01
    gamma = image.info.get("gamma")
    exponent = 1 / gamma if gamma and abs(1 / gamma - 2.2) > 0.05 else None
    return StatedColors(stated if is_wide else _SRGB, exponent)


def in_srgb(image: Image.Image, colors: StatedColors) -> Image.Image:
    """Converts a picture in the mode RGB from its stated colors to sRGB."""
    if colors == StatedColors():
        return image
    import numpy as np

    def to_xyz(primaries: Primaries) -> np.ndarray:
        """Gives the matrix that turns amounts of light in these primaries into XYZ."""
        x, y = np.array(primaries[::2]), np.array(primaries[1::2])
        columns = np.array([x, y, 1 - x - y])
        return np.asarray(columns * (np.linalg.pinv(columns) @ _WHITE))

    stored = np.arange(256) / 255
    as_srgb = np.where(stored <= 0.04045, stored / 12.92, ((stored + 0.055) / 1.055) ** 2.4)
    lights = (stored**colors.exponent if colors.exponent else as_srgb).astype(np.float32)
    matrix = (np.linalg.inv(to_xyz(_SRGB)) @ to_xyz(colors.primaries)).astype(np.float32)
    # Each light gets the value of sRGB that is nearest to it.
    values = np.searchsorted((as_srgb[:-1] + as_srgb[1:]) / 2, lights[np.asarray(image)] @ matrix.T)
    return Image.fromarray(values.astype(np.uint8))
