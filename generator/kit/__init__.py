"""The one way from a spec to files: inspect, plan, render, deliver. Builds, exports and the site all take it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

Progress = Callable[[int, int], None]  # steps done, and steps in all


class Written(NamedTuple):
    """What a script is told of a file that a run has delivered."""

    path: Path
    kind: str
    lang: str | None
    advice: str = ""  # how to print it
    digest: str = ""  # of the bytes that were made, which another run may have replaced since
    changed: bool = False  # this run wrote other bytes than were there
