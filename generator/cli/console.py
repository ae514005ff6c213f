"""Results go to standard output; problems, progress and everything else to standard error."""

import json
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Self, TextIO

import click

from generator.diagnostics import InputError, Problem, Report, Where
from generator.kit import Written

_INTERRUPTED = 130  # the exit status that shells use for Ctrl-C
_MOST_SHOWN = 200  # problems
_BAR_WIDTH = 24
_QUIET_SECONDS = 15


def say(message: str = "") -> None:
    """Prints a line to standard error."""
    click.echo(message, err=True)


def print_json(result: Mapping[str, object]) -> None:
    click.echo(json.dumps(result, indent=2))


def bar(share: float, stream: TextIO) -> str:
    """Gives a bar for a share from 0 to 1, in characters that the stream can print."""
    is_unicode = (stream.encoding or "").lower().startswith("utf")
    return ("█" if is_unicode else "#") * round(share * _BAR_WIDTH)


def problems_as_json(report: Report) -> list[dict[str, object]]:
    return [
        {
            "file": problem.where.file if problem.where else None,
            "line": problem.where.line if problem.where else None,
            "message": problem.message,
            "hint": problem.hint,
            "severity": problem.severity,
        }
        for problem in (*report.problems, *report.notes)
    ]


def files_as_json(files: Sequence[Written], report: Report) -> dict[str, object]:
    entries = [
        {"path": str(file.path), "kind": file.kind, "lang": file.lang, "changed": file.changed} for file in files
    ]
    return {"ok": True, "files": entries, "problems": problems_as_json(report)}


@contextmanager
def _shown_problems(report: Report) -> Iterator[None]:
    """Runs the block, and then prints the report. An InputError or OSError is caught and added to it."""
    try:
        yield
    except InputError as error:
        report.add(*error.problems)
    except OSError as error:
        where = Where(str(error.filename)) if error.filename else None
        report.add(Problem(error.strerror or str(error), "Check the path and your rights to it.", where))
    for problem in (*report.notes, *report.problems[:_MOST_SHOWN]):
        say(str(problem))
    if len(report.problems) > _MOST_SHOWN:
        say(f"... and {len(report.problems) - _MOST_SHOWN} more.")


@contextmanager
def command(*, strict: bool = False, as_json: bool = False, carry_on: bool = False) -> Iterator[Report]:
    """Gives a report for a command's work, and prints it afterward. An error ends the program, unless `carry_on`."""
    report = Report(strict)
    with _shown_problems(report):
        yield report
    if not report.ok:
        if as_json:
            print_json({"ok": False, "files": [], "problems": problems_as_json(report)})
        if not carry_on:
            sys.exit(1)


@contextmanager
def interruptible() -> Iterator[None]:
    """Ends the program with a message if Ctrl-C is pressed within the block."""
    try:
        yield
    except KeyboardInterrupt:
        say("Stopped. Every file is whole: either as it was before, or finished.")
        sys.exit(_INTERRUPTED)


@dataclass
class ProgressBar:
    """A `Progress` that draws a bar on standard error, if that is a terminal.

    A long job also prints a line now and then, on a terminal or not, so that a log shows how far it is.
    The first call sets the total. `done` may start over, as when `proofread` draws its pictures again, smaller.
    """

    label: str
    _bar: Any = None
    _last: float = field(default_factory=time.monotonic)  # the time of the last line, or of the start

    def __call__(self, done: int, total: int) -> None:
        if self._bar is None:
            self._bar = click.progressbar(length=total, label=self.label, file=sys.stderr, width=_BAR_WIDTH)
        self._bar.update(done - self._bar.pos)
        if time.monotonic() - self._last > _QUIET_SECONDS:
            self._last = time.monotonic()
            say(f"  {done} of {total} done")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.render_finish()
