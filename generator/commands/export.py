"""Files for a print shop, the web or a virtual table, each set with a note on how to use it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.commands import Progress, Written
from generator.commands.deliver import deliver
from generator.commands.editions import make_jobs
from generator.commands.inspection import inspect
from generator.commands.job import Job
from generator.commands.options import OptionError, Options
from generator.commands.order import Order
from generator.commands.project import Source
from generator.commands.shops import COPY_SHOP_BLEED, border_for, for_shop
from generator.commands.targets import SITE, TARGETS
from generator.commands.traits import Trait, traits
from generator.diagnostics import Report, Where
from generator.files import shown
from generator.i18n.templating import render_template
from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pieces.board import poster
from generator.pieces.faces import face
from generator.publish.output import Output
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
    card_size: Size | None = None,
    icc: Path | None = None,
) -> list[Written]:
    # A shop of the user's may have had the name before there was such a target.
    is_shop = name not in TARGETS and (name != SITE or source.templates.versions(f"shops/{name}.yaml"))
    shop = load_model(Shop, source.templates.find(f"shops/{name}.yaml"), report) if is_shop else None
    if card_size and name not in ("pdf", "png"):
        raise OptionError("it is for the targets pdf and png. A shop's profile has its own size.", "card_size")
    if icc and not (name == "pdf" or (shop and shop.ink_limit)):
        raise OptionError("it is for the target pdf, and for shops that take CMYK, such as meinspiel.", "icc")
    checked = inspect(source, languages, report)
    if name == SITE and not shop:
        from generator.commands.site import export_site

        return export_site(checked, style, out, report, progress)

    press = None
    if icc:
        from generator.art.press import Press

        press = Press.load(icc, shop.ink_limit if shop else None)
    options = Options(style=style, card_size=shop.trimmed(shop) if shop else card_size or Options.card_size)
    jobs = make_jobs(checked, options, report, border_for(shop) if shop else 0)

    def outputs() -> Iterator[Output]:
        for done, job in enumerate(jobs):
            own = _traits(job, shop, icc, base_url)
            folder = "-".join(filter(None, (name, *(trait.tag for trait in own))))
            order, names = Order(job, folder, out, base_url, shop, press), set()
            for output in (for_shop if shop else TARGETS[name])(order):
                names.add(out / output.path)
                progress(100 * done + min(len(names), 99), 100 * len(jobs))
                yield output
            _warn_of_leftovers(order.path("faces"), names, report)
            yield job.listed(_note(order, name), ["export", name], [Trait(title=shop.name if shop else name), *own])
        progress(100 * len(jobs), 100 * len(jobs))

    return deliver(outputs(), jobs, out, report)


def _traits(job: Job, shop: Shop | None, icc: Path | None, base_url: str | None) -> list[Trait]:
    found = traits(job.options, job.edition.words)
    own = [found[name] for name in (("style",) if shop else ("size", "style")) if name in found]
    own += [Trait("cmyk", "CMYK", ["--icc", str(icc)])] if icc else []
    return own + ([Trait(arguments=["--base-url", base_url])] if base_url else [])


def _note(order: Order, name: str) -> Output:
    edition, shop = order.job.edition, order.shop

    def rounded(size: Size) -> str:
        return "{} × {} mm".format(*(edition.words.decimal(round(2 * side) / 2) for side in size))

    values = {
        "title": edition.title,
        "target": "shop" if shop else name,
        "shop": shop and shop.name,
        "count": len(edition.spec.deck),
        "players": edition.spec.rulings.players_per_deck,
        "size": rounded(edition.card_size),
        "board": str(poster(edition).size),
        "bleed": COPY_SHOP_BLEED,
        "base_url": order.base_url,
        "profile": order.press and order.press.name,
        "suffix": shop and shop.format,
        "shop_booklet": shop and shop.booklet and rounded(shop.trimmed(shop.booklet)),
        "shop_board": shop and shop.board and rounded(shop.trimmed(shop.board)),
    }
    text = render_template("export-note.txt.jinja", values, edition.templates, edition.words, edition.report)
    preview = order.job.preview(order.job.document([Page.of(face(edition, edition.spec.deck[0]))]))
    return order.file("README.txt", "note", text.encode()).model_copy(update={"preview": preview})


def _warn_of_leftovers(faces: Path, current: set[Path], report: Report) -> None:
    if leftovers := sorted({*faces.glob("*.png"), *faces.glob("*.jpg")} - current):
        message = f"this folder also holds pictures that are not of this deck, such as {leftovers[0].name}"
        report.warn(message, "Delete them before you upload the folder.", Where(shown(faces)))
