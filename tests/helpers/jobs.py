"""Opens the project of the working directory as far as a piece needs it, and writes no file."""

from generator.diagnostics import Report
from generator.kit.job import make_jobs
from generator.kit.options import Options
from generator.kit.project import Source
from generator.kit.run import start


def open_job(lang="en", **options):
    with start(Source.find(None).open(Report()), Report()) as run:
        run.inspect([lang])
        return make_jobs(run, Options.typed(**options))[0]


def edition(**options):
    return open_job(**options).edition
