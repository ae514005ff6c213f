"""A font within one PDF: the glyphs that its pages use, and the text that each stands for."""

import struct

import pydyf

from generator.cache import digest
from generator.pdf.file import File, Reference
from generator.pdf.fonts import Font, Glyph

_MOST_IN_BLOCK = 100  # entries of a CMap
_TO_UNICODE = """\
/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A glyph gets a code for each text that it stands for, so that what is copied from a page is what was typed."""

    def __init__(self, font: Font, name: str) -> None:
        self._font, self.name = font, name
        self._codes: dict[tuple[int, str], int] = {}
        self._written: dict[Glyph, str] = {}

    def show(self, text: str, size: float) -> str:
        """The operators that print the text."""
        glyphs = " ".join(self._kerned(glyph) for glyph in self._font.shape(text))
        return f"/{self.name} {size:.2f} Tf [{glyphs}] TJ".replace("> <", "")

    def _kerned(self, glyph: Glyph) -> str:
        if glyph not in self._written:
            code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
            closer = self._font.width(glyph.id) - glyph.advance
            self._written[glyph] = f"<{code:04x}> {closer}" if closer else f"<{code:04x}>"
        return self._written[glyph]

    def add_to(self, file: File) -> Reference:
        font, glyphs = self._font, [glyph for glyph, _ in self._codes]
        program, new_ids = font.for_pdf(set(glyphs))
        name = pydyf.name(f"{_subset_tag(program)}+{font.name}")
        descriptor = file.dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,  # its glyphs are not those of a standard encoding
            FontBBox=pydyf.Array(font.bounds),
            ItalicAngle=0,
            Ascent=font.ascent,
            Descent=font.descent,
            CapHeight=font.cap_height,
            StemV=80,  # required, but only used to stand in for a font that is not embedded
            FontFile2=file.deflated(program, Length1=len(program)),
        )
        descendant = file.dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=descriptor,
            W=pydyf.Array([1, pydyf.Array([font.width(glyph) for glyph in glyphs])]),
            CIDToGIDMap=file.deflated(struct.pack(f">{len(glyphs) + 1}H", 0, *(new_ids[glyph] for glyph in glyphs))),
        )
        return file.dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pydyf.Array([descendant]),
            ToUnicode=file.deflated(self._to_unicode().encode()),
        )

    def _to_unicode(self) -> str:
        entries = [f"<{code:04x}> <{_utf16(text)}>" for (_, text), code in self._codes.items()]
        lines = []
        for start in range(0, len(entries), _MOST_IN_BLOCK):
            block = entries[start : start + _MOST_IN_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format("\n".join(lines))


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


def _subset_tag(program: bytes) -> str:
    """Six capitals, by which a shop's software tells subsets of one font apart."""
    return digest(program)[:6].upper().translate(str.maketrans("0123456789", "GHIJKLMNOP"))
