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

        check(source := options.find_source(spec), report)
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
    melds, left, reason = verdict.melds, verdict.left, verdict.reason
    if as_json:
        laid = [{"cards": _names(m.cards), "order": m.order.number, "points": m.order.points} for m in melds]
        console.print_json(
            {"points": verdict.points, "melds": laid, "left": _names(left), **({"reason": reason} if reason else {})}
        )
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
        result = {key: value for key, value in asdict(summary).items() if key not in ("turns", "scores")}
        result |= {"turns_per_player": summary.mean_turns / players, "fair_share": summary.fair_share}
        result |= {"solo_ranks": [{"name": str(name), "at_least": least} for name, least in ranks]} if ranks else {}
        console.print_json(result | {"margins": summary.margins._asdict()})
    else:
        _print_summary(summary, game.rules.decks_for(players))
        if ranks:
            click.echo("\nFor the spec, these games suggest:\nsolo_ranks:")
        for name, least in ranks:
            click.echo(f"  - {{name: {json.dumps(name.as_typed, ensure_ascii=False)}, at_least: {least}}}")


def _print_summary(summary: "Summary", decks: int) -> None:
    from generator.commands.simulate import REACHED_BY

    games, margins = summary.games, summary.margins
    click.echo(f"Games: {games}   Players: {summary.players}   Decks: {decks}")
    stalls = f"{summary.ended_by_stall} ({summary.ended_by_stall / games:.1%} ± {margins.ended_by_stall:.1%})"
    click.echo(f"Ended by stall: {stalls}   Exchanges per game: {summary.exchanges / games:.2f}")
    click.echo("± is the margin of error at 95% confidence.")
    each = f"{summary.mean_turns / summary.players:.1f} per player"
    _chart(
        f"Turns per game, mean {summary.mean_turns:.1f}{_margin(margins.mean_turns)}, or {each}",
        _histogram(summary.turns),
        ".1%",
    )
    _chart(
        f"Score per player, mean {summary.mean_score:.1f}{_margin(margins.mean_score)}",
        _histogram(summary.scores),
        ".1%",
    )
    _chart(
        "Melds per game", {f"order {order}": count / games for order, count in summary.melds_by_order.items()}, ".2f"
    )
    wins = {f"seat {seat}": count / games for seat, count in enumerate(summary.wins_by_seat, 1)}
    notes = [f" ± {margin:>5.1%}" for margin in margins.wins_by_seat]
    _chart(f"Wins by seat, shared ones included; the fair share is {summary.fair_share:.1%}", wins, ".1%", notes)
    if summary.players == 1:
        click.echo("\nSolo result, points minus turns")
        for share in REACHED_BY:
            click.echo(f"  {share:>4.0%} of the games reach {summary.solo_result(share)}")


def _margin(margin: float | None) -> str:
    return "" if margin is None else f" ± {margin:.2f}"


def _histogram(values: Sequence[int]) -> dict[str, float]:
    lowest, width = min(values), (max(values) - min(values)) // _HISTOGRAM_ROWS + 1
    counts = Counter((value - lowest) // width for value in values)
    starts = {row: lowest + row * width for row in range(max(counts) + 1)}
    return {
        f"{start}-{start + width - 1}" if width > 1 else str(start): counts[row] / len(values)
        for row, start in starts.items()
    }


def _chart(title: str, rows: Mapping[str, float], form: str, notes: Sequence[str] = ()) -> None:
    click.echo(f"\n{title}")
    for (label, value), note in zip(rows.items(), notes or [""] * len(rows), strict=True):
        bar = console.bar(value / (max(rows.values()) or 1), sys.stdout)
        click.echo(f"  {label:>8}  {value:>6{form}}{note}  {bar}".rstrip())


def _names(cards: Iterable[object]) -> list[str]:
    return [str(card) for card in cards]
