"""The commands that write files."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from generator.cli import console, options
from generator.cli.console import ProgressBar, say
from generator.diagnostics import Report
from generator.i18n.languages import is_english
from generator.kit import Written
from generator.kit.options import Options
from generator.layout.paper import USUAL_MARGIN
from generator.shell import command_line

_MOST_LISTED = 20  # files of one folder
_ALWAYS_COUNTED = ("faces", "booklet")  # the folders that kit/exports/ fills with a picture for each card or page


def _refuse_stray_cards(parts: Sequence[str], only: Sequence[str]) -> None:
    """Refuses `--only A1 A2` without quotes, where A2 would be taken for a part."""
    from generator.kit.kinds import PARTS_AND_KINDS

    if strays := [word for word in parts if word.lower() not in PARTS_AND_KINDS]:
        example = f": {command_line(['--only', ' '.join([*only, *strays])])}" if len(only) == 1 else "."
        raise click.UsageError(f"Put the cards in quotes{example}")


@click.command()
@click.argument("parts", nargs=-1, metavar="[PART]...")
@options.spec
@options.out
@options.lang
@options.paper
@options.style
@options.parsed(
    "layout", "[duplex|fold|fronts|backs]", "Backs on the reverse, below a fold, or apart. Default: duplex."
)
@options.flip
@options.parsed("back_offset", "X,Y", "Move the backs right and down.")
@options.parsed("bleed", "MM", "Around every card. Default: 0, neighbors share a cut.")
@options.parsed("margin", "MM", f"What the printer cannot reach. Default: {USUAL_MARGIN:g}.")
@options.parsed("marks", "[corners|edges|outline]", "Where cuts are marked on the fronts. Default: corners.")
@options.parsed("card_size", "[poker|bridge|WxH]", "Default: poker, 63x88.")
@options.parsed("decks", "N", "Decks to print.")
@click.option(
    "--only", multiple=True, metavar="A1,Eclipse", help="Print just these cards, by id or name, or `reference`."
)
@click.option("--sleeves", is_flag=True, help="Make the box for cards in sleeves.")
@options.parsed("stack_height", "MM", "Of one finished deck, for the box.")
@click.option("--zip", is_flag=True, help="Also pack each language into one file, with its instructions.")
@options.strict
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
@options.as_json
@options.as_usage
def build(
    parts: Sequence[str],
    spec: Path | None,
    out: Path,
    languages: Sequence[str],
    only: Sequence[str],
    strict: bool,
    watch: bool,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Make the files to print. A PART is cards, board, rulebook or extras, or one kind of file, such as leaflet.

    The default is all. A length is millimeters, or ends in cm or in.
    """
    from generator.api import Game
    from generator.commands.watch import changes

    if only:
        _refuse_stray_cards(parts, only)
    source = options.find_source(spec)
    rounds = changes(source) if watch else [None]
    for _ in rounds:
        with (
            console.command(strict=strict, as_json=as_json, carry_on=watch) as report,
            ProgressBar("Building") as bar,
        ):
            files = Game(source).build(
                *parts, out=out, lang=languages, only=only or None, report=report, progress=bar, **chosen
            )
        if report.ok:
            _list_changes(files, report, as_json, source.path)
            (index,) = (file for file in files if file.kind == "index")
            say(f"Open {index.path} for previews, and for how to print, cut and fold.")
        if watch:
            say("Watching for changes. Ctrl-C stops.")


@click.command()
@options.paper
@options.flip
@options.parsed("back_offset", "X,Y", "Print a proof of this offset, with the scales around it.", "0,0")
@options.lang
@options.last_spec
@options.out
def calibrate(languages: Sequence[str], spec: Path | None, out: Path, **chosen: Any) -> None:
    """Make a sheet that measures --back-offset for your printer."""
    with console.command() as report:
        from generator.commands.calibrate import calibrate
        from generator.kit.records import last_spec

        source = options.find_source(spec or last_spec(out))
        files = calibrate(source, languages, Options.typed(**chosen), out, report)
    _list(files, "Print one of these, and follow the steps on it:")


