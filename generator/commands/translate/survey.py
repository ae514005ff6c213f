"""Finds out which pieces print which messages, by laying each piece out.

The result goes into the comments of the bundled de.po, where `noted.py` reads it for all other catalogs.
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from pathlib import Path

from generator.commands.score import answer, judge
from generator.diagnostics import Report
from generator.downloads.decks import usual_decks
from generator.downloads.index import Index
from generator.files import File
from generator.i18n.blank import Uses
from generator.i18n.extract import messages_in
from generator.i18n.sections import PIECES
from generator.i18n.words import Words
from generator.kit.exports.targets import TARGETS, Export
from generator.kit.job import Job, make_jobs
from generator.kit.kind import plan
from generator.kit.kinds import CALIBRATION, KINDS, LISTINGS
from generator.kit.options import Options
from generator.kit.project import Project
from generator.kit.records import Record
from generator.kit.run import Run, load_fonts, start
from generator.proofreading import page
from generator.sheets.printer import Printer
from generator.spec.game import Fonts
from generator.templates import Templates


def survey(project: Project, code: str, rules: Mapping[str, Templates]) -> Uses:
    """Gives the pieces that print each message. `rules` has the templates for the rulebook and for the leaflet.

    Nothing is painted, and faults are left to `ashes check`: a missing picture must not hold up a translator.
    """
    project = replace(project, spec=project.spec.model_copy(update={"fonts": Fonts()}))
    words = Words(code)
    with start(project, Report()) as run, run.report.collecting():
        run.fonts = load_fonts(project, run.report)
        run.words = {words.code: words}
        run.rule_templates = {code: rules}
        records = _lay_out_kit(run)
        job = _new_job(run)
        # Records with a wrong fingerprint make the index page ask for its messages about outdated files too.
        outdated = [replace(job.record(kind, kind), fingerprint="of an earlier build") for kind in LISTINGS]
        Index(job, Path()).render([*records, *outdated])
        for target in TARGETS:
            list(Export(target).plan(job, Path()))  # the plans are lazy, and only making them asks for their words
        _score_examples(run, words)
        _note_proofreading(project, words)
    return words.usage.pieces


def _new_job(run: Run) -> Job:
    """Makes a job with a new edition. An edition draws each piece once, so only a new one asks for all its words."""
    return make_jobs(run, Options())[0]


def _lay_out_kit(run: Run) -> list[Record]:
    """Lays out each kind for each usual paper and printer, and as a reprint, as each prints other messages."""
    records = []
    reprint = Options(only=(run.project.spec.deck[0].id,))
    usual = [*usual_decks(Options.style), Options(Printer(flip="short")), reprint]
    for piece in PIECES:
        job = _new_job(run)
        for kind in (*KINDS, CALIBRATION):
            if kind.catalog_name != piece:
                continue
            # Options that give the same file name give the same file, which is laid out only once.
            jobs = {kind.stem_for(options): replace(job, options=options) for options in usual}
            records += [planned.record for planned in plan(jobs.values(), [kind])]
    return records


def _note_proofreading(project: Project, words: Words) -> None:
    """Notes every message in the code and the template of the proofreading page as printed.

    The page is not rendered, as it would take a build and then an edit to make it show them.
    """
    for file in (File.read(Path(page.__file__)), project.templates.find(page.TEMPLATE)):
        for key, _, _ in messages_in(file):
            with words.usage.printing("page"):
                words.usage.note(key)


def _score_examples(run: Run, words: Words) -> None:
    """Answers for each example as `ashes score` would, so that the messages of that command are noted."""
    with words.usage.printing("score"):
        for (cards, _), best in product(run.proof.examples, (False, True)):
            verdict = judge(run.project.spec, [str(card) for card in cards], 1, best=best, words=words)
            answer(verdict, words, best=best)
