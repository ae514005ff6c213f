"""What a pen records and a writer plays. Lengths are in millimeters, from the top left corner down."""

from typing import NamedTuple

from generator.art.pictures import Recipe
from generator.layout.geometry import Point, Rect
from generator.layout.shapes import Shape
from generator.pdf.color import Color
from generator.pdf.fonts import Font


class Fill(NamedTuple):
    shape: Shape
    color: Color
    is_fine: bool  # a small symbol, which a press prints as it does letters


class Stroke(NamedTuple):
    shape: Shape
    color: Color
    width: float
    dash: tuple[float, ...]


class Lettering(NamedTuple):
    """One line of text."""

    start: Point  # of its baseline
    size: float  # points
    runs: tuple[tuple[Font, str, Color], ...]
    language: str
    has_glyph_groups: bool  # a viewer cannot tell the text from where its glyphs stand


class Illustration(NamedTuple):
    recipe: Recipe
    rect: Rect
    width: float  # in the millimeters of its piece, whatever was turned or scaled around it


class Move(NamedTuple):
    origin: Point
    turn: float  # degrees, clockwise
    scale: float


class Clip(NamedTuple):
    shape: Shape


class Offset(NamedTuple):
    """A move whose numbers can be changed in the finished file."""

    right: float
    down: float


class End(NamedTuple):
    """The end of the latest Move, Clip or Offset."""


Step = Fill | Stroke | Lettering | Illustration | Move | Clip | Offset | End
