"""A font within one PDF: the glyphs that its pages use, and the text that each stands for."""

import struct
from typing import NamedTuple

from generator.cache import digest
from generator.pdf.fonts import Font
from generator.pdf.objects import Entries, deflated, name, utf16
from generator.pdf.shaping import Glyph, GlyphGroup

_MOST_IN_BLOCK = 100  # entries of a CMap
_NO_TEXT = "\u2060"  # invisible; for a glyph without any text, some viewers copy its code
_TO_UNICODE = """\
/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""


class CodedGlyph(NamedTuple):
    """A glyph's code in one PDF, with its width and its place in thousandths of the type size."""

    code: int
    width: int  # without kerning
    advance: int
    right: int
    up: int


class EmbeddedFont:
    """A font within one PDF.

    A glyph gets a code for each text that it stands for, so that what is copied from a page is what was typed.
    """

    def __init__(self, font: Font, name: str) -> None:
        self._font = font
        self.name = name
        self._codes: dict[tuple[int, str], int] = {}
        self._groups: dict[GlyphGroup, list[CodedGlyph]] = {}

    def coded(self, text: str, language: str) -> list[CodedGlyph]:
        """Gives the glyphs of the text with their codes, and remembers them for embedding."""
        return [glyph for group in self._font.shape(text, language) for glyph in self._coded_group(group)]

    def _coded_group(self, group: GlyphGroup) -> list[CodedGlyph]:
        if group not in self._groups:
            text, glyphs = group.text, group.glyphs
            # For viewers that do not know ActualText, each glyph stands for one letter, and the last for the rest.
            last = len(glyphs) - 1
            shares = [text[index:] if index == last else text[index : index + 1] for index in range(len(glyphs))]
            self._groups[group] = list(map(self._coded_glyph, glyphs, shares))
        return self._groups[group]

    def _coded_glyph(self, glyph: Glyph, text: str) -> CodedGlyph:
        code = self._codes.setdefault((glyph.id, text or _NO_TEXT), len(self._codes) + 1)
        return CodedGlyph(code, self._font.width(glyph.id), glyph.advance, glyph.right, glyph.up)

    def entries(self) -> Entries:
        """Gives the font's dictionary. Call it only after all text in this font is coded."""
        font = self._font
        glyphs = [glyph for glyph, _ in self._codes]
        program, new_ids = font.for_pdf(glyphs)
        subset = name(f"{_subset_tag(program)}+{font.name}")
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": subset,
            "Flags": 4,  # its glyphs are not those of a standard encoding
            "FontBBox": font.bounds,
            "ItalicAngle": 0,
            "Ascent": font.ascent,
            "Descent": font.descent,
            "CapHeight": font.cap_height,
            "StemV": 80,  # required, but only used to stand in for a font that is not embedded
            "FontFile2": deflated(program, Length1=len(program)),
        }
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": subset,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": descriptor,
            "W": [1, [font.width(glyph) for glyph in glyphs]],
            "CIDToGIDMap": deflated(struct.pack(f">{len(glyphs) + 1}H", 0, *new_ids)),
        }
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": subset,
            "Encoding": "/Identity-H",
            "DescendantFonts": [descendant],
            "ToUnicode": deflated(self._to_unicode().encode()),
        }

    def _to_unicode(self) -> str:
        """Gives the CMap that tells a viewer which text each code stands for."""
        entries = [f"<{code:04x}> <{utf16(text)}>" for (_, text), code in self._codes.items()]
        lines = []
        for start in range(0, len(entries), _MOST_IN_BLOCK):
            block = entries[start : start + _MOST_IN_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return _TO_UNICODE.format("\n".join(lines))


def _subset_tag(program: bytes) -> str:
    """Gives six capitals, by which a shop's software tells subsets of one font apart."""
    return digest(program)[:6].upper().translate(str.maketrans("0123456789", "GHIJKLMNOP"))
