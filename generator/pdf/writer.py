"""Drawings as the content of one PDF. It uses reportlab's private parts."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFObjectReference

from generator.art.pictures import Picture, Recipe, Reduced
from generator.art.studio import Studio
from generator.layout.geometry import Size
from generator.layout.paper import MAX_BLEED
from generator.pdf.fonts import Font
from generator.pdf.objects import Dictionary, Part, Stream, deflated
from generator.pdf.pen import Drawing, Illustration, Paint, Piece, Placement, Run
from generator.pdf.spaces import PdfX4, Srgb
from generator.pdf.typeset import POINT

_MOST_REDUCED = 3
_HEX = [f"{code:02x}" for code in range(256)]


class Writer:
    """Stores each piece and picture once, however often it is shown."""

    def __init__(self, file: Any, space: Srgb | PdfX4, pieces: Iterable[Piece]) -> None:
        self._file, self._space, self._forms = file, space, _unique_names(pieces)
        self._pictures: dict[Recipe, tuple[str, float]] = {}  # its name, and its largest scale
        self._operators: dict[Paint | Run, str] = {}

    def page_entries(self, size: Size, bleed: float, drawing: Drawing) -> dict[str, object]:
        (width, height), trim = size.scaled(1 / POINT), bleed / POINT
        content, resources = self._content(drawing, 1)
        return {
            "Contents": deflated(f"1 0 0 1 0 {height:.4f} cm\n{content}".encode()),
            "Resources": Dictionary(*resources),
            "Group": Dictionary(f"/S /Transparency /CS /{self._space.name}"),
            "BleedBox": PDFArray([0, 0, width, height]),
            "TrimBox": PDFArray([trim, trim, width - trim, height - trim]),
            "Trans": None,
        }

    def add_form(self, piece: Piece, scale: float) -> None:
        area, (content, resources) = piece.size.rect.inset(-MAX_BLEED), self._content(piece.drawing, scale)
        bounds = " ".join(f"{edge / POINT:.3f}" for edge in (area.x, -area.bottom, area.right, -area.y))
        entries = f"/Type /XObject /Subtype /Form /BBox [{bounds}] /Resources <<", *resources, ">>"
        self._file.Reference(deflated(f"/{piece.name} BMC\n{content}\nEMC".encode(), *entries), self._forms[piece])

    def add_pictures(self, studio: Studio) -> None:
        """All are made at once, and with no more pixels than their largest place needs."""

        def needed(recipe: Recipe) -> Picture:
            factor = min(int(1 / self._pictures[recipe][1] + 0.3), _MOST_REDUCED)
            return self._space.picture(Reduced(recipe, factor) if factor > 1 else recipe, studio.develop)

        for (name, _), picture in zip(self._pictures.values(), studio.map(needed, self._pictures), strict=True):
            image = (
                f"/Type /XObject /Subtype /Image /Width {picture.width} /Height {picture.height} /BitsPerComponent 8"
            )
            entries: list[Part] = [image, f"/Filter /DCTDecode /ColorSpace /{self._space.name}", self._space.decoding]
            if picture.alpha:
                mask = Stream(picture.alpha, image, "/Filter /FlateDecode /ColorSpace /DeviceGray")
                entries += "/SMask", self._file.Reference(mask)
            # drawImage would decode every JPEG, or else hash its path into the file.
            self._file.Reference(Stream(picture.jpeg, *entries), name)

    def _content(self, drawing: Drawing, scale: float) -> tuple[str, list[Part]]:
        operators, shown, alphas = [], {}, {}
        for step in drawing.steps:
            if isinstance(step, str):
                operators.append(step)
            elif isinstance(step, (Paint, Run)):
                if (written := self._operators.get(step)) is None:
                    written = self._text(*step) if isinstance(step, Run) else self._space.color(step)
                    self._operators[step] = written
                operators.append(written)
                if isinstance(step, Paint) and (alpha := step.color.alpha) < 1:
                    alphas[alpha] = f"/alpha{alpha:g} << /ca {alpha:g} /CA {alpha:g} >>"
                    operators.append(f"/alpha{alpha:g} gs")
            else:
                name = self._forms[step.piece] if isinstance(step, Placement) else self._picture_name(step, scale)
                shown[name] = f"/{name}", PDFObjectReference(name)
                operators.append(f"/{name} Do")
        resources: list[Part] = ["/Font", PDFObjectReference("BasicFonts")]
        resources += ["/XObject <<", *(part for entry in shown.values() for part in entry), ">>"] if shown else []
        resources += ["/ExtGState <<", *alphas.values(), ">>"] if alphas else []
        return "\n".join(operators), resources

    def _picture_name(self, step: Illustration, scale: float) -> str:
        name, largest = self._pictures.get(step.recipe, (f"picture.{len(self._pictures)}", 0))
        self._pictures[step.recipe] = name, max(largest, scale)
        return name

    def _text(self, font: Font, size: float, text: str) -> str:
        """A kerned run. reportlab's own shaping would also swap in decorative ligatures."""
        kerns, operators = iter(_kerns(font, text)), []
        for subset, codes in font.program.splitString(text, self._file):
            glyphs = "".join([_HEX[code] + kern for code, kern in zip(codes, kerns, strict=False)])
            operators.append(f"{font.program.getSubsetInternalName(subset, self._file)} {size:.2f} Tf [<{glyphs}>] TJ")
        return " ".join(operators)


def _unique_names(pieces: Iterable[Piece]) -> dict[Piece, str]:
    """Two editions have pieces of one name."""
    seen: Counter[str] = Counter()
    unique = {}
    for piece in pieces:
        unique[piece] = f"FormXob.{piece.name}" + (f"+{seen[piece.name]}" if seen[piece.name] else "")
        seen[piece.name] += 1
    return unique


def _kerns(font: Font, text: str) -> list[str]:
    """What follows each letter within a TJ operator."""
    return [f">{-kern * 1000:.0f}<" if kern else "" for kern in font.kerning(text)]
