"""The way to `build` and `check`: the last answer again, while question, inputs and output stay the same."""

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
    files: list[Written]
    problems: list[Problem]
    records: str  # a digest of how they were left

    def still_holds(self, out: Path | None) -> bool:
        """Says whether each file has the bytes that were made, and the folder has nothing new to list."""
        if out and state_of_records(out) != self.records:
            return False
        return all(digest(file.path.read_bytes()) == file.digest for file in self.files)


def build(source: Source, request: Request, out: Path, report: Report, progress: Progress | None) -> list[Written]:
    def work() -> list[Written]:
        from generator.commands.build import build  # importing it takes longer than the last answer does

        return build(project, request, out, report, progress or (lambda done, total: None))

    return _last_or_new_answer(project := source.open(report), request, out, report, work)


def check(source: Source, report: Report) -> None:
    def work() -> list[Written]:
        from generator.commands.check import check

        check(project, report)
        return []

    _last_or_new_answer(project := source.open(report), None, None, report, work)


def _last_or_new_answer(
    project: Project, request: Request | None, out: Path | None, report: Report, work: Callable[[], list[Written]]
) -> list[Written]:
    """A check has neither request nor output folder. A run that fails is not remembered: its cause may pass."""
    inputs = [(file.path, digest(file.data)) for file in project.files()]
    # Messages and the page's commands name paths from here, and this program.
    key = repr([request, out, report.strict, project.source, inputs, Path.cwd(), sys.executable])
    stored = TypeAdapter(_Answer)
    with contextlib.suppress(OSError):
        if (known := recall(key)) and (last := stored.validate_json(known)).still_holds(out):
            report.add(*last.problems)
            return [file._replace(changed=False) for file in last.files]
    files = work()
    with contextlib.suppress(OSError, ValueError):  # a name that is no Unicode cannot be stored
        answer = _Answer(files, [*report.problems, *report.notes], state_of_records(out) if out else "")
        remember(key, stored.dump_json(answer))
    return files
