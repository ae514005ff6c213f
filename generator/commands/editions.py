"""From a checked project to its editions."""

from generator.commands.check import Checked
from generator.commands.project import Source
from generator.diagnostics import Report, Where
from generator.files import shown
from generator.layout.geometry import Size
from generator.pdf.fonts import Face, Font, load_font
from generator.pdf.typeset import Typesetter
from generator.pieces.edition import Edition
from generator.spec.game import Spec
from generator.spec.load import load_model
from generator.spec.settings import Theme

_BUNDLED_FONTS: dict[Face, str] = {
    "display": "fonts/Tektur-SemiBold.ttf",
    "text": "fonts/IBMPlexSans-Regular.ttf",
    "bold": "fonts/IBMPlexSans-SemiBold.ttf",
}


def make_editions(checked: Checked, style: str, card_size: Size, report: Report) -> list[Edition]:
    """One for each language."""
    source, spec = checked.source, checked.spec
    theme = load_model(Theme, source.templates.find(f"themes/{style}.yaml"), report)
    typesetter = make_typesetter(source, spec, report)
    return [
        Edition(spec, words, theme, source.templates, typesetter, card_size, checked.photos)
        for words in checked.words.values()
    ]


def make_typesetter(source: Source, spec: Spec, report: Report) -> Typesetter:
    return Typesetter({face: _font(source, spec, face) for face in _BUNDLED_FONTS}, report)


def _font(source: Source, spec: Spec, face: Face) -> Font:
    # A text font of the user's also serves for bold, unless one is named: ours would lack the same letters.
    for key in (face, "text") if face == "bold" else (face,):
        if chosen := getattr(spec.fonts, key):
            return load_font(source.file(chosen), spec.fonts.where(key))
    path = source.templates.find(_BUNDLED_FONTS[face])
    return load_font(path, Where(shown(path)))
