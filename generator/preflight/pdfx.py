"""Reads a PDF/X-4 file back: its structure, that no RGB is left, and how much ink it asks for.

This covers what we know a shop to need. It is no full check of conformance.
"""

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from generator.art.press import most_ink

_XMP_FIELDS = ("PDF/X-4<", "<dc:title>", ":CreateDate>", ":ModifyDate>", ":MetadataDate>", ":DocumentID>", ":Trapped>")
_NOT_CMYK = (b"rg", b"RG", b"cs", b"CS")


def press_faults(pdf: bytes, ink_limit: int | None) -> list[str]:
    reader: Any = PdfReader(io.BytesIO(pdf))
    faults = list(_structure_faults(reader))
    seen: set[int] = set()
    for number, page in enumerate(reader.pages, 1):
        if "/TrimBox" not in page:
            faults.append(f"page {number} has no TrimBox")
        if page.get("/Group", {}).get("/CS") != "/DeviceCMYK":
            faults.append(f"page {number} does not blend in CMYK")
        for ink in _inks(page.get_contents().get_data(), page["/Resources"], seen, measure=bool(ink_limit)):
            if ink is None:
                faults.append(f"page {number} has RGB on it")
            elif ink_limit and ink > ink_limit:
                faults.append(f"page {number} has {ink:.0f}% ink, over the limit of {ink_limit}%")
    return list(dict.fromkeys(faults))


def _structure_faults(reader: Any) -> Iterator[str]:
    root = reader.root_object
    if reader.pdf_header != "%PDF-1.6":
        yield "it is not PDF 1.6"
    intents = [intent for intent in root.get("/OutputIntents", ()) if intent["/S"] == "/GTS_PDFX"]
    if not intents or intents[0]["/DestOutputProfile"].get_data()[16:20] != b"CMYK":
        yield "it has no output intent with a CMYK profile"
    xmp = root["/Metadata"].get_data().decode() if "/Metadata" in root else ""
    yield from (f"its XMP lacks {field.strip('<>:')}" for field in _XMP_FIELDS if field not in xmp)


def _inks(content: bytes, resources: Any, seen: set[int], *, measure: bool) -> Iterator[float | None]:
    """The total ink of each color and the most of each picture, in percent; None for what is not CMYK."""
    words = content.split()
    for index, word in enumerate(words):
        if word in _NOT_CMYK:
            yield None
        elif word in (b"k", b"K"):
            yield 100 * sum(map(float, words[index - 4 : index]))
    for reference in resources.get("/XObject", {}).values():
        if reference.idnum not in seen:
            seen.add(reference.idnum)
            item = reference.get_object()
            if item["/Subtype"] == "/Form":
                yield from _inks(item.get_data(), item["/Resources"], seen, measure=measure)
            elif item["/ColorSpace"] != "/DeviceCMYK":
                yield None
            elif measure:
                yield most_ink(item.get_data())
