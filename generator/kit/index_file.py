"""index.html is the one name of ours that a user's folder may well hold already. This tells the two apart."""

import re
from pathlib import Path

from generator import STAMP
from generator.diagnostics import InputError, Where
from generator.files import shown

INDEX = "index.html"
SIGNATURE = f"<!-- made by {STAMP} -->\n".encode()
_ANY_SIGNATURE = re.compile(rb"<!-- made by seventh-ashes [\d. ]*-->")


def is_foreign(path: Path) -> bool:
    """Only a page that we have signed may be replaced, or an empty one."""
    page = path.read_bytes() if path.is_file() else b""
    return bool(page.strip()) and not _ANY_SIGNATURE.search(page)


def refuse_foreign_index(folder: Path) -> None:
    if is_foreign(folder / INDEX):
        message, hint = (
            "this file was not made by a build, and would be replaced",
            "Move it away, or choose another folder with --out.",
        )
        raise InputError.of(message, hint, Where(shown(folder / INDEX)))
