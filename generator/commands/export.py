"""Files for a print shop, the web or a virtual table, each set with a note on how to use it."""

from collections.abc import Sequence
from pathlib import Path

from generator.commands.translate import blank_catalog
from generator.diagnostics import InputError, Report
from generator.downloads.asked import read_asked
from generator.downloads.index import deliver_with_page
from generator.downloads.sets import USUAL_STYLES
from generator.downloads.site import PREVIEW, render_site
from generator.kit import Progress, Written
from generator.kit.exports.targets import TARGETS, Export
from generator.kit.index_file import refuse_foreign_index
from generator.kit.inspection import inspect
from generator.kit.job import make_jobs
from generator.kit.options import OptionError, Options
from generator.kit.render import render
from generator.kit.run import Run, start
from generator.kit.source import Source
from generator.layout.geometry import Size
from generator.spec.game import Spec
from generator.spec.load import load_model
from generator.spec.settings import Shop

SITE = "site"


def targets(source: Source) -> list[str]:
    return [SITE, *TARGETS, *source.templates.names("shops", ".yaml")]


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
    deck_size: int | None = None,
) -> list[Written]:
    with start(source, report) as run:
        shop = _shop(run, name)
        if card_size and name not in ("pdf", "png"):
            raise OptionError("it is for the targets pdf and png. A shop's profile has its own size.", "card_size")
        if icc and not (name == "pdf" or (shop and shop.ink_limit)):
            raise OptionError("it is for the target pdf, and for shops that take CMYK, such as meinspiel.", "icc")
        if deck_size and not (shop and icc):
            raise OptionError("it is for a shop's PDF files, which --icc makes.", "deck_size")
        checked = inspect(run, languages)
        if deck_size and deck_size < len(checked.spec.deck):
            raise OptionError(f"the game has {len(checked.spec.deck)} cards, so take at least that many.", "deck_size")

        if name == SITE and not shop:
            refuse_foreign_index(out / SITE)
            styles = dict.fromkeys((*USUAL_STYLES, style))
            jobs = [job for style in styles for job in make_jobs(checked, Options(style=style), run.report)]
            outputs = render_site(run, jobs, _catalog(run, checked.spec), out / SITE, progress)
        else:
            chosen = Export(name, shop, icc, base_url, deck_size)
            jobs = chosen.jobs(checked, style, card_size, run.report)
            outputs = render(run, (plan for job in jobs for plan in chosen.plan(job, out)), out, progress)
        written = deliver_with_page(outputs, jobs, out, read_asked(out).of(checked), run.report)
    return [file for file in written if file.kind != PREVIEW]


def _catalog(run: Run, spec: Spec) -> bytes | None:
    """It reads every template, but one that no piece uses must not stop the site."""
    try:
        return blank_catalog(run.source, spec, Report())
    except InputError as error:
        fault = error.problems[0]
        run.report.note(f"the site has no blank catalog: {fault.message}", fault.hint, fault.where)
        return None


def _shop(run: Run, name: str) -> Shop | None:
    profile = f"shops/{name}.yaml"
    # A shop of the user's may have been called "site" before there was such a target.
    if name in TARGETS or (name == SITE and not run.source.templates.versions(profile)):
        return None
    return load_model(Shop, run.source.templates.find(profile), run.report)
