"""Checks that each example scores what it says, that each pattern has an example, and that table and ranks fit."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import wording
from generator.diagnostics import Report, Where
from generator.i18n.words import Words
from generator.rules.cards import Card
from generator.rules.melds import Meld, NoMeld, score
from generator.rules.table import Pattern
from generator.spec.game import Spec
from generator.spec.play import Example, PatternEntry

_RANKS_OF_THE_ORIGINAL = {19, 38, 52, 59, 67}  # as `ashes init` copies them


class ScoredExample(NamedTuple):
    cards: tuple[Card, ...]
    result: Meld | NoMeld


def score_example(spec: Spec, example: Example, report: Report) -> ScoredExample:
    """Scores an example, and reports an error if it states other points."""
    cards = spec.read_cards(example.cards, example.where("cards"))
    result = score(spec.rules, cards)
    if isinstance(result, Meld):
        line = next(row.where("points") for row in spec.melds if row.order == result.order.number)
        points = result.order.points
        why = f"It is a meld of order {result.order.number}, whose points are set at {line}."
    else:
        points = 0
        why = f"It is no meld: {wording.why_no_meld(Words(), result)}."
    check_points(" ".join(map(str, cards)), example.points, points, why, example.where(), report)
    return ScoredExample(cards, result)


def check_points(what: str, stated: int, computed: int, why: str, where: Where | None, report: Report) -> None:
    """Reports an error if the stated points are not the computed points. `what` names the example."""
    if stated != computed:
        message = f"{what}: stated {wording.points(Words(), stated)}, but the rules give {computed}"
        report.error(message, f"{why} Correct the example or the table.", where)


def check_coverage(spec: Spec, examples: Sequence[ScoredExample], report: Report) -> None:
    """Reports an error for each pattern of the table that no example shows."""
    shown = {(result.order.number, result.pattern) for _, result in examples if isinstance(result, Meld)}
    for row in spec.melds:
        for entry in row.patterns:
            if (row.order, entry.pattern) not in shown:
                cards = wording.pattern_cards(Words(), entry.pattern)
                hint = "Add one under `examples`, with cards that no row with more points would claim."
                report.error(f"order {row.order} has no example for {cards}", hint, entry.where())


def check_table(spec: Spec, report: Report) -> None:
    """Notes what the engine can play, but a rulebook could not explain."""
    _check_rises(spec, report)
    _check_hand_size(spec, report)
    _check_repeats(spec, report)


def _check_rises(spec: Spec, report: Report) -> None:
    """Notes each exchange that raises a meld's order but lowers its points."""
    for before, after in dict.fromkeys(spec.rules.swaps):
        if after.number < before.number and after.points < before.points:
            message = f"a meld that rises from order {before.number} to order {after.number} loses points"
            where = next(row.where("points") for row in spec.melds if row.order == before.number)
            report.note(message, "Let the points fall as the order's number grows.", where)


def _check_hand_size(spec: Spec, report: Report) -> None:
    """Notes if a player can never hold enough cards for any meld."""
    most = spec.turn.hand_limit + spec.turn.draw
    if all(pattern.size > most for _, pattern in spec.rules.patterns):
        message = f"nobody can score: a player never holds more than {most} cards, and every meld has more"
        report.note(message, "Raise `hand_limit` or `draw`, or add a smaller pattern.", spec.turn.where("hand_limit"))


def _check_repeats(spec: Spec, report: Report) -> None:
    """Notes each pattern that is in the table twice."""
    first: dict[Pattern, PatternEntry] = {}
    for row in spec.melds:
        for entry in row.patterns:
            earlier = first.setdefault(entry.pattern, entry)
            if earlier is not entry:
                message = f"the pattern {wording.pattern_cards(Words(), entry.pattern)} is in the table twice"
                report.note(message, f"Delete it here or at {earlier.where()}.", entry.where())


def check_solo_ranks(spec: Spec, report: Report) -> None:
    """Notes if a variant still has the solo ranks of the original game."""
    results = {rank.at_least for rank in spec.solo_ranks}
    if results and results <= _RANKS_OF_THE_ORIGINAL and spec.changed.variant:
        hint = "Run `ashes simulate --players 1 --games 2000` on this spec, and copy the solo_ranks that it prints."
        report.note("the solo ranks were set for the original game, not this variant", hint, spec.where("solo_ranks"))
