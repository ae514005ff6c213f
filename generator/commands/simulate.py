"""Lets bots play, and compares the spec's solo ranks with the results that they reach."""

from statistics import pstdev

from generator.diagnostics import Report
from generator.i18n.text import SpecText
from generator.kit import Progress
from generator.rules import simulation
from generator.rules.simulation import Summary
from generator.spec.game import Spec
from generator.validator.material import check_draw

# The share of the games that should reach each of five ranks. Any other number of ranks is spread along these.
REACHED_BY = (0.95, 0.75, 0.5, 0.1, 0.01)
_FEWEST_GAMES_TO_JUDGE = 20

Ranks = list[tuple[SpecText, int]]  # the name of each rank, and the result that it should begin at


def simulate(spec: Spec, players: int, games: int, seed: int, report: Report, bar: Progress) -> tuple[Summary, Ranks]:
    """Plays the games. Gives their summary, and for one player also the ranks that they suggest.

    The spec's examples need not agree with the rules, as this command is for trying out new rules.
    """
    check_draw(spec, report)
    report.stop_on_errors()
    summary = simulation.simulate(spec.rules, players, games, seed, lambda done: bar(done, games))
    ranks = _solo_ranks(spec, summary, report) if players == 1 else []
    return summary, ranks


def _solo_ranks(spec: Spec, summary: Summary, report: Report) -> Ranks:
    """Gives the ranks that the games suggest, and notes each rank of the spec that is far from its suggestion."""
    ranks = sorted(spec.solo_ranks, key=lambda rank: rank.at_least)
    names = [rank.name for rank in ranks] or [SpecText(f"Rank {number}") for number in range(1, len(REACHED_BY) + 1)]
    results = [summary.solo_result(_share(index, len(names))) for index in range(len(names))]
    # A rank may be off by one point plus half a standard deviation, and by more if there were few games.
    tolerance = 1 + pstdev(summary.solo_results) * (0.5 + 5 / summary.games**0.5)
    for rank, result in zip(ranks, results, strict=False):
        if abs(rank.at_least - result) > tolerance and summary.games >= _FEWEST_GAMES_TO_JUDGE:
            message = f"the rank {rank.name} begins at {rank.at_least}, but these games suggest {result}"
            report.note(message, "Copy the solo_ranks that this command prints.", rank.where("at_least"))
    return list(zip(names, results, strict=True))


def _share(index: int, count: int) -> float:
    """Gives the share of the games that should reach rank `index` of `count`, interpolated from REACHED_BY."""
    fraction = index / (count - 1) if count > 1 else 0.5
    place = (len(REACHED_BY) - 1) * fraction
    below = min(int(place), len(REACHED_BY) - 2)
    return REACHED_BY[below] + (place - below) * (REACHED_BY[below + 1] - REACHED_BY[below])
