"""The pieces that print messages, in the order in which a translator needs them."""

from typing import Literal, NamedTuple

PieceName = Literal[
    "cards",
    "leaflet",
    "reference",
    "ships",
    "box",
    "board",
    "rulebook",
    "page",
    "calibration",
    "exports",
    "score",
    "other",
]


class Section(NamedTuple):
    """A stretch of a catalog."""

    pieces: tuple[PieceName, ...]
    priority: int  # Weblate offers the highest first
    opening: str  # the note on its first entry


SECTIONS = (
    Section(
        ("cards", "leaflet", "reference"),
        300,
        "PART 1: all that a playable game needs. A note like this one says where you may stop.",
    ),
    Section(
        ("ships", "box", "board", "rulebook"),
        200,
        "YOU MAY STOP HERE: the entries above make a playable game. PART 2: the rest of what is printed.",
    ),
    Section(
        ("page", "calibration", "exports", "score", "other"),
        100,
        "YOU MAY STOP HERE: the entries above make the whole game. PART 3: web pages, exports and commands.",
    ),
)
PROPER_NAMES = Section((), 50, "PART 4, optional: the title and the names of the stars. They count toward no total.")
PIECES = tuple(piece for section in SECTIONS for piece in section.pieces)
