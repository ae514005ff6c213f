"""Pages in, the bytes of a PDF out: the same bytes every time. The only module that uses reportlab's private parts."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from generator.art.pictures import Picture, Recipe, develop, in_parallel
from generator.layout.geometry import Size
from generator.layout.paper import MAX_BLEED, Flip
from generator.layout.shapes import box
from generator.pdf.fonts import Font
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import POINT, Typesetter

rl_config.useA85 = 0  # ASCII85 makes files a fifth larger and many times slower to write


@dataclass(frozen=True)
class Page:
    size: Size
    draw: Callable[[Pen], None]
    bookmarks: Sequence[object] = ()
    bleed: float = 0  # if any, the page is marked to be trimmed by this much

    @classmethod
    def of(cls, piece: Piece, *bookmarks: object, bleed: float = 0) -> "Page":
        """A page that is just this piece."""
        page = piece.size.rect.inset(-bleed).size
        window = box(page.rect)
        return cls(page, lambda pen: pen.place(piece, page.rect.inset(bleed), window=window), bookmarks, bleed)


def render(pages: Sequence[Page], typesetter: Typesetter, title: str, language: str, flip: Flip | None = None) -> bytes:
    file = io.BytesIO()
    # Without an initial font of ours, reportlab would mention an unembedded Helvetica on every page.
    canvas = Canvas(file, invariant=1, initialFontName=typesetter.fonts["text"].name, lang=language, pdfVersion=(1, 7))  # type: ignore[arg-type]
    _describe(canvas, title, flip)
    resources = _Resources(canvas)
    pen = Pen(canvas, resources, typesetter)
    for number, page in enumerate(pages):
        width, height = page.size.scaled(1 / POINT)
        canvas.setPageSize((width, height))
        if trim := page.bleed / POINT:
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((trim, trim, width - trim, height - trim))
        for index, bookmark in enumerate(page.bookmarks):
            canvas.bookmarkPage(f"{number}.{index}")
            canvas.addOutlineEntry(str(bookmark), f"{number}.{index}")
        canvas.translate(0, height)
        page.draw(pen)
        canvas.showPage()
    resources.write(pen)
    canvas.save()
    return file.getvalue()


def _describe(canvas: Canvas, title: str, flip: Flip | None) -> None:
    canvas.setTitle(title)
    canvas.setCreator("seventh-ashes")
    canvas.setAuthor("")
    canvas.setSubject("")
    preferences = {
        "PrintScaling": pdfdoc.PDFName("None"),
        "Duplex": pdfdoc.PDFName(f"DuplexFlip{flip.title()}Edge" if flip else "Simplex"),
        "DisplayDocTitle": "true",
    }
    canvas.setCatalogEntry("ViewerPreferences", pdfdoc.PDFDictionary(preferences))


@dataclass
class _Resources:
    """Pages only name their pieces and pictures. Each is then drawn once, and all pictures are made in parallel."""

    canvas: Any
    pieces: dict[str, Piece] = field(default_factory=dict)
    recipes: dict[Recipe, str] = field(default_factory=dict)

    def form(self, piece: Piece) -> str:
        return self.pieces.setdefault(piece.name, piece).name

    def image(self, recipe: Recipe) -> str:
        return self.recipes.setdefault(recipe, f"picture.{len(self.recipes)}")

    def show(self, font: Font, size: float, text: str) -> str:
        """The operators for a kerned run. reportlab's own shaping would also swap in decorative ligatures."""
        kerns = iter([font.kerning(left + right) for left, right in pairwise(text)] + [0])
        operators = []
        for subset, codes in font.program.splitString(text, self.canvas._doc):
            glyphs = "".join(
                f"{code:02x}>{-kern * 1000:.0f}<" if kern else f"{code:02x}"
                for code, kern in zip(codes, kerns, strict=False)
            )
            operators.append(
                f"{font.program.getSubsetInternalName(subset, self.canvas._doc)} {size:.2f} Tf [<{glyphs}>] TJ"
            )
        return " ".join(operators)

    def write(self, pen: Pen) -> None:
        drawn = 0
        while drawn < len(self.pieces):  # a piece may place further pieces
            self._write_form(list(self.pieces.values())[drawn], pen)
            drawn += 1
        for name, picture in zip(self.recipes.values(), in_parallel(develop, self.recipes), strict=True):
            self._write_image(name, picture)

    def _write_form(self, piece: Piece, pen: Pen) -> None:
        area = piece.size.rect.inset(-MAX_BLEED)
        self.canvas.beginForm(piece.name, area.x / POINT, -area.bottom / POINT, area.right / POINT, -area.y / POINT)
        self.canvas.addLiteral(f"/{piece.name} BMC")
        piece.draw(pen)
        self.canvas.addLiteral("EMC")
        self.canvas.endForm()
        # reportlab leaves a form's transparency settings out of its resources, which makes it opaque.
        form = self.canvas._doc.idToObject[pdfdoc.xObjectName(piece.name)]
        form.Resources = pdfdoc.PDFResourceDictionary(
            XObject=form.XObjects or {}, ExtGState=getattr(form, "ExtGState", None) or {}
        )
        form.Resources.basicFonts()

    def _write_image(self, name: str, picture: Picture) -> None:
        # drawImage would decode every JPEG, or else hash its path into the file.
        def stream(data: bytes, codec: str, colors: str, **more: object) -> pdfdoc.PDFStream:
            names = {"Type": "XObject", "Subtype": "Image", "Filter": codec, "ColorSpace": colors}
            entries = {key: pdfdoc.PDFName(value) for key, value in names.items()}
            size = {"Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
            return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries | size | more), data)

        document = self.canvas._doc
        mask = (
            {"SMask": document.Reference(stream(picture.alpha, "FlateDecode", "DeviceGray"))} if picture.alpha else {}
        )
        document.Reference(stream(picture.jpeg, "DCTDecode", "DeviceRGB", **mask), pdfdoc.xObjectName(name))
