"""The terms in which pictures are asked for, kept apart so that using them does not import numpy."""

from typing import Literal

# Each of these names has its painter in `PAINTERS` or `MOTIFS` of the package `paint`.
WORLDS = ("ocean", "gas", "ringed", "cratered", "ice", "lava", "desert", "city", "jungle", "storm")
MOTIFS = ("comet", "black-hole", "pulsar", "supernova", "nebula", "wormhole", "galaxy", "binary-star", "eclipse")

Medium = Literal["paint", "line"]
"""Full color for a dark sky, or line art in one ink for white paper."""

RGB = tuple[int, int, int]
# In shares of a sky's width and height:
Glow = tuple[float, float, float, RGB]  # x, y, radius, color
Area = tuple[float, float, float, float]  # left, top, right, bottom


def is_blackish(color: RGB) -> bool:
    """Says whether a color is dark, and has so little hue that it passes for black or gray in a thin line."""
    return max(color) < 128 and max(color) - min(color) < 32


KEPT_PARTS = ("top", "bottom", "left", "right", "center", "whole")  # the part of a user's picture to show
