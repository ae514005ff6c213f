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
from generator.kit.records import Request


class _Answer(NamedTuple):
    files: list[Written]
    problems: list[Problem]
    output: str  # a digest of how it was left


def build(source: Source, request: Request, out: Path, report: Report, progress: Progress | None) -> list[Written]:
    def work() -> list[Written]:
        from generator.commands.build import build  # importing it takes longer than the last answer does

        return build(project, request, out, report, progress or (lambda done, total: None))

    return _replayed(project := source.open(report), [request, out], report, work)


def check(source: Source, report: Report) -> None:
    def work() -> list[Written]:
        from generator.commands.check import check

        check(project, report)
        return []

    _replayed(project := source.open(report), "check", report, work)


def _replayed(project: Project, question: object, report: Report, work: Callable[[], list[Written]]) -> list[Written]:
    """`question` holds all else that `work` depends on. A run that fails is not remembered: its cause may pass."""
    inputs = [(file.path, digest(file.data)) for file in project.files()]
    # Messages and the page's commands name paths from here, and this program.
    key = repr([question, report.strict, project.source, inputs, Path.cwd(), sys.executable])
    stored = TypeAdapter(_Answer)
    with contextlib.suppress(OSError):
        if (known := recall(key)) and (last := stored.validate_json(known)).output == _state_of(last.files):
            report.add(*last.problems)
            return last.files
    files = work()
    with contextlib.suppress(OSError, ValueError):  # a name that is no Unicode cannot be stored
        remember(key, stored.dump_json(_Answer(files, [*report.problems, *report.notes], _state_of(files))))
    return files


def _state_of(files: list[Written]) -> str:
    """Their bytes, and all else that the last of them, the index page, is made from: the records and their files."""
    if not files:
        return ""
    out = files[-1].path.parent
    records = sorted((out / ".index").rglob("*"))
    others = [path for record in records if record.is_dir() for path in sorted((out / record.name).rglob("*"))]
    contents = [digest(path.read_bytes()) for path in (*(file.path for file in files), *records) if not path.is_dir()]
    return digest(repr([contents, [(path, path.stat().st_mtime_ns) for path in (*records, *others)]]).encode())
