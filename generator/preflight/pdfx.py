"""Reads a PDF/X-4 file back: its structure, that no RGB is left, that black is K alone, and its ink.

This covers what we know a shop to need. It is no full check of conformance.
"""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from generator.art.press import Press, most_ink, only_inks

_XMP_FIELDS = ("PDF/X-4<", "<dc:title>", ":CreateDate>", ":ModifyDate>", ":MetadataDate>", ":DocumentID>", ":Trapped>")
_NOT_CMYK = (b"rg", b"RG", b"cs", b"CS")  # the operators that set an RGB color or another color space
_CMYK = (b"k", b"K")  # the operators that set a CMYK color, from the four numbers before them
_PROFILE_SPACE = slice(16, 20)  # where an ICC profile names its color space


def press_faults(pdf: bytes, press: Press) -> list[str]:
    """Gives a phrase for each thing that makes the file unfit for the press."""
    reader: Any = PdfReader(io.BytesIO(pdf))
    faults = list(_structure_faults(reader))
    seen: set[int] = set()
    for number, page in enumerate(reader.pages, 1):
        if "/TrimBox" not in page:
            faults.append(f"page {number} has no TrimBox")
        if page.get("/Group", {}).get("/CS") != "/DeviceCMYK":
            faults.append(f"page {number} does not blend in CMYK")
        found = _ink_faults(page.get_contents().get_data(), page["/Resources"], press, seen)
        faults += (f"page {number} has {fault}" for fault in found)
    return list(dict.fromkeys(faults))


def _structure_faults(reader: Any) -> Iterator[str]:
    root = reader.root_object
    if reader.pdf_header != "%PDF-1.6":
        yield "it is not PDF 1.6"
    if "/Duplex" in root.get("/ViewerPreferences", {}):
        yield "it has /Duplex, which PDF 1.6 does not know"
    intents = [intent for intent in root.get("/OutputIntents", ()) if intent["/S"] == "/GTS_PDFX"]
    if not intents or intents[0]["/DestOutputProfile"].get_data()[_PROFILE_SPACE] != b"CMYK":
        yield "it has no output intent with a CMYK profile"
    xmp = root["/Metadata"].get_data().decode() if "/Metadata" in root else ""
    yield from (f"its XMP lacks {field.strip('<>:')}" for field in _XMP_FIELDS if field not in xmp)


def _ink_faults(content: bytes, resources: Any, press: Press, seen: set[int]) -> Iterator[str]:
    """Gives the faults in the colors of a content stream, and of the forms and pictures that it uses.

    `seen` collects the numbers of those objects, so that each is read only once.
    """
    words = content.split()
    for index, word in enumerate(words):
        if word in _NOT_CMYK:
            yield "RGB on it"
        elif word in _CMYK:
            inks = bytes(round(255 * float(ink)) for ink in words[index - 4 : index])
            yield from _color_faults(inks, sum(inks) / 2.55, press)
    for reference in resources.get("/XObject", {}).values():
        if reference.idnum in seen:
            continue
        seen.add(reference.idnum)
        item = reference.get_object()
        if item["/Subtype"] == "/Form":
            yield from _ink_faults(item.get_data(), item["/Resources"], press, seen)
        elif item["/ColorSpace"] != "/DeviceCMYK":
            yield "RGB on it"
        else:
            jpeg = item.get_data()
            yield from _color_faults(only_inks(jpeg), most_ink(jpeg) if press.ink_limit else 0, press)


def _color_faults(inks: bytes | None, percent: float, press: Press) -> Iterator[str]:
    """Gives the faults of a color or a picture that takes up to `percent` of ink.

    `inks` is None for a picture of several colors.
    """
    if inks in press.mixed_grays:
        yield "black or gray that is not in K alone"
    if press.ink_limit and percent > press.ink_limit:
        yield f"{percent:.0f}% ink, over the limit of {press.ink_limit}%"
