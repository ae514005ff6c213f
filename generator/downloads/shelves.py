"""Where on the page each file stands, and for which answers."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.downloads.sets import WIDE_MARGIN, FileSet, gather, is_alike, of_a_game
from generator.kit import traits
from generator.kit.kind import Shelf
from generator.kit.kinds import LISTINGS
from generator.kit.records import Record

PageSection = Shelf | Literal["spare", "margins", "sleeves", "calibration"]
_PAPER_AND_STYLE = {traits.paper, traits.book_page, traits.book_sheet, traits.style}


class Shelved(NamedTuple):
    record: Record
    section: PageSection
    keys: list[str]  # of the choices for which it is shown; none stands for all


def shelve(sets: Sequence[FileSet], records: Sequence[Record], *, with_remedies: bool) -> list[Shelved]:
    """In printing order. Files that belong to no set come last, the newest first."""
    keys: dict[tuple[Record, PageSection], list[str]] = {}
    for files in sets:
        for place in (*_of_set(files), *(_remedies if with_remedies else _substitutes)(files, records)):
            keys.setdefault(place, []).append(files.choice.key)
    in_sets = {record for record, section in keys if section != "other"}
    shelved = sorted((Shelved(*place, keys[place]) for place in keys if place[0] in in_sets), key=_printing_order)
    return shelved + [Shelved(record, "other", []) for record in records if record not in in_sets]


def _of_set(files: FileSet) -> Iterator[tuple[Record, PageSection]]:
    for record in files.records:
        yield record, "spare" if record.kind in files.included else LISTINGS[record.kind].shelf


def _substitutes(files: FileSet, records: Sequence[Record]) -> Iterator[tuple[Record, PageSection]]:
    """Where a set lacks a kind, the files of that kind on its paper and in its style stay in reach."""
    missing = {kind.name: _PAPER_AND_STYLE & set(kind.traits) for kind in files.missing}
    for record in of_a_game(records):
        is_wanted = record.kind in missing and record not in files.records
        if is_wanted and is_alike(files.options, record.options, missing[record.kind]):
            yield record, "other"


def _remedies(files: FileSet, records: Sequence[Record]) -> Iterator[tuple[Record, PageSection]]:
    """The download site's files for a printer's faults, and for sleeves."""
    wide = gather(files.options.but(margin=WIDE_MARGIN), records)
    for record in wide.records:
        if record not in files.records:
            yield record, "spare" if record.kind in wide.included else "margins"
    sleeved = gather(files.options.but(sleeves=True), records)
    yield from ((record, "sleeves") for record in sleeved.records if record not in files.records)
    for record in records:
        if record.kind == "calibration" and record.options.printer.paper.key == files.choice.paper:
            yield record, "calibration"


def _printing_order(shelved: Shelved) -> tuple[bool, int, bool]:
    record = shelved.record
    is_first = LISTINGS[record.kind].shelf == "tonight"
    return not is_first, list(LISTINGS).index(record.kind), record.options.printer.layout == "backs"
