"""The commands that write files."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from generator.cli import console, options
from generator.cli.console import ProgressBar, say
from generator.commands import Written
from generator.diagnostics import Report
from generator.layout.geometry import Size
from generator.layout.paper import MAX_BLEED, USUAL_MARGIN, Flip, Paper

_MAX_MARGIN = 25


@click.command()
@click.argument(
    "parts",
    nargs=-1,
    type=click.Choice(["cards", "board", "rulebook", "extras"], case_sensitive=False),
    metavar="[PART]...",
)
@options.spec
@options.out
@options.lang
@options.paper
@options.style
@click.option(
    "--layout",
    type=click.Choice(["duplex", "fold", "fronts"], case_sensitive=False),
    default="duplex",
    help="Backs on the reverse, below a fold, or none. Default: duplex.",
)
@options.flip
@click.option(
    "--back-offset", type=options.offset, default="0,0", metavar="X,Y", help="Move the backs right and down, in mm."
)
@click.option(
    "--bleed",
    type=lambda text: options.millimeters(text, 0, MAX_BLEED),
    default="0",
    metavar="MM",
    help="Around every card. Default: 0, neighbors share a cut.",
)
@click.option(
    "--margin",
    type=lambda text: options.millimeters(text, 0, _MAX_MARGIN),
    default=str(USUAL_MARGIN),
    metavar="MM",
    help=f"What the printer cannot reach. Default: {USUAL_MARGIN:g}.",
)
@click.option(
    "--card-size", type=options.card_size, default="poker", metavar="[poker|bridge|WxH]", help="Default: poker, 63x88."
)
@click.option("--decks", type=click.IntRange(1, options.MAX_DECKS), default=1, metavar="N", help="Decks to print.")
@click.option("--only", multiple=True, metavar="A1,shuttle-1", help="Print just these cards.")
@options.strict
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
@options.as_json
def build(
    parts: Sequence[str],
    spec: Path | None,
    out: Path,
    languages: Sequence[str],
    style: str,
    card_size: Size,
    decks: int,
    only: Sequence[str],
    strict: bool,
    watch: bool,
    as_json: bool,
    **printer: Any,
) -> None:
    """Make the files to print. A PART is cards, board, rulebook or extras; the default is all."""
    with console.interruptible():
        from generator.commands.build import build as build_game
        from generator.commands.job import Options
        from generator.commands.watch import changes
        from generator.sheets.printer import Printer

        if only and not options.listed(only):
            raise click.BadParameter("name at least one card, such as A1.", param_hint="--only")
        source = options.find_source(spec)
        style = options.one_of(style, source.templates.names("themes", ".yaml"), "--style")
        chosen = Options(Printer(**printer), style, card_size, decks, options.listed(only))
        for _ in changes(source) if watch else [None]:
            with console.command(strict=strict, as_json=as_json, carry_on=watch) as report:
                files = build_game(source, parts, languages, chosen, out, report, ProgressBar("Building"))
            if report.ok:
                _list(files, report, as_json, f"Wrote, from {source.path}:")
                say(f"Open {files[-1].path} for previews, and for how to print, cut and fold.")
            if watch:
                say("Watching for changes. Ctrl-C stops.")


@click.command()
@options.paper
@options.flip
@options.lang
@options.out
def calibrate(paper: Paper, flip: Flip, languages: Sequence[str], out: Path) -> None:
    """Make a sheet that measures --back-offset for your printer."""
    with console.command() as report:
        from generator.commands.calibrate import calibrate

        files = calibrate(options.find_source(None), languages, paper, flip, out, report)
    _list(files, report, False, "Print one of these, and follow the steps on it:")


@click.command()
@click.argument("target")
@options.spec
@options.out
@options.lang
@options.style
@click.option("--base-url", metavar="URL", help="For tts: the web address where you will put the pictures.")
@options.as_json
def export(
    target: str, spec: Path | None, out: Path, languages: Sequence[str], style: str, base_url: str | None, as_json: bool
) -> None:
    """Make files to upload. TARGET is png, pdf, tts, or a shop: makeplayingcards, gamecrafter, or one of yours."""
    if base_url is not None and (target.lower() != "tts" or not base_url.startswith(("https://", "http://"))):
        raise click.BadParameter("it is for the target tts, and starts with https://", param_hint="--base-url")
    with console.command(as_json=as_json) as report:
        from generator.commands.export import export
        from generator.commands.targets import TARGETS

        source = options.find_source(spec)
        target = options.one_of(target, [*TARGETS, *source.templates.names("shops", ".yaml")], "TARGET")
        style = options.one_of(style, source.templates.names("themes", ".yaml"), "--style")
        files = export(source, target, languages, style, base_url, out, report, ProgressBar("Exporting"))
    _list(files, report, as_json, f"Wrote, from {source.path}:")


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
def translate(code: str, spec: Path | None) -> None:
    """Start the catalog of a language, or bring it up to date."""
    with console.command() as report:
        from generator.commands.translate import translate

        path, translated, stale, missing = translate(options.find_source(spec), code, report)
    total = translated + stale + missing
    say(f"{path}: {translated} of {total} translated ({100 * translated // total}%), {stale} stale, {missing} missing.")
    say(f"Edit it with Poedit or a text editor, then run `ashes build --lang {code}`.")


def _list(files: Sequence[Written], report: Report, as_json: bool, heading: str) -> None:
    if as_json:
        entries = [{"path": str(file.path), "kind": file.kind, "lang": file.lang} for file in files]
        console.print_json({"ok": True, "files": entries, "problems": console.problems_as_json(report)})
    faces = Counter(file.path.parent for file in files if file.kind == "face")
    lines = [(str(folder), f"{count} faces") for folder, count in faces.items()]
    lines += [(str(file.path), file.advice) for file in files if file.kind != "face"]
    say(heading)
    for path, advice in lines:
        say(f"  {path:<{max(len(path) for path, _ in lines)}}  {advice}".rstrip())
