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
    """The one font that reportlab is told of, in place of all the real fonts.

    The whole process shares reportlab's registry of fonts, so a registered font must have no state.
    """

    fontName = "seventh-ashes"  # noqa: N815
    shapable = True

    def __init__(self) -> None:
        self.face = SimpleNamespace(name=self.fontName)

    def stringWidth(self, *_: object, **__: object) -> float:  # noqa: N802
        return 0  # the typesetter has measured and placed each line

    def splitString(self, glyphs: _Glyphs, _: object) -> list[tuple[str, bytes]]:  # noqa: N802
        return [(glyphs.font, glyphs.encode("latin-1"))]

    def getSubsetInternalName(self, font: str, _: object) -> str:  # noqa: N802
        return f"/{font}"


class _Info(pdfdoc.PDFDictionary):  # type: ignore[misc]
    """The document's information dictionary. It replaces reportlab's, which holds the time of the build."""

    def digest(self, _: object) -> None:
        """Does nothing, since `Canvas.finish` is given the file's ID."""


pdfmetrics.registerFont(_AnyFont())


class Canvas(canvas.Canvas):  # type: ignore[misc]
    def __init__(self, version: tuple[int, int], language: str) -> None:
        # With any other first font, each page would name Helvetica, which is not embedded.
        super().__init__(None, pdfVersion=version, lang=language, initialFontName=_AnyFont.fontName)

    def init_graphics_state(self) -> None:
        """Begins each page in black, whatever reportlab's settings say."""
        super().init_graphics_state()
        self._fillColorObj = self._strokeColorObj = (0, 0, 0)

    def show_glyphs(self, text: Any, font: str, size: float, rise: float, glyphs: Sequence[CodedGlyph]) -> None:
        """Adds the glyphs to a text object.

        reportlab places single bytes, but a glyph's code has two. So the first byte of each code takes no room.
        """
        places = []
        for glyph in glyphs:
            places.append(ShapeData(0, glyph.right, 0, glyph.right, 0, 0))
            places.append(ShapeData(0, glyph.advance - glyph.right, 0, 0, 0, glyph.width))
        codes = b"".join(glyph.code.to_bytes(2) for glyph in glyphs)
        shaped = _Glyphs(codes.decode("latin-1"), places)
        shaped.font = font
        text.setFont(_AnyFont.fontName, size)
        if rise:
            text.setRise(rise)
        text.textOut(shaped)
        if rise:
            text.setRise(0)

    def offset(self, right: float, up: float) -> None:
        """Moves the origin like `translate`, but with numbers that a script can overwrite in the finished file."""
        self.addLiteral(_OFFSET.format(right, up))

    def add_font(self, name: str, font: Entries) -> None:
        self._doc.idToObject[pdfdoc.BasicFonts][name] = self._object(font)

    def add_picture(self, name: str, picture: Stream) -> None:
        """Stores a picture for `doForm` to show. `drawImage` would drop the soft mask of a JPEG."""
        self._doc.addForm(name, self._object(picture))

    def end_form(self, name: str) -> None:
        """Ends a form and keeps its opacities. `endForm` alone leaves them out, so the form would print solid."""
        resources = pdfdoc.PDFResourceDictionary(
            XObject=self._doc.xobjDict(self._formsinuse), ExtGState=self._extgstate.getState() or {}
        )
        resources.basicFonts()
        self.endForm(Resources=resources)
        form = self._doc.idToObject[self._doc.getXObjectName(name)]
        form.Contents = self._object(deflated(form.stream + b"\n"))
        form.compression = False

    def end_page(self, **entries: object) -> None:
        """Ends the page, and adds the entries to its dictionary.

        Each offset gets an uncompressed stream of its own, so that a script can find it.
        """
        self.showPage()
        page = self._doc.Pages.pages[-1]
        streams = []
        for index, part in enumerate(_OFFSET_LINE.split(page.stream)):
            is_offset = index % 2 == 1  # `split` puts each match between the text before and after it
            streams.append(Stream(part.encode(), {}) if is_offset else deflated(part.encode()))
        page.Contents = self._object(streams)
        self._add_entries(page, entries)

    def finish(self, catalog: Entries, info: Entries, identity: str) -> bytes:
        """Gives the bytes of the PDF, with the hex digits of `identity` as its /ID.

        reportlab's own /ID would be the same for all files with the same title.
        """
        self._add_entries(self._doc.Catalog, catalog)
        self._doc.info = _Info(info)
        self._doc._ID = f"[<{identity}> <{identity}>]".encode()
        return bytes(self.getpdfdata())

    def _add_entries(self, target: Any, entries: Entries) -> None:
        """Adds entries to a page or a catalog, and to its list of keys: reportlab drops any key that is not listed."""
        target.__NoDefault__ = [*target.__NoDefault__, *entries]
        for key, value in entries.items():
            setattr(target, key, self._object(value))

    def _object(self, value: object) -> Any:
        """Turns a plain value, as in `objects.py`, into an object of reportlab's."""
        if isinstance(value, Stream):
            return pdfdoc.PDFStream(self._dictionary(value.entries), value.data)
        if isinstance(value, dict):
            return self._doc.Reference(self._dictionary(value))
        if isinstance(value, list):
            return pdfdoc.PDFArray([self._object(item) for item in value])
        return value

    def _dictionary(self, entries: Entries) -> Any:
        return pdfdoc.PDFDictionary({key: self._object(value) for key, value in entries.items()})
