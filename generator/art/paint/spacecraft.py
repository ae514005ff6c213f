"""Paints or engraves a craft of the fleet, with its exhaust."""

import numpy as np
from PIL import Image, ImageFilter

from generator.art.paint import strokes
from generator.art.paint.fields import Field, Value, bell, color, decay, dot, step, turn, union, unit
from generator.art.paint.fleet import SCOUT, SHUTTLES, Craft
from generator.art.paint.hulls import FAR, LAMP, Pose, Sight
from generator.art.paint.plate import Plate

REACH = 1.25  # no craft extends further from its origin
GLINT = unit(LAMP[0], LAMP[1], LAMP[2] + 1)
BOUNCE = unit(0.7, -0.6, 0.25)  # blue light from a planet below keeps the dark side off the sky


def shuttle(plate: Plate, variant: int) -> None:
    """Paints a Shuttle joker's craft, turned a little at random."""
    craft = SHUTTLES[variant % len(SHUTTLES)]
    pose = Pose(*(angle + plate.rng.uniform(-0.04, 0.04) for angle in craft.pose))
    fly(plate, craft._replace(pose=pose), 0.05, 0.06, 0.43)


def ship(plate: Plate, _: int) -> None:
    """Paints the players' ship, which has no variants."""
    fly(plate, SCOUT, 0.045, 0.045, 0.39)


def fly(plate: Plate, craft: Craft, x: float, y: float, scale: float) -> None:
    """Puts a craft at (x, y), with `scale` as its unit of length."""
    # The flames of a craft that flies away are in front of its hull.
    leaving = craft.pose.approach < 0 and not plate.engraved
    if not leaving:
        _exhaust(plate.around(x, y, scale, 2.2), craft)
    _hull(plate.around(x, y, scale, REACH), craft)
    if leaving:
        _exhaust(plate.around(x, y, scale, 2.2), craft)


def _exhaust(plate: Plate, craft: Craft) -> None:
    for *position, radius in craft.jets:
        x, y, _ = craft.pose.apply(np.array(position)).tolist()
        jet = plate.around(x, y, radius, 8)
        behind, across = turn(jet.x, jet.y, craft.pose.heading + np.pi)
        behind *= radius / 0.078  # all flames are equally long, to stay inside the picture
        width = 0.02 + 0.9 * step(9, 0, behind)
        if jet.engraved:
            reach = 6.5 - 3 * np.square(np.rint(across / width * 2) / 2)
            plume = (np.abs(across) < 1.2 * width) * (behind > 0) * (behind < reach)
            jet.draw(strokes.hatch(jet, across / width * 2) * plume)
            continue
        burning = step(-0.6, 0.2, behind) * step(7.5, 0, behind)
        diamonds = 1 + 0.3 * np.cos(behind * 4)
        glare = 0.6 * bell(jet.radius, 2) * step(-2, 1, behind)
        jet.shine(craft.flame, 5 * burning * bell(across, width * 0.85) + glare)
        jet.shine("ffffff", 3 * burning**2 * diamonds * bell(across, width * 0.45))


def _hull(plate: Plate, craft: Craft) -> None:
    """Puts the hull on the plate. It is rendered on a finer grid and scaled down, which smooths the edges."""
    fineness = 1.5 if plate.hairline < 2.6 else 1
    span = 4 * round(REACH / 2 / plate.pixel)
    view = Sight(craft.parts, craft.pose, round(span * fineness), fineness / plate.pixel)
    pixels = np.flatnonzero(view.depth > FAR)
    left, top = (round(span / 2 + edge / plate.pixel) for edge in (plate.x[0, 0], -plate.y[0, 0]))

    def placed(values: Value) -> Field:
        """Turns values for the hull's `pixels` on the fine grid into a field on the plate."""
        plane = np.zeros((view.side, view.side), np.float32)
        plane.ravel()[pixels] = values
        small = Image.fromarray(plane).resize((span, span), Image.Resampling.HAMMING)
        return np.asarray(small.crop((left, top, left + plate.x.size, top + plate.y.size)))

    solid = placed(1)
    width = plate.hairline * fineness
    if plate.engraved:
        plate.erase(solid)
        plate.draw(placed(_engraving(view, pixels, width)))
    else:
        along, across = turn(plate.x, plate.y, craft.pose.heading)
        grime = 1 - 0.15 * step(-0.5, 2.5, plate.noise.grainy(along * 0.4, across * 1.5))
        paint = np.array([placed(channel) for channel in _shaded(view, pixels, width)])
        plate.cover(paint * grime / (solid + 1e-6), solid)


