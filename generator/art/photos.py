"""A user's picture as a recipe: cropped to fill its place, or whole with its edges extended."""

from dataclasses import dataclass, field, replace
from math import ceil

from PIL import ExifTags, Image, ImageOps

from generator.art.photo_colors import StatedColors, in_srgb, stated_colors
from generator.art.photo_files import by_profile, opened, upright
from generator.art.pictures import DPI, Develop, pixels
from generator.cache import digest
from generator.diagnostics import Report, Where
from generator.files import File

PHOTO_SIDE = 45.0  # millimeters on a poker card
_CENTERING = {"top": (0.5, 0.0), "bottom": (0.5, 1.0), "left": (0.0, 0.5), "right": (1.0, 0.5)}
_BLURRY = 2 / 3  # of the pixels that a place asks for


@dataclass(frozen=True)
class Photo:
    """The recipe for a part of a picture: cropped, never stretched, and at most `size` pixels large."""

    content: str  # the file's digest
    size: tuple[int, int]
    file: File = field(repr=False, compare=False)
    where: Where | None = field(repr=False, compare=False)
    original: tuple[int, int] = field(repr=False, compare=False)  # its own size, upright
    keep: str | None = None  # one of KEPT_PARTS

    @property
    def keeps_a_side(self) -> bool:
        return self.keep in _CENTERING

    def filling(self, width: float, height: float, report: Report, dpi: float = DPI) -> "Photo":
        """The photo as it fills a place of so many millimeters."""
        photo = replace(self, size=(pixels(width, dpi), pixels(height, dpi)))
        if photo._sharpness < _BLURRY:
            found, lowest = int(dpi * photo._sharpness), round(dpi * _BLURRY)
            message = f"{self.file.path.name} prints at {found} dpi, under {lowest} dpi, and will look blurry"
            report.warn(message, "Use a picture of at least {} × {} pixels.".format(*photo.size), self.where)
        return photo

    def mismatch(self, width: float, height: float) -> float:
        """How far its proportions are from these, as a share."""
        return abs(self.original[0] / self.original[1] * height / width - 1)

    @property
    def _sharpness(self) -> float:
        return min(1, self.original[0] / self.size[0], self.original[1] / self.size[1])

    @property
    def developed_size(self) -> tuple[int, int]:
        """A small picture is not enlarged."""
        width, height = (max(1, round(side * self._sharpness)) for side in self.size)
        return width, height

    def make(self, develop: Develop) -> Image.Image:
        return self.image(is_cropped=True)

    def image(self, *, is_cropped: bool) -> Image.Image:
        size, centering = self.developed_size, _CENTERING.get(self.keep or "", (0.5, 0.5))
        with opened(self.file, self.where) as original:
            original.draft(None, (max(size),) * 2)
            profile = original.info.get("icc_profile")
            colors = StatedColors() if profile else stated_colors(original, self.file, self.where)
            image = upright(original, self.file)
            if is_cropped:
                image = ImageOps.fit(image, size, Image.Resampling.LANCZOS, centering=centering)
            else:
                image = image.resize(size, Image.Resampling.LANCZOS)
        result = by_profile(image, profile) or in_srgb(image.convert("RGB"), colors)
        if image.mode == "RGBA":
            result.putalpha(image.getchannel("A"))
        return result


@dataclass(frozen=True)
class Extended:
    """The whole picture, or the side that is to be kept, with its outermost pixels repeated on every side."""

    original: Photo
    margin: int  # pixels

    @classmethod
    def by(cls, photo: Photo, share: float) -> "Extended":
        """By at least this share of its width."""
        return cls(photo, ceil(share * photo.developed_size[0]))

    def make(self, develop: Develop) -> Image.Image:
        import numpy as np

        image, both_sides = self.original.image(is_cropped=self.original.keeps_a_side), (self.margin, self.margin)
        return Image.fromarray(np.pad(np.asarray(image), (both_sides, both_sides, (0, 0)), mode="edge"))


def inspect_photo(file: File, keep: str | None, where: Where | None, report: Report) -> Photo:
    """Reads its header only. The recipe is for a card's portrait."""
    with opened(file, where) as image:
        if image.mode == "CMYK" and not by_profile(Image.new("CMYK", (1, 1)), image.info.get("icc_profile")):
            message = f"{file.path.name} is in CMYK but has no usable color profile, so its colors will be garish"
            report.warn(message, "Save it in RGB, or with its profile embedded.", where)
        # Asked for its EXIF, a PNG would decode itself, and a TIFF knows its upright size already.
        is_sideways = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        original = (image.height, image.width) if is_sideways else image.size
        return Photo(digest(file.data), (pixels(PHOTO_SIDE),) * 2, file, where, original, keep)
