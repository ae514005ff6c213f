"""Drawings as the content of one PDF."""

from collections import Counter
from collections.abc import Mapping

import pydyf

from generator.art.pictures import Picture, Recipe, Reduced
from generator.art.studio import Studio
from generator.layout.geometry import Size
from generator.layout.paper import MAX_BLEED
from generator.pdf.embedding import EmbeddedFont
from generator.pdf.file import File, Reference
from generator.pdf.fonts import Font
from generator.pdf.pen import Drawing, Illustration, Lettering, Offset, Paint, Piece, Placement, Step
from generator.pdf.spaces import PdfX4, Srgb
from generator.pdf.typeset import POINT

_MOST_REDUCED = 3
_TOLERATED_LOSS = 0.3  # a picture with 1.7 times the pixels that it needs is halved already


class Writer:
    """Stores each piece, picture and font once, however often it is shown."""

    def __init__(self, file: File, space: Srgb | PdfX4) -> None:
        self._file, self._space = file, space
        self._names: dict[Piece | Recipe, str] = {}
        self._namesakes: Counter[str] = Counter()
        self._objects: dict[Piece | Recipe, Reference] = {}
        self._operators: dict[Paint | Lettering, str] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._font_list = pydyf.Dictionary()  # filled last, when all glyphs are known
        file.add(self._font_list)

    def add_pictures(self, scales: Mapping[Recipe, float], studio: Studio) -> None:
        """All are made at once, and with no more pixels than their largest place needs."""

        def develop(recipe: Recipe) -> Picture:
            factor = min(int(1 / scales[recipe] + _TOLERATED_LOSS), _MOST_REDUCED)
            return self._space.picture(Reduced(recipe, factor) if factor > 1 else recipe, studio.develop)

        for number, (recipe, picture) in enumerate(zip(scales, studio.map(develop, scales), strict=True)):
            self._names[recipe] = f"picture.{number}"
            self._objects[recipe] = self._image(picture)

    def add_page(self, size: Size, bleed: float, drawing: Drawing) -> Reference:
        (width, height), trim = size.scaled(1 / POINT), bleed / POINT
        page = {
            "Type": "/Page",
            "Parent": self._file.pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, width, height]),
            "BleedBox": pydyf.Array([0, 0, width, height]),
            "TrimBox": pydyf.Array([trim, trim, width - trim, height - trim]),
            "Group": f"<< /S /Transparency /CS {self._space.name} >>",
            "Resources": self._resources(drawing),
            "Contents": pydyf.Array(self._page_streams([f"1 0 0 1 0 {height:.4f} cm", *drawing.steps])),
        }
        self._file.pdf.add_page(pydyf.Dictionary(page))
        return bytes(self._file.pdf.page_references[-1])

    def add_fonts(self) -> None:
        self._font_list.update({font.name: font.add_to(self._file) for font in self._fonts.values()})

    def _image(self, picture: Picture) -> Reference:
        image = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        image |= {"Width": picture.width, "Height": picture.height}
        if picture.alpha:
            image["SMask"] = self._file.stream(picture.alpha, **image, Filter="/FlateDecode", ColorSpace="/DeviceGray")
        colors = {"ColorSpace": self._space.name, "Decode": self._space.decoding}
        return self._file.stream(picture.jpeg, **image, **colors, Filter="/DCTDecode")

    def _add_form(self, piece: Piece) -> None:
        namesakes = self._namesakes[piece.name]  # two editions have pieces of one name
        self._namesakes[piece.name] += 1
        name = f"FormXob.{piece.name}+{namesakes}" if namesakes else f"FormXob.{piece.name}"
        self._names[piece] = _escaped(name)
        area = piece.size.rect.inset(-MAX_BLEED)
        bounds = pydyf.Array([edge / POINT for edge in (area.x, -area.bottom, area.right, -area.y)])
        resources = self._resources(piece.drawing)
        content = self._content([f"/{_escaped(piece.name)} BMC", *piece.drawing.steps, "EMC"])
        form = self._file.deflated(content, Type="/XObject", Subtype="/Form", BBox=bounds, Resources=resources)
        self._objects[piece] = form

    def _resources(self, drawing: Drawing) -> object:
        """What the drawing refers to by name. Its pieces are added to the file, if they are not there yet."""
        pieces = [placement.piece for placement in drawing.placements]
        for piece in pieces:
            if piece not in self._objects:
                self._add_form(piece)
        shown: list[Piece | Recipe] = [*pieces, *drawing.recipes]
        resources = {
            "Font": self._font_list.reference,
            "XObject": pydyf.Dictionary({self._names[item]: self._objects[item] for item in shown}),
            "ExtGState": pydyf.Dictionary({f"alpha{a:g}": f"<< /ca {a:g} /CA {a:g} >>" for a in drawing.alphas}),
        }
        return pydyf.Dictionary(resources)

    def _page_streams(self, steps: list[Step]) -> list[Reference]:
        """An offset stands in a stream of its own, uncompressed, where a script can overwrite its numbers."""
        for index, step in enumerate(steps):
            if isinstance(step, Offset):
                before, after = self._page_streams(steps[:index]), self._page_streams(steps[index + 1 :])
                return [*before, self._file.stream(self._content([step])), *after]
        return [self._file.deflated(self._content(steps))]

    def _content(self, steps: list[Step]) -> bytes:
        return "\n".join([step if isinstance(step, str) else self._operator(step) for step in steps]).encode()

    def _operator(self, step: Paint | Lettering | Placement | Illustration | Offset) -> str:
        if isinstance(step, (Paint, Lettering)):
            if step not in self._operators:
                self._operators[step] = self._paint(step) if isinstance(step, Paint) else self._text(step)
            return self._operators[step]
        if isinstance(step, Offset):
            return f"1 0 0 1 {step.right / POINT:+08.3f} {-(step.down / POINT):+08.3f} cm % back offset\n"
        return f"/{self._names[step.piece if isinstance(step, Placement) else step.recipe]} Do"

    def _paint(self, paint: Paint) -> str:
        color, alpha = self._space.color(paint), paint.color.alpha
        return f"{color}\n/alpha{alpha:g} gs" if alpha < 1 else color

    def _text(self, lettering: Lettering) -> str:
        if lettering.font not in self._fonts:
            self._fonts[lettering.font] = EmbeddedFont(lettering.font, f"F{len(self._fonts)}")
        return self._fonts[lettering.font].show(lettering.text, lettering.language, lettering.size)


def _escaped(name: str) -> str:
    """As a PDF spells it after a slash."""
    return str(pydyf.name(name).decode().removeprefix("/"))
