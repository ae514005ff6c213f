"""The options that commands share, and values as people type them: Letter, 1.5mm, 1,5."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import say
from generator.diagnostics import quote, suggest
from generator.i18n.languages import normalize
from generator.layout.geometry import Point, Size
from generator.layout.paper import CARD_SIZES, PAPERS

if TYPE_CHECKING:
    from generator.commands.project import Source

MAX_DECKS = 20
_MAX_OFFSET = 20
_SMALLEST_CARD = Size(40, 60)
_LARGEST_CARD = Size(300, 400)


def millimeters(text: str, lowest: float, highest: float) -> float:
    if not (match := re.fullmatch(r"([-+]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+))\s*(?:mm)?", text.strip().lower())):
        raise click.BadParameter(f"{quote(text)} is no length. Write millimeters, such as 3 or 1.5mm.")
    if not lowest <= (value := round(float(match[1].replace(",", ".")), 2)) <= highest:
        raise click.BadParameter(f"{value:g} mm is not between {lowest:g} and {highest:g} mm.")
    return value


def offset(text: str) -> Point:
    if len(parts := text.split(",")) != 2:
        raise click.BadParameter("write X,Y with decimal points, such as 1.5,-2: here the comma parts the two numbers.")
    return millimeters(parts[0], -_MAX_OFFSET, _MAX_OFFSET), millimeters(parts[1], -_MAX_OFFSET, _MAX_OFFSET)


def card_size(text: str) -> Size:
    if (name := text.strip().lower()) in CARD_SIZES:
        return CARD_SIZES[name]
    if len(parts := re.split("[x×]", name)) != 2:
        raise click.BadParameter(f"write {', '.join(CARD_SIZES)}, or width x height in millimeters, such as 59x91.")
    size = Size(*map(millimeters, parts, _SMALLEST_CARD, _LARGEST_CARD))
    if size.is_landscape:
        raise click.BadParameter(f"cards are upright, so the width comes first: {size.height:g}x{size.width:g}.")
    return size


def language(text: str) -> str:
    if not (code := normalize(text)):
        raise click.BadParameter(f"{quote(text)} is no language code. Write one such as de, fr or pt_BR.")
    return code


def listed(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(" ".join(values).replace(",", " ").split())


def one_of(typed: str, choices: Iterable[str], parameter: str) -> str:
    """For choices that depend on the user's templates, which click cannot know."""
    by_lowercase = {choice.lower(): choice for choice in choices}
    if typed.lower() not in by_lowercase:
        raise click.BadParameter(f"{quote(typed)} is unknown. {suggest(typed, by_lowercase)}", param_hint=parameter)
    return by_lowercase[typed.lower()]


def find_source(chosen: Path | None) -> "Source":
    from generator.commands.project import Source

    source = Source.find(chosen)
    if source.is_bundled:
        say("There is no cards.yaml here, so this is the bundled game.")
    return source


spec = click.option(
    "--spec",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The game. Default: ./cards.yaml, else the bundled one.",
)
out = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help="Files go in DIR/<lang>/. Default: output.",
)
lang = click.option(
    "--lang",
    "languages",
    multiple=True,
    metavar="de,en",
    callback=lambda _context, _option, values: [language(code) for code in listed(values)],
    help="Default: every language found.",
)
paper = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    callback=lambda _context, _option, name: PAPERS[name],
    help="Default: a4.",
)
flip = click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    default="long",
    help="The paper's edge that the printer turns over. Default: long.",
)
style = click.option("--style", default="color", metavar="[color|low-ink]", help="Or a theme of yours. Default: color.")
strict = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
