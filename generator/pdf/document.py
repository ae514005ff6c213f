"""Pages in, the bytes of a PDF out: the same bytes every time. It uses reportlab's private parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import TYPE_CHECKING, Any

from reportlab.pdfgen.canvas import Canvas

from generator.art.pictures import Recipe
from generator.art.studio import Studio
from generator.layout.geometry import Size
from generator.layout.paper import Flip
from generator.layout.shapes import box
from generator.pdf.objects import Dictionary
from generator.pdf.pen import Drawing, Illustration, Pen, Piece
from generator.pdf.spaces import PdfX4, Srgb
from generator.pdf.typeset import POINT
from generator.pdf.writer import Writer

if TYPE_CHECKING:
    from generator.art.press import Press

_SAVING = Lock()  # reportlab reads a font through one position in its file, which all documents share


@dataclass(frozen=True)
class Page:
    size: Size
    draw: Callable[[Pen], None]
    bookmarks: Sequence[object] = ()
    bleed: float = 0  # the page is marked to be trimmed by this much

    @classmethod
    def of(cls, piece: Piece, *bookmarks: object, bleed: float = 0) -> "Page":
        """A page that is just this piece."""
        page = piece.size.rect.inset(-bleed).size
        window = box(page.rect)
        return cls(page, lambda pen: pen.place(piece, page.rect.inset(bleed), window=window), bookmarks, bleed)


class Document:
    """Making one draws all that is on its pages, and so finds what does not fit. No picture is painted yet."""

    def __init__(self, pages: Sequence[Page], pen: Pen, drawings: Sequence[Drawing] = ()) -> None:
        self.pages, self._pen = pages, pen
        self.drawings = drawings or [pen.record(page.draw, "a sheet") for page in pages]
        self._scales: dict[Piece, float] = {}  # the largest at which each is shown
        for drawing in self.drawings:
            self._visit(drawing, 1)

    @property
    def first_page(self) -> "Document":
        return Document(self.pages[:1], self._pen, self.drawings[:1])

    @property
    def recipes(self) -> list[Recipe]:
        drawings = (*self.drawings, *(piece.drawing for piece in self._scales))
        return [step.recipe for drawing in drawings for step in drawing.steps if isinstance(step, Illustration)]

    def _visit(self, drawing: Drawing, scale: float) -> None:
        for piece, own_scale in drawing.placements:
            if scale * own_scale > self._scales.get(piece, 0):
                self._scales[piece] = scale * own_scale
                self._visit(piece.drawing, scale * own_scale)

    def pdf(
        self,
        studio: Studio,
        title: str = "",
        language: str = "",
        flip: Flip | None = None,
        press: "Press | None" = None,
        zoom: float = 1,
    ) -> bytes:
        """For a press, it is PDF/X-4. `zoom` is below 1 if it is only ever looked at small."""
        space, font = PdfX4(press) if press else Srgb(), self._pen.typesetter.fonts["text"][0]
        # Without an initial font of ours, reportlab would mention an unembedded Helvetica on every page.
        options: Any = {"initialFontName": font.name, "lang": language, "pdfVersion": space.version}
        canvas: Any = Canvas("", invariant=1, pageCompression=0, **options)
        writer = Writer(canvas._doc, space, self._scales)
        for number, (page, drawing) in enumerate(zip(self.pages, self.drawings, strict=True)):
            canvas.setPageSize(page.size.scaled(1 / POINT))
            for index, bookmark in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}.{index}")
                canvas.addOutlineEntry(str(bookmark), f"{number}.{index}")
            canvas.showPage()
            _extend(canvas._doc.Pages.pages[-1], writer.page_entries(page.size, page.bleed, drawing))
        for piece, scale in self._scales.items():
            writer.add_form(piece, scale * zoom)
        writer.add_pictures(studio)
        _describe(canvas, title, flip)
        fingerprint = " ".join((title, press.content, *(d.fingerprint for d in self.drawings))) if press else ""
        _extend(canvas._doc.Catalog, space.catalog(title, fingerprint))
        with _SAVING:
            return bytes(canvas.getpdfdata())


def _describe(canvas: Any, title: str, flip: Flip | None) -> None:
    canvas.setTitle(title)
    canvas.setCreator("seventh-ashes")
    canvas.setProducer("seventh-ashes")
    canvas.setAuthor("")
    canvas.setSubject("")
    duplex = f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"
    preferences = Dictionary(f"/PrintScaling /None /Duplex /{duplex} /DisplayDocTitle true")
    canvas.setCatalogEntry("ViewerPreferences", preferences)


def _extend(target: Any, entries: dict[str, Any]) -> None:
    """A page or catalog writes only the keys that it lists."""
    target.__NoDefault__ = list(dict.fromkeys([*target.__NoDefault__, *entries]))
    vars(target).update(entries)
