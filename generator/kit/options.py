"""What a user can choose for a build: the defaults, the limits, and the values as people type them."""

import re
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, Literal, Self, get_args

from generator.diagnostics import quote, suggest
from generator.i18n.languages import normalize
from generator.layout.geometry import Point, Size
from generator.layout.paper import (
    CARD_SIZES,
    LARGEST_CARD,
    MAX_BLEED,
    MAX_MARGIN,
    PAPERS,
    SMALLEST_CARD,
    UNITS,
    Flip,
    Paper,
    length,
)
from generator.sheets.printer import Layout, Marks, Printer

Part = Literal["cards", "board", "rulebook", "extras"]
PARTS: tuple[Part, ...] = get_args(Part)
MAX_DECKS = 20
MAX_OFFSET = 20
_SMALLEST_PAPER, _LARGEST_PAPER = Size(100, 100), Size(2000, 2000)


class OptionError(ValueError):
    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(f"{option}: {message}" if option else message)
        self.message, self.option = message, option


@dataclass(frozen=True)
class Options:
    printer: Printer = field(default_factory=Printer)
    style: str = "color"
    card_size: Size = CARD_SIZES["poker"]
    decks: int = 1
    only: tuple[str, ...] = ()
    sleeves: bool = False
    stack_height: float | None = None

    @classmethod
    def typed(cls, **values: object) -> Self:
        """From the values of the command line's options, by their names. None stands for the default."""
        parsed = {name: parse(name, value) for name, value in values.items()}
        given = {name: value for name, value in parsed.items() if value is not None}
        printer = {option.name: given.pop(option.name) for option in fields(Printer) if option.name in given}
        return cls(Printer(**printer), **given)

    @property
    def values(self) -> dict[str, object]:
        """Those that differ from the default, as `typed` takes them."""
        size, default = self.card_size, vars(Printer()) | vars(Options())
        size_name = next((name for name in CARD_SIZES if CARD_SIZES[name] == size), f"{size.width:g}x{size.height:g}")
        chosen, named = vars(self.printer) | vars(self), {"paper": self.printer.paper.key, "card_size": size_name}
        return {name: named.get(name, chosen[name]) for name in NAMES if chosen[name] != default[name]}

    def but(self, **values: object) -> Self:
        return self.typed(**self.values | values)


def parse(option: str, value: object) -> Any:
    if option not in _PARSERS:
        raise OptionError(f"there is no such option. {suggest(option, _PARSERS)}", option)
    if value is None or (option == "paper" and isinstance(value, Paper)):
        return value
    try:
        return _PARSERS[option](("x" if option in ("paper", "card_size") else ",").join(_items(value)))
    except OptionError as error:
        raise OptionError(error.message, option) from None


def _items(value: object) -> list[str]:
    """A script may give one value or any collection. A set is sorted, so that it always names the same file."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [str(value)]
    return sorted(map(str, value)) if isinstance(value, Set) else list(map(str, value))


def millimeters(text: str, lowest: float, highest: float, unit: str = "mm") -> float:
    if (value := length(text, unit)) is None:
        raise OptionError(f"{quote(text)} is no length. Write one such as 3, 1.5mm, 0.3cm or 0.125in.")
    if not lowest <= (value := round(value, 2)) <= highest:
        raise OptionError(f"{value:g} mm is not between {lowest:g} and {highest:g} mm.")
    return value


def _unit(text: str) -> str:
    return next((unit for unit in UNITS if text.strip().lower().endswith(unit)), "mm")


def offset(text: str) -> Point:
    if len(parts := text.split(",")) != 2:
        raise OptionError("write X,Y with decimal points, such as 1.5,-2: here the comma parts the two numbers.")
    right, down = (millimeters(part, -MAX_OFFSET, MAX_OFFSET, _unit(text)) for part in parts)
    return right, down


def card_size(text: str) -> Size:
    size = CARD_SIZES.get(text.strip().lower()) or _size(text, CARD_SIZES, SMALLEST_CARD, LARGEST_CARD)
    if size.is_landscape:
        raise OptionError(f"cards are upright, so the width comes first: {size.height:g}x{size.width:g}.")
    return size


def paper(text: str) -> Paper:
    if named := PAPERS.get(text.strip().lower()):
        return named
    size = Size(*sorted(round(side, 1) for side in _size(text, PAPERS, _SMALLEST_PAPER, _LARGEST_PAPER)))
    return next((named for named in PAPERS.values() if named.size == size), Paper(str(size), size))


def _size(text: str, names: Iterable[str], smallest: Size, largest: Size) -> Size:
    """A unit at the end holds for both sides."""
    if len(parts := re.split("[x×]", text.lower())) != 2:
        raise OptionError(f"write {', '.join(names)}, or width x height, such as 59x91 or 2.5x3.5in.")
    return Size(*map(partial(millimeters, unit=_unit(text)), parts, smallest, largest))


def language(text: str, option: str = "") -> str:
    if not (code := normalize(text)):
        raise OptionError(f"{quote(text)} is no language code. Write one such as de, fr or pt_BR.", option)
    return code


def listed(values: object) -> tuple[str, ...]:
    """The words in a text or in several, parted by spaces or commas. None has none."""
    return () if values is None else tuple(" ".join(_items(values)).replace(",", " ").split())


def one_of(typed: str, choices: Iterable[str], option: str = "") -> str:
    by_lowercase = {choice.lower(): choice for choice in choices}
    if typed.lower() not in by_lowercase:
        raise OptionError(f"{quote(typed)} is unknown. {suggest(typed, by_lowercase)}", option)
    return by_lowercase[typed.lower()]


def _decks(text: str) -> int:
    if not re.fullmatch(r"\s*\+?[0-9]{1,9}\s*", text) or not 1 <= int(text) <= MAX_DECKS:
        raise OptionError(f"{quote(text)} is not a whole number from 1 to {MAX_DECKS}.")
    return int(text)


def _only(text: str) -> tuple[str, ...]:
    if not (cards := listed([text])):
        raise OptionError("name at least one card, such as A1.")
    return cards


_PARSERS: dict[str, Callable[[str], object]] = {
    "paper": paper,
    "layout": partial(one_of, choices=get_args(Layout)),
    "flip": partial(one_of, choices=get_args(Flip)),
    "card_size": card_size,
    "bleed": partial(millimeters, lowest=0, highest=MAX_BLEED),
    "margin": partial(millimeters, lowest=0, highest=MAX_MARGIN),
    "back_offset": offset,
    "marks": partial(one_of, choices=get_args(Marks)),
    "decks": _decks,
    "only": _only,
    "sleeves": lambda text: one_of(text, ("True", "False")) == "True",
    "stack_height": partial(millimeters, lowest=8, highest=100),
    "style": str,  # the choices depend on the user's templates
}
NAMES = tuple(_PARSERS)
