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
        """Gives a page that holds just this piece and its bleed."""
        page = piece.size.rect.inset(-bleed).size
        window = box(page.rect)
        return cls(page, lambda pen: pen.place(piece, page.rect.inset(bleed), window=window), bookmarks, bleed)

    def draw_all(self, pen: Pen) -> None:
        """Draws the page, and then its movable part."""
        self.draw(pen)
        if self.movable:
            with pen.clipped(box(self.size.rect)), pen.movable(self.offset):
                self.movable(pen)


class Document:
    """Pages with their drawings.

    Making a document draws all that is on its pages, and so finds what does not fit. No picture is painted yet.
    """

    def __init__(self, pages: Sequence[Page], pen: Pen, drawings: Sequence[Drawing] = ()) -> None:
        self.pages = pages
        self._pen = pen
        self.drawings = drawings or [pen.record(page.draw_all, "a sheet") for page in pages]
        # A piece or a picture may be shown several times. These hold the largest scale or width of each.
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
        """A digest of all that the document shows, with its fonts and pictures."""
        pages = [(page.size, page.bleed, [str(bookmark) for bookmark in page.bookmarks]) for page in self.pages]
        fingerprints = [drawing.fingerprint for drawing in self.drawings]
        return digest(repr([pages, self._pen.monochrome, fingerprints]).encode())

    def _visit(self, drawing: Drawing, scale: float) -> None:
        """Notes the largest size at which each picture and piece is shown, in the drawing and in its pieces."""
        for recipe, _, width in drawing.illustrations:
            self._picture_widths[recipe] = max(scale * width, self._picture_widths.get(recipe, 0))
        for placement in drawing.placements:
            piece = placement.piece
            piece_scale = scale * placement.scale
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
        """Gives the bytes of the PDF, which is PDF/X-4 if there is a press.

        A `zoom` below 1 allows coarser pictures, for a PDF that is only ever looked at small.
        """
        # A check, or a build that finds nothing changed, need not load reportlab.
        from generator.pdf.spaces import Gray, PdfX4, Space, Srgb

        monochrome = self._pen.monochrome
        space: Space
        if press:
            space = PdfX4(press, monochrome)
        elif monochrome:
            space = Gray()
        else:
            space = Srgb()
        with _blaming_the_environment():
            from generator.pdf.writer import Writer

            writer = Writer(space, language)
        writer.add_pictures({recipe: width * zoom for recipe, width in self._picture_widths.items()}, studio)
        for page, drawing in zip(self.pages, self.drawings, strict=True):
            writer.add_page(page.size, page.bleed, drawing, page.bookmarks)
        identity = digest(repr([self.digest, title, language, flip, press]).encode())[:32]  # as long as a UUID
        return writer.finish(title, flip, identity)


@contextmanager
def _blaming_the_environment() -> Iterator[None]:
    """Turns an error into advice about the environment variables that reportlab reads, if any are set.

    reportlab reads its settings from them as it starts, and fails in many ways on a bad value.
    """
    try:
        yield
    except Exception as error:
        names = sorted(name for name in os.environ if name.startswith("RL_") or name == "SOURCE_DATE_EPOCH")
        if not names:
            raise
        hint = f"Correct or unset the environment variable {' or '.join(names)}."
        raise InputError.of(f"reportlab cannot start with its settings: {error}", hint) from None
