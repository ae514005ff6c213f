"""A project's fonts, with ours behind them."""

from generator.diagnostics import InputError, Report, Where
from generator.files import shown
from generator.kit.source import Source
from generator.pdf.font_files import load_font
from generator.pdf.fonts import BOLD, REGULAR, Font, FontRole
from generator.spec.game import Spec

_BUNDLED_FONTS: dict[FontRole, str] = {
    "display": "fonts/Tektur-SemiBold.ttf",
    "text": "fonts/IBMPlexSans-Regular.ttf",
    "bold": "fonts/IBMPlexSans-SemiBold.ttf",
}


def load_fonts(source: Source, spec: Spec) -> dict[FontRole, list[Font]]:
    """For each role, the fonts in the order in which they are asked for a letter."""
    faults = Report()

    def named(name: str | None, weight: int, *key: str | int) -> list[Font]:
        with faults.collecting():
            return [load_font(source.file(name), spec.fonts.where(*key), weight)] if name else []
        return []

    def spares(weight: int) -> list[Font]:
        fonts = [font for n, name in enumerate(spec.fonts.fallback) for font in named(name, weight, "fallback", n)]
        return sorted(fonts, key=lambda font: font.is_bold != (weight == BOLD))

    paths = {role: source.templates.find(name) for role, name in _BUNDLED_FONTS.items()}
    ours = {
        role: load_font(path, Where(shown(path)), REGULAR if role == "text" else BOLD) for role, path in paths.items()
    }
    display = named(spec.fonts.display, BOLD, "display")
    text = [*named(spec.fonts.text, REGULAR, "text"), ours["text"], *spares(REGULAR)]
    # A text font of the user's also serves for bold, unless one is named: ours would not match it.
    bold = [*named(spec.fonts.bold, BOLD, "bold"), *named(spec.fonts.text, BOLD, "text"), ours["bold"], *spares(BOLD)]
    if not faults.ok:
        raise InputError(*faults.problems)
    chains: dict[FontRole, list[Font]] = {"display": [*display, ours["display"], *bold], "text": text, "bold": bold}
    return {role: list(dict.fromkeys(chain)) for role, chain in chains.items()}
