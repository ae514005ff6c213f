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
_SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
_BLURRY = 2 / 3  # a picture looks blurry with less than this share of the resolution that its place asks for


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
        """Gives the recipe that fills a place of so many millimeters, and warns if it will look blurry."""
        photo = replace(self, size=(pixels(width, dpi), pixels(height, dpi)))
        if photo._sharpness < _BLURRY:
            found = int(dpi * photo._sharpness)
            lowest = round(dpi * _BLURRY)
            message = f"{self.file.path.name} prints at {found} dpi, under {lowest} dpi, and will look blurry"
            report.warn(message, "Use a picture of at least {} × {} pixels.".format(*photo.size), self.where)
        return photo

    def mismatch(self, width: float, height: float) -> float:
        """Gives how far the picture's proportions are from those of a place, as a share."""
        return abs(self.original[0] / self.original[1] * height / width - 1)

    @property
    def _sharpness(self) -> float:
        """The share of the wanted resolution that the picture has, at most 1."""
        return min(1, self.original[0] / self.size[0], self.original[1] / self.size[1])

    @property
    def developed_size(self) -> tuple[int, int]:
        """The size of the result in pixels. It is less than `size` for a small picture, which is not enlarged."""
        width, height = (max(1, round(side * self._sharpness)) for side in self.size)
        return width, height

    def make(self, develop: Develop) -> Image.Image:
        return self.image(is_cropped=True)

    def image(self, *, is_cropped: bool) -> Image.Image:
        """Gives the picture in sRGB at its developed size: cropped to that shape, or else scaled to it whole."""
        size = self.developed_size
        centering = _CENTERING.get(self.keep or "", (0.5, 0.5))
        with opened(self.file, self.where) as original:
            original.draft(None, (max(size), max(size)))  # a square, as the picture may yet be turned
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
        """Gives the recipe that extends a photo on every side by at least this share of its width."""
        return cls(photo, ceil(share * photo.developed_size[0]))

    def make(self, develop: Develop) -> Image.Image:
        import numpy as np

        image = self.original.image(is_cropped=self.original.keeps_a_side)
        both_sides = (self.margin, self.margin)
        return Image.fromarray(np.pad(np.asarray(image), (both_sides, both_sides, (0, 0)), mode="edge"))


def inspect_photo(file: File, keep: str | None, where: Where | None, report: Report) -> Photo:
    """Gives the recipe for a picture as a card's portrait. Only the file's header is read."""
    with opened(file, where) as image:
        if image.mode == "CMYK" and not by_profile(Image.new("CMYK", (1, 1)), image.info.get("icc_profile")):
            message = f"{file.path.name} is in CMYK but has no usable color profile, so its colors will be garish"
            report.warn(message, "Save it in RGB, or with its profile embedded.", where)
        # Only EXIF in the header counts: to find more, a PNG would be decoded. A TIFF gives its upright size anyway.
        is_sideways = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
        original = (image.height, image.width) if is_sideways else image.size
        side = pixels(PHOTO_SIDE)
        return Photo(digest(file.data), (side, side), file, where, original, keep)
