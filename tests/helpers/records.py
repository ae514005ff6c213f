"""Records of files that were never built."""

from generator.kit.options import Options
from generator.kit.records import Record, Request


def record_of(kind, *names, lang="en", run_number=1, **options):
    """`names` are the parts that the build was asked for, by default the kind itself."""
    request = Request("build", names or (kind,), Options.typed(**options), (lang,))
    return Record(kind, lang, f"{kind}.pdf", request=request, run_number=run_number)
