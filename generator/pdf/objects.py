"""The objects that a PDF has hundreds of, spelled out: reportlab's dictionaries are slow to write."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, PDFObjectReference

_EFFORT = 3  # twice as fast as the usual 6; the files are nearly all pictures

Part = str | PDFObjectReference


class Dictionary(PDFObject):
    def __init__(self, *parts: Part) -> None:
        self._parts = parts

    def format(self, file: Any) -> bytes:
        words = (part.encode() if isinstance(part, str) else part.format(file) for part in self._parts)
        return b"<< %b >>" % b" ".join(words)


class Stream(Dictionary):
    __RefOnly__ = True  # tells reportlab that it cannot stand within another object

    def __init__(self, data: bytes, *parts: Part) -> None:
        super().__init__(*parts, f"/Length {len(data)}")
        self._data = data

    def format(self, file: Any) -> bytes:
        return b"".join((super().format(file), b"\nstream\n", self._data, b"\nendstream\n"))


def deflated(data: bytes, *parts: Part) -> Stream:
    return Stream(zlib.compress(data, _EFFORT), *parts, "/Filter /FlateDecode")
