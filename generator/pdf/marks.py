"""Reads a drawing back: what it puts on the paper, and where."""

from cmath import phase, rect
from collections.abc import Iterable, Iterator
from math import degrees, radians
from typing import NamedTuple

from generator.layout.geometry import Point, Rect
from generator.pdf.fonts import EM
from generator.pdf.pen import Drawing, Placement
from generator.pdf.steps import Clip, End, Fill, Illustration, Lettering, Move, Offset, Stroke
from generator.pdf.typeset import POINT

_OVERHANG = 0.1  # ems by which a letter may reach beyond the ends of its line


class Frame(NamedTuple):
    """The coordinates of a step: a point p lands on origin + axis * p, and shows only through the clips."""

    origin: complex = 0
    axis: complex = 1
    clips: tuple[tuple[Point, ...], ...] = ()  # the points of each, where they land

    def landed(self, points: Iterable[Point]) -> tuple[Point, ...]:
        """Gives the places on the drawing where these points of the frame land."""
        moved = (self.origin + self.axis * complex(*point) for point in points)
        return tuple((point.real, point.imag) for point in moved)

    def after(self, step: Move | Offset | Clip) -> "Frame":
        """Gives the frame that holds from this step until its `End`."""
        match step:
            case Move(origin, turn, scale):
                axis = self.axis * rect(scale, radians(turn))
                return Frame(self.origin + self.axis * complex(*origin), axis, self.clips)
            case Offset(right, down):
                return self._replace(origin=self.origin + self.axis * complex(right, down))
        return self._replace(clips=(*self.clips, self.landed(step.shape.points)))

    @property
    def turn(self) -> int:
        """The angle by which the frame is turned, in degrees clockwise."""
        return round(degrees(phase(self.axis)))

    @property
    def window(self) -> Rect:
        """The bounds of the last clip, in the frame's own millimeters."""
        inverse = Frame(-self.origin / self.axis, 1 / self.axis)
        return bounds(inverse.landed(self.clips[-1]))


class Mark(NamedTuple):
    """A step that prints something, and where it does so."""

    step: Fill | Stroke | Lettering | Illustration | Placement
    frame: Frame
    area: Rect  # of the drawing; it holds all that the step prints


def marks_of(drawing: Drawing) -> Iterator[Mark]:
    """Gives the steps that print something. A piece that is placed counts as one."""
    frames = [Frame()]
    for step in drawing.steps:
        frame = frames[-1]
        match step:
            case Move() | Offset() | Clip():
                frames.append(frame.after(step))
            case End():
                frames.pop()
            case Lettering():
                yield Mark(step, frame, bounds(frame.landed(_ink_of(step).corners)))
            case Illustration():
                yield Mark(step, frame, bounds(frame.landed(step.rect.corners)))
            case Placement():
                yield Mark(step, frame, bounds(frame.landed(step.piece.size.rect.corners)))
            case Fill() | Stroke():
                width = step.width * abs(frame.axis) if isinstance(step, Stroke) else 0
                corners = bounds(step.shape.points).corners
                yield Mark(step, frame, bounds(frame.landed(corners)).inset(-width))


def _ink_of(line: Lettering) -> Rect:
    """Gives a rectangle that holds all the glyphs of the line."""
    groups = [group for font, letters, _ in line.runs for group in font.shape(letters, line.language)]
    width = sum(sum(group.advances) for group in groups)
    top = max((group.top for group in groups), default=0)
    bottom = min((group.bottom for group in groups), default=0)
    x, y = line.start
    em = line.size * POINT
    return Rect.between(x, y - top * em / EM, x + width * em / EM, y - bottom * em / EM).inset(-_OVERHANG * em, 0)


def placed_on(drawing: Drawing) -> Iterator[tuple[Placement, Frame, Rect]]:
    """Gives each piece that the drawing places, with its frame and its area."""
    for step, frame, area in marks_of(drawing):
        if isinstance(step, Placement):
            yield step, frame, area


def bounds(points: Iterable[Point]) -> Rect:
    across, down = zip(*points, strict=True)
    return Rect.between(min(across), min(down), max(across), max(down))
