"""Where on the page each file stands, and for which answers."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.downloads.sets import WIDE_MARGIN, FileSet, gather
from generator.kit.kind import Shelf
from generator.kit.kinds import LISTINGS
from generator.kit.records import Record

PageSection = Shelf | Literal["spare", "margins", "sleeves", "calibration"]


class Shelved(NamedTuple):
    record: Record
    section: PageSection
    keys: list[str]  # of the choices for which it is shown; none stands for all


def shelve(sets: Sequence[FileSet], records: Sequence[Record], *, with_remedies: bool) -> list[Shelved]:
    """In printing order. Files that belong to no set come last, the newest first."""
    keys: dict[tuple[Record, PageSection], list[str]] = {}
    for files in sets:
        for place in (*_of_set(files), *(_remedies(files, records) if with_remedies else ())):
            keys.setdefault(place, []).append(files.choice.key)
    shelved = sorted((Shelved(*place, keys[place]) for place in keys), key=_printing_order)
    placed = {record for record, _ in keys}
    return shelved + [Shelved(record, "other", []) for record in records if record not in placed]


def _of_set(files: FileSet) -> Iterator[tuple[Record, PageSection]]:
    for record in files.records:
        yield record, "spare" if record.kind in files.included else LISTINGS[record.kind].shelf


def _remedies(files: FileSet, records: Sequence[Record]) -> Iterator[tuple[Record, PageSection]]:
    """The download site's files for a printer's faults, and for sleeves."""
    wide = gather(files.choice, [record for record in records if record.options.printer.margin == WIDE_MARGIN])
    yield from ((record, "spare" if record.kind in wide.included else "margins") for record in wide.records)
    sleeved = gather(files.choice, [record for record in records if record.options.sleeves])
    yield from ((record, "sleeves") for record in sleeved.records)
    for record in records:
        if record.kind == "calibration" and record.options.printer.paper.key == files.choice.paper:
            yield record, "calibration"


def _printing_order(shelved: Shelved) -> tuple[bool, int, bool]:
    record = shelved.record
    is_first = LISTINGS[record.kind].shelf == "tonight"
    return not is_first, list(LISTINGS).index(record.kind), record.options.printer.layout == "backs"
