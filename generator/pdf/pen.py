"""Draws in millimeters, from the top left corner down."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from math import cos, radians, sin
from typing import Protocol

from reportlab.pdfgen.canvas import Canvas

from generator.art.pictures import Recipe
from generator.i18n.text import Text
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import Shape, box
from generator.pdf.color import Color
from generator.pdf.fonts import Font
from generator.pdf.typeset import POINT, SetText, Style, Typesetter


@dataclass(frozen=True)
class Piece:
    """Something that draws itself, bleed and all, and knows nothing of the sheet that it lands on."""

    name: str  # pieces of one name are stored once in a PDF, and preflight counts them by it
    size: Size
    draw: Callable[["Pen"], None]


class Resources(Protocol):
    """What a document keeps once, however often it is drawn."""

    def form(self, piece: Piece) -> str: ...

    def image(self, recipe: Recipe) -> str: ...

    def show(self, font: Font, size: float, text: str) -> str: ...


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    resources: Resources
    typesetter: Typesetter

    def fill(self, shape: Shape, color: Color) -> None:
        with self._painting(color):
            self.canvas.addLiteral(f"{_path(shape)} f*")

    def stroke(self, shape: Shape, color: Color, width: float, dash: tuple[float, ...] = ()) -> None:
        pattern = " ".join(f"{length / POINT:.2f}" for length in dash)
        with self._painting(color):
            self.canvas.addLiteral(f"{width / POINT:.3f} w 1 j [{pattern}] 0 d {_path(shape)} S")

    def text(self, text: Text | str, rect: Rect, style: Style, down: float = 0.5) -> SetText:
        """Fit the text into the rectangle. `down` is 0 for its top, 1 for its bottom."""
        block = self.typesetter.set(Text.of(text), style, *rect.size)
        self.block(block, rect._replace(y=rect.y + (rect.height - block.height) * down))
        return block

    def block(self, block: SetText, rect: Rect) -> None:
        style = block.style
        # Capitals sit in the middle of their line, so that a centered label looks centered.
        baseline = rect.y + (style.line_height + self.typesetter.fonts[style.face].cap_height * style.size * POINT) / 2
        with self._painting(style.color):
            for index, line in enumerate(block.lines):
                start = _point((rect.x + (rect.width - line.width) * style.align, baseline + index * style.line_height))
                runs = " ".join(self.resources.show(font, style.size, text) for font, text in line.runs)
                self.canvas.addLiteral(f"BT {start} Td {runs} ET")

    def picture(self, recipe: Recipe, rect: Rect) -> None:
        self.canvas.addLiteral(f"q {rect.width / POINT:.3f} 0 0 {rect.height / POINT:.3f} {_point(rect.at(0, 1))} cm")
        self.canvas.doForm(self.resources.image(recipe))
        self.canvas.addLiteral("Q")

    def place(self, piece: Piece, rect: Rect, turn: float = 0, window: Shape | None = None) -> None:
        """Show the piece in the rectangle, through a window that may include some of its bleed."""
        scale = rect.size.turned_by(turn).width / piece.size.width
        with self.clipped(window or box(rect)), self.turned(rect, turn, scale):
            self.canvas.doForm(self.resources.form(piece))

    @contextmanager
    def moved(self, origin: Point, turn: float = 0, scale: float = 1) -> Iterator[None]:
        across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
        self.canvas.addLiteral(f"q {across:.6f} {-down:.6f} {down:.6f} {across:.6f} {_point(origin)} cm")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def turned(self, rect: Rect, turn: float, scale: float = 1) -> Iterator[Rect]:
        """Draw in the rectangle as seen after some quarter turns clockwise, in units of `scale` millimeters."""
        with self.moved(rect.corners[round(turn / 90) % 4], turn, scale):
            yield rect.size.turned_by(turn).scaled(1 / scale).rect

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        self.canvas.addLiteral(f"q {_path(shape)} W* n")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def _painting(self, color: Color) -> Iterator[None]:
        rgb = f"{color.red / 255:.4f} {color.green / 255:.4f} {color.blue / 255:.4f}"
        self.canvas.addLiteral(f"q {rgb} rg {rgb} RG")
        if color.alpha < 1:
            self.canvas.saveState()
            self.canvas.setFillAlpha(color.alpha)
            self.canvas.setStrokeAlpha(color.alpha)
        yield
        if color.alpha < 1:
            self.canvas.restoreState()
        self.canvas.addLiteral("Q")


@lru_cache(maxsize=20_000)
def _point(point: Point) -> str:
    return f"{point[0] / POINT:z.3f} {-point[1] / POINT:z.3f}"


def _path(shape: Shape) -> str:
    # Written out directly: reportlab's path objects spend most of a build formatting numbers.
    return " ".join(" ".join((*map(_point, points), step)) for step, points in shape.steps)