def _seams(view: Sight, labels: np.ndarray, pixels: np.ndarray, width: float) -> Field:
    """Gives 1 for the pixels on a line of this width between differently labeled areas, and 0 for the others."""
    ahead, behind = int(width + 1.5) // 2, int(width + 0.5) // 2
    shifts = (ahead, ahead * view.side, -behind, -behind * view.side)
    center = labels[pixels]
    return union(*((labels.take(pixels + shift, mode="clip") != center).astype(np.float32) for shift in shifts))


def _shaded(view: Sight, pixels: np.ndarray, width: float) -> Field:
    """Gives the lit color of each of the pixels. `width` is a hairline, in pixels of the view."""
    normal = view.normal.take(pixels, axis=1)
    paint = view.paint.take(pixels, axis=1)
    lit = view.lit(pixels)
    open_air = _open_air(view, width)[pixels]
    key = dot(LAMP, *normal).clip(0, 1) ** 0.8 * lit
    wear = 1 - 0.016 * (view.panel[pixels].clip(0) * 37 % 9).astype(np.float32)
    seams = 1 - 0.36 * sum(_seams(view, labels, pixels, width * 0.45) for labels in (view.panel, view.part))
    light = color("fff4e4")[:, 0] * key * 0.72 + color("687090")[:, 0] * open_air
    bounce = color("3070c0")[:, 0] * step(0.35, 1.1, dot(BOUNCE, *normal)) * open_air
    off_glint = 1 - dot(GLINT, *normal)
    glint = (0.55 * decay(off_glint * 70) + 0.16 * decay(off_glint * 9)) * lit
    shaded: Field = (paint * light * wear * seams + bounce * 0.45).clip(0, 1)
    return shaded + (1 - shaded) * glint


def _open_air(view: Sight, width: float) -> Field:
    """Gives 1 in the open and less in nooks, which are the places that lie deeper than their surroundings."""
    height = Image.fromarray((view.depth / view.side * 400 + 128).clip(0, 255).astype(np.uint8).reshape(view.side, -1))
    around = np.asarray(height.filter(ImageFilter.BoxBlur(width * 5)), np.float32)
    sunk: Field = around - np.asarray(height)
    return 1 - 0.6 * step(0, 8, sunk.ravel())


def _engraving(view: Sight, pixels: np.ndarray, width: float) -> Field:
    """Gives the ink on each of the pixels: outline, seams, glass and hatched shade."""
    paint = view.paint[:, pixels].mean(axis=0)
    outline = _seams(view, view.part > 0, pixels, width * 2.8)
    row, column = np.divmod(pixels, view.side)
    tone = (0.3 + 0.9 * dot(LAMP, *view.normal[:, pixels]).clip(0, 1) * view.lit(pixels)) * paint**0.8
    pitch = width * 5.4
    hatching = (width * 0.75 + 0.6 - np.abs((column - row) % pitch - pitch / 2)).clip(0, 1) * (tone < 0.5)
    hatching *= view.side > 250 * width  # a small craft has no room for shade
    seams = _seams(view, view.panel + (view.part << 16), pixels, width + 0.5)
    glass = (paint < 0.2).astype(np.float32)
    return union(hatching, outline, seams, glass)
