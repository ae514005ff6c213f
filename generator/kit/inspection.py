"""Reads the spec and all that it names, and replays the examples."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from generator import __version__
from generator.art.photos import Photo, inspect_photo
from generator.cache import digest
from generator.diagnostics import Report
from generator.i18n.words import Words
from generator.kit.fonts import load_fonts
from generator.kit.run import Run
from generator.kit.source import Source
from generator.pdf.font_choice import FontList
from generator.pdf.fonts import FontRole
from generator.pdf.letters import Letters
from generator.pdf.typeset import Measure, Typesetter
from generator.spec.game import Spec
from generator.templates import visible_files
from generator.validator import Proof, validate


@dataclass(frozen=True)
class Checked:
    source: Source
    spec: Spec
    proof: Proof
    photos: dict[str, Photo]  # by card id, or as "pictures.back" and the like
    words: dict[str, Words]  # by language
    fonts: Mapping[FontRole, FontList]

    def typesetter(self, words: Words, report: Report) -> Typesetter:
        return Typesetter(self.fonts, report, words.tag, self._measure)

    @cached_property
    def _measure(self) -> Measure:
        """All styles and papers set the same texts, so each is measured once."""
        return cache(Letters)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with any input and with the tool's version, but not with how the spec is laid out or saved."""
        folders = reversed(self.source.templates.folders)
        templates = {path.relative_to(folder).as_posix(): path for folder in folders for path in visible_files(folder)}
        files = [*(templates[name] for name in sorted(templates)), *map(self.source.file, self.spec.fonts.files)]
        contents = [digest(path.read_bytes()) for path in files]
        return digest(f"{__version__} {self.spec.model_dump_json()} {self.photos} {contents}".encode())


def inspect(run: Run, languages: Sequence[str]) -> Checked:
    """Finds what is wrong with the inputs themselves."""
    source, report = run.source, run.report
    spec = source.load(report)
    proof = validate(spec, report)
    photos = _photos(run, spec)
    source.templates.note_outdated(report)
    with report.collecting():
        fonts = load_fonts(source, spec, report)
    words = {}
    for code in source.languages(languages):
        with report.collecting():
            words[code] = source.words(code, spec, report)
    report.stop_on_errors()
    return Checked(source, spec, proof, photos, words, fonts)


def _photos(run: Run, spec: Spec) -> dict[str, Photo]:
    photos = {}
    for key, (name, where) in spec.images.items():
        with run.report.collecting():
            photos[key] = inspect_photo(run.source.file(name), where, run.report)
            run.studio.develop(photos[key])  # a file that is cut short shows only now
    return photos