@click.command()
@click.argument("target")
@options.spec
@options.out
@options.lang
@options.style
@options.parsed("card_size", "[poker|bridge|WxH]", "For pdf and png. Default: poker, 63x88.")
@click.option(
    "--icc", type=click.Path(path_type=Path), metavar="FILE", help="For pdf and meinspiel: make CMYK for this profile."
)
@click.option(
    "--deck-size",
    type=click.IntRange(1, 999),
    metavar="N",
    help="For meinspiel with --icc: fill up to N cards, with reference cards and then white ones.",
)
@click.option("--base-url", metavar="URL", help="For tts: the web address where you will put the pictures.")
@options.as_json
@options.as_usage
def export(target: str, spec: Path | None, out: Path, languages: Sequence[str], as_json: bool, **chosen: Any) -> None:
    """Make files to upload. TARGET is site, png, pdf, tts, or a shop, such as meinspiel."""
    with console.command(as_json=as_json) as report, ProgressBar("Exporting") as bar:
        from generator.commands.export import export
        from generator.kit.exports.targets import Export

        source = options.find_source(spec)
        files = export(source, Export(target, **chosen), languages, out, report, bar)
    _list_changes(files, report, as_json, source.path)


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--templates", is_flag=True, help="Also copy the templates, themes, fonts and catalogs.")
def init(folder: Path, templates: bool) -> None:
    """Copy the game into DIR, to edit it. Nothing is overwritten."""
    with console.command():
        from generator.commands.init import init

        written, kept = init(folder, with_templates=templates)
    for verb, paths in (("Wrote", written), ("Kept your", kept)):
        for path in paths:
            say(f"{verb} {path}")
    say(f"Edit {folder / 'cards.yaml'}, then run `ashes build` in that folder.")


@click.command()
@click.argument("code", type=options.language, metavar="LANG")
@options.spec
@options.as_json
def translate(code: str, spec: Path | None, as_json: bool) -> None:
    """Start the catalog of a language, or bring it up to date."""
    with console.command(as_json=as_json) as report:
        from generator.commands.translate import translate

        path, translated, stale, missing, by_piece = translate(options.find_source(spec), code, report)
    pieces = [{"piece": piece, "translated": sum(done), "total": len(done)} for piece, done in by_piece.items()]
    if as_json:
        problems = console.problems_as_json(report)
        console.print_json({"ok": True, "problems": problems, "path": str(path), "pieces": pieces})
    spec_option = ["--spec", str(spec)] if spec else []
    total = translated + stale + missing
    if is_english(code):
        say(f"{path}: {translated} of {total} messages reworded, {stale} stale. Those left empty stay as they are.")
    else:
        share = 100 * translated // total
        say(f"{path}: {translated} of {total} translated ({share}%), {stale} stale, {missing} missing.")
        for piece, done in by_piece.items():
            bar = console.bar(sum(done) / len(done), sys.stderr)
            say(f"  {piece:<12}{sum(done):>4} of {len(done):<4} {bar}".rstrip())
        say("Begin at the top of the file: its first part makes a playable game.")
        if missing or stale:
            say("A build warns of each entry that it needs and that is not finished, and then fails with --strict.")
    again = command_line(["ashes", "build", "--lang", code, *spec_option])
    say(f"Edit it with Poedit or a text editor, then run `{again}`.")


def _list_changes(files: Sequence[Written], report: Report, as_json: bool, spec: Path) -> None:
    """Lists the files that were left alone, and then the files that were written."""
    if as_json:
        console.print_json(console.files_as_json(files, report))
    for verb, is_changed in (("Left as they were", False), ("Wrote", True)):
        if listed := [file for file in files if file.changed == is_changed]:
            _list(listed, f"{verb}, from {spec}:")


def _list(files: Sequence[Written], heading: str) -> None:
    """Lists each file with its advice. A folder of many files gets one line, with their number."""
    counts = Counter(file.path.parent for file in files)
    counted = [folder for folder, count in counts.items() if count > _MOST_LISTED or folder.name in _ALWAYS_COUNTED]
    lines = [(str(folder), f"{counts[folder]} files") for folder in counted]
    lines += [(str(file.path), file.advice) for file in files if file.path.parent not in counted]
    width = max((len(path) for path, _ in lines), default=0)
    say(heading)
    for path, advice in lines:
        say(f"  {path:<{width}}  {advice}".rstrip())
