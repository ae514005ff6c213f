"""Files for a print shop, the web or a virtual table, each set with a note on how to use it."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands import Progress, Written
from generator.commands.check import check
from generator.commands.editions import make_editions
from generator.commands.project import Source
from generator.commands.targets import COPY_SHOP_BLEED, TARGETS, Destination, Target, shop_target
from generator.diagnostics import Report, Where
from generator.files import shown, write_file
from generator.i18n.templating import render_template
from generator.pieces.board import poster
from generator.pieces.edition import Edition
from generator.spec.load import load_model
from generator.spec.settings import Shop


def export(
    source: Source,
    name: str,
    languages: Sequence[str],
    style: str,
    base_url: str | None,
    out: Path,
    report: Report,
    progress: Progress,
) -> list[Written]:
    checked = check(source, languages, report)
    target = TARGETS.get(name) or shop_target(load_model(Shop, source.templates.find(f"shops/{name}.yaml"), report))
    editions = make_editions(checked, style, target.card_size, report)
    suffix = "" if style == "color" else f"-{style}"
    steps = len(editions) * (target.files or len(checked.spec.deck) + 2)

    files: dict[Written, bytes] = {}
    for edition in editions:
        code = edition.words.code
        destination = Destination(out / code / f"{name}{suffix}", code + suffix, base_url)
        for file in target.make(edition, destination):
            files[Written(destination.folder / file.name, file.kind, code)] = file.data
            progress(min(len(files), steps), steps)
        note = Written(destination.folder / "README.txt", "note", code, "says how to use the files beside it")
        files[note] = _note(edition, name, target, base_url)
        edition.words.report_missing(report)
        _warn_of_leftovers(destination.folder / "faces", {written.path for written in files}, report)
    report.stop_on_errors()
    for written, data in files.items():
        write_file(written.path, data)
    return list(files)


def _note(edition: Edition, name: str, target: Target, base_url: str | None) -> bytes:
    values = {
        "title": edition.title,
        "target": "shop" if target.shop else name,
        "shop": target.shop,
        "count": len(edition.spec.deck),
        "size": "{} × {} mm".format(*(edition.words.decimal(round(2 * side) / 2) for side in edition.card_size)),
        "board": str(poster(edition).size),
        "bleed": COPY_SHOP_BLEED,
        "base_url": base_url,
    }
    return render_template("export-note.txt.jinja", values, edition.templates, edition.words, edition.report).encode()


def _warn_of_leftovers(faces: Path, current: set[Path], report: Report) -> None:
    if leftovers := sorted(set(faces.glob("*.png")) - current):
        message = f"this folder also holds pictures that are not of this deck, such as {leftovers[0].name}"
        report.warn(message, "Delete them before you upload the folder.", Where(shown(faces)))
