"""What lives as long as one command, and no longer."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from generator.art.studio import Studio
from generator.diagnostics import Report
from generator.kit.source import Source


class Run(NamedTuple):
    source: Source
    report: Report
    studio: Studio


@contextmanager
def start(source: Source, report: Report) -> Iterator[Run]:
    with report.apart() as fresh, Studio() as studio:
        yield Run(source, fresh, studio)
