"""Everything that can be known to be wrong before a page is drawn. Every build starts here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from generator.cache import digest
from generator.commands.project import Source
from generator.diagnostics import InputError, Report
from generator.i18n.words import Words
from generator.spec.game import Spec
from generator.validator import Proof, validate

if TYPE_CHECKING:
    from generator.art.photos import Photo


@dataclass(frozen=True)
class Checked:
    source: Source
    spec: Spec
    proof: Proof
    photos: dict[str, "Photo"]  # by card id
    words: dict[str, Words]  # by language

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the game, but not with how its file is laid out or saved."""
        return digest(f"{self.spec.model_dump_json()} {self.photos}".encode())


def check(source: Source, languages: Sequence[str], report: Report) -> Checked:
    spec = source.load(report)
    proof = validate(spec, report)
    photos = _photos(source, spec, report) if any(entry.image for entry in spec.deck) else {}
    _check_fonts(source, spec, report)
    words = {}
    for code in source.languages(languages):
        with report.collecting():
            words[code] = source.words(code, spec, report)
    report.stop_on_errors()
    return Checked(source, spec, proof, photos, words)


def _check_fonts(source: Source, spec: Spec, report: Report) -> None:
    for face, name in spec.fonts.model_dump(exclude_none=True).items():
        from generator.pdf.fonts import load_font

        with report.collecting():
            load_font(source.file(name), spec.fonts.where(face))


def _photos(source: Source, spec: Spec, report: Report) -> dict[str, "Photo"]:
    from generator.art.photos import inspect_photo
    from generator.art.pictures import develop, in_parallel

    photos = {}
    for entry in spec.deck:
        if entry.image:
            with report.collecting():
                photos[entry.id] = inspect_photo(source.file(entry.image), entry.where("image"), report)

    def decode(photo: "Photo") -> InputError | None:  # a file that is cut short shows only now
        try:
            develop(photo)
        except InputError as error:
            return error
        return None

    for error in filter(None, in_parallel(decode, photos.values())):
        report.add(*error.problems)
    return photos
