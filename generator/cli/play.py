"""The commands that ask the rules engine."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import console, options
from generator.kit.options import MAX_DECKS, listed

if TYPE_CHECKING:
    from generator.commands.score import Verdict
    from generator.commands.simulate import Ranks
    from generator.rules.simulation import Summary

_HISTOGRAM_ROWS = 8


@click.command()
@options.spec
@options.strict
@options.as_json
def check(spec: Path | None, strict: bool, as_json: bool) -> None:
    """Check the spec, its pictures, fonts, themes and catalogs, replay every example, and lay out every piece."""
    with console.command(strict=strict, as_json=as_json) as report:
        from generator.commands.last_answer import check

        source = options.find_source(spec)
        check(source, report)
    console.say(f"{source.path} agrees with the rules: every example has been played through.")
    if as_json:
        console.print_json({"ok": True, "problems": console.problems_as_json(report)})


@click.command()
@click.argument("typed", nargs=-1, required=True, metavar="CARD...")
@click.option("--best", is_flag=True, help="Split the cards into the melds that score most.")
@click.option("--decks", type=click.IntRange(1, MAX_DECKS), default=1, metavar="N", help="Decks in play.")
@click.option(
    "--lang", type=options.language, default="en", metavar="de", help="The language of the answer. Default: en."
)
@options.spec
@options.as_json
def score(typed: Sequence[str], best: bool, decks: int, lang: str, spec: Path | None, as_json: bool) -> None:
    """Score cards, typed like A1 A2 A3 orbit. A joker is shuttle, orbit or joker."""
    with console.command(as_json=as_json) as report:
        from generator.commands.score import answer, score

        verdict, words = score(options.find_source(spec), listed(typed), decks, lang, report, best=best)
        lines = answer(verdict, words, best=best)
    if as_json:
        console.print_json(_verdict_as_json(verdict))
    else:
        click.echo("\n".join(lines))


@click.command()
@click.option("--players", type=click.IntRange(1, 20), default=4, metavar="N", help="Default: 4.")
@click.option("--games", type=click.IntRange(1, 1_000_000), default=1000, metavar="N", help="Default: 1000.")
@click.option("--seed", type=int, default=1, metavar="N", help="The same seed plays the same games. Default: 1.")
@options.spec
@options.as_json
def simulate(players: int, games: int, seed: int, spec: Path | None, as_json: bool) -> None:
    """Let bots play whole games, to see what the rules do."""
    with console.command(as_json=as_json) as report, console.ProgressBar("Playing") as bar:
        from generator.commands.simulate import simulate

        game = options.find_source(spec).open(report).spec
        summary, ranks = simulate(game, players, games, seed, report, bar)
    if as_json:
        console.print_json(_summary_as_json(summary, players, ranks))
    else:
        _print_summary(summary, game.rules.decks_for(players))
        _print_ranks(ranks)


def _verdict_as_json(verdict: "Verdict") -> dict[str, object]:
    melds = [
        {"cards": _names(meld.cards), "order": meld.order.number, "points": meld.order.points} for meld in verdict.melds
    ]
    result: dict[str, object] = {"points": verdict.points, "melds": melds, "left": _names(verdict.left)}
    if verdict.reason:
        result["reason"] = verdict.reason
    return result


def _summary_as_json(summary: "Summary", players: int, ranks: "Ranks") -> dict[str, object]:
    result = {key: value for key, value in asdict(summary).items() if key not in ("turns", "scores")}
    result["turns_per_player"] = summary.mean_turns / players
    result["fair_share"] = summary.fair_share
    if ranks:
        result["solo_ranks"] = [{"name": str(name), "at_least": least} for name, least in ranks]
    result["margins"] = summary.margins._asdict()
    return result


def _print_summary(summary: "Summary", decks: int) -> None:
    from generator.commands.simulate import REACHED_BY

    games = summary.games
    margins = summary.margins
    click.echo(f"Games: {games}   Players: {summary.players}   Decks: {decks}")
    stalls = f"{summary.ended_by_stall} ({summary.ended_by_stall / games:.1%} ± {margins.ended_by_stall:.1%})"
    click.echo(f"Ended by stall: {stalls}   Exchanges per game: {summary.exchanges / games:.2f}")
    click.echo("± is the margin of error at 95% confidence.")

    each = f"{summary.mean_turns / summary.players:.1f} per player"
    turns_title = f"Turns per game, mean {summary.mean_turns:.1f}{_margin(margins.mean_turns)}, or {each}"
    _chart(turns_title, _histogram(summary.turns), ".1%")

    scores_title = f"Score per player, mean {summary.mean_score:.1f}{_margin(margins.mean_score)}"
    _chart(scores_title, _histogram(summary.scores), ".1%")

    melds = {f"order {order}": count / games for order, count in summary.melds_by_order.items()}
    _chart("Melds per game", melds, ".2f")

    wins = {f"seat {seat}": count / games for seat, count in enumerate(summary.wins_by_seat, 1)}
    notes = [f" ± {margin:>5.1%}" for margin in margins.wins_by_seat]
    _chart(f"Wins by seat, shared ones included; the fair share is {summary.fair_share:.1%}", wins, ".1%", notes)

    if summary.players == 1:
        click.echo("\nSolo result, points minus turns")
        for share in REACHED_BY:
            click.echo(f"  {share:>4.0%} of the games reach {summary.solo_result(share)}")


def _print_ranks(ranks: "Ranks") -> None:
    """Prints the suggested ranks as YAML, to be pasted into the spec."""
    if ranks:
        click.echo("\nFor the spec, these games suggest:\nsolo_ranks:")
    for name, least in ranks:
        click.echo(f"  - {{name: {json.dumps(name.as_typed, ensure_ascii=False)}, at_least: {least}}}")


def _margin(margin: float | None) -> str:
    return "" if margin is None else f" ± {margin:.2f}"


def _histogram(values: Sequence[int]) -> dict[str, float]:
    """Sorts the values into ranges of equal width, and gives the share of each range by its label."""
    lowest = min(values)
    width = (max(values) - lowest) // _HISTOGRAM_ROWS + 1
    counts = Counter((value - lowest) // width for value in values)
    shares = {}
    for row in range(max(counts) + 1):
        start = lowest + row * width
        label = f"{start}-{start + width - 1}" if width > 1 else str(start)
        shares[label] = counts[row] / len(values)
    return shares


def _chart(title: str, rows: Mapping[str, float], form: str, notes: Sequence[str] = ()) -> None:
    """Prints a bar for each row. `form` is the format of the values, and each of `notes` follows its row's value."""
    click.echo(f"\n{title}")
    largest = max(rows.values(), default=0) or 1  # all values may be 0
    for (label, value), note in zip(rows.items(), notes or [""] * len(rows), strict=True):
        bar = console.bar(value / largest, sys.stdout)
        click.echo(f"  {label:>8}  {value:>6{form}}{note}  {bar}".rstrip())


def _names(cards: Iterable[object]) -> list[str]:
    return [str(card) for card in cards]
