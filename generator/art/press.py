"""A printing press, known by its ICC profile: colors and pictures as the four inks that it needs."""

import io
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import cast

from PIL import Image, ImageCms

from generator.art.looks import RGB, is_blackish
from generator.art.pictures import Develop, Picture, Recipe
from generator.cache import digest
from generator.diagnostics import InputError, Where
from generator.files import shown

# Compression adds ink beside a bright star. Pictures stay under the limit by the first of these percents that works.
_HEADROOM = (20, 40, 80)
_BAND = 256  # rows that are worked on at once
_GRAY_TINT = 8  # red, green and blue of a gray differ by no more
_BLACK_BELOW = 64  # a darker gray is printed solid, without a screen


@dataclass(frozen=True)
class Press:
    """A press with its profile and its ink limit."""

    content: str  # the profile's digest
    ink_limit: int | None  # in percent, of all four inks together
    name: str = field(repr=False, compare=False)
    profile: bytes = field(repr=False, compare=False)

    @classmethod
    def load(cls, path: Path, ink_limit: int | None) -> "Press":
        """Reads the press from an ICC profile. Raises InputError if that is no usable CMYK profile of a press."""
        hint = "Use the CMYK profile that your shop names, a file ending in .icc or .icm."
        where = Where(shown(path))
        data = path.read_bytes()
        try:
            header = ImageCms.ImageCmsProfile(io.BytesIO(data)).profile
            if (space := header.xcolor_space.strip()) != "CMYK":
                raise InputError.of(f"this is a profile for {space}, not for CMYK", hint, where)
            if header.device_class != "prtr":
                raise InputError.of("this CMYK profile does not describe a press", hint, where)
            press = cls(digest(data), ink_limit, header.profile_description or path.stem, data)
            press.inks((0, 0, 0))  # a profile that cannot convert fails here, not in the middle of a build
        except (OSError, ImageCms.PyCMSError):
            raise InputError.of("this is no ICC profile that colors can be converted to", hint, where) from None
        return press

    @cached_property
    def _transform(self) -> ImageCms.ImageCmsTransform:
        # The flag against caching makes a transform safe to share between threads.
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE
        source = ImageCms.createProfile("sRGB")
        intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
        return ImageCms.buildTransform(source, io.BytesIO(self.profile), "RGB", "CMYK", intent, flags=flags)

    @cached_property
    def mixed_grays(self) -> dict[bytes, int]:
        """The grays that the profile would mix from more than black ink, each under the four inks of its mixture."""
        ramp = self.separate(Image.frombytes("L", (256, 1), bytes(range(256))).convert("RGB")).tobytes()
        mixtures = {ramp[4 * gray : 4 * gray + 4]: gray for gray in range(256)}
        return {inks: gray for inks, gray in mixtures.items() if any(inks[:3])}

    def inks(self, color: RGB, *, is_fine: bool = False) -> bytes:
        """Gives the four inks for a color, one byte each.

        Black and gray take the black ink alone. So does a near black that `is_fine`, such as a thin line, which four
        inks would blur.
        """
        tint = max(color) - min(color)
        mixed = self.separate(Image.new("RGB", (1, 1), color)).tobytes()
        if tint <= _GRAY_TINT or (is_fine and is_blackish(color)) or mixed in self.mixed_grays:
            black = 255 if max(color) < _BLACK_BELOW else 255 - sum(color) // 3
            return bytes((0, 0, 0, black))
        return mixed

    def separate(self, image: Image.Image, headroom: int = _HEADROOM[0]) -> Image.Image:
        """Converts an RGB picture to CMYK. The colored inks are thinned to stay `headroom` percent under the limit."""
        import numpy as np

        result = self._transform.apply(image)
        if not self.ink_limit:
            return result
        for top in range(0, result.height, _BAND):
            band = np.array(result.crop((0, top, result.width, min(top + _BAND, result.height))), np.float32)
            colored, black = band[..., :3], band[..., 3:]  # views, so a change to them changes the band
            room = (self.ink_limit - headroom) * 2.55 - black
            colored *= (room / colored.sum(axis=2, keepdims=True).clip(1)).clip(0, 1)
            height, width, _ = band.shape
            result.paste(Image.frombytes("CMYK", (width, height), band.astype(np.uint8).tobytes()), (0, top))
        return result

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        """Gives a recipe's picture in CMYK, with the least headroom that keeps the ink limit, or else with the most."""
        for headroom in _HEADROOM:
            picture = develop(_Separated(recipe, self, headroom))
            if not self.ink_limit or most_ink(picture.jpeg) <= self.ink_limit:
                break
        return picture._replace(alpha=develop(recipe).alpha)


def most_ink(jpeg: bytes) -> float:
    """Gives the most ink on any pixel of a CMYK picture, in percent."""
    import numpy as np

    with Image.open(io.BytesIO(jpeg)) as image:
        return int(np.asarray(image).sum(axis=2, dtype=np.uint16).max()) / 2.55


def only_inks(jpeg: bytes) -> bytes | None:
    """Gives the four inks of a CMYK picture that has one color all over, and None for any other picture."""
    with Image.open(io.BytesIO(jpeg)) as image:
        image.draft(None, (1, 1))
        return image.tobytes()[:4] if image.getcolors(1) else None


@dataclass(frozen=True)
class _Separated:
    """The recipe for another picture in the inks of a press, and without its opacity."""

    original: Recipe
    press: Press
    headroom: int

    def make(self, develop: Develop) -> Image.Image:
        with Image.open(io.BytesIO(develop(self.original).jpeg)) as image:
            if colors := image.getcolors(1):  # line art: one ink, shaped by its opacity
                _count, color = colors[0]
                inks = self.press.inks(cast(RGB, color), is_fine=True)
                return Image.new("CMYK", image.size, tuple(inks))
            return self.press.separate(image, self.headroom)
