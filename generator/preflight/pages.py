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


@dataclass(frozen=True)
class Expected:
    """What a PDF must turn out to be."""

    size: Size
    pages: int
    pieces: Mapping[str, int] = field(default_factory=dict)  # by name; a card that is not listed must not be there


def preflight(pdf: bytes, expected: Expected) -> list[str]:
    """What is wrong with the file."""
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
    names = {*expected.pieces, *(name for name in placed if name.startswith("card."))}
    counts = ((name, placed[name], expected.pieces.get(name, 0)) for name in sorted(names))
    faults += [f"{name} is there {found} times, not {wanted}" for name, found, wanted in counts if found != wanted]
    return list(dict.fromkeys(faults))


def pages_with_text_outside(pdf: bytes, safe: Size) -> list[int]:
    """The pages, from 0, on which a letter leaves a centered safe area."""
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for index, page in enumerate(document):
            with closing(page):
                area = Rect.around(Size(*page.get_size()).scaled(POINT).rect.center, *safe)
                if not all(area.contains(_area_on_page(text)) for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT])):
                    found.append(index)
    return found


def _area_on_page(item: Any) -> Rect:
    """Of something that may lie within pieces."""
    bounds = item.get_bounds()
    while item := item.container:
        bounds = item.get_matrix().on_rect(*bounds)
    return _rect(bounds)


def _page_faults(page: Any, expected: Size, placed: Counter[str], inspected: set[str]) -> Iterator[str]:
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
    kind = raw.FPDFPageObj_GetType(item)
    if kind == raw.FPDF_PAGEOBJ_TEXT:
        return bool(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)) == 1)
    if kind != raw.FPDF_PAGEOBJ_FORM or (name := _piece_name(item)) in inspected:
        return True
    if name:
        inspected.add(name)
    children = (raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item)))
    return all(_embeds_its_fonts(child, inspected) for child in children)


def _piece_name(item: Any) -> str | None:
    """A piece marks what it draws with its name, so this is what is really there, not what a sheet meant to place."""
    if raw.FPDFPageObj_GetType(item) != raw.FPDF_PAGEOBJ_FORM or raw.FPDFFormObj_CountObjects(item) < 1:
        return None
    mark = raw.FPDFPageObj_GetMark(raw.FPDFFormObj_GetObject(item, 0), 0)
    name, length = (ctypes.c_ushort * 128)(), ctypes.c_ulong()
    if not mark or not raw.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length):
        return None
    return bytes(name)[: length.value - 2].decode("utf-16-le")


def _visible_area(item: Any) -> Rect:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *edges)
    area, clip = _rect([edge.value for edge in edges]), raw.FPDFPageObj_GetClipPath(item)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        points = []
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), edges[0], edges[1])
            points.append((edges[0].value, edges[1].value))
        xs, ys = zip(*points, strict=True)
        area = area.intersection(_rect([min(xs), min(ys), max(xs), max(ys)]))
    return area


def _rect(points: list[float]) -> Rect:
    return Rect.between(*(value * POINT for value in points))
