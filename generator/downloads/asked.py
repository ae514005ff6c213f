"""What was asked of an output folder. It is stored there, so that the page need not guess from the files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from generator.downloads.sets import Choice, gather, is_alike, of_a_game
from generator.files import write_file
from generator.kit import traits
from generator.kit.job import Job
from generator.kit.kind import Kind
from generator.kit.options import Options
from generator.kit.records import FOLDER, Record, read_records
from generator.kit.request import Request
from generator.kit.run import Run

_FILE = Path(FOLDER, "asked.json")


@dataclass(frozen=True)
class Asked:
    spec: str = ""  # of the last build or export
    fingerprint: str = ""  # of the files that are up to date
    builds: tuple[Request, ...] = ()  # the last one for each language and choice, the newest first

    def options(self, lang: str) -> list[Options]:
        return [build.options for build in self.builds if lang in build.lang]

    def of(self, run: Run) -> Self:
        return replace(self, spec=run.project.source.as_typed, fingerprint=run.fingerprint)

    def after_build(self, jobs: Sequence[Job], kinds: Sequence[Kind], records: Sequence[Record]) -> Self:
        """With the edition of this build in front. A reprint changes nothing."""
        if jobs[0].options.only:
            return self
        builds = []
        for code in (job.edition.words.code for job in jobs):
            own = [record for record in records if record.lang == code]
            builds.append(Request("build", (), _edition(jobs[0].options, kinds, self.options(code), own), (code,)))
        return replace(self, builds=_newest([*builds, *self.builds]))

    def save(self, out: Path) -> None:
        write_file(out / _FILE, TypeAdapter(Asked).dump_json(self, exclude_defaults=True))


def read_asked(out: Path) -> Asked:
    try:
        return TypeAdapter(Asked).validate_json((out / _FILE).read_bytes())
    except (OSError, ValueError, TypeError):
        return _from_records(read_records(out))


def _from_records(records: Sequence[Record]) -> Asked:
    """Earlier versions did not store it. There, the newest files tell, and decks before others."""
    newest = next((record for record in records if record.kind != "calibration"), None)
    files = sorted(of_a_game(records), key=lambda record: record.kind != "cards")
    builds = _newest([replace(record.request, names=(), spec="") for record in files if record.request])
    return Asked(newest.request.spec if newest.request else "", newest.fingerprint, builds) if newest else Asked()


def _newest(builds: Sequence[Request]) -> tuple[Request, ...]:
    found: dict[tuple[tuple[str, ...], Choice], Request] = {}
    for build in builds:
        found.setdefault((build.lang, Choice.of(build.options)), build)
    return tuple(found.values())


def _edition(options: Options, kinds: Sequence[Kind], earlier: Sequence[Options], records: Sequence[Record]) -> Options:
    """What the page shows after this build. Files join an edition that they suit, and only a deck replaces one."""
    shaping = {trait for kind in kinds for trait in kind.traits}
    if traits.sleeves in shaping:  # a deck goes with its last box
        earlier = [replace(known, sleeves=options.sleeves, stack_height=options.stack_height) for known in earlier]
    for known in earlier:
        if is_alike(known, options, shaping):
            return known
    for known in earlier if all(kind.name != "cards" for kind in kinds) else ():
        if Choice.of(known) == Choice.of(options) and "cards" in gather(known, records).kinds:
            return known
    return options
