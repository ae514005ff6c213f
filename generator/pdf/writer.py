"""Plays the steps of drawings on reportlab's Canvas."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, groupby, islice
from math import cos, radians, sin
from operator import attrgetter
from typing import Any

from generator.art.pictures import Picture, Recipe, Reduced, pixels
from generator.art.studio import Studio
from generator.layout.geometry import Point, Size
from generator.layout.paper import MAX_BLEED, Flip
from generator.layout.shapes import Shape
from generator.pdf import objects
from generator.pdf.canvas import Canvas
from generator.pdf.color import Color
from generator.pdf.embedding import EmbeddedFont
from generator.pdf.fonts import EM, Font
from generator.pdf.pen import Drawing, Piece, Placement
from generator.pdf.spaces import PRODUCER, Space
from generator.pdf.steps import Clip, End, Fill, Illustration, Lettering, Move, Offset, Stroke
from generator.pdf.typeset import POINT

_REDUCTIONS = (1, 1.4, 2, 3)  # few, so that files share their reduced pictures
_ROUND_JOINS = 1


class Writer:
    """The writer of one PDF. It stores each piece, picture and font once, however often it is shown."""

    def __init__(self, space: Space, language: str) -> None:
        self._canvas = Canvas(space.version, language)
        self._space = space
        self._forms: dict[Piece | Recipe, str] = {}
        self._namesakes: Counter[str] = Counter()
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._inks_of = cache(space.inks)

    def add_pictures(self, widths: Mapping[Recipe, float], studio: Studio) -> None:
        """Makes and stores all pictures at once, reduced as far as their widths in millimeters allow at 300 dpi."""

        def develop(recipe: Recipe) -> Picture:
            surplus = studio.develop(recipe).width / pixels(widths[recipe])
            factor = max(factor for factor in _REDUCTIONS if factor <= max(surplus, 1))
            return self._space.picture(Reduced(recipe, factor) if factor > 1 else recipe, studio.develop)

        for number, (recipe, picture) in enumerate(zip(widths, studio.map(develop, widths), strict=True)):
            self._forms[recipe] = f"picture.{number}"
            self._canvas.add_picture(self._forms[recipe], self._image(picture))

    def add_page(self, size: Size, bleed: float, drawing: Drawing, bookmarks: Sequence[object]) -> None:
        canvas = self._canvas
        width, height = size.scaled(1 / POINT)
        trim = bleed / POINT
        self._add_pieces(drawing)
        canvas.setPageSize((width, height))
        canvas.setBleedBox((0, 0, width, height))
        canvas.setTrimBox((trim, trim, width - trim, height - trim))
        for number, bookmark in enumerate(bookmarks):
            key = f"{canvas.getPageNumber()}.{number}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(str(bookmark), key)
        canvas.translate(0, height)
        self._play(drawing)
        canvas.end_page(Group={"S": "/Transparency", "CS": self._space.name})

    def finish(self, title: str, flip: Flip | None, identity: str) -> bytes:
        """Embeds the fonts, and gives the bytes of the PDF. `identity` is the file's ID in hex digits."""
        for font in self._fonts.values():
            self._canvas.add_font(font.name, font.entries())
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("DisplayDocTitle", "true")
        if self._space.version >= (1, 7):  # PDF/X-4 is older than this key
            self._canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge" if flip else "Simplex")
        info: objects.Entries = {"Title": objects.string(title)}
        info |= dict.fromkeys(("Creator", "Producer"), f"({PRODUCER})")
        return self._canvas.finish(self._space.catalog(title, identity), info | self._space.info, identity)

    def _image(self, picture: Picture) -> objects.Stream:
        image: objects.Entries = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        image |= {"Width": picture.width, "Height": picture.height}
        if picture.alpha:
            image["SMask"] = objects.Stream(
                picture.alpha, image | {"Filter": "/FlateDecode", "ColorSpace": "/DeviceGray"}
            )
        colors = {"ColorSpace": self._space.name, "Decode": self._space.decoding}
        return objects.Stream(picture.jpeg, image | colors | {"Filter": "/DCTDecode"})

    def _add_pieces(self, drawing: Drawing) -> None:
        """Stores each new piece that the drawing places, after the pieces within that piece."""
        for piece, _ in drawing.placements:
            if piece not in self._forms:
                self._add_pieces(piece.drawing)
                self._add_form(piece)

    def _add_form(self, piece: Piece) -> None:
        name = re.sub(r"[^\w.-]", "_", piece.name, flags=re.ASCII)  # reportlab does not escape a form's name
        namesakes = self._namesakes[name]  # two editions have pieces of one name
        self._namesakes[name] += 1
        self._forms[piece] = f"{name}+{namesakes}" if namesakes else name
        area = piece.size.rect.inset(-MAX_BLEED)
        self._canvas.beginForm(self._forms[piece], *_in_points(area.at(0, 1)), *_in_points(area.at(1, 0)))
        self._canvas.addLiteral(f"{objects.name(piece.name)} BMC")  # preflight counts pieces by this mark
        self._play(piece.drawing)
        self._canvas.addLiteral("EMC")
        self._canvas.end_form(self._forms[piece])

    def _play(self, drawing: Drawing) -> None:
        canvas = self._canvas
        canvas.setLineJoin(_ROUND_JOINS)
        for step in drawing.steps:
            match step:
                case Fill(shape, color, is_fine):
                    self._fill_with(color, canvas, is_fine=is_fine)
                    canvas.drawPath(self._path(shape), stroke=0, fill=1)
                case Stroke():
                    self._stroke(step)
                case Lettering():
                    self._letter(step)
                case Illustration() | Placement():
                    self._show(step)
                case Move(origin, turn, scale):
                    across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
                    canvas.saveState()
                    canvas.transform(across, -down, down, across, *_in_points(origin))
                case Clip(shape):
                    canvas.saveState()
                    canvas.clipPath(self._path(shape), stroke=0)
                case Offset(right, down):
                    canvas.saveState()
                    canvas.offset(*_in_points((right, down)))
                case End():
                    canvas.restoreState()

    def _stroke(self, stroke: Stroke) -> None:
        canvas = self._canvas
        inks = self._inks_of(stroke.color, is_fine=True)
        if len(inks) == 1:
            canvas.setStrokeGray(*inks)
        else:
            canvas.setStrokeColor(inks)
        canvas.setStrokeAlpha(stroke.color.alpha)
        canvas.setLineWidth(stroke.width / POINT)
        canvas.setDash([length / POINT for length in stroke.dash])
        canvas.drawPath(self._path(stroke.shape))

    def _letter(self, line: Lettering) -> None:
        canvas = self._canvas
        text = canvas.beginText(*_in_points(line.start))
        for font, letters, color in line.runs:
            if font not in self._fonts:
                self._fonts[font] = EmbeddedFont(font, f"F{len(self._fonts)}")
            embedded = self._fonts[font]
            self._fill_with(color, text, is_fine=True)
            # Glyphs are grouped by their rise, since reportlab would leave all after a raised glyph raised too.
            for up, glyphs in groupby(embedded.coded(letters, line.language), attrgetter("up")):
                canvas.show_glyphs(text, embedded.name, line.size, up * line.size / EM, list(glyphs))
        if line.has_glyph_groups:
            typed = "".join(letters for _, letters, _ in line.runs)
            canvas.addLiteral(f"/Span << /ActualText {objects.string(typed)} >> BDC")
        canvas.drawText(text)
        if line.has_glyph_groups:
            canvas.addLiteral("EMC")

    def _show(self, step: Illustration | Placement) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.setFillAlpha(1)  # what is shown would take on the opacity of the last shape
        canvas.setStrokeAlpha(1)
        if isinstance(step, Illustration):
            width, height = step.rect.size.scaled(1 / POINT)
            canvas.transform(width, 0, 0, height, *_in_points(step.rect.at(0, 1)))
        canvas.doForm(self._forms[step.recipe if isinstance(step, Illustration) else step.piece])
        canvas.restoreState()

    def _fill_with(self, color: Color, target: Any, *, is_fine: bool) -> None:
        """Sets the fill color of `target`, which is the canvas or a text object on it."""
        inks = self._inks_of(color, is_fine=is_fine)
        if len(inks) == 1:
            target.setFillGray(*inks)
        else:
            target.setFillColor(inks)
        target.setFillAlpha(color.alpha)

    def _path(self, shape: Shape) -> Any:
        path = self._canvas.beginPath()
        numbers = chain.from_iterable(map(_in_points, shape.points))
        # For each letter of `Shape.steps`: the method that adds it, and how many numbers that takes.
        adders = {"m": (path.moveTo, 2), "l": (path.lineTo, 2), "c": (path.curveTo, 6), "h": (path.close, 0)}
        for step in shape.steps:
            add, count = adders[step]
            add(*islice(numbers, count))
        return path


def _in_points(point: Point) -> Point:
    """Converts a point from a pen's millimeters to a PDF's points, in which y runs upward."""
    return point[0] / POINT, -point[1] / POINT
