"""Pages in, the bytes of a PDF out: the same bytes every time. It uses reportlab's private parts."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Lock
from typing import TYPE_CHECKING, Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFObjectReference, PDFStream
from reportlab.pdfgen.canvas import Canvas

from generator.art.pictures import Picture, Recipe, Reduced
from generator.layout.geometry import Size
from generator.layout.paper import MAX_BLEED, Flip
from generator.layout.shapes import box
from generator.parallel import in_parallel
from generator.pdf.pen import Drawing, Illustration, Paint, Pen, Piece, Placement, Run
from generator.pdf.spaces import PdfX4, Srgb, deflated, names
from generator.pdf.typeset import POINT

if TYPE_CHECKING:
    from generator.art.press import Press

_MOST_REDUCED = 3
_SAVING = Lock()  # reportlab reads a font through one position in its file, which all documents share
_HEX = [f"{code:02x}" for code in range(256)]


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

    def __init__(self, pages: Sequence[Page], pen: Pen) -> None:
        self.pages, self._font = pages, pen.typesetter.fonts["text"][0]
        self.drawings = [pen.record(page.draw, "a sheet") for page in pages]
        self._scales: dict[Piece, float] = {}  # the largest at which each is shown
        for drawing in self.drawings:
            self._visit(drawing, 1)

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
        title: str = "",
        language: str = "",
        flip: Flip | None = None,
        press: "Press | None" = None,
        zoom: float = 1,
    ) -> bytes:
        """For a press, it is PDF/X-4. `zoom` is below 1 if it is only ever looked at small."""
        file, space = io.BytesIO(), PdfX4(press) if press else Srgb()
        # Without an initial font of ours, reportlab would mention an unembedded Helvetica on every page.
        options: Any = {"initialFontName": self._font.name, "lang": language, "pdfVersion": space.version}
        canvas: Any = Canvas(file, invariant=1, pageCompression=0, **options)
        writer = _Writer(canvas._doc, space, _unique_names(self._scales))
        for number, (page, drawing) in enumerate(zip(self.pages, self.drawings, strict=True)):
            canvas.setPageSize(page.size.scaled(1 / POINT))
            for index, bookmark in enumerate(page.bookmarks):
                canvas.bookmarkPage(f"{number}.{index}")
                canvas.addOutlineEntry(str(bookmark), f"{number}.{index}")
            canvas.showPage()
            writer.fill_page(canvas._doc.Pages.pages[-1], page, drawing)
        for piece, scale in self._scales.items():
            writer.add_form(piece, scale * zoom)
        writer.add_pictures()
        _describe(canvas, title, flip)
        fingerprint = " ".join((title, press.content, *(d.fingerprint for d in self.drawings))) if press else ""
        _extend(canvas._doc.Catalog, space.catalog(title, fingerprint))
        with _SAVING:
            canvas.save()
        return file.getvalue()


def _unique_names(pieces: Iterable[Piece]) -> dict[Piece, str]:
    """Two editions have pieces of one name."""
    seen: Counter[str] = Counter()
    unique = {}
    for piece in pieces:
        unique[piece] = f"FormXob.{piece.name}" + (f"+{seen[piece.name]}" if seen[piece.name] else "")
        seen[piece.name] += 1
    return unique


def _describe(canvas: Any, title: str, flip: Flip | None) -> None:
    canvas.setTitle(title)
    canvas.setCreator("seventh-ashes")
    canvas.setProducer("seventh-ashes")
    canvas.setAuthor("")
    canvas.setSubject("")
    preferences = names(PrintScaling="None", Duplex=f"DuplexFlip{flip.title()}Edge" if flip else "Simplex")
    canvas.setCatalogEntry("ViewerPreferences", PDFDictionary(preferences | {"DisplayDocTitle": "true"}))


def _extend(target: Any, entries: dict[str, Any]) -> None:
    """A page or catalog writes only the keys that it lists."""
    target.__NoDefault__ = list(dict.fromkeys([*target.__NoDefault__, *entries]))
    vars(target).update(entries)


@dataclass
class _Writer:
    """Stores each piece and picture once, however often it is shown."""

    file: Any
    space: Srgb | PdfX4
    forms: dict[Piece, str]
    pictures: dict[Recipe, tuple[str, float]] = field(default_factory=dict)  # its name, and its largest scale
    colors: dict[Paint, str] = field(default_factory=dict)

    def fill_page(self, target: Any, page: Page, drawing: Drawing) -> None:
        (width, height), trim = page.size.scaled(1 / POINT), page.bleed / POINT
        content, resources = self._content(drawing, 1)
        entries = {
            "Contents": deflated({}, f"1 0 0 1 0 {height:.4f} cm\n{content}"),
            "Resources": resources,
            "Group": PDFDictionary(names(S="Transparency", CS=self.space.name)),
            "BleedBox": PDFArray([0, 0, width, height]),
            "TrimBox": PDFArray([trim, trim, width - trim, height - trim]),
            "Trans": None,
        }
        _extend(target, entries)

    def add_form(self, piece: Piece, scale: float) -> None:
        area, (content, resources) = piece.size.rect.inset(-MAX_BLEED), self._content(piece.drawing, scale)
        bounds = PDFArray([edge / POINT for edge in (area.x, -area.bottom, area.right, -area.y)])
        entries = names(Type="XObject", Subtype="Form") | {"BBox": bounds, "Resources": resources}
        self.file.Reference(deflated(entries, f"/{piece.name} BMC\n{content}\nEMC"), self.forms[piece])

    def add_pictures(self) -> None:
        """All are made at once, and with no more pixels than their largest place needs."""

        def needed(recipe: Recipe) -> tuple[Picture, dict[str, Any]]:
            factor = min(int(1 / self.pictures[recipe][1] + 0.3), _MOST_REDUCED)
            return self.space.picture(Reduced(recipe, factor) if factor > 1 else recipe)

        for (name, _), (picture, more) in zip(self.pictures.values(), in_parallel(needed, self.pictures), strict=True):
            if picture.alpha:
                more["SMask"] = self.file.Reference(_image(picture, picture.alpha, "FlateDecode", "DeviceGray"))
            self.file.Reference(_image(picture, picture.jpeg, "DCTDecode", self.space.name, **more), name)

    def _content(self, drawing: Drawing, scale: float) -> tuple[str, PDFDictionary]:
        operators, shown, states = [], {}, {}
        for step in drawing.steps:
            if isinstance(step, str):
                operators.append(step)
            elif isinstance(step, Run):
                operators.append(self._text(*step))
            elif isinstance(step, Paint):
                operators.append(self.colors.get(step) or self.colors.setdefault(step, self.space.color(step)))
                if (alpha := step.color.alpha) < 1:
                    states[f"alpha{alpha:g}"] = f"<< /ca {alpha:g} /CA {alpha:g} >>"
                    operators.append(f"/alpha{alpha:g} gs")
            else:
                name = self.forms[step.piece] if isinstance(step, Placement) else self._picture_name(step, scale)
                shown[name] = PDFObjectReference(name)
                operators.append(f"/{name} Do")
        resources = {key: PDFDictionary(own) for key, own in (("XObject", shown), ("ExtGState", states)) if own}
        return "\n".join(operators), PDFDictionary(resources | {"Font": PDFObjectReference("BasicFonts")})

    def _picture_name(self, step: Illustration, scale: float) -> str:
        name, largest = self.pictures.get(step.recipe, (f"picture.{len(self.pictures)}", 0))
        self.pictures[step.recipe] = name, max(largest, scale)
        return name

    def _text(self, font: Any, size: float, text: str) -> str:
        """A kerned run. reportlab's own shaping would also swap in decorative ligatures."""
        kerns, operators = iter(_kerns(font, text)), []
        for subset, codes in font.program.splitString(text, self.file):
            glyphs = "".join([_HEX[code] + kern for code, kern in zip(codes, kerns, strict=False)])
            operators.append(f"{font.program.getSubsetInternalName(subset, self.file)} {size:.2f} Tf [<{glyphs}>] TJ")
        return " ".join(operators)


@lru_cache(maxsize=10_000)
def _kerns(font: Any, text: str) -> list[str]:
    """What follows each letter within a TJ operator."""
    return [f">{-kern * 1000:.0f}<" if kern else "" for kern in font.kerning(text)]


def _image(picture: Picture, data: bytes, codec: str, colors: str, **more: object) -> PDFStream:
    # drawImage would decode every JPEG, or else hash its path into the file.
    size = {"Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
    entries = names(Type="XObject", Subtype="Image", Filter=codec, ColorSpace=colors)
    return PDFStream(PDFDictionary(entries | size | more), data)
