"""The paper and card sizes that have a name."""

from typing import Literal, NamedTuple

from generator.layout.geometry import Size

Flip = Literal["long", "short"]


class Paper(NamedTuple):
    name: str
    size: Size

    @property
    def key(self) -> str:
        """As it is typed, and as it stands in a file's name."""
        return self.name.lower().replace(" ", "-")


PAPERS = {
    "a4": Paper("A4", Size(210, 297)),
    "letter": Paper("Letter", Size(215.9, 279.4)),
    "a3": Paper("A3", Size(297, 420)),
}
A5 = Paper("A5", Size(148, 210))
# For each paper: the rulebook's page, and the sheet that two such pages are printed on.
BOOK_PAPERS = {
    "a4": (A5, PAPERS["a4"]),
    "letter": (Paper("Half Letter", Size(139.7, 215.9)), PAPERS["letter"]),
    "a3": (A5, PAPERS["a4"]),
}
CARD_SIZES = {"poker": Size(63, 88), "bridge": Size(57, 89)}
USUAL_MARGIN = 5.0
MAX_BLEED = 10.0
