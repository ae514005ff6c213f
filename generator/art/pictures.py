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
    """Its repr is its cache key. One that starts from another picture gets that from `develop`."""

    def make(self, develop: Develop) -> Image.Image: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Subject:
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
        return (ImageChops.darker if self.original.pale else ImageChops.lighter)(image, image.rotate(180))


@dataclass(frozen=True)
class Grayed:
    """In black ink alone, and without its opacity."""

    original: Recipe
    mode: Literal["L", "CMYK"]

    def make(self, develop: Develop) -> Image.Image:
        with Image.open(io.BytesIO(develop(self.original).jpeg)) as original:
            return original.convert("L").convert(self.mode)


@dataclass(frozen=True)
class Reduced:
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
            image.putalpha(
                Image.frombytes("L", full, zlib.decompress(picture.alpha)).resize(size, Image.Resampling.BOX)
            )
        return image
