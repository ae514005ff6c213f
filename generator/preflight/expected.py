"""What a PDF must turn out to be. It is a module of its own, so that planning does not have to load pdfium."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.layout.geometry import Size


@dataclass(frozen=True)
class Expected:
    size: Size
    pages: int
    pieces: Mapping[str, int] = field(default_factory=dict)  # by name; a card that is not listed must not be there
