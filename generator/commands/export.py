"""Files for a print shop, the web or a virtual table, each set with a note on how to use it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.commands import Progress, Written, targets
from generator.commands.check import check
from generator.commands.editions import make_editions
from generator.commands.project import Source
from generator.commands.targets import Export
from generator.diagnostics import Report, Where
from generator.files import shown, write_file
from generator.layout.paper import CARD_SIZES
from generator.pieces.board import poster
from generator.pieces.edition import Edition
from generator.spec.load import load_model
from generator.spec.settings import Shop
from generator.templating import render_template


def export(
    source: Source,
    target: str,
    languages: Sequence[str],
    style: str,
    base_url: str | None,
    out: Path,
    report: Report,
    progress: Progress,
) -> list[Written]:
    checked = check(source, languages, report)
    profile = source.templates.versions(f"shops/{target}.yaml") if target not in ("png", "pdf", "tts") else []
    shop = load_model(Shop, profile[0], report) if profile else None
    editions = make_editions(checked, style, targets.shop_card_size(shop) if shop else CARD_SIZES["poker"], report)
    suffix = "" if style == "color" else f"-{style}"
    steps = {"pdf": 2, "tts": 5}.get(target, len(checked.spec.deck) + 2)

    files: dict[Written, bytes] = {}
    for number, edition in enumerate(editions):
        code = edition.words.code
        folder = out / code / f"{target}{suffix}"
        progress(number * steps, len(editions) * steps)
        made = _make(edition, target, shop, targets.Hosting(folder, base_url), code + suffix)
        for done, file in enumerate(made, 1):
            files[Written(folder / file.name, file.kind, code)] = file.data
            progress(number * steps + min(done, steps), len(editions) * steps)
        note = _note(source, edition, target, shop, base_url)
        files[Written(folder / "README.txt", "note", code, "says how to use the files beside it")] = note
        edition.words.report_missing(report)
        _warn_of_leftovers(folder / "faces", {written.path for written in files}, report)
    report.stop_on_errors()
    for written, data in files.items():
        write_file(written.path, data)
    return list(files)


def _make(edition: Edition, target: str, shop: Shop | None, hosting: targets.Hosting, tag: str) -> Iterator[Export]:
    if shop:
        return targets.for_shop(edition, shop)
    if target == "tts":
        return targets.for_tabletop(edition, hosting, tag)
    return targets.for_copy_shop(edition) if target == "pdf" else targets.for_web(edition)


def _note(source: Source, edition: Edition, target: str, shop: Shop | None, base_url: str | None) -> bytes:
    words = edition.words
    values = {
        "title": edition.title,
        "target": "shop" if shop else target,
        "shop": shop and shop.name,
        "count": len(edition.spec.deck),
        "size": "{} × {} mm".format(*map(words.decimal, edition.card_size)),
        "board": str(poster(edition).size),
        "bleed": targets.COPY_SHOP_BLEED,
        "base_url": base_url,
    }
    return render_template("export-note.txt.jinja", values, source.templates, words, edition.typesetter.report).encode()


def _warn_of_leftovers(faces: Path, current: set[Path], report: Report) -> None:
    if leftovers := sorted(set(faces.glob("*.png")) - current):
        message = f"this folder also holds pictures that are not of this deck, such as {leftovers[0].name}"
        report.warn(message, "Delete them before you upload the folder.", Where(shown(faces)))
