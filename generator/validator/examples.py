"""Every example scores what its author says, and every pattern has an example."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import wording
from generator.diagnostics import Report, Where
from generator.i18n.words import Words
from generator.rules.cards import Card
from generator.rules.melds import Meld, NoMeld, score
from generator.spec.game import Spec
from generator.spec.play import Example


class ScoredExample(NamedTuple):
    cards: tuple[Card, ...]
    result: Meld | NoMeld


def score_example(spec: Spec, example: Example, report: Report) -> ScoredExample:
    cards = spec.read_cards(example.cards, example.where("cards"))
    result = score(spec.rules, cards)
    if isinstance(result, Meld):
        line = next(row.where("points") for row in spec.melds if row.order == result.order.number)
        points, why = (
            result.order.points,
            f"It is a meld of order {result.order.number}, whose points are set at {line}.",
        )
    else:
        points, why = 0, f"It is no meld: {wording.why_no_meld(Words(), result)}."
    check_points(" ".join(map(str, cards)), example.points, points, why, example.where(), report)
    return ScoredExample(cards, result)


def check_points(what: str, stated: int, computed: int, why: str, where: Where | None, report: Report) -> None:
    if stated != computed:
        message = f"{what}: stated {wording.points(Words(), stated)}, but the rules give {computed}"
        report.error(message, f"{why} Correct the example or the table.", where)


def check_coverage(spec: Spec, examples: Sequence[ScoredExample], report: Report) -> None:
    shown = {(result.order.number, result.pattern) for _, result in examples if isinstance(result, Meld)}
    for row in spec.melds:
        for entry in row.patterns:
            if (row.order, entry.pattern) not in shown:
                cards = wording.pattern_cards(Words(), entry.pattern)
                hint = "Add one under `examples`, with cards that no row with more points would claim."
                report.error(f"order {row.order} has no example for {cards}", hint, entry.where())
