"""Jobs in, outputs out. Nothing is written here."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from generator.commands import Progress
from generator.commands.job import Job, Plan, Printout
from generator.commands.kinds import KINDS
from generator.publish.output import Output

_AT_ONCE = 2  # while pdfium checks or renders one file, Python writes the next


def render(tasks: Sequence[tuple[Job, str]], progress: Progress = lambda done, total: None) -> Iterator[Output]:
    """A file of that kind for each job. All are laid out first, while other cores paint the pictures that turn up."""
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        planned = []
        for job, kind in tasks:
            with job.edition.report.collecting():  # so that one run names every piece that cannot be made
                planned.append((job, kind, plan := job.plan(KINDS[kind])))
                job.checked.studio.begin(
                    plan.document.recipes if isinstance(plan, Printout) and not job.is_draft else ()
                )
        if all(job.edition.report.ok for job, _ in tasks):
            is_draft = all(job.is_draft for job, _ in tasks)  # then all is Python, which threads only slow down
            outputs = map(_make, planned) if is_draft else pool.map(_make, planned)
            for done, output in enumerate(outputs, 1):
                progress(done, len(planned))
                yield output


def _make(task: tuple[Job, str, Plan]) -> Output:
    job, kind, plan = task
    return job.output(kind, KINDS[kind], plan)
