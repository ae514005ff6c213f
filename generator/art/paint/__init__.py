"""Generated pictures: planets, spacecraft, wonders of the sky, and the sky itself.

Everything is a pure function of its arguments, and safe to call from several threads.
"""

import zlib
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from generator.art.looks import RGB, Medium
from generator.art.paint import orbits, planets, ruin, spacecraft, stars, wonders
from generator.art.paint.backdrop import sky
from generator.art.paint.plate import Plate

__all__ = ["sky", "subject"]

SMALLEST = 480  # fine detail would alias below this size, so smaller pictures are scaled down from it
MOTIFS: dict[str, Callable[[Plate], None]] = {
    "comet": wonders.comet,
    "black-hole": wonders.black_hole,
    "pulsar": stars.pulsar,
    "supernova": stars.supernova,
    "nebula": wonders.nebula,
    "wormhole": wonders.wormhole,
    "galaxy": wonders.galaxy,
    "binary-star": stars.binary_star,
    "eclipse": stars.eclipse,
}
PAINTERS: dict[str, Callable[[Plate, int], None]] = {
    "ringed": planets.ringed,
    "shuttle": spacecraft.shuttle,
    "orbit": orbits.orbit,
    "ship": spacecraft.ship,
    "ruin": lambda plate, _: ruin.ruin(plate),
    **{kind: partial(planets.planet, kind) for kind in planets.SURFACES},
}


def subject(look: str, variant: int, seed: int, size: int, medium: Medium, ink: RGB) -> Image.Image:
    """Paints a square RGBA picture with straight alpha and a clear border.

    `look` is a key of MOTIFS or PAINTERS. The medium "paint" is for a dark sky; "line" is drawn in `ink`.
    """
    rng = np.random.default_rng([zlib.crc32(look.encode()), variant, seed % 2**64])
    plate = Plate.blank(max(size, SMALLEST), rng, engraved=medium == "line")
    if look in MOTIFS:
        MOTIFS[look](plate)
    else:
        PAINTERS[look](plate, variant)
    image = plate.image(ink)
    if size >= SMALLEST:
        return image
    # Band by band, because Pillow would premultiply RGBA and ruin the color of faint pixels.
    return Image.merge("RGBA", [band.resize((size, size), Image.Resampling.BOX) for band in image.split()])
