"""Options in, files out. Nothing here prints."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

Progress = Callable[[int, int], None]  # steps done, and steps in all


class Written(NamedTuple):
    path: Path
    kind: str
    lang: str | None
    advice: str = ""  # how to print it
