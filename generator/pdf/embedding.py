"""A font within one PDF: the glyphs that its pages use, and the text that each stands for."""

import struct
from functools import cache

import pydyf

from generator.cache import digest
from generator.pdf.file import File, Reference
from generator.pdf.fonts import EM, Font
from generator.pdf.shaping import Cluster, Glyph

_MOST_IN_BLOCK = 100  # entries of a CMap
_NO_TEXT = "\u2060"  # invisible; for a glyph without any text, some viewers copy its code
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
        self._written = cache(self._cluster)

    def show(self, text: str, language: str, size: float) -> str:
        """The operators that print the text."""
        clusters = [self._written(cluster, size) for cluster in self._font.shape(text, language)]
        operators = " ".join([f"/{self.name} {size:.2f} Tf", *clusters])
        return operators.replace("] TJ [", " ").replace("> <", "")  # neighboring glyphs share one operator

    def _cluster(self, cluster: Cluster, size: float) -> str:
        text, glyphs = cluster.text, cluster.glyphs
        # The letters are dealt out in the order typed, for viewers that do not know ActualText.
        shares = [text[n:] if n == len(glyphs) - 1 else text[n : n + 1] for n in range(len(glyphs))]
        return " ".join(self._glyph(glyph, share, size) for glyph, share in zip(glyphs, shares, strict=True))

    def _glyph(self, glyph: Glyph, text: str, size: float) -> str:
        code = self._codes.setdefault((glyph.id, text or _NO_TEXT), len(self._codes) + 1)
        # A number between glyphs moves the pen to the left.
        before, after = -glyph.right, self._font.width(glyph.id) + glyph.right - glyph.advance
        shown = "[" + " ".join(str(part) for part in (before, f"<{code:04x}>", after) if part) + "] TJ"
        return f"{glyph.up * size / EM:.3f} Ts {shown} 0 Ts" if glyph.up else shown

    def add_to(self, file: File) -> Reference:
        font, glyphs = self._font, [glyph for glyph, _ in self._codes]
        program, new_ids = font.for_pdf(glyphs)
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
            CIDToGIDMap=file.deflated(struct.pack(f">{len(glyphs) + 1}H", 0, *new_ids)),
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


def actual_text(text: str) -> str:
    """Begins glyphs that a viewer is to copy as this text. EMC ends them."""
    return f"/Span << /ActualText <feff{_utf16(text)}> >> BDC"


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


def _subset_tag(program: bytes) -> str:
    """Six capitals, by which a shop's software tells subsets of one font apart."""
    return digest(program)[:6].upper().translate(str.maketrans("0123456789", "GHIJKLMNOP"))
