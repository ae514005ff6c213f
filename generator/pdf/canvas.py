"""reportlab's Canvas, with what a print file needs and its documented API lacks.

This is the only module that touches reportlab's private parts. pyproject.toml caps its version for that reason, and
tests/pdf/test_canvas.py has a test for each use.
"""

import re
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import ShapeData, ShapedStr, TTFont
from reportlab.pdfgen import canvas

from generator.pdf.embedding import CodedGlyph
from generator.pdf.objects import Entries, Stream, deflated

_OFFSET = "1 0 0 1 {:+08.3f} {:+08.3f} cm % back offset\n"  # templates/back-offset.js overwrites these numbers
_OFFSET_LINE = re.compile(r"^(.* cm % back offset\n)", re.MULTILINE)


class _Glyphs(ShapedStr):  # type: ignore[misc]
    """The bytes of glyphs' codes, with their places."""

    font: str


class _AnyFont(TTFont):  # type: ignore[misc]
    """Stands for all our fonts: reportlab's registry is shared by the process, so what it holds must have no state."""

    fontName, shapable = "seventh-ashes", True  # noqa: N815

    def __init__(self) -> None:
        self.face = SimpleNamespace(name=self.fontName)

    def stringWidth(self, *_: object, **__: object) -> float:  # noqa: N802
        return 0  # the typesetter has measured and placed each line

    def splitString(self, glyphs: _Glyphs, _: object) -> list[tuple[str, bytes]]:  # noqa: N802
        return [(glyphs.font, glyphs.encode("latin-1"))]

    def getSubsetInternalName(self, font: str, _: object) -> str:  # noqa: N802
        return f"/{font}"


class _Info(pdfdoc.PDFDictionary):  # type: ignore[misc]
    """reportlab's own holds the time of the build."""

    def digest(self, _: object) -> None:
        """The file's ID is given, not worked out from this."""


pdfmetrics.registerFont(_AnyFont())


class Canvas(canvas.Canvas):  # type: ignore[misc]
    def __init__(self, version: tuple[int, int], language: str) -> None:
        # With any other first font, each page would name Helvetica, which is not embedded.
        super().__init__(None, pdfVersion=version, lang=language, initialFontName=_AnyFont.fontName)

    def init_graphics_state(self) -> None:
        """Each page begins in black, whatever reportlab's settings say."""
        super().init_graphics_state()
        self._fillColorObj = self._strokeColorObj = (0, 0, 0)

    def show_glyphs(self, text: Any, font: str, size: float, rise: float, glyphs: Sequence[CodedGlyph]) -> None:
        """Adds them to a text object. reportlab places single bytes and a code has two, so the first takes no room."""
        places = []
        for glyph in glyphs:
            places.append(ShapeData(0, glyph.right, 0, glyph.right, 0, 0))
            places.append(ShapeData(0, glyph.advance - glyph.right, 0, 0, 0, glyph.width))
        shaped = _Glyphs(b"".join(glyph.code.to_bytes(2) for glyph in glyphs).decode("latin-1"), places)
        shaped.font = font
        text.setFont(_AnyFont.fontName, size)
        if rise:
            text.setRise(rise)
        text.textOut(shaped)
        if rise:
            text.setRise(0)

    def offset(self, right: float, up: float) -> None:
        """Like `translate`, but a script can overwrite the numbers in the finished file."""
        self.addLiteral(_OFFSET.format(right, up))

    def add_font(self, name: str, font: Entries) -> None:
        self._doc.idToObject[pdfdoc.BasicFonts][name] = self._object(font)

    def add_picture(self, name: str, picture: Stream) -> None:
        """For `doForm`, since `drawImage` drops the soft mask of a JPEG."""
        self._doc.addForm(name, self._object(picture))

    def end_form(self, name: str) -> None:
        """`endForm` leaves out the form's opacities, so that all in it would print solid."""
        resources = pdfdoc.PDFResourceDictionary(
            XObject=self._doc.xobjDict(self._formsinuse), ExtGState=self._extgstate.getState() or {}
        )
        resources.basicFonts()
        self.endForm(Resources=resources)
        form = self._doc.idToObject[self._doc.getXObjectName(name)]
        form.Contents, form.compression = self._object(deflated(form.stream + b"\n")), False

    def end_page(self, **entries: object) -> None:
        """An offset gets a stream of its own, which is not compressed."""
        self.showPage()
        page = self._doc.Pages.pages[-1]
        parts = enumerate(part.encode() for part in _OFFSET_LINE.split(page.stream))
        page.Contents = self._object([Stream(part, {}) if index % 2 else deflated(part) for index, part in parts])
        self._add_entries(page, entries)

    def finish(self, catalog: Entries, info: Entries, identity: str) -> bytes:
        """`identity` is in hex digits. reportlab's own /ID is the same for any pages under one title."""
        self._add_entries(self._doc.Catalog, catalog)
        self._doc.info = _Info(info)
        self._doc._ID = f"[<{identity}> <{identity}>]".encode()
        return bytes(self.getpdfdata())

    def _add_entries(self, target: Any, entries: Entries) -> None:
        """reportlab drops the keys that it does not list."""
        target.__NoDefault__ = [*target.__NoDefault__, *entries]
        for key, value in entries.items():
            setattr(target, key, self._object(value))

    def _object(self, value: object) -> Any:
        if isinstance(value, Stream):
            return pdfdoc.PDFStream(self._dictionary(value.entries), value.data)
        if isinstance(value, dict):
            return self._doc.Reference(self._dictionary(value))
        return pdfdoc.PDFArray([self._object(item) for item in value]) if isinstance(value, list) else value

    def _dictionary(self, entries: Entries) -> Any:
        return pdfdoc.PDFDictionary({key: self._object(value) for key, value in entries.items()})
