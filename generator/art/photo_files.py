"""Reads a picture in whatever form it was saved, and brings its pixels to 8 bits of sRGB."""

import contextlib
import io
import re
import threading
from collections.abc import Callable, Iterator
from typing import cast

from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.ExifTags import Base as Tag

from generator.diagnostics import InputError, Where
from generator.files import File

MAX_MEGAPIXELS = 120
_NAMED_FORMATS = "JPEG, PNG, WebP, AVIF or TIFF"
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_SAVE_AGAIN = "Open it in an image editor and save it again as JPEG or PNG."
_ONE_AT_A_TIME = threading.Lock()  # so that any number of large pictures takes the memory of one
_PNG_DEPTH = 24  # the byte of a PNG file that holds its bits per sample
_WHITE_IS_ZERO = 0  # a TIFF's photometric interpretation


@contextlib.contextmanager
def opened(file: File, where: Where | None) -> Iterator[Image.Image]:
    """Opens a picture and reads only its header. A fault in the file raises InputError, also within the block."""
    path = file.path
    with _ONE_AT_A_TIME:
        try:
            with contextlib.closing(_open(file.data)) as image:
                if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                    raise Image.DecompressionBombError
                yield image
        except Image.DecompressionBombError:
            message = f"{path.name} is over the limit of {MAX_MEGAPIXELS} megapixels"
            raise InputError.of(message, "Save a smaller copy: 4000 pixels a side are plenty.", where) from None
        except UnidentifiedImageError:
            raise InputError.of(*_unknown_format(file), where) from None
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
            raise InputError.of(f"the picture {path.name} is cut short or damaged", _SAVE_AGAIN, where) from None


def _open(data: bytes) -> Image.Image:
    """Opens a picture with the reader for its format.

    `Image.open` would warn of the size of real cameras' photos, and `opened` has a limit of its own.
    """
    from PIL import AvifImagePlugin, JpegImagePlugin, PngImagePlugin, TiffImagePlugin, WebPImagePlugin

    readers: dict[bytes, Callable[[io.BytesIO], Image.Image]] = {
        rb"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
        rb"\x89PNG": PngImagePlugin.PngImageFile,
        rb"RIFF....WEBP": WebPImagePlugin.WebPImageFile,
        rb"....ftyp(avif|avis|mif1|msf1)": AvifImagePlugin.AvifImageFile,
        rb"II|MM": TiffImagePlugin.TiffImageFile,
    }
    for signature, reader in readers.items():
        if re.match(signature, data, re.DOTALL):
            with contextlib.suppress(SyntaxError):  # Pillow raises this for a kind of file that it does not read
                return reader(io.BytesIO(data))
    raise UnidentifiedImageError


def _unknown_format(file: File) -> tuple[str, str]:
    """Gives the message and the hint for a file that no reader takes."""
    path, data = file
    first_box, brand = data[4:8], data[8:12]
    if first_box == b"ftyp" and brand in _HEIC_BRANDS:
        hint = "Export it as JPEG. An iPhone takes JPEGs with Settings, Camera, Formats set to Most Compatible."
        return f"{path.name} is a HEIC picture, which this tool cannot read", hint
    return f"{path.name} is no {_NAMED_FORMATS} of a kind that this tool reads", _SAVE_AGAIN


def upright(image: Image.Image, file: File) -> Image.Image:
    """Gives the pixels of an opened file, turned as its EXIF says, in one of the modes L, RGB, RGBA and CMYK."""
    if image.format == "PNG" and image.mode == "L" and "transparency" in image.info:
        # Pillow spreads the grays of a 2-bit or 4-bit PNG over 8 bits, but not the one that is to be transparent.
        image.info["transparency"] *= 255 // (2 ** file.data[_PNG_DEPTH] - 1)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        image = _eight_bit_gray(image)
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK", "L") else image.convert("RGB")


def _eight_bit_gray(image: Image.Image) -> Image.Image:
    """Reduces a gray picture of more than 8 bits to 8.

    Pillow would clip it to white, and would not invert a TIFF in which white is zero.
    """
    tags = image.getexif() if image.format == "TIFF" else Image.Exif()
    wide = image.convert("F")
    brightest = cast(float, wide.getextrema()[1])
    if image.mode == "F":
        white = 1 if brightest <= 1 else max(brightest, 255)
    else:
        white = 2**12 - 1 if tags.get(Tag.BitsPerSample) == 12 else max(brightest, 2**16 - 1)
    gray = wide.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if "transparency" in image.info:
        gray.info["transparency"] = round(image.info["transparency"] * 255 / white)
    return ImageOps.invert(gray) if tags.get(Tag.PhotometricInterpretation) == _WHITE_IS_ZERO else gray


def by_profile(image: Image.Image, profile: bytes | None) -> Image.Image | None:
    """Converts a picture to sRGB by its profile. Gives None if it has no profile that can be used for it."""
    if not profile:
        return None
    from PIL import ImageCms

    try:
        return ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
    except ImageCms.PyCMSError:
        return None
