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
    """Gives the text as a PDF name, such as `/Plex#20Sans`."""
    escaped = re.sub(rb"[^\w.+-]", lambda match: b"#%02x" % ord(match[0]), text.encode())
    return "/" + escaped.decode()


def string(text: str) -> str:
    """Gives the text as a PDF string, in UTF-16."""
    return f"<feff{utf16(text)}>"


def utf16(text: str) -> str:
    """Gives the text in big-endian UTF-16, as hex digits."""
    return text.encode("utf-16-be").hex()
