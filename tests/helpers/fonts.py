"""Fonts and a color profile, made on the spot so that the tests need no files of others."""

import base64
import io
import re
import struct
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests.helpers.catalogs import write_catalog
from tests.helpers.command import build
from tests.helpers.projects import write_file, write_small_spec


def write_font(
    path, letters, *, weight=400, variable=False, padding=0, empty="", features="", rights=0, reach=(0, 700)
):
    """Every letter is a bar. In a variable font it is a hairline by default, and grows with the weight.

    The file's suffix chooses its format. In `features`, the glyph of "A" is called u0041. `reach` is the bar's
    bottom and top.
    """
    is_postscript, thickness = path.endswith(".otf"), 20 if variable else weight // 2
    codes = {*map(ord, letters + empty), *range(0x4E00, 0x4E00 + padding)}
    names = {code: f"u{code:04X}" for code in codes}
    order = [".notdef", *sorted(names.values())]

    def glyph(is_empty):
        pen = T2CharStringPen(600, None) if is_postscript else TTGlyphPen(None)
        if not is_empty:
            pen.moveTo((100, reach[0]))
            for point in ((100, reach[1]), (100 + thickness, reach[1]), (100 + thickness, reach[0])):
                pen.lineTo(point)
            pen.closePath()
        return pen.getCharString() if is_postscript else pen.glyph()

    glyphs = dict.fromkeys(order, glyph(False)) | {names[ord(letter)]: glyph(True) for letter in empty}
    builder = FontBuilder(1000, isTTF=not is_postscript)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if is_postscript:
        builder.setupCFF("Bars", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(order, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(usWeightClass=100 if variable else weight, fsType=rights, sCapHeight=700)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        wider = [(0, 0), (0, 0), (400, 0), (400, 0), *[(0, 0)] * 4]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, wider)] for name in order})
    if features:
        builder.addOpenTypeFeatures(features)
    builder.font.flavor = Path(path).suffix[1:] if ".woff" in path else None
    builder.save(path)


def write_press_profile(path, black=255):
    """An ICC profile of a crude press, which mixes black from far more than 300% ink."""

    def table(inputs, outputs, grid):
        matrix, ramp = struct.pack(">9i", *(65536 * (index % 4 == 0) for index in range(9))), bytes(range(256))
        return b"mft1\0\0\0\0" + bytes([inputs, outputs, 2, 0]) + matrix + ramp * inputs + grid + ramp * outputs

    to_ink = table(
        3, 4, bytes(ink for a in (0, 100) for b in (100, 0) for ink in (255 - a, 255, 255 - b, black)) + bytes(16)
    )
    to_color = table(4, 3, b"".join(bytes([255 - 63 * corner.bit_count(), 128, 128]) for corner in range(16)))
    d50 = struct.pack(">3i", 63190, 65536, 54061)
    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", 12) + b"Test press!\0" + bytes(80),
        b"wtpt": b"XYZ \0\0\0\0" + d50,
    }
    tags |= {b"A2B0": to_color, b"A2B1": to_color, b"B2A0": to_ink, b"B2A1": to_ink}
    directory, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        directory += name + struct.pack(">II", start + len(body), len(data))
        body += data
    header = (
        struct.pack(">I4xI", start + len(body), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp" + bytes(28) + d50
    )
    Path(path).write_bytes(header.ljust(128, b"\0") + directory + body)


def book(text, lang, **spec):
    write_small_spec(**spec)
    write_file("templates/rulebook.md.jinja", "{{ _('Text') }}")
    write_catalog(lang, {"Text": text})
    return build("rulebook", "--style", "mono", lang=lang)


def web_fonts(page):
    found = re.findall(r"font/ttf;base64,([^)]+)", page.read_text("utf-8"))
    return [set(map(chr, TTFont(io.BytesIO(base64.b64decode(font))).getBestCmap())) for font in found]
