"""Jobs in, outputs out. Nothing is written here."""

from collections.abc import Iterable, Iterator

from generator.art.pictures import develop
from generator.commands import Progress
from generator.commands.job import Job, Printout
from generator.commands.kinds import KINDS
from generator.parallel import in_background, in_order
from generator.publish.output import Output


def render(tasks: Iterable[tuple[Job, str]], progress: Progress = lambda done, total: None) -> Iterator[Output]:
    """A file of that kind for each job. All are laid out first, while other cores paint the pictures that turn up."""
    with in_background(develop) as paint:
        planned = []
        for job, kind in tasks:
            with job.edition.report.collecting():  # so that one run names every piece that cannot be made
                planned.append((job, kind, plan := job.plan(KINDS[kind])))
                paint(plan.document.recipes if isinstance(plan, Printout) and not job.is_draft else ())
        # Two at a time: while pdfium checks or renders one, Python writes the next.
        for done, output in enumerate(
            in_order(lambda task: task[0].output(task[1], KINDS[task[1]], task[2]), planned, 2), 1
        ):
            progress(done, len(planned))
            yield output
