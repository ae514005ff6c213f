"""One type for everything that can be wrong with a user's input."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal, NamedTuple

_MOST_LETTERS = 50  # of a user's value, when it is quoted or compared


class Where(NamedTuple):
    """A place in a user's input: a file, and perhaps a line."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Problem:
    """An error, a warning or a note, with a hint on how to mend it."""

    message: str
    hint: str = ""
    where: Where | None = None
    is_warning: bool = False
    is_note: bool = False  # a warning that is only advice

    @property
    def severity(self) -> Literal["error", "warning", "note"]:
        if self.is_note:
            return "note"
        return "warning" if self.is_warning else "error"

    def __str__(self) -> str:
        place = f"{self.where}: " if self.where else ""
        label = "" if self.where and self.severity == "error" else f"{self.severity}: "
        headline = place + label + self.message
        return f"{headline}\n    {self.hint}" if self.hint else headline


class InputError(Exception):
    """The error that ends a command. Its problems are shown in place of a traceback."""

    @classmethod
    def of(cls, message: str, hint: str = "", where: Where | None = None) -> "InputError":
        """Gives an InputError with a single problem."""
        return cls(Problem(message, hint, where))

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.args

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass
class Report:
    """The problems of a run, collected so that a user sees all of them at once."""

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
        """Adds each problem once. A strict report turns warnings into errors, but leaves notes alone."""
        for problem in problems:
            if self.strict and not problem.is_note:
                problem = replace(problem, is_warning=False)
            self._found[problem] = None

    def error(self, message: str, hint: str = "", where: Where | None = None) -> None:
        self.add(Problem(message, hint, where))

    def warn(self, message: str, hint: str = "", where: Where | None = None) -> None:
        """Adds a warning, which says that a page differs from what was asked for."""
        self.add(Problem(message, hint, where, is_warning=True))

    def note(self, message: str, hint: str = "", where: Where | None = None) -> None:
        """Adds advice about a right result, which `strict` does not count."""
        self.add(Problem(message, hint, where, is_warning=True, is_note=True))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Adds the problems of an InputError that the block raises, and goes on after the block."""
        try:
            yield
        except InputError as error:
            self.add(*error.problems)

    @contextmanager
    def apart(self) -> Iterator["Report"]:
        """Gives a fresh report for work that earlier errors must not stop, and adds its problems here afterward."""
        fresh = Report(self.strict)
        try:
            yield fresh
        finally:
            self.add(*fresh.problems, *fresh.notes)

    @property
    def ok(self) -> bool:
        """Says whether there is no error."""
        return all(problem.is_warning for problem in self.problems)

    def stop_on_errors(self) -> None:
        if not self.ok:
            raise InputError(*self.problems)


def suggest(word: str, choices: Iterable[str]) -> str:
    """Gives a hint that names the choice closest to the word, or all choices if none is close."""
    by_lowercase = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower()[:_MOST_LETTERS], by_lowercase, n=1):
        return f"Did you mean '{by_lowercase[close[0]]}'?"
    return f"Choose from: {', '.join(by_lowercase.values())}."


def quote(value: object) -> str:
    """Quotes a user's value for a message: short, on one line, with control characters made visible."""
    text = str(value)
    if len(text) > _MOST_LETTERS:
        text = text[: _MOST_LETTERS - len("...")] + "..."
    return repr(text)
