"""What the user's printer can do, and what to say when something does not fit it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Point
from generator.layout.paper import PAPERS, USUAL_MARGIN, Flip, Paper, book_papers

Layout = Literal["duplex", "fold", "fronts", "backs"]
Marks = Literal["corners", "edges", "outline"]
_Plan = TypeVar("_Plan")


@dataclass(frozen=True)
class Printer:
    paper: Paper = PAPERS["a4"]
    margin: float = USUAL_MARGIN
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 0
    back_offset: Point = (0, 0)
    marks: Marks = "corners"

    @property
    def prints_reverse(self) -> bool:
        """Whether backs go on the other side of a sheet, so that flip and offset matter."""
        return self.layout in ("duplex", "backs")

    @property
    def duplex_flip(self) -> Flip | None:
        """The edge on which the sheets are flipped, or None unless the layout is duplex."""
        return self.flip if self.layout == "duplex" else None

    @property
    def book_page(self) -> Paper:
        """The size of the rulebook's pages."""
        page, _sheet = self.fit(lambda printer: book_papers(printer.paper), "the rulebook")
        return page

    @property
    def book_sheet(self) -> Paper:
        """The paper that booklet and leaflet are printed on."""
        _page, sheet = self.fit(lambda printer: book_papers(printer.paper), "the rulebook")
        return sheet

    def fit(self, plan: Callable[["Printer"], _Plan | None], what: str, last_resort: str = "a larger --paper") -> _Plan:
        """Gives what `plan` makes for this printer.

        If that is nothing, raises an `InputError` that says that `what` does not fit. Its hint names the options with
        which it would fit, or else `last_resort`.
        """
        if fitted := plan(self):
            return fitted
        alternatives = (
            {f"--paper {name}": replace(self, paper=paper) for name, paper in PAPERS.items()},
            {f"--margin {margin}": replace(self, margin=margin) for margin in range(int(self.margin), -1, -1)},
            {f"--bleed {bleed}": replace(self, bleed=bleed) for bleed in range(int(self.bleed), -1, -1)},
        )
        remedies = []  # the first option of each group that helps
        for group in alternatives:
            for option, printer in group.items():
                if plan(printer):
                    remedies.append(option)
                    break
        hint = f"Nothing is ever scaled. It fits with {' or '.join(remedies) or last_resort}."
        raise InputError.of(f"{what} does not fit on {self.paper.name} within its marks and margin", hint)


def flip_note(words: Words, flip: Flip) -> Text:
    _ = words.gettext
    return _("two-sided, flip on the long edge") if flip == "long" else _("two-sided, flip on the short edge")
