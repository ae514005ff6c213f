"""The paper and card sizes that have a name, and the units that a length may be typed in."""

import re
from typing import Literal, NamedTuple

from generator.layout.geometry import MM_PER_INCH, Size

Flip = Literal["long", "short"]


class Paper(NamedTuple):
    name: str
    size: Size

    @property
    def key(self) -> str:
        """The paper's name as it is typed, and as it stands in a file's name."""
        return self.name.lower().replace(" × ", "x").removesuffix(" mm").replace(" ", "-")

    @property
    def is_american(self) -> bool:
        return self.key in ("letter", "legal", "tabloid")


PAPERS = {
    "a4": Paper("A4", Size(210, 297)),
    "letter": Paper("Letter", Size(215.9, 279.4)),
    "a3": Paper("A3", Size(297, 420)),
    "legal": Paper("Legal", Size(215.9, 355.6)),
    "tabloid": Paper("Tabloid", Size(279.4, 431.8)),
}
A5 = Paper("A5", Size(148, 210))
_HALF_LETTER = Paper("Half Letter", Size(139.7, 215.9))
# For each paper: the rulebook's page, and the sheet that two such pages are printed on.
BOOK_PAPERS = {
    "a4": (A5, PAPERS["a4"]),
    "letter": (_HALF_LETTER, PAPERS["letter"]),
    "a3": (A5, PAPERS["a4"]),
    "legal": (Paper("Half Legal", Size(177.8, 215.9)), PAPERS["legal"]),
    "tabloid": (_HALF_LETTER, PAPERS["letter"]),
}
SMALLEST_BOOK_SHEET = Size(175, 240)
CARD_SIZES = {"poker": Size(63, 88), "bridge": Size(57, 89)}
USUAL_MARGIN = 5.0
MAX_MARGIN = 25
MAX_BLEED = 10.0
SMALLEST_CARD = Size(40, 60)
LARGEST_CARD = Size(300, 400)
UNITS = {"mm": 1, "cm": 10, "in": MM_PER_INCH, '"': MM_PER_INCH}
_LENGTH = re.compile(rf"([-+]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+))\s*({'|'.join(UNITS)})?")


def length(text: str, unit: str = "mm") -> float | None:
    """Gives a typed length in millimeters, or None if the text is no length. A bare number is in `unit`."""
    if not (match := _LENGTH.fullmatch(text.strip().lower())):
        return None
    number, typed_unit = match.groups()
    return round(float(number.replace(",", ".")) * UNITS[typed_unit or unit], 3)


def book_papers(paper: Paper) -> tuple[Paper, Paper] | None:
    """Gives the rulebook's page and the sheet that two such pages print on, or None if the paper is too small."""
    if paper.key in BOOK_PAPERS:
        return BOOK_PAPERS[paper.key]
    if min(paper.size) < SMALLEST_BOOK_SHEET.width or max(paper.size) < SMALLEST_BOOK_SHEET.height:
        return None
    if min(paper.size) >= PAPERS["tabloid"].size.width:
        return BOOK_PAPERS["a4"]
    half = Size(paper.size.height / 2, paper.size.width)
    return Paper(str(half), half), paper
