"""Pages in, the bytes of a PDF out: the same bytes every time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from generator.art.pictures import Recipe
from generator.art.press import Press
from generator.art.studio import Studio
from generator.cache import digest
from generator.diagnostics import InputError
from generator.layout.geometry import Point, Size
from generator.layout.paper import Flip
from generator.layout.shapes import box
from generator.pdf.pen import Drawing, Pen, Piece


@dataclass(frozen=True)
class Page:
    size: Size
    draw: Callable[[Pen], None]
    bookmarks: Sequence[object] = ()
    bleed: float = 0  # the page is marked to be trimmed by this much
    movable: Callable[[Pen], None] | None = None  # drawn over the rest, at an offset that can be changed in the file
    offset: Point = (0, 0)  # right and down

    @classmethod
    def of(cls, piece: Piece, *bookmarks: object, bleed: float = 0) -> "Page":
        """A page that is just this piece."""
        page = piece.size.rect.inset(-bleed).size
        window = box(page.rect)
        return cls(page, lambda pen: pen.place(piece, page.rect.inset(bleed), window=window), bookmarks, bleed)

    def draw_all(self, pen: Pen) -> None:
        self.draw(pen)
        if self.movable:
            with pen.clipped(box(self.size.rect)), pen.movable(self.offset):
                self.movable(pen)


class Document:
    """Making one draws all that is on its pages, and so finds what does not fit. No picture is painted yet."""

    def __init__(self, pages: Sequence[Page], pen: Pen, drawings: Sequence[Drawing] = ()) -> None:
        self.pages, self._pen = pages, pen
        self.drawings = drawings or [pen.record(page.draw_all, "a sheet") for page in pages]
        # At the largest place of each:
        self._piece_scales: dict[Piece, float] = {}
        self._picture_widths: dict[Recipe, float] = {}
        for drawing in self.drawings:
            self._visit(drawing, 1)

    @property
    def first_page(self) -> "Document":
        return Document(self.pages[:1], self._pen, self.drawings[:1])

    @property
    def recipes(self) -> list[Recipe]:
        return list(self._picture_widths)

    @property
    def digest(self) -> str:
        """Of all that it shows, with its fonts and pictures."""
        pages = [(page.size, page.bleed, [str(bookmark) for bookmark in page.bookmarks]) for page in self.pages]
        return digest(repr([pages, self._pen.monochrome, [drawing.fingerprint for drawing in self.drawings]]).encode())

    def _visit(self, drawing: Drawing, scale: float) -> None:
        for recipe, _, width in drawing.illustrations:
            self._picture_widths[recipe] = max(scale * width, self._picture_widths.get(recipe, 0))
        for placement in drawing.placements:
            piece, piece_scale = placement.piece, scale * placement.scale
            if piece_scale > self._piece_scales.get(piece, 0):
                self._piece_scales[piece] = piece_scale
                self._visit(piece.drawing, piece_scale)

    def pdf(
        self,
        studio: Studio,
        title: str = "",
        language: str = "",
        flip: Flip | None = None,
        press: Press | None = None,
        zoom: float = 1,
    ) -> bytes:
        """For a press, it is PDF/X-4. `zoom` is below 1 if it is only ever looked at small."""
        # A check, or a build that finds nothing changed, need not load reportlab.
        from generator.pdf.spaces import Gray, PdfX4, Srgb

        monochrome = self._pen.monochrome
        with _blaming_the_environment():
            from generator.pdf.writer import Writer

            writer = Writer(PdfX4(press, monochrome) if press else Gray() if monochrome else Srgb(), language)
        writer.add_pictures({recipe: width * zoom for recipe, width in self._picture_widths.items()}, studio)
        for page, drawing in zip(self.pages, self.drawings, strict=True):
            writer.add_page(page.size, page.bleed, drawing, page.bookmarks)
        return writer.finish(title, flip, digest(repr([self.digest, title, language, flip, press]).encode())[:32])


@contextmanager
def _blaming_the_environment() -> Iterator[None]:
    """reportlab takes settings from there as it starts, and fails in many ways if it cannot read one."""
    try:
        yield
    except Exception as error:
        if not (names := sorted(name for name in os.environ if name.startswith("RL_") or name == "SOURCE_DATE_EPOCH")):
            raise
        hint = f"Correct or unset the environment variable {' or '.join(names)}."
        raise InputError.of(f"reportlab cannot start with its settings: {error}", hint) from None
