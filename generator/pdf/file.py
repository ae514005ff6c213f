"""The objects of one PDF, on their way to bytes."""

import io
import zlib
from typing import Any

import pydyf

_EFFORT = 3  # twice as fast as the usual 6; the files are nearly all pictures

Reference = bytes  # by which one object names another
Entries = dict[str, Any]


class File:
    def __init__(self) -> None:
        self.pdf = pydyf.PDF()

    def add(self, item: Any) -> Reference:
        self.pdf.add_object(item)
        return bytes(item.reference)

    def dictionary(self, **entries: object) -> Reference:
        return self.add(pydyf.Dictionary(entries))

    def stream(self, data: bytes, **entries: object) -> Reference:
        return self.add(pydyf.Stream([data], entries))

    def deflated(self, data: bytes, **entries: object) -> Reference:
        return self.stream(zlib.compress(data, _EFFORT), Filter="/FlateDecode", **entries)

    def finish(self, version: str) -> bytes:
        """Its /ID is a hash of its objects, by which a viewer tells files apart."""
        self.pdf.write(output := io.BytesIO(), version, identifier=True)
        return output.getvalue()
