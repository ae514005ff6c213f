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

# Percent of ink that compression may add beside a bright star. The least that will do is taken.
_HEADROOM = (20, 40, 80)
_BAND = 256  # rows that are worked on at once
_GRAY_TINT = 8  # red, green and blue of a gray differ by no more
_BLACK_BELOW = 64  # a darker gray is printed solid, without a screen


@dataclass(frozen=True)
class Press:
    content: str  # the profile's digest
    ink_limit: int | None  # in percent, of all four inks together
    name: str = field(repr=False, compare=False)
    profile: bytes = field(repr=False, compare=False)

    @classmethod
    def load(cls, path: Path, ink_limit: int | None) -> "Press":
        hint, where = "Use the CMYK profile that your shop names, a file ending in .icc or .icm.", Where(shown(path))
        data = path.read_bytes()
        try:
            header = ImageCms.ImageCmsProfile(io.BytesIO(data)).profile
            if (space := header.xcolor_space.strip()) != "CMYK":
                raise InputError.of(f"this is a profile for {space}, not for CMYK", hint, where)
            if header.device_class != "prtr":
                raise InputError.of("this CMYK profile does not describe a press", hint, where)
            press = cls(digest(data), ink_limit, header.profile_description or path.stem, data)
            press.inks((0, 0, 0))
        except (OSError, ImageCms.PyCMSError):
            raise InputError.of("this is no ICC profile that colors can be converted to", hint, where) from None
        return press

    @cached_property
    def _transform(self) -> ImageCms.ImageCmsTransform:
        # The flag against caching makes a transform safe to share between threads.
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.NOCACHE
        source, intent = ImageCms.createProfile("sRGB"), ImageCms.Intent.RELATIVE_COLORIMETRIC
        return ImageCms.buildTransform(source, io.BytesIO(self.profile), "RGB", "CMYK", intent, flags=flags)

    @cached_property
    def mixed_grays(self) -> dict[bytes, int]:
        """The inks from which the profile would mix each gray, where that takes more than black."""
        ramp = self.separate(Image.frombytes("L", (256, 1), bytes(range(256))).convert("RGB")).tobytes()
        mixtures = {ramp[4 * gray : 4 * gray + 4]: gray for gray in range(256)}
        return {inks: gray for inks, gray in mixtures.items() if any(inks[:3])}

    def inks(self, color: RGB, *, is_fine: bool = False) -> bytes:
        """Black and gray take the black ink alone. So does a fine near black: four inks would blur it."""
        tint = max(color) - min(color)
        mixed = self.separate(Image.new("RGB", (1, 1), color)).tobytes()
        if tint <= _GRAY_TINT or (is_fine and is_blackish(color)) or mixed in self.mixed_grays:
            return bytes((0, 0, 0, 255 if max(color) < _BLACK_BELOW else 255 - sum(color) // 3))
        return mixed

    def separate(self, image: Image.Image, headroom: int = _HEADROOM[0]) -> Image.Image:
        import numpy as np

        result = self._transform.apply(image)
        for top in range(0, result.height, _BAND) if self.ink_limit else ():
            band = np.array(result.crop((0, top, result.width, min(top + _BAND, result.height))), np.float32)
            room = ((self.ink_limit or 0) - headroom) * 2.55 - band[..., 3:]
            band[..., :3] *= (room / band[..., :3].sum(axis=2, keepdims=True).clip(1)).clip(0, 1)
            result.paste(Image.frombytes("CMYK", band.shape[1::-1], band.astype(np.uint8).tobytes()), (0, top))
        return result

    def picture(self, recipe: Recipe, develop: Develop) -> Picture:
        for headroom in _HEADROOM:
            picture = develop(_Separated(recipe, self, headroom))
            if not self.ink_limit or most_ink(picture.jpeg) <= self.ink_limit:
                break
        return picture._replace(alpha=develop(recipe).alpha)


def most_ink(jpeg: bytes) -> float:
    """In percent, on any pixel of a CMYK picture."""
    import numpy as np

    with Image.open(io.BytesIO(jpeg)) as image:
        return int(np.asarray(image).sum(axis=2, dtype=np.uint16).max()) / 2.55


def only_inks(jpeg: bytes) -> bytes | None:
    """Those of a CMYK picture that has one color all over."""
    with Image.open(io.BytesIO(jpeg)) as image:
        image.draft(None, (1, 1))
        return image.tobytes()[:4] if image.getcolors(1) else None


@dataclass(frozen=True)
class _Separated:
    original: Recipe
    press: Press
    headroom: int

    def make(self, develop: Develop) -> Image.Image:
        with Image.open(io.BytesIO(develop(self.original).jpeg)) as image:
            if colors := image.getcolors(1):  # line art: one ink, shaped by its opacity
                inks = self.press.inks(cast(RGB, colors[0][1]), is_fine=True)
                return Image.new("CMYK", image.size, tuple(inks))
            return self.press.separate(image, self.headroom)
