"""What one command reads of a project, and keeps for as long as it runs: proof, pictures, fonts and words."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property

from generator.art.photos import Photo, inspect_photo
from generator.art.studio import Studio
from generator.diagnostics import InputError, Report
from generator.i18n.words import Words
from generator.kit.project import Project
from generator.pdf.font_choice import FontList
from generator.pdf.font_files import load_font
from generator.pdf.fonts import BOLD, REGULAR, Font, FontRole
from generator.pdf.letters import Letters
from generator.pdf.typeset import Measure
from generator.templates import Templates
from generator.validator import Proof, validate


@dataclass
class Run:
    project: Project
    report: Report
    studio: Studio
    words: dict[str, Words] = field(default_factory=dict)  # by language
    rule_templates: dict[str, Mapping[str, Templates]] = field(default_factory=dict)  # by language
    fonts: Mapping[FontRole, FontList] = field(default_factory=dict)
    photos: dict[str, Photo] = field(default_factory=dict)  # by card id, or as "pictures.back" and the like
    measure: Measure = field(default_factory=lambda: cache(Letters))  # all styles and papers set the same texts
    _other_words: dict[str, Words] = field(default_factory=dict)

    @cached_property
    def proof(self) -> Proof:
        return validate(self.project.spec, self.report)

    def words_of(self, code: str) -> Words:
        """Gives the words of a language, even if only an earlier run has built it.

        The catalogs of such a language must not stop this run, so their problems are not reported.
        """
        if code not in self.words and code not in self._other_words:
            try:
                self._other_words[code] = self._read_language(code, Report())
            except InputError:
                self._other_words[code] = Words(code)
        return self.words.get(code) or self._other_words[code]

    def rule_templates_of(self, code: str) -> Mapping[str, Templates]:
        """Gives the templates from which a language prints rulebook and leaflet, or none if it cannot be read."""
        self.words_of(code)  # reads the language if this run has not done so yet
        return self.rule_templates.get(code, {})

    def _read_language(self, code: str, report: Report) -> Words:
        language = self.project.language(code)
        words = language.words(report)
        self.rule_templates[code] = language.rules
        return words

    def inspect(self, languages: Sequence[str]) -> None:
        """Reads all that the spec names, and replays its examples."""
        _ = self.proof  # asking for the proof replays the examples
        for key, (image, where) in self.project.spec.images.items():
            with self.report.collecting():
                file = self.project.read(image.file, "picture", where)
                self.photos[key] = inspect_photo(file, image.keep, where, self.report)
                self.studio.develop(self.photos[key])  # a file that is cut short shows only now
        self.read_fonts_and_words(languages)

    def read_fonts_and_words(self, languages: Sequence[str]) -> None:
        """Reads the fonts and the words: all that is needed to set text. Stops if anything so far was wrong."""
        self.project.report_unused(self.report)
        with self.report.collecting():
            self.fonts = load_fonts(self.project, self.report)
        for code in self.project.languages(languages):
            with self.report.collecting():
                self.words[code] = self._read_language(code, self.report)
        self.report.stop_on_errors()


@contextmanager
def start(project: Project, report: Report) -> Iterator[Run]:
    """Gives a run that has read nothing yet. Its painters stop when the `with` block ends."""
    with Studio() as studio:
        yield Run(project, report, studio)


def load_fonts(project: Project, report: Report) -> dict[FontRole, FontList]:
    """Gives the fonts for each role, in the order in which they are tried: its own, the user's others, the bundled."""
    spec = project.spec
    with report.apart() as found:

        def named(name: str | None, weight: int, *key: str | int) -> list[Font]:
            """Gives the user's font in a list, which is empty if none is named or the font cannot be read.

            `key` is the font's place under `fonts` in the spec.
            """
            with found.collecting():
                where = spec.fonts.where(*key)
                return [load_font(project.read(name, "font", where), where, found, weight)] if name else []
            return []

        def bundled(name: str, weight: int) -> Font:
            file = project.templates.find(f"fonts/{name}.ttf")
            return load_font(file, file.where(), found, weight)

        def fallbacks(weight: int) -> list[Font]:
            """Gives the user's fallback fonts, with the fonts of this weight first."""
            fonts = []
            for index, name in enumerate(spec.fonts.fallback):
                fonts += named(name, weight, "fallback", index)
            wants_bold = weight == BOLD
            return sorted(fonts, key=lambda font: font.is_bold != wants_bold)

        text = named(spec.fonts.text, REGULAR, "text")
        display = named(spec.fonts.display, BOLD, "display")
        # Unless the user names a bold font, their text font serves for bold too: the bundled font would not match it.
        bold = [*named(spec.fonts.bold, BOLD, "bold"), *named(spec.fonts.text, BOLD, "text")]
        our_bold = bundled("IBMPlexSans-SemiBold", BOLD)
        bold_fallbacks = fallbacks(BOLD)
        fonts: dict[FontRole, FontList] = {
            "display": _listed(display, [*bold, *bold_fallbacks], [bundled("Tektur-SemiBold", BOLD), our_bold]),
            "text": _listed(text, fallbacks(REGULAR), [bundled("IBMPlexSans-Regular", REGULAR)]),
            "bold": _listed(bold, bold_fallbacks, [our_bold]),
        }
        found.stop_on_errors()
    return fonts


def _listed(named: Sequence[Font], others: Sequence[Font], ours: Sequence[Font]) -> FontList:
    """Gives the list of fonts for one role.

    A role for which the user names no font keeps the first bundled font ahead of the `others`, so that a fallback for
    one language changes no other language.
    """
    first = named or ours[:1]
    preferred = list(dict.fromkeys([*first, *others]))
    return FontList(preferred, [font for font in ours if font not in preferred])
