"""Three questions, and which files answer each combination of them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import NamedTuple

from generator.layout.geometry import DoesNotFitError, Size
from generator.layout.paper import PAPERS, Paper, book_papers
from generator.publish.output import Output

USUAL_PAPERS, SIDES, USUAL_STYLES = ("a4", "letter"), ("two", "one"), ("color", "light", "mono")
TONIGHT = ("cards", "leaflet")  # the fewest files to play with, in printing order
KIT = ("reference", "markers", "box", "booklet", "board-tiles", "poster", "board-sheet", "rulebook", "rulebook-html")


class Choice(NamedTuple):
    paper: str
    sides: str
    style: str

    @property
    def arguments(self) -> list[str]:
        """Of the build that makes it."""
        given = {"--paper": self.paper, "--layout": "duplex" if self.sides == "two" else "fold", "--style": self.style}
        return [word for option in given.items() if option[1] not in ("a4", "duplex", "color") for word in option]

    def is_served_by(self, output: Output) -> bool:
        answers = self._asdict() | {"sheet": _sheet_for(self.paper)}
        return bool(output.suits) and all(answers.get(key, value) == value for key, value in output.suits.items())


@cache
def _sheet_for(key: str) -> str:
    """What booklet and leaflet are printed on by someone who has this paper."""
    with suppress(DoesNotFitError, ValueError, TypeError):
        paper = PAPERS.get(key) or Paper(key, Size(*map(float, key.split("x"))))
        return book_papers(paper)[1].key
    return key


def choices(outputs: Sequence[Output]) -> list[Choice]:
    """The usual ones, and those of any other paper or style that has been built."""
    papers = dict.fromkeys([*USUAL_PAPERS, *sorted(o.suits["paper"] for o in outputs if "paper" in o.suits)])
    styles = dict.fromkeys([*USUAL_STYLES, *sorted(o.suits["style"] for o in outputs if "style" in o.suits)])
    return [Choice(*answers) for answers in product(papers, SIDES, styles)]


def latest_choice(outputs: Sequence[Output]) -> Choice:
    """What the newest files were built for."""
    answers = {key: value for output in reversed(outputs) for key, value in output.suits.items()}
    return Choice(
        answers.get("paper", answers.get("sheet", "a4")), answers.get("sides", "two"), answers.get("style", "color")
    )


def files_for(choice: Choice, outputs: Sequence[Output]) -> Iterator[Output]:
    """The first of each kind that serves the choice. Fronts and backs that are files of their own go together."""
    serving = [output for output in outputs if choice.is_served_by(output)]
    for kind in (*TONIGHT, *KIT):
        own = [output for output in serving if output.kind == kind]
        is_half = own and own[0].suits.get("layout") in ("fronts", "backs")
        for layout in ("fronts", "backs") if is_half else (None,):
            yield from [output for output in own if layout in (None, output.suits.get("layout"))][:1]
