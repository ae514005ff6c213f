"""Makes files for a print shop, the web or a virtual table, each set with a note on how to use it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.commands.translate import blank_catalog
from generator.diagnostics import Report
from generator.downloads.decks import USUAL_STYLES
from generator.downloads.index import Index
from generator.downloads.site import PREVIEW, render_site
from generator.kit import Progress, Written
from generator.kit.deliver import INDEX, deliver, refuse_foreign_page
from generator.kit.exports.targets import TARGETS, Export
from generator.kit.job import make_jobs
from generator.kit.options import OptionError, Options, one_of
from generator.kit.project import Project, Source
from generator.kit.render import render
from generator.kit.run import Run, start
from generator.spec.load import load_model
from generator.spec.settings import Shop

SITE = "site"


def targets(project: Project) -> list[str]:
    """Gives the names that `ashes export` accepts, including those of the project's shop profiles."""
    return [SITE, *TARGETS, *project.templates.names("shops", ".yaml")]


def export(
    source: Source, wanted: Export, languages: Sequence[str], out: Path, report: Report, progress: Progress
) -> list[Written]:
    """Writes the files for one target into `out`, and gives them, except the website's thumbnails."""
    project = source.open(report)
    with start(project, report) as run:
        target = one_of(wanted.target, targets(project), "TARGET")
        wanted = replace(wanted, target=target, style=project.style(wanted.style), shop=_shop(run, target))
        _check_options(wanted)
        run.inspect(languages)
        if wanted.deck_size and wanted.deck_size < len(project.spec.deck):
            raise OptionError(f"the game has {len(project.spec.deck)} cards, so take at least that many.", "deck_size")

        if wanted.target == SITE and not wanted.shop:
            refuse_foreign_page(out / SITE / INDEX)
            styles = dict.fromkeys((*USUAL_STYLES, wanted.style))
            jobs = [job for style in styles for job in make_jobs(run, Options(style=style))]
            outputs = render_site(run, jobs, blank_catalog(project), out / SITE, progress)
        else:
            jobs = wanted.jobs(run)
            outputs = render(run, (plan for job in jobs for plan in wanted.plan(job, out)), out, progress)
        written = deliver(outputs, jobs, out, Index(jobs[0], out).render, run.report).files
    return [file for file in written if file.kind != PREVIEW]


def _shop(run: Run, target: str) -> Shop | None:
    """Loads the target's shop profile, or gives None if the target is no shop.

    A profile shops/site.yaml wins over the built-in target `site`. All other built-in targets win over a profile.
    """
    profile = f"shops/{target}.yaml"
    if target in TARGETS or (target == SITE and not run.project.templates.all_named(profile)):
        return None
    return load_model(Shop, run.project.templates.find(profile), run.report)


def _check_options(wanted: Export) -> None:
    """Refuses each option that does not suit the target."""
    target = wanted.target
    shop = wanted.shop
    url = wanted.base_url
    if url is not None and (target != "tts" or not url.startswith(("https://", "http://"))):
        raise OptionError("it is for the target tts, and starts with https:// or http://", "base_url")
    if wanted.card_size and target not in ("pdf", "png"):
        raise OptionError("it is for the targets pdf and png. A shop's profile has its own size.", "card_size")
    if wanted.icc and not (target == "pdf" or (shop and shop.ink_limit)):
        raise OptionError("it is for the target pdf, and for shops that take CMYK, such as meinspiel.", "icc")
    if wanted.deck_size and not (shop and wanted.icc):
        raise OptionError("it is for a shop's PDF files, which --icc makes.", "deck_size")
