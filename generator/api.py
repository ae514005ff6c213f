"""What a script needs to use seventh-ashes. The manual is docs/api.md."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from generator.commands import last_answer
from generator.commands.score import Verdict, score
from generator.diagnostics import InputError, Problem, Report
from generator.i18n.languages import ENGLISH
from generator.kit import Progress, Written
from generator.kit.options import Options, language, listed, parse
from generator.kit.project import Source
from generator.kit.records import Request
from generator.templates import BUNDLED, SPEC_NAME

__all__ = ["Game", "InputError", "Problem", "load"]


def load(path: str | PathLike[str] | None = None) -> "Game":
    """Opens the game at the path, or the bundled game if there is no path.

    A file that is no valid spec raises InputError, with its `problems`.
    """
    source = Source(BUNDLED / SPEC_NAME, BUNDLED) if path is None else Source.find(Path(path).absolute())
    source.open(Report())
    return Game(source)


@dataclass(frozen=True)
class Game:
    """A spec with the files beside it. Each call reads them anew, and depends on no earlier call."""

    _source: Source

    def check(self) -> list[Problem]:
        """Gives the game's errors and warnings, or an empty list if there are none."""
        report = Report()
        with report.collecting():
            last_answer.check(self._source, report)
        return report.problems

    def score(
        self, cards: str | Iterable[str], *, best: bool = False, decks: int = 1, lang: str | None = ENGLISH
    ) -> Verdict:
        """Scores the cards as one meld, or with `best` splits them into the melds that score most."""
        code = language(str(lang or ENGLISH), "lang")
        decks = parse("decks", decks) or 1
        verdict, _ = score(self._source, listed(cards), decks, code, Report(), best=best)
        return verdict

    def build(
        self,
        *parts: str | Iterable[str] | None,
        out: str | PathLike[str] | None = "output",
        lang: str | Iterable[str] | None = (),
        report: Report | None = None,
        progress: Progress | None = None,
        zip: bool = False,
        **options: object,
    ) -> list[Written]:
        """Builds the parts into the folder `out`, and gives the files.

        The options are those of `ashes build`, such as paper="letter" or card_size="59x91". None stands for the
        default. A wrong option raises ValueError, and wrong input raises InputError. Warnings go to the `report`.
        """
        names = tuple(name for part in parts for name in listed(part))
        codes = tuple(language(code, "lang") for code in listed(lang))
        request = Request("build", names, Options.typed(**options), codes, zip=zip)
        # A report that is used again may hold errors of an earlier call.
        with (report or Report()).apart() as fresh:
            return last_answer.build(self._source, request, Path("output" if out is None else out), fresh, progress)
