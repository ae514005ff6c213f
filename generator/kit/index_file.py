"""index.html is the one name of ours that a user's folder may well hold already. This tells the two apart."""

import re
from pathlib import Path

from generator.diagnostics import InputError, Where
from generator.files import shown

INDEX = "index.html"
SIGNATURE = b"<!-- made by seventh-ashes -->\n"
_START_OF_1_0 = re.compile(
    rb"<!doctype html>\n<html lang=.*@font-face \{ font-family: Display; src: url\(data", re.DOTALL
)


def is_foreign(path: Path) -> bool:
    """Whether it is a page of the user's. One of ours may have been emptied, cut short or turned to garbage."""
    page = path.read_bytes() if path.is_file() else b""
    if SIGNATURE.strip() in page or SIGNATURE.startswith(page.strip()):
        return False
    is_cut_short = _START_OF_1_0.match(page) and b"</html>" not in page  # version 1.0 signed at the end
    is_utf_16 = b"<\0" in page[:200]
    is_garbage = re.search(rb"[\0-\x08]", page) and not is_utf_16
    return not (is_cut_short or is_garbage)


def refuse_foreign_index(folder: Path) -> None:
    if is_foreign(folder / INDEX):
        message, hint = (
            "this file was not made by a build, and would be replaced",
            "Move it away, or choose another folder with --out.",
        )
        raise InputError.of(message, hint, Where(shown(folder / INDEX)))
