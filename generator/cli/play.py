"""The commands that ask the rules engine."""

import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import console, options
from generator.diagnostics import InputError

if TYPE_CHECKING:
    from generator.rules.simulation import Summary
    from generator.rules.table import Rules

_HISTOGRAM_ROWS = 8


@click.command()
@options.spec
@options.strict
@options.as_json
def check(spec: Path | None, strict: bool, as_json: bool) -> None:
    """Check the spec, its pictures, fonts and catalogs, and replay every example."""
    with console.command(strict=strict, as_json=as_json) as report:
        from generator.commands.check import check

        checked = check(options.find_source(spec), [], report)
    proof = checked.proof
    worked = len(proof.exchanges) + bool(proof.turn) + bool(proof.final_scoring)
    console.say(
        f"{checked.source.path} agrees with the rules. Examples: {len(proof.examples)} scored, {worked} replayed."
    )
    if as_json:
        console.print_json({"ok": True, "problems": console.problems_as_json(report)})


@click.command()
@click.argument("typed", nargs=-1, required=True, metavar="CARD...")
@click.option("--best", is_flag=True, help="Split the cards into the melds that score most.")
@click.option("--decks", type=click.IntRange(1, options.MAX_DECKS), default=1, metavar="N", help="Decks in play.")
@options.spec
@options.as_json
def score(typed: Sequence[str], best: bool, decks: int, spec: Path | None, as_json: bool) -> None:
    """Score cards, typed like A1 A2 A3 orbit. A joker is shuttle, orbit or joker."""
    with console.command(as_json=as_json) as report:
        from generator import wording
        from generator.commands.score import judge
        from generator.i18n.words import Words

        if not (names := options.listed(typed)):
            raise InputError.of("no cards were named", "Type them like A1 A2 A3 orbit.")
        melds, left, reason = judge(options.find_source(spec).load(report), names, decks, best=best)
    points, words = sum(meld.order.points for meld in melds), Words()
    if as_json:
        laid = [{"cards": _names(m.cards), "order": m.order.number, "points": m.order.points} for m in melds]
        console.print_json(
            {"points": points, "melds": laid, "left": _names(left), **({"reason": reason} if reason else {})}
        )
        return
    for meld in melds:
        click.echo(
            f"{wording.points(words, meld.order.points)} (order {meld.order.number}): {' '.join(_names(meld.cards))}"
        )
    if reason:
        click.echo(f"0 points: {reason}")
    elif best:
        click.echo(f"Left over: {' '.join(_names(left)) or 'nothing'}\nIn all: {wording.points(words, points)}")


@click.command()
@click.option("--players", type=click.IntRange(1, 20), default=4, metavar="N", help="Default: 4.")
@click.option("--games", type=click.IntRange(1, 1_000_000), default=1000, metavar="N", help="Default: 1000.")
@click.option("--seed", type=int, default=1, metavar="N", help="The same seed plays the same games. Default: 1.")
@options.spec
@options.as_json
def simulate(players: int, games: int, seed: int, spec: Path | None, as_json: bool) -> None:
    """Let bots play whole games, to see what the rules do."""
    with console.command(as_json=as_json) as report:
        from dataclasses import asdict

        from generator.rules.simulation import simulate

        rules, progress = options.find_source(spec).load(report).rules, console.ProgressBar("Playing")
        summary = simulate(rules, players, games, seed, lambda done: progress(done, games))
    if as_json:
        console.print_json({key: value for key, value in asdict(summary).items() if key not in ("turns", "scores")})
    else:
        _print_summary(summary, rules)


def _print_summary(summary: "Summary", rules: "Rules") -> None:
    games = summary.games
    click.echo(f"Games: {games}   Players: {summary.players}   Decks: {rules.decks_for(summary.players)}")
    click.echo(f"Ended by stall: {summary.ended_by_stall}   Exchanges per game: {summary.exchanges / games:.2f}")
    _chart(f"Turns per game, mean {summary.mean_turns:.1f}", _histogram(summary.turns), ".1%")
    _chart(f"Score per player, mean {summary.mean_score:.1f}", _histogram(summary.scores), ".1%")
    _chart(
        "Melds per game", {f"order {order}": count / games for order, count in summary.melds_by_order.items()}, ".2f"
    )
    wins = {f"seat {seat}": count / games for seat, count in enumerate(summary.wins_by_seat, 1)}
    _chart("Wins by seat, shared ones included", wins, ".1%")
    if summary.players == 1:
        results = sorted(points - turns for points, turns in zip(summary.scores, summary.turns, strict=True))
        click.echo("\nSolo result, points minus turns")
        for share in (0.05, 0.25, 0.5, 0.9, 0.99):
            click.echo(f"  {1 - share:>4.0%} of the games reach {results[int(share * games)]}")


def _histogram(values: Sequence[int]) -> dict[str, float]:
    lowest, width = min(values), (max(values) - min(values)) // _HISTOGRAM_ROWS + 1
    counts = Counter((value - lowest) // width for value in values)
    starts = {row: lowest + row * width for row in range(max(counts) + 1)}
    return {
        f"{start}-{start + width - 1}" if width > 1 else str(start): counts[row] / len(values)
        for row, start in starts.items()
    }


def _chart(title: str, rows: Mapping[str, float], form: str) -> None:
    click.echo(f"\n{title}")
    for label, value in rows.items():
        bar = console.bar(value / (max(rows.values()) or 1), sys.stdout)
        click.echo(f"  {label:>8}  {value:>6{form}}  {bar}".rstrip())


def _names(cards: Iterable[object]) -> list[str]:
    return [str(card) for card in cards]
