"""The data files under templates/: themes and shop profiles."""

from typing import Annotated, Self

from pydantic import Field, PlainValidator, TypeAdapter, model_validator

from generator.art.looks import Medium
from generator.layout.geometry import MM_PER_INCH
from generator.layout.paper import MAX_BLEED
from generator.pdf.color import Color
from generator.spec.fields import HexColor, Model, Name, mistake

_HEX: TypeAdapter[str] = TypeAdapter(HexColor)
Ink = Annotated[Color, PlainValidator(lambda value: Color.from_hex(_HEX.validate_python(value)))]
Share = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[int, Field(ge=100, le=5000)]


class Palette(Model):
    ground: Ink
    text: Ink
    muted: Ink
    accent: Ink
    panel: Ink


class JokerColors(Model):
    shuttle: Ink
    orbit: Ink
    joker: Ink


class Theme(Model):
    """The keys are explained in templates/themes/color.yaml."""

    pictures: Medium
    sky: tuple[Ink, ...] = Field(max_length=3)
    solid: Share
    wash: Share
    line_contrast: float = Field(ge=1, le=21)
    pieces: Palette
    pages: Palette
    jokers: JokerColors


class Shop(Model):
    """The keys are explained in templates/shops/makeplayingcards.yaml."""

    name: Name
    dpi: int = Field(ge=72, le=1200)
    width: Pixels
    height: Pixels
    bleed: float = Field(ge=0)
    safe_width: Pixels
    safe_height: Pixels

    @model_validator(mode="after")
    def _is_a_possible_card(self) -> Self:
        if self.safe_width > self.width - 2 * self.bleed or self.safe_height > self.height - 2 * self.bleed:
            raise mistake("the safe area is larger than the card without its bleed", "All figures are in pixels.")
        if self.bleed * MM_PER_INCH / self.dpi > MAX_BLEED:
            raise mistake(f"the bleed is wider than {MAX_BLEED:g} mm", "Check `bleed` and `dpi`.")
        return self
