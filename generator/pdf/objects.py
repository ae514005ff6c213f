"""The objects of a PDF as plain values: dicts, lists, numbers, streams, and strings in the PDF's own syntax."""

import re
import zlib
from typing import NamedTuple

_EFFORT = 3  # twice as fast as the usual 6; the files are nearly all pictures

Entries = dict[str, object]


class Stream(NamedTuple):
    data: bytes
    entries: Entries


def deflated(data: bytes, **entries: object) -> Stream:
    return Stream(zlib.compress(data, _EFFORT), {"Filter": "/FlateDecode", **entries})


def name(text: str) -> str:
    return "/" + re.sub(rb"[^\w.+-]", lambda sign: b"#%02x" % sign[0][0], text.encode()).decode()


def string(text: str) -> str:
    return f"<feff{utf16(text)}>"


def utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
