"""A project's fonts, and ours."""

from collections.abc import Sequence

from generator.diagnostics import Report
from generator.kit.project import Project
from generator.pdf.font_choice import FontList
from generator.pdf.font_files import load_font
from generator.pdf.fonts import BOLD, REGULAR, Font, FontRole


def load_fonts(project: Project, report: Report) -> dict[FontRole, FontList]:
    """For each role: its own font, then the user's others, and then ours."""
    spec = project.spec
    with report.apart() as found:

        def named(name: str | None, weight: int, *key: str | int) -> list[Font]:
            with found.collecting():
                where = spec.fonts.where(*key)
                return [load_font(project.read(name, "font", where), where, found, weight)] if name else []
            return []

        def bundled(name: str, weight: int) -> Font:
            file = project.templates.find(f"fonts/{name}.ttf")
            return load_font(file, file.where(), found, weight)

        def fallbacks(weight: int) -> list[Font]:
            fonts = [font for n, name in enumerate(spec.fonts.fallback) for font in named(name, weight, "fallback", n)]
            return sorted(fonts, key=lambda font: font.is_bold != (weight == BOLD))

        text, display = named(spec.fonts.text, REGULAR, "text"), named(spec.fonts.display, BOLD, "display")
        # A text font of the user's also serves for bold, unless one is named: ours would not match it.
        bold = [*named(spec.fonts.bold, BOLD, "bold"), *named(spec.fonts.text, BOLD, "text")]
        our_bold, bold_fallbacks = bundled("IBMPlexSans-SemiBold", BOLD), fallbacks(BOLD)
        fonts: dict[FontRole, FontList] = {
            "display": _listed(display, [*bold, *bold_fallbacks], [bundled("Tektur-SemiBold", BOLD), our_bold]),
            "text": _listed(text, fallbacks(REGULAR), [bundled("IBMPlexSans-Regular", REGULAR)]),
            "bold": _listed(bold, bold_fallbacks, [our_bold]),
        }
        found.stop_on_errors()
    return fonts


def _listed(named: Sequence[Font], others: Sequence[Font], ours: Sequence[Font]) -> FontList:
    """A role for which none is named keeps our font, so that a fallback for one language changes no other."""
    preferred = list(dict.fromkeys([*(named or ours[:1]), *others]))
    return FontList(preferred, [font for font in ours if font not in preferred])
