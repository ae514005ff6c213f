"""Reads a finished PDF back with another library, before it may take its place in the output."""

import ctypes
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import pypdfium2
from pypdfium2 import raw

from generator.layout.geometry import Rect, Size
from generator.pdf.typeset import POINT

_TOLERANCE = 0.05  # millimeters
_CARD_PREFIX = "card."  # pieces/faces.py begins the name of each card's face with this


@dataclass(frozen=True)
class Expected:
    """What a PDF must turn out to be."""

    size: Size
    pages: int
    pieces: Mapping[str, int] = field(default_factory=dict)  # by name; a card that is not listed must not be there


def preflight(pdf: bytes, expected: Expected) -> list[str]:
    """Gives a phrase for each thing that is wrong with the file."""
    faults: list[str] = []
    placed: Counter[str] = Counter()
    inspected: set[str] = set()
    try:
        document = pypdfium2.PdfDocument(pdf)
    except pypdfium2.PdfiumError:
        return ["it cannot be opened"]
    with document:
        if len(document) != expected.pages:
            faults.append(f"it has {len(document)} pages, not {expected.pages}")
        for number, page in enumerate(document, 1):
            with closing(page):
                faults += (f"page {number} {fault}" for fault in _page_faults(page, expected.size, placed, inspected))
    names = {*expected.pieces, *(name for name in placed if name.startswith(_CARD_PREFIX))}
    for name in sorted(names):
        found = placed[name]
        wanted = expected.pieces.get(name, 0)
        if found != wanted:
            faults.append(f"{name} is there {found} times, not {wanted}")
    return list(dict.fromkeys(faults))


def pages_with_text_outside(pdf: bytes, safe: Size) -> list[int]:
    """Gives the indexes, from 0, of the pages on which a letter leaves a centered safe area."""
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for index, page in enumerate(document):
            with closing(page):
                size = Size(*page.get_size()).scaled(POINT)
                area = Rect.around(size.rect.center, *safe)
                if not all(area.contains(_area_on_page(text)) for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT])):
                    found.append(index)
    return found


def _area_on_page(item: Any) -> Rect:
    """Gives the area of an object on its page, even if the object lies within pieces."""
    bounds = item.get_bounds()
    while item := item.container:
        bounds = item.get_matrix().on_rect(*bounds)
    return _rect(bounds)


def _page_faults(page: Any, expected: Size, placed: Counter[str], inspected: set[str]) -> Iterator[str]:
    """Gives what is wrong with a page, and counts the page's pieces into `placed`."""
    size = Size(*page.get_size()).scaled(POINT)
    if max(abs(size.width - expected.width), abs(size.height - expected.height)) > _TOLERANCE:
        yield f"is {size}, not {expected}"
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        if not size.rect.inset(-_TOLERANCE).contains(_visible_area(item)):
            yield "has something off the page"
        if name := _piece_name(item):
            placed[name] += 1
        if not _embeds_its_fonts(item, inspected):
            yield "uses a font that is not embedded"


def _embeds_its_fonts(item: Any, inspected: set[str]) -> bool:
    """Says whether all fonts in an object are embedded.

    `inspected` collects the names of pieces, so that each is looked into only once.
    """
    kind = raw.FPDFPageObj_GetType(item)
    if kind == raw.FPDF_PAGEOBJ_TEXT:
        return bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)) == 1)
    if kind != raw.FPDF_PAGEOBJ_FORM:
        return True
    name = _piece_name(item)
    if name in inspected:
        return True
    if name:
        inspected.add(name)
    children = (raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item)))
    return all(_embeds_its_fonts(child, inspected) for child in children)


def _piece_name(item: Any) -> str | None:
    """Gives the name of the piece that an object shows, or None if the object is no piece.

    The writer marks a piece's drawing with its name, so this is what is really there, not what a sheet meant to place.
    """
    if raw.FPDFPageObj_GetType(item) != raw.FPDF_PAGEOBJ_FORM or raw.FPDFFormObj_CountObjects(item) < 1:
        return None
    mark = raw.FPDFPageObj_GetMark(raw.FPDFFormObj_GetObject(item, 0), 0)
    name = (ctypes.c_ushort * 128)()
    length = ctypes.c_ulong()  # in bytes, with the two zeros that end the name
    if not mark or not raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length):
        return None
    return bytes(name)[: length.value - 2].decode("utf-16-le")


def _visible_area(item: Any) -> Rect:
    """Gives the bounds of an object, cut down to the bounds of its clips."""
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *edges)
    area = _rect([edge.value for edge in edges])
    clip = raw.FPDFPageObj_GetClipPath(item)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        points = []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            points.append((x.value, y.value))
        xs, ys = zip(*points, strict=True)
        area = area.intersection(_rect([min(xs), min(ys), max(xs), max(ys)]))
    return area


def _rect(points: list[float]) -> Rect:
    """Gives the rectangle in millimeters for four edges in points."""
    return Rect.between(*(value * POINT for value in points))
