"""Recipes for pictures. A recipe is a small value; `develop` turns it into pixels, or finds them in the cache."""

import io
import struct
import zlib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from threading import Lock
from typing import NamedTuple, Protocol

import PIL
from PIL import Image, ImageChops

from generator.art.looks import RGB, Area, Glow, Medium
from generator.cache import cached, digest, source_version

DPI = 300
ART_SIDE = 59.0  # millimeters that a picture has on a poker card
_HEADER = struct.Struct(">III")
_IN_PROGRESS: dict["Recipe", Lock] = {}


def pixels(millimeters: float, dpi: float = DPI) -> int:
    return ceil(millimeters * dpi / 25.4)


class Picture(NamedTuple):
    """Pixels in the form that a PDF holds them, so that they pass through untouched."""

    width: int
    height: int
    jpeg: bytes
    alpha: bytes  # deflated; empty if the picture is opaque


class Recipe(Protocol):
    """Its repr is its cache key."""

    def make(self) -> Image.Image: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Subject:
    look: str
    variant: int
    seed: int
    size: int
    medium: Medium
    ink: RGB

    def make(self) -> Image.Image:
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

    def make(self) -> Image.Image:
        from generator.art.paint import sky

        return sky(self.width, self.height, self.seed, self.base, self.glows, self.fade, self.starless, self.pale)


@dataclass(frozen=True)
class Twofold:
    """The same upside down."""

    original: Sky

    def make(self) -> Image.Image:
        image = self.original.make()
        return (ImageChops.darker if self.original.pale else ImageChops.lighter)(image, image.rotate(180))


@dataclass(frozen=True)
class Reduced:
    original: Recipe
    factor: int

    def make(self) -> Image.Image:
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


def develop(recipe: Recipe) -> Picture:
    with _IN_PROGRESS.setdefault(recipe, Lock()):  # a second thread waits for the picture instead of making it too
        return _develop(recipe)


@lru_cache(maxsize=200)
def _develop(recipe: Recipe) -> Picture:
    data = cached(f"{code_version()} {recipe!r}", lambda: _encode(recipe.make()))
    width, height, jpeg_length = _HEADER.unpack_from(data)
    split = _HEADER.size + jpeg_length
    return Picture(width, height, data[_HEADER.size : split], data[split:])


def _encode(image: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    image.info.clear()  # no comment or EXIF of a user's photo may travel on
    (image if image.mode in ("RGB", "CMYK") else image.convert("RGB")).save(jpeg, "JPEG", quality=88)
    alpha = zlib.compress(image.getchannel("A").tobytes(), 4) if image.mode == "RGBA" else b""
    return _HEADER.pack(*image.size, jpeg.tell()) + jpeg.getvalue() + alpha


@cache
def code_version() -> str:
    """Changes with all that shapes a picture. numpy's version is read as a file, which spares importing it."""
    numpy = find_spec("numpy")
    numpy_version = Path(str(numpy and numpy.origin)).with_name("version.py").read_bytes()
    return f"{PIL.__version__} {digest(numpy_version)} {source_version(Path(__file__).parent)}"
