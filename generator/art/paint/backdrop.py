"""The sky behind everything: a nebula computed small and enlarged, with stars added at full size."""

import math
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from generator.art.looks import RGB, Area, Glow
from generator.art.paint.fields import Field, bell, decay, length, power, step
from generator.art.paint.noise import Noise

BRIGHTEST = 0.095  # the luminance on which white text still has a contrast above 7:1
WASH = 0.85  # the strength of the colors in a pale sky
PIXELS_PER_STAR = 1300
STAR_COLORS = ((255, 255, 255), (190, 212, 255), (255, 228, 196))


def sky(
    width: int,
    height: int,
    seed: int,
    base: RGB,
    glows: tuple[Glow, ...],
    fade: float,
    starless: tuple[Area, ...] = (),
    pale: bool = False,
) -> Image.Image:
    """Paints a nebula with stars on the flat color `base`, dark enough for white text.

    Each glow is (x, y, radius, color), in shares of the width (y: of the height). Toward the edges, over the share
    `fade` of the shorter side, the nebula gives way to exactly `base`. Only faint stars lie in `starless`.
    A `pale` sky is a wash of the same colors on a light base, for dark text.
    """
    rng = np.random.default_rng(seed % 2**64)
    shrink = min(max(math.sqrt(width * height) / 420, 1), 3.8)
    x = np.linspace(0, 1, math.ceil(width / shrink), dtype=np.float32)[None, :]
    y = np.linspace(0, height / width, math.ceil(height / shrink), dtype=np.float32)[:, None]
    margin = np.ones_like(x * y)
    if fade:
        reach = fade * min(1, height / width)
        margin = step(0.02, 1, np.minimum(x, 1 - x) / reach) * step(0.02, 1, np.minimum(y, y[-1] - y) / reach)
    floor = np.array(base, np.float32).reshape(3, 1, 1)
    light = _nebula(Noise(rng), x, y, glows, floor * 0 if pale else floor / 255, margin)
    if pale:  # a pigment adds no light, but absorbs the other colors
        light = (light - 1.1 * light.max(axis=0)) * WASH
    levels = (floor + light * 255 + rng.random(margin.shape, np.float32) * 0.99).clip(0, 255).astype(np.uint8)
    small = Image.merge("RGB", [Image.fromarray(band) for band in levels])
    image = small.resize((width, height), Image.Resampling.BILINEAR)
    _add_stars(image, rng, margin, starless)
    return image


def _nebula(noise: Noise, x: Field, y: Field, glows: tuple[Glow, ...], base: Field, margin: Field) -> Field:
    """Gives the light that the glows add to the base color. `margin` falls from 1 to 0 where the nebula fades out."""
    scale = 0.6 / max(float(np.mean([glow[2] for glow in glows] or [1])), 0.15)
    u, v = noise.warp(x, y, 0.022 / scale, scale * 1.5)
    gas = noise.rough(u, v, scale * 1.5)
    dust = noise.rough(u, v, scale)
    wisps = noise.grainy(u + 0.02 / scale * gas, v * 0.6, scale * 1.2)
    grain = noise.grainy(x, y, scale * 2)
    for field in (gas, dust, wisps):
        field -= field.mean()  # or an unlucky seed would give a sky that is all dust
    filaments = decay(np.abs(gas + 0.3 * wisps - 0.4) * 1.6)
    lanes = bell(dust + 0.3 * grain - 0.9, 0.9)
    density = (0.42 + 0.07 * gas + 0.085 * wisps + 0.03 * grain + 0.26 * filaments).clip(0.05) * (1 - 0.55 * lanes)
    hue = np.zeros((3, *gas.shape), np.float32)
    for glow_x, glow_y, radius, rgb in glows:
        near = bell(length(u - glow_x, v - glow_y * float(y[-1, 0])), max(radius, 1e-3) * 0.8)
        hue += (np.array(rgb, np.float32).reshape(3, 1, 1) / max(*rgb, 1)) ** 1.3 * near
    # Thin gas leans toward violet, which keeps a single color from looking like a tint, and yellow from going olive.
    thin = step(0.6, 0.1, density)
    hue[2] += 0.25 * hue.max(axis=0) * thin
    hue[1] -= 0.3 * np.minimum(hue[0], hue[1]) * (0.3 + thin)
    # The color is dimmed before the detail is applied, or the brightest clouds would be flat.
    red, green, blue = power(hue + base, 2.2)
    excess = (0.2126 * red + 0.7152 * green + 0.0722 * blue) / BRIGHTEST
    # Thin gas gives way first toward the edges, so that the fade is ragged and draws no frame.
    strength = np.tanh(2 * power(density, 2.3 - 0.8 * margin)) * margin
    light: Field = hue * strength / power(1 + excess**2, 1 / 4.25)
    return light


def _add_stars(image: Image.Image, rng: np.random.Generator, margin: Field, starless: tuple[Area, ...]) -> None:
    """Draws stars at random places. They grow fewer and fainter where `margin` falls."""
    count = round(image.width * image.height / PIXELS_PER_STAR)
    x, y, luck, tint = rng.random((count, 4)).T
    inland = margin[(y * margin.shape[0]).astype(int), (x * margin.shape[1]).astype(int)].astype(float)
    shines = (inland >= 0.5) | (tint <= 0.15 + inland)
    for left, top, right, bottom in starless:
        shines &= (luck <= 0.4) | (x <= left) | (x >= right) | (y <= top) | (y >= bottom)
    stars = np.array([x * image.width, y * image.height, inland * (5 * luck**2 + 7 * luck**90), tint * 300])
    draw = ImageDraw.Draw(image)
    sprite_of = cache(_star)
    for column, row, brightness, hue in stars.T[shines].astype(int).tolist():
        sprite = sprite_of(brightness)
        draw.bitmap((column - sprite.width // 2, row - sprite.height // 2), sprite, STAR_COLORS[hue % len(STAR_COLORS)])


def _star(brightness: int) -> Image.Image:
    """Gives the mask of a star. From brightness 5 on it is white and grows instead; the brightest have spikes."""
    width = 1 + 0.05 * brightness + 0.25 * max(brightness - 5, 0)
    reach = math.ceil(width * (2 if brightness < 5 else 9))
    axis = np.arange(-reach, reach + 1, dtype=np.float32) / width
    x, y = np.abs(axis[None, :]), np.abs(axis[:, None])
    glare = 0.3 * decay(length(x, y) / 1.6) + 0.7 * (brightness > 7) * decay(x * y * 4 + (x + y) / 2.6)
    mask = bell(length(x, y), 1) * (0.36 + 0.15 * brightness) + glare * (brightness >= 5) * step(9, 5, length(x, y))
    return Image.fromarray((mask.clip(0, 1) * 255).astype(np.uint8))
