"""Draws in millimeters, from the top left corner down. What it draws belongs to no document yet."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import cos, radians, sin
from typing import NamedTuple

from generator.art.looks import is_blackish
from generator.art.pictures import Recipe
from generator.cache import digest
from generator.i18n.text import Text
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import Shape, box
from generator.pdf.color import BLACK, WHITE, Color
from generator.pdf.fonts import EM
from generator.pdf.steps import Clip, End, Fill, Illustration, Lettering, Move, Offset, Step, Stroke
from generator.pdf.typeset import POINT, SetText, Style, Typesetter

THINNEST_LINE = 0.18  # half a point, which print shops ask for
_LARGEST_SYMBOL = 8  # millimeters; a larger dark fill is a ground, and keeps its tint on a press


class Placement(NamedTuple):
    """The step that shows a piece within a drawing."""

    piece: "Piece"
    scale: float  # of the piece, after all the moves around this step


@dataclass
class Drawing:
    """All that a pen has recorded for one page or piece."""

    steps: list[Step | Placement] = field(default_factory=list)
    lettered: list[Rect] = field(default_factory=list)  # each line of its own text
    texts: list[tuple[int, Text]] = field(default_factory=list)  # each with the index of its first step

    @cached_property
    def placements(self) -> list[Placement]:
        return [step for step in self.steps if isinstance(step, Placement)]

    @cached_property
    def illustrations(self) -> list[Illustration]:
        return [step for step in self.steps if isinstance(step, Illustration)]

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the steps, with those of the pieces that they place."""
        of_pieces = [piece.drawing.fingerprint for piece, _ in self.placements]
        return digest(repr([self.steps, of_pieces]).encode())


@dataclass(frozen=True, eq=False)
class Piece:
    """Something that draws itself once, bleed and all, and knows nothing of the sheets that it lands on."""

    name: str  # preflight counts pieces by it
    size: Size
    draw: Callable[["Pen"], None] = field(repr=False)
    pen: "Pen" = field(repr=False)  # has the fonts and the report of the piece's edition

    @cached_property
    def drawing(self) -> Drawing:
        return self.pen.record(self.draw, self.in_words)

    @property
    def in_words(self) -> str:
        """The piece's name as messages print it."""
        return "the " + self.name.replace(".", " ").replace("_", " ")


