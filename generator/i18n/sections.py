"""The pieces that print messages, in the order in which a translator needs them."""

from typing import Literal, NamedTuple, get_args

# A new piece needs its name here and nowhere else. The pieces before "rulebook" make up the catalog's first part.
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
PIECES: tuple[PieceName, ...] = get_args(PieceName)
_RULEBOOK = PIECES.index("rulebook")


class Section(NamedTuple):
    """One part of a catalog."""

    pieces: tuple[PieceName, ...]
    priority: int  # Weblate offers the highest first
    opening: str  # the note on its first entry


SECTIONS = (
    Section(
        PIECES[:_RULEBOOK],
        300,
        "PART 1: all that a playable game needs. A note like this one says where you may stop.",
    ),
    Section(
        ("rulebook",),
        200,
        "YOU MAY STOP HERE: the entries above make a playable game. PART 2: the rest of the rulebook.",
    ),
    Section(
        PIECES[_RULEBOOK + 1 :],
        100,
        "YOU MAY STOP HERE: the entries above make the whole game. PART 3: web pages, exports and commands.",
    ),
)
PROPER_NAMES = Section((), 50, "PART 4, optional: the title and the names of the stars. They count toward no total.")
