"""Waits for the user to save. It polls: that works on every system and with every editor's way of saving."""

import contextlib
import time
from collections.abc import Iterator

from generator.commands.project import Source
from generator.diagnostics import InputError, Report
from generator.spec.game import Spec

_INTERVAL = 0.2


def changes(source: Source) -> Iterator[None]:
    """Yields at once, and then whenever an input has changed and come to rest."""
    spec = None
    while True:
        with contextlib.suppress(InputError):  # the build reports it; the last good spec still names the pictures
            spec = source.load(Report())
        built = seen = _state(source, spec)
        yield
        while (now := _state(source, spec)) == built or now != seen:
            seen = now
            time.sleep(_INTERVAL)


def _state(source: Source, spec: Spec | None) -> list[object]:
    state: list[object] = []
    with contextlib.suppress(OSError):
        for path in source.inputs(spec):
            with contextlib.suppress(OSError):
                status = path.stat()
                state.append((path, status.st_mtime_ns, status.st_size))
    return state
