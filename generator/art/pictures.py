"""Recipes for pictures. A recipe is a small value, which a `Studio` turns into pixels."""

import io
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple, Protocol

from PIL import Image, ImageChops

from generator.art.looks import RGB, Area, Glow, Medium

DPI = 300
ART_SIDE = 59.0  # millimeters that a picture has on a poker card


def pixels(millimeters: float, dpi: float = DPI) -> int:
    return ceil(millimeters * dpi / 25.4)


class Picture(NamedTuple):
    """Pixels in the form that a PDF holds them, so that they pass through untouched."""

    width: int
    height: int
    jpeg: bytes
    alpha: bytes  # deflated; empty if the picture is opaque


Develop = Callable[["Recipe"], Picture]


class Recipe(Protocol):
    """A value that says how to make a picture. Its repr is its cache key.

    A recipe that starts from another picture gets that picture from `develop`.
    """

    def make(self, develop: Develop) -> Image.Image: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Subject:
    """The recipe for a planet, a craft or a wonder of the sky. `paint.subject` explains the fields."""

    look: str
    variant: int
    seed: int
    size: int
    medium: Medium
    ink: RGB

    def make(self, develop: Develop) -> Image.Image:
        from generator.art.paint import subject

        return subject(self.look, self.variant, self.seed, self.size, self.medium, self.ink)


@dataclass(frozen=True)
class Sky:
    """The recipe for a nebula with stars. `paint.sky` explains the fields."""

    width: int
    height: int
    seed: int
    base: RGB
    glows: tuple[Glow, ...]
    fade: float
    starless: tuple[Area, ...]
    pale: bool

    def make(self, develop: Develop) -> Image.Image:
        from generator.art.paint import sky

        return sky(self.width, self.height, self.seed, self.base, self.glows, self.fade, self.starless, self.pale)


@dataclass(frozen=True)
class Twofold:
    """A sky that looks the same upside down."""

    original: Sky

    def make(self, develop: Develop) -> Image.Image:
        image = self.original.make(develop)
        combine = ImageChops.darker if self.original.pale else ImageChops.lighter
        return combine(image, image.rotate(180))


@dataclass(frozen=True)
class Grayed:
    """The recipe for another picture in black ink alone, and without its opacity."""

    original: Recipe
    mode: Literal["L", "CMYK"]

    def make(self, develop: Develop) -> Image.Image:
        with Image.open(io.BytesIO(develop(self.original).jpeg)) as original:
            return original.convert("L").convert(self.mode)


@dataclass(frozen=True)
class Reduced:
    """The recipe for another picture with its width and height divided by `factor`."""

    original: Recipe
    factor: float

    def make(self, develop: Develop) -> Image.Image:
        picture = develop(self.original)
        full = picture.width, picture.height
        size = ceil(picture.width / self.factor), ceil(picture.height / self.factor)
        with Image.open(io.BytesIO(picture.jpeg)) as original:
            original.draft("RGB", size)
            image = original.resize(size, Image.Resampling.BILINEAR)
        if picture.alpha:
            alpha = Image.frombytes("L", full, zlib.decompress(picture.alpha))
            image.putalpha(alpha.resize(size, Image.Resampling.BOX))
        return image
