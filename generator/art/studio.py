"""Turns the recipes of one run into pictures: each once, on all cores, or out of the cache."""

import io
import os
import struct
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock
from typing import Self, TypeVar

from PIL import Image

from generator.art.pictures import Picture, Recipe
from generator.cache import cached

_MOST_THREADS = 6  # each may hold a picture in floats
_HEADER = struct.Struct(">III")  # of a cache entry: width, height and the length of the JPEG
_In = TypeVar("_In")
_Out = TypeVar("_Out")


class Studio:
    """The painters of one run, and the pictures that they have made.

    Threads are enough: numpy and Pillow release the interpreter lock while they work.
    """

    def __init__(self) -> None:
        threads = min(os.cpu_count() or 1, _MOST_THREADS)
        # Two pools, so that work for the file at hand does not wait behind the pictures of later ones.
        self._painters = ThreadPoolExecutor(threads)
        self._helpers = ThreadPoolExecutor(threads)
        self._begun: dict[Recipe, Future[Picture]] = {}
        self._locks: dict[Recipe, Lock] = {}
        self._pictures: dict[Recipe, Picture] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._painters.shutdown(cancel_futures=True)
        self._helpers.shutdown(cancel_futures=True)

    def develop(self, recipe: Recipe) -> Picture:
        """Gives a recipe's picture. It is made now unless this run or the cache has it already."""
        with self._locks.setdefault(recipe, Lock()):  # a second thread waits for the picture instead of making it too
            if recipe not in self._pictures:
                # Painting is slow, so only a change in this folder makes it start over.
                data = cached(repr(recipe), lambda: _encode(recipe.make(self.develop)), Path(__file__).parent)
                self._pictures[recipe] = _decode(data)
            return self._pictures[recipe]

    def begin(self, recipes: Iterable[Recipe]) -> None:
        """Starts to paint these recipes in the background."""
        for recipe in recipes:
            if recipe not in self._begun:
                self._begun[recipe] = self._painters.submit(self.develop, recipe)

    def wait_for(self, recipes: Iterable[Recipe]) -> None:
        """Blocks until these recipes, which `begin` was given, are painted.

        The waiting thread does not paint too, as that would take more memory.
        """
        for recipe in recipes:
            self._begun[recipe].result()

    def map(self, work: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
        """Does other work on pictures on all cores."""
        return list(self._helpers.map(work, items))


def _encode(image: Image.Image) -> bytes:
    """Packs a picture into a cache entry: the header, the JPEG, and the deflated opacity if there is any."""
    jpeg = io.BytesIO()
    image.info.clear()  # no comment or EXIF of a user's photo may travel on
    opaque = image.convert("RGB") if image.mode == "RGBA" else image
    opaque.save(jpeg, "JPEG", quality=88, optimize=True)
    alpha = zlib.compress(image.getchannel("A").tobytes(), 4) if image.mode == "RGBA" else b""
    return _HEADER.pack(*image.size, jpeg.tell()) + jpeg.getvalue() + alpha


def _decode(data: bytes) -> Picture:
    width, height, jpeg_length = _HEADER.unpack_from(data)
    split = _HEADER.size + jpeg_length
    return Picture(width, height, data[_HEADER.size : split], data[split:])
