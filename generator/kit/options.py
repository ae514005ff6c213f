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
    """A value that an option does not take. The message says what to write instead."""

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(f"{option}: {message}" if option else message)
        self.message = message
        self.option = option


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
        """Makes options from values as they are typed, by the names of the options. None stands for the default."""
        parsed = {name: parse(name, value) for name, value in values.items()}
        given = {name: value for name, value in parsed.items() if value is not None}
        printer = {option.name: given.pop(option.name) for option in fields(Printer) if option.name in given}
        return cls(Printer(**printer), **given)

    @property
    def values(self) -> dict[str, object]:
        """The values that differ from the default, by name, as `typed` takes them."""
        default = vars(Printer()) | vars(Options())
        chosen = vars(self.printer) | vars(self)
        size = self.card_size
        size_name = next((name for name in CARD_SIZES if CARD_SIZES[name] == size), f"{size.width:g}x{size.height:g}")
        named = {"paper": self.printer.paper.key, "card_size": size_name}
        return {name: named.get(name, chosen[name]) for name in NAMES if chosen[name] != default[name]}

    def but(self, **values: object) -> Self:
        """Gives these options with some values replaced, as `typed` takes them."""
        return self.typed(**self.values | values)


def parse(option: str, value: object) -> Any:
    """Gives an option's value from what was typed or a script has passed, or raises an OptionError. None stays None."""
    if option not in _PARSERS:
        raise OptionError(f"there is no such option. {suggest(option, _PARSERS)}", option)
    if value is None or (option == "paper" and isinstance(value, Paper)):
        return value
    # The parsers read text, so a script's collection is first written as it would be typed.
    separator = "x" if option in ("paper", "card_size") else ","
    try:
        return _PARSERS[option](separator.join(_items(value)))
    except OptionError as error:
        raise OptionError(error.message, option) from None


def _items(value: object) -> list[str]:
    """Gives one value, or each item of a collection, as text. A set is sorted, so that it always names one file."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [str(value)]
    return sorted(map(str, value)) if isinstance(value, Set) else list(map(str, value))


def millimeters(text: str, lowest: float, highest: float, unit: str = "mm") -> float:
    """Reads a length within limits, to a hundredth of a millimeter. `unit` holds for a text that names none."""
    value = length(text, unit)
    if value is None:
        raise OptionError(f"{quote(text)} is no length. Write one such as 3, 1.5mm, 0.3cm or 0.125in.")
    value = round(value, 2)
    if not lowest <= value <= highest:
        raise OptionError(f"{value:g} mm is not between {lowest:g} and {highest:g} mm.")
    return value


def _unit(text: str) -> str:
    """Gives the unit at the end of the text, or else "mm"."""
    return next((unit for unit in UNITS if text.strip().lower().endswith(unit)), "mm")


def offset(text: str) -> Point:
    """Reads X,Y: how far to move the backs to the right and down."""
    parts = text.split(",")
    if len(parts) != 2:
        raise OptionError("write X,Y with decimal points, such as 1.5,-2: here the comma parts the two numbers.")
    right, down = (millimeters(part, -MAX_OFFSET, MAX_OFFSET, _unit(text)) for part in parts)
    return right, down


def card_size(text: str) -> Size:
    """Reads the name of a card size, or a width and a height."""
    size = CARD_SIZES.get(text.strip().lower()) or _size(text, CARD_SIZES, SMALLEST_CARD, LARGEST_CARD)
    if size.is_landscape:
        raise OptionError(f"cards are upright, so the width comes first: {size.height:g}x{size.width:g}.")
    return size


def paper(text: str) -> Paper:
    """Reads the name of a paper, or its two sides in any order. A size that has a name gives that paper."""
    if named := PAPERS.get(text.strip().lower()):
        return named
    sides = _size(text, PAPERS, _SMALLEST_PAPER, _LARGEST_PAPER)
    size = Size(*sorted(round(side, 1) for side in sides))
    return next((named for named in PAPERS.values() if named.size == size), Paper(str(size), size))


def _size(text: str, names: Iterable[str], smallest: Size, largest: Size) -> Size:
    """Reads "width x height". A unit at the end holds for both sides. An error offers the `names` instead."""
    parts = re.split("[x×]", text.lower())
    if len(parts) != 2:
        raise OptionError(f"write {', '.join(names)}, or width x height, such as 59x91 or 2.5x3.5in.")
    unit = _unit(text)
    width = millimeters(parts[0], smallest.width, largest.width, unit)
    height = millimeters(parts[1], smallest.height, largest.height, unit)
    return Size(width, height)


def language(text: str, option: str = "") -> str:
    """Reads a language code, and gives it in its usual spelling."""
    if not (code := normalize(text)):
        raise OptionError(f"{quote(text)} is no language code. Write one such as de, fr or pt_BR.", option)
    return code


def listed(values: object) -> tuple[str, ...]:
    """Splits a text, or each of several texts, into words at spaces and commas. None gives no words."""
    if values is None:
        return ()
    text = " ".join(_items(values))
    return tuple(text.replace(",", " ").split())


def one_of(typed: str, choices: Iterable[str], option: str = "") -> str:
    """Gives the choice that was typed, in upper or lower case, or raises an OptionError."""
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