@dataclass
class Pen:
    """A recorder of shapes, text, pictures and pieces, which it keeps as the steps of a drawing."""

    typesetter: Typesetter
    monochrome: bool = False  # whatever the color, it leaves pure black or bare paper
    _drawing: Drawing = field(default_factory=Drawing)
    # Where the pen stands on its piece: a point p lands on origin + axis * p, so the axis both turns and scales.
    _origin: complex = 0
    _axis: complex = 1

    def record(self, draw: Callable[["Pen"], None], place: str) -> Drawing:
        """Gives what `draw` draws with a fresh pen. `place` names the drawing in messages."""
        pen = Pen(replace(self.typesetter, place=place), self.monochrome)
        draw(pen)
        return pen._drawing

    def fill(self, shape: Shape, color: Color) -> None:
        if self.monochrome:
            color = min(BLACK, WHITE, key=color.contrast).faded(round(color.alpha))
        if color.alpha and shape.steps:
            is_fine = is_blackish(color.rgb) and _extent(shape) * abs(self._axis) < _LARGEST_SYMBOL
            self._drawing.steps.append(Fill(shape, color, is_fine))

    def stroke(self, shape: Shape, color: Color, width: float, dash: tuple[float, ...] = ()) -> None:
        if self.monochrome and color.alpha < 0.3:  # a faint pattern would become a clutter
            return
        if shape.steps:
            width = max(width, THINNEST_LINE / abs(self._axis))
            self._drawing.steps.append(Stroke(shape, self._ink(color), width, dash))

    def text(self, text: Text | str, rect: Rect, style: Style, down: float = 0.5) -> SetText:
        """Fits the text into the rectangle and draws it: at the top if `down` is 0, at the bottom if it is 1."""
        block = self.typesetter.set(Text.of(text), style, *rect.size)
        self.block(block, rect._replace(y=rect.y + (rect.height - block.height) * down))
        return block

    def block(self, block: SetText, rect: Rect) -> None:
        """Draws a text that is already set, from the top of the rectangle down."""
        style = block.style
        language = self.typesetter.language
        plain = self._ink(style.color)
        accent = self._ink(style.accent or style.color)
        # Capitals sit in the middle of their line, so that a centered label looks centered.
        middle = block.middle or self.typesetter.fonts[style.font].preferred[0].cap_height / EM / 2
        baseline = style.line_height / 2 + middle * style.size * POINT
        if block.text:
            self._drawing.texts.append((len(self._drawing.steps), block.text))
        for index, line in enumerate(block.lines):
            left = rect.x + (rect.width - line.width) * style.align
            top = rect.y + index * style.line_height
            self._drawing.lettered.append(self._on_piece(Rect(left, top, line.width, style.line_height)))
            runs = tuple((font, text, accent if is_accented else plain) for font, text, is_accented in line.runs)
            self._drawing.steps.append(
                Lettering((left, top + baseline), style.size, runs, language, line.has_glyph_groups)
            )

    def picture(self, recipe: Recipe, rect: Rect) -> None:
        self._drawing.steps.append(Illustration(recipe, rect, round(rect.width * abs(self._axis), 3)))

    def place(self, piece: Piece, rect: Rect, turn: float = 0, window: Shape | None = None) -> None:
        """Shows the piece in the rectangle, through a window that may include some of its bleed."""
        scale = rect.size.turned_by(turn).width / piece.size.width
        with self.clipped(window or box(rect)), self.turned(rect, turn, scale):
            self._drawing.steps.append(Placement(piece, round(abs(self._axis), 4)))

    @contextmanager
    def moved(self, origin: Point, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Moves the origin for what is drawn within, turns it by `turn` degrees clockwise, and scales it."""
        across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
        self._drawing.steps.append(Move(origin, turn, scale))
        before = self._origin, self._axis
        self._origin += self._axis * complex(*origin)
        self._axis *= complex(across, down)
        yield
        self._origin, self._axis = before
        self._drawing.steps.append(End())

    @contextmanager
    def movable(self, offset: Point) -> Iterator[None]:
        """Shifts what is drawn within by an offset that can be changed in the finished file. Only a page may use it."""
        self._drawing.steps.append(Offset(*offset))
        yield
        self._drawing.steps.append(End())

    @contextmanager
    def turned(self, rect: Rect, turn: float, scale: float = 1) -> Iterator[Rect]:
        """Gives the rectangle to draw in, after some quarter turns clockwise and in units of `scale` millimeters."""
        quarter_turns = round(turn / 90) % 4
        with self.moved(rect.corners[quarter_turns], turn, scale):  # the corners run clockwise from the top left
            yield rect.size.turned_by(turn).scaled(1 / scale).rect

    @contextmanager
    def both_ways(self, rect: Rect) -> Iterator[Rect]:
        """Gives the rectangle to draw in for the near side of the table. The far side gets the same, upside down."""
        steps = self._drawing.steps
        lettered = self._drawing.lettered
        with self.turned(rect, 0) as area:
            first_step = len(steps)
            first_line = len(lettered)
            yield area
            drawn = steps[first_step:]
        with self.turned(rect, 180):
            steps += drawn
        x, y = self._on_piece(rect).center
        lettered += [Rect(2 * x - line.right, 2 * y - line.bottom, *line.size) for line in lettered[first_line:]]

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        self._drawing.steps.append(Clip(shape))
        yield
        self._drawing.steps.append(End())

    def _ink(self, color: Color) -> Color:
        """Gives the color in which lines and letters of this color print."""
        return BLACK if self.monochrome and color != WHITE else color

    def _on_piece(self, rect: Rect) -> Rect:
        """Gives the place on the piece where a rectangle lands, after all the pen's moves."""
        start = self._origin + self._axis * complex(rect.x, rect.y)
        span = self._axis * complex(rect.width, rect.height)
        return Rect(start.real + min(span.real, 0), start.imag + min(span.imag, 0), abs(span.real), abs(span.imag))


def _extent(shape: Shape) -> float:
    """Gives the shape's width or its height, whichever is larger."""
    return max((max(axis) - min(axis) for axis in zip(*shape.points, strict=True)), default=0)
