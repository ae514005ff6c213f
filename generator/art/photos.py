"""A user's picture, in whatever form it was saved: upright, in sRGB, and cropped to fill its place."""

import contextlib
import hashlib
import io
import os
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import cast

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from generator.art.pictures import DPI, Develop, pixels
from generator.diagnostics import InputError, Report, Where
from generator.files import shown

PHOTO_SIDE = 45.0  # millimeters on a poker card
MAX_MEGAPIXELS = 120
_BLURRY = 2 / 3  # of the pixels that a place asks for
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "TIFF")
_NAMED_FORMATS = "JPEG, PNG, WebP, AVIF or TIFF"
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_SAVE_AGAIN = "Open it in an image editor and save it again as JPEG or PNG."
_ONE_AT_A_TIME = threading.Lock()  # so that any number of large pictures takes the memory of one


@dataclass(frozen=True)
class Photo:
    """The recipe for the middle of a picture: cropped, never stretched, and at most `size` pixels large."""

    content: str  # the file's digest
    size: tuple[int, int]
    path: Path = field(repr=False, compare=False)
    where: Where | None = field(repr=False, compare=False)
    original: tuple[int, int] = field(repr=False, compare=False)  # its own size, upright

    def filling(self, width: float, height: float, report: Report, dpi: float = DPI) -> "Photo":
        """For a place of so many millimeters."""
        photo = replace(self, size=(pixels(width, dpi), pixels(height, dpi)))
        if photo._sharpness < _BLURRY:
            found, lowest = int(dpi * photo._sharpness), round(dpi * _BLURRY)
            message = f"{self.path.name} prints at {found} dpi, under {lowest} dpi, and will look blurry"
            report.warn(message, "Use a picture of at least {} × {} pixels.".format(*photo.size), self.where)
        return photo

    @property
    def _sharpness(self) -> float:
        return min(1, self.original[0] / self.size[0], self.original[1] / self.size[1])

    def make(self, develop: Develop) -> Image.Image:
        width, height = (max(1, round(side * self._sharpness)) for side in self.size)
        with _opened(self.path, self.where) as original:
            original.draft(None, (max(width, height),) * 2)
            _mend_gray_transparency(original)
            ImageOps.exif_transpose(original, in_place=True)
            image = ImageOps.fit(_eight_bit(original), (width, height), Image.Resampling.LANCZOS)
            profile = original.info.get("icc_profile")
        result = _to_srgb(image, profile)
        if image.mode == "RGBA":
            result.putalpha(image.getchannel("A"))
        return result


def inspect_photo(path: Path, where: Where | None) -> Photo:
    """Reads its header only. The recipe is for a card's portrait."""
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        raise InputError.of(f"there is no picture {shown(path)}", "The path starts at the folder of the spec.", where)
    with _opened(path, where) as image, path.open("rb") as file:
        # Asked for its EXIF, a PNG would decode itself, and a TIFF knows its upright size already.
        is_sideways = "exif" in image.info and image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        original = (image.height, image.width) if is_sideways else image.size
        return Photo(hashlib.file_digest(file, "sha256").hexdigest(), (pixels(PHOTO_SIDE),) * 2, path, where, original)


@contextlib.contextmanager
def _opened(path: Path, where: Where | None) -> Iterator[Image.Image]:
    # Pillow warns of the size of real cameras' photos, and of faults in an EXIF block that do not matter here.
    with _ONE_AT_A_TIME, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="PIL")
        try:
            with contextlib.closing(Image.open(path, formats=_FORMATS)) as image:
                if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                    raise Image.DecompressionBombError
                yield image
        except Image.DecompressionBombError:
            message = f"{path.name} is over the limit of {MAX_MEGAPIXELS} megapixels"
            raise InputError.of(message, "Save a smaller copy: 4000 pixels a side are plenty.", where) from None
        except PermissionError as error:
            hint = "Close any program that has it open, and check your rights to it."
            raise InputError.of(f"cannot read the picture {path.name}: {error.strerror}", hint, where) from None
        except UnidentifiedImageError:
            raise InputError.of(*_unknown_format(path), where) from None
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
            raise InputError.of(f"the picture {path.name} is cut short or damaged", _SAVE_AGAIN, where) from None


def _unknown_format(path: Path) -> tuple[str, str]:
    with path.open("rb") as file:
        start = file.read(12)
    if start[4:8] == b"ftyp" and start[8:] in _HEIC_BRANDS:
        hint = "Export it as JPEG. An iPhone takes JPEGs with Settings, Camera, Formats set to Most Compatible."
        return f"{path.name} is a HEIC picture, which this tool cannot read", hint
    return f"{path.name} is no {_NAMED_FORMATS} of a kind that this tool reads", _SAVE_AGAIN


def _mend_gray_transparency(image: Image.Image) -> None:
    """Pillow spreads the grays of a 2-bit or 4-bit PNG over 8 bits, but not the one that is to be transparent."""
    if image.format == "PNG" and image.mode == "L" and "transparency" in image.info:
        image.info["transparency"] *= {"L;2": 85, "L;4": 17}.get(str(getattr(image, "tile")[0].args), 1)  # noqa: B009


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        white = cast(float, image.getextrema()[1])  # from 0 to 1, as a rule
        return image.point(lambda value: value * (255 if white <= 1 else 255 / max(white, 255))).convert("L")
    if image.mode.startswith("I"):  # 16-bit gray, which convert() would clip to white
        gray = image.convert("I").point(lambda value: value / 257).convert("L")
        if "transparency" in image.info:
            gray.info["transparency"] = image.info["transparency"] // 257
        image = gray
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
