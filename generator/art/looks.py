"""The names of the generated pictures, kept apart so that naming one does not import numpy."""

from typing import Literal

WORLDS = ("ocean", "gas", "ringed", "cratered", "ice", "lava", "desert", "city", "jungle", "storm")
MOTIFS = ("comet", "black-hole", "pulsar", "supernova", "nebula", "wormhole", "galaxy", "binary-star", "eclipse")
LOOKS = (*WORLDS, "shuttle", "orbit", *MOTIFS)

Medium = Literal["paint", "line"]
"""Full color for a dark sky, or line art in one ink for white paper."""
