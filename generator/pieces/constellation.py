"""A sector's planets on the poster, with their names. In play, the cards lie on top of them."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.layout.geometry import Rect
from generator.layout.shapes import polar
from generator.pdf.pen import Pen
from generator.pieces.edition import Edition
from generator.pieces.faces import headline, mark_and_name
from generator.pieces.scenery import draw_portrait
from generator.spec.deck import PlanetEntry


class World(NamedTuple):
    """A planet with the places of its picture and its name."""

    planet: PlanetEntry
    picture: Rect
    label: Rect


def constellation(edition: Edition, letter: str, area: Rect) -> Iterator[World]:
    """Yields the planets of a sector, placed in a ring within the area."""
    planets = edition.spec.planets_of(letter)
    side = min(42.0, 180 / len(planets))
    ring = area.inset(side * 0.5, side * 0.62)
    first_angle = 207 + edition.spec.rules.letters.index(letter) * 23 % 37  # so that no two sectors look alike
    for index, planet in enumerate(planets):
        shares = polar((0.5, 0.5), 0.58, first_angle + 360 * index / len(planets))
        x, y = ring.at(*(min(max(share, 0), 1) for share in shares))
        # Names go outward, and a little aside, clear of rings that rise to the right.
        outward = -1 if y < ring.center[1] else 1
        label = Rect.around((x + 2 * outward, y + outward * (side * 0.45 + 4.5)), 44, 9)
        yield World(planet, Rect.around((x, y), side), label)


def draw_constellation(pen: Pen, edition: Edition, letter: str, area: Rect) -> None:
    worlds = list(constellation(edition, letter, area))
    style = headline(12 if len(worlds) < 7 else 8, edition.colors.text, leading=1.05)
    for planet, picture, label in worlds:
        draw_portrait(pen, edition, planet, picture)
        is_above = label.y < picture.center[1]
        pen.text(mark_and_name(edition, planet), label, style, down=1 if is_above else 0)
