"""The command that says what an edit has changed."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli import console, options
from generator.cli.console import ProgressBar, say

if TYPE_CHECKING:
    from generator.downloads.commands import Commands
    from generator.proofreading.reprint import Reprint


@click.command()
@options.last_spec
@options.out
@options.lang
@options.strict
@click.option("--watch", is_flag=True, help="Renew the page whenever a file is saved.")
@options.as_json
@options.as_usage
def proofread(spec: Path | None, out: Path, languages: Sequence[str], strict: bool, watch: bool, as_json: bool) -> None:
    """Show all languages side by side, what has changed since the last build, and what to print again."""
    from generator.commands.proofread import proofread
    from generator.commands.watch import changes
    from generator.downloads.commands import Commands
    from generator.kit.records import last_spec

    source = options.find_source(spec or last_spec(out))
    rounds = changes(source) if watch else [None]
    for _ in rounds:
        with console.command(strict=strict, as_json=as_json, carry_on=watch) as report, ProgressBar("Drawing") as bar:
            page, reprints = proofread(source, languages, out, report, bar)
        if report.ok:
            answers = [
                _answer(code, reprint, Commands(out, source.as_typed, code)) for code, reprint in reprints.items()
            ]
            if as_json:
                console.print_json(console.files_as_json([page], report) | {"reprint": answers})
            say(f"Since the last build, in {source.path}:")
            for (code, reprint), answer in zip(reprints.items(), answers, strict=True):
                say(f"  {code}: {_summary(reprint)}")
                if answer["command"]:
                    say(f"    {answer['command']}")
            say(f"Open {page.path} for the sheets to print, the words and the look.")
        if watch:
            say("Watching for changes. Ctrl-C stops.")


def _answer(code: str, reprint: "Reprint", commands: "Commands") -> dict[str, object]:
    """Gives what to print again in one language, as --json shows it."""
    return {
        "lang": code,
        "built": reprint.is_built,
        "all_cards": reprint.has_new_back,
        "cards": reprint.cards,
        "removed_cards": list(reprint.gone),
        "command": reprint.for_cards(commands),
        "sheets": {sheets.record.path: sheets.numbers for sheets in reprint.sheets},
        "not_compared": [record.path for record in reprint.uncompared],
    }


def _summary(reprint: "Reprint") -> str:
    """Gives what to print again in one language, as one line for the terminal."""
    if not reprint.is_built:
        return "nothing was built, so there is nothing to compare"
    found = []
    if reprint.has_new_back:
        found.append("the back has changed, so print all cards again")
    if reprint.cards:
        found.append(f"cards to print again: {', '.join(reprint.cards)}")
    if reprint.gone:
        found.append(f"cards to take out: {', '.join(reprint.gone)}")
    if reprint.sheets:
        found.append(f"sheets have changed in: {', '.join(sheets.record.kind for sheets in reprint.sheets)}")
    if reprint.uncompared:
        found.append(f"files that cannot be compared: {len(reprint.uncompared)}")
    summary = "; ".join(found) or "nothing has changed"
    if reprint.has_other_files:
        summary += " (files that were built with other options are not compared)"
    return summary
