"""What lives as long as one command, and no longer."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property

from generator import __version__
from generator.art.photos import Photo, inspect_photo
from generator.art.studio import Studio
from generator.cache import digest
from generator.diagnostics import Report
from generator.i18n.words import Words
from generator.kit.fonts import load_fonts
from generator.kit.project import Project
from generator.pdf.font_choice import FontList
from generator.pdf.fonts import FontRole
from generator.pdf.letters import Letters
from generator.pdf.typeset import Measure
from generator.validator import Proof, validate


@dataclass
class Run:
    project: Project
    report: Report
    studio: Studio
    words: dict[str, Words] = field(default_factory=dict)  # by language
    fonts: Mapping[FontRole, FontList] = field(default_factory=dict)
    photos: dict[str, Photo] = field(default_factory=dict)  # by card id, or as "pictures.back" and the like
    measure: Measure = field(default_factory=lambda: cache(Letters))  # all styles and papers set the same texts

    @cached_property
    def proof(self) -> Proof:
        return validate(self.project.spec, self.report)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with any input and with the tool's version, but not with how the spec is laid out or saved."""
        spec, templates = self.project.spec, self.project.templates
        contents = [(name, digest(file.data)) for name, file in sorted({**templates.ours[0], **templates.own}.items())]
        return digest(f"{__version__} {spec.model_dump_json()} {self.photos} {self.fonts} {contents}".encode())

    def inspect(self, languages: Sequence[str]) -> Proof:
        """Reads all that the spec names, and replays its examples."""
        proof = self.proof
        for key, (name, where) in self.project.spec.images.items():
            with self.report.collecting():
                self.photos[key] = inspect_photo(self.project.read(name, "picture", where), where, self.report)
                self.studio.develop(self.photos[key])  # a file that is cut short shows only now
        self.read_type(languages)
        return proof

    def read_type(self, languages: Sequence[str]) -> None:
        """Fonts and words: all that is needed to set text. It stops if anything so far was wrong."""
        self.project.report_unused(self.report)
        with self.report.collecting():
            self.fonts = load_fonts(self.project, self.report)
        for code in self.project.languages(languages):
            with self.report.collecting():
                self.words[code] = self.project.words(code, self.report)
        self.report.stop_on_errors()


@contextmanager
def start(project: Project, report: Report) -> Iterator[Run]:
    with Studio() as studio:
        yield Run(project, report, studio)
