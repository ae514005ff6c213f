"""The data files under templates/: themes and shop profiles."""

from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, TypeAdapter, model_validator

from generator.art.looks import Medium
from generator.layout.geometry import MM_PER_INCH, Size
from generator.layout.paper import LARGEST_CARD, MAX_BLEED, SMALLEST_CARD
from generator.pdf.color import Color
from generator.spec.fields import HexColor, Lowercase, Model, Name, mistake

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
    night: Ink | None = None
    monochrome: bool = False


class ShopPart(Model):
    """A booklet's page or a board, in pixels with its bleed."""

    width: int = Field(ge=100, le=10_000)
    height: int = Field(ge=100, le=10_000)


class Shop(Model):
    """The keys are explained in templates/shops/makeplayingcards.yaml."""

    name: Name
    dpi: int = Field(ge=72, le=1200)
    width: Pixels
    height: Pixels
    bleed: float = Field(ge=0)
    safe_width: Pixels
    safe_height: Pixels
    format: Annotated[Literal["png", "jpg"], Lowercase] = "png"
    all_within_safe_area: bool = False
    ink_limit: int | None = Field(None, ge=200, le=400)
    booklet: ShopPart | None = None
    board: ShopPart | None = None

    @property
    def bleed_width(self) -> float:
        """The width of the bleed in millimeters."""
        return round(self.bleed * MM_PER_INCH / self.dpi, 3)

    def trimmed(self, part: "Shop | ShopPart") -> Size:
        """Gives the size of a card or part without its bleed, in millimeters.

        It is rounded to a tenth, since a pixel is about as coarse.
        """
        width, height = ((side - 2 * self.bleed) * MM_PER_INCH / self.dpi for side in (part.width, part.height))
        return Size(round(width, 1), round(height, 1))

    @model_validator(mode="after")
    def _is_a_possible_card(self) -> Self:
        if self.safe_width > self.width - 2 * self.bleed or self.safe_height > self.height - 2 * self.bleed:
            raise mistake("the safe area is larger than the card without its bleed", "All figures are in pixels.")
        if self.bleed_width > MAX_BLEED:
            raise mistake(f"the bleed is wider than {MAX_BLEED:g} mm", "Check `bleed` and `dpi`.")
        for what, part, least, most in (
            ("card", self, SMALLEST_CARD, LARGEST_CARD),
            ("booklet", self.booklet, Size(120, 175), Size(300, 400)),
            ("board", self.board, Size(200, 200), Size(2000, 2000)),
        ):
            if part is None:
                continue
            size = self.trimmed(part)
            if not (most.rect.contains(size.rect) and size.rect.contains(least.rect)):
                hint = f"A {what} is between {least} and {most}. Check `dpi`; all other figures are in pixels."
                raise mistake(f"this makes a {what} of {size}", hint)
            if size.is_landscape and what != "board":
                raise mistake(f"this makes a {what} of {size}, which is not upright", "Swap width and height.")
        return self
