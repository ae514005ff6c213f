"""Runs `build` and `check`, or repeats their last answer if the request, the inputs and the output are unchanged."""

import contextlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from generator.cache import digest, recall, remember
from generator.diagnostics import Problem, Report
from generator.kit import Progress, Written
from generator.kit.project import Project, Source
from generator.kit.records import Request, state_of_records


class _Answer(NamedTuple):
    """What a run wrote and reported, as the cache keeps it."""

    files: list[Written]
    problems: list[Problem]
    records: str  # a digest of what the index page was made from; empty for a check

    def still_holds(self, out: Path | None) -> bool:
        """Says whether the files still have their bytes, and all else that the index page lists is unchanged."""
        if out and state_of_records(out) != self.records:
            return False
        return all(digest(file.path.read_bytes()) == file.digest for file in self.files)


def build(source: Source, request: Request, out: Path, report: Report, progress: Progress | None) -> list[Written]:
    project = source.open(report)

    def work() -> list[Written]:
        from generator.commands.build import build  # this import takes longer than repeating the last answer

        return build(project, request, out, report, progress or (lambda done, total: None))

    return _last_or_new_answer(project, request, out, report, work)


def check(source: Source, report: Report) -> None:
    project = source.open(report)

    def work() -> list[Written]:
        from generator.commands.check import check

        check(project, report)
        return []

    _last_or_new_answer(project, None, None, report, work)


def _last_or_new_answer(
    project: Project, request: Request | None, out: Path | None, report: Report, work: Callable[[], list[Written]]
) -> list[Written]:
    """Repeats the last answer if it still holds, or else does the work and remembers its answer.

    A check has neither request nor output folder. A run that fails is not remembered, as its cause may pass.
    """
    inputs = [(file.path, digest(file.data)) for file in project.files()]
    # The working directory and the program count too, as messages and the page's commands depend on them.
    key = repr([request, out, report.strict, project.source, inputs, Path.cwd(), sys.executable])
    stored = TypeAdapter(_Answer)
    with contextlib.suppress(OSError):
        if known := recall(key):
            last = stored.validate_json(known)
            if last.still_holds(out):
                report.add(*last.problems)
                return [file._replace(changed=False) for file in last.files]
    files = work()
    with contextlib.suppress(OSError, ValueError):  # a file name that is not valid Unicode cannot be stored
        answer = _Answer(files, [*report.problems, *report.notes], state_of_records(out) if out else "")
        remember(key, stored.dump_json(answer))
    return files
