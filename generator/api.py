"""seventh-ashes for scripts. The command line uses it too; docs/api.md is its manual."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path

from generator.commands import Progress, Written
from generator.commands.score import Verdict, judge
from generator.diagnostics import InputError, Problem, Report
from generator.i18n.languages import ENGLISH
from generator.i18n.words import Words
from generator.kit.options import PARTS, Options, language, listed, one_of, parse
from generator.kit.source import Source
from generator.spec.game import Spec
from generator.templates import BUNDLED, SPEC_NAME

__all__ = ["Game", "InputError", "Problem", "load"]


def load(path: str | PathLike[str] | None = None) -> "Game":
    """Without a path, the bundled game. A file that is no valid spec raises InputError, with its `problems`."""
    game = Game(Source(BUNDLED / SPEC_NAME, BUNDLED) if path is None else Source.find(Path(path)))
    game._spec  # noqa: B018 - reading it is the check
    return game


@dataclass(frozen=True)
class Game:
    """A spec with the files beside it. `check` and `build` read them anew each time."""

    _source: Source
    _report: Report = field(default_factory=Report)  # for the warnings of reading the spec
    _languages: dict[str, Words] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def _spec(self) -> Spec:
        return self._source.load(self._report)

    def _words(self, lang: str) -> Words:
        (code,) = self._source.languages([language(lang, "lang")])
        if code not in self._languages:
            self._languages[code] = self._source.words(code, self._spec, self._report)
        self._report.stop_on_errors()
        return self._languages[code]

    def check(self) -> list[Problem]:
        """Errors and warnings; an empty list if there are none."""
        from generator.commands.check import check

        report = Report()
        with report.collecting():
            check(self._source, [], report)
        return report.problems

    def score(self, cards: str | Iterable[str], *, best: bool = False, decks: int = 1, lang: str = ENGLISH) -> Verdict:
        """The cards as one meld, or with `best` split into the melds that score most."""
        if not (names := listed([cards] if isinstance(cards, str) else cards)):
            raise InputError.of("no cards were named", "Type them like A1 A2 A3 orbit.")
        return judge(self._spec, names, parse("decks", decks), best=best, words=self._words(lang))

    def build(
        self,
        *parts: str,
        out: str | PathLike[str] = "output",
        lang: str | Iterable[str] = (),
        report: Report | None = None,
        progress: Progress = lambda done, total: None,
        **options: object,
    ) -> list[Written]:
        """The options are those of `ashes build`, such as paper="letter" or card_size="59x91".

        A wrong one raises ValueError, and wrong input InputError. Warnings go to the `report`.
        """
        from generator.commands.build import build

        if options.get("style") is not None:
            options["style"] = self._source.style(str(options["style"]))
        chosen = [one_of(part, PARTS, "part") for part in parts]
        languages = [language(code, "lang") for code in listed([lang] if isinstance(lang, str) else lang)]
        return build(self._source, chosen, languages, Options.typed(**options), Path(out), report or Report(), progress)
