"""A user's picture, in whatever form it was saved, as an upright sRGB square."""

import contextlib
import hashlib
import io
import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageOps

from generator.art.pictures import DPI, pixels
from generator.diagnostics import InputError, Report, Where
from generator.files import shown

PHOTO_SIDE = 45.0  # millimeters on a poker card
LOWEST_DPI = 200
MAX_MEGAPIXELS = 120
_FORMATS = ("JPEG", "PNG", "WEBP")

Image.MAX_IMAGE_PIXELS = None  # the limit above replaces Pillow's, which warns of real cameras' photos
warnings.filterwarnings("ignore", module="PIL")  # a damaged EXIF block is no reason to refuse or mention a photo


@dataclass(frozen=True)
class Photo:
    """The recipe for the middle of a picture: cropped, never stretched, at most `size` pixels a side."""

    content: str  # the file's digest
    size: int
    path: Path = field(repr=False, compare=False)
    where: Where | None = field(repr=False, compare=False)
    shorter_side: int = field(repr=False, compare=False)

    def make(self) -> Image.Image:
        side = min(self.size, self.shorter_side)
        with _opened(self.path, self.where) as original:
            original.draft(None, (side, side))
            ImageOps.exif_transpose(original, in_place=True)
            image = ImageOps.fit(_eight_bit(original), (side, side), Image.Resampling.LANCZOS)
            profile = original.info.get("icc_profile")
        result = _to_srgb(image, profile)
        if image.mode == "RGBA":
            result.putalpha(image.getchannel("A"))
        return result

    def warn_if_blurry(self, report: Report) -> None:
        if (dpi := DPI * self.shorter_side // self.size) < LOWEST_DPI:
            message = f"{self.path.name} prints at {dpi} dpi, under {LOWEST_DPI} dpi, and will look blurry"
            report.warn(message, f"Use a picture of at least {self.size} pixels on its shorter side.", self.where)


def inspect_photo(path: Path, where: Where | None, report: Report) -> Photo:
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        raise InputError.of(f"there is no picture {shown(path)}", "The path starts at the folder of the spec.", where)
    with _opened(path, where) as image, path.open("rb") as file:
        content = hashlib.file_digest(file, "sha256").hexdigest()
        photo = Photo(content, pixels(PHOTO_SIDE), path, where, min(image.size))
    photo.warn_if_blurry(report)
    return photo


@contextlib.contextmanager
def _opened(path: Path, where: Where | None) -> Iterator[Image.Image]:
    try:
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                message = f"{path.name} has {image.width} × {image.height} pixels, over {MAX_MEGAPIXELS} megapixels"
                raise InputError.of(message, "Save a smaller copy: 1000 pixels a side are plenty.", where)
            yield image
    except PermissionError as error:
        hint = "Close any program that has it open, and check your rights to it."
        raise InputError.of(f"cannot read the picture {path.name}: {error.strerror}", hint, where) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        message = f"the picture {path.name} is damaged, or is no JPEG, PNG or WebP"
        raise InputError.of(message, "Open it in an image editor and save it again as JPEG or PNG.", where) from None


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit gray, which convert() would clip to white
        return image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        from PIL import ImageCms

        with contextlib.suppress(ImageCms.PyCMSError):  # an unusable profile is treated as none
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
