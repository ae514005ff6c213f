"""One type for everything that can be wrong with a user's input."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal, NamedTuple


class Where(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    message: str
    hint: str = ""
    where: Where | None = None
    is_warning: bool = False
    is_note: bool = False  # a warning that is only advice

    @property
    def severity(self) -> Literal["error", "warning", "note"]:
        return "note" if self.is_note else "warning" if self.is_warning else "error"

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        label = "" if self.where and self.severity == "error" else f"{self.severity}: "
        headline = place + label + self.message
        return f"{headline}\n    {self.hint}" if self.hint else headline


class InputError(Exception):
    """Ends a command. Its problems are shown in place of a traceback."""

    @classmethod
    def of(cls, message: str, hint: str = "", where: Where | None = None) -> "InputError":
        return cls(Problem(message, hint, where))

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.args

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass
class Report:
    """Collects problems, so that a user sees all of them in one run."""

    strict: bool = False
    _found: dict[Problem, None] = field(default_factory=dict)  # a set that keeps its order

    @property
    def problems(self) -> list[Problem]:
        """The errors and warnings."""
        return [problem for problem in self._found if not problem.is_note]

    @property
    def notes(self) -> list[Problem]:
        return [problem for problem in self._found if problem.is_note]

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            self._found[replace(problem, is_warning=False) if self.strict and not problem.is_note else problem] = None

    def error(self, message: str, hint: str = "", where: Where | None = None) -> None:
        self.add(Problem(message, hint, where))

    def warn(self, message: str, hint: str = "", where: Where | None = None) -> None:
        """For a page that differs from what was asked for."""
        self.add(Problem(message, hint, where, is_warning=True))

    def note(self, message: str, hint: str = "", where: Where | None = None) -> None:
        """Advice about a right result, which `strict` does not count."""
        self.add(Problem(message, hint, where, is_warning=True, is_note=True))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Adds the problems of an InputError, and goes on."""
        try:
            yield
        except InputError as error:
            self.add(*error.problems)

    @contextmanager
    def apart(self) -> Iterator["Report"]:
        """A report for work that earlier errors must not stop. What it finds is added to this one afterward."""
        fresh = Report(self.strict)
        try:
            yield fresh
        finally:
            self.add(*fresh.problems, *fresh.notes)

    @property
    def ok(self) -> bool:
        return all(problem.is_warning for problem in self.problems)

    def stop_on_errors(self) -> None:
        if not self.ok:
            raise InputError(*self.problems)


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint that names the closest choice, or all of them."""
    by_lowercase = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower()[:50], by_lowercase, n=1):
        return f"Did you mean '{by_lowercase[close[0]]}'?"
    return f"Choose from: {', '.join(by_lowercase.values())}."


def quote(value: object) -> str:
    """A user's value for a message: short, on one line, with control characters made visible."""
    text = str(value)
    return repr(text if len(text) <= 50 else text[:47] + "...")
