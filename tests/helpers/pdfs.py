"""Reads a finished PDF back."""

import ctypes
import math
from typing import NamedTuple

import numpy as np
import pypdf
import pypdfium2
from pypdf.generic import ContentStream
from pypdfium2 import raw

MM = 72 / 25.4


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side / MM, 1) for side in document.get_page_size(index)) for index in range(len(document))]


def pixels(pdf, page=0, per_mm=4):
    """A hair under the scale, as pdfium rounds the size up."""
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[page].render(per_mm / MM * 0.99999).to_pil()
    # Each color is stored as a plane, which makes min() and mean() over the three many times faster.
    return np.moveaxis(np.array([np.asarray(image.getchannel(band)) for band in "RGB"], np.int16), 0, -1)


def text_of(pdf, page=None):
    with pypdfium2.PdfDocument(pdf) as document:
        pages = document if page is None else [document[page]]
        return " ".join(" ".join(page.get_textpage().get_text_range().replace("\ufffe", "").split()) for page in pages)


class Letter(NamedTuple):
    """In millimeters from the page's top left corner; `size` in points, as printed."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    color: tuple


def letters(pdf, page=0):
    found, matrix, rgba = [], raw.FS_MATRIX(), [ctypes.c_uint() for _ in range(4)]
    with pypdfium2.PdfDocument(pdf) as document:
        height, text = document.get_page_size(page)[1], document[page].get_textpage()
        for index in range(text.count_chars()):
            if (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
                continue
            left, bottom, right, top = text.get_charbox(index)
            raw.FPDFText_GetMatrix(text, index, matrix)
            raw.FPDFText_GetFillColor(text, index, *rgba)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
            box = (left / MM, (height - top) / MM, right / MM, (height - bottom) / MM)
            found.append(Letter(letter, *box, round(size, 2), tuple(channel.value for channel in rgba[:3])))
    return found


class Placed(NamedTuple):
    """A piece on a page, in millimeters from the top left corner. `within` are the pieces around it."""

    name: str
    left: float
    top: float
    right: float
    bottom: float
    within: tuple


def placed(pdf, page=0):
    """Every piece on the page, however deep in others, as another library reads the file."""
    reader, found = pypdf.PdfReader(pdf), []
    height = float(reader.pages[page].mediabox.height)

    def walk(content, resources, matrix, within):
        stack = []
        for operands, operator in ContentStream(content, reader).operations:
            if operator == b"q":
                stack.append(matrix)
            elif operator == b"Q":
                matrix = stack.pop()
            elif operator == b"cm":
                a, b, c, d, e, f = map(float, operands)
                matrix = np.array([[a, b, 0], [c, d, 0], [e, f, 1]]) @ matrix
            elif operator == b"Do" and resources["/XObject"][operands[0]]["/Subtype"] == "/Form":
                form, name = resources["/XObject"][operands[0]], operands[0].removeprefix("/FormXob.")
                left, bottom, right, top = map(float, form["/BBox"])
                corners = (
                    np.array([[left + 10 * MM, bottom + 10 * MM, 1], [right - 10 * MM, top - 10 * MM, 1]]) @ matrix
                )
                (x0, x1), (y0, y1) = sorted(corners[:, 0] / MM), sorted((height - corners[:, 1]) / MM)
                found.append(Placed(name, x0, y0, x1, y1, within))
                if not name.startswith(("card.", "back", "poster", "reference", "portrait")):
                    walk(form, form["/Resources"], matrix, (*within, name))

    walk(reader.pages[page].get_contents(), reader.pages[page]["/Resources"], np.eye(3), ())
    return found


def runs(mask):
    """The start and end of each stretch of True."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], mask, [0]]).astype(int)))
    return list(zip(edges[::2], edges[1::2], strict=True))


def inside(pdf):
    """Width, height and depth, from the marks for the folds, which lie beyond the pattern."""
    (pattern, *_), ink = placed(pdf), pixels(pdf, 0, 10).mean(axis=2) < 235
    left, top, right, bottom = (round(10 * edge) for edge in pattern[1:5])
    upright, level = (
        [(start + end) / 20 for start, end in runs(marks)]
        for marks in (
            ink[bottom + 4 : bottom + 14, left:right].any(axis=0),
            ink[top:bottom, right + 22 : right + 45].any(axis=1),
        )
    )
    assert (len(upright), len(level)) == (4, 4), "a fold's mark is missing"
    return upright[1] - upright[0], level[2] - level[1], upright[2] - upright[1]
